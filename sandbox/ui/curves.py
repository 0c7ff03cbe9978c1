"""Several curves with bands. Each has a colour and a dash of its own."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.ui import pictures
from sandbox.ui.box import Box
from sandbox.ui.canvas import Canvas

_COLOURS = ("#1f7ae0", "#e06c00", "#0f9d77", "#b04fc4", "#7f8c9b", "#d6336c")
_DASHES = ((), (3, 2), (1, 1.5), (6, 2), (4, 1.5, 1, 1.5), (2, 4))
MOST_CURVES = len(_COLOURS)


class Curve(NamedTuple):
    """As shares of the chart's width and height. NaN leaves a point out."""

    x: NDArray[np.float64]
    mean: NDArray[np.float64]
    low: NDArray[np.float64]
    high: NDArray[np.float64]


def _stroke(number: int, scale: float) -> str:
    dashes = " ".join(str(2.2 * scale * length) for length in _DASHES[number]) or "none"
    colour = f'stroke="{_COLOURS[number]}" stroke-width="{2.2 * scale}"'
    return f'fill="none" {colour} stroke-dasharray="{dashes}" stroke-linejoin="bevel"'


def draw_sample(canvas: Canvas, box: Box, number: int) -> None:
    width, height = canvas.pixels(box.width), canvas.pixels(6)
    line = f'<path d="M0 {height / 2}H{width}" {_stroke(number, canvas.scale)}/>'
    canvas.place(pictures.drawing(line, width, height), box.centre)


def curves_picture(canvas: Canvas, area: Box, curves: list[Curve]) -> tuple[str, int, int]:
    """Arguments for `pictures.drawing`, to be placed on the centre of `area`."""
    (width, height), margin, shapes = canvas.rect(area).size, canvas.pixels(2), ""
    for number, curve in enumerate(curves):
        known = ~np.isnan(curve.mean)

        def points(
            y: NDArray[np.float64],
            x: NDArray[np.float64] = curve.x,
            known: NDArray[np.bool_] = known,
        ) -> list[str]:
            pairs = zip(x[known] * width, margin + (1 - y[known].clip(-1, 2)) * height, strict=True)
            return [f"{across:.1f},{down:.1f}" for across, down in pairs]

        outline = " ".join(points(curve.high) + points(curve.low)[::-1])
        shapes += f'<polygon points="{outline}" fill="{_COLOURS[number]}" opacity=".22"/>'
        shapes += (
            f'<polyline points="{" ".join(points(curve.mean))}" {_stroke(number, canvas.scale)}/>'
        )
    return shapes, width, height + 2 * margin
