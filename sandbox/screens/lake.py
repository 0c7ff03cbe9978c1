"""The lake."""

from collections.abc import Callable

from sandbox.models.editor import Tool
from sandbox.models.lake_bench import LakeBench
from sandbox.models.preferences import Preferences
from sandbox.screens import GAP, Controls, Layout, Screen
from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.context import Ui
from sandbox.ui.shortcuts import Shortcut
from sandbox.views import palette
from sandbox.views.lake_input import ARROW_KEYS
from sandbox.views.lake_panel import ZOOM_STEP, LakePanel
from sandbox.views.lake_rules_form import lake_rules_form
from sandbox.views.lake_score import LakeScore
from sandbox.views.overlays import Overlay
from sandbox.views.settings_card import Tabs
from sandbox.worlds.lake import GOAL, HOLE, ICE, START, WALL

_BRUSH_KEYS = {"s": START, "i": ICE, "f": ICE, "h": HOLE, "g": GOAL, "w": WALL}
_TOOL_KEYS = {"d": Tool.DRAW, "b": Tool.RECTANGLE, "l": Tool.FILL, "p": Tool.PAN, "q": Tool.INSPECT}


class LakeScreen(Screen):
    def __init__(
        self, bench: LakeBench, preferences: Preferences, paste: Callable[[], None]
    ) -> None:
        self.palette = palette.Palette(bench, preferences, paste)
        self.bench, self.panel, self.score = bench, LakePanel(bench), LakeScore(bench)
        self.model, self.controls = bench, Controls(bench, preferences)

    def title(self) -> str:
        return _("Lake")

    def about(self) -> str:
        return _(
            "Nobody tells the penguin the way. It tries moves, and keeps a table of how well each "
            "one turned out from each cell. The arrows are its best guesses so far. Paint on the "
            "lake at any time, and watch them change."
        )

    def draw(self, ui: Ui, box: Box) -> None:
        layout = Layout.within(box)
        brushes, board = layout.world.cut_left(palette.WIDTH, GAP)
        self.palette.draw(ui, brushes)
        self.panel.draw(ui, board)
        self.score.draw(ui, layout.score)
        tabs: Tabs = {
            _("Lake rules"): lambda form: lake_rules_form(form, self.bench.editor),
        }
        self.controls.draw(ui, layout, tabs)

    def shortcuts(self, ui: Ui) -> list[Shortcut]:
        bench, editor, board = self.bench, self.bench.editor, self.panel.board

        def go_to_lake(_key: str) -> None:
            ui.focus, ui.shows_focus = "lake", True

        def pick(key: str) -> None:
            ui.focus = "lake"  # so that the arrow keys come here next
            if key in _BRUSH_KEYS:
                palette.pick_brush(bench, _BRUSH_KEYS[key])
            else:
                palette.pick_tool(bench, _TOOL_KEYS[key])

        def zoom(key: str) -> None:
            bench.camera.zoom_by({"+": ZOOM_STEP, "-": 1 / ZOOM_STEP, "0": 0}[key])
            if ui.focus == "lake" and ui.shows_focus:
                bench.camera.reveal(editor.cursor)

        def next_overlay(_key: str) -> None:
            overlays = list(Overlay)
            board.overlay = overlays[(overlays.index(board.overlay) + 1) % len(overlays)]

        return [
            Shortcut(
                "S I H G W",
                _("Start, ice, hole, goal, wall"),
                tuple(_BRUSH_KEYS),
                pick,
            ),
            Shortcut(
                "D B L P Q",
                _("Draw, box, fill, pan, inspect"),
                tuple(_TOOL_KEYS),
                pick,
            ),
            Shortcut(_("Right-click"), _("Paint ice")),
            Shortcut(
                "← ↑ ↓ →", _("Move the cursor; with Shift, draw"), tuple(ARROW_KEYS), go_to_lake
            ),
            Shortcut(_("Enter, Delete"), _("Paint or erase at the cursor")),
            Shortcut("Ctrl+Y", _("Redo"), ("ctrl+y", "ctrl+shift+z"), lambda _key: editor.redo()),
            Shortcut(
                "+  −  0", _("Zoom in, out, to fit (or use the wheel)"), ("+", "-", "0"), zoom
            ),
            Shortcut(_("Middle-drag"), _("Pan")),
            Shortcut("V", _("Next overlay"), ("v",), next_overlay),
        ]
