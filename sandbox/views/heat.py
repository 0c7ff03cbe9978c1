"""Colours for values. Gains run from pale ice to gold, losses to violet: the blue–yellow axis,
which red–green colour blindness leaves intact. All are light enough for navy ink."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.ui import numbers, pictures
from sandbox.ui.box import Box
from sandbox.ui.canvas import RIGHT, Canvas
from sandbox.ui.theme import SMALL
from sandbox.worlds.table import Floats

INK = "#16324f"
FAINT_INK = "#7f97ae"
ICE = (226, 240, 250)
GOLD = (255, 211, 92)

_STOPS = {
    -1.0: (155, 143, 224),
    -0.5: (190, 186, 238),
    0.0: ICE,
    0.25: (188, 226, 234),
    0.5: (172, 224, 196),
    0.75: (226, 232, 140),
    1.0: GOLD,
}
_LEVELS = 127
_RAMP = np.stack(
    [
        np.interp(np.linspace(-1, 1, 2 * _LEVELS + 1), list(_STOPS), channel)
        for channel in zip(*_STOPS.values(), strict=True)
    ],
    axis=1,
).astype(np.uint8)


class Scale(NamedTuple):
    low: float = 0.0
    high: float = 1.0
    counts: bool = False  # on a logarithmic scale

    @classmethod
    def fitting(cls, values: Floats) -> "Scale":
        if not values.size:
            return cls()
        low, high = float(values.min()), float(values.max())
        if low == high:
            low, high = min(low, 0.0), max(high, 0.0)
        return cls(*numbers.round_outwards(low, high))

    @classmethod
    def for_counts(cls, most: int) -> "Scale":
        return cls(0, 10 ** len(str(max(most - 1, 0))), counts=True)

    def colours(self, values: Floats) -> NDArray[np.uint8]:
        if self.counts:
            shares = np.log1p(values) / np.log1p(self.high)
        elif self.low < 0 < self.high:
            shares = np.where(values < 0, values / -self.low, values / self.high)
        else:
            shares = (values - (self.low if self.low >= 0 else self.high)) / (self.high - self.low)
        colours: NDArray[np.uint8] = _RAMP[((shares.clip(-1, 1) + 1) * _LEVELS).round().astype(int)]
        return colours

    def label(self, value: float) -> str:
        if self.counts:
            return numbers.compact(value)
        return f"{value + 0.0:.4g}".replace("-", "−") if abs(value) < 1e4 else numbers.short(value)


def draw_legend(canvas: Canvas, box: Box, title: str, scale: Scale) -> None:
    high_label, rest = box.cut_right(46, 6)
    bar, low_label = rest.cut_right(min(130, rest.width - 104), 6)
    canvas.text(f"{title}  {scale.label(scale.low)}", low_label, SMALL, canvas.theme.muted, RIGHT)
    canvas.text(scale.label(scale.high), high_label, SMALL, canvas.theme.muted)
    shares = np.linspace(0, 1, 17)
    values = np.interp(shares, (0, 1), scale[:2])
    colours = scale.colours(np.expm1(shares * np.log1p(scale.high)) if scale.counts else values)
    stops = "".join(
        f'<stop offset="{share}" stop-color="#{bytes(colour).hex()}"/>'
        for share, colour in zip(shares, colours, strict=True)
    )
    width, height = canvas.pixels(bar.width), canvas.pixels(10)
    shapes = (
        f'<linearGradient id="ramp" gradientUnits="userSpaceOnUse" x2="{width}">{stops}'
        f'</linearGradient><rect width="{width}" height="{height}" rx="{height / 2}" '
        'fill="url(#ramp)"/>'
    )
    canvas.place(pictures.drawing(shapes, width, height), bar.centre)
