"""Auto and Textbook. Auto reads a world's size and rules, never its layout or its solution."""

from dataclasses import replace
from typing import cast

from sandbox.learning.methods import METHODS, Algorithm
from sandbox.learning.run import W
from sandbox.learning.settings import RISES, Choice, Decay, Preset, Schedule, Settings
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole, PoleRewards
from sandbox.worlds.chain import Chain
from sandbox.worlds.foreign import ForeignWorld
from sandbox.worlds.lake import BUILT_IN_LAKES, Lake

_CLASSIC = BUILT_IN_LAKES["4x4"].rows
_TEXTBOOK_POLE = CartPole(
    (8, 8, 10, 10), (2.4, 1.0, 2.0, 3.5), PoleRewards(1.0, -200.0, 0.0), max_steps=200
)
_TEXTBOOK = {
    Lake: Settings(alpha=Schedule(0.8), gamma=Schedule(0.95), epsilon=Schedule(0.1)),
    Chain: Settings(
        alpha=Schedule(0.1), gamma=Schedule(0.95), epsilon=Schedule(1.0, Decay.LINEAR, 1000)
    ),
    CartPole: Settings(
        choice=Choice.NOISY,
        alpha=Schedule(0.5),
        gamma=Schedule(0.9),
        epsilon=Schedule(0.1),
        first_update_takes_reward=True,
    ),
}


def preset_settings(
    preset: Preset, world: World, algorithm: Algorithm = Algorithm.Q_LEARNING
) -> Settings:
    if preset == Preset.AUTO:
        return replace(_suited_to(algorithm, world, _auto(world)), algorithm=algorithm)
    textbook = _TEXTBOOK.get(type(world), _TEXTBOOK[Lake])
    return replace(textbook, algorithm=algorithm, actor_rate=_rounded(1 / _prize(world)))


def _prize(world: World) -> float:
    """The size of the rewards that matter."""
    if isinstance(world, Lake):
        return max(abs(world.rules.goal_reward), abs(world.rules.step_reward)) or 1.0
    if isinstance(world, CartPole):
        return abs(world.rewards.fall) or 1.0
    return 10 * float(abs(world.dynamics.rewards).max()) or 1.0


def _suited_to(algorithm: Algorithm, world: World, auto: Settings) -> Settings:
    """From Auto's settings for Q-learning, those for another method."""
    if algorithm == Algorithm.ACTOR_CRITIC:
        auto = replace(auto, actor_rate=_rounded(3 / _prize(world)))
    if isinstance(world, CartPole) or METHODS[algorithm].steady:
        return auto
    gamma = Schedule(min(auto.gamma.highest, 0.99) if auto.alpha.start < 1 else auto.gamma.start)
    if algorithm == Algorithm.ACTOR_CRITIC:
        return replace(auto, alpha=Schedule(0.1), gamma=gamma)
    # These learn from their own exploring, which is noise even on firm ice, so both must fade.
    span = _rounded(min(6000 * world.table_shape[0], 2.4e6))
    epsilon = Schedule(0.05, Decay.HALVING, 2 * span)
    return replace(auto, alpha=Schedule(0.25, Decay.HALVING, span), gamma=gamma, epsilon=epsilon)


def _auto(world: World) -> Settings:
    if isinstance(world, Lake):
        return _auto_for_lake(world)
    if isinstance(world, Chain):
        gamma = Schedule(_discount(max(20, 4 * world.length)))
        return Settings(alpha=Schedule(1.0), gamma=gamma, epsilon=Schedule(0.02), q0="optimistic")
    if isinstance(world, ForeignWorld):
        table = world.dynamics
        return _optimist(table.states, len(table.chances) == 1, table.step_limit, 100, 1.0)
    # All of CartPole's rewards are costs, so 0 is optimistic.
    alpha = Schedule(0.3, Decay.BY_TRIES, 300)
    return Settings(alpha=alpha, gamma=Schedule(0.97), epsilon=Schedule(0.0), q0=0.0)


def preset_world(preset: Preset, world: W) -> W:
    """Both presets bring CartPole's boxes and rewards; Textbook the classic 4 × 4 lake's rules."""
    changed: World = world
    if isinstance(world, CartPole):
        own = _TEXTBOOK_POLE if preset == Preset.TEXTBOOK else CartPole()
        changed = replace(
            own, pole_length=world.pole_length, gravity=world.gravity, push=world.push
        )
    elif isinstance(world, Lake) and (preset, world.rows) == (Preset.TEXTBOOK, _CLASSIC):
        rules = replace(world.rules, goal_reward=100.0, hole_reward=-100.0, step_reward=0.0)
        changed = replace(world, rules=replace(rules, success_rate=1.0))
    return cast(W, changed)


def _auto_for_lake(lake: Lake) -> Settings:
    cells, rules = lake.grid.size, lake.rules
    route = max(sum(lake.shape), cells / 16, 10)
    return _optimist(cells, rules.success_rate == 1, lake.step_limit, route, _prize(lake))


def _optimist(states: int, certain: bool, limit: int, route: float, prize: float) -> Settings:
    """Optimism does the exploring. docs/learning.md gives the reasons for the numbers."""
    if certain:
        alpha, epsilon = Schedule(1.0), _rounded(min(0.05, 2 / states))
        gamma = Schedule(_discount(route))
    else:
        span = _rounded(min(12_000 * states, 2.4e6))
        alpha, epsilon = Schedule(0.25, Decay.HALVING, span), 0.03
        horizon = min(2.2 * min(max(limit, 5), max(100, 3.125 * states)), 2500)
        gamma = Schedule(_discount(horizon))
        if horizon > 750:
            gamma = Schedule(_discount(horizon / 2**RISES), Decay.RISING, 1.5 * span)
    return Settings(
        alpha=alpha,
        gamma=gamma,
        epsilon=Schedule(epsilon),
        temperature=Schedule(_rounded(0.01 * prize)),
        q0="optimistic",
    )


def _discount(horizon: float) -> float:
    """A round γ that looks about `horizon` steps ahead."""
    return round(1 - _rounded(1 / horizon), 9)


def _rounded(number: float) -> float:
    return float(f"{number:.2g}")
