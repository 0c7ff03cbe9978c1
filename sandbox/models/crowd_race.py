"""A person's own arrows against the agent's, over a thousand crossings each."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from sandbox.models import painting
from sandbox.worlds.lake import MOVES, Cell, Lake
from sandbox.worlds.table import Event, Floats, TableWorld

CROSSINGS = 1000
_MOST_STEPS_A_FRAME = 25


class Crowd:
    """All walk at once by one table's best moves, with ties broken at random."""

    def __init__(self, world: TableWorld, q: Floats, generator: np.random.Generator) -> None:
        self._world, self._generator = world, generator
        self._best = q == q.max(axis=1, keepdims=True)
        self.at: NDArray[np.uint32] = generator.choice(world.starts, CROSSINGS)
        self.came_from = self.at.copy()
        self.walking = self.shown = np.arange(CROSSINGS)
        self.arrived = self.steps = 0

    def step(self) -> None:
        world, draw, who = self._world, self._generator, self.walking
        states = self.at[who]
        actions = (self._best[states] * draw.random((len(who), 4))).argmax(axis=1)
        entries = states, actions, draw.choice(len(world.chances), len(who), p=world.chances)
        events, self.came_from = world.events[entries], self.at.copy()
        restarts = draw.choice(world.starts, len(who))
        self.at[who] = np.where(events == Event.RESTART, restarts, world.lands_on[entries])
        self.arrived += int((events == Event.GOAL).sum())
        self.steps += 1
        self.shown, self.walking = who, who[(events < Event.GOAL) & (self.steps < world.step_limit)]


class CrowdRace:
    def __init__(self, lake: Lake) -> None:
        self.lake = lake
        self.arrows = np.zeros(lake.table_shape)  # a table with a 1 for each arrow drawn
        self.crowds: tuple[Crowd, Crowd] | None = None  # the person's, the agent's
        self.progress = 1.0  # through the present step
        self.edits = 0

    @property
    def is_running(self) -> bool:
        return bool(self.crowds and (self.progress < 1 or any(len(c.walking) for c in self.crowds)))

    def point(self, cell: Cell, action: int) -> None:
        if self.lake.holds(cell):
            self.arrows[cell[0] * self.lake.shape[1] + cell[1]] = np.eye(4)[action]
            self.crowds, self.edits = None, self.edits + 1

    def draw_path(self, first: Cell, last: Cell) -> None:
        for cell, following in pairwise(painting.line(first, last)):
            self.point(cell, MOVES.index((following[0] - cell[0], following[1] - cell[1])))

    def start(self, agents_table: Floats) -> None:
        world, generator = self.lake.dynamics, np.random.default_rng()
        self.crowds = Crowd(world, self.arrows, generator), Crowd(world, agents_table, generator)
        self.progress = 1.0

    def tick(self, seconds: float) -> None:
        if not (self.crowds and self.is_running):
            return
        # It begins slowly enough to follow, and speeds up so that stragglers end in good time.
        self.progress += min(seconds * max(3, 0.4 * self.crowds[0].steps), _MOST_STEPS_A_FRAME)
        while self.progress >= 1 and any(len(crowd.walking) for crowd in self.crowds):
            self.progress -= 1
            for crowd in self.crowds:
                crowd.step()
        self.progress = min(self.progress, 1.0)
