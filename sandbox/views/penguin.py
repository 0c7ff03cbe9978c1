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


def draw_penguin(
    canvas: Canvas,
    walk: Walk,
    cell_box: Callable[[int], Box],
    resting: int,
    sprite: str = "penguin",
) -> None:
    """`resting` is where it stands when no step is being shown."""
    step, size, ending = walk.step, max(_SMALLEST, cell_box(0).width), walk.ending
    lively = float(not canvas.reduced_motion)

    def body(centre: Vector2, share: float = 1.0, tilt: float = 0.0) -> None:
        draw_body(canvas, centre, size * share, tilt * lively, sprite)

    if step is None or walk.is_between_episodes:
        body(Vector2(cell_box(resting).centre))
        return
    origin, landing = Vector2(cell_box(step.state).centre), Vector2(cell_box(step.landed).centre)
    if walk.progress < 1 or ending == 1:
        place, tilt = _on_the_way(step, origin, landing, size, walk.progress, lively)
        body(place, tilt=tilt)
    elif step.event == Event.GOAL:
        _draw_burst(canvas, landing, size, ending, _SPARK)
        hop = abs(math.sin(2 * math.pi * ending)) * size * 0.28 * lively
        body(landing - (0, hop), tilt=12 * math.sin(4 * math.pi * ending))
        canvas.sprite("fish", (landing.x, landing.y - hop - size * 0.48), size * 0.6)
    elif step.event == Event.MOVE:  # out of steps
        body(landing, 1 - ending**3)
    else:
        body(landing, max(0, 1 - 1.6 * ending), 200 * ending)
        _draw_burst(canvas, landing, size, ending, _WATER)


def _on_the_way(
    step: Step, origin: Vector2, landing: Vector2, size: float, progress: float, lively: float
) -> tuple[Vector2, float]:
    """Its place, and its tilt."""
    move = actual_move(step.action, step.outcome)
    swing = math.sin(math.pi * progress)
    place = origin.lerp(landing, progress * progress * (3 - 2 * progress))
    if landing == origin:  # a bump into an edge or a wall
        place += Vector2(size * 0.22 * swing, 0).rotate(marks.LAKE_HEADINGS[move])
    if move == step.action:
        return place - (0, size * 0.07 * swing * lively), 7 * math.sin(math.tau * progress)
    return place, (32 if step.outcome else -32) * swing


def draw_slip(canvas: Canvas, walk: Walk, cell_box: Callable[[int], Box]) -> None:
    """Badges for the move that it meant, and the one that it made."""
    step = walk.step
    if not step or walk.is_between_episodes or walk.progress == 1 > walk.ending:
        return
    move, size = actual_move(step.action, step.outcome), max(_SMALLEST, cell_box(0).width)
    if move == step.action:
        return
    origin = Vector2(cell_box(step.state).centre)
    intended, actual = marks.LAKE_HEADINGS[step.action], marks.LAKE_HEADINGS[move]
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
    for number in range(0 if canvas.reduced_motion else 12):
        reach = size * (0.25 + (0.55 if number % 2 else 0.35) * math.sqrt(share))
        place = centre + Vector2(reach, 0).rotate(30 * number) + (0, size * 0.2 * share**2)
        canvas.disc(place, size * 0.07 * (1 - share**2), colour)
