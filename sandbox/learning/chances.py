"""The chance that a choice rule picks each action. The engine compiles this very function."""

import math
from typing import Any

from sandbox.learning.settings import Choice

_SLICES = 64  # of the noise, for the noisy rule's integral


def fill_chances(rule: int, values: Any, exploration: float, chances: Any) -> None:
    count, best, spread = len(values), values[0], 0.0
    for value in values:
        best, spread = max(best, value), max(spread, abs(value))
    if rule == Choice.SOFTMAX and exploration > 0.0:
        total = 0.0
        for action in range(count):
            chances[action] = math.exp((values[action] - best) / exploration)
            total += chances[action]
        for action in range(count):
            chances[action] /= total
        return

    total, ties = 0.0, 0
    for action in range(count):
        ties += values[action] == best
        chances[action] = 1.0
        if rule == Choice.NOISY and spread > 0.0:
            # For each amount of its own noise: the chance that all the others end up lower.
            chances[action] = 0.0
            for part in range(_SLICES):
                level, wins = values[action] + ((part + 0.5) / _SLICES - 0.5) * spread, 1.0
                for other in range(count):
                    if other != action:
                        wins *= min(1.0, max(0.0, (level - values[other]) / spread + 0.5))
                chances[action] += wins
        total += chances[action]
    for action in range(count):
        greedy = (values[action] == best) / ties
        chances[action] = exploration * chances[action] / total + (1.0 - exploration) * greedy
