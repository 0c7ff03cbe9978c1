"""The Lessons screen's model. A lesson has a bench of its own, apart from the user's work."""

from typing import Any

from sandbox.files.lessons import Lesson, LessonStep
from sandbox.learning.warm_up import Part, parts_for
from sandbox.models.benches import bench_holding
from sandbox.models.contest import Contest
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.workbench import Workbench


class Classroom:
    def __init__(self, engine: EngineLoader) -> None:
        self.engine = engine
        self.lesson: Lesson | None = None
        self.number = 0
        self.bench: Workbench[Any] | None = None
        self.contest: Contest | None = None
        self.prediction: tuple[int, str] | None = None  # the step that asked, and the answer
        self.engine_parts: list[Part] = []
        self._is_set_up = False

    @property
    def step(self) -> LessonStep | None:
        return self.lesson.step[self.number] if self.lesson else None

    def open(self, lesson: Lesson | None) -> None:
        self.rest()
        self.lesson, self.bench, self.prediction, self.engine_parts = lesson, None, None, []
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
        self.number, self._is_set_up = max(0, number), False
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
            not self._is_set_up or bool(self.contest) or bool(self.bench and self.bench.is_busy)
        )

    def tick(self, seconds: float) -> None:
        if self.lesson and not self._is_set_up and self.engine.ready.issuperset(self.engine_parts):
            self._set_up(self.lesson)
        if self.contest:
            self.contest.tick(seconds)
        elif self.bench:
            self.engine_parts = [*dict.fromkeys((*self.engine_parts, *self.bench.engine_parts))]
            self.bench.tick(seconds)

    def _set_up(self, lesson: Lesson) -> None:
        self._is_set_up, step = True, lesson.step[self.number]
        project = lesson.set_up(self.number)
        run, shown = project.run, self.bench and self.bench.run
        # A step that only explains leaves the run on show, with its chart, as it is.
        if not (
            shown
            and (shown.steps, shown.world, shown.settings) == (run.steps, run.world, run.settings)
            and (shown.q == run.q).all()
        ):
            self.bench = bench_holding(project, self.engine)
        rehearsal = project.snapshot()
        step.train(rehearsal)
        if self.bench:
            self.bench.playback.play_to(rehearsal.run.steps, step.seconds)

    def rest(self) -> None:
        if self.bench:
            self.bench.playback.rest()
        if self.contest and self.contest.is_running:
            self.contest.cancel()
