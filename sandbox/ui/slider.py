"""A slider over a list of stops. Its number can also be typed."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

import numpy as np

from sandbox.text import ENGLISH, language
from sandbox.ui import numbers
from sandbox.ui.box import Box
from sandbox.ui.canvas import RIGHT
from sandbox.ui.context import Ui
from sandbox.ui.theme import BOLD

HEIGHT = 48
_KNOB = 20
_LONGEST_ENTRY = 14


def slider(
    ui: Ui,
    name: str,
    box: Box,
    label: str,
    value: float,
    stops: Sequence[float],
    shown: str = "",
    types: bool = True,
) -> float:
    """Returns the new value. A typed one may lie outside the stops: the caller checks it."""
    heading, lane = box.cut_top(20)
    shown = shown or numbers.plain(value)
    number, label_box = heading.cut_right(
        min(max(ui.width_of(shown, BOLD) + 2, 48), 0.68 * heading.width), 6
    )
    rail = Box.around(lane.centre, lane.width - _KNOB, 5)

    touch = ui.touch(name, lane, clicks=False)
    if types:
        value = _type_into(ui, name, number, value)
    if touch.held:
        share = min(1, max(0, (ui.input.pointer[0] - rail.x) / rail.width))
        value = stops[round(share * (len(stops) - 1))]
    elif key := ui.take_arrow(name, "left", "right", "home", "end"):
        value = stepped(stops, value, key)

    theme = ui.theme
    if ui.typing and ui.typing[0] == name:
        entry, label_box = heading.cut_right(130, 6)
        ui.rounded(entry.inset(0, -1), theme.accent, 5, outline=1.5)
        ui.text(ui.typing[1] + "|", entry.inset(6, 0), BOLD, align=RIGHT)
    else:
        ui.text(shown, number, BOLD, theme.accent, RIGHT)
    ui.text(label, label_box)
    place = float(np.interp(value, stops, np.linspace(0, 1, len(stops))))
    knob = Box.around(rail.at(place, 0.5), _KNOB, _KNOB)
    groove = rail.inset(-_KNOB / 2, 0)
    ui.rounded(groove, theme.line, 3)
    ui.rounded(groove._replace(width=knob.centre[0] - groove.x), theme.accent, 3)
    ui.rounded(knob, theme.accent if touch.held else theme.card, _KNOB)
    ui.rounded(knob, theme.accent, _KNOB, outline=2)
    ui.focus_ring(touch, knob, _KNOB)
    return value


def stepped(stops: Sequence[float], value: float, key: str) -> float:
    if key == "left":
        return max((stop for stop in stops if stop < value), default=value)
    if key == "right":
        return min((stop for stop in stops if stop > value), default=value)
    return stops[0 if key == "home" else -1]


def _type_into(ui: Ui, name: str, number: Box, value: float) -> float:
    """Clicking the number, or Enter on the slider, starts typing; Enter or leaving ends it."""
    happened = ui.input
    if not ui.typing or ui.typing[0] != name:
        clicked = happened.pressed and not ui.held and ui.points_at(number)
        if clicked:
            ui.held, ui.held_button = f"{name} number", happened.pressed
        if clicked or (ui.focus == name and ui.take_key("enter")):
            ui.typing, ui.focus = (name, ""), name
        return value
    text = ui.typing[1]
    if ui.take_key("escape"):
        ui.typing = None
    elif ui.take_key("enter") or happened.pressed or ui.focus != name:
        ui.typing = None
        # A comma parts thousands, as we print them in English; otherwise it is a decimal comma.
        thousands = re.fullmatch(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?", text)
        text = text.replace(",", "" if thousands and language() == ENGLISH else ".")
        with suppress(ValueError, ArithmeticError):
            typed = float(Fraction(text) if "/" in text else text)
            return typed if math.isfinite(typed) else value
    elif ui.take_key("backspace"):
        ui.typing = name, text[:-1]
    elif not happened.key.endswith("tab"):
        if happened.typed in tuple("0123456789.,-/e"):
            ui.typing = name, (text + happened.typed)[:_LONGEST_ENTRY]
        happened.key = ""
    return value
