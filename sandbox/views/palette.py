"""Brushes and tools."""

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
    height = min(54, (rows.rest.height - 48) / 9)  # five brushes, four rows of tools, two lines
    names = {START: _("Start"), ICE: _("Ice"), HOLE: _("Hole"), GOAL: _("Goal"), WALL: _("Wall")}
    for tile, label in names.items():
        row, chosen = rows.take(height), editor.brush == tile
        if button_face(ui, f"brush {tile}", row, "chosen" if chosen else "quiet")[0]:
            pick_brush(bench, tile)
        swatch, text = Box.around(row.centre, row.width - 14, 40).cut_left(40, 10)
        ui.rounded(swatch, "#" + bytes(heat.GOLD if tile == GOAL else (208, 229, 246)).hex(), 7)
        if tile in SPRITES:
            ui.sprite(SPRITES[tile], swatch.centre, 40)
        ui.text(label, text, BOLD if chosen else BODY)

    _divide(ui, rows)
    tools = {
        Tool.DRAW: (_("Draw"), "pencil"),
        Tool.RECTANGLE: (_("Box"), "square"),
        Tool.FILL: (_("Fill"), "paint-bucket"),
        Tool.PAN: (_("Pan"), "hand"),
    }
    places = rows.take(height).columns(2, 3) + rows.take(height).columns(2, 3)
    for (tool, (label, icon)), place in zip(tools.items(), places, strict=True):
        if tool_button(ui, f"tool {tool.name}", place, label, icon, editor.tool == tool):
            pick_tool(bench, tool)

    _divide(ui, rows)
    undo, redo, size, new = rows.take(height).columns(2, 3) + rows.take(height).columns(2, 3)
    if tool_button(ui, "undo", undo, _("Undo"), "undo-2", enabled=bool(editor.undoable)):
        editor.undo()
    if tool_button(ui, "redo", redo, _("Redo"), "redo-2", enabled=bool(editor.redoable)):
        editor.redo()
    if tool_button(ui, "size", size, _("Size"), "scaling"):
        ui.open(lambda ui: size_sheet(ui, editor), "rows")
    if tool_button(ui, "new", new, _("New"), "dices"):
        ui.open(lambda ui: new_lake_sheet(ui, bench), "random lake")


def pick_brush(bench: LakeBench, tile: str) -> None:
    bench.editor.brush = tile
    if bench.editor.tool == Tool.PAN:
        pick_tool(bench, Tool.DRAW)


def pick_tool(bench: LakeBench, tool: Tool) -> None:
    bench.editor.cancel()
    bench.editor.tool = tool


def _divide(ui: Ui, rows: Stack) -> None:
    ui.fill(rows.take(9).inset(8, 4), ui.theme.line)
