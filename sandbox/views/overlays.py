"""The ways to show a table on the lake."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from numpy.typing import NDArray

from sandbox.text import N_
from sandbox.views.table_reading import Reading


class Overlay(StrEnum):
    """The values are their names in lessons."""

    ARROWS = "arrows"
    VALUES = "values"
    ALL_VALUES = "four-qs"
    VISITS = "visits"
    TRUTH = "truth"


class Look(NamedTuple):
    name: str
    hint: str
    marks: Literal["arrows", "numbers", "quarters"]
    legend: str = N_("Value")
    # A number for each cell, and which cells have one.
    numbers: Callable[[Reading], tuple[NDArray[Any], NDArray[Any]]] = lambda r: (r.values, r.known)
    counts: bool = False  # they are whole, and coloured on a logarithmic scale


LOOKS = {
    Overlay.ARROWS: Look(
        N_("Arrows"),
        N_(
            "An arrow is the move it likes best; several are a tie. "
            "Grey arrows are untried or undecided, and dots are unvisited cells."
        ),
        "arrows",
    ),
    Overlay.VALUES: Look(
        N_("Values"), N_("Each number is the reward that it expects from that cell on."), "numbers"
    ),
    Overlay.ALL_VALUES: Look(
        N_("Four Qs"),
        N_("Each triangle is one move's value, Q. Blank ones are untried."),
        "quarters",
    ),
    Overlay.VISITS: Look(
        N_("Visits"),
        N_("How many steps it has taken from each cell."),
        "numbers",
        N_("Visits"),
        lambda reading: (reading.visits.astype(float), reading.visited),
        counts=True,
    ),
    Overlay.TRUTH: Look(
        N_("Truth"),
        N_(
            "The best arrows and true values. "
            "A cross marks where the agent is still wrong: {count} now."
        ),
        "arrows",
    ),
}
