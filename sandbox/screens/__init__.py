"""Each screen wires one world's model to its views. A screen never imports another."""

from typing import NamedTuple, Protocol

from sandbox.models.workspace import Shown
from sandbox.ui.box import Box
from sandbox.ui.context import Ui
from sandbox.ui.shortcuts import Shortcut
from sandbox.views import step_card, transport

GAP = 12


class Screen(Protocol):
    title: str
    about: str

    @property
    def model(self) -> Shown: ...

    def shortcuts(self, ui: Ui) -> list[Shortcut]: ...

    def draw(self, ui: Ui, box: Box) -> None: ...


class Layout(NamedTuple):
    world: Box
    transport: Box
    score: Box
    step: Box
    settings: Box

    @classmethod
    def within(cls, box: Box, footnote: float = 0) -> "Layout":
        column, world = box.cut_right(min(400, max(340, box.width * 0.28)), GAP)
        controls, world = world.cut_bottom(transport.HEIGHT, GAP)
        score, column = column.cut_top(min(300, max(184, column.height * 0.28)) + footnote, GAP)
        return cls(world, controls, score, *column.cut_top(step_card.HEIGHT, GAP))
