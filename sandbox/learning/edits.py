"""What an agent keeps, and what it doubts, when its world changes."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sandbox.learning import method_memory
from sandbox.learning.run import Run
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.lake import GOAL, Lake

# An agent whose best start is worth less than this share of its first hope has given up.
_GIVEN_UP = 0.1


def keeps_rows(before: Any, world: Any) -> bool:
    """Whether a table learned in one world still means something in the other."""
    if isinstance(world, CartPole):
        return (world.bins, world.ranges) == (before.bins, before.ranges)
    return isinstance(world, Lake) or bool(world.table_shape == before.table_shape)


def change_world(run: Run[Any], world: Any) -> None:
    if world == run.world:
        return
    if isinstance(world, Lake):
        change_lake(run, world)
        return
    run.world = world
    run.restart_schedules()
    if run.settings.q0 == "optimistic":
        run.hope_again()


def change_lake(run: Run[Lake], lake: Lake) -> None:
    """The table stays, cell by cell. Decaying settings begin again, so that it can adapt."""
    before, state = run.world, run.state
    had_given_up = _has_given_up(run)
    run.world = lake
    if lake.shape != before.shape:
        _reshape(run, before)
    if state is not None and (lake.shape != before.shape or not lake.dynamics.standing[state]):
        run.abandon_episode()
    run.restart_schedules()
    if run.settings.q0 == "optimistic":
        _hope_again(run, before, everywhere=had_given_up)
    run.refresh_untried()


def _overlap(first: Lake, second: Lake) -> tuple[slice, slice]:
    height, width = map(min, first.shape, second.shape)
    return slice(height), slice(width)


def _reshape(run: Run[Lake], before: Lake) -> None:
    shared = _overlap(before, run.world)

    def carried(old: NDArray[Any]) -> NDArray[Any]:
        new = np.zeros((*run.world.shape, *old.shape[1:]), old.dtype)
        new[shared] = old.reshape(*before.shape, *old.shape[1:])[shared]
        return new.reshape(-1, *old.shape[1:])

    run.memory = run.memory._replace(q=carried(run.q), tries=carried(run.memory.tries))
    run.earlier_tries, critic = carried(run.earlier_tries), run.critic
    # What else a method holds is tied to the old numbering of the cells.
    run.method = method_memory.new_method(run.settings.algorithm, run.world)
    if critic is not None:
        run.method.values[:] = carried(critic)


def _has_given_up(run: Run[Lake]) -> bool:
    lake = run.world
    if lake.route_length is None:
        return True
    hope = lake.highest_value(run.settings.gamma.highest)
    return (
        hope > 0
        and (run.q if run.critic is None else run.critic)[lake.dynamics.starts].max()
        < _GIVEN_UP * hope
    )


def _hope_again(run: Run[Lake], before: Lake, everywhere: bool) -> None:
    """Optimism is how this agent explores, so whatever may have got better needs some again.

    Values that are now too high need nothing: walking there corrects them.
    """
    lake, shared = run.world, _overlap(before, run.world)
    old_grid = np.full(lake.shape, "H")  # beyond the old edge there was nothing to gain
    old_grid[shared] = before.grid[shared]
    new_goal = (lake.grid == GOAL) & (old_grid != GOAL)
    opened = lake.dynamics.standing.reshape(lake.shape) & np.isin(old_grid, ("H", "W", "G"))

    changed_rules = replace(lake.rules, max_steps=1) != replace(before.rules, max_steps=1)
    if (
        changed_rules
        or lake.own_rewards != before.own_rewards
        or new_goal.any()
        or (everywhere and lake.route_length is not None)
    ):
        run.hope_again()

    touches = (new_goal | opened).ravel()[lake.dynamics.lands_on]
    doubted = (touches & (np.array(lake.dynamics.chances) > 0)).any(axis=2)
    run.earlier_tries = np.where(doubted | opened.reshape(-1, 1), 0, run.earlier_tries)
