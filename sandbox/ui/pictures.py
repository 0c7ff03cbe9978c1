"""Smooth shapes, sprites, icons and lettering, made at the size needed and kept within a bound."""

import io
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache, lru_cache, wraps
from typing import ParamSpec

import pygame
from pygame import Surface

from sandbox.resources import ASSETS

_BUDGET = 48_000_000  # bytes
_STALE = 600  # frames: most lettering is a number that never comes again
_OVERHEAD = 1000  # so that tiny pictures count too

Arguments = ParamSpec("Arguments")


class _Store:
    def __init__(self) -> None:
        self.pictures: OrderedDict[Hashable, tuple[Surface, int]] = OrderedDict()  # and last use
        self.size = self.frame = 0

    def add(self, key: Hashable, picture: Surface) -> None:
        self.size += _weight(picture)
        while self.pictures:
            oldest, used = next(iter(self.pictures.values()))
            if self.size <= _BUDGET and self.frame - used <= _STALE:
                break
            self.pictures.popitem(last=False)
            self.size -= _weight(oldest)
        self.pictures[key] = picture, self.frame


_store = _Store()


def count_a_frame() -> None:
    _store.frame += 1


def _weight(picture: Surface) -> int:
    return 4 * picture.width * picture.height + _OVERHEAD


def kept(make: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
    """Like `lru_cache`, but all pictures share one budget, counted in bytes."""

    @wraps(make)
    def fetch(*arguments: Arguments.args, **options: Arguments.kwargs) -> Surface:
        key = (make, arguments, *options.items())
        if found := _store.pictures.pop(key, None):
            _store.pictures[key] = found[0], _store.frame
            return found[0]
        _store.add(key, picture := make(*arguments, **options))
        return picture

    return fetch


def _rasterise(source: str, width: int, height: int) -> Surface:
    size = max(1, width), max(1, height)
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), size).convert_alpha()


def from_shapes(shapes: str, width: int, height: int) -> Surface:
    """SVG elements, measured in pixels."""
    width, height = max(1, width), max(1, height)
    return _rasterise(f'<svg width="{width}" height="{height}">{shapes}</svg>', width, height)


drawing = kept(from_shapes)


@cache
def _source(folder: str, name: str) -> str:
    return (ASSETS / folder / f"{name}.svg").read_text(encoding="utf-8")


@kept
def sprite(name: str, size: int, recolour: tuple[str, str] = ("", "")) -> Surface:
    return _rasterise(_source("sprites", name).replace(*recolour), size, size)


@kept
def icon(name: str, size: int, colour: str, filled: bool = False) -> Surface:
    source = _source("icons", name).replace("currentColor", colour)
    return _rasterise(source.replace('"none"', f'"{colour}"') if filled else source, size, size)


@kept
def ring(radius: int, colour: str, thickness: int) -> Surface:
    """A disc when `thickness` is the radius. Its quarters are the corners of rounded boxes."""
    paint = f'fill="none" stroke="{colour}" stroke-width="{thickness}" r="{radius - thickness / 2}"'
    if thickness >= radius:
        paint = f'fill="{colour}" r="{radius}"'
    return from_shapes(f'<circle cx="{radius}" cy="{radius}" {paint}/>', 2 * radius, 2 * radius)


@lru_cache(128)
def _font(size: int, bold: bool) -> tuple[pygame.Font, int]:
    """Small type is set larger and scaled down: on whole pixels its letters space unevenly."""
    enlarged = 3 if size < 20 else 2 if size < 36 else 1
    name = "Inter-SemiBold.ttf" if bold else "Inter-Regular.ttf"
    return pygame.Font(ASSETS / "fonts" / name, max(1, size) * enlarged), enlarged


@lru_cache(1024)
def text_width(text: str, size: int, bold: bool) -> int:
    font, enlarged = _font(size, bold)
    return -(-font.size(text)[0] // enlarged)


@lru_cache(1024)
def text_height(text: str, size: int, bold: bool, wrap: int) -> int:
    font, enlarged = _font(size, bold)
    return -(-font.render(text, False, "black", None, wrap * enlarged).height // enlarged)


@kept
def lettering(
    text: str,
    size: int,
    bold: bool,
    colour: str,
    wrap: int = 0,
    align: float = 0.0,
    narrowing: float = 1.0,
) -> Surface:
    font, enlarged = _font(size, bold)
    font.align = (pygame.FONT_LEFT, pygame.FONT_CENTER, pygame.FONT_RIGHT)[round(2 * align)]
    large = font.render(text, True, colour, None, wrap * enlarged)
    width, height = (-(-length // enlarged) for length in large.size)
    return pygame.transform.smoothscale(large, (int(width * narrowing), height)).convert_alpha()
