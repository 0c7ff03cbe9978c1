"""The exact chance of reaching a goal within the step limit. It grades; it never teaches."""

from collections.abc import Callable

import numpy as np

from sandbox.learning.pairs import Pairs
from sandbox.worlds.table import Floats, TableWorld

# Told the share done, every few milliseconds. It may raise, to give up.
Progress = Callable[[float], object]

PAIRS_AT_A_TIME = 2_000_000
_TOLERANCE = 1e-12


def best_success(world: TableWorld, progress: Progress | None = None) -> float:
    """The highest chance that any way of playing has, counting the steps left included."""
    pairs = Pairs.of(world)
    return _success(pairs, np.ones(len(pairs.states)), True, world.step_limit, progress)


def greedy_success(world: TableWorld, q: Floats, progress: Progress | None = None) -> float:
    """The chance when always taking the best action in `q`, with exact ties split evenly."""
    greedy = q == q.max(axis=1, keepdims=True)
    pairs = Pairs.of(world, greedy)
    shares = 1.0 / greedy.sum(axis=1)[pairs.states]
    return _success(pairs, shares, False, world.step_limit, progress)


def _success(
    pairs: Pairs, shares: Floats, plays_best: bool, limit: int, progress: Progress | None
) -> float:
    from sandbox.learning.engine.sweeps import sweep_success

    chances, spare = np.zeros(pairs.nodes), np.zeros(pairs.nodes)
    chances[pairs.goal] = 1.0
    done = 0
    while done < limit:
        sweeps = min(limit - done, done + 32, PAIRS_AT_A_TIME // len(shares) + 1)
        change = sweep_success(pairs, shares, plays_best, chances, spare, sweeps)
        done += sweeps
        # No later sweep changes more than this one did, which bounds what is left out.
        if change * (limit - done) < _TOLERANCE:
            break
        if progress:
            progress(done / limit)
    return min(1.0, float(chances[pairs.restart]))
