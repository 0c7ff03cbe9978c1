"""A grid of a Q-table's rows, as colours, arrows and numbers. Detail thins out as cells shrink."""

from itertools import repeat
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from sandbox.learning.chances import fill_chances
from sandbox.learning.settings import Choice
from sandbox.ui import numbers, pictures
from sandbox.views import heat, marks
from sandbox.views.heat import Scale
from sandbox.views.overlays import LOOKS, Look, Overlay
from sandbox.views.table_reading import Reading, Table
from sandbox.worlds.table import Floats

# The smallest cell, in logical units, for each kind of detail.
_ARROWS, _QUARTERS, _NUMBER_ALONE, _NUMBER, _FOUR_NUMBERS = 7, 14, 30, 42, 64
_ALL = slice(None), slice(None)


def is_quartered(overlay: Overlay, cell: float) -> bool:
    return LOOKS[overlay].marks == "quarters" and cell >= _QUARTERS


def _fitted_scale(table: Table, reading: Reading, look: Look) -> Scale:
    if look.marks == "quarters":
        return Scale.fitting(table.q[(table.tries > 0) & table.shown[..., None]])
    values, known = look.numbers(reading)
    return Scale.for_counts(int(values.max())) if look.counts else Scale.fitting(values[known])


class TablePainter(NamedTuple):
    surface: Surface  # exactly as large as the cells
    cell: tuple[int, int]
    unit: float  # pixels in a logical unit
    headings: tuple[int, ...]
    numbered: bool = True  # whether arrows have their values beneath them

    @property
    def side(self) -> int:
        return min(self.cell)

    def paint(self, whole: Table, overlay: Overlay, part: tuple[slice, slice] = _ALL) -> Scale:
        """Returns the scale, which fits the whole table so that panning changes no colour."""
        table, look = whole.part(part), LOOKS[overlay]
        size, reading = self.side / self.unit, Reading(table)
        scale = _fitted_scale(
            whole, reading if table.q.shape == whole.q.shape else Reading(whole), look
        )
        if is_quartered(overlay, size):
            self._quarters(table, scale)
            if size >= _FOUR_NUMBERS:
                self._four_numbers(table)
            return scale
        values, known = look.numbers(reading)
        colours = scale.colours(values)
        colours[~known | table.plain] = heat.ICE
        small = Surface(known.shape[::-1], 0, self.surface)
        pygame.surfarray.blit_array(small, colours.swapaxes(0, 1))
        pygame.transform.scale(small, self.surface.size, self.surface)

        if look.marks == "arrows":
            with_numbers = self.numbered and size >= _NUMBER and not table.plain
            if size >= _NUMBER_ALONE and table.by_chance:
                self._chances(table, known, 0.42 if with_numbers else 0.5)
            elif size >= _ARROWS:
                self._arrows(reading, table.shown, with_numbers)
            if with_numbers:
                self._numbers(values, known, scale, 0.79, max(0.17, 11 / size))
        elif size >= _NUMBER_ALONE:
            self._numbers(values, known, scale, 0.5, max(0.22, 10.5 / size))
        return scale

    def _stamp(self, picture: Surface, where: NDArray[np.bool_], down: float) -> None:
        offset = (
            (self.cell[0] - picture.width) // 2,
            round(self.cell[1] * down - picture.height / 2),
        )
        stamp(self.surface, picture, where, self.cell, offset)

    def _arrows(self, reading: Reading, shown: NDArray[np.bool_], with_numbers: bool) -> None:
        share = (
            0.44
            if with_numbers or not self.numbered
            else 0.62
            if self.side > 22 * self.unit
            else 0.75
        )
        size = round(self.side * share)
        size += (self.side - size) % 2  # so that it sits on the cell's very centre
        kinds = np.where(shown, 2 * reading.best + reading.known, -1)
        for kind in np.flatnonzero(np.bincount(kinds[shown])).tolist():
            best, known = divmod(kind, 2)
            ink = heat.INK if known and best.bit_count() < 3 else heat.FAINT_INK  # or undecided
            picture = marks.arrows(best, self.headings, size, ink)
            self._stamp(picture, kinds == kind, 0.42 if with_numbers and known else 0.5)

    def _chances(self, table: Table, known: NDArray[np.bool_], down: float) -> None:
        size, chances = round(self.side * 0.6), np.zeros(len(self.headings))
        self._stamp(marks.arrows(0, self.headings, size, heat.FAINT_INK), table.shown & ~known, 0.5)
        for row, column in np.argwhere(known).tolist():
            fill_chances(Choice.SOFTMAX, table.q[row, column].tolist(), 1.0, chances)
            centre = (column + 0.5) * self.cell[0], (row + down) * self.cell[1]
            for heading, chance in zip(self.headings, chances.tolist(), strict=True):
                picture = marks.likely_arrow(heading, round(chance**0.5 * 10), size, heat.INK)
                self.surface.blit(picture, picture.get_rect(center=centre))

    def _numbers(
        self, values: Floats, where: NDArray[np.bool_], scale: Scale, down: float, share: float
    ) -> None:
        size = round(min(self.side * share, 22 * self.unit))
        digits = 4 if self.side >= 56 * self.unit and scale.high - scale.low < 0.2 else 3
        for (row, column), value in zip(np.argwhere(where).tolist(), values[where], strict=True):
            text = numbers.compact(value) if scale.counts else numbers.short(value, digits)
            self._write(text, size, column + 0.5, row + down)

    def _write(self, text: str, size: int, across: float, down: float, bold: bool = False) -> None:
        picture = pictures.lettering(text, size, bold, heat.INK)
        centre = across * self.cell[0], down * self.cell[1]
        self.surface.blit(picture, picture.get_rect(center=centre))

    def _quarters(self, table: Table, scale: Scale) -> None:
        colours = scale.colours(table.q)
        colours[(table.tries == 0) | ~table.shown[..., None]] = heat.ICE
        packed = pygame.surfarray.map_array(self.surface, colours.reshape(1, -1, 3))
        across = np.arange(self.cell[0]) - (self.cell[0] - 1) / 2
        down = np.arange(self.cell[1])[:, None] - (self.cell[1] - 1) / 2
        turns = np.radians(self.headings)[:, None, None]
        action = (np.cos(turns) * across + np.sin(turns) * down).argmax(axis=0)
        rows, columns, actions = table.q.shape
        # For each line of pixels in a row of cells: the entry that every pixel shows.
        entries = np.tile(action, columns) + np.repeat(np.arange(columns) * actions, self.cell[0])
        pixels = pygame.surfarray.pixels2d(self.surface).T
        for row, line in enumerate(packed.astype(np.uint32).reshape(rows, -1)):
            pixels[row * self.cell[1] : (row + 1) * self.cell[1]] = line.take(entries)

    def _four_numbers(self, table: Table) -> None:
        size = round(min(max(self.side * 0.135, 9.5 * self.unit), 18 * self.unit))
        best = table.q == table.q.max(axis=2, keepdims=True)
        places = [pygame.Vector2(1, 0).rotate(heading) for heading in self.headings]
        for row, column, action in np.argwhere((table.tries > 0) & table.shown[..., None]).tolist():
            entry, place = (row, column, action), places[action]
            across, down = column + 0.5 + 0.27 * place.x, row + 0.5 + 0.34 * place.y
            text = numbers.short(table.q[entry])
            fitted = min(
                size, size * int(self.side * 0.43) // pictures.text_width(text, size, True)
            )
            self._write(text, fitted, across, down, bool(best[entry]))


def stamp(
    surface: Surface,
    picture: Surface,
    where: NDArray[np.bool_],
    cell: tuple[int, int],
    offset: tuple[int, int] = (0, 0),
) -> None:
    rows, columns = np.nonzero(where)
    xs, ys = (columns * cell[0] + offset[0]).tolist(), (rows * cell[1] + offset[1]).tolist()
    surface.fblits(zip(repeat(picture), zip(xs, ys, strict=True)))
