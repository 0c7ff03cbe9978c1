"""The card that holds the lake: overlays above it, painting on it, a status line below it."""

from sandbox.learning.wording import describe_obstacle
from sandbox.models.editor import Tool
from sandbox.models.lake_bench import LakeBench
from sandbox.text import _
from sandbox.ui.box import Box, Point
from sandbox.ui.buttons import button, segmented
from sandbox.ui.context import Ui
from sandbox.ui.input import MIDDLE, SECONDARY
from sandbox.ui.theme import BOLD, SMALL
from sandbox.views.heat import draw_legend
from sandbox.views.lake_board import LakeBoard
from sandbox.views.lake_sheets import own_reward_sheet
from sandbox.views.table_picture import Overlay
from sandbox.worlds.lake import MOVES

ZOOM_STEP = 1.4
ARROW_KEYS = dict(zip(("left", "down", "right", "up"), MOVES, strict=True))
_LARGEST_CELL = 150


class LakePanel:
    def __init__(self, bench: LakeBench) -> None:
        self.bench, self.board = bench, LakeBoard(bench)
        self.view = Box(0, 0, 1, 1)
        self._grip: Point = (0, 0)

    def draw(self, ui: Ui, box: Box) -> None:
        ui.card(box)
        header, rest = box.inset(16, 12).cut_top(36, 10)
        footer, self.view = rest.cut_bottom(34, 8)
        overlays, legend = header.cut_left(min(400, header.width - 220), 8)
        names = {
            Overlay.ARROWS: _("Arrows"),
            Overlay.VALUES: _("Values"),
            Overlay.ALL_VALUES: _("Four Qs"),
            Overlay.VISITS: _("Visits"),
        }
        self.board.overlay = segmented(ui, "overlay", overlays, names, self.board.overlay)
        self._frame(ui)
        focused = self._handle_pointer(ui)
        if focused:
            self._handle_keys(ui)
        self.bench.follow_editor()
        editor = self.bench.editor
        if cell := editor.rewarding:
            editor.rewarding = None
            ui.open(lambda ui: own_reward_sheet(ui, editor, cell), "own reward")
        self._frame(ui)

        self.board.draw(ui, self.view, ui.elapsed)
        self._draw_cursor(ui, focused)
        draw_legend(ui, legend, self.board.legend_title, self.board.scale)
        zoom, status = footer.cut_right(114, 8)
        self._draw_status(ui, status)
        self._zoom_buttons(ui, zoom)

    def _frame(self, ui: Ui) -> None:
        size, shape = ui.rect(self.view).size, self.bench.run.world.shape
        self.bench.camera.frame(size, shape, ui.pixels(_LARGEST_CELL))

    def _in_view(self, ui: Ui, point: Point) -> Point:
        frame = ui.rect(self.view)
        return point[0] * ui.scale - frame.x, point[1] * ui.scale - frame.y

    def _handle_pointer(self, ui: Ui) -> bool:
        editor, camera, happened = self.bench.editor, self.bench.camera, ui.input
        touch = ui.touch("lake", self.view, any_button=True, clicks=False)
        pointer = self._in_view(ui, happened.pointer)
        if touch.hovered and happened.wheel:
            camera.zoom_by(1.2**happened.wheel, pointer)
        pans = ui.held_button == MIDDLE or (editor.tool == Tool.PAN and ui.held_button != SECONDARY)
        if touch.held and pans:
            if not touch.pressed:
                camera.pan(pointer[0] - self._grip[0], pointer[1] - self._grip[1])
            self._grip = pointer
        elif touch.pressed:
            editor.press(camera.cell_at(pointer), erasing=happened.pressed == SECONDARY)
        elif touch.held:
            # Zoomed in, the stroke must not go on under the rest of the window.
            trail = [
                self.view.inset(-1 if camera.zoom == 1 else 1).nearest(p) for p in happened.trail
            ]
            editor.drag([camera.cell_at(self._in_view(ui, point)) for point in trail])
            if happened.released == ui.held_button:
                editor.release()
        return touch.focused

    def _handle_keys(self, ui: Ui) -> None:
        editor = self.bench.editor
        if key := ui.take_key(*ARROW_KEYS, *(f"shift+{arrow}" for arrow in ARROW_KEYS)):
            self.move_cursor(key)
        elif key := ui.take_key("enter", "delete", "backspace"):
            if editor.outline:
                editor.release()
            else:
                editor.press(editor.cursor, erasing=key != "enter")
                if not editor.outline:
                    editor.release()
        elif editor.outline and ui.take_key("escape"):
            editor.cancel()

    def move_cursor(self, key: str) -> None:
        editor, (down, right) = self.bench.editor, ARROW_KEYS[key.removeprefix("shift+")]
        paints = key.startswith("shift+") and editor.tool == Tool.DRAW
        if paints:
            editor.press(editor.cursor)
        editor.drag([editor.nearest((editor.cursor[0] + down, editor.cursor[1] + right))])
        if paints:
            editor.release()
        self.bench.camera.reveal(editor.cursor)

    def _draw_cursor(self, ui: Ui, focused: bool) -> None:
        editor = self.bench.editor
        corners = editor.outline or ((editor.cursor,) * 2 if focused else None)
        if corners:
            first, last = (
                self.board.cell_box(
                    ui,
                    self.view,
                    (pick(corners[0][0], corners[1][0]), pick(corners[0][1], corners[1][1])),
                )
                for pick in (min, max)
            )
            box = Box(first.x, first.y, last.right - first.x, last.bottom - first.y)
            with ui.clipped(self.view.inset(-5)):
                ui.rounded(box.inset(-4), "#ffffff", 10, outline=7)
                ui.rounded(box.inset(-2), "#14263a", 8, outline=3)

    def _draw_status(self, ui: Ui, box: Box) -> None:
        bench, theme = self.bench, ui.theme
        obstacle = describe_obstacle(bench.run.world, bench.grader.best)
        if bench.editor.tool == Tool.REWARD:
            obstacle = _("Tap the goal or the hole that is to have its own reward.")
        if obstacle:
            ui.rounded(box, theme.warm_soft)
            icon, text = box.inset(10, 0).cut_left(18, 8)
            ui.icon("info", icon.centre, 18, theme.warm)
            ui.paragraph(obstacle, text, BOLD, theme.warm)
            return
        if not bench.is_ready:
            line = _("The penguin is waking up. You can paint already.")
        elif bench.playback.demo:
            line = _("Following its arrows, without exploring or learning.")
        elif bench.playback.is_blur:
            line = _("Too fast to watch. Press “Show me” to see the penguin cross.")
        else:
            line = {
                Overlay.ARROWS: _(
                    "An arrow is the move it likes best; several are a tie. "
                    "Grey arrows are untried moves, and dots are unvisited cells."
                ),
                Overlay.VALUES: _("Each number is the reward that it expects from that cell on."),
                Overlay.ALL_VALUES: _(
                    "Each triangle is one move's value, Q. Blank ones are untried."
                ),
                Overlay.VISITS: _("How many steps it has taken from each cell."),
            }[self.board.overlay]
        ui.paragraph(line, box, SMALL)

    def _zoom_buttons(self, ui: Ui, box: Box) -> None:
        camera, (out, closer, fit) = self.bench.camera, box.columns(3, 3)
        if button(ui, "zoom out", out, icon="zoom-out", look="quiet", enabled=camera.zoom > 1):
            camera.zoom_by(1 / ZOOM_STEP)
        if button(ui, "zoom in", closer, icon="zoom-in", look="quiet", enabled=camera.can_zoom_in):
            camera.zoom_by(ZOOM_STEP)
        if button(ui, "zoom fit", fit, _("Fit"), look="quiet", enabled=camera.zoom > 1):
            camera.fit()
