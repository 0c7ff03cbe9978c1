"""The lake without the agent's knowledge: holes, walls, goals, starts and the gaps between."""

import numpy as np
import pygame
from pygame import Surface

from sandbox.ui import numbers, pictures
from sandbox.views import heat, marks
from sandbox.views.table_picture import stamp
from sandbox.worlds.lake import GOAL, HOLE, ICE, START, TILES, WALL, Grid, Lake

SPRITES = {START: "flag", HOLE: "hole", GOAL: "fish", WALL: "wall"}
_GROUND = {HOLE: (214, 231, 244), GOAL: heat.GOLD, WALL: (190, 202, 215)}
_PLAIN = {START: "#1565c0", HOLE: "#0c2a4a", GOAL: "#ea580c", WALL: "#6b7a8c"}
_SMALLEST_SPRITE, _SMALLEST_GROUT = 12, 7  # pixels


@pictures.kept
def tile_picture(tile: str, size: int, gaps: str, quartered: bool = False) -> Surface:
    """Ice and starts are clear, so that their values show through."""
    picture = Surface((size, size), pygame.SRCALPHA)
    if size < _SMALLEST_SPRITE:
        picture.fill(_PLAIN.get(tile, (0, 0, 0, 0)))
    elif tile in _GROUND:
        picture.fill(_GROUND[tile])
        picture.blit(pictures.sprite(SPRITES[tile], size))
    elif tile == START and size < 36:
        picture.blit(pictures.sprite("flag", round(size * 1.3)), (-size * 0.2, -size * 0.15))
    elif tile == START:
        picture.blit(pictures.sprite("flag", size // (3 if quartered else 2)), (-size * 0.05, 0))
    if size >= _SMALLEST_GROUT:
        picture.blit(marks.grout(size, size, gaps, quartered and tile in (ICE, START)))
    return picture


def paint_tiles(surface: Surface, grid: Grid, size: int, gaps: str, quartered: bool) -> None:
    for tile in TILES:
        if tile != ICE or size >= _SMALLEST_GROUT:
            where = np.asarray(grid == tile)
            stamp(surface, tile_picture(tile, size, gaps, quartered), where, (size, size))


def paint_own_rewards(
    surface: Surface, lake: Lake, in_view: tuple[slice, slice], size: int, unit: float
) -> None:
    """Once one goal or hole has a reward of its own, all of its kind show theirs."""
    kinds = [lake.rows[row][column] for row, column, _reward in lake.own_rewards]
    if size < 26 * unit:
        return
    rewards, grid = lake.arrival_rewards[in_view], lake.grid[in_view]
    for row, column in np.argwhere(np.isin(grid, kinds)).tolist():
        ink = heat.INK if grid[row, column] == GOAL else "#ffffff"
        text = "+" * bool(rewards[row, column] > 0) + numbers.plain(rewards[row, column])
        label = pictures.lettering(text, round(max(10 * unit, size * 0.19)), True, ink)
        down = 0.84 if grid[row, column] == GOAL else 0.36
        surface.blit(label, label.get_rect(center=((column + 0.5) * size, (row + down) * size)))
