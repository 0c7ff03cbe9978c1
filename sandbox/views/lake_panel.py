"""The card that holds the lake: overlays above it, a footer and zoom below it."""

from sandbox.models.lake_bench import LakeBench
from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.buttons import button, segmented
from sandbox.ui.context import Ui
from sandbox.views.heat import draw_legend
from sandbox.views.lake_board import LakeBoard
from sandbox.views.lake_footer import lake_footer
from sandbox.views.lake_input import LakeInput
from sandbox.views.overlays import LOOKS

ZOOM_STEP = 1.4
_LARGEST_CELL = 150


class LakePanel:
    def __init__(self, bench: LakeBench) -> None:
        self.bench, self.board, self._input = bench, LakeBoard(bench), LakeInput(bench)
        self.view = Box(0, 0, 1, 1)

    def draw(self, ui: Ui, box: Box) -> None:
        ui.card(box)
        header, rest = box.inset(16, 12).cut_top(36, 10)
        footer, self.view = rest.cut_bottom(38, 8)
        overlays, legend = header.cut_left(min(440, header.width - 210), 8)
        names = {overlay: _(look.name) for overlay, look in LOOKS.items()}
        if self.bench.shows_agent:
            self.board.overlay = segmented(ui, "overlay", overlays, names, self.board.overlay)
        elif button(ui, "done", overlays._replace(width=190), _("Back to the agent"), "arrow-left"):
            self.bench.activity = None
        self._frame(ui)
        focused = self._input.handle(ui, self.view)
        self._frame(ui)

        self.board.draw(ui, self.view, ui.elapsed)
        self._draw_cursor(ui, focused)
        if self.board.legend_title:
            draw_legend(ui, legend, self.board.legend_title, self.board.scale)
        if self.bench.camera.can_zoom_in or self.bench.camera.zoom > 1:
            zoom, footer = footer.cut_right(108, 6)
            self._zoom_buttons(ui, zoom)
        lake_footer(ui, footer, self.bench, self.board.overlay)

    def _frame(self, ui: Ui) -> None:
        size, shape = ui.rect(self.view).size, self.bench.run.world.shape
        self.bench.camera.frame(size, shape, ui.pixels(_LARGEST_CELL))

    def _draw_cursor(self, ui: Ui, focused: bool) -> None:
        editor, inspected = self.bench.editor, self.bench.inspected
        if editor.outline:
            corners = editor.outline
        elif focused:
            corners = editor.cursor, editor.cursor
        elif inspected is not None:
            corners = (divmod(inspected, editor.lake.shape[1]),) * 2
        else:
            return
        (top, bottom), (left, right) = map(sorted, zip(*corners, strict=True))
        first, last = (
            self.board.cell_box(ui, self.view, c) for c in ((top, left), (bottom, right))
        )
        box = Box(first.x, first.y, last.right - first.x, last.bottom - first.y)
        with ui.clipped(self.view.inset(-5)):
            ui.rounded(box.inset(-4), "#ffffff", 10, outline=7)
            ui.rounded(box.inset(-2), "#14263a", 8, outline=3)

    def _zoom_buttons(self, ui: Ui, box: Box) -> None:
        camera, (out, closer, fit) = self.bench.camera, box.columns(3)
        if button(ui, "zoom out", out, icon="zoom-out", look="quiet", enabled=camera.zoom > 1):
            camera.zoom_by(1 / ZOOM_STEP)
        if button(ui, "zoom in", closer, icon="zoom-in", look="quiet", enabled=camera.can_zoom_in):
            camera.zoom_by(ZOOM_STEP)
        if button(ui, "zoom fit", fit, icon="scan", look="quiet", enabled=camera.zoom > 1):
            camera.fit()
