"""The lake screen's model: an editor and a grader around the run."""

from sandbox.learning.lake_edits import change_lake
from sandbox.learning.settings import Preset
from sandbox.models.camera import Camera
from sandbox.models.editor import Editor
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.grader import Grader
from sandbox.models.playback import FLAT_OUT, Pace
from sandbox.models.workbench import Workbench
from sandbox.worlds.lake import Lake, LakeRules

WELCOME_LAKE = Lake(
    ("SFFFHFF", "FFHFFFF", "FFFFFHF", "HFFHFFF", "FFFFFFG"), LakeRules(success_rate=1.0)
)
_PACE = Pace((1, 2, 4, 8, 15, 30, 100, 300, 1e3, 1e4, 1e5, 1e6, FLAT_OUT), 30, 30, 4)


class LakeBench(Workbench[Lake]):
    def __init__(self, lake: Lake, engine: EngineLoader) -> None:
        super().__init__(lake, _PACE, engine)
        self.editor, self.camera, self.grader = Editor(lake), Camera(), Grader()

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
        self.editor.apply(lake)
        self.follow_editor()
        self.forget()

    def _move_agent_to(self, world: Lake) -> None:
        change_lake(self.run, world)
