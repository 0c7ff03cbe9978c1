"""Moments that may get a sound."""

from collections import deque
from typing import Literal

from sandbox.learning.records import Step
from sandbox.models.walk import Walk
from sandbox.worlds.table import Event

Cue = Literal["tap", "splash", "fish", "fanfare"]


class Cues:
    def __init__(self) -> None:
        self.waiting: deque[Cue] = deque(maxlen=4)
        self._heard: deque[Step] = deque(maxlen=2)  # a race has two walkers

    def add(self, cue: Cue) -> None:
        if cue not in self.waiting:
            self.waiting.append(cue)

    def follow(self, walk: Walk, arrival: Cue = "fish") -> None:
        """A fall or an arrival sounds once, as it is shown."""
        step = walk.step
        if not step or step.event < Event.GOAL or walk.progress < 1:
            return
        if not any(step is heard for heard in self._heard):
            self._heard.append(step)
            self.add(arrival if step.event == Event.GOAL else "splash")
