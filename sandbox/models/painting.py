"""Ways to change a lake's tiles. Each returns a new lake."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from sandbox.worlds.lake import ICE, Cell, Lake, neighbours, require_size, rows_of


def painted(lake: Lake, cells: Iterable[Cell], tile: str) -> Lake:
    """Cells off the lake are skipped, so that a stroke may cross its edge."""
    grid = lake.grid.copy()
    for row, column in filter(lake.holds, cells):
        grid[row, column] = tile
    return lake.redrawn(rows_of(grid))


def resized(lake: Lake, height: int, width: int) -> Lake:
    require_size(height, width)
    rows = [row[:width].ljust(width, ICE) for row in lake.rows[:height]]
    return lake.redrawn((*rows, *[ICE * width] * (height - len(rows))))


def line(first: Cell, last: Cell) -> list[Cell]:
    """Each cell shares a side with the one before, so a painted path can be walked."""
    (row, column), cells = first, [first]
    down, across = last[0] - row, last[1] - column
    while (row, column) != last:
        rows_done, columns_done = abs(row - first[0]), abs(column - first[1])
        if (2 * rows_done + 1) * abs(across) < (2 * columns_done + 1) * abs(down):
            row += int(np.sign(down))
        else:
            column += int(np.sign(across))
        cells.append((row, column))
    return cells


def stroke(corners: list[Cell]) -> list[Cell]:
    """The lines from each to the next. One alone is a dab."""
    return [cell for leg in pairwise([*corners[:1], *corners]) for cell in line(*leg)]


def rectangle(first: Cell, last: Cell) -> list[Cell]:
    rows, columns = (range(min(ends), max(ends) + 1) for ends in zip(first, last, strict=True))
    return [(row, column) for row in rows for column in columns]


def region(lake: Lake, cell: Cell) -> set[Cell]:
    """The cells of the same tile that connect to `cell`."""
    tile, shape = lake.rows[cell[0]][cell[1]], lake.shape
    found, frontier = {cell}, [cell]
    while frontier:
        for beside in neighbours(frontier.pop(), shape):
            if lake.rows[beside[0]][beside[1]] == tile and beside not in found:
                found.add(beside)
                frontier.append(beside)
    return found
