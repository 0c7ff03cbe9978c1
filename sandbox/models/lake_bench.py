"""The lake screen's model: an editor and a grader around the run."""

from dataclasses import replace

from sandbox.files.project import Project
from sandbox.learning.run import Run
from sandbox.learning.settings import Preset
from sandbox.models.camera import Camera
from sandbox.models.editor import Editor
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.grader import Grader
from sandbox.models.playback import FLAT_OUT, Pace
from sandbox.models.workbench import Workbench
from sandbox.worlds.lake import Lake

_PACE = Pace((1, 2, 4, 8, 15, 30, 100, 300, 1e3, 1e4, 1e5, 1e6, FLAT_OUT), 30, 30, 4)


class LakeBench(Workbench[Lake]):
    def __init__(self, lake: Lake, engine: EngineLoader) -> None:
        super().__init__(lake, _PACE, engine)
        self.editor, self.camera, self.grader = Editor(lake, self._swap), Camera(), Grader()

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self.grader.is_busy

    def tick(self, seconds: float) -> None:
        self.follow_editor()
        super().tick(seconds)
        self.grader.tick(self.run, self.can_play)

    def follow_editor(self) -> None:
        if self.editor.lake != self.run.world:
            self.change_world(self.editor.lake)

    def use_preset(self, preset: Preset) -> None:
        super().use_preset(preset)
        self.editor.apply(self.run.world)

    def start_over(self, lake: Lake) -> None:
        """A different lake altogether, to which nothing learned so far applies."""
        self.open(Project(Run(lake, self.run.settings, self.run.seed), preset=self.preset))
        self.change_world(lake)  # for the preset to follow

    def project(self) -> Project:
        return replace(super().project(), grades=self.grader.points_of(self.run))

    def restore(self, project: Project) -> None:
        super().restore(project)
        self.editor.lake = project.run.world
        self.grader.resume(project.run, project.grades)

    def _swap(self, project: Project) -> Project:
        self.follow_editor()
        replaced = self.project()
        self.restore(project)
        return replaced

    def open(self, project: Project) -> None:
        self.editor.open(project)

    def undo(self) -> None:
        self.editor.undo()
