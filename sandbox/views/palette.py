"""Brushes and tools."""

from collections.abc import Callable

from sandbox.models.activities import Planning, Stroll
from sandbox.models.crowd_race import CrowdRace
from sandbox.models.editor import Tool
from sandbox.models.lake_bench import LakeBench
from sandbox.text import _
from sandbox.ui.box import Box, Stack
from sandbox.ui.buttons import button_face, tool_button
from sandbox.ui.context import Ui
from sandbox.ui.theme import BODY, BOLD
from sandbox.views import heat
from sandbox.views.lake_sheets import new_lake_sheet, size_sheet
from sandbox.views.lake_tiles import SPRITES
from sandbox.worlds.lake import GOAL, HOLE, ICE, START, WALL

WIDTH = 136


def palette(ui: Ui, box: Box, bench: LakeBench) -> None:
    ui.card(box)
    editor, rows = bench.editor, Stack(box.inset(8), gap=3)
    height = min(54, (rows.rest.height - 56) / 11)  # five brushes, six rows of tools, two lines
    names = {START: _("Start"), ICE: _("Ice"), HOLE: _("Hole"), GOAL: _("Goal"), WALL: _("Wall")}
    for tile, label in names.items():
        row, chosen = rows.take(height), editor.brush == tile
        if button_face(ui, f"brush {tile}", row, "chosen" if chosen else "quiet")[0]:
            pick_brush(bench, tile)
        swatch, text = row.inset(7, 5).cut_left(height - 10, 10)
        ui.rounded(swatch, "#" + bytes(heat.GOLD if tile == GOAL else (208, 229, 246)).hex(), 7)
        if tile in SPRITES:
            ui.sprite(SPRITES[tile], swatch.centre, swatch.width)
        ui.text(label, text, BOLD if chosen else BODY)

    _divide(ui, rows)
    tools = {
        Tool.DRAW: (_("Draw"), "pencil"),
        Tool.RECTANGLE: (_("Box"), "square"),
        Tool.FILL: (_("Fill"), "paint-bucket"),
        Tool.PAN: (_("Pan"), "hand"),
    }
    places = rows.grid(4, 2, height)
    for (tool, (label, icon)), place in zip(tools.items(), places, strict=True):
        if tool_button(
            ui, f"tool {tool.name}", place, label, icon, editor.tool == tool and not bench.activity
        ):
            pick_tool(bench, tool)

    _divide(ui, rows)
    undo, redo, size, new = rows.grid(4, 2, height)
    if tool_button(ui, "undo", undo, _("Undo"), "undo-2", enabled=bool(editor.undoable)):
        editor.undo()
    if tool_button(ui, "redo", redo, _("Redo"), "redo-2", enabled=bool(editor.redoable)):
        editor.redo()
    if tool_button(ui, "size", size, _("Size"), "scaling"):
        ui.open(lambda ui: size_sheet(ui, editor), "rows")
    if tool_button(ui, "new", new, _("New"), "dices"):
        ui.open(lambda ui: new_lake_sheet(ui, bench), "random lake")

    places = rows.grid(4, 2, height)
    if tool_button(
        ui,
        "inspect",
        places[0],
        _("Inspect"),
        "search",
        editor.tool == Tool.INSPECT and not bench.activity,
    ):
        pick_tool(bench, Tool.INSPECT)
    activities: dict[type, tuple[str, str, Callable[[], None]]] = {
        Stroll: (_("Walk"), "footprints", lambda: bench.begin_activity(Stroll())),
        CrowdRace: (
            _("Race"),
            "flag-triangle-right",
            lambda: bench.begin_activity(CrowdRace(bench.run.world)),
        ),
        Planning: (_("Solve"), "calculator", bench.plan),
    }
    for (kind, (label, icon, begin)), place in zip(activities.items(), places[1:], strict=True):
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


def _divide(ui: Ui, rows: Stack) -> None:
    ui.fill(rows.take(9).inset(8, 4), ui.theme.line)
