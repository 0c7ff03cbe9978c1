"""The agent as it was after 1, 10, 100 ... episodes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.worlds.table import Floats


class Milestone(NamedTuple):
    """Only the rows that had been tried: most of a large table never is."""

    states: NDArray[np.int32]
    q: Floats
    tried: NDArray[np.bool_]

    @classmethod
    def of(cls, q: Floats, tried: NDArray[np.bool_]) -> "Milestone":
        states = np.unique(np.flatnonzero(tried) // q.shape[1]).astype(np.int32)
        return cls(states, q[states], tried[states])


def next_milestone(episodes: int) -> int:
    return int(10 ** len(str(episodes))) if episodes else 1
