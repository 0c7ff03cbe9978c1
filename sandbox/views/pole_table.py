"""A slice of CartPole's table: angle across, spin down, at one box of position and of speed."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pygame import Rect, Surface

from sandbox.models.pole_bench import PoleBench
from sandbox.text import _
from sandbox.ui import slider
from sandbox.ui.box import Box, Stack
from sandbox.ui.buttons import switch
from sandbox.ui.canvas import CENTRE, RIGHT
from sandbox.ui.context import Ui
from sandbox.ui.theme import HEADING, SMALL
from sandbox.views import marks
from sandbox.views.fading import FadingPicture
from sandbox.views.heat import Scale, draw_legend
from sandbox.views.overlays import Overlay
from sandbox.views.table_picture import TablePainter, stamp
from sandbox.views.table_reading import Table
from sandbox.worlds.cartpole import POSITION, SPEED

_SLICE_STAYS = 0.6  # seconds: the speed's box can change on every step


class PoleTable:
    def __init__(self, bench: PoleBench) -> None:
        self.bench = bench
        self.follows = True
        self.slice = [0, 0]
        self.scale = Scale()
        self._picture, self._slice_age = FadingPicture(), 0.0

    def current_box(self) -> list[int]:
        walk, bins = self.bench.shown, self.bench.run.world.bins
        shows_step = walk.step is not None and (walk.progress < 1 or walk.step.ended)
        state = walk.step.state if walk.step and shows_step else walk.run.state
        if state is None:
            return [count // 2 for count in bins]
        return [int(index) for index in np.unravel_index(state, bins)]

    def draw(self, ui: Ui, box: Box) -> None:
        ui.card(box)
        side, main = box.inset(18, 10).cut_right(min(270, box.width * 0.3), 22)
        here = self.current_box()
        self._choose_slice(ui, Stack(side, gap=4), here)
        self._draw_slice(ui, main, _("The same kind of table"), here)

    def draw_middle_slice(self, ui: Ui, box: Box) -> None:
        self.slice = [count // 2 for count in self.bench.run.world.bins[:2]]
        title = _("Position box {}, speed box {}").format(*(index + 1 for index in self.slice))
        self._draw_slice(ui, box, title, None)

    def _draw_slice(self, ui: Ui, box: Box, title: str, here: list[int] | None) -> None:
        heading, rest = box.cut_top(28, 4)
        legend, heading = heading.cut_right(min(290, heading.width * 0.62))
        ui.text(title, heading, HEADING)
        spin_labels, rest = rest.cut_left(62, 8)
        angle_label, grid = rest.cut_bottom(20, 2)
        drawn = self._draw_grid(ui, grid, here)
        draw_legend(ui, legend, _("Value"), self.scale)
        muted = ui.theme.muted
        ui.text(_("leaning left  ←  angle  →  leaning right"), angle_label, SMALL, muted, CENTRE)
        for label, down in ((_("tips right"), 0.08), (_("spin"), 0.5), (_("tips left"), 0.92)):
            place = Box(spin_labels.x, drawn.at(0, down)[1] - 8, drawn.x - spin_labels.x - 8, 16)
            ui.text(label, place, SMALL, muted, RIGHT)

    def _choose_slice(self, ui: Ui, rows: Stack, here: list[int]) -> None:
        bins = self.bench.run.world.bins
        self.follows = switch(
            ui, "follow", rows.take(34), _("Slice follows the cart"), self.follows
        )
        self._slice_age += ui.elapsed
        settled = (
            self._slice_age >= _SLICE_STAYS
            or not self.bench.is_busy
            or self.bench.playback.speed <= 5
        )
        if self.follows and settled and self.slice != here[:2]:
            self.slice, self._slice_age = here[:2], 0.0
        for which, label in ((POSITION, _("Position")), (SPEED, _("Speed"))):
            count = bins[which]
            index = min(self.slice[which], count - 1)
            shown = _("box {number} of {count}").format(number=index + 1, count=count)
            row = rows.take(slider.HEIGHT)
            new = int(
                slider.slider(ui, f"slice {which}", row, label, index, range(count), shown, False)
            )
            self.slice[which] = new
            self.follows &= new == index and ui.held != f"slice {which}"
        line = _(
            "The agent sees only which box it is in. Each box remembers which push worked "
            "better, as each cell of the lake does. Dots are boxes not yet met."
        )
        ui.paragraph(line, rows.rest, SMALL)

    def _draw_grid(self, ui: Ui, box: Box, here: list[int] | None) -> Box:
        run, frame = self.bench.shown.run, ui.rect(box)
        angles, spins = run.world.bins[2:]
        cell = max(1, frame.width // angles), max(1, frame.height // spins)
        area = Rect(0, 0, cell[0] * angles, cell[1] * spins).move_to(center=frame.center)
        self._picture.update(
            ui.surface,
            area.size,
            layout=(run.world.bins, ui.theme, ui.scale),
            data=(
                self.bench.shown_run,
                self.bench.run.settings,
                self.bench.run.steps,
                self.bench.replaying,
                *self.slice,
            ),
            fades=self.bench.is_busy,
            elapsed=ui.elapsed,
            paint=lambda surface: self._paint(surface, ui, cell),
        )
        self._picture.draw(ui.surface, area.topleft)
        if here is None:
            return ui.box(area)

        def box_of(boxes: Sequence[Any]) -> Box:
            return ui.box(
                Rect((area.x + boxes[2] * cell[0], area.bottom - (boxes[3] + 1) * cell[1]), cell)
            )

        if (inspected := self._inspect(ui, ui.box(area))) and inspected[:2] == self.slice:
            ui.rounded(box_of(inspected), ui.theme.ink, 6, outline=2)
        if self.bench.links_terms and (step := self.bench.playback.walk.step):
            marks.mark_next(ui, box_of(np.unravel_index(step.next_state, run.world.bins)))
        # In another slice, the pole's angle and spin are still marked, but faintly.
        in_slice = self.follows or self.slice == here[:2]
        ui.rounded(box_of(here).inset(-1), "#1565c0", 6, outline=3 if in_slice else 1)
        return ui.box(area)

    def _inspect(self, ui: Ui, area: Box) -> list[int] | None:
        bench, bins = self.bench, self.bench.run.world.bins
        touch, state = ui.touch("table", area), bench.inspected
        ui.focus_ring(touch, area)
        known = state is not None and state < len(bench.run.q)
        boxes = [int(n) for n in np.unravel_index(state or 0, bins)] if known else None
        angle, spin = (boxes or self.current_box())[2:]
        key = ui.take_arrow("table", "left", "right", "up", "down") if touch.focused else ""
        if touch.pressed:
            x, y = ui.input.pointer
            angle, spin = (
                int((x - area.x) / area.width * bins[2]),
                int((area.bottom - y) / area.height * bins[3]),
            )
        if key or touch.pressed or touch.clicked:
            angle, spin = (
                angle + (key == "right") - (key == "left"),
                spin + (key == "up") - (key == "down"),
            )
            bench.inspected = int(np.ravel_multi_index((*self.slice, angle, spin), bins, "clip"))
            self.follows = False
        return boxes

    def _paint(self, surface: Surface, ui: Ui, cell: tuple[int, int]) -> None:
        run = self.bench.shown_run if self.bench.explanation else self.bench.shown.run

        def sliced(table: NDArray[Any]) -> Any:
            return table.reshape(*run.world.bins, 2)[tuple(self.slice)].swapaxes(0, 1)[::-1].copy()

        q = sliced(run.q)
        everywhere = np.ones(q.shape[:2], bool)
        table = Table(q, sliced(run.memory.tries) + sliced(run.earlier_tries), everywhere)
        if self.bench.run.critic is not None and not self.bench.replaying:
            values = self.bench.shown_run.method.values.reshape(run.world.bins)[tuple(self.slice)]
            table = table._replace(values=values.T[::-1].copy(), by_chance=True)
        painter = TablePainter(surface, cell, ui.scale, marks.POLE_HEADINGS)
        self.scale = painter.paint(table, Overlay.ARROWS)
        if min(cell) >= 7:
            stamp(surface, marks.grout(*cell, ui.theme.card, False), everywhere, cell)
