"""Keys as named intentions. One list drives both the keyboard and the help sheet."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sandbox.ui.context import Ui


class Shortcut(NamedTuple):
    shown: str  # the keys as the help sheet names them
    meaning: str
    keys: tuple[str, ...] = ()  # none where a widget handles the keys itself
    act: Callable[[str], object] = str


def obey(ui: Ui, shortcuts: Iterable[Shortcut]) -> None:
    for shortcut in shortcuts:
        if key := ui.take_key(*shortcut.keys):
            shortcut.act(key)
