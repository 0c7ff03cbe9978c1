"""What the pointer and the keys do on the lake: paint, pan, inspect, walk or draw arrows."""

from sandbox.models.activities import Stroll
from sandbox.models.crowd_race import CrowdRace
from sandbox.models.editor import Tool
from sandbox.models.lake_bench import LakeBench
from sandbox.ui.box import Box, Point
from sandbox.ui.context import Touch, Ui
from sandbox.ui.input import MIDDLE, SECONDARY
from sandbox.views.lake_sheets import own_reward_sheet
from sandbox.worlds.lake import MOVES, Cell

ARROW_KEYS = ("left", "down", "right", "up")


class LakeInput:
    def __init__(self, bench: LakeBench) -> None:
        self.bench = bench
        self._grip: Point = (0, 0)
        self._has_dragged = self._was_drawing = False

    def handle(self, ui: Ui, view: Box) -> bool:
        """Returns whether the keyboard's cursor should show."""
        bench, editor = self.bench, self.bench.editor
        touch = ui.touch("lake", view, any_button=True, clicks=False)
        self._pointer(ui, view, touch)
        if isinstance(bench.activity, Stroll):
            if (touch.focused or not ui.shows_focus) and (key := ui.take_key(*ARROW_KEYS)):
                bench.stroll(ARROW_KEYS.index(key))
            return False
        if editor.tool in (Tool.REWARD, Tool.INSPECT) and ui.take_key("escape"):
            editor.tool, bench.inspected = Tool.DRAW, None
        if touch.focused:
            self._keys(ui)
        bench.follow_editor()
        if cell := editor.rewarding:
            editor.rewarding = None
            ui.open(lambda ui: own_reward_sheet(ui, editor, cell), "own reward")
        return touch.focused

    def _pointer(self, ui: Ui, view: Box, touch: Touch) -> None:
        bench, editor, camera, happened = self.bench, self.bench.editor, self.bench.camera, ui.input
        frame = ui.rect(view)

        def in_view(point: Point) -> Point:
            return point[0] * ui.scale - frame.x, point[1] * ui.scale - frame.y

        pointer = in_view(happened.pointer)
        if touch.hovered and happened.wheel:
            camera.zoom_by(1.2**happened.wheel, pointer)
        if not touch.held:
            return
        if touch.pressed:
            self._grip, self._has_dragged = pointer, False
        tool = None if bench.activity or ui.held_button == SECONDARY else editor.tool
        if ui.held_button == MIDDLE or tool == Tool.PAN:
            camera.pan(pointer[0] - self._grip[0], pointer[1] - self._grip[1])
        elif bench.activity:
            for point in [pointer] if touch.pressed else map(in_view, happened.trail):
                self._act(point, touch)
                self._grip = point
        elif tool == Tool.INSPECT:
            bench.inspect(camera.cell_at(pointer))
        elif touch.pressed:
            editor.press(camera.cell_at(pointer), erasing=happened.pressed == SECONDARY)
        else:
            # Zoomed in, the stroke must not go on under the rest of the window.
            reach = view.inset(-1 if camera.zoom == 1 else 1)
            editor.drag([camera.cell_at(in_view(reach.nearest(point))) for point in happened.trail])
            if happened.released == ui.held_button:
                editor.release()
        self._grip = pointer

    def _act(self, pointer: Point, touch: Touch) -> None:
        bench, activity, camera = self.bench, self.bench.activity, self.bench.camera
        cell, earlier = camera.cell_at(pointer), camera.cell_at(self._grip)
        if isinstance(activity, Stroll) and touch.pressed:
            bench.stroll(self._towards(pointer, divmod(bench.penguin_at, bench.run.world.shape[1])))
        elif isinstance(activity, CrowdRace) and cell != earlier:
            activity.draw_path(earlier, cell)
            self._has_dragged = True
        elif isinstance(activity, CrowdRace) and touch.clicked and not self._has_dragged:
            activity.point(cell, self._towards(pointer, cell))

    def _towards(self, pointer: Point, cell: Cell) -> int:
        """The move from the middle of `cell` that heads most nearly for the pointer."""
        camera = self.bench.camera
        right, down = (
            pointer[n] - camera.origin[n] - (cell[1 - n] + 0.5) * camera.cell for n in (0, 1)
        )
        return MOVES.index(max(MOVES, key=lambda move: move[0] * down + move[1] * right))

    def _keys(self, ui: Ui) -> None:
        bench, editor = self.bench, self.bench.editor
        if key := ui.take_key(*ARROW_KEYS, *(f"shift+{arrow}" for arrow in ARROW_KEYS)):
            self._move_cursor(
                ARROW_KEYS.index(key.removeprefix("shift+")), key.startswith("shift+")
            )
        elif bench.activity:
            return
        elif key := ui.take_key("enter", "delete", "backspace"):
            if editor.outline:
                editor.release()
            elif editor.tool == Tool.INSPECT and key == "enter":
                bench.inspect(editor.cursor)
            elif editor.tool != Tool.PAN or key != "enter":
                editor.press(editor.cursor, erasing=key != "enter")
                if not editor.outline:
                    editor.release()
        elif editor.outline and ui.take_key("escape"):
            editor.cancel()

    def _move_cursor(self, action: int, draws: bool) -> None:
        bench, editor, (down, right) = self.bench, self.bench.editor, MOVES[action]
        paints = draws and editor.tool == Tool.DRAW and not bench.activity
        if paints:
            editor.press(editor.cursor, goes_on=self._was_drawing)
        elif draws and isinstance(bench.activity, CrowdRace):
            bench.activity.point(editor.cursor, action)
        editor.drag([editor.nearest((editor.cursor[0] + down, editor.cursor[1] + right))])
        self._was_drawing = paints
        if paints:
            editor.release()
        if editor.tool == Tool.INSPECT and not bench.activity:
            bench.inspect(editor.cursor)
        bench.camera.reveal(editor.cursor)
