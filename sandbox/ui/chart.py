"""A line chart with a dashed line to aim for."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import Surface

from sandbox.ui import pictures
from sandbox.ui.box import Box
from sandbox.ui.canvas import RIGHT, Canvas
from sandbox.ui.theme import SMALL, SMALL_BOLD

_REDRAW_EVERY = 0.1  # seconds
_MOST_POINTS = 160


class Plot(NamedTuple):
    points: NDArray[np.float64]  # [point, (x, y)]
    x_end: float
    x_label: str
    y_ticks: dict[float, str]  # from the bottom of the axis to its top
    target: float | None = None
    target_label: str = ""


def _level(area: Box, share: float, height: float) -> Box:
    return Box(area.x, area.bottom - share * area.height - height / 2, area.width, height)


def draw_levels(canvas: Canvas, box: Box, ticks: dict[float, str]) -> tuple[Box, Box]:
    """The y axis and its lines. Returns the room for curves, and that for the x axis' labels."""
    labels, area = box.inset(0, 6).cut_left(40, 8)
    axis, area = area.cut_bottom(12, 5)
    for value, label in ticks.items():
        share = (value - min(ticks)) / (max(ticks) - min(ticks))
        canvas.fill(_level(area, share, 1), canvas.theme.line)
        place = _level(area, share, 14)._replace(x=labels.x, width=labels.width)
        canvas.text(label, place, SMALL, canvas.theme.muted, RIGHT)
    return area, axis


class Chart:
    def __init__(self) -> None:
        self._picture = Surface((0, 0))
        self._made_for: object = None
        self._age = 0.0

    def draw(self, canvas: Canvas, box: Box, plot: Plot, elapsed: float) -> Box:
        """Returns the area between the axes."""
        theme = canvas.theme
        area, axis = draw_levels(canvas, box, plot.y_ticks)
        low, high = min(plot.y_ticks), max(plot.y_ticks)
        canvas.text("0", axis, SMALL, theme.muted)
        end = axis.cut_right(axis.width * (1 if plot.target is None else 0.42))[0]
        room = axis.width - canvas.text(plot.x_label, end, SMALL, theme.muted, RIGHT) - 52

        frame, margin = canvas.rect(area), canvas.pixels(3)
        self._age += elapsed
        made_for = (frame.size, theme, low, high, len(plot.points) < 2)
        if self._age >= _REDRAW_EVERY or made_for != self._made_for:
            self._age, self._made_for = 0.0, made_for
            shares = (plot.points - (0, low)) / (max(plot.x_end, 1), high - low)
            curve = _curve(canvas, shares.clip(0, 1), frame.width, frame.height, margin)
            self._picture = pictures.from_shapes(curve, *frame.inflate(2 * margin, 2 * margin).size)
        canvas.surface.blit(self._picture, (frame.x - margin, frame.y - margin))

        if plot.target is not None:
            line = _level(area, (plot.target - low) / (high - low), 1.5)
            for dash in line.columns(max(1, int(area.width / 10)), 4):
                canvas.fill(dash, theme.warm)
            width = min(room, canvas.width_of(plot.target_label, SMALL_BOLD) + 2)
            key, name = Box(axis.x + 22, axis.y, width + 22, axis.height).cut_left(16, 6)
            for dash in key.inset(0, 5.25).columns(2, 4):
                canvas.fill(dash, theme.warm)
            canvas.text(plot.target_label, name, SMALL_BOLD, theme.warm)
        return area


def _curve(
    canvas: Canvas, shares: NDArray[np.float64], width: int, height: int, margin: int
) -> str:
    if len(shares) < 2:
        return ""
    if len(shares) > _MOST_POINTS:  # means of neighbours: more would only blacken the chart
        firsts = np.arange(0, len(shares), -(-len(shares) // _MOST_POINTS))
        shares = np.add.reduceat(shares, firsts) / np.diff(firsts, append=len(shares))[:, None]
    pixels = shares * (width, -height) + (margin, height + margin)
    line = " ".join(f"{x:.1f},{y:.1f}" for x, y in pixels.tolist())
    floor = f"{pixels[-1, 0]:.1f},{height + margin} {pixels[0, 0]:.1f},{height + margin}"
    colour = canvas.theme.accent
    return (
        f'<polygon points="{line} {floor}" fill="{colour}" opacity=".12"/>'
        f'<polyline points="{line}" fill="none" stroke="{colour}" '
        f'stroke-width="{2 * canvas.scale}" stroke-linejoin="bevel"/>'
    )
