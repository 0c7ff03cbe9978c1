"""The right-hand column of every screen: the step card, then the settings or the inspector."""

from typing import Any

from sandbox.models.preferences import Preferences
from sandbox.models.workbench import Workbench
from sandbox.ui.box import Box
from sandbox.ui.context import Ui
from sandbox.views.inspector import Inspector
from sandbox.views.settings_card import SettingsCard, Tabs
from sandbox.views.step_card import step_card


class SideColumn:
    def __init__(self, bench: Workbench[Any], tabs: Tabs, preferences: Preferences) -> None:
        self.bench, self.settings, self.inspector = (
            bench,
            SettingsCard(tabs, preferences),
            Inspector(bench),
        )

    def draw(self, ui: Ui, step: Box, lower: Box) -> None:
        step_card(ui, step, self.bench)
        if self.bench.inspected is None or self.bench.inspected >= len(self.bench.run.q):
            self.settings.draw(ui, lower)
        else:
            self.inspector.draw(ui, lower, self.bench.inspected)
