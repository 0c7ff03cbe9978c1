"""A Q-table as a picture takes it, and what it says about each cell."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.worlds.table import Floats


class Table(NamedTuple):
    q: Floats  # [row, column, action]
    tries: NDArray[np.int64]
    shown: NDArray[np.bool_]  # [row, column]
    values: Floats | None = None  # where they are not the highest of `q`
    by_chance: bool = False  # `q` holds an actor's preferences
    plain: bool = False  # arrows alone, with no values

    def part(self, where: tuple[slice, slice]) -> "Table":
        values = None if self.values is None else self.values[where]
        return self._replace(
            q=self.q[where], tries=self.tries[where], shown=self.shown[where], values=values
        )


class Reading:
    """What a table says about each cell."""

    def __init__(self, table: Table) -> None:
        # Action by action: numpy is slow to reduce over a short last axis.
        q, tries = (np.moveaxis(array, 2, 0).copy() for array in (table.q, table.tries))
        self.values, self.visits = q.max(axis=0), tries.sum(axis=0)
        best = q == self.values
        self.best = (best * (1 << np.arange(len(q)))[:, None, None]).sum(axis=0) * (self.visits > 0)
        # Optimism makes untried moves look best. Their value is a hope, so it gets no colour.
        self.known = (best & (tries > 0)).any(axis=0) & table.shown
        self.visited = (self.visits > 0) & table.shown
        if table.values is not None:
            self.values, self.known = table.values, self.visited
