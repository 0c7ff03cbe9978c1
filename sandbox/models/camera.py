"""Zoom and pan over a grid. Lengths are in pixels, so that every cell has the same whole size."""

from math import floor

from sandbox.worlds.lake import Cell

Pixel = tuple[float, float]


class Camera:
    def __init__(self) -> None:
        self.zoom = 1.0
        self._centre = (0.5, 0.5)  # of the view, as shares of the grid's width and height
        self._view, self._shape, self._largest = (1, 1), (1, 1), 1

    def frame(self, view: tuple[int, int], shape: tuple[int, int], largest_cell: int) -> None:
        if shape != self._shape:
            self.fit()
        self._view, self._shape, self._largest = view, shape, largest_cell
        self.zoom = min(self.zoom, self._most_zoom)
        self.pan(0, 0)

    @property
    def _fitted(self) -> int:
        fitting = min(self._view[0] // self._shape[1], self._view[1] // self._shape[0])
        return max(1, min(fitting, self._largest))

    @property
    def _most_zoom(self) -> float:
        return self._largest / self._fitted

    @property
    def can_zoom_in(self) -> bool:
        return self.zoom < self._most_zoom

    @property
    def cell(self) -> int:
        return round(self._fitted * self.zoom)

    @property
    def _extent(self) -> tuple[int, int]:
        return self._shape[1] * self.cell, self._shape[0] * self.cell

    @property
    def origin(self) -> tuple[int, int]:
        """Where the grid's top left corner lies in the view."""
        x, y = (round(self._view[n] / 2 - self._centre[n] * self._extent[n]) for n in (0, 1))
        return x, y

    @property
    def in_view(self) -> tuple[slice, slice]:
        columns, rows = (
            slice(max(0, -start // self.cell), min(count, -((start - length) // self.cell)))
            for start, length, count in zip(self.origin, self._view, self._shape[::-1], strict=True)
        )
        return rows, columns

    def cell_at(self, pixel: Pixel) -> Cell:
        x, y = self.origin
        return floor((pixel[1] - y) / self.cell), floor((pixel[0] - x) / self.cell)

    def fit(self) -> None:
        self.zoom, self._centre = 1.0, (0.5, 0.5)

    def zoom_by(self, factor: float, about: Pixel | None = None) -> None:
        x, y = (about[0] - self._view[0] / 2, about[1] - self._view[1] / 2) if about else (0, 0)
        before = self._extent
        self.zoom = min(max(1.0, self.zoom * factor), self._most_zoom)
        growth = self._extent[0] / before[0]
        self.pan(x * (1 - growth), y * (1 - growth))

    def pan(self, right: float, down: float) -> None:
        def shifted(axis: int, shift: float) -> float:
            half = min(0.5, self._view[axis] / self._extent[axis] / 2)
            return min(max(self._centre[axis] - shift / self._extent[axis], half), 1 - half)

        self._centre = shifted(0, right), shifted(1, down)

    def reveal(self, cell: Cell) -> None:
        shifts = []
        for start, index, length in zip(self.origin, cell[::-1], self._view, strict=True):
            near = start + index * self.cell
            shifts.append(max(0, -near) - max(0, near + self.cell - length))
        self.pan(*shifts)
