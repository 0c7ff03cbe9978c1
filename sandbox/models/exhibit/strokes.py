"""A visitor's painting. The start and the fish move, and are never painted over."""

from collections.abc import Iterable

import numpy as np

from sandbox.models import painting
from sandbox.worlds.lake import GOAL, ICE, START, Cell, Lake


def stroked(lake: Lake, cells: Iterable[Cell], tile: str) -> Lake:
    free = [cell for cell in filter(lake.holds, cells) if lake.grid[cell] not in (START, GOAL)]
    if free and tile in (START, GOAL):
        lake = lake.redrawn(tuple(row.replace(tile, ICE) for row in lake.rows))
        free = free[-1:]
    return painting.painted(lake, free, tile)


def opened(lake: Lake) -> Lake:
    """With ice straight from the start to a fish."""
    start, fish = (np.argwhere(lake.grid == tile)[0].tolist() for tile in (START, GOAL))
    return stroked(lake, painting.line(tuple(start), tuple(fish)), ICE)
