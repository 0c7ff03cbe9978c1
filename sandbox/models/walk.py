"""A run taken one step at a time, slowly enough to watch."""

from collections.abc import Callable
from typing import Any

from sandbox.learning.records import Step
from sandbox.learning.run import Run
from sandbox.worlds.table import Event


class Walk:
    """The step has already happened; `progress`, then `ending`, say how much has been shown."""

    def __init__(self, run: Run[Any]) -> None:
        self.run = run
        self.step: Step | None = None
        self.progress = self.ending = 1.0
        self.before = run.memory.body[:4].copy()  # where a continuous world was before the step

    @property
    def at_rest(self) -> bool:
        return self.progress == self.ending == 1.0

    @property
    def is_between_episodes(self) -> bool:
        step = self.step
        return step is None or (self.at_rest and (step.ended or step.event == Event.RESTART))

    @property
    def episode_steps(self) -> int:
        """Of the episode on show, which the run has already left if it has ended."""
        over = self.step is not None and self.step.ended
        return self.run.last_episode_steps if over else self.run.episode_steps

    def take_step(self) -> None:
        self.run.advance(0)  # begins an episode, if none is under way
        self.before = self.run.memory.body[:4].copy()
        self.run.advance(1)
        self.step = self.run.last_step
        self.progress = 0.0
        self.ending = 0.0 if self.step.ended or self.step.event == Event.RESTART else 1.0

    def settle(self) -> None:
        self.step, self.progress, self.ending = None, 1.0, 1.0

    def tick(self, seconds: float, rate: float, linger: float, go_on: Callable[[], bool]) -> None:
        """`rate` steps a second while `go_on()`, with `linger` seconds for a fall or an arrival."""
        while seconds > 0:
            if self.at_rest:
                if not go_on():
                    return
                self.take_step()
            self.progress, seconds = _fill(self.progress, seconds, 1 / rate)
            self.ending, seconds = _fill(self.ending, seconds, linger)


def _fill(share: float, seconds: float, duration: float) -> tuple[float, float]:
    """Spends `seconds` on bringing `share` up to 1. Returns both as they are afterwards."""
    needed = (1 - share) * duration
    return (1.0, seconds - needed) if seconds >= needed else (share + seconds / duration, 0.0)
