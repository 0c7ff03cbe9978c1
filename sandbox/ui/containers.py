"""Scrolling areas and sheets."""

from collections.abc import Iterator
from contextlib import contextmanager

from sandbox.text import _
from sandbox.ui.box import Box, Stack
from sandbox.ui.buttons import button
from sandbox.ui.context import Ui
from sandbox.ui.theme import SMALL, TITLE

_MARGIN = 18
_WHEEL = 48


@contextmanager
def scrolling(ui: Ui, name: str, box: Box) -> Iterator[Stack]:
    """Scrolls by wheel, by its bar, by dragging its background, and to follow the focus."""
    offset, earlier = ui.scrolls.get(name, 0.0), set(ui.widgets)
    rows = Stack(box.inset(_MARGIN, 4).moved(0, -offset))
    with ui.clipped(box):
        yield rows
    length = rows.rest.y + offset - box.y
    spare = max(0.0, length - box.height)

    happened, wanted = ui.input, offset
    if ui.points_at(box):
        wanted -= happened.wheel * _WHEEL
        if happened.pressed and not ui.held:
            on_bar = happened.pointer[0] > box.right - _MARGIN
            ui.held, ui.held_button = f"{name} bar" if on_bar else name, happened.pressed
            ui.scrolls["grip"] = happened.pointer[1] + offset
    if ui.held == name:
        wanted = ui.scrolls["grip"] - happened.pointer[1]
    elif ui.held == f"{name} bar":
        wanted = (happened.pointer[1] - box.y) / box.height * length - box.height / 2
    if ui.shows_focus and ui.focus in ui.widgets.keys() - earlier and not happened.wheel:
        focused = ui.widgets[ui.focus]
        wanted += min(0, focused.y - 28 - box.y) + max(0, focused.bottom + 8 - box.bottom)
    ui.scrolls[name] = min(spare, max(0.0, wanted))
    ui.moving |= ui.scrolls[name] != offset

    if spare:
        share = box.height / length
        thumb = Box(box.right - 11, box.y + offset * share, 6, box.height * share)
        ui.rounded(thumb, ui.theme.faint, 3)


def note(ui: Ui, rows: Stack, text: str) -> None:
    ui.paragraph(text, rows.take(ui.height_of(text, rows.rest.width, SMALL)), SMALL)


def sheet(ui: Ui, title: str, width: float, height: float) -> Box:
    """The frame of a pop-up over a dimmed page. Returns the room inside it."""
    ui.dim()
    box = Box.around(ui.screen.centre, width, height)
    ui.card(box, 16)
    heading, inside = box.inset(26, 20).cut_top(40, 10)
    close, heading = heading.cut_right(96)
    ui.text(title, heading, TITLE)
    closed = button(ui, "close", close, _("Close"), "x", "quiet")
    if closed or (ui.input.pressed and not ui.points_at(box)):
        ui.close()
    return inside
