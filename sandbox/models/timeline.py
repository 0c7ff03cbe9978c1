"""Going back to any earlier step: from a copy of the run before it, train forwards again."""

from dataclasses import replace
from typing import Any, NamedTuple

from sandbox.learning.method_memory import arrays_of
from sandbox.learning.run import Run
from sandbox.learning.settings import Preset

BUDGET = 48_000_000  # bytes, though two copies are always kept
_MOST_MOMENTS, _NEWEST = 300, 3
_EVERY, _BYTES_A_SECOND = 0.25, 20_000_000
_STEPS_A_FRAME, _LONGEST_REPLAY = 150_000, 30_000_000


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
        self._waited, self._preset_then = 0.0, preset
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
        self.end, self.target, self._waited = None, None, 0.0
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
        moment: Moment = next(m for m in reversed(self.moments) if m.steps <= steps)
        world = self.run.world if self.run.world == moment.run.world else replace(moment.run.world)
        vars(self.run).update(vars(moment.run.snapshot()), world=world)
        # Deep in a very long run, the nearest copy is closer than a pixel of the chart can tell.
        near_end = self.end - steps < _LONGEST_REPLAY
        self.target = steps if near_end or steps - moment.steps < _LONGEST_REPLAY else None
        self._preset_then = moment.preset
        return moment.preset

    def catch_up(self) -> None:
        if self.target is None:
            return
        run, left = self.run, self.target - self.run.steps
        if left > _STEPS_A_FRAME + 1000:
            run.advance(_STEPS_A_FRAME)
            return
        if left > 2000:  # a copy from just before makes the next steps back instant
            run.advance(left - 1000)
            near = Moment.of(run, self._preset_then, changed=False)
            self.moments = sorted([*self.moments, near], key=lambda moment: moment.steps)
            self._thin()
        if self.target > run.steps:
            run.advance(self.target - run.steps)
        self.target = None
