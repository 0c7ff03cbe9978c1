"""A line that appears over everything for a few seconds, perhaps with a way to undo."""

from collections.abc import Callable

from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.canvas import CENTRE, Canvas
from sandbox.ui.input import Input
from sandbox.ui.theme import BOLD

_UNDO_WIDTH = 84


class Notices:
    def __init__(self) -> None:
        self.text = ""
        self.undo: Callable[[], object] | None = None
        self._seconds = 0.0
        self._box = Box(0, 0, 0, 0)

    def show(self, text: str, undo: Callable[[], object] | None = None) -> None:
        self.text, self.undo, self._seconds = text, undo, 5 + len(text) / 15

    def take_input(self, happened: Input) -> None:
        """A press on the notice is the notice's: it undoes, or dismisses."""
        if not self.text:
            return
        on_it = happened.pressed and self._box.holds(happened.pointer)
        on_undo = on_it and happened.pointer[0] > self._box.right - _UNDO_WIDTH
        undo = self.undo if on_undo or happened.key == "ctrl+z" else None
        if on_it or undo:
            self.text, happened.pressed, happened.key = "", 0, ""
        elif happened.pressed or happened.key in ("enter", "delete"):
            # Whatever this does is newer, so Ctrl+Z is no longer ours.
            self.text = "" if self.undo else self.text
        if undo:
            undo()

    def draw(self, canvas: Canvas, elapsed: float) -> None:
        self._seconds -= elapsed
        if self._seconds <= 0:
            self.text = ""
        if not self.text:
            return
        theme, extra = canvas.theme, _UNDO_WIDTH * bool(self.undo)
        width = min(760, canvas.width_of(self.text, BOLD) + 4)
        height = canvas.height_of(self.text, width, BOLD) + 28
        self._box = Box.around(canvas.screen.at(0.5, 1), width + extra + 40, height).moved(
            0, -152 - height / 2
        )
        canvas.rounded(self._box, theme.ink, 12)
        canvas.paragraph(self.text, self._box.inset(20, 0)._replace(width=width), BOLD, theme.card)
        if self.undo:
            button = self._box.cut_right(_UNDO_WIDTH)[0].inset(6)
            canvas.rounded(button, theme.card)
            canvas.text(_("Undo"), button, BOLD, theme.accent, CENTRE)
