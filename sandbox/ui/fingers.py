"""Touch-first input: any number of fingers, each of which belongs to the control it landed on."""

from collections.abc import Iterable
from dataclasses import dataclass

import pygame

from sandbox.ui.box import Box, Point
from sandbox.ui.canvas import Canvas

_MOUSE = ("mouse", 0)
_COPY_OF_THE_MOUSE = -1  # SDL's touch device for fingers that it makes from mouse events
_AS_FINGER = {
    pygame.MOUSEBUTTONDOWN: pygame.FINGERDOWN,
    pygame.MOUSEMOTION: pygame.FINGERMOTION,
    pygame.MOUSEBUTTONUP: pygame.FINGERUP,
}
_STUCK = 30.0  # seconds: a finger that lies still for so long is dirt, or its lift was lost


@dataclass
class Finger:
    trail: list[Point]  # since the last frame, from where it was then
    is_new: bool = True
    owner: str = ""
    still: float = 0.0

    @property
    def place(self) -> Point:
        return self.trail[-1]


class TouchUi(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self.elapsed = 0.0
        self.fingers: list[Finger] = []  # with those that lifted since the last frame
        self.targets: dict[str, Box] = {}
        self.is_live = True  # not while something covers what is being drawn
        self.was_touched = False
        self._down: dict[object, Finger] = {}

    def take(self, events: Iterable[pygame.Event], window: tuple[int, int], elapsed: float) -> None:
        """Begins a frame. The mouse is one more finger."""
        for key, finger in list(self._down.items()):
            finger.trail, finger.is_new = [finger.place], False
            finger.still += elapsed
            if finger.still > _STUCK:
                del self._down[key]
        self.fingers, self.targets = list(self._down.values()), {}
        self.elapsed, self.was_touched = elapsed, False
        for event in events:
            if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
                if event.touch_id != _COPY_OF_THE_MOUSE:
                    self._move((event.touch_id, event.finger_id), event.type, event.x, event.y)
            elif event.type in _AS_FINGER and _is_of_a_real_left_button(event):
                across, down = event.pos[0] / window[0], event.pos[1] / window[1]
                self._move(_MOUSE, _AS_FINGER[event.type], across, down)

    def _move(self, key: object, kind: int, across: float, down: float) -> None:
        place = self.screen.nearest(self.screen.at(across, down))
        if kind == pygame.FINGERDOWN:
            self._down[key] = Finger([place])
            self.fingers.append(self._down[key])
            self.was_touched = True
        elif finger := self._down.get(key):
            if place != finger.place:
                finger.trail.append(place)
                finger.still, self.was_touched = 0.0, True
            if kind == pygame.FINGERUP:
                del self._down[key]

    def claim(self, name: str, box: Box) -> list[Finger]:
        """The fingers that landed on `box`, wherever they have gone since."""
        if not self.is_live:
            return []
        self.targets[name] = box
        for finger in self.fingers:
            if finger.is_new and not finger.owner and box.holds(finger.trail[0]):
                finger.owner = name
        return [finger for finger in self.fingers if finger.owner == name]


def _is_of_a_real_left_button(event: pygame.Event) -> bool:
    """SDL reports the first finger as the mouse too."""
    button = getattr(event, "button", pygame.BUTTON_LEFT)
    return button == pygame.BUTTON_LEFT and not getattr(event, "touch", False)
