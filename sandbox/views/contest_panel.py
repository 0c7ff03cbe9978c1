"""A contest: two agents side by side above their curves, or a sweep."""

from sandbox.models.contest import Contest
from sandbox.text import _
from sandbox.ui import curves
from sandbox.ui.box import Box
from sandbox.ui.canvas import RIGHT
from sandbox.ui.context import Ui
from sandbox.ui.theme import HEADING, SMALL
from sandbox.views.comparison_charts import ComparisonCharts, agent_name
from sandbox.views.world_view import WorldView


class ContestPanel:
    def __init__(self, contest: Contest) -> None:
        self.contest, self.charts = contest, ComparisonCharts(contest.comparison)
        self._views = [WorldView(bench, small=True) for bench in contest.pair]

    def draw(self, ui: Ui, box: Box) -> int | None:
        """Returns the agent that was clicked, in a sweep."""
        comparison = self.contest.comparison
        if self._views:
            top, box = box.cut_top(box.height * 0.5, 12)
            for number, (view, half) in enumerate(
                zip(self._views, top.columns(2, 12), strict=True)
            ):
                ui.card(half)
                heading, world = half.inset(14, 10).cut_top(26, 6)
                sample, title = heading.cut_left(26, 8)
                curves.draw_sample(ui, sample, number)
                ui.text(agent_name(comparison.contenders[number].options), title, HEADING)
                run = view.bench.run
                count = (
                    _("{:,} episodes").format(run.episodes)
                    if comparison.budget.by_episodes
                    else _("{:,} steps").format(run.steps)
                )
                ui.text(count, title, SMALL, ui.theme.muted, RIGHT)
                view.draw(ui, world)
        ui.card(box)
        if self.contest.is_running:
            ui.fill(
                Box(box.x + 12, box.y, (box.width - 24) * comparison.progress, 3), ui.theme.accent
            )
        return self.charts.draw(ui, box.inset(18, 10), self.contest.status)
