"""What the widgets share: this frame's input, who holds the pointer and the focus, open pop-ups.

Widgets are functions, called every frame. Each has a name, and Tab follows the order of the calls.
"""

from collections.abc import Callable
from typing import NamedTuple

from sandbox.ui.box import Box
from sandbox.ui.canvas import Canvas
from sandbox.ui.input import PRIMARY, Input
from sandbox.ui.notices import Notices

Layer = Callable[["Ui"], None]


class Touch(NamedTuple):
    hovered: bool
    pressed: bool  # in this frame
    held: bool  # from the press to the release, both included
    clicked: bool  # by pointer or key
    focused: bool


class Ui(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.input = Input()
        self.elapsed = 0.0
        self.focus = ""
        self.shows_focus = False  # only after the keyboard was used
        self.held, self.held_button = "", 0
        self.widgets: dict[str, Box] = {}  # those that can be reached now, in Tab order
        self.scrolls: dict[str, float] = {}
        self.typing: tuple[str, str] | None = None  # a widget's name, and the text so far
        self.moving = False  # set by anything that needs another frame
        self._popups: list[tuple[Layer, str]] = []  # each with the focus to go back to
        self._on_top = True
        self.notices = Notices()

    def frame(self, happened: Input, elapsed: float, page: Layer) -> None:
        self.elapsed, self.moving = elapsed, False
        self.notices.take_input(happened)
        if happened.pressed:
            self.shows_focus = False
        layers = [page, *(popup for popup, _ in self._popups)]
        for layer in layers:
            self._on_top = layer is layers[-1]
            self.input = happened if self._on_top else Input()
            self.widgets = {}
            layer(self)
        if key := self.take_key("tab", "shift+tab"):
            self._move_focus(1 if key == "tab" else -1)
        if self._popups and self.take_key("escape"):
            self.close()
        if happened.released == self.held_button:
            self.held = ""
        if self.typing and self.typing[0] not in self.widgets:
            self.typing = None
        self.notices.draw(self, elapsed)
        self.moving |= bool(self.notices.text)

    def reset(self) -> None:
        self._popups.clear()
        self.held, self.typing = "", None
        self.surface.set_clip(None)

    def open(self, popup: Layer, focus: str = "") -> None:
        self._popups.append((popup, self.focus))
        self.focus = focus

    def close(self) -> None:
        if self._popups:
            self.focus = self._popups.pop()[1]

    def take_key(self, *keys: str) -> str:
        """The key pressed in this frame, if it is one of `keys`. Nothing else will see it."""
        key = self.input.key
        if key not in keys:
            return ""
        self.input.key = ""
        return key

    def points_at(self, box: Box) -> bool:
        return box.holds(self.input.pointer) and self.visible.holds(self.input.pointer)

    def touch(self, name: str, box: Box, any_button: bool = False, clicks: bool = True) -> Touch:
        if not self._on_top:
            return Touch(False, False, False, False, False)
        self.widgets[name] = box
        happened, inside = self.input, self.points_at(box)
        wanted = happened.pressed == PRIMARY or (any_button and happened.pressed > 0)
        pressed = inside and wanted and not self.held
        if pressed:
            self.held, self.held_button, self.focus = name, happened.pressed, name
        held = self.held == name
        focused = self.focus == name and self.shows_focus
        clicked = held and inside and happened.released == self.held_button
        if clicks and focused and self.take_key("enter", "space"):
            clicked = True
        return Touch(inside and (held or not self.held), pressed, held, clicked, focused)

    def take_arrow(self, name: str, *keys: str) -> str:
        """Arrow keys go to the widget last used, whether or not it shows the focus yet."""
        key = self.take_key(*keys) if self.focus == name else ""
        self.shows_focus |= bool(key)
        return key

    def focus_ring(self, touch: Touch, box: Box, radius: float = 8) -> None:
        if touch.focused:
            self.rounded(box.inset(-3), self.theme.ink, radius + 3, outline=2)

    def _move_focus(self, direction: int) -> None:
        names = list(self.widgets)
        if self.focus in names:
            self.focus = names[(names.index(self.focus) + direction) % len(names)]
        elif names:
            self.focus = names[min(0, direction)]
        self.shows_focus = True
