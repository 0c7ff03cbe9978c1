"""What every world's screen has: a run, its playback, and the preset that its settings follow."""

from dataclasses import replace
from typing import Any, Generic

from sandbox.errors import InputError
from sandbox.learning.presets import preset_settings, preset_world
from sandbox.learning.run import Run, W
from sandbox.learning.settings import Preset
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.playback import Pace, Playback


class Workbench(Generic[W]):
    def __init__(self, world: W, pace: Pace, engine: EngineLoader) -> None:
        self.engine = engine
        self.preset: Preset | None = Preset.AUTO  # None once a person has taken over
        self.run = Run(world, preset_settings(Preset.AUTO, world))
        self.playback = Playback(self.run, pace)

    @property
    def can_play(self) -> bool:
        try:
            self.run.world.require_playable()
        except InputError:
            return False
        return self.engine.ready

    @property
    def is_busy(self) -> bool:
        return not self.engine.ready or (self.can_play and self.playback.is_active)

    def tick(self, seconds: float) -> None:
        if self.can_play:
            self.playback.tick(seconds)

    def forget(self, seed: int | None = None) -> None:
        self.run = Run(self.run.world, self.run.settings, self.run.seed if seed is None else seed)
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
            if world != self.run.world:
                self._move_agent_to(world)

    def _move_agent_to(self, world: W) -> None:
        raise NotImplementedError
