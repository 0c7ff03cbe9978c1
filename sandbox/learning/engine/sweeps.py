"""The exact solver's inner loops. Each sweeps a list of state–action pairs, sorted by state."""

from typing import Any

from sandbox.learning.engine.compiler import either, inline, kernel
from sandbox.worlds.table import Floats

_NEGLIGIBLE = 1e-290  # below this, arithmetic turns slow


@inline
def _expected(pairs: Any, pair: int, values: Floats) -> float:
    total = 0.0
    for outcome in range(len(pairs.chances)):
        total += pairs.chances[outcome] * values[pairs.leads_to[pair, outcome]]
    return total


@inline
def _average_starts(pairs: Any, values: Floats) -> None:
    total = 0.0
    for start in pairs.starts:
        total += values[start]
    values[pairs.restart] = total / len(pairs.starts)


@kernel
def sweep_success(
    pairs: Any, shares: Floats, plays_best: bool, chances: Floats, spare: Floats, sweeps: int
) -> float:
    """Allows `sweeps` more steps to reach a goal. Returns the last sweep's largest change."""
    change = 0.0
    for _sweep in range(sweeps):
        for pair in range(len(pairs.states)):
            state, chance = pairs.states[pair], _expected(pairs, pair, chances)
            so_far = spare[state]
            spare[state] = max(so_far, chance) if plays_best else so_far + shares[pair] * chance
        change = 0.0
        for state in range(pairs.restart):
            chance = either(spare[state] > _NEGLIGIBLE, spare[state], 0.0)
            change = max(change, abs(chance - chances[state]))
            chances[state], spare[state] = chance, 0.0
        _average_starts(pairs, chances)
    return change


@kernel
def sweep_values(pairs: Any, gamma: float, values: Floats, floor: float, sweeps: int) -> float:
    """Value iteration in place, back and forth. Returns the last largest relative change."""
    change, states = 0.0, len(pairs.states) // pairs.actions
    for sweep in range(sweeps):
        change = 0.0
        for number in range(states):
            first = pairs.actions * (number if sweep % 2 else states - 1 - number)
            best = -1e300
            for pair in range(first, first + pairs.actions):
                best = max(best, pairs.rewards[pair] + gamma * _expected(pairs, pair, values))
            best = best if abs(best) > _NEGLIGIBLE else 0.0
            state = pairs.states[first]
            change = max(change, abs(best - values[state]) / (abs(best) + floor))
            values[state] = best
        _average_starts(pairs, values)
    return change
