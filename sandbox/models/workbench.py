"""What every world's screen has: a run, its playback, and the preset that its settings follow."""

from collections import deque
from dataclasses import replace
from typing import Any, Generic

from sandbox.errors import InputError
from sandbox.files.project import Project
from sandbox.learning.edits import change_world
from sandbox.learning.presets import preset_settings, preset_world
from sandbox.learning.run import Run, W
from sandbox.learning.settings import Preset
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.playback import Pace, Playback


class Workbench(Generic[W]):
    def __init__(
        self, world: W, pace: Pace, engine: EngineLoader, preset: Preset = Preset.AUTO
    ) -> None:
        self.engine, self.name = engine, ""
        self._replaced: deque[Project] = deque(maxlen=3)
        self.preset: Preset | None = preset  # None once a person has taken over
        self.run = self._new_run(Run(world, preset_settings(preset, world)))
        self.playback = Playback(self.run, pace)

    def _new_run(self, run: Run[W]) -> Run[W]:
        return run

    @property
    def is_ready(self) -> bool:
        return type(self.run.world) in self.engine.ready

    @property
    def can_play(self) -> bool:
        try:
            self.run.world.require_playable()
        except InputError:
            return False
        return self.is_ready

    @property
    def is_busy(self) -> bool:
        return not self.is_ready or (self.can_play and self.playback.is_active)

    def tick(self, seconds: float) -> None:
        if self.can_play:
            self.playback.tick(seconds)

    def forget(self, seed: int | None = None, world: W | None = None) -> None:
        seed = self.run.seed if seed is None else seed
        self.run = self._new_run(Run(world or self.run.world, self.run.settings, seed))
        self.playback.begin(self.run)

    def change_settings(self, **changes: Any) -> None:
        settings = replace(self.run.settings, **changes)
        with self.playback.changing():
            self.run.change_settings(settings)
        self.preset = None

    def use_preset(self, preset: Preset) -> None:
        self.preset = preset
        self.change_world(preset_world(preset, self.run.world))

    def change_world(self, world: W) -> None:
        with self.playback.changing():
            if self.preset is not None:
                self.run.change_settings(preset_settings(self.preset, world))
            if not change_world(self.run, world):
                self.forget(world=world)

    def project(self) -> Project:
        return Project(self.run, self.name, self.preset)

    def restore(self, project: Project) -> None:
        self.run, self.name, self.preset = self._new_run(project.run), project.name, project.preset
        self.playback.begin(self.run)

    def open(self, project: Project) -> None:
        """Like `restore`, but it can be undone."""
        self._replaced.append(self.project())
        self.restore(project)

    def undo(self) -> None:
        if self._replaced:
            self.restore(self._replaced.pop())
