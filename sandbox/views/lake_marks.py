"""What is drawn over the lake's table: mistakes, traces, an actor's chances, and crowds."""

import numpy as np
from numpy.typing import NDArray
from pygame import Surface

from sandbox.learning.methods import SarsaLambda
from sandbox.models.crowd_race import CROSSINGS, CrowdRace
from sandbox.ui import pictures
from sandbox.views import marks
from sandbox.views.table_picture import stamp

_SCARVES = ("#16a3f5", "#e11d48")  # the person's, the agent's
_SPOTS = np.random.default_rng(0).random((CROSSINGS, 2))


def paint_mistakes(surface: Surface, wrong: NDArray[np.bool_], cell: int) -> None:
    size = cell if cell < 14 else max(12, round(cell * 0.3))
    margin = round(cell * 0.05) if size < cell else 0
    stamp(surface, marks.cross(size), wrong, (cell, cell), (cell - size - margin, margin))


def paint_traces(
    surface: Surface, method: SarsaLambda, width: int, corner: tuple[int, int], cell: int
) -> None:
    """A dot beside each move on the trail, as large as its trace."""
    length = int(method.length[0])
    for pair, trace in zip(
        method.pairs[:length].tolist(), method.traces[:length].tolist(), strict=True
    ):
        (row, column), turn = divmod(pair // 4, width), np.radians(marks.LAKE_HEADINGS[pair % 4])
        x, y = (
            column - corner[1] + 0.5 + 0.4 * np.cos(turn),
            row - corner[0] + 0.5 + 0.4 * np.sin(turn),
        )
        radius = max(1, round(cell * 0.11 * trace**0.5))
        dot = pictures.ring(radius, "#7c3aed", radius)
        surface.blit(dot, dot.get_rect(center=(x * cell, y * cell)))


def draw_crowds(surface: Surface, race: CrowdRace, origin: tuple[int, int], cell: int) -> None:
    """The person's crowd keeps to the left of each cell, and the agent's to the right."""
    size = max(8, min(cell // 3, 44))
    for side, crowd in enumerate(race.crowds or ()):
        who, width = crowd.shown if race.is_running else crowd.shown[:0], race.lake.shape[1]
        before, after = (
            np.stack(np.divmod(at[who], width)[::-1], 1).astype(float)
            for at in (crowd.came_from, crowd.at)
        )
        spots = _SPOTS[who] * (0.3, 0.7) + (0.12 + 0.46 * side, 0.15)
        places = (before + (after - before) * race.progress + spots) * cell + origin - size / 2
        # Penguins on the very same few pixels would only hide each other.
        places = places[np.unique(places // max(2, size // 5) @ (1, 10_000), return_index=True)[1]]
        penguin = pictures.sprite("penguin", size, (_SCARVES[1], _SCARVES[side]))
        surface.fblits([(penguin, place) for place in places.tolist()])
