"""The sheets for a lake's size and for a new lake."""

from sandbox.models.editor import Editor
from sandbox.models.lake_bench import LakeBench
from sandbox.text import _
from sandbox.ui import slider
from sandbox.ui.box import Stack
from sandbox.ui.buttons import button
from sandbox.ui.containers import note, sheet
from sandbox.ui.context import Ui
from sandbox.views.refusals import refusing
from sandbox.worlds.lake import BUILT_IN_LAKES, MAX_SIDE

_SIDES = (*range(1, 21), 24, 28, 32, 40, 48, 64, 80, 96, MAX_SIDE)


def size_sheet(ui: Ui, editor: Editor) -> None:
    rows = Stack(sheet(ui, _("Size of the lake"), 460, 250))
    sides = list(editor.lake.shape)
    for axis, (name, label) in enumerate((("rows", _("Rows")), ("columns", _("Columns")))):
        side = slider.slider(ui, name, rows.take(slider.HEIGHT), label, sides[axis], _SIDES)
        if side != sides[axis]:
            with refusing(ui):
                sides[axis] = round(side)
                editor.resize(*sides)
    note(ui, rows, _("Your drawing stays in the top left corner. Click a number to type it."))


def new_lake_sheet(ui: Ui, bench: LakeBench) -> None:
    rows, editor = Stack(sheet(ui, _("New lake"), 520, 290), gap=10), bench.editor
    note(ui, rows, _("At this size, with these rules"))
    makers = {
        "random lake": (_("Random lake"), editor.random_lake),
        "random maze": (_("Random maze"), editor.random_maze),
        "clear": (_("Clear"), editor.clear),
    }
    chosen = None
    for (name, (label, make)), box in zip(makers.items(), rows.take(46).columns(3, 8), strict=True):
        if button(ui, name, box, label):
            make()
            chosen = editor.lake
    note(ui, rows, _("Classics, with their own rules"))
    labels = {"4x4": _("Slippery 4 × 4"), "8x8": _("Slippery 8 × 8"), "cliff": _("The cliff")}
    for (name, label), box in zip(labels.items(), rows.take(46).columns(3, 8), strict=True):
        if button(ui, name, box, label):
            chosen = BUILT_IN_LAKES[name]
    note(ui, rows, _("The agent starts afresh. Undo brings your drawing back."))
    if chosen:
        bench.start_over(chosen)
        ui.close()
