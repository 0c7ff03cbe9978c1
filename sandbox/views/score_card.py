"""A headline figure over a chart."""

from typing import Any, NamedTuple

import numpy as np

from sandbox.learning.records import EPISODES
from sandbox.learning.run import Run
from sandbox.text import _
from sandbox.ui import numbers
from sandbox.ui.box import Box
from sandbox.ui.chart import Chart, Plot
from sandbox.ui.context import Ui
from sandbox.ui.theme import FIGURE, HEADING, SMALL
from sandbox.worlds.table import Floats

NO_FIGURE = "–"
FOOTNOTE = 34  # its height
_STEADY = 0.25  # seconds for which a figure stays, so that it can be read


class Score(NamedTuple):
    title: str
    figure: str
    remark: str
    plot: Plot
    footnote: str = ""


class ScoreCard:
    def __init__(self) -> None:
        self._chart = Chart()
        self._score: Score | None = None
        self._age = 0.0

    def draw(self, ui: Ui, box: Box, score: Score, room: float = 0) -> Box:
        """Returns `room` units of the heading, for a control."""
        self._age += ui.elapsed
        if self._score is None or self._age >= _STEADY or score.title != self._score.title:
            self._score, self._age = score, 0.0
        score = self._score
        ui.card(box)
        heading, rest = box.inset(18, 10).cut_top(28)
        spare, heading = heading.cut_right(room)
        ui.text(score.title, heading, HEADING)
        headline, chart = rest.cut_top(46, 4)
        figure, remark = headline.cut_left(112, 8)
        ui.text(score.figure, figure, FIGURE)
        ui.paragraph(score.remark, remark, SMALL)
        if score.footnote:
            footnote, chart = chart.cut_bottom(FOOTNOTE)
            ui.paragraph(score.footnote, footnote, SMALL)
        self._chart.draw(ui, chart, score.plot, ui.elapsed)
        return spare


def per_episode(run: Run[Any], column: int) -> Floats:
    """[point, (episode number, mean of `column`)]"""
    history = run.history
    return np.stack([history[:, EPISODES].cumsum(), history[:, column] / history[:, EPISODES]], 1)


def episodes_plot(run: Run[Any], column: int) -> Plot:
    points = per_episode(run, column)
    ticks = ticks_for(points[:, 1].min(initial=0), points[:, 1].max(initial=0))
    count = points[-1, 0] if len(points) else 0
    return Plot(points, count, _("{count} episodes").format(count=numbers.compact(count)), ticks)


def ticks_for(least: float, most: float) -> dict[float, str]:
    low, high = numbers.round_outwards(least, most)
    return {value: _tick(value) for value in (low, (low + high) / 2, high)}


def _tick(value: float) -> str:
    text = f"{abs(value):.3g}" if abs(value) < 1000 else numbers.compact(abs(value))
    return "−" * bool(value < 0) + text
