"""Rectangles in logical units, and the ways to cut them up."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        return self.x + across * self.width, self.y + down * self.height

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.x), self.right), min(max(point[1], self.y), self.bottom)

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.width - 2 * sides, self.height - 2 * ends)

    def moved(self, right: float, down: float) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def overlap(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(0, right - x), max(0, bottom - y))

    # Each cut returns the piece, then the rest.

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, whole, height = self
        return Box(x, y, width, height), Box(x + width + gap, y, whole - width - gap, height)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_left(self.width - width - gap, gap)[::-1]

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, width, whole = self
        return Box(x, y, width, height), Box(x, y + height + gap, width, whole - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_top(self.height - height - gap, gap)[::-1]

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        pitch = (self.width + gap) / count
        return [Box(self.x + n * pitch, self.y, pitch - gap, self.height) for n in range(count)]


class Stack:
    """Hands out rows from the top of a box downwards."""

    def __init__(self, box: Box, gap: float = 8) -> None:
        self.rest, self.gap = box, gap

    def take(self, height: float) -> Box:
        row, self.rest = self.rest.cut_top(height, self.gap)
        return row

    def grid(self, count: int, columns: int, height: float) -> list[Box]:
        rows = [self.take(height) for _first in range(0, count, columns)]
        return [box for row in rows for box in row.columns(columns, self.gap)][:count]
