"""The chain."""

from sandbox.models.chain_bench import ChainBench
from sandbox.models.preferences import Preferences
from sandbox.screens import Controls, Layout, Screen
from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.context import Ui
from sandbox.views.chain_forms import chain_form, chain_score
from sandbox.views.chain_panel import ChainPanel
from sandbox.views.score_card import ScoreCard
from sandbox.views.settings_card import Tabs


class ChainScreen(Screen):
    def __init__(self, bench: ChainBench, preferences: Preferences) -> None:
        self.bench, self.panel, self.score = bench, ChainPanel(bench), ScoreCard(bench)
        self.model, self.controls = bench, Controls(bench, preferences)

    def title(self) -> str:
        return _("Chain")

    def about(self) -> str:
        return _(
            "A Q-table holds one number for each move in each place: how much reward the agent "
            "expects after making it. Every step changes one number. Here the whole table fits on "
            "the screen. Does the penguin find the large reward, or settle for the small one?"
        )

    def draw(self, ui: Ui, box: Box) -> None:
        layout = Layout.within(box)
        self.panel.draw(ui, layout.world)
        self.score.draw(ui, layout.score, chain_score(self.bench.run))
        tabs: Tabs = {
            _("Chain rules"): lambda form: chain_form(form, self.bench),
        }
        self.controls.draw(ui, layout, tabs)
