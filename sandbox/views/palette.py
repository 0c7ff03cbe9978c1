"""Brushes and tools."""

from collections.abc import Callable

from sandbox.models.activities import Planning, Stroll
from sandbox.models.crowd_race import CrowdRace
from sandbox.models.editor import Tool
from sandbox.models.lake_bench import LakeBench
from sandbox.models.preferences import Preferences
from sandbox.text import _
from sandbox.ui.box import Box, Stack
from sandbox.ui.buttons import button, button_face, tool_button
from sandbox.ui.context import Ui
from sandbox.ui.theme import BODY, BOLD
from sandbox.views import heat
from sandbox.views.lake_sheets import new_lake_sheet, size_sheet
from sandbox.views.lake_tiles import SPRITES
from sandbox.worlds.lake import GOAL, HOLE, ICE, START, WALL

WIDTH = 136
_FIRST_TOOLS = (Tool.DRAW, Tool.REWARD)  # any other, picked by its key, unfolds the rest


class Palette:
    def __init__(
        self, bench: LakeBench, preferences: Preferences, paste: Callable[[], None]
    ) -> None:
        self.bench, self.preferences, self._paste = bench, preferences, paste
        self._height = 0.0

    def draw(self, ui: Ui, box: Box) -> None:
        ui.card(box)
        bench, preferences, rows = self.bench, self.preferences, Stack(box.inset(8), gap=3)
        preferences.more_tools |= bool(bench.activity) or bench.editor.tool not in _FIRST_TOOLS
        # Five brushes, two or six rows of tools, and the button between them.
        self._height = min(54, (rows.rest.height - 84) / (11 if preferences.more_tools else 7))
        self._brushes(ui, rows)
        ui.fill(rows.take(9).inset(8, 4), ui.theme.line)
        self._commands(ui, rows)
        label, icon = (_("Fewer"), "up") if preferences.more_tools else (_("More tools"), "down")
        if button(ui, "more tools", rows.take(32), label, f"chevron-{icon}", "quiet"):
            pick_tool(bench, Tool.DRAW)
            preferences.more_tools ^= True
        elif preferences.more_tools:
            places = rows.grid(8, 2, self._height)
            self._tools(ui, places[:5])
            self._activities(ui, places[5:])

    def _brushes(self, ui: Ui, rows: Stack) -> None:
        names = {
            START: _("Start"),
            ICE: _("Ice"),
            HOLE: _("Hole"),
            GOAL: _("Goal"),
            WALL: _("Wall"),
        }
        for tile, label in names.items():
            row, chosen = rows.take(self._height), self.bench.editor.brush == tile
            if button_face(ui, f"brush {tile}", row, "chosen" if chosen else "quiet")[0]:
                pick_brush(self.bench, tile)
            swatch, text = row.inset(7, 5).cut_left(self._height - 10, 10)
            ui.rounded(swatch, "#" + bytes(heat.GOLD if tile == GOAL else (208, 229, 246)).hex(), 7)
            if tile in SPRITES:
                ui.sprite(SPRITES[tile], swatch.centre, swatch.width)
            ui.text(label, text, BOLD if chosen else BODY)

    def _commands(self, ui: Ui, rows: Stack) -> None:
        editor, (undo, redo, size, new) = self.bench.editor, rows.grid(4, 2, self._height)
        if tool_button(ui, "undo", undo, _("Undo"), "undo-2", enabled=bool(editor.undoable)):
            editor.undo()
        if tool_button(ui, "redo", redo, _("Redo"), "redo-2", enabled=bool(editor.redoable)):
            editor.redo()
        if tool_button(ui, "size", size, _("Size"), "scaling"):
            ui.open(lambda ui: size_sheet(ui, editor), "rows")
        if tool_button(ui, "new", new, _("New"), "dices"):
            ui.open(lambda ui: new_lake_sheet(ui, self.bench, self._paste), "random lake")

    def _tools(self, ui: Ui, places: list[Box]) -> None:
        bench = self.bench
        tools = {
            Tool.DRAW: (_("Draw"), "pencil"),
            Tool.RECTANGLE: (_("Box"), "square"),
            Tool.FILL: (_("Fill"), "paint-bucket"),
            Tool.PAN: (_("Pan"), "hand"),
            Tool.INSPECT: (_("Inspect"), "search"),
        }
        for (tool, (label, icon)), place in zip(tools.items(), places, strict=True):
            chosen = bench.editor.tool == tool and not bench.activity
            if tool_button(ui, f"tool {tool.name}", place, label, icon, chosen):
                pick_tool(bench, tool)

    def _activities(self, ui: Ui, places: list[Box]) -> None:
        bench = self.bench
        activities: dict[type, tuple[str, str, Callable[[], None]]] = {
            Stroll: (_("Walk"), "footprints", lambda: bench.begin_activity(Stroll())),
            CrowdRace: (
                _("Race"),
                "flag-triangle-right",
                lambda: bench.begin_activity(CrowdRace(bench.run.world)),
            ),
            Planning: (_("Solve"), "calculator", bench.plan),
        }
        for (kind, (label, icon, begin)), place in zip(activities.items(), places, strict=True):
            active = isinstance(bench.activity, kind)
            if tool_button(ui, kind.__name__, place, label, icon, active, bench.can_play):
                bench.activity = None
                if not active:
                    begin()
                    ui.focus = "lake" if kind is not Planning else ui.focus


def pick_brush(bench: LakeBench, tile: str) -> None:
    bench.editor.brush, bench.activity = tile, None
    if bench.editor.tool in (Tool.PAN, Tool.INSPECT, Tool.REWARD):
        pick_tool(bench, Tool.DRAW)


def pick_tool(bench: LakeBench, tool: Tool) -> None:
    bench.editor.cancel()
    bench.editor.tool, bench.activity = tool, None
    if tool != Tool.INSPECT:
        bench.inspected = None
