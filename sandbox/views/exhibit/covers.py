"""What can cover the exhibit: the warning before a reset, and the staff's way out."""

from math import ceil

from pygame import Vector2

from sandbox.models.exhibit.staff_door import HOLD, Corner, StaffDoor
from sandbox.text import _, ngettext
from sandbox.ui.box import Box, Point, Stack
from sandbox.ui.canvas import CENTRE
from sandbox.ui.fingers import TouchUi
from sandbox.views.exhibit.look import (
    CAPTION,
    GAP,
    HEADLINE,
    PALE,
    RADIUS,
    SMALL,
    STRONG,
    Choice,
    big_button,
    face,
    is_tapped,
)

_CORNER, _KEY = 150, 96


def _card(ui: TouchUi, width: float, height: float) -> Stack:
    ui.dim()
    box = Box.around(ui.screen.centre, width, height)
    ui.rounded(box, ui.theme.card, RADIUS * 1.5)
    ui.rounded(box, ui.theme.line, RADIUS * 1.5, outline=2)
    return Stack(box.inset(48, 40), GAP)


def draw_warning(ui: TouchUi, seconds: float) -> None:
    """Any touch answers it."""
    rows, count = _card(ui, 900, 560), ceil(seconds)
    portrait = Box.around(rows.take(130).centre, 140, 140)
    ui.rounded(portrait, PALE, 70)
    ui.sprite("penguin", portrait.centre, 124)
    ui.text(_("Are you still there?"), rows.take(90), HEADLINE, align=CENTRE)
    soon = ngettext(
        "Starting again in {count} second", "Starting again in {count} seconds", count
    ).format(count=count)
    ui.text(soon, rows.take(80), CAPTION, ui.theme.muted, CENTRE)
    big_button(ui, rows.take(112).inset(160, 0), Choice("stay", _("Keep playing"), str, True))


def corner_box(ui: TouchUi, corner: Corner) -> Box:
    return Box(0 if corner == "left" else ui.screen.width - _CORNER, 0, _CORNER, _CORNER)


def corner_at(ui: TouchUi, place: Point) -> Corner | None:
    corners: tuple[Corner, ...] = ("left", "right")
    return next((side for side in corners if corner_box(ui, side).inset(-1).holds(place)), None)


def draw_progress(ui: TouchUi, door: StaffDoor) -> None:
    """Only where a PIN is still to come: otherwise this would show a child the way out."""
    if door.has_pin and (door.corner == "right" or door.held > HOLD / 2):
        centre = Vector2(
            corner_box(ui, door.corner).at(0.25 if door.corner == "left" else 0.75, 0.25)
        )
        for dot in range(12):
            colour = ui.theme.accent if dot / 12 < door.held / HOLD else ui.theme.line
            ui.disc(centre + Vector2(0, -22).rotate(30 * dot), 3.5, colour)


def draw_staff_door(ui: TouchUi, door: StaffDoor) -> None:
    rows = _card(ui, 640, 860 if door.has_pin else 290)
    ui.text(_("For staff"), rows.take(70), STRONG, align=CENTRE)
    if door.has_pin:
        _draw_pad(ui, rows, door)
    stay, leave = rows.take(_KEY).moved(0, 14).columns(2, GAP)
    for box, choice in (
        (stay, Choice("stay", _("Back"), door.cancel, True)),
        (leave, Choice("leave", _("Leave"), door.leave)),
    ):
        if big_button(ui, box, choice):
            choice.act()


def _draw_pad(ui: TouchUi, rows: Stack, door: StaffDoor) -> None:
    line = rows.take(80)
    if door.barred:
        wait = _("Too many tries. Wait {count} s.").format(count=ceil(door.barred))
        ui.text(wait, line, SMALL, ui.theme.accent, CENTRE)
    elif door.typed:
        ui.text("•" * len(door.typed), line, HEADLINE, align=CENTRE)
    else:
        hint = _("That was not the PIN.") if door.was_wrong else _("Enter the PIN.")
        ui.text(hint, line, SMALL, ui.theme.accent if door.was_wrong else ui.theme.muted, CENTRE)
    places = rows.grid(12, 3, _KEY)
    for digit, place in zip("1234567890", (*places[:9], places[10]), strict=True):
        if big_button(ui, place, Choice(f"digit {digit}", digit, str)):
            door.type(digit)
    ui.icon("delete", places[11].centre, 44, face(ui, "erase", places[11]))
    if is_tapped(ui, "erase", places[11]):
        door.type("")
