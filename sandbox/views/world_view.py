"""Any world, to watch and not to edit: for comparisons, lessons and exported pictures."""

from typing import Any

from sandbox.models.chain_bench import ChainBench
from sandbox.models.lake_bench import LakeBench
from sandbox.models.pole_bench import PoleBench
from sandbox.models.workbench import Workbench
from sandbox.ui.box import Box
from sandbox.ui.context import Ui
from sandbox.views.chain_panel import ChainPanel
from sandbox.views.heat import draw_legend
from sandbox.views.lake_board import LakeBoard
from sandbox.views.overlays import Overlay
from sandbox.views.pole_scene import GROUND, PoleScene
from sandbox.views.pole_table import PoleTable


class WorldView:
    def __init__(self, bench: Workbench[Any], small: bool = False, on_paper: bool = False) -> None:
        self.bench, self.small, self.on_paper = bench, small, on_paper
        self.board = LakeBoard(bench, calm=small) if isinstance(bench, LakeBench) else None
        self._chain = ChainPanel(bench) if isinstance(bench, ChainBench) else None
        self._pole = (PoleScene(bench), PoleTable(bench)) if isinstance(bench, PoleBench) else None

    def draw(self, ui: Ui, box: Box, overlay: Overlay = Overlay.ARROWS) -> None:
        if self.board:
            self.board.overlay = overlay
            self._draw_lake(ui, box, self.board)
        elif self._chain and self.small:
            self._chain.draw_row(ui, box)
        elif self._chain:
            self._chain.shows_truth |= overlay == Overlay.TRUTH
            self._chain.draw(ui, box)
        elif self._pole:
            scene, table = box.cut_top(box.height * (1 if self.small else 0.54), 10)
            with ui.clipped(scene):
                self._pole[0].draw(ui, scene._replace(height=scene.height + GROUND - 8), ui.elapsed)
            if not self.small:
                ui.card(table)
                self._pole[1].draw_middle_slice(ui, table.inset(16, 6))

    def _draw_lake(self, ui: Ui, box: Box, board: LakeBoard) -> None:
        view = box
        if not self.small:
            if not self.on_paper:
                ui.card(box)
                box = box.inset(14, 10)
            legend, view = box.cut_bottom(26, 4)
        board.bench.camera.frame(ui.rect(view).size, board.bench.run.world.shape, ui.pixels(150))
        at_rest = self.on_paper and not board.bench.playback.demo
        (board.draw_table if at_rest else board.draw)(ui, view, ui.elapsed)
        if not self.small:
            draw_legend(ui, legend.cut_right(300)[0], board.legend_title, board.scale)
