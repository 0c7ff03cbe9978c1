"""A column of labelled controls, each of which reports a change at once."""

from collections.abc import Callable, Mapping, Sequence

from sandbox.ui import slider
from sandbox.ui.box import Stack
from sandbox.ui.buttons import Option, dropdown, switch
from sandbox.ui.containers import note
from sandbox.ui.context import Ui
from sandbox.views.refusals import refusing

_GAINS = (0.01, 0.1, 0.5, 1, 2, 5, 10, 20, 50, 100)
REWARDS = (*(-gain for gain in reversed(_GAINS)), 0, *_GAINS)


class Form:
    def __init__(self, ui: Ui, rows: Stack) -> None:
        self.ui, self.rows = ui, rows

    def slider(
        self,
        name: str,
        label: str,
        value: float,
        stops: Sequence[float],
        change: Callable[[float], object],
        shown: str = "",
    ) -> None:
        new = slider.slider(
            self.ui, name, self.rows.take(slider.HEIGHT), label, value, stops, shown
        )
        if new != value:
            with refusing(self.ui):
                change(new)

    def whole_slider(
        self,
        name: str,
        label: str,
        value: int,
        stops: Sequence[int],
        change: Callable[[int], object],
    ) -> None:
        self.slider(name, label, value, stops, lambda new: change(round(new)))

    def dropdown(
        self,
        name: str,
        label: str,
        options: Mapping[Option, str],
        current: Option,
        change: Callable[[Option], object],
    ) -> None:
        row = self.rows.take(36)
        label_box, box = row.cut_left(row.width * 0.34, 6)
        self.ui.text(label, label_box)
        dropdown(self.ui, name, box, options, current, lambda new: new == current or change(new))

    def switch(self, name: str, label: str, on: bool, change: Callable[[bool], object]) -> None:
        if switch(self.ui, name, self.rows.take(36), label, on) != on:
            change(not on)

    def note(self, text: str) -> None:
        note(self.ui, self.rows, text)
