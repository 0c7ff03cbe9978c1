"""How well the agent does on the lake: success against the best possible, or return."""

from sandbox.learning.records import RETURN
from sandbox.models.lake_bench import LakeBench
from sandbox.text import _
from sandbox.ui import numbers
from sandbox.ui.box import Box
from sandbox.ui.buttons import segmented
from sandbox.ui.chart import Plot
from sandbox.ui.context import Ui
from sandbox.ui.theme import SMALL
from sandbox.views import counts
from sandbox.views.score_card import NO_FIGURE, Score, ScoreCard, episodes_plot


class LakeScore:
    def __init__(self, bench: LakeBench) -> None:
        self.bench, self.card = bench, ScoreCard(bench)
        self.shows_return = False

    def draw(self, ui: Ui, box: Box) -> None:
        score = self._return() if self.shows_return else self._success()
        room = self.card.draw(ui, box, score, room=150)
        charts = {False: _("Success"), True: _("Return")}
        self.shows_return = segmented(ui, "chart", room, charts, self.shows_return, SMALL)

    def _success(self) -> Score:
        grader = self.bench.grader
        success, best, points = grader.success, grader.best, grader.points
        if best is not None:
            first = _("Best possible: {best}").format(best=numbers.percent(best))
        elif grader.best_progress:
            first = _("Finding the best: {done:.0%} done").format(done=grader.best_progress)
        else:
            first = _("Best possible: {best}").format(best=NO_FIGURE)
        second = _("Exact, without exploring")
        if grader.success_progress is not None and grader.is_busy:
            second = _("Grading: {done:.0%} done").format(done=grader.success_progress)
        steps = points[-1, 0] if len(points) else 0
        plot = Plot(
            points,
            steps,
            counts.steps(steps),
            {0: "0", 0.5: "50%", 1: "100%"},
            best,
            _("best possible"),
        )
        figure = NO_FIGURE if success is None else numbers.percent(success)
        return Score(_("Reaches the fish"), figure, first + "\n" + second, plot)

    def _return(self) -> Score:
        recent = self.bench.run.recent(100)[:, RETURN]
        figure = numbers.short(recent.mean()) if len(recent) else NO_FIGURE
        remark = _("Mean of the last {count} episodes,\nexploring included").format(
            count=len(recent)
        )
        return Score(
            _("Reward per episode"),
            figure,
            remark,
            episodes_plot(self.bench.run, RETURN),
            by_episode=True,
        )
