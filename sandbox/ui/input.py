"""Turns pygame's events into what happened in one frame."""

from collections import deque
from dataclasses import dataclass, field

import pygame

from sandbox.ui.box import Point

PRIMARY, MIDDLE, SECONDARY = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT
NOWHERE = (-1.0, -1.0)

# pygame's names for keys that we treat alike.
_SAME_AS = {"return": "enter", "[+]": "+", "=": "+", "[-]": "-", "/": "?"}


@dataclass
class Input:
    """At most one press, release or key, so that none is lost and their order holds."""

    pointer: Point = NOWHERE
    trail: list[Point] = field(default_factory=list)  # where the pointer went, before all else
    pressed: int = 0
    released: int = 0
    wheel: float = 0.0
    key: str = ""  # such as "ctrl+shift+z"
    typed: str = ""  # by that key alone
    text: str = ""  # composed, with accents
    keys_down: frozenset[str] = frozenset()


class InputQueue:
    def __init__(self) -> None:
        self.waiting: deque[pygame.Event] = deque()
        self._pointer: Point = NOWHERE
        self._keys_down: set[str] = set()

    def next(self, units_per_point: float) -> Input:
        """A touch needs no handling of its own: SDL reports it as the mouse too."""
        happened = Input()
        while self.waiting:
            event = self.waiting.popleft()
            if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self._pointer = event.pos[0] * units_per_point, event.pos[1] * units_per_point
                happened.trail.append(self._pointer)
            if event.type == pygame.MOUSEWHEEL:
                happened.wheel += event.precise_y
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= SECONDARY:
                happened.pressed = event.button
            elif event.type == pygame.MOUSEBUTTONUP and event.button <= SECONDARY:
                happened.released = event.button
            elif event.type == pygame.KEYDOWN:
                happened.key, happened.typed = _key_name(event), event.unicode
                self._keys_down.add(pygame.key.name(event.key))
            elif event.type == pygame.TEXTINPUT:
                happened.text = event.text
            elif event.type == pygame.KEYUP:
                self._keys_down.discard(pygame.key.name(event.key))
            if happened.pressed or happened.released or happened.key or happened.text:
                break
        happened.pointer, happened.keys_down = self._pointer, frozenset(self._keys_down)
        return happened


def _key_name(event: pygame.Event) -> str:
    name = pygame.key.name(event.key)
    if name.split(" ")[-1] in ("shift", "ctrl", "alt", "meta"):
        return ""
    control = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    if not control and event.unicode in tuple("0123456789+-?[]"):
        return str(event.unicode)  # whichever keys this keyboard needs for them
    shift = event.mod & pygame.KMOD_SHIFT
    return "ctrl+" * bool(control) + "shift+" * bool(shift) + _SAME_AS.get(name, name)
