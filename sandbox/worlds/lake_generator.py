"""Random lakes and mazes. Each has a route by construction, so nothing is ever retried."""

import numpy as np

from sandbox.worlds.lake import (
    GOAL,
    HOLE,
    ICE,
    START,
    WALL,
    Cell,
    neighbours,
    require_size,
    rows_of,
)


def random_lake(
    height: int, width: int, generator: np.random.Generator, hole_share: float = 0.15
) -> tuple[str, ...]:
    require_size(height, width)
    grid = np.where(generator.random((height, width)) < hole_share, HOLE, ICE)
    moves = generator.permutation([(1, 0)] * (height - 1) + [(0, 1)] * (width - 1))
    route = np.cumsum(moves, axis=0)
    grid[route[:, 0], route[:, 1]] = ICE
    grid[0, 0], grid[-1, -1] = START, GOAL
    return rows_of(grid)


def random_maze(height: int, width: int, generator: np.random.Generator) -> tuple[str, ...]:
    """Rooms on the even rows and columns, joined by a depth-first walk."""
    require_size(height, width)
    grid = np.full((height, width), WALL)
    rooms = ((height + 1) // 2, (width + 1) // 2)
    trail: list[Cell] = [(0, 0)]
    seen = {(0, 0)}
    while trail:
        row, column = trail[-1]
        grid[2 * row, 2 * column] = ICE
        if unseen := [room for room in neighbours(trail[-1], rooms) if room not in seen]:
            room = unseen[int(generator.random() * len(unseen))]
            grid[row + room[0], column + room[1]] = ICE
            seen.add(room)
            trail.append(room)
        else:
            trail.pop()
    # An even side leaves a spare row or column, which the far corner reaches across.
    grid[2 * rooms[0] - 2 :, 2 * rooms[1] - 2 :] = ICE
    grid[0, 0], grid[-1, -1] = START, GOAL
    return rows_of(grid)
