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
    def __init__(self, tabs: Tabs, preferences: Preferences) -> None:
        self.tabs = [*tabs.items(), (_("View"), lambda form: view_form(form, preferences))]
        self.current = 0

    def draw(self, ui: Ui, box: Box) -> None:
        ui.card(box)
        header, body = box.inset(0, 10).cut_top(38, 6)
        names = {number: label for number, (label, _fill) in enumerate(self.tabs)}
        self.current = segmented(ui, "settings", header.inset(18, 1), names, self.current)
        label, fill = self.tabs[self.current]
        with scrolling(ui, f"settings {label}", body) as rows:
            fill(Form(ui, rows))
