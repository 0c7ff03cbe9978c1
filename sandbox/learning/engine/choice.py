"""Choice rules: from a state's values to an action and the reason for it."""

import math

import numpy as np

from sandbox.learning.engine.compiler import either, index, inline
from sandbox.learning.engine.generator import below, more_bits, uniform
from sandbox.learning.records import Reason
from sandbox.learning.settings import Choice

Values = tuple[float, ...]  # a state's row of the table

BEST, TIE, EXPLORED = int(Reason.BEST), int(Reason.TIE), int(Reason.EXPLORED)


@inline
def highest(values: Values) -> float:
    best = values[0]
    for action in range(1, len(values)):
        best = either(values[action] > best, values[action], best)
    return best


@inline
def greedy(values: Values, bits: np.uint64) -> tuple[int, int]:
    """The best action. Ties break at random."""
    best, chosen = values[0], index(0)
    for action in range(1, len(values)):
        chosen = either(values[action] > best, index(action), chosen)
        best = either(values[action] > best, values[action], best)
    ties = 0
    for action in range(len(values)):
        ties += values[action] == best
    if ties == 1:
        return chosen, BEST
    to_skip = int(np.int64(below(bits, ties)))
    for action in range(len(values)):
        chosen = either(to_skip >= 0, index(action), chosen)
        to_skip -= values[action] == best
    return chosen, TIE


@inline
def epsilon_greedy(values: Values, epsilon: float, bits: np.uint64) -> tuple[int, int]:
    if uniform(bits) < epsilon:
        return below(bits, len(values)), EXPLORED
    return greedy(values, bits)


@inline
def softmax(values: Values, temperature: float, bits: np.uint64) -> tuple[int, int]:
    best, total = highest(values), 0.0
    chosen = index(0)
    # Each action replaces the choice so far with its share of the weight so far.
    for action in range(len(values)):
        weight = math.exp((values[action] - best) / temperature)
        total += weight
        bits = more_bits(bits)
        chosen = either(uniform(bits) * total < weight, index(action), chosen)
    return chosen, BEST if values[chosen] == best else EXPLORED


@inline
def noisy(values: Values, bits: np.uint64) -> tuple[int, int]:
    """The best action once each value has noise of ± half the state's largest |Q|."""
    spread = 0.0
    for action in range(len(values)):
        spread = max(spread, abs(values[action]))
    best, chosen = -math.inf, below(bits, len(values))
    if spread > 0.0:
        for action in range(len(values)):
            bits = more_bits(bits)
            value = values[action] + (uniform(bits) - 0.5) * spread
            chosen = either(value > best, index(action), chosen)
            best = max(best, value)
    return chosen, EXPLORED


@inline
def choose(rule: int, values: Values, exploration: float, bits: np.uint64) -> tuple[int, int]:
    if rule != Choice.EPSILON_GREEDY:
        if rule == Choice.SOFTMAX and exploration > 0.0:
            return softmax(values, exploration, bits)
        if rule == Choice.NOISY and uniform(bits) < exploration:
            return noisy(values, bits)
        exploration = 0.0  # what is left of both is greedy, temperature 0 included
    return epsilon_greedy(values, exploration, bits)
