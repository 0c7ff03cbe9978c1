"""Pictures to take away: a PNG of the view, and a GIF of the learning. Drawn off screen."""

import io
from dataclasses import replace
from typing import Any

import numpy as np

from sandbox.files.exports import Format
from sandbox.files.project import Project
from sandbox.learning.run import Run
from sandbox.learning.success import Progress
from sandbox.models.benches import bench_holding
from sandbox.models.engine_loader import EngineLoader
from sandbox.text import _
from sandbox.ui.canvas import RIGHT
from sandbox.ui.context import Ui
from sandbox.ui.theme import BODY, TITLE
from sandbox.views import paper
from sandbox.views.overlays import Overlay
from sandbox.views.world_view import WorldView
from sandbox.worlds.lake import Lake

_WIDTH = 900  # logical units
_PRINT_SCALE = 10 / 3
_FRAMES, _MOST_STEPS, _LEAST_STEPS = 48, 100_000_000, 1000
_CROSSING_FRAMES, _CROSSING_FRAME = 60, 80  # and milliseconds
_PROGRESS_AT_THE_END = 1.5 * (_FRAMES + _CROSSING_FRAMES)  # encoding takes the rest


class _Figure:
    def __init__(self, project: Project, scale: float, overlay: Overlay) -> None:
        self.bench, self.overlay = bench_holding(project, EngineLoader()), overlay
        self.view = WorldView(self.bench, on_paper=True)
        height = 640.0
        if isinstance(project.run.world, Lake):
            rows, columns = project.run.world.shape
            height = 104 + min(rows * min((_WIDTH - 40) / columns, 150), 1000)
        self.ui = paper.blank_paper(_WIDTH, height, scale)

    def image(self) -> Any:
        return paper.printed(self.ui, self._draw)

    def _draw(self, ui: Ui) -> None:
        run = self.bench.run
        heading, body = ui.screen.inset(20, 14).cut_top(36, 6)
        steps, title = heading.cut_right(220)
        ui.text(self.bench.name, title, TITLE)
        ui.text(
            _("after {steps:,} steps").format(steps=run.steps), steps, BODY, ui.theme.muted, RIGHT
        )
        self.view.draw(ui, body, self.overlay)


def picture(project: Project, _progress: Progress, overlay: Overlay = Overlay.ARROWS) -> bytes:
    return paper.as_png(_Figure(project, _PRINT_SCALE, overlay).image())


def animation(project: Project, progress: Progress, overlay: Overlay = Overlay.ARROWS) -> bytes:
    """Learns again from the start, with the project's world, settings and seed."""
    from PIL import Image

    saved = project.run
    run = Run(saved.world, saved.settings, saved.seed)
    figure = _Figure(replace(project, run=run), 0.8, overlay)
    last, frames = min(max(saved.steps, _LEAST_STEPS), _MOST_STEPS), []
    # Evenly spaced on a logarithmic scale: most of the change comes early.
    for steps in (0, *np.geomspace(20, last, _FRAMES - 1).round().astype(int).tolist()):
        run.advance(steps - run.steps)
        frames.append(figure.image())
        progress(len(frames) / _PROGRESS_AT_THE_END)
    durations, playback = [140] * _FRAMES, figure.bench.playback
    if isinstance(run.world, Lake):  # a crossing by the arrows, or its beginning
        playback.toggle_demo()
        while playback.demo and len(frames) < _FRAMES + _CROSSING_FRAMES:
            frames.append(figure.image())
            playback.tick(_CROSSING_FRAME / 1000)
            durations.append(_CROSSING_FRAME)
            progress(len(frames) / _PROGRESS_AT_THE_END)
    content, durations[-1] = io.BytesIO(), 2500
    # One palette for all: that is quicker, and only what changes between frames is stored.
    samples = [np.asarray(frame)[::2, ::2] for frame in frames[:: len(frames) // 8]]
    palette = Image.fromarray(np.vstack(samples)).quantize(255, Image.Quantize.FASTOCTREE)
    frames = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    frames[0].save(
        content, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0
    )
    return content.getvalue()


PICTURE, ANIMATION = Format(".png", picture), Format(".gif", animation)
