"""The chain."""

from sandbox.models.chain_bench import ChainBench
from sandbox.models.preferences import Preferences
from sandbox.models.workspace import Shown
from sandbox.screens import Layout
from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.context import Ui
from sandbox.ui.shortcuts import Shortcut
from sandbox.views.agent_form import AgentForm
from sandbox.views.chain_forms import chain_form, chain_score
from sandbox.views.chain_panel import ChainPanel
from sandbox.views.score_card import ScoreCard
from sandbox.views.settings_card import Tabs
from sandbox.views.side_column import SideColumn
from sandbox.views.transport import transport


class ChainScreen:
    def __init__(self, bench: ChainBench, preferences: Preferences) -> None:
        self.title = _("Chain")
        self.about = _(
            "A Q-table holds one number for each move in each place: how much reward the agent "
            "expects after making it. Every step changes one number. Here the whole table fits on "
            "the screen. Does the penguin find the large reward, or settle for the small one?"
        )
        self.bench, self.panel, self.score = bench, ChainPanel(bench), ScoreCard(bench)
        tabs: Tabs = {
            _("Agent"): AgentForm(bench),
            _("Chain rules"): lambda form: chain_form(form, bench),
        }
        self.side = SideColumn(bench, tabs, preferences)

    @property
    def model(self) -> Shown:
        return self.bench

    def draw(self, ui: Ui, box: Box) -> None:
        layout = Layout.within(box)
        self.panel.draw(ui, layout.world)
        transport(ui, layout.transport, self.bench)
        self.score.draw(ui, layout.score, chain_score(self.bench.run))
        self.side.draw(ui, layout.step, layout.settings)

    def shortcuts(self, _ui: Ui) -> list[Shortcut]:
        return []
