"""Each screen wires a model to its views. A screen never imports another."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from sandbox.models.preferences import Preferences
from sandbox.models.workbench import Workbench
from sandbox.models.workspace import Shown
from sandbox.ui.box import Box
from sandbox.ui.context import Ui
from sandbox.ui.shortcuts import Shortcut
from sandbox.views import step_card, transport
from sandbox.views.agent_form import AgentForm
from sandbox.views.inspector import Inspector
from sandbox.views.settings_card import SettingsCard, Tabs

GAP = 12


class Screen(ABC):
    """Its words are asked for when they are drawn, since the language can change."""

    model: Shown

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def about(self) -> str: ...

    @abstractmethod
    def draw(self, ui: Ui, box: Box) -> None: ...

    def shortcuts(self, ui: Ui) -> list[Shortcut]:
        return []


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


class Controls:
    """What every world's screen has: play, the last step, and the settings or the inspector."""

    def __init__(self, bench: Workbench[Any], preferences: Preferences) -> None:
        self.bench, self.inspector = bench, Inspector(bench)
        self.settings = SettingsCard(AgentForm(bench), preferences)

    def draw(self, ui: Ui, layout: Layout, tabs: Tabs) -> None:
        bench = self.bench
        transport.transport(ui, layout.transport, bench)
        step_card.step_card(ui, layout.step, bench)
        if bench.inspected is None or bench.inspected >= len(bench.run.q):
            self.settings.draw(ui, layout.settings, tabs)
        else:
            self.inspector.draw(ui, layout.settings, bench.inspected)
