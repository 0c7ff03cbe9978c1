"""A contest: two agents side by side above their curves, or a sweep."""

from sandbox.learning.comparison import Comparison
from sandbox.learning.wording import describe_settings_briefly
from sandbox.models.benches import bench_holding
from sandbox.models.contest import Contest
from sandbox.models.engine_loader import EngineLoader
from sandbox.ui import curves
from sandbox.ui.box import Box
from sandbox.ui.canvas import RIGHT
from sandbox.ui.context import Ui
from sandbox.ui.theme import HEADING, SMALL, TITLE
from sandbox.views import counts, paper
from sandbox.views.comparison_charts import ComparisonCharts, comparison_picture
from sandbox.views.method_words import agent_name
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
            _draw_pair(ui, top, comparison, self._views)
        ui.card(box)
        if self.contest.is_running:
            ui.fill(
                Box(box.x + 12, box.y, (box.width - 24) * comparison.progress, 3), ui.theme.accent
            )
        return self.charts.draw(ui, box.inset(18, 10), self.contest.status)


def _draw_pair(ui: Ui, box: Box, comparison: Comparison, views: list[WorldView]) -> None:
    for number, (view, half) in enumerate(zip(views, box.columns(2, 12), strict=True)):
        ui.card(half)
        heading, world = half.inset(14, 10).cut_top(44, 6)
        heading, details = heading.cut_top(24)
        sample, title = heading.cut_left(26, 8)
        curves.draw_sample(ui, sample, number)
        contender, run = comparison.contenders[number], view.bench.run
        ui.text(agent_name(contender.options), title, HEADING)
        so_far, settings = details.cut_right(110, 6)
        ui.text(describe_settings_briefly(contender.settings), settings, SMALL, ui.theme.muted)
        by_episodes = comparison.budget.by_episodes
        count = counts.episodes(run.episodes) if by_episodes else counts.steps(run.steps)
        ui.text(count, so_far, SMALL, ui.theme.muted, RIGHT)
        view.draw(ui, world)


def contest_picture(comparison: Comparison, title: str) -> bytes:
    """Two agents come with their worlds, as the first seed left them."""
    if len(comparison.contenders) != 2:
        return comparison_picture(comparison)
    contest = Contest(comparison, EngineLoader())
    benches = [bench_holding(contest.trained(number)(), contest.engine) for number in range(2)]
    views = [WorldView(bench, small=True, on_paper=True) for bench in benches]

    def draw(ui: Ui) -> None:
        heading, body = ui.screen.inset(20, 14).cut_top(40 * bool(title))
        ui.text(title, heading, TITLE)
        pair, charts = body.cut_bottom(340, 16)[::-1]
        _draw_pair(ui, pair, comparison, views)
        ComparisonCharts(comparison).draw(ui, charts)

    return paper.as_png(paper.printed(paper.blank_paper(1100, 800, 2), draw))
