"""The Lessons screen's model. A lesson has a bench of its own, apart from the user's work."""

from functools import partial
from typing import Any, NamedTuple

from sandbox.files.lessons import Lesson, LessonStep
from sandbox.files.project import Project
from sandbox.learning.warm_up import Part, parts_for
from sandbox.models.benches import bench_holding
from sandbox.models.contest import Contest
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.errands import Errands
from sandbox.models.workbench import Workbench


class _Rehearsal(NamedTuple):
    project: Project  # as the step finds it
    last_step: int
    seconds: float


def _rehearse(lesson: Lesson, number: int) -> _Rehearsal:
    """It can take millions of steps, so it is an errand."""
    project, step = lesson.set_up(number), lesson.step[number]
    step.train(trained := project.snapshot())
    return _Rehearsal(project, trained.run.steps, step.seconds)


class Classroom:
    def __init__(self, engine: EngineLoader) -> None:
        self.engine = engine
        self.lesson: Lesson | None = None
        self.number = 0
        self.bench: Workbench[Any] | None = None
        self.contest: Contest | None = None
        self.prediction: tuple[int, str] | None = None  # the step that asked, and the answer
        self.engine_parts: list[Part] = []
        self.is_set_up = False
        self._errands: Errands | None = None  # those of this step alone

    @property
    def step(self) -> LessonStep | None:
        return self.lesson.step[self.number] if self.lesson else None

    def open(self, lesson: Lesson | None) -> None:
        self.rest()
        self.lesson, self.bench, self.prediction, self.engine_parts = lesson, None, None, []
        self.contest = self._errands = None
        self.go_to(0)

    def go_to(self, number: int) -> None:
        if not self.lesson:
            return
        if number >= len(self.lesson.step):
            self.open(None)
            return
        self.rest()
        if self.bench and number == self.number + 1:
            self.bench.playback.skip_to_the_end()
        self.number, self.is_set_up, self._errands = max(0, number), False, None
        runs = [self.lesson.set_up(n, trained=False).run for n in range(self.number + 1)]
        self.engine_parts = [
            part for run in runs for part in parts_for(type(run.world), run.settings.algorithm)
        ]
        self.contest = None
        if self.lesson.step[self.number].compare:
            self.contest = Contest(self.lesson.comparison(self.number), self.engine)
            self.engine_parts += self.contest.engine_parts

    @property
    def is_busy(self) -> bool:
        return bool(self.lesson) and (
            not self.is_set_up or bool(self.contest) or bool(self.bench and self.bench.is_busy)
        )

    def tick(self, seconds: float) -> None:
        if self._errands:
            self._errands.finish_one()
        elif self.lesson and self.engine.ready.issuperset(self.engine_parts):
            self._errands = Errands()
            self._errands.start(partial(_rehearse, self.lesson, self.number), self._set_up)
        if self.contest:
            self.contest.tick(seconds)
        elif self.bench:
            self.engine_parts = [*dict.fromkeys((*self.engine_parts, *self.bench.engine_parts))]
            self.bench.tick(seconds)

    def _set_up(self, rehearsal: _Rehearsal) -> None:
        self.is_set_up, project = True, rehearsal.project
        run, shown = project.run, self.bench and self.bench.run
        # A step that only explains leaves the run on show, with its chart, as it is.
        if not (
            shown
            and (shown.steps, shown.world, shown.settings) == (run.steps, run.world, run.settings)
            and (shown.q == run.q).all()
        ):
            self.bench = bench_holding(project, self.engine)
        if self.bench:
            self.bench.playback.play_to(rehearsal.last_step, rehearsal.seconds)

    def rest(self) -> None:
        if self.bench:
            self.bench.playback.rest()
        if self.contest and self.contest.is_running:
            self.contest.cancel()
