"""The lake with the agent's table on it."""

from pygame import Rect, Surface

from sandbox.models.lake_bench import LakeBench
from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.canvas import Canvas
from sandbox.views import marks
from sandbox.views.fading import FadingPicture
from sandbox.views.heat import Scale
from sandbox.views.lake_tiles import paint_own_rewards, paint_tiles
from sandbox.views.penguin import draw_penguin
from sandbox.views.table_picture import Overlay, Table, TablePainter, fitted_scale, is_quartered
from sandbox.worlds.lake import Cell

_MANY_CELLS = 600  # redrawing more than this for every step would cost frames


class LakeBoard:
    def __init__(self, bench: LakeBench) -> None:
        self.bench = bench
        self.overlay = Overlay.ARROWS
        self.scale = Scale()
        self._picture = FadingPicture()

    def cell_box(self, canvas: Canvas, view: Box, cell: Cell) -> Box:
        camera, frame = self.bench.camera, canvas.rect(view)
        x, y = frame.x + camera.origin[0], frame.y + camera.origin[1]
        return canvas.box(
            Rect(x + cell[1] * camera.cell, y + cell[0] * camera.cell, *[camera.cell] * 2)
        )

    @property
    def legend_title(self) -> str:
        return _("Visits") if self.overlay == Overlay.VISITS else _("Value")

    def draw_table(self, canvas: Canvas, view: Box, elapsed: float) -> None:
        run, camera, playback = self.bench.run, self.bench.camera, self.bench.playback
        lake, (rows, columns) = run.world, camera.in_view
        across, down = columns.stop - columns.start, rows.stop - rows.start
        self._picture.update(
            canvas.surface,
            (across * camera.cell, down * camera.cell),
            layout=(lake, rows, columns, self.overlay, canvas.theme, canvas.scale, run),
            data=(run.steps, run.settings),
            fades=playback.is_blur or (playback.playing and across * down > _MANY_CELLS),
            elapsed=elapsed,
            paint=lambda surface: self._paint(surface, canvas),
        )
        with canvas.clipped(view):
            corner = self.cell_box(canvas, view, (rows.start, columns.start))
            self._picture.draw(canvas.surface, canvas.rect(corner).topleft)

    def draw(self, canvas: Canvas, view: Box, elapsed: float) -> None:
        self.draw_table(canvas, view, elapsed)
        lake, playback = self.bench.run.world, self.bench.playback
        starts = lake.dynamics.starts
        if len(starts) and not playback.is_blur:
            walk, width = playback.shown, lake.shape[1]
            resting = int(starts[0]) if walk.run.state is None else walk.run.state
            with canvas.clipped(view.inset(-8)):
                draw_penguin(
                    canvas, walk, lambda n: self.cell_box(canvas, view, divmod(n, width)), resting
                )

    def _paint(self, surface: Surface, canvas: Canvas) -> None:
        run, camera = self.bench.run, self.bench.camera
        shape, cell = run.world.shape, camera.cell
        table = Table(
            run.q.reshape(*shape, -1).copy(),  # training goes on meanwhile
            run.tries.reshape(*shape, -1),
            run.world.dynamics.standing.reshape(shape),
        )
        self.scale = fitted_scale(table, self.overlay)
        painter = TablePainter(surface, (cell, cell), canvas.scale, marks.LAKE_HEADINGS)
        painter.paint(table.part(camera.in_view), self.overlay, self.scale)
        quartered = is_quartered(self.overlay, cell / canvas.scale)
        paint_tiles(surface, run.world.grid[camera.in_view], cell, canvas.theme.card, quartered)
        paint_own_rewards(surface, run.world, camera.in_view, cell, canvas.scale)
