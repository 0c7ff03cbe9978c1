"""The sheets for a lake's size and for a new lake."""

from collections.abc import Callable
from functools import partial

from sandbox.models.editor import Editor
from sandbox.models.lake_bench import LakeBench
from sandbox.text import _
from sandbox.ui import slider
from sandbox.ui.box import Stack
from sandbox.ui.buttons import button
from sandbox.ui.containers import note, sheet
from sandbox.ui.context import Ui
from sandbox.views.form import REWARDS, Form
from sandbox.views.refusals import refusing
from sandbox.worlds.lake import GOAL, HOLE, MAX_SIDE, Cell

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


def new_lake_sheet(ui: Ui, bench: LakeBench, paste: Callable[[], None]) -> None:
    rows, editor = Stack(sheet(ui, _("New lake"), 520, 250), gap=12), bench.editor
    makers = {
        "random lake": (_("Random lake"), editor.random_lake),
        "random maze": (_("Random maze"), editor.random_maze),
        "clear": (_("Clear"), editor.cleared),
    }
    for (name, (label, make)), box in zip(makers.items(), rows.take(46).columns(3, 8), strict=True):
        if button(ui, name, box, label):
            bench.start_over(make())
            ui.close()
    note(ui, rows, _("Same size and rules, and a fresh agent. Undo brings the old ones back."))
    if button(ui, "paste", rows.take(46), _("Paste rows of letters, or Gymnasium code")):
        paste()
        ui.close()


def own_reward_sheet(ui: Ui, editor: Editor, cell: Cell) -> None:
    lake = editor.lake
    if cell != editor.nearest(cell) or lake.grid[cell] not in (GOAL, HOLE):  # a file was dropped
        ui.close()
        return
    title = _("This goal's reward") if lake.grid[cell] == GOAL else _("This hole's reward")
    form, reward = Form(ui, Stack(sheet(ui, title, 460, 200))), float(lake.arrival_rewards[cell])
    form.slider("own reward", _("Reward"), reward, REWARDS, partial(editor.set_own_reward, cell))
    if button(ui, "usual", form.rows.take(40), _("The same as the others")):
        editor.set_own_reward(cell, None)
        ui.close()
