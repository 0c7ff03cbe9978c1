"""What plays while nobody is there: lakes are painted and learned, and the pole is balanced."""

from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from sandbox.models import painting
from sandbox.models.exhibit.pole_show import Act
from sandbox.worlds.lake import HOLE, ICE, Cell

if TYPE_CHECKING:
    from sandbox.models.exhibit.exhibit import Exhibit

_PAINTING, _A_DAB, _PAUSE, _ADMIRING = 5.0, 0.55, 1.5, 5.0  # seconds
_LAKES_FOR_A_POLE = 2


class Attract:
    def __init__(self, exhibit: "Exhibit") -> None:
        self._exhibit, self._script, self._wait = exhibit, self._play(), 0.0
        self._dabs: deque[Cell] = deque(maxlen=2)  # the last one, and the next
        self._pause = 1.0
        self.lake = exhibit.story.lake  # as it will be once it is painted

    @property
    def finger(self) -> tuple[float, float] | None:
        """The row and column of the hand that paints."""
        if not self._dabs:
            return None
        share = min(1.0, 1.4 * (1 - self._wait / self._pause))
        (row, column), (to_row, to_column) = self._dabs[0], self._dabs[-1]
        share = share * share * (3 - 2 * share)
        return row + (to_row - row) * share, column + (to_column - column) * share

    def tick(self, seconds: float) -> None:
        self._wait -= seconds
        if self._wait <= 0:
            self._wait = next(self._script)
            self._pause = self._wait or 1.0

    def _play(self) -> Iterator[float]:
        """Yields the seconds to wait before going on."""
        while True:
            for _lake in range(_LAKES_FOR_A_POLE):
                yield from self._paint_and_learn()
            if self._exhibit.offers("pole"):
                self._exhibit.watch_the_pole()
                while self._exhibit.pole.act != Act.SHOVING:
                    yield 0
                yield _ADMIRING

    def _paint_and_learn(self) -> Iterator[float]:
        exhibit, story = self._exhibit, self._exhibit.story
        lake = self.lake = exhibit.next_lake()
        holes: list[Cell] = [(row, column) for column, row in np.argwhere(lake.grid.T == HOLE)]
        exhibit.show_lake(painting.painted(lake, holes, ICE))
        yield _PAUSE
        for hole in holes:
            self._dabs.append(hole)
            yield min(_A_DAB, _PAINTING / len(holes))
            story.paint([hole], HOLE)
        self._dabs.clear()
        while not story.has_learned or story.is_playing:
            story.go()
            yield 0
        yield _ADMIRING
