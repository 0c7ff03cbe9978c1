"""Lakes such as people paint, for grading Auto. Tuning uses seeds below 20,000, grading others."""

import itertools

import numpy as np

from sandbox.learning.optimal import solve
from sandbox.learning.success import best_success
from sandbox.models.painting import painted
from sandbox.worlds.lake import Lake, LakeRules, neighbours, rows_of
from sandbox.worlds.lake_generator import random_maze

RATES = (1.0, 0.8, 1 / 3)


def painted_rows(generator, largest):
    height, width = generator.integers(4, largest + 1, 2)
    if generator.random() < 0.3:
        width = height
    kind = generator.choice(["scattered", "strokes", "maze"], p=[0.5, 0.25, 0.25])
    grid = np.full((height, width), "F")
    if kind == "maze":
        walls = np.array([list(row) for row in random_maze(height, width, generator)]) == "W"
        grid[walls] = "W"
        grid[walls & (generator.random(grid.shape) < generator.choice([0, 0, 0.05, 0.2]))] = "H"
    elif kind == "strokes":
        for _ in range(generator.integers(1, (height + width) // 3 + 1)):
            row, column = generator.integers(height), generator.integers(width)
            length, tile = generator.integers(2, max(height, width)), generator.choice(["H", "W"])
            down, across = (length, 1) if generator.random() < 0.5 else (1, length)
            grid[row : row + down, column : column + across] = tile
    else:
        grid[generator.random(grid.shape) < generator.choice([0, 0, 0.1])] = "W"
        grid[generator.random(grid.shape) < generator.uniform(0.02, 0.25)] = "H"
    if generator.random() < 0.4:
        grid[0, 0], grid[-1, -1] = "S", "G"
    else:
        marks = (
            ["S", "G"] + ["S"] * generator.choice([0, 0, 2]) + ["G"] * generator.choice([0, 0, 1])
        )
        grid.flat[generator.choice(grid.size, len(marks), replace=False)] = marks
    return rows_of(grid)


def painted_lake(seed, largest=32):
    """A lake whose best possible success is 20% or more, at the seed's share of the three rates."""
    generator = np.random.default_rng(seed)
    while True:
        lake = Lake(painted_rows(generator, largest), LakeRules(RATES[seed % 3]))
        if best_success(lake.dynamics) >= 0.2:
            return lake


def _edit_of(change):
    """`change` gives the lake before and after, or None to ask for another lake."""

    def edit(seed, largest):
        generator = np.random.default_rng(seed)
        for attempt in itertools.count():
            pair = change(painted_lake(seed + 3_000_000 * attempt, largest), generator)
            if pair and best_success(pair[1].dynamics) >= 0.2:
                return pair

    return edit


def _block_route(lake, generator):
    """A hole on the solver's route from the first start."""
    world, route = lake.dynamics, []
    actions, state = solve(world, 0.9).actions, world.starts[0]
    while len(route) < world.states and world.standing[state]:
        route.append(state)
        state = world.lands_on[state, actions[state], 1]
    if on_ice := [state for state in route if lake.grid.flat[state] == "F"]:
        return lake, painted(lake, [divmod(generator.choice(on_ice), lake.shape[1])], "H")


def _move_goal(lake, generator):
    if len(ice := np.argwhere(lake.grid == "F")):
        cleared = painted(lake, np.argwhere(lake.grid == "G"), "F")
        return lake, painted(cleared, [generator.choice(ice)], "G")


def _open_lake(lake, _generator):
    ring = [cell for goal in np.argwhere(lake.grid == "G") for cell in neighbours(goal, lake.shape)]
    closed = painted(lake, [cell for cell in ring if lake.grid[cell] == "F"], "W")
    if closed.route_length is None:
        return closed, lake


EDITS = {
    "route blocked": _edit_of(_block_route),
    "goal moved": _edit_of(_move_goal),
    "closed lake opened": _edit_of(_open_lake),
}
