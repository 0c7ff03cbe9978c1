"""A lesson's world, with only the controls that the lesson names."""

from typing import Any

from sandbox.files.lessons import Lesson
from sandbox.learning.run import Run
from sandbox.learning.settings import Choice
from sandbox.models.lake_bench import LakeBench
from sandbox.models.workbench import Workbench
from sandbox.ui.box import Box
from sandbox.ui.containers import scrolling
from sandbox.ui.context import Ui
from sandbox.views import step_card, transport
from sandbox.views.agent_form import AgentForm
from sandbox.views.chain_forms import chain_score
from sandbox.views.form import Form
from sandbox.views.lake_score import LakeScore
from sandbox.views.overlays import Overlay
from sandbox.views.pole_forms import pole_score
from sandbox.views.score_card import ScoreCard
from sandbox.views.world_view import WorldView
from sandbox.worlds.chain import Chain


class LessonStage:
    def __init__(self, bench: Workbench[Any]) -> None:
        self.bench, self._world, self._form = bench, WorldView(bench), AgentForm(bench)
        self._lake_score = LakeScore(bench) if isinstance(bench, LakeBench) else None
        self._score = ScoreCard(bench)

    def draw(self, ui: Ui, box: Box, lesson: Lesson, number: int) -> None:
        controls: set[str] = set(lesson.controls)
        if "play" in controls:
            bar, box = box.cut_bottom(transport.HEIGHT, 12)
            transport.transport(ui, bar, self.bench)
        if controls - {"play"}:
            column, box = box.cut_right(360, 12)
            self._draw_column(ui, column, controls)
        overlays = [step.overlay for step in lesson.step[: number + 1] if step.overlay]
        self._world.draw(ui, box, Overlay(overlays[-1]) if overlays else Overlay.ARROWS)

    def _draw_column(self, ui: Ui, box: Box, controls: set[str]) -> None:
        idle = "epsilon" if self.bench.run.settings.choice == Choice.SOFTMAX else "temperature"
        settings = controls - {"chart", "step", "play", idle}
        if "chart" in controls:
            below = (step_card.HEIGHT + 12) * ("step" in controls) + 96 * bool(settings)
            chart, box = box.cut_top(max(150, min(320, box.height - below)), 12)
            run: Run[Any] = self.bench.run
            if self._lake_score:
                self._lake_score.draw(ui, chart)
            else:
                self._score.draw(
                    ui, chart, chain_score(run) if isinstance(run.world, Chain) else pole_score(run)
                )
        if "step" in controls:
            card, box = box.cut_top(step_card.HEIGHT, 12)
            step_card.step_card(ui, card, self.bench)
        if settings and box.height > 40:
            box = box._replace(height=min(box.height, 36 + 62 * len(settings)))
            ui.card(box)
            with scrolling(ui, "lesson settings", box.inset(0, 10)) as rows:
                self._form.only(Form(ui, rows), settings)
