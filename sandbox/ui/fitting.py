"""Makes text fit its room, since a translation can be twice as long as the English.

In order of harm: smaller type, a second line, narrower letters, and last of all a cut.
Lengths are in pixels.
"""

from functools import lru_cache
from typing import NamedTuple

from sandbox.ui.pictures import text_height, text_width

_SLIGHTLY_SMALLER, _SMALLEST_LINE, _SMALLEST_PARAGRAPH = 0.87, 0.75, 0.7
_NARROWEST = 0.6


class Fit(NamedTuple):
    text: str
    size: int
    wrap: int = 0
    narrowing: float = 1.0


@lru_cache(2048)
def line(text: str, size: int, bold: bool, width: int, height: int) -> Fit:
    smallest = round(size * _SMALLEST_LINE)
    for smaller in range(size, smallest - 1, -1):
        if text_width(text, smaller, bold) <= width:
            return Fit(text, smaller)
        if smaller <= size * _SLIGHTLY_SMALLER and (fit := _in_two(text, smaller, height)):
            widest = max(text_width(half, smaller, bold) for half in fit.text.split("\n"))
            if widest <= width:
                return fit
            if smaller == smallest and width >= widest * _NARROWEST:
                return fit._replace(narrowing=width / widest)
    shown, ending = text, ""
    while shown and width < (needed := text_width(shown + ending, smallest, bold)) * _NARROWEST:
        shown, ending = shown[: min(len(shown) - 1, int(len(shown) * 1.8 * width / needed))], "…"
    needed = text_width(shown + ending, smallest, bold)
    return Fit(shown + ending, smallest, narrowing=min(1.0, max(width, 0) / max(needed, 1)))


def _in_two(text: str, size: int, height: int) -> Fit | None:
    spaces = [place for place, letter in enumerate(text) if letter == " "]
    if not spaces or height < 2.25 * size:
        return None
    middle = min(spaces, key=lambda place: abs(2 * place + 1 - len(text)))
    return Fit(f"{text[:middle]}\n{text[middle + 1 :]}", size)


@lru_cache(256)
def paragraph(text: str, size: int, bold: bool, width: int, height: int) -> Fit:
    smallest = round(size * _SMALLEST_PARAGRAPH)
    fits = [Fit(text, smaller, width) for smaller in range(size, smallest - 1, -max(1, size // 16))]
    fits += [Fit(text, smallest, int(width / share), share) for share in (0.85, 0.7, _NARROWEST)]
    for fit in fits:
        if text_height(text, fit.size, bold, fit.wrap) <= height:
            return fit
    while text and text_height(text + "…", smallest, bold, fit.wrap) > height:
        text = text[: len(text) * 9 // 10]
    return fit._replace(text=text + "…")
