"""The cart, its pole and its track."""

import math

from pygame import Surface, Vector2

from sandbox.models.pole_bench import PoleBench
from sandbox.ui import pictures
from sandbox.ui.box import Box
from sandbox.ui.canvas import Canvas
from sandbox.ui.theme import LIGHT, Theme
from sandbox.views import marks
from sandbox.views.penguin import draw_body
from sandbox.worlds.cartpole import ANGLE_LIMIT, TRACK_LIMIT

GROUND = 56  # the height of the snow, which carries the controls
_PEAKS = (
    (0, 0.82),
    (0.14, 0.46),
    (0.25, 0.76),
    (0.4, 0.32),
    (0.56, 0.84),
    (0.71, 0.5),
    (0.84, 0.8),
    (0.92, 0.6),
    (1, 0.8),
)
_POST, _CART, _WHEEL, _POLE = "#e11d48", "#1565c0", "#22344c", "#b7793b"
_RAIL = "#7b8a9b"
_PUSH_MEMORY = 0.12  # seconds: pushes flip 50 times a second, and the arrows must not flash


class PoleScene:
    def __init__(self, bench: PoleBench, close_up: bool = False) -> None:
        """In a close-up the pole fills the height, and the view pans along the track."""
        self.bench, self._close_up = bench, close_up
        self.metre = 1.0  # in logical units
        self._pushes = [0.0, 0.0]

    def draw(self, canvas: Canvas, box: Box, elapsed: float) -> None:
        frame, theme = canvas.rect(box), canvas.theme
        canvas.surface.blit(_landscape(frame.size, canvas.scale, theme), frame)
        rail = box.bottom - GROUND
        length = self.bench.run.world.pole_length
        # One scale for the track and the pole, so that the angle and the distances are true.
        whole = box.width / (2 * TRACK_LIMIT + 1.3)
        self.metre = metre = min(
            whole * (2.4 if self._close_up else 1),
            (box.height - GROUND - 72) / (max(length, 1) + 0.5),
        )
        unit, (position, _speed, angle, _spin) = metre / 100, self.bench.pose()
        middle = box.centre[0] - position * max(0, metre - whole) * 1.15
        pivot = Vector2(middle + position * metre, rail - 31 * unit)
        with canvas.clipped(box.inset(2)):
            self._draw_track(canvas, middle, rail, unit)
            wedge = _wedge(canvas.pixels(length * metre), theme.accent)
            canvas.place(wedge, (pivot.x, pivot.y - length * metre / 2))
            self._draw_cart(canvas, pivot, unit)
            tip = pivot + Vector2(0, -length * metre).rotate_rad(angle)
            canvas.line(pivot, tip, _POLE, 6 * unit)
            canvas.disc(pivot, 4.5 * unit, "#ffffff")
            draw_body(
                canvas,
                tip + Vector2(0, -8 * unit).rotate_rad(angle),
                50 * unit,
                -math.degrees(angle),
                "fish",
            )
            self._draw_pushes(canvas, pivot + Vector2(0, 12 * unit), unit, elapsed)

    def _draw_track(self, canvas: Canvas, middle: float, rail: float, unit: float) -> None:
        reach = (100 * TRACK_LIMIT + 40) * unit
        for side in (-1, 1):
            post = middle + side * (reach + 3 * unit)
            canvas.rounded(Box(post - 3 * unit, rail - 34 * unit, 6 * unit, 36 * unit), _POST, 3)
        canvas.fill(Box(middle - reach, rail - 2, 2 * reach, 4), _RAIL)
        for sleeper in range(-7, 8) if self._close_up else ():  # they show the panning
            canvas.fill(Box(middle + sleeper * 36 * unit - 2, rail, 4, 14), _RAIL)

    def _draw_cart(self, canvas: Canvas, pivot: Vector2, unit: float) -> None:
        draw_body(canvas, pivot + Vector2(-23, -18) * unit, 46 * unit)
        size = canvas.pixels(80 * unit)
        canvas.place(_cart(size), (pivot.x, pivot.y + 15 * unit))

    def _draw_pushes(self, canvas: Canvas, centre: Vector2, unit: float, elapsed: float) -> None:
        walk = self.bench.shown
        pushing = (
            walk.step.action
            if walk.step and walk.ending in (0, 1) and not (walk.at_rest and walk.step.ended)
            else None
        )
        for action, side in enumerate((-1, 1)):
            strength = self._pushes[action]
            strength += (float(pushing == action) - strength) * min(1, elapsed / _PUSH_MEMORY)
            self._pushes[action] = strength
            size = canvas.pixels(34 * unit)
            arrow = marks.arrows(1 << action, marks.POLE_HEADINGS, size, canvas.theme.warm).copy()
            arrow.set_alpha(round(255 * strength))
            canvas.place(arrow, (centre.x + side * 64 * unit, centre.y))


@pictures.kept
def _cart(size: int) -> Surface:
    wheels = "".join(
        f'<circle cx="{x}" cy="10" r="9" fill="{_WHEEL}" stroke="#cfdceb" stroke-width="1.5"/>'
        for x in (-29, 29)
    )
    body = f'<rect x="-49" y="-19" width="98" height="27" rx="7" fill="{_CART}"/>'
    return marks.centred(body + wheels, size)


@pictures.kept
def _wedge(height: int, colour: str) -> Surface:
    """The angles within which the pole counts as standing."""
    half, rim = height * math.sin(ANGLE_LIMIT), height * (1 - math.cos(ANGLE_LIMIT))
    path = f"M{half} {height}L0 {rim}A{height} {height} 0 0 1 {2 * half} {rim}Z"
    shape = f'<path d="{path}" fill="{colour}" opacity=".16"/>'
    return pictures.from_shapes(shape, math.ceil(2 * half), height)


@pictures.kept
def _landscape(size: tuple[int, int], scale: float, theme: Theme) -> Surface:
    (width, height), radius = size, 12 * scale
    horizon = height - GROUND * scale
    sky, hills = ("#e3f1fc", "#cfe3f4") if theme == LIGHT else ("#1b3350", "#244263")
    ridge = " ".join(f"{x * width},{y * horizon}" for x, y in _PEAKS)
    card = f'x=".5" y=".5" width="{width - 1}" height="{height - 1}" rx="{radius}"'
    bend = f"a{radius} {radius} 0 0 1 {radius}"
    dome = f"M0 {horizon}V{radius}{bend} {-radius}H{width - radius}{bend} {radius}V{horizon}Z"
    shapes = (
        f'<rect width="{width}" height="{height}" fill="{theme.page}"/>'
        f'<rect {card} fill="{theme.card}"/><path d="{dome}" fill="{sky}"/>'
        f'<polygon points="{ridge} {width},{horizon} 0,{horizon}" fill="{hills}"/>'
        f'<rect {card} fill="none" stroke="{theme.line}" stroke-width="{max(1, round(scale))}"/>'
    )
    return pictures.from_shapes(shapes, width, height).convert()
