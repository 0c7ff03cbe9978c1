"""Brushes, tools, strokes and undo."""

from collections import deque
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from enum import Enum, auto
from typing import Any, NamedTuple

import numpy as np

from sandbox.files.project import Project
from sandbox.models import painting
from sandbox.worlds.lake import GOAL, HOLE, ICE, START, Cell, Lake
from sandbox.worlds.lake_generator import random_lake, random_maze

UNDO_DEPTH = 500


class Tool(Enum):
    DRAW = auto()
    RECTANGLE = auto()
    FILL = auto()
    PAN = auto()
    INSPECT = auto()
    REWARD = auto()  # picks the goal or hole that is to get a reward of its own


class _Earlier(NamedTuple):
    lake: Lake
    project: Project | None = None  # where the change also replaced the agent


class Editor:
    def __init__(self, lake: Lake, swap: Callable[[Project], Project] = copy) -> None:
        """`swap` puts a project in place, and returns the one that it replaced."""
        self.lake = lake
        self.brush, self.tool = HOLE, Tool.DRAW
        self.cursor: Cell = (0, 0)
        self.outline: tuple[Cell, Cell] | None = None  # of a rectangle being dragged
        self.undoable: deque[_Earlier] = deque(maxlen=UNDO_DEPTH)
        self.redoable: list[_Earlier] = []
        self.rewarding: Cell | None = None  # picked with Tool.REWARD
        self._swap = swap
        self._stroke: object = None  # changes with the same one undo together
        self._stroke_tile = HOLE
        self._drawing: Cell | None = None
        self._before_resizing = lake
        self._generator = np.random.default_rng()

    def apply(self, lake: Lake, stroke: object = None) -> None:
        if lake == self.lake:
            return
        if stroke is None or stroke != self._stroke:
            self.undoable.append(_Earlier(replace(self.lake)))  # a copy, without cached tables
        self.redoable.clear()
        self._show(lake, stroke)

    def open(self, project: Project) -> None:
        self.redoable.clear()
        self.undoable.append(self._go_to(_Earlier(project.run.world, project)))

    def undo(self) -> None:
        if self.undoable:
            self.redoable.append(self._go_to(self.undoable.pop()))

    def redo(self) -> None:
        if self.redoable:
            self.undoable.append(self._go_to(self.redoable.pop()))

    def _go_to(self, earlier: _Earlier) -> _Earlier:
        left = _Earlier(replace(self.lake), earlier.project and self._swap(earlier.project))
        self._show(earlier.lake)
        return left

    def _show(self, lake: Lake, stroke: object = None) -> None:
        if lake.shape != self.lake.shape:
            self.outline = self._drawing = None
        self.lake, self._stroke = lake, stroke
        self.tool = Tool.DRAW if self.tool == Tool.REWARD else self.tool
        self.cursor = self.nearest(self.cursor)

    def nearest(self, cell: Cell) -> Cell:
        height, width = self.lake.shape
        return min(max(cell[0], 0), height - 1), min(max(cell[1], 0), width - 1)

    def press(self, cell: Cell, erasing: bool = False, goes_on: bool = False) -> None:
        """`goes_on` makes it part of the last stroke."""
        self._stroke = self._stroke if goes_on else None
        self._stroke_tile = ICE if erasing else self.brush
        if self.tool == Tool.RECTANGLE:
            self.outline = (self.nearest(cell),) * 2
        elif self.tool == Tool.REWARD:
            if cell == self.nearest(cell) and self.lake.grid[cell] in (GOAL, HOLE):
                self.rewarding, self.tool = cell, Tool.DRAW
        elif self.tool == Tool.FILL:
            if cell == self.nearest(cell):
                self._paint(painting.region(self.lake, cell))
        else:
            self._drawing = cell
        self.drag([cell])

    def drag(self, cells: list[Cell]) -> None:
        if not cells:
            return
        self.cursor = self.nearest(cells[-1])
        if self.outline:
            self.outline = self.outline[0], self.cursor
        elif self._drawing:
            corners, self._drawing = [self._drawing, *cells], cells[-1]
            self._paint(painting.stroke(corners))

    def release(self) -> None:
        if self.outline:
            self._paint(painting.rectangle(*self.outline))
        self.cancel()

    def cancel(self) -> None:
        self.outline = self._drawing = None

    def _paint(self, cells: list[Cell] | set[Cell]) -> None:
        self.apply(painting.painted(self.lake, cells, self._stroke_tile), "paint")

    @property
    def stroke_began_at(self) -> Lake | None:
        return self.undoable[-1].lake if self.undoable and self._stroke is not None else None

    def resize(self, height: int, width: int) -> None:
        """What a smaller size cuts off comes back if the size grows again before the next edit."""
        if self._stroke != "resize":
            self._before_resizing = self.lake
        self.apply(painting.resized(self._before_resizing, height, width), "resize")

    def change_rules(self, **changes: Any) -> None:
        self.apply(replace(self.lake, rules=replace(self.lake.rules, **changes)), tuple(changes))

    def set_own_reward(self, cell: Cell, reward: float | None) -> None:
        others = [own for own in self.lake.own_rewards if own[:2] != cell]
        own = others if reward is None else [*others, (*cell, float(reward))]
        self.apply(replace(self.lake, own_rewards=tuple(sorted(own))), cell)

    def cleared(self) -> Lake:
        """Open ice, with a start and a goal in opposite corners."""
        height, width = self.lake.shape
        tiles = START + ICE * (height * width - 2) + GOAL
        rows = tuple(tiles[row * width : (row + 1) * width] for row in range(height))
        return Lake(rows, self.lake.rules)

    def random_lake(self) -> Lake:
        # Slippery ice needs more room for a fair chance.
        hole_share = 0.06 + 0.14 * self.lake.rules.success_rate**4
        return Lake(random_lake(*self.lake.shape, self._generator, hole_share), self.lake.rules)

    def random_maze(self) -> Lake:
        return Lake(random_maze(*self.lake.shape, self._generator), self.lake.rules)
