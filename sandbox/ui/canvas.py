"""Drawing in logical units, at the full resolution of the screen."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import Rect, Surface, Vector2

from sandbox.ui import fitting, pictures
from sandbox.ui.box import Box, Point
from sandbox.ui.theme import BODY, LIGHT, Theme, Type

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Canvas:
    def __init__(self) -> None:
        self.surface = Surface((1, 1))
        self.scale = 1.0
        self.theme: Theme = LIGHT
        self.visible = Box(0, 0, 0, 0)
        self.reduced_motion = False
        self.cut_texts: set[str] = set()  # those that could not be made to fit
        self.narrowed_texts: set[str] = set()  # those that fit only with narrowed letters

    def start(self, surface: Surface, scale: float, theme: Theme) -> None:
        self.surface, self.scale, self.theme = surface, scale, theme
        self.visible = self.screen
        pictures.count_a_frame()
        self.cut_texts.clear()
        self.narrowed_texts.clear()

    @property
    def screen(self) -> Box:
        return self.box(self.surface.get_rect())

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def rect(self, box: Box) -> Rect:
        (left, top, width, height), scale = box, self.scale
        x, y = round(left * scale), round(top * scale)
        return Rect(x, y, round((left + width) * scale) - x, round((top + height) * scale) - y)

    def box(self, rect: Rect) -> Box:
        return Box(*(length / self.scale for length in rect))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer = self.visible
        self.visible = outer.overlap(box)
        self.surface.set_clip(self.rect(self.visible))
        try:
            yield
        finally:
            self.visible = outer
            self.surface.set_clip(self.rect(outer))

    def fill(self, box: Box, colour: str) -> None:
        rect = self.rect(box)
        self._fill(colour, rect.x, rect.y, max(1, rect.width), max(1, rect.height))

    def rounded(self, box: Box, colour: str, radius: float = 8, outline: float = 0) -> None:
        """Filled, or only its outline if that has a thickness."""
        x, y, width, height = self.rect(box)
        corner = max(1, min(self.pixels(radius), width // 2, height // 2))
        thickness = min(corner, max(1, self.pixels(outline))) if outline else corner
        ring = pictures.ring(corner, colour, thickness)
        for right in (0, 1):
            for low in (0, 1):
                place = x + right * (width - corner), y + low * (height - corner)
                self.surface.blit(ring, place, (right * corner, low * corner, corner, corner))
        across, down = width - 2 * corner, height - 2 * corner
        self._fill(colour, x + corner, y, across, thickness)
        self._fill(colour, x + corner, y + height - thickness, across, thickness)
        self._fill(colour, x, y + corner, thickness if outline else width, down)
        if outline:
            self._fill(colour, x + width - thickness, y + corner, thickness, down)

    def _fill(self, colour: str, x: int, y: int, width: int, height: int) -> None:
        if x < 0 or y < 0:  # pygame would shift such a rectangle instead of cutting it
            x, y, width, height = Rect(x, y, width, height).clip(self.surface.get_rect())
        self.surface.fill(colour, (x, y, width, height))

    def dashed(self, box: Box, colour: str, radius: float, thickness: float) -> None:
        rect, line = self.rect(box), thickness * self.scale
        width, height = rect.width - line, rect.height - line
        size = f'width="{width}" height="{height}" rx="{radius * self.scale:.1f}"'
        stroke = (
            f'stroke="{colour}" stroke-width="{line}" stroke-dasharray="{2.6 * line} {1.6 * line}"'
        )
        shape = f'<rect x="{line / 2}" y="{line / 2}" {size} fill="none" {stroke}/>'
        self.surface.blit(pictures.drawing(shape, rect.width, rect.height), rect)

    def dim(self) -> None:
        """Veils all that has been drawn so far."""
        veil = pictures.drawing(
            '<rect width="256" height="256" fill="#0d1622" opacity=".5"/>', 256, 256
        )
        across, down = (range(0, length, 256) for length in self.surface.size)
        self.surface.fblits([(veil, (x, y)) for x in across for y in down])

    def card(self, box: Box, radius: float = 12) -> None:
        self.rounded(box, self.theme.card, radius)
        self.rounded(box, self.theme.line, radius, outline=1)

    def place(self, picture: Surface, centre: Point) -> None:
        x, y = centre[0] * self.scale, centre[1] * self.scale
        self.surface.blit(picture, (round(x - picture.width / 2), round(y - picture.height / 2)))

    def sprite(self, name: str, centre: Point, size: float) -> None:
        self.place(pictures.sprite(name, self.pixels(size)), centre)

    def icon(
        self, name: str, centre: Point, size: float, colour: str, filled: bool = False
    ) -> None:
        self.place(pictures.icon(name, self.pixels(size), colour, filled), centre)

    def disc(self, centre: Vector2, radius: float, colour: str) -> None:
        pygame.draw.aacircle(self.surface, colour, centre * self.scale, radius * self.scale)

    def line(self, start: Vector2, end: Vector2, colour: str, thickness: float) -> None:
        width = max(1, self.pixels(thickness))
        pygame.draw.aaline(self.surface, colour, start * self.scale, end * self.scale, width)

    def width_of(self, text: str, style: Type = BODY) -> float:
        return pictures.text_width(text, self.pixels(style.size), style.bold) / self.scale

    def text(
        self, text: str, box: Box, style: Type = BODY, colour: str = "", align: float = LEFT
    ) -> float:
        """One line, if that can be made to fit `box`. Returns its width."""
        rect, size, colour = self.rect(box), self.pixels(style.size), colour or self.theme.ink
        fit = fitting.line(text, size, style.bold, rect.width + 1, rect.height)
        picture = self._lettering(text, fit, style.bold, colour, align)
        x = rect.x + round(align * (rect.width - picture.width))
        self.surface.blit(picture, (x, rect.y + (rect.height - picture.height + 1) // 2))
        return picture.width / self.scale

    def _lettering(
        self, text: str, fit: fitting.Fit, bold: bool, colour: str, align: float
    ) -> Surface:
        if fit.text.endswith("…") > text.endswith("…"):
            self.cut_texts.add(text)
        if fit.narrowing < 1:
            self.narrowed_texts.add(text)
        return pictures.lettering(fit.text, fit.size, bold, colour, fit.wrap, align, fit.narrowing)

    def height_of(self, text: str, width: float, style: Type = BODY) -> float:
        size, wrap = self.pixels(style.size), max(1, self.pixels(width))
        return pictures.text_height(text, size, style.bold, wrap) / self.scale

    def paragraph(self, text: str, box: Box, style: Type = BODY, colour: str = "") -> None:
        """Wrapped, and centred between the top and bottom of `box`."""
        rect, wrap = self.rect(box), max(1, self.pixels(box.width))
        fit = fitting.paragraph(text, self.pixels(style.size), style.bold, wrap, rect.height + 2)
        picture = self._lettering(text, fit, style.bold, colour or self.theme.muted, LEFT)
        self.surface.blit(picture, (rect.x, rect.y + (rect.height - picture.height) // 2))
