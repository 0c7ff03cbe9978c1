"""A headline figure over a chart."""

from typing import Any, NamedTuple

import numpy as np

from sandbox.learning.records import EPISODES, STEPS
from sandbox.learning.run import Run
from sandbox.models.workbench import Workbench
from sandbox.ui import numbers
from sandbox.ui.box import Box
from sandbox.ui.chart import Chart, Plot
from sandbox.ui.context import Ui
from sandbox.ui.theme import FIGURE, HEADING, SMALL
from sandbox.views import counts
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
    by_episode: bool = False  # the chart's axis counts episodes, not steps


class ScoreCard:
    def __init__(self, bench: Workbench[Any]) -> None:
        self.bench = bench
        self._axis = np.zeros((2, 2))  # [point, (along the chart, steps)]
        self._chart = Chart()
        self._score: Score | None = None
        self._age = 0.0

    def draw(self, ui: Ui, box: Box, score: Score, room: float = 0) -> Box:
        """Returns `room` units of the heading, for a control."""
        self._age += ui.elapsed
        if self._score is None or self._age >= _STEADY or score.title != self._score.title:
            if (
                self.bench.timeline.end is None
                or not self._score
                or score.title != self._score.title
            ):
                self._axis = _axis(self.bench.run, score)
            else:  # the chart keeps what came later, so that the way back is open
                score = score._replace(plot=self._score.plot)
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
        self._rewind(
            ui, self._chart.draw(ui, chart, score.plot, ui.elapsed), max(1, score.plot.x_end)
        )
        return spare

    def _rewind(self, ui: Ui, area: Box, x_end: float) -> None:
        bench, (along, steps) = self.bench, self._axis.T
        touch, now = (
            ui.touch("rewind", area, clicks=False),
            bench.timeline.target or bench.run.steps,
        )
        end, wanted = bench.timeline.end or now, None
        if touch.held and (touch.pressed or ui.input.trail):
            share = (ui.input.pointer[0] - area.x) / area.width
            wanted = end if share >= 1 else round(np.interp(share * x_end, along, steps))
        elif key := ui.take_arrow("rewind", "left", "right", "home", "end"):
            jump = max(1, end // 50)
            wanted = {"left": now - jump, "right": now + jump, "home": 0, "end": end}[key]
        if wanted is not None and bench.is_ready:
            bench.go_to(wanted)
        ui.focus_ring(touch, area, 2)
        if bench.timeline.end is not None:
            x = area.at(min(1, float(np.interp(now, steps, along)) / x_end), 0)[0]
            ui.fill(Box(x - 1, area.y, 2, area.height), ui.theme.ink)
            ui.rounded(Box.around((x, area.bottom), 12, 12), ui.theme.ink, 6)


def _axis(run: Run[Any], score: Score) -> Floats:
    if not score.by_episode:
        return np.array([[0, 0], [run.steps, run.steps]], float)
    return np.vstack([(0, 0), run.history[:, (EPISODES, STEPS)].cumsum(axis=0)])


def per_episode(run: Run[Any], column: int) -> Floats:
    """[point, (episode number, mean of `column`)]"""
    history = run.history
    return np.stack([history[:, EPISODES].cumsum(), history[:, column] / history[:, EPISODES]], 1)


def episodes_plot(run: Run[Any], column: int) -> Plot:
    points = per_episode(run, column)
    ticks = ticks_for(points[:, 1].min(initial=0), points[:, 1].max(initial=0))
    count = points[-1, 0] if len(points) else 0
    return Plot(points, count, counts.episodes(count), ticks)


def ticks_for(least: float, most: float) -> dict[float, str]:
    low, high = numbers.round_outwards(least, most)
    return {value: _tick(value) for value in (low, (low + high) / 2, high)}


def _tick(value: float) -> str:
    text = f"{abs(value):.3g}" if abs(value) < 1000 else numbers.compact(abs(value))
    return "−" * bool(value < 0) + text
