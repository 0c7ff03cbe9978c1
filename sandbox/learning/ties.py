"""One best move for each cell of a lake, where a picture has room for only one arrow."""

import numpy as np

from sandbox.worlds.table import Floats

_NUDGES = np.array([1, 2, 3, 0]) * 1e-13  # right first, then down, left and up


def untied(q: Floats) -> Floats:
    nudged: Floats = q + _NUDGES
    return nudged
