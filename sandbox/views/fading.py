"""Keeps a picture of fast-changing data calm."""

from collections.abc import Callable

from pygame import Surface

_FADE = 0.3  # seconds


class FadingPicture:
    """Follows slow changes at once. Fast ones it samples a few times a second, and blends."""

    def __init__(self) -> None:
        self._new, self._old = Surface((0, 0)), Surface((0, 0))
        self._layout: object = None
        self._data: object = None
        self._age = _FADE

    def update(
        self,
        target: Surface,
        size: tuple[int, int],
        layout: object,
        data: object,
        fades: bool,
        elapsed: float,
        paint: Callable[[Surface], None],
    ) -> None:
        """`layout` and `data` are compared with their last values, to tell when to `paint`."""
        self._age += elapsed
        if size != self._new.size:
            self._new, self._old = Surface(size, 0, target), Surface(size, 0, target)
            self._layout = None
        moved = layout != self._layout
        if moved or (data != self._data and (self._age >= _FADE or not fades)):
            self._new, self._old = self._old, self._new
            self._new.set_alpha(None)
            paint(self._new)
            self._layout, self._data = layout, data
            self._age = 0.0 if fades and not moved else _FADE

    def draw(self, target: Surface, place: tuple[int, int]) -> None:
        if self._age < _FADE:
            self._old.set_alpha(None)
            target.blit(self._old, place)
        if self._age > 0:
            self._new.set_alpha(round(255 * self._age / _FADE) if self._age < _FADE else None)
            target.blit(self._new, place)
