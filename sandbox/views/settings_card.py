"""Tabs of settings."""

from collections.abc import Callable

from sandbox.models.preferences import Preferences
from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.buttons import segmented
from sandbox.ui.containers import scrolling
from sandbox.ui.context import Ui
from sandbox.views.form import Form
from sandbox.views.view_form import view_form

Tabs = dict[str, Callable[[Form], None]]


class SettingsCard:
    def __init__(self, agent_form: Callable[[Form], None], preferences: Preferences) -> None:
        self._agent_form, self._preferences = agent_form, preferences
        self.current = 0

    def draw(self, ui: Ui, box: Box, own_tabs: Tabs) -> None:
        """`own_tabs` are the world's, between the agent's and the view's."""
        tabs = [
            (_("Agent"), self._agent_form),
            *own_tabs.items(),
            (_("View"), lambda form: view_form(form, self._preferences)),
        ]
        ui.card(box)
        header, body = box.inset(0, 10).cut_top(38, 6)
        names = {number: label for number, (label, _fill) in enumerate(tabs)}
        self.current = segmented(ui, "settings", header.inset(18, 1), names, self.current)
        label, fill = tabs[self.current]
        with scrolling(ui, f"settings {label}", body) as rows:
            fill(Form(ui, rows))
