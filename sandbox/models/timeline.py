"""Going back to any earlier step: from a copy of the run before it, train forwards again."""

import time
from dataclasses import replace
from typing import Any, NamedTuple

from sandbox.learning.method_memory import arrays_of
from sandbox.learning.run import Run
from sandbox.learning.settings import Preset

BUDGET = 48_000_000  # bytes, though two copies are always kept
_MOST_MOMENTS, _NEWEST = 300, 3
_EVERY, _BYTES_A_SECOND = 0.25, 20_000_000
_A_FRAME = 0.012  # seconds
_NEAR, _CHUNK, _LONGEST_REPLAY = 1000, 30_000, 30_000_000  # steps


class Moment(NamedTuple):
    steps: int
    run: Run[Any]
    preset: Preset | None
    changed: bool  # by a person, so that training from an earlier copy would not lead here
    size: int

    @classmethod
    def of(cls, run: Run[Any], preset: Preset | None, changed: bool) -> "Moment":
        twin = run.snapshot()
        twin.world = replace(twin.world)  # without its cached tables
        arrays = (*twin.memory, twin.earlier_tries, *arrays_of(twin.method).values())
        return cls(run.steps, twin, preset, changed, sum(array.nbytes for array in arrays))


class Timeline:
    def __init__(self, run: Run[Any], preset: Preset | None, budget: int = BUDGET) -> None:
        self.run, self.budget = run, budget
        self.moments: list[Moment] = []
        self.end: int | None = None  # the furthest step, while the run stands at an earlier one
        self.target: int | None = None  # while it is on its way to one
        self._waited, self._preset_then, self._set_out = 0.0, preset, 0
        # A copy from just before the last target, which makes the next steps back instant.
        self._near: list[Moment] = []
        self.mark(preset, changed=True)

    @property
    def earliest(self) -> int:
        return self.moments[0].steps

    def is_due(self, seconds: float) -> bool:
        self._waited += seconds
        last = self.moments[-1]
        return (
            self._waited >= max(_EVERY, last.size / _BYTES_A_SECOND) and self.run.steps > last.steps
        )

    def mark(self, preset: Preset | None, changed: bool) -> None:
        """Whatever came after the run's present step is given up."""
        steps = self.run.steps
        changed |= any(moment.changed for moment in self.moments if moment.steps == steps)
        self.moments = [moment for moment in self.moments if moment.steps < steps]
        self.moments.append(Moment.of(self.run, preset, changed))
        self.end, self.target, self._waited, self._near = None, None, 0.0, []
        self._thin()

    def _thin(self) -> None:
        moments = self.moments
        while len(moments) > _MOST_MOMENTS or (
            len(moments) > 2 and sum(m.size for m in moments) > self.budget
        ):
            spare = [n for n in range(1, len(moments) - 1) if not moments[n].changed]
            older = [n for n in spare if n < len(moments) - _NEWEST] or spare
            # With only changes left, the oldest stretch is what goes.
            del moments[
                min(older, key=lambda n: moments[n + 1].steps - moments[n - 1].steps, default=0)
            ]

    def go_to(self, steps: int, preset: Preset | None) -> Preset | None:
        """Returns the preset of that time. Call `catch_up` until `target` is None."""
        if self.end is None:
            self.mark(preset, changed=False)
            self.end = self.run.steps
        steps = min(max(steps, self.earliest), self.end)
        earlier = (moment for moment in (*self.moments, *self._near) if moment.steps <= steps)
        moment = max(earlier, key=lambda moment: moment.steps)
        world = self.run.world if self.run.world == moment.run.world else replace(moment.run.world)
        vars(self.run).update(vars(moment.run.snapshot()), world=world)
        # Deep in a very long run, the nearest copy is closer than a pixel of the chart can tell.
        near_end = self.end - steps < _LONGEST_REPLAY
        self.target = steps if near_end or steps - moment.steps < _LONGEST_REPLAY else None
        self._preset_then, self._set_out = moment.preset, moment.steps
        return moment.preset

    @property
    def progress(self) -> float:
        """On the way to `target`."""
        return (self.run.steps - self._set_out) / max(1, (self.target or 0) - self._set_out)

    def catch_up(self) -> None:
        """A frame's worth of the way."""
        if self.target is None:
            return
        run, deadline = self.run, time.perf_counter() + _A_FRAME
        if self.target - run.steps > 2 * _NEAR:
            while (left := self.target - _NEAR - run.steps) > 0:
                if time.perf_counter() > deadline:
                    return
                run.advance(min(left, _CHUNK))
            self._near = [Moment.of(run, self._preset_then, changed=False)]
        if self.target > run.steps:
            run.advance(self.target - run.steps)
        self.target = None
