"""The optimal values at a discount, and arrows that achieve them."""

from collections import defaultdict, deque
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.errors import InputError, require_between
from sandbox.learning.pairs import Pairs
from sandbox.learning.success import PAIRS_AT_A_TIME, Progress
from sandbox.text import _
from sandbox.worlds.table import Floats, TableWorld

_SETTLED = 1e-14
_EQUALLY_GOOD = 1e-11
_FAR_BELOW = -1e30
_MOST_ROUNDS = 4000  # of PAIRS_AT_A_TIME each: some ten seconds


class Solution(NamedTuple):
    values: Floats
    q: Floats
    actions: NDArray[np.intp]


def solve(world: TableWorld, gamma: float, progress: Progress | None = None) -> Solution:
    require_between(_("The discount γ"), gamma, 0, 1)
    pairs = Pairs.of(world)
    values = _optimal_values(pairs, float(gamma), progress)
    worth = pairs.worth(values, gamma)
    q = np.zeros((world.states, pairs.actions))
    q[world.standing] = worth.reshape(-1, pairs.actions)
    return Solution(values[: world.states], q, _arriving_actions(pairs, q, worth))


def _optimal_values(pairs: Pairs, gamma: float, progress: Progress | None) -> Floats:
    from sandbox.learning.engine.sweeps import sweep_values

    endless = InputError(
        _("At γ = 1 the rewards here add up without end. Use a γ below 1, such as 0.999.")
    )
    values = np.zeros(pairs.nodes)
    if gamma == 1.0:
        if _can_stay(pairs, pairs.rewards > 0).any():
            raise endless
        # Undiscounted, a loop keeps any value that starts too high. So start from below.
        values[pairs.states] = values[pairs.restart] = _FAR_BELOW
        values[_can_stay(pairs, pairs.rewards >= 0)] = 0.0
    # Where gains and losses cancel, a value near 0 cannot be known to a share of itself.
    mixed = pairs.rewards.min() < 0 < pairs.rewards.max() or gamma == 1.0
    floor = 1e-300 + mixed * 0.01 * float(np.abs(pairs.rewards).max())
    sweeps = min(PAIRS_AT_A_TIME // len(pairs.states) + 2, 50_000)
    for round_ in range(_MOST_ROUNDS):
        if sweep_values(pairs, gamma, values, floor, min(sweeps, 64 << round_)) < _SETTLED:
            if values.min() < _FAR_BELOW / 1e10:
                raise endless
            return values
        if progress:
            progress(round_ / _MOST_ROUNDS)
    raise InputError(
        _("The values do not settle at γ = {gamma}. Use a lower γ.").format(gamma=gamma)
    )


def _can_stay(pairs: Pairs, allowed: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The nodes from which the allowed pairs can keep an episode going for ever."""
    staying, possible = np.arange(pairs.nodes) <= pairs.restart, pairs.possible
    while True:
        still = np.zeros_like(staying)
        still[pairs.states[allowed & staying[possible].all(axis=1)]] = True
        still[pairs.restart] = staying[pairs.starts].all()
        if (still == staying).all():
            return still
        staying = still


def _arriving_actions(pairs: Pairs, q: Floats, worth: Floats) -> NDArray[np.intp]:
    """Among equally good actions, one that gets nearer a goal: a walk backwards from the goals."""
    best = q.max(axis=1)[pairs.states]
    optimal = np.flatnonzero(worth >= best - _EQUALLY_GOOD * np.abs(best))
    arrivals = defaultdict(list)
    for pair, nodes in zip(optimal.tolist(), pairs.possible[optimal].tolist(), strict=True):
        for node in nodes:
            arrivals[node].append(pair)
    actions: NDArray[np.intp] = q.argmax(axis=1)
    states, frontier, seen = pairs.states.tolist(), deque([pairs.goal]), set()
    while frontier:
        for pair in arrivals[frontier.popleft()]:
            if (state := states[pair]) not in seen:
                seen.add(state)
                frontier.append(state)
                actions[state] = pair % pairs.actions
    return actions
