"""Compare."""

from functools import partial
from typing import Any

from sandbox.files.comparisons import comparison_csv
from sandbox.files.exports import Format
from sandbox.files.lessons import lesson_from
from sandbox.files.project import Project
from sandbox.learning.comparison import Comparison
from sandbox.learning.success import Progress
from sandbox.models.compare_desk import CompareDesk
from sandbox.models.filing import Filing
from sandbox.screens import GAP, Screen
from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.buttons import button
from sandbox.ui.containers import scrolling
from sandbox.ui.context import Ui
from sandbox.ui.theme import BOLD, Type
from sandbox.views.compare_form import compare_form
from sandbox.views.contest_panel import ContestPanel, contest_picture
from sandbox.views.form import Form
from sandbox.views.refusals import refusing


class CompareScreen(Screen):
    model: CompareDesk

    def __init__(self, filing: Filing) -> None:
        self.filing, self.workspace, self.model = filing, filing.workspace, filing.workspace.desk
        self.panel: ContestPanel | None = None

    def title(self) -> str:
        return _("Compare")

    def about(self) -> str:
        return _(
            "One run proves little, since so much is luck. Here each agent learns the same world "
            "many times over, with the same seeds. Where the bands do not overlap, the difference "
            "is real. In a sweep, click a point to open that agent."
        )

    def draw(self, ui: Ui, box: Box) -> None:
        column, results = box.cut_right(340, GAP)
        ui.card(column)
        buttons, form = column.inset(0, 14).cut_bottom(94, 8)
        with scrolling(ui, "compare", form) as rows:
            compare_form(Form(ui, rows), self.model, self.workspace)
        self._buttons(ui, buttons.inset(18, 0))
        if not (contest := self.model.contest):
            ui.card(results)
            ui.paragraph(self.about(), Box.around(results.centre, 520, 200), Type(18))
            return
        if self.model.is_stale:
            strip, results = results.cut_top(36, 8)
            ui.rounded(strip, ui.theme.warm_soft)
            stale = _("The world or its settings have changed since. Compare again.")
            ui.text(stale, strip.inset(14, 0), BOLD, ui.theme.warm)
        if not self.panel or self.panel.contest is not contest:
            self.panel = ContestPanel(contest)
        if (clicked := self.panel.draw(ui, results)) is not None:
            self.workspace.tell(_("Training that agent…"))
            self.workspace.errands.start(
                contest.trained(clicked), lambda p: self.workspace.open(p, p.name)
            )

    def _buttons(self, ui: Ui, box: Box) -> None:
        contest, (start, exports) = self.model.contest, box.cut_top(46, 8)
        running = bool(contest and contest.is_running)
        label = _("Compare")
        if contest and running:
            label = _("Cancel ({done:.0%} done)").format(done=contest.comparison.progress)
        if button(ui, "start", start, label, look="primary"):
            with refusing(ui):
                self.model.rest() if running else self.model.start()
        ready = bool(contest and not running and contest.comparison.finished_seeds.any())
        labels = {".png": _("Figure"), ".csv": _("Table"), ".toml": _("Lesson")}
        for (suffix, label), place in zip(labels.items(), exports.columns(3, 6), strict=True):
            if button(ui, f"export {suffix}", place, label, "download", enabled=ready) and contest:
                make = partial(_results, contest.comparison, self.model.options, suffix)
                self.filing.export(Format(suffix, make), self.model.basis)


def _results(
    comparison: Comparison,
    options: dict[str, Any],
    suffix: str,
    basis: Project,
    _progress: Progress,
) -> bytes:
    if suffix == ".toml":
        return lesson_from(basis, options, comparison.budget)
    return (
        comparison_csv(comparison) if suffix == ".csv" else contest_picture(comparison, basis.name)
    )
