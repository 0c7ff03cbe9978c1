"""The tour that a first launch offers."""

from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.buttons import button
from sandbox.ui.context import Ui
from sandbox.ui.theme import BOLD, Type

HEIGHT = 52


class Tour:
    """A strip under the top bar, so that everything can be tried while it talks."""

    def __init__(self) -> None:
        self.number: int | None = 0  # 0 is the offer

    @property
    def _stops(self) -> list[tuple[str, str]]:
        """Each is the control to point at, and what to say."""
        return [
            ("", _("New here? Five short steps show you round.")),
            (
                "lake",
                _("Nobody tells the penguin the way. The arrows are its best guesses so far."),
            ),
            ("brush H", _("Pick a tile and drag on the lake. The penguin adapts while you paint.")),
            (
                "settings",
                _("Lake rules makes the ice slippery. Then a shortcut can be a bad idea."),
            ),
            ("speed", _("Speed it up to see it learn, then press Show me.")),
            ("world", _("The same table balances a pole. Lessons has ten guided experiments.")),
        ]

    def draw(self, ui: Ui, box: Box, number: int) -> None:
        ui.fill(box, ui.theme.accent_soft)
        buttons, words = box.inset(16, 8).cut_right(250, 12)
        step, words = words.cut_left(44 * bool(number))
        if number:
            ui.text(f"{number} / {len(self._stops) - 1}", step, BOLD, ui.theme.accent)
        ui.text(self._stops[number][1], words, Type(16))
        skip, onward = buttons.cut_left(100, 8)
        last = number == len(self._stops) - 1
        label = _("Done") if last else _("Next") if number else _("Take the tour")
        if button(ui, "tour next", onward, label, look="primary"):
            self.number = None if last else number + 1
        if not last and button(ui, "tour skip", skip, _("Skip"), look="quiet"):
            self.number = None

    def point(self, ui: Ui) -> None:
        if self.number and (target := ui.widgets.get(self._stops[self.number][0])):
            if self._stops[self.number][0] == "speed":  # round its label too
                target = target.inset(-4, -9).moved(0, -9)
            ui.rounded(target.inset(-4), ui.theme.warm, 12, outline=3)
