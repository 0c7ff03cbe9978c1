"""The sheet of keys."""

from sandbox.text import _
from sandbox.ui.box import Stack
from sandbox.ui.canvas import CENTRE
from sandbox.ui.containers import sheet
from sandbox.ui.context import Ui
from sandbox.ui.shortcuts import Shortcut
from sandbox.ui.theme import BODY, SMALL_BOLD

_ROW = 32


def help_sheet(ui: Ui, about: str, shortcuts: list[Shortcut]) -> None:
    per_column = -(-len(shortcuts) // 2)
    inside = sheet(ui, _("How it works"), 900, 170 + per_column * _ROW)
    introduction, keys = inside.cut_top(62, 14)
    ui.paragraph(about, introduction, BODY, ui.theme.ink)
    columns = [Stack(column, gap=6) for column in keys.columns(2, 24)]
    for number, shortcut in enumerate(shortcuts):
        cap, meaning = columns[number // per_column].take(_ROW - 6).cut_left(124, 12)
        ui.rounded(cap, ui.theme.well, 6)
        ui.text(shortcut.shown, cap.inset(4, 0), SMALL_BOLD, align=CENTRE)
        ui.text(shortcut.meaning, meaning)
    if ui.take_key("?", "f1"):
        ui.close()
