"""Each screen wires one world's model to its views. A screen never imports another."""

from typing import Any, Protocol

from sandbox.models.workbench import Workbench
from sandbox.ui.box import Box
from sandbox.ui.context import Ui
from sandbox.ui.shortcuts import Shortcut

GAP = 12


class Screen(Protocol):
    title: str
    about: str

    @property
    def bench(self) -> Workbench[Any]: ...

    def shortcuts(self, ui: Ui) -> list[Shortcut]: ...

    def draw(self, ui: Ui, box: Box) -> None: ...


def split(box: Box) -> tuple[Box, Box]:
    """The column for the score and the settings, and the room left for the world."""
    return box.cut_right(min(400, max(340, box.width * 0.28)), GAP)


def score_height(column: Box) -> float:
    return min(300, max(184, column.height * 0.29))
