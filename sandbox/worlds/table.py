"""A world whose rules are a table: for each state and action, the few things that can happen."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

MAX_REWARD = 1_000_000
MAX_STEP_LIMIT = 1_000_000


def horizon(gamma: float, step_limit: int) -> float:
    """What a reward of 1 on every step adds up to."""
    return 1 / (1 - gamma) if gamma < 1 else step_limit


class Event(IntEnum):
    """What a step led to. GOAL and FALL terminate the episode."""

    MOVE = 0
    RESTART = 1  # moved to a start, within the same episode
    GOAL = 2
    FALL = 3


class TableWorld(NamedTuple):
    """Each step draws one *outcome* by `chances`; the arrays are indexed [state, action, outcome].

    All pairs share the chances, so the loop can draw the outcome before it knows the action.
    """

    actions: tuple[int, ...]  # tuples, so that the compiler knows their lengths
    chances: tuple[float, ...]
    lands_on: NDArray[np.uint32]
    rewards: Floats
    events: NDArray[np.uint8]
    starts: NDArray[np.uint32]  # drawn evenly
    standing: NDArray[np.bool_]  # false for states that only end a move, or block it
    step_limit: int
    endless: bool = False  # the limit closes a stretch of the record, and play goes on

    @property
    def states(self) -> int:
        return len(self.lands_on)
