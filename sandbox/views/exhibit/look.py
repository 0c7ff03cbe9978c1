"""The exhibit's colours, type and buttons."""

from collections.abc import Callable
from typing import NamedTuple

from sandbox.ui.box import Box
from sandbox.ui.canvas import CENTRE
from sandbox.ui.fingers import TouchUi
from sandbox.ui.theme import DARK, Type

NIGHT = DARK._replace(
    page="#0b1d33",
    card="#17304f",
    line="#41648c",
    well="#27466c",
    ink="#ffffff",
    muted="#c3d6ec",
    accent="#ffd35c",
    on_accent="#14263a",
)
PALE = "#e2f0fa"  # behind a penguin, which the night would swallow
HEADLINE, CAPTION, LABEL, STRONG, SMALL = (
    Type(58, True),
    Type(34),
    Type(31, True),
    Type(35, True),
    Type(26),
)
FINGERTIP = 72  # the least that any target measures
RADIUS, GAP = 26, 18


class Choice(NamedTuple):
    name: str
    label: str
    act: Callable[[], object]
    primary: bool = False


def is_tapped(ui: TouchUi, name: str, box: Box) -> bool:
    return any(finger.is_new for finger in ui.claim(name, box))


def face(ui: TouchUi, name: str, box: Box, primary: bool = False) -> str:
    """A button without its label. Returns the label's colour."""
    theme, held = ui.theme, bool(ui.claim(name, box))
    if primary:
        ui.rounded(box.inset(4 * held), theme.accent, RADIUS)
        return theme.on_accent
    ui.rounded(box, theme.well if held else theme.card, RADIUS)
    ui.rounded(box, theme.line, RADIUS, outline=2)
    return theme.ink


def big_button(ui: TouchUi, box: Box, choice: Choice) -> bool:
    """It answers as the finger lands: a child does not always lift it where it came down."""
    colour = face(ui, choice.name, box, choice.primary)
    ui.text(choice.label, box.inset(24, 4), STRONG if choice.primary else LABEL, colour, CENTRE)
    return is_tapped(ui, choice.name, box)
