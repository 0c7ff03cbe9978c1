"""Pictures to take away: a PNG of the view, and a GIF of the learning. Drawn off screen."""

import io
from dataclasses import replace
from typing import Any

import numpy as np

from sandbox.files.exports import Format
from sandbox.files.project import Project
from sandbox.learning.run import Run
from sandbox.learning.success import Progress
from sandbox.models.workspace import Workspace
from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.canvas import RIGHT
from sandbox.ui.context import Ui
from sandbox.ui.theme import BODY, TITLE
from sandbox.views import paper
from sandbox.views.chain_panel import ChainPanel
from sandbox.views.heat import draw_legend
from sandbox.views.lake_board import LakeBoard
from sandbox.views.pole_scene import GROUND, PoleScene
from sandbox.views.pole_table import PoleTable
from sandbox.views.table_picture import Overlay

_WIDTH = 900  # logical units
_PRINT_SCALE = 10 / 3
_FRAMES, _MOST_STEPS, _LEAST_STEPS = 48, 100_000_000, 1000


class _Figure:
    def __init__(self, project: Project, scale: float, overlay: Overlay) -> None:
        self.workspace = Workspace()
        self.bench = self.workspace.bench_for(project.run.world)
        self.bench.restore(project)
        self.bench.playback.playing = False
        self.board = LakeBoard(self.workspace.lake)
        self.board.overlay = overlay
        height = 640.0
        if self.bench is self.workspace.lake:
            rows, columns = project.run.world.shape
            height = 104 + min(rows * min((_WIDTH - 40) / columns, 150), 1000)
        self.ui = paper.blank_paper(_WIDTH, height, scale)

    def image(self) -> Any:
        return paper.printed(self.ui, self._draw)

    def _draw(self, ui: Ui) -> None:
        workspace, run = self.workspace, self.bench.run
        heading, body = ui.screen.inset(20, 14).cut_top(36, 6)
        steps, title = heading.cut_right(220)
        ui.text(self.bench.name, title, TITLE)
        ui.text(
            _("after {steps:,} steps").format(steps=run.steps), steps, BODY, ui.theme.muted, RIGHT
        )
        if self.bench is workspace.lake:
            self._draw_lake(ui, body)
        elif self.bench is workspace.chain:
            ChainPanel(workspace.chain).draw(ui, body)
        else:
            scene, table = body.cut_top(300)
            with ui.clipped(scene.cut_bottom(GROUND - 6)[1]):
                PoleScene(workspace.pole).draw(ui, scene, 1.0)
            PoleTable(workspace.pole).draw_middle_slice(ui, table.inset(0, -20).moved(0, -20))

    def _draw_lake(self, ui: Ui, box: Box) -> None:
        legend, view = box.cut_bottom(28, 6)
        bench = self.workspace.lake
        bench.camera.frame(ui.rect(view).size, bench.run.world.shape, ui.pixels(150))
        self.board.draw_table(ui, view, 1.0)
        draw_legend(ui, legend.cut_right(300)[0], self.board.legend_title, self.board.scale)


def picture(project: Project, _progress: Progress, overlay: Overlay = Overlay.ARROWS) -> bytes:
    return paper.as_png(_Figure(project, _PRINT_SCALE, overlay).image())


def animation(project: Project, progress: Progress, overlay: Overlay = Overlay.ARROWS) -> bytes:
    """Learns again from the start, with the project's world, settings and seed."""
    saved = project.run
    run = Run(saved.world, saved.settings, saved.seed)
    figure = _Figure(replace(project, run=run), 0.8, overlay)
    last, frames = min(max(saved.steps, _LEAST_STEPS), _MOST_STEPS), []
    # Evenly spaced on a logarithmic scale: most of the change comes early.
    for steps in (0, *np.geomspace(20, last, _FRAMES - 1).round().astype(int).tolist()):
        run.advance(steps - run.steps)
        frames.append(figure.image())
        progress(len(frames) / (_FRAMES + 8))
    content, durations = io.BytesIO(), [140] * (_FRAMES - 1) + [2500]
    frames[0].save(
        content, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0
    )
    return content.getvalue()


PICTURE, ANIMATION = Format(".png", picture), Format(".gif", animation)
