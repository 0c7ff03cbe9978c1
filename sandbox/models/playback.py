"""Play, pause, step and speed, for any world."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from sandbox.learning.records import Step
from sandbox.learning.run import Run
from sandbox.models.racer import Racer
from sandbox.models.walk import Walk

FLAT_OUT = math.inf
_RATE_WINDOW = 0.5  # seconds


class Pace(NamedTuple):
    """A world's speeds, in steps a second."""

    speeds: tuple[float, ...]
    first: float
    watchable: float  # the fastest at which every step is shown
    natural: float  # of a single step and of "show me"
    demo_steps: float = math.inf  # for a world without an end


class Playback:
    def __init__(self, run: Run[Any], pace: Pace) -> None:
        self.pace, self.speed = pace, pace.first
        self.playing = True
        self.measured_rate = 0.0
        self.racer = Racer()
        self._demos = 0
        self.begin(run)

    def begin(self, run: Run[Any]) -> None:
        self.rest()
        self.run, self.walk = run, Walk(run)
        self.demo: Walk | None = None
        self.last_step: Step | None = None
        self._last_episode: int | None = None  # "one episode" pauses once this has ended
        self._last_step: int | None = None  # `play_to` pauses there
        self._owed = 0.0
        self._timed = (0.0, 0)  # seconds into the window, and the steps at its start

    @property
    def is_blur(self) -> bool:
        """Training too fast to follow."""
        return self.playing and self.speed > self.pace.watchable and not self.demo

    @property
    def shown(self) -> Walk:
        return self.demo or self.walk

    @property
    def is_active(self) -> bool:
        return self.playing or bool(self.demo) or not self.walk.at_rest

    def toggle(self) -> None:
        self.playing = not self.playing or bool(self.demo)
        self.demo = self._last_episode = self._last_step = None

    def pause(self) -> None:
        self.rest()
        self.playing, self.demo, self._last_episode = False, None, None
        self._last_step = None

    def step(self) -> None:
        self.pause()
        self.walk.take_step()
        self.last_step = self.walk.step

    def one_episode(self) -> None:
        self.rest()
        self.playing, self.demo, self._last_episode = True, None, self.run.episodes

    def play_to(self, step: int, seconds: float) -> None:
        self.pause()
        if step > self.run.steps:
            rate, speeds = (step - self.run.steps) / seconds, self.pace.speeds[:-1]
            self.speed = min(speeds, key=lambda speed: abs(math.log(speed / rate)))
            self.playing, self._last_step = True, step

    def skip_to_the_end(self) -> None:
        if self._last_step is not None:
            self.run.advance(self._last_step - self.run.steps)
            self.walk.settle()
            self.pause()

    def toggle_demo(self) -> None:
        self.rest()
        self.demo = None if self.demo else self.new_demo(self.run)

    def new_demo(self, run: Run[Any]) -> Walk:
        self._demos += 1
        return Walk(run.greedy_copy(seed=self._demos))

    def rest(self) -> None:
        """Stops the training thread, until the next tick needs it."""
        self.racer.stop()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """For changes to the run, which must not happen in the middle of a step."""
        self.rest()
        world, state = self.run.world, self.run.state
        yield
        if self.run.world != world:
            self.demo = None
        if self.run.state != state or self.run.world.table_shape != world.table_shape:
            self.walk.settle()
            self.last_step = None

    def tick(self, seconds: float) -> None:
        races = (
            self.is_blur
            and self.speed == FLAT_OUT
            and self._last_episode is self._last_step is None
        )
        if not races:
            self.rest()
        if self.demo:
            self._tick_demo(self.demo, seconds)
        elif races:
            self.racer.start(self.run)
            self.walk.settle()
        elif self.is_blur:
            self._hurry(seconds)
        else:
            rate = self.speed if self.playing else self.pace.natural
            linger = min(1.0, max(0.25, 0.8 * self.pace.natural / rate))
            self.walk.tick(seconds, rate, linger, self._may_go_on)
        self._follow(seconds, races)

    def _may_go_on(self) -> bool:
        if self._last_episode is not None and self.run.episodes > self._last_episode:
            self.playing, self._last_episode = False, None
        if self._last_step is not None and self.run.steps >= self._last_step:
            self.playing, self._last_step = False, None
        return self.playing

    def _hurry(self, seconds: float) -> None:
        self._owed += seconds * min(self.speed, self.pace.speeds[-2])
        steps, self._owed = int(self._owed), self._owed % 1
        if self._last_step is not None:
            steps = min(steps, self._last_step - self.run.steps)
        self.run.advance(steps, steps if self._last_episode is None else 1)
        self.walk.settle()
        self._may_go_on()

    def _tick_demo(self, demo: Walk, seconds: float) -> None:
        # A long walk speeds up, so that it ends in good time.
        rate = self.pace.natural + max(0, demo.run.steps - 8 * self.pace.natural) / 3
        rate = min(rate, max(60, self.pace.natural))

        def goes_on() -> bool:
            return demo.run.episodes == 0 and demo.run.steps < self.pace.demo_steps

        demo.tick(seconds, rate, 1.2, goes_on)
        if demo.at_rest and not goes_on():
            self.demo = None

    def _follow(self, seconds: float, races: bool) -> None:
        if not races and self.run.state is not None and self.run.has_last_step:
            self.last_step = self.run.last_step
        waited, steps_then = self._timed
        self._timed = waited + seconds, steps_then
        if waited >= _RATE_WINDOW:
            self.measured_rate = (self.run.steps - steps_then) / (waited + seconds)
            self._timed = 0.0, self.run.steps
