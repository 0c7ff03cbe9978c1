"""Auto and Textbook. Auto reads a world's size and rules, never its layout or its solution."""

from dataclasses import replace

from sandbox.learning.run import W
from sandbox.learning.settings import Decay, Preset, Schedule, Settings
from sandbox.worlds import World
from sandbox.worlds.lake import BUILT_IN_LAKES, Lake


def preset_settings(preset: Preset, world: World) -> Settings:
    assert isinstance(world, Lake)
    if preset == Preset.TEXTBOOK:
        return Settings(alpha=Schedule(0.8), gamma=0.95, epsilon=Schedule(0.1), q0=0.0)
    return _auto_for_lake(world)


def preset_world(preset: Preset, world: W) -> W:
    """Textbook brings its own rules to the classic 4 × 4 lake."""
    if preset == Preset.TEXTBOOK and isinstance(world, Lake):
        if world.rows == BUILT_IN_LAKES["4x4"].rows:
            rules = replace(
                world.rules,
                success_rate=1.0,
                goal_reward=100.0,
                hole_reward=-100.0,
                step_reward=0.0,
            )
            return replace(world, rules=rules)
    return world


def _auto_for_lake(lake: Lake) -> Settings:
    cells = lake.grid.size
    if lake.rules.success_rate == 1:
        return Settings(
            alpha=Schedule(1.0),
            gamma=_discount(sum(lake.shape)),
            epsilon=Schedule(0.0),
            q0="optimistic",
        )
    return Settings(
        alpha=Schedule(0.25, Decay.HALVING, 3e6),
        gamma=_discount(lake.step_limit),
        epsilon=Schedule(0.02),
        q0="optimistic",
    )


def _discount(horizon: float) -> float:
    """A round γ that looks about `horizon` steps ahead."""
    return round(1 - float(f"{1 / horizon:.1g}"), 9)
