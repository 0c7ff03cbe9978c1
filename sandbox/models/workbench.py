"""What every world's screen has: a run, its playback, its past, and the preset it follows."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Generic

from sandbox.errors import InputError
from sandbox.files.project import Project
from sandbox.learning.edits import change_world, keeps_rows
from sandbox.learning.methods import METHODS, Ahead, Algorithm
from sandbox.learning.presets import preset_settings, preset_world
from sandbox.learning.run import Run, W
from sandbox.learning.settings import Preset
from sandbox.learning.warm_up import Part, parts_for
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.explanation import Explanation, Stage
from sandbox.models.playback import Pace, Playback
from sandbox.models.timeline import BUDGET, Timeline
from sandbox.models.truth import Truth
from sandbox.text import _
from sandbox.worlds.table import Event

READABLE = 8  # steps a second
_WORTH_KEEPING = 100  # steps


class Workbench(Generic[W]):
    past_budget = BUDGET  # none where nobody can go back

    def __init__(
        self, world: W, pace: Pace, engine: EngineLoader, preset: Preset = Preset.AUTO
    ) -> None:
        self.engine, self.name, self.truth = engine, "", Truth()
        self.preset: Preset | None = preset  # None once a person has taken over
        self.tell: Callable[[str, Callable[[], None]], object] = lambda _text, _undo: None
        self.inspected: int | None = None  # a state
        self.explanation: Explanation | None = None
        self._replaced: deque[Project] = deque(maxlen=3)
        self.run = Run(world, preset_settings(preset, world))
        self.playback = Playback(self.run, pace)
        self.playback.racer.between_chunks = self._mark_time
        self._begin(self.run)

    def _begin(self, run: Run[W]) -> None:
        self.playback.begin(run)
        self.run, self.timeline, self.explanation = (
            run,
            Timeline(run, self.preset, self.past_budget),
            None,
        )

    @property
    def engine_parts(self) -> list[Part]:
        return parts_for(type(self.run.world), self.run.settings.algorithm)

    @property
    def is_ready(self) -> bool:
        return self.engine.ready.issuperset(self.engine_parts)

    @property
    def can_play(self) -> bool:
        try:
            self.run.world.require_playable()
        except InputError:
            return False
        return self.is_ready and self.timeline.target is None

    @property
    def is_busy(self) -> bool:
        waiting = not self.is_ready or self.truth.is_busy or self.timeline.target is not None
        return waiting or (self.can_play and self.playback.is_active and not self._is_held)

    @property
    def shown_run(self) -> Run[W]:
        """The run whose table the views draw."""
        explanation = self.explanation
        return explanation.before if explanation and explanation.stage < Stage.UPDATE else self.run

    @property
    def links_terms(self) -> bool:
        """Whether the step card shows a value from the next state, whose cell is then outlined."""
        playback, step = self.playback, self.playback.walk.step
        if not step or step.event >= Event.GOAL or playback.demo:
            return False
        if self.explanation:
            return self.explanation.stage >= Stage.LOOK_UP
        blind = METHODS[self.run.settings.algorithm].ahead == Ahead.NOTHING
        return not blind and (not playback.playing or playback.speed <= READABLE)

    @property
    def _is_held(self) -> bool:
        return bool(self.explanation and self.explanation.stage == Stage.CHOOSE)

    def tick(self, seconds: float) -> None:
        playback, timeline, explanation = self.playback, self.timeline, self.explanation
        if explanation and (
            playback.playing or playback.demo or playback.walk.step is not explanation.step
        ):
            self.explanation = None
        if self.is_ready:
            timeline.catch_up()
        if self.can_play and not self._is_held:
            goes_on = playback.playing or playback.walk.step is not None
            if timeline.end is not None and goes_on:
                timeline.mark(self.preset, changed=False)
            elif timeline.end is None and not playback.racer.is_racing:
                self._mark_time(seconds)
            playback.tick(seconds)

    def _mark_time(self, seconds: float) -> None:
        if self.timeline.is_due(seconds):
            self.timeline.mark(self.preset, changed=False)

    def rest(self) -> None:
        self.playback.rest()

    def explain(self) -> None:
        if self.explanation and self.explanation.stage < Stage.UPDATE:
            self.explanation.stage = Stage(self.explanation.stage + 1)
            return
        self.playback.pause()
        before = self.run.snapshot()
        self.playback.step()
        self.explanation = self.playback.walk.step and Explanation(self.playback.walk.step, before)

    def go_to(self, steps: int) -> None:
        self.playback.pause()
        self.preset, self.explanation = self.timeline.go_to(steps, self.preset), None
        self.playback.begin(self.run)

    def step_back(self) -> None:
        self.playback.pause()
        self.go_to((self.run.steps if self.timeline.target is None else self.timeline.target) - 1)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """For whatever a person does to the run."""
        with self.playback.changing():
            yield
        self.explanation = None
        self.timeline.mark(self.preset, changed=True)

    def forget(self, seed: int | None = None) -> None:
        seed = self.run.seed if seed is None else seed
        self._start_afresh(Run(self.run.world, self.run.settings, seed), self.preset)

    def _start_afresh(self, run: Run[W], preset: Preset | None) -> None:
        self.playback.rest()
        # A dragged slider starts afresh many times; only what came before that is worth keeping.
        if self.run.steps < _WORTH_KEEPING:
            self.restore(Project(run, self.name, preset))
        else:
            self.open(Project(run, self.name, preset))
            self.tell(_("The agent starts afresh."), self.undo)

    def change_settings(self, **changes: Any) -> None:
        settings = replace(self.run.settings, **changes)
        with self.changing():
            self.run.change_settings(settings)
            self.preset = None

    def use_method(self, algorithm: Algorithm) -> None:
        settings = replace(self.run.settings, algorithm=algorithm)
        if self.preset is not None:
            settings = preset_settings(self.preset, self.run.world, algorithm)
        if Algorithm.ACTOR_CRITIC in (
            algorithm,
            self.run.settings.algorithm,
        ):  # a table of another kind
            self._start_afresh(Run(self.run.world, settings, self.run.seed), self.preset)
            return
        with self.changing():
            self.run.change_settings(settings)
        self.playback.last_step = None

    def use_preset(self, preset: Preset) -> None:
        self._change(preset_world(preset, self.run.world), preset)

    def change_world(self, world: W) -> None:
        self._change(world, self.preset)

    def _change(self, world: W, preset: Preset | None) -> None:
        settings = self.run.settings
        if preset is not None:
            settings = preset_settings(preset, world, settings.algorithm)
        if not keeps_rows(self.run.world, world):
            self._start_afresh(Run(world, settings, self.run.seed), preset)
            return
        with self.changing():
            self.preset = preset
            self.run.change_settings(settings)
            change_world(self.run, world)

    def project(self) -> Project:
        return Project(self.run, self.name, self.preset)

    def restore(self, project: Project) -> None:
        self.name, self.preset, self.inspected = project.name, project.preset, None
        self._begin(project.run)

    def open(self, project: Project) -> None:
        """Like `restore`, but it can be undone."""
        self._replaced.append(self.project())
        self.restore(project)

    def undo(self) -> None:
        if self._replaced:
            self.restore(self._replaced.pop())
