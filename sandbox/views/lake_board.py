"""The lake with the agent's table on it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from pygame import SRCALPHA, Rect, Surface

from sandbox.learning.methods import SarsaLambda
from sandbox.learning.records import GOALS
from sandbox.learning.ties import untied
from sandbox.models.activities import Planning
from sandbox.models.crowd_race import CrowdRace
from sandbox.models.lake_bench import LakeBench
from sandbox.models.truth import Answer
from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.canvas import Canvas
from sandbox.views import marks
from sandbox.views.fading import FadingPicture
from sandbox.views.heat import Scale
from sandbox.views.lake_marks import draw_crowds, paint_mistakes, paint_traces
from sandbox.views.lake_tiles import paint_own_rewards, paint_tiles
from sandbox.views.marks import mark_next, mark_present
from sandbox.views.overlays import LOOKS, Overlay
from sandbox.views.penguin import draw_penguin, draw_slip
from sandbox.views.table_picture import TablePainter, is_quartered
from sandbox.views.table_reading import Table
from sandbox.worlds.lake import START, Cell
from sandbox.worlds.table import Floats

_MANY_CELLS = 600  # redrawing more than this for every step would cost frames


class LakeBoard:
    def __init__(self, bench: LakeBench, calm: bool = False, simple: bool = False) -> None:
        """`simple` is for visitors: one arrow a cell, no numbers, no colour before a first fish."""
        self.bench, self.calm = bench, calm  # calm is for a run that something else trains
        self.overlay, self._simple = Overlay.ARROWS, simple
        self.scale = Scale()
        self._picture = FadingPicture()
        self._tiles: tuple[object, Surface] = None, Surface((0, 0))  # and what they were made for

    def cell_box(self, canvas: Canvas, view: Box, cell: Cell) -> Box:
        camera, frame = self.bench.camera, canvas.rect(view)
        x, y = frame.x + camera.origin[0], frame.y + camera.origin[1]
        return canvas.box(
            Rect(x + cell[1] * camera.cell, y + cell[0] * camera.cell, *[camera.cell] * 2)
        )

    @property
    def legend_title(self) -> str:
        if isinstance(self.bench.activity, CrowdRace):
            return ""
        return _(LOOKS[self._overlay].legend)

    @property
    def _overlay(self) -> Overlay:
        return self.overlay if self.bench.shows_agent else Overlay.ARROWS

    def _source(self) -> object:
        """What the picture shows, if not just the agent: a change of it means repainting."""
        activity = self.bench.activity
        if isinstance(activity, CrowdRace):
            return activity, activity.edits, activity.crowds is None
        if isinstance(activity, Planning):
            return activity.planner, activity.planner.sweeps
        return id(self._answer())

    def _answer(self) -> Answer | None:
        wanted = self._overlay == Overlay.TRUTH and self.bench.is_ready
        answer = self.bench.truth.ask(self.bench.run) if wanted else None
        return answer if isinstance(answer, Answer) else None

    def draw_table(self, canvas: Canvas, view: Box, elapsed: float) -> None:
        run, camera, playback = self.bench.shown_run, self.bench.camera, self.bench.playback
        lake, (rows, columns) = run.world, camera.in_view
        across, down = columns.stop - columns.start, rows.stop - rows.start
        self._picture.update(
            canvas.surface,
            (across * camera.cell, down * camera.cell),
            layout=(
                lake,
                rows,
                columns,
                self.overlay,
                canvas.theme,
                canvas.scale,
                run,
                self._source(),
            ),
            data=(run.steps, run.settings),
            fades=self.calm
            or playback.is_blur
            or (playback.playing and across * down > _MANY_CELLS),
            elapsed=elapsed,
            paint=lambda surface: self._paint(surface, canvas),
        )
        with canvas.clipped(view):
            corner = self.cell_box(canvas, view, (rows.start, columns.start))
            self._picture.draw(canvas.surface, canvas.rect(corner).topleft)

    def draw(self, canvas: Canvas, view: Box, elapsed: float) -> None:
        self.draw_table(canvas, view, elapsed)
        bench, width = self.bench, self.bench.run.world.shape[1]

        def box_of(state: int) -> Box:
            return self.cell_box(canvas, view, divmod(state, width))

        with canvas.clipped(view.inset(-8, -56 if bench.camera.zoom == 1 else -8)):
            if isinstance(bench.activity, CrowdRace):
                origin = canvas.rect(box_of(0)).topleft
                draw_crowds(canvas.surface, bench.activity, origin, bench.camera.cell)
            elif bench.shows_agent and bench.run.world.has(START) and not bench.playback.is_blur:
                if (step := bench.shown.step) and bench.links_terms:
                    mark_next(canvas, box_of(step.next_state))
                if step and not bench.shown.is_between_episodes:
                    mark_present(canvas, box_of(step.state))
                draw_penguin(canvas, bench.shown, box_of, bench.penguin_at)
                draw_slip(canvas, bench.shown, box_of)

    def _table(self) -> Table:
        run, activity, answer = self.bench.shown_run, self.bench.activity, self._answer()
        shape = run.world.shape
        standing = run.world.dynamics.standing.reshape(shape)

        def arrows(best: NDArray[Any], values: Floats | None, drawn: Any) -> Table:
            tries = np.repeat(drawn.reshape(*shape, 1), 4, axis=2).astype(np.int64)
            return Table(
                best.reshape(*shape, 4).astype(float),
                tries,
                standing,
                None if values is None else values.reshape(shape),
            )

        if isinstance(activity, CrowdRace):
            return arrows(activity.arrows, None, activity.arrows.any(axis=1))._replace(plain=True)
        if isinstance(activity, Planning):
            return arrows(
                activity.planner.policy, activity.planner.values, activity.planner.values != 0
            )
        if answer:
            return arrows(answer.best, answer.q.max(axis=1), standing)
        # Copies, since training goes on meanwhile.
        table = Table(run.q.reshape(*shape, -1).copy(), run.tries.reshape(*shape, -1), standing)
        if self._simple:
            return table._replace(q=untied(table.q), plain=not run.history[:, GOALS].any())
        if run.critic is None:
            return table
        return table._replace(values=run.critic.reshape(shape).copy(), by_chance=True)

    def _paint(self, surface: Surface, canvas: Canvas) -> None:
        run, camera, table = self.bench.shown_run, self.bench.camera, self._table()
        lake, cell, in_view = run.world, camera.cell, camera.in_view
        overlay = self._overlay
        painter = TablePainter(
            surface, (cell, cell), canvas.scale, marks.LAKE_HEADINGS, not self._simple
        )
        self.scale = painter.paint(table, overlay, in_view)
        quartered = is_quartered(overlay, cell / canvas.scale)
        if (layout := (lake.rows, in_view, cell, canvas.theme, quartered)) != self._tiles[0]:
            self._tiles = layout, Surface(surface.size, SRCALPHA)
            paint_tiles(self._tiles[1], lake.grid[in_view], cell, canvas.theme.card, quartered)
        surface.blit(self._tiles[1])
        paint_own_rewards(surface, lake, in_view, cell, canvas.scale)
        if answer := self._answer():
            wrong = answer.wrong(run.q).reshape(lake.shape) & table.shown
            paint_mistakes(surface, wrong[in_view], cell)
        elif (
            isinstance(run.method, SarsaLambda)
            and self.bench.shows_agent
            and not self.bench.playback.is_blur
        ):
            paint_traces(
                surface, run.method, lake.shape[1], (in_view[0].start, in_view[1].start), cell
            )
