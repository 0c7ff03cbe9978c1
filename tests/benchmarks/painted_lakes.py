"""Lakes such as people paint, for grading Auto. Tuning uses seeds below 1,000, grading others."""

import numpy as np

from sandbox.learning.success import best_success
from sandbox.worlds.lake import Lake, LakeRules, rows_of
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
