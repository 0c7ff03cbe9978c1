"""CartPole."""

from sandbox.models.pole_bench import SHOVE, PoleBench
from sandbox.models.preferences import Preferences
from sandbox.screens import GAP, Controls, Layout, Screen
from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.context import Ui
from sandbox.ui.shortcuts import Shortcut
from sandbox.views.pole_forms import boxes_form, physics_form, pole_score
from sandbox.views.pole_panel import PolePanel
from sandbox.views.pole_table import PoleTable
from sandbox.views.score_card import FOOTNOTE, ScoreCard
from sandbox.views.settings_card import Tabs


class PoleScreen(Screen):
    def __init__(self, bench: PoleBench, preferences: Preferences) -> None:
        self.bench, self.panel, self.table = bench, PolePanel(bench), PoleTable(bench)
        self.score = ScoreCard(bench)
        self.model, self.controls = bench, Controls(bench, preferences)

    def title(self) -> str:
        return _("CartPole")

    def about(self) -> str:
        return _(
            "The agent pushes the cart left or right, 50 times a second, to keep the pole inside "
            "the shaded wedge and the cart between the posts. It learns with the same table as on "
            "the lake: each row is one box of position, speed, angle and spin."
        )

    def draw(self, ui: Ui, box: Box) -> None:
        layout = Layout.within(box, FOOTNOTE)
        table, scene = layout.world.cut_bottom(max(236, layout.world.height * 0.43), GAP)
        self.panel.draw(ui, scene)
        self.table.draw(ui, table)
        self.score.draw(ui, layout.score, pole_score(self.bench.run))
        tabs: Tabs = {
            _("Boxes"): lambda form: boxes_form(form, self.bench),
            _("Physics"): lambda form: physics_form(form, self.bench),
        }
        self.controls.draw(ui, layout, tabs)

    def shortcuts(self, ui: Ui) -> list[Shortcut]:
        def act(key: str) -> None:
            if self.bench.can_play and key == "c":
                self.bench.take_controls()
            elif self.bench.can_play:
                self.bench.shove(SHOVE if key == "right" else -SHOVE)

        return [
            Shortcut("←  →", _("Shove the pole; on your turn, push"), ("left", "right"), act),
            Shortcut("C", _("Take the controls"), ("c",), act),
        ]
