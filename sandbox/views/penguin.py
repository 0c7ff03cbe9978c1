"""The penguin on the lake: walking, slipping, splashing and celebrating."""

import math
from collections.abc import Callable

import pygame
from pygame import Vector2

from sandbox.learning.records import Step
from sandbox.models.walk import Walk
from sandbox.ui import pictures
from sandbox.ui.box import Box
from sandbox.ui.canvas import Canvas
from sandbox.views import marks
from sandbox.worlds.lake import actual_move
from sandbox.worlds.table import Event

_SMALLEST = 22  # logical units: on a huge lake it is larger than its cell
_INTENDED, _ACTUAL = "#1565c0", "#c2410c"
_WATER, _SPARK = "#6db3ec", "#f59e0b"


def draw_penguin(canvas: Canvas, walk: Walk, cell_box: Callable[[int], Box], resting: int) -> None:
    """`resting` is where it stands when no step is being shown."""
    step, size = walk.step, max(_SMALLEST, cell_box(0).width)
    if step is None or (walk.at_rest and (step.ended or step.event == Event.RESTART)):
        draw_body(canvas, Vector2(cell_box(resting).centre), size)
        return
    origin, landing = Vector2(cell_box(step.state).centre), Vector2(cell_box(step.landed).centre)
    canvas.rounded(cell_box(step.state), _INTENDED, size * 0.11, outline=2.5)
    if walk.progress < 1 or walk.ending == 1:
        _draw_move(canvas, step, origin, landing, size, walk.progress)
    elif step.event == Event.GOAL:
        _draw_burst(canvas, landing, size, walk.ending, _SPARK)
        hop = abs(math.sin(2 * math.pi * walk.ending)) * size * 0.28
        draw_body(canvas, landing - (0, hop), size, 12 * math.sin(4 * math.pi * walk.ending))
        canvas.sprite("fish", (landing.x, landing.y - hop - size * 0.48), size * 0.6)
    elif step.event == Event.MOVE:  # out of steps
        draw_body(canvas, landing, size * (1 - walk.ending**3))
    else:
        draw_body(canvas, landing, size * max(0, 1 - 1.6 * walk.ending), 200 * walk.ending)
        _draw_burst(canvas, landing, size, walk.ending, _WATER)


def _draw_move(
    canvas: Canvas, step: Step, origin: Vector2, landing: Vector2, size: float, progress: float
) -> None:
    move = actual_move(step.action, step.outcome)
    intended, actual = marks.LAKE_HEADINGS[step.action], marks.LAKE_HEADINGS[move]
    swing = math.sin(math.pi * progress)
    place = origin.lerp(landing, progress * progress * (3 - 2 * progress))
    if landing == origin:  # a bump into an edge or a wall
        place += Vector2(size * 0.22 * swing, 0).rotate(actual)
    if move == step.action:
        draw_body(canvas, place - (0, size * 0.07 * swing), size, 7 * math.sin(math.tau * progress))
        return
    draw_body(canvas, place, size, (32 if step.outcome else -32) * swing)
    for heading, happened in ((intended, False), (actual, True)):
        centre = origin + Vector2(size * 0.52, 0).rotate(heading)
        canvas.place(_badge(heading, happened, canvas.pixels(size * 0.34)), (centre.x, centre.y))


@pictures.kept
def _badge(heading: int, happened: bool, size: int) -> pygame.Surface:
    """The intended move is hollow and dashed, the actual one solid."""
    if happened:
        disc, ink = f'<circle r="46" fill="{_ACTUAL}" stroke="#fff" stroke-width="6"/>', "#fff"
    else:
        dashes = f'stroke="{_INTENDED}" stroke-width="7" stroke-dasharray="14 9"'
        disc, ink = f'<circle r="44" fill="#fff" {dashes}/>', _INTENDED
    return marks.centred(
        f'{disc}<g transform="scale(.62)">{marks.arrow_shape(heading, ink)}</g>', size
    )


def draw_body(
    canvas: Canvas, centre: Vector2, size: float, tilt: float = 0.0, sprite: str = "penguin"
) -> None:
    pixels = canvas.pixels(size * 0.95)
    if pixels >= 4:
        picture = pictures.sprite(sprite, pixels)
        if abs(tilt) > 0.5:
            picture = pygame.transform.rotozoom(picture, tilt, 1)
        canvas.place(picture, (centre.x, centre.y))


def _draw_burst(canvas: Canvas, centre: Vector2, size: float, share: float, colour: str) -> None:
    for number in range(12):
        reach = size * (0.25 + (0.55 if number % 2 else 0.35) * math.sqrt(share))
        place = centre + Vector2(reach, 0).rotate(30 * number) + (0, size * 0.2 * share**2)
        canvas.disc(place, size * 0.07 * (1 - share**2), colour)
