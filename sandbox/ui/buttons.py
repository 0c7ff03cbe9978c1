"""Things to press and choose."""

from collections.abc import Callable, Mapping
from typing import Literal, TypeVar

from sandbox.ui.box import Box, Stack
from sandbox.ui.canvas import CENTRE
from sandbox.ui.context import Touch, Ui
from sandbox.ui.theme import BODY, BOLD, SMALL, SMALL_BOLD, Type

Option = TypeVar("Option")
Look = Literal["plain", "primary", "quiet", "chosen"]

_UNTOUCHED = Touch(False, False, False, False, False)


def button_face(ui: Ui, name: str, box: Box, look: Look, enabled: bool = True) -> tuple[bool, str]:
    """A button without its label. Returns whether it was clicked, and the label's colour."""
    theme, touch = ui.theme, ui.touch(name, box) if enabled else _UNTOUCHED
    if look == "primary":
        ui.rounded(box.inset(touch.held), theme.accent if enabled else theme.faint)
    elif look == "chosen":
        ui.rounded(box, theme.accent_soft)
        ui.rounded(box, theme.accent, outline=2)
    elif touch.hovered:
        ui.rounded(box, theme.line if touch.held else theme.well)
    if look == "plain":
        ui.rounded(box, theme.line, outline=1)
    ui.focus_ring(touch, box)
    if look == "primary":
        return touch.clicked, theme.on_accent
    return touch.clicked, theme.ink if enabled else theme.faint


def button(
    ui: Ui,
    name: str,
    box: Box,
    label: str = "",
    icon: str = "",
    look: Look = "plain",
    enabled: bool = True,
) -> bool:
    clicked, colour = button_face(ui, name, box, look, enabled)
    style, inner = BOLD if look in ("primary", "chosen") else BODY, box.inset(6, 0)
    if icon:
        width = min(inner.width, 18 + (ui.width_of(label, style) + 9 if label else 0))
        icon_box, inner = Box.around(box.centre, width, box.height).cut_left(18, 7)
        ui.icon(icon, icon_box.centre, 18, colour, filled=icon in ("play", "pause"))
    if label:
        ui.text(label, inner, style, colour, CENTRE)
    return clicked


def tool_button(
    ui: Ui, name: str, box: Box, label: str, icon: str, chosen: bool = False, enabled: bool = True
) -> bool:
    """An icon above its label."""
    clicked, colour = button_face(ui, name, box, "chosen" if chosen else "quiet", enabled)
    icon_box, label_box = Box.around(box.centre, box.width - 4, 38).cut_top(22)
    ui.icon(icon, icon_box.centre, 18, colour)
    ui.text(label, label_box, SMALL_BOLD if chosen else SMALL, colour, CENTRE)
    return clicked


def segmented(
    ui: Ui, name: str, box: Box, options: Mapping[Option, str], current: Option, style: Type = BODY
) -> Option:
    theme, touch, keys = ui.theme, ui.touch(name, box), list(options)
    parts = box.inset(3).columns(len(keys))
    if arrow := ui.take_arrow(name, "left", "right"):
        current = _beside(keys, current, 1 if arrow == "right" else -1)
    elif touch.clicked and ui.input.released:
        current = keys[int((ui.input.pointer[0] - box.x) / box.width * len(keys))]
    elif touch.clicked:
        current = _beside(keys, current, 1)
    ui.rounded(box, theme.well, 10)
    for key, part in zip(keys, parts, strict=True):
        chosen = key == current
        if chosen:
            ui.rounded(part, theme.raised, 7)
        colour = theme.ink if chosen or ui.points_at(part) else theme.muted
        ui.text(options[key], part.inset(4, 0), style._replace(bold=chosen), colour, CENTRE)
    ui.focus_ring(touch, box, 10)
    return current


def _beside(keys: list[Option], current: Option, direction: int) -> Option:
    return keys[(keys.index(current) + direction) % len(keys)] if current in keys else keys[0]


def switch(ui: Ui, name: str, box: Box, label: str, on: bool) -> bool:
    touch = ui.touch(name, box)
    on ^= touch.clicked
    track, label_box = box.cut_right(42, 8)
    track = Box.around(track.centre, 42, 24)
    ui.text(label, label_box)
    ui.rounded(track, ui.theme.accent if on else ui.theme.faint, 12)
    ui.rounded(Box(track.x + 3 + 18 * on, track.y + 3, 18, 18), ui.theme.card, 9)
    ui.focus_ring(touch, track, 12)
    return on


def dropdown(
    ui: Ui,
    name: str,
    box: Box,
    options: Mapping[Option, str],
    current: Option,
    pick: Callable[[Option], object],
) -> None:
    clicked, colour = button_face(ui, name, box, "plain")
    chevron, label = box.inset(12, 0).cut_right(18, 4)
    ui.text(options[current], label, BODY, colour)
    ui.icon("chevron-down", chevron.centre, 18, ui.theme.muted)
    if clicked:
        position = list(options).index(current)
        ui.open(lambda ui: _menu(ui, box, options, current, pick), f"option {position}")


def _menu(
    ui: Ui,
    anchor: Box,
    options: Mapping[Option, str],
    current: Option,
    pick: Callable[[Option], object],
) -> None:
    height = 36 * len(options) + 12
    box = Box(anchor.x, min(anchor.bottom + 4, ui.screen.bottom - height - 8), anchor.width, height)
    ui.card(box, 10)
    ui.rounded(box, ui.theme.faint, 10, outline=1)
    if arrow := ui.take_key("up", "down"):
        ui.input.key = "tab" if arrow == "down" else "shift+tab"
    rows = Stack(box.inset(6), gap=0)
    for position, (option, label) in enumerate(options.items()):
        row = rows.take(36)
        clicked, colour = button_face(ui, f"option {position}", row, "quiet")
        tick, text = row.inset(8, 0).cut_right(16, 2)
        ui.text(label, text, BOLD if option == current else BODY, colour)
        if option == current:
            ui.icon("check", tick.centre, 16, ui.theme.accent)
        if clicked:
            ui.close()
            pick(option)
    if ui.input.pressed and not ui.points_at(box):
        ui.close()
