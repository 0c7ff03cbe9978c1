"""A visit, from the first touch to the reset."""

from collections.abc import Callable, Iterable
from itertools import cycle
from typing import Literal

import numpy as np

from sandbox.files.exhibit_file import ExhibitSettings
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.exhibit.attract import Attract
from sandbox.models.exhibit.cues import Cues
from sandbox.models.exhibit.duel import Duel
from sandbox.models.exhibit.pole_show import PoleShow
from sandbox.models.exhibit.staff_door import StaffDoor
from sandbox.models.exhibit.story import FIRM, Stage, Story
from sandbox.worlds.lake import HOLE, ICE, Cell, Lake, rows_of
from sandbox.worlds.lake_generator import random_lake

_AFTER_PAINTING, _IF_UNTOUCHED = 4.0, 12.0  # seconds until the penguin sets out by itself
_BEFORE_A_HINT = 1.0
_HOLE_SHARE = 0.24


class Exhibit:
    def __init__(
        self,
        settings: ExhibitSettings,
        engine: EngineLoader,
        count_visit: Callable[[], object],
        upright: bool = False,
        seed: int | None = None,
    ) -> None:
        self.settings, self._count_visit, self.upright = settings, count_visit, upright
        self._chance, self._own_lakes = np.random.default_rng(seed), cycle(settings.lakes)
        self.cues, self.door = Cues(), StaffDoor(settings.pin)
        self.story = Story(Lake(("SG",), FIRM), 0, engine, self.cues)
        self.pole = PoleShow(engine, self.cues)
        self.duel: Duel | None = None
        self.shows: Literal["lake", "pole"] = "lake"
        self.brush, self.is_blocking, self.has_painted = HOLE, False, False
        self.reset()

    def reset(self) -> None:
        self.language, self._idle = self.settings.languages[0], 0.0
        self.attract: Attract | None = Attract(self)
        self.attract.tick(0)

    def offers(self, activity: str) -> bool:
        ready = self.pole.bench.is_ready or activity != "pole"
        return ready and activity in self.settings.activities

    @property
    def warning(self) -> float | None:
        """The seconds left before the reset, once the visitor is being warned of it."""
        late = self._idle - self.settings.idle_seconds
        return None if late < 0 else self.settings.warning_seconds - late

    def touched(self) -> None:
        self._idle = 0.0
        if self.attract:
            # The lake on show stays, so that the first stroke can already paint.
            lake = self.attract.lake if self.shows == "lake" else self.next_lake()
            self.attract = None
            self._count_visit()
            self.show_lake(lake)

    def tick(self, seconds: float) -> None:
        if self.door.is_asking:
            self.language = self.settings.languages[0]
        playing = self.pole if self.shows == "pole" else self.story
        (self.duel or playing).tick(seconds)
        if self.attract:
            self.attract.tick(seconds)
            self.cues.waiting.clear()  # an empty room stays quiet
        elif not playing.is_playing:
            self._idle += seconds
            if (left := self.warning) is not None and left <= 0:
                self.reset()
            elif self.shows == "lake" and self.story.stage == Stage.PAINTING:
                self._help_along()
        else:
            self._idle = 0.0

    def _help_along(self) -> None:
        if not self.story.has_a_way:
            if self._idle > _BEFORE_A_HINT:
                self.brush = ICE
        elif self._idle > (_AFTER_PAINTING if self.has_painted else _IF_UNTOUCHED):
            self._is_unbidden = not self.has_painted
            self.story.go()

    def _new_seed(self) -> int:
        return int(self._chance.integers(2**32))

    def next_lake(self) -> Lake:
        if self.settings.lakes:
            lake = Lake(next(self._own_lakes), FIRM)
            turns = self.upright and lake.shape[1] > 1.5 * lake.shape[0]
            return Lake(rows_of(np.rot90(lake.grid, -1)), FIRM) if turns else lake
        height, width = self.settings.rows, self.settings.columns
        height, width = (width, height) if self.upright else (height, width)
        return Lake(random_lake(height, width, self._chance, _HOLE_SHARE), FIRM)

    def show_lake(self, lake: Lake) -> None:
        self.story.begin(lake, self._new_seed())
        self.brush, self.is_blocking, self.has_painted = HOLE, False, False
        self._is_unbidden = False  # it set out by itself, on a lake that nobody had painted
        self.back_to_the_lake()

    def start_again(self) -> None:
        self.show_lake(self.next_lake())

    def back_to_the_lake(self) -> None:
        self.shows, self.duel = "lake", None

    def paint(self, cells: Iterable[Cell]) -> None:
        before = self.story.lake
        self.story.paint(cells, self.brush)
        if self.story.lake != before:
            if self._is_unbidden and not self.is_blocking:  # a first painting gets a novice
                self.story.begin(self.story.lake, self._new_seed())
            self.is_blocking, self.has_painted, self._is_unbidden = False, True, False

    def open_a_path(self) -> None:
        self.story.open_a_path()
        self.brush = HOLE

    def block_its_path(self) -> None:
        self.brush, self.is_blocking = HOLE, True

    def toggle_slippery(self) -> None:
        self.is_blocking = False
        self.story.set_slippery(not self.story.is_slippery)

    def race(self) -> None:
        self.is_blocking, self.duel = False, Duel(self.story, self.cues)

    def try_the_pole(self) -> None:
        self.shows, self.duel = "pole", None
        self.pole.bench.best_turn = 0
        self.pole.take_a_turn()

    def watch_the_pole(self) -> None:
        self.shows, self.duel = "pole", None
        self.pole.let_it_learn(self._new_seed())
