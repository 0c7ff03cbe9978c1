"""The lake screen's model: an editor and a grader around the run."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from sandbox.files.project import Project
from sandbox.learning.coach import Advice, Evidence, advise
from sandbox.learning.planning import Planner
from sandbox.learning.run import Run
from sandbox.learning.settings import Preset
from sandbox.models.activities import Activity, Planning, Stroll
from sandbox.models.camera import Camera
from sandbox.models.crowd_race import CrowdRace
from sandbox.models.editor import Editor
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.grader import Grader
from sandbox.models.playback import FLAT_OUT, Pace
from sandbox.models.truth import Answer
from sandbox.models.walk import Walk
from sandbox.models.workbench import Workbench
from sandbox.text import _, language
from sandbox.worlds.lake import Cell, Lake

_PACE = Pace((1, 2, 4, 8, 15, 30, 100, 300, 1e3, 1e4, 1e5, 1e6, FLAT_OUT), 30, 30, 4)


class LakeBench(Workbench[Lake]):
    def __init__(self, lake: Lake, engine: EngineLoader) -> None:
        super().__init__(lake, _PACE, engine)
        self.editor, self.camera, self.grader = Editor(lake, self._swap), Camera(), Grader()
        self.activity: Activity | None = None
        self.advice: Advice | None = None
        self._advised: object = None
        self.is_painted = False  # since it was opened
        self.before_replacing: Callable[[Project], object] = str
        self._left: deque[Run[Lake]] = deque(maxlen=8)  # the run as each late stroke found it

    @property
    def is_busy(self) -> bool:
        return (
            super().is_busy
            or self.grader.is_busy
            or bool(self.activity and self.activity.is_running)
            or not (self.shown.at_rest or self._is_held)
        )

    @property
    def shows_agent(self) -> bool:
        return not isinstance(self.activity, CrowdRace | Planning)

    @property
    def shown(self) -> Walk:
        stroll = self.activity if isinstance(self.activity, Stroll) else None
        return (stroll.guest if stroll and not stroll.teaches else None) or self.playback.shown

    @property
    def penguin_at(self) -> int:
        state = self.shown.run.state
        return int(self.run.world.dynamics.starts[0]) if state is None else state

    def tick(self, seconds: float) -> None:
        self.follow_editor()
        playback = self.playback
        if playback.playing or (not self.shows_agent and playback.is_active):
            self.activity = None
        if self.activity:
            self.activity.tick(seconds)
        super().tick(seconds)
        self.grader.tick(self.run, self.can_play, records=self.timeline.end is None)
        self._advise()

    def _advise(self) -> None:
        run, grader = self.run, self.grader
        # Afresh for each new grade and each change: the evidence takes too long for every frame.
        occasion = (
            run.world,
            run.settings,
            grader.grades,
            grader.best,
            self.truth.is_busy,
            language(),
        )
        if occasion != self._advised:
            self._advised, points = occasion, grader.points_of(run)
            since_change = points[points[:, 0] > run.steps - run.schedule_steps, 1]

            def success_at_gamma() -> float | None:
                answer = self.truth.ask(run)
                return answer.success if isinstance(answer, Answer) else None

            self.advice = advise(
                Evidence(run, grader.best, since_change[-9:].tolist(), success_at_gamma)
            )

    def follow(self, advice: Advice) -> None:
        if advice.rules:
            self.editor.change_rules(**advice.rules)
        if advice.settings:
            self.change_settings(**advice.settings)
            with self.changing():
                self.run.restart_schedules()  # and with them the coach's trial
                if "q0" in advice.settings:
                    self.run.hope_again()

    def inspect(self, cell: Cell) -> None:
        state = cell[0] * self.run.world.shape[1] + cell[1]
        if cell == self.editor.nearest(cell) and self.run.world.dynamics.standing[state]:
            self.inspected, self.editor.cursor = state, cell

    def begin_activity(self, activity: Activity) -> None:
        self.playback.pause()
        self.playback.walk.settle()
        self.activity = activity

    def plan(self, by_policy: bool = False) -> None:
        planner = Planner(self.run.world.dynamics, self.run.settings.gamma.highest, by_policy)
        self.begin_activity(Planning(planner))

    def stroll(self, action: int) -> None:
        playback = self.playback
        if not (isinstance(self.activity, Stroll) and self.can_play):
            return
        if self.activity.teaches:
            with self.changing():
                self.run.tell(action)
            playback.step()
        else:
            guest = self.activity.guest = self.activity.guest or playback.new_demo(self.run)
            guest.run.tell(action)
            guest.take_step()
        self.camera.reveal(divmod(self.penguin_at, self.run.world.shape[1]))

    def go_to(self, steps: int) -> None:
        super().go_to(steps)
        self._left.clear()
        self.activity = None
        if self.editor.lake != self.run.world:
            self.tell(_("The lake was different then. Undo paints the later one again."), self.undo)
        self.editor.apply(self.run.world, stroke="rewind")  # so that Undo brings later drawing back

    def change_world(self, world: Lake) -> None:
        self.activity = None
        self.inspected = None
        super().change_world(world)

    def follow_editor(self) -> None:
        lake, run, stroke_began_at = self.editor.lake, self.run, self.editor.stroke_began_at
        if lake == run.world:
            return
        self.playback.rest()
        self.is_painted |= lake.rows != run.world.rows
        if stroke_began_at == run.world:
            self._left.append(run.snapshot())
        # Undoing a stroke, or dragging the size to and fro, must not cost what was known before.
        back_to = stroke_began_at if stroke_began_at and lake.shape != run.world.shape else lake
        earlier = next((left for left in reversed(self._left) if left.world == back_to), None)
        knew_more = earlier and earlier.steps <= run.steps <= 2 * earlier.steps
        if (
            earlier
            and knew_more
            and back_to != run.world
            and type(earlier.method) is type(run.method)
        ):
            with self.changing():
                run.recall(earlier)
        self.change_world(lake)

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
        self.activity = None
        self._left.clear()
        self.editor.lake = project.run.world
        self.grader.resume(project.run, project.grades)

    def _swap(self, project: Project) -> Project:
        self.follow_editor()
        replaced = self.project()
        self.restore(project)
        return replaced

    def open(self, project: Project) -> None:
        self.follow_editor()
        if project.run.world.rows != self.run.world.rows:
            self._give_up_the_lake()
        self.editor.open(project)

    def _give_up_the_lake(self) -> None:
        if self.is_painted:
            self.playback.rest()
            self.before_replacing(self.project().snapshot())
        self.is_painted = False

    def undo(self) -> None:
        self.editor.undo()
