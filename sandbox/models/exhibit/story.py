"""A lake's story: a few slow failures, practice that speeds up, and a proud run.

The pace comes from the clock and from the agent's own trials. The solver has no part in it.
"""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from math import isclose

from sandbox.files.project import Project
from sandbox.learning.presets import preset_settings
from sandbox.learning.records import GOALS, STEPS
from sandbox.learning.run import Run
from sandbox.learning.settings import Preset, Schedule, Settings
from sandbox.learning.ties import untied
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.exhibit import strokes
from sandbox.models.exhibit.cues import Cues
from sandbox.models.lake_bench import LakeBench
from sandbox.models.walk import Walk
from sandbox.worlds.lake import Cell, Lake, LakeRules
from sandbox.worlds.table import Event

FIRM, SLIPPERY = LakeRules(1.0), LakeRules(0.8)

# Steps a second.
_AMBLE, _STRIDE, _TROT, _DASH, _FIRST_PRACTICE, _FASTEST = 3.5, 6, 12, 24, 30, 2e6
# Seconds.
_TRYING, _A_TRY, _LINGER = 6.0, 1.2, 0.8
_LEAST_PRACTICE, _MOST_PRACTICE, _DOUBLING, _DOUBLING_IF_SLIPPERY = 6.0, 14.0, 1.1, 0.65
_LONGEST_PROUD_RUN, _CHEER = 6.0, 1.4
_SLOW_TRIES, _PROUD_TRIES, _TRIALS = 3, 2, 20


class Stage(Enum):
    PAINTING = auto()
    TRYING = auto()
    PRACTISING = auto()
    SHOWING = auto()
    DONE = auto()


def _settings_for(lake: Lake) -> Settings:
    """Auto would wait out the slips for as long as it may. A visitor has a minute."""
    auto = preset_settings(Preset.AUTO, lake)
    return auto if lake.rules == FIRM else replace(auto, gamma=Schedule(0.98))


def _is_ending_unseen(walk: Walk, run: Run[Lake]) -> bool:
    """A try has ended, but the penguin on show has not got there yet."""
    return walk.run is run and walk.progress < 1 and walk.ending < 1


class Story:
    def __init__(self, lake: Lake, seed: int, engine: EngineLoader, cues: Cues) -> None:
        self.bench, self._cues = LakeBench(lake, engine), cues
        self.bench.past_budget = 0
        self.begin(lake, seed)

    def begin(self, lake: Lake, seed: int) -> None:
        self.bench.restore(Project(Run(lake, _settings_for(lake), seed), preset=None))
        self.bench.playback.playing = False
        self.walk = Walk(self.run)  # the penguin on show
        self.has_learned = self.arrived = False
        self.route: list[int] = []  # the states of its last proud run
        self.ending: Event | None = None  # of the last try that was slow enough to see
        self._first_try = 0
        self._enter(Stage.PAINTING)

    @property
    def run(self) -> Run[Lake]:
        return self.bench.run

    @property
    def lake(self) -> Lake:
        return self.run.world

    @property
    def is_slippery(self) -> bool:
        return self.lake.rules != FIRM

    @property
    def has_a_way(self) -> bool:
        return self.lake.route_length is not None

    @property
    def is_playing(self) -> bool:
        return self.stage not in (Stage.PAINTING, Stage.DONE)

    @property
    def tries(self) -> int:
        """On the lake as it is now."""
        return self.run.episodes - self._first_try - _is_ending_unseen(self.walk, self.run)

    def last_tries(self, count: int) -> list[Event]:
        """How they ended; MOVE is out of steps. Once it has learned, these are its proud runs."""
        run, earlier = self.run, self._first_try
        if self.stage in (Stage.SHOWING, Stage.DONE):
            run, earlier = self.walk.run, 0
        unseen = _is_ending_unseen(self.walk, run)
        count, limit = min(count, run.episodes - earlier - unseen), self.lake.step_limit
        return [
            Event.GOAL if row[GOALS] else Event.FALL if row[STEPS] < limit else Event.MOVE
            for row in run.recent(count + unseen)[:count]
        ]

    def paint(self, cells: Iterable[Cell], tile: str) -> None:
        self._change(strokes.stroked(self.lake, cells, tile))

    def open_a_path(self) -> None:
        self._change(strokes.opened(self.lake))

    def set_slippery(self, slippery: bool) -> None:
        self._change(replace(self.lake, rules=SLIPPERY if slippery else FIRM))
        self.go()

    def _change(self, lake: Lake) -> None:
        if lake == self.lake:
            return
        self._cues.add("tap")
        if not self.has_learned:  # half-made arrows would look like a head start
            self.begin(lake, self.run.seed)
            return
        self.run.change_settings(_settings_for(lake))
        self.bench.change_world(lake)
        self.run.abandon_episode()
        self.walk, self.route, self._first_try = Walk(self.run), [], self.run.episodes
        self._enter(Stage.PAINTING)

    def go(self) -> None:
        if self.stage == Stage.PAINTING and self.has_a_way and self.bench.is_ready:
            self.ending = None
            self._enter(Stage.TRYING)

    def hurry(self) -> None:
        if self.stage == Stage.TRYING:
            self._enter(Stage.PRACTISING)
        elif self.stage == Stage.PRACTISING:
            self._hurried = True

    def _enter(self, stage: Stage) -> None:
        self.stage, self._clock, self._owed, self._hurried = stage, 0.0, 0.0, False
        self._rate, self._was_sure, self._proud_runs = _AMBLE, False, 0
        if stage == Stage.PRACTISING:
            self.walk = self.bench.playback.new_demo(self.run)
        elif stage == Stage.SHOWING:
            self.has_learned, self.walk = True, self.follower()
            self._set_out()

    def tick(self, seconds: float) -> None:
        seconds *= 3 if self._hurried else 1
        self._clock += seconds
        if self.stage == Stage.TRYING:
            self._try(seconds)
        elif self.stage == Stage.PRACTISING:
            self._practise(seconds)
        elif self.stage == Stage.SHOWING:
            self._show(seconds)
        elif self.stage == Stage.DONE:
            self.walk.tick(seconds, _AMBLE, _CHEER, lambda: True)

    def _try(self, seconds: float) -> None:
        walk, run = self.walk, self.run

        def goes_on() -> bool:
            if self.tries >= _SLOW_TRIES or self._clock >= _TRYING:
                return False
            if self.has_learned:  # it keeps to the old arrows on show, and finds out the hard way
                run.advance(0)
                run.tell(int(untied(run.q[run.state or 0]).argmax()))
            return True

        walk.tick(
            seconds, _STRIDE if self.has_learned else self._pace_of_this_try(), _LINGER, goes_on
        )
        self._cues.follow(walk)
        if walk.step and walk.step.ended and walk.progress == 1:
            self.ending = walk.step.event
        if walk.at_rest and not goes_on():
            self._enter(Stage.PRACTISING)

    def _pace_of_this_try(self) -> float:
        """It dashes through a long try, and slows down for the end."""
        rehearsal = self.run.snapshot()
        rehearsal.advance(episodes=1)
        left = rehearsal.steps - self.run.steps
        if left < 2 or self.walk.ending < 1:
            return _AMBLE
        return min(max(_AMBLE, (left + self.run.episode_steps) / _A_TRY), _DASH)

    def _practise(self, seconds: float) -> None:
        doubling = _DOUBLING_IF_SLIPPERY if self.is_slippery else _DOUBLING
        first = _FIRST_PRACTICE * max(1, self.lake.grid.size / 45)
        self._owed += seconds * min(first * 2 ** (self._clock / doubling), _FASTEST)
        self.run.advance(int(self._owed))
        self._owed %= 1
        self.walk.tick(seconds, _TROT, 0.5, lambda: True)  # by its arrows of the moment
        if self._clock >= _MOST_PRACTICE:
            self._enter(Stage.SHOWING)
        elif int(self._clock) != int(self._clock - seconds) and not self.is_slippery:
            was_sure, self._was_sure = self._was_sure, self._is_sure()
            if was_sure and self._was_sure and self._clock >= _LEAST_PRACTICE:
                self._enter(Stage.SHOWING)

    def _is_sure(self) -> bool:
        """An optimist on firm ice has finished once its arrows earn all that it hopes for."""
        trial = self.bench.playback.new_demo(self.run).run
        trial.advance(episodes=_TRIALS)
        hoped = self.run.q[self.lake.dynamics.starts[0]].max()
        earned = self.run.settings.gamma.highest ** (trial.steps / _TRIALS - 1)
        return bool(trial.recent(_TRIALS)[:, GOALS].all()) and isclose(hoped, earned)

    def follower(self) -> Walk:
        """A penguin that keeps to the arrows on show, also where two moves are equally good."""
        twin = self.run.snapshot()
        twin.q[:] = untied(twin.q)
        return self.bench.playback.new_demo(twin)

    def _set_out(self) -> None:
        rehearsal, self.route = Walk(self.walk.run.snapshot()), []
        while not (rehearsal.step and rehearsal.step.ended):
            rehearsal.take_step()
            self.route.append(rehearsal.run.last_step.state)
        self._rate = max(_AMBLE, len(self.route) / _LONGEST_PROUD_RUN)
        self._proud_runs += 1

    def _show(self, seconds: float) -> None:
        walk = self.walk
        walk.tick(seconds, self._rate, _CHEER, lambda: walk.run.episodes < self._proud_runs)
        self._cues.follow(walk, "fanfare")
        if walk.at_rest and walk.run.episodes == self._proud_runs:
            self.arrived = walk.run.last_step.event == Event.GOAL
            if self.arrived or self._proud_runs >= _PROUD_TRIES:
                self._enter(Stage.DONE)
            else:
                self._set_out()
