"""Colours and type."""

from typing import NamedTuple


class Theme(NamedTuple):
    page: str
    card: str
    line: str
    well: str  # sunken areas, such as a slider's track
    raised: str  # the chosen part of a segmented control
    ink: str
    muted: str
    faint: str  # disabled controls
    accent: str
    accent_soft: str
    on_accent: str
    warm: str
    warm_soft: str


LIGHT = Theme(
    page="#edf2f7",
    card="#ffffff",
    line="#d9e2ec",
    well="#e5ecf3",
    raised="#ffffff",
    ink="#14263a",
    muted="#52667c",
    faint="#a3b2c2",
    accent="#1565c0",
    accent_soft="#e3eefb",
    on_accent="#ffffff",
    warm="#ad4a00",
    warm_soft="#fdeedf",
)
DARK = Theme(
    page="#0d1622",
    card="#172434",
    line="#2b3d53",
    well="#223348",
    raised="#3a506b",
    ink="#e9f0f8",
    muted="#a3b5c9",
    faint="#586c83",
    accent="#72b4ff",
    accent_soft="#1e3a5b",
    on_accent="#0d1622",
    warm="#ffb070",
    warm_soft="#43301f",
)


class Type(NamedTuple):
    size: float
    bold: bool = False


SMALL, SMALL_BOLD = Type(12.5), Type(12.5, True)
BODY, BOLD = Type(14), Type(14, True)
HEADING, TITLE, FIGURE = Type(15.5, True), Type(20, True), Type(34, True)
