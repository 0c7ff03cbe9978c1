"""Auto and Textbook. Auto reads a world's size and rules, never its layout or its solution."""

from dataclasses import replace

from sandbox.learning.run import W
from sandbox.learning.settings import Decay, Preset, Schedule, Settings
from sandbox.worlds import World
from sandbox.worlds.lake import BUILT_IN_LAKES, Lake

_TEXTBOOK_RULES = {"success_rate": 1.0, "goal_reward": 100, "hole_reward": -100, "step_reward": 0}


def preset_settings(preset: Preset, world: World) -> Settings:
    assert isinstance(world, Lake)
    if preset == Preset.TEXTBOOK:
        return Settings(alpha=Schedule(0.8), gamma=Schedule(0.95), epsilon=Schedule(0.1))
    return _auto_for_lake(world)


def preset_world(preset: Preset, world: W) -> W:
    """Textbook brings its own rules to the classic 4 × 4 lake."""
    classic = BUILT_IN_LAKES["4x4"].rows
    if preset == Preset.TEXTBOOK and isinstance(world, Lake) and world.rows == classic:
        return replace(world, rules=replace(world.rules, **_TEXTBOOK_RULES))  # type: ignore[arg-type]
    return world


def _auto_for_lake(lake: Lake) -> Settings:
    """Optimism does the exploring. docs/learning.md gives the reasons for the numbers."""
    cells, rules = lake.grid.size, lake.rules
    if rules.success_rate == 1:
        alpha, epsilon = Schedule(1.0), _rounded(min(0.05, 2 / cells))
        horizon = max(sum(lake.shape), cells / 16, 10)
    else:
        alpha, epsilon = Schedule(0.25, Decay.HALVING, _rounded(min(12_000 * cells, 3e6))), 0.03
        horizon = max(min(lake.step_limit, max(100, 3.125 * cells)) / 1.2, 10)
    prize = max(abs(rules.goal_reward), abs(rules.step_reward)) or 1.0
    return Settings(
        alpha=alpha,
        gamma=Schedule(round(1 - _rounded(1 / horizon), 9)),
        epsilon=Schedule(epsilon),
        temperature=Schedule(_rounded(0.01 * prize)),
        q0="optimistic",
    )


def _rounded(number: float) -> float:
    return float(f"{number:.2g}")
