"""The chain as a row of floes, with its whole table underneath."""

import math

import numpy as np
from pygame import Surface, Vector2

from sandbox.learning.records import Step
from sandbox.models.chain_bench import ChainBench
from sandbox.models.truth import Answer
from sandbox.text import _
from sandbox.ui import numbers, pictures
from sandbox.ui.box import Box, Stack
from sandbox.ui.buttons import switch
from sandbox.ui.canvas import CENTRE
from sandbox.ui.context import Ui
from sandbox.ui.theme import BODY, BOLD, HEADING, LIGHT, SMALL, SMALL_BOLD, Type
from sandbox.views import heat, marks
from sandbox.views.heat import Scale, draw_legend
from sandbox.views.penguin import draw_body
from sandbox.worlds.chain import BACK, FORWARD

_LABELS = 96  # the width of the table's row headings
_STEADY = 0.3  # seconds between refreshes, when the numbers change too fast to read


class ChainPanel:
    def __init__(self, bench: ChainBench) -> None:
        self.bench = bench
        self.shows_truth = False
        self._q, self._tried, self._age = bench.run.q, bench.run.tries > 0, 0.0

    def draw(self, ui: Ui, box: Box) -> None:
        run, playback = self.bench.shown_run, self.bench.playback
        self._age += ui.elapsed
        if not playback.is_blur or self._age >= _STEADY or self._q.shape != run.q.shape:
            self._q, self._tried, self._age = run.q.copy(), run.tries > 0, 0.0
        table, scene = box.cut_bottom(min(330, max(box.height * 0.5, 256)), 12)
        self._draw_scene(ui, scene)
        self._draw_table(ui, table)

    def draw_row(self, ui: Ui, box: Box) -> None:
        """Just the numbers, for a small space."""
        run = self.bench.run
        self._age += ui.elapsed
        if self._age >= _STEADY:
            self._q, self._tried, self._age = run.q.copy(), run.tries > 0, 0.0
        scale, rows = (
            Scale.fitting(self._q[self._tried]),
            Stack(Box.around(box.centre, box.width, 156)),
        )
        for action in (FORWARD, BACK):
            for state, cell in enumerate(rows.take(74).columns(run.world.length, 3)):
                self._draw_entry(ui, cell, (state, action), scale, None)

    def _columns(self, box: Box) -> list[Box]:
        length = self.bench.run.world.length
        return box.cut_left(_LABELS)[1].columns(length, 8 if length <= 10 else 3)

    def _draw_scene(self, ui: Ui, box: Box) -> None:
        chain, theme, playback = self.bench.run.world, ui.theme, self.bench.playback
        ui.rounded(box, "#cfe6f8" if theme == LIGHT else "#1b3a5c", 12)
        inside = box.inset(18, 12)
        rows = Stack(inside, gap=2)
        ui.text(_("A small sure reward, or a large one far away?"), rows.take(26), HEADING)
        rule = _(
            "Going back returns to floe 1 and pays {back}. "
            "Forward pays nothing, until the last floe pays {end} each time."
        )
        rewards = {"back": numbers.plain(chain.back_reward), "end": numbers.plain(chain.end_reward)}
        ui.paragraph(rule.format(**rewards), rows.take(22), BODY, theme.ink)

        columns = self._columns(inside)
        size = min(columns[0].width, rows.rest.height * 0.55, 150)
        places = [Vector2(column.centre[0], rows.rest.at(0, 0.66)[1]) for column in columns]
        for number, place in enumerate(places):
            ui.place(_floe(ui.pixels(size), number % 2), (place.x, place.y + size * 0.1))
        for place, reward in ((places[0], "back"), (places[-1], "end")):
            tag = Box.around(
                (place.x, place.y + size * 0.36 + 16), 40 + ui.width_of(rewards[reward], BOLD), 26
            )
            tag = tag._replace(x=min(tag.x, inside.right + 8 - tag.width))
            ui.rounded(tag, theme.card, 13)
            ui.sprite("fish", (tag.x + 16, tag.centre[1]), 18 if reward == "back" else 28)
            ui.text(rewards[reward], tag.cut_left(28)[1], BOLD, align=CENTRE)
        if not playback.is_blur:
            walk = playback.shown
            feet = places[walk.run.state or 0]
            if walk.step and walk.progress < 1:
                start, end = places[walk.step.state], places[walk.step.landed]
                leap = min(size * 0.25 + abs(end.x - start.x) * 0.1, rows.rest.height * 0.3)
                feet = start.lerp(end, walk.progress) - (
                    0,
                    leap * math.sin(math.pi * walk.progress),
                )
            draw_body(ui, feet - (0, size * 0.22), size * 0.75)

    def _draw_table(self, ui: Ui, box: Box) -> None:
        ui.card(box)
        theme, playback = ui.theme, self.bench.playback
        rows = Stack(box.inset(18, 10), gap=6)
        legend, heading = rows.take(28).cut_right(250)
        truth, heading = heading.cut_right(94, 8)
        ui.text(_("The Q-table: all that the agent knows"), heading, HEADING)
        self.shows_truth = switch(ui, "truth", truth, _("Truth"), self.shows_truth)
        wanted = self.shows_truth and self.bench.is_ready
        answer = self.bench.truth.ask(self.bench.run) if wanted else ""
        scale = Scale.fitting(self._q[self._tried])
        draw_legend(ui, legend, _("Value"), scale)
        header = rows.take(22)
        ui.text(_("On floe"), header.cut_left(_LABELS)[0], BODY, theme.muted)
        for state, column in enumerate(self._columns(header)):
            ui.text(str(state + 1), column, BOLD, theme.muted, CENTRE)
        lit = None if playback.is_blur else playback.shown.step
        height = (rows.rest.height - 46) / 2
        columns = self._columns(rows.rest._replace(height=2 * height + 6))
        self._inspect(ui, columns)
        for action, name in ((FORWARD, _("Forward")), (BACK, _("Back"))):
            row = rows.take(height)
            ui.text(name, row.cut_left(_LABELS - 6)[0], BOLD)
            for state, cell in enumerate(self._columns(row)):
                self._draw_entry(ui, cell, (state, action), scale, lit)
                if isinstance(answer, Answer):
                    self._draw_truth(ui, cell, (state, action), answer)
        if lit and self.bench.links_terms:
            marks.mark_next(ui, columns[lit.next_state])
        line = _(
            "Each number is the reward that it expects in all, after that move. "
            "An arrow marks the better move; the outline, the last one taken."
        )
        if self.shows_truth:
            line = _("Underneath are the true values. A cross marks a choice that is still wrong.")
        ui.paragraph(answer if isinstance(answer, str) and answer else line, rows.rest, SMALL)

    def _inspect(self, ui: Ui, columns: list[Box]) -> None:
        area = columns[0]._replace(width=columns[-1].right - columns[0].x)
        touch, state = ui.touch("table", area), self.bench.inspected
        if touch.pressed:
            state = int((ui.input.pointer[0] - area.x) / area.width * len(columns))
        elif key := ui.take_arrow("table", "left", "right"):
            state = 0 if state is None else (state + (1 if key == "right" else -1)) % len(columns)
        self.bench.inspected = state or 0 if touch.clicked else state
        ui.focus_ring(touch, area.inset(-3))
        if state is not None and state < len(columns):
            ui.fill(columns[state].cut_top(3)[0].moved(0, -8), ui.theme.ink)

    def _draw_truth(self, ui: Ui, cell: Box, entry: tuple[int, int], answer: Answer) -> None:
        true = numbers.short(answer.q[entry], _digits(cell))
        ui.text(
            true,
            cell.cut_bottom(20)[0],
            SMALL_BOLD if answer.best[entry] else SMALL,
            heat.INK,
            CENTRE,
        )
        if self._q[entry] == self._q[entry[0]].max() and not answer.best[entry]:
            ui.place(marks.cross(ui.pixels(16)), (cell.right - 11, cell.y + 11))

    def _draw_entry(
        self, ui: Ui, cell: Box, entry: tuple[int, int], scale: Scale, lit: Step | None
    ) -> None:
        value, tried = self._q[entry], self._tried[entry]
        colour = scale.colours(np.array([value]))[0] if tried else heat.ICE
        ui.rounded(cell, "#" + bytes(colour).hex())
        best, roomy = value > self._q[entry[0], 1 - entry[1]], cell.width > 70
        tall = cell.height > 60
        number = cell.inset(1, 0).moved(
            0, (2 if self.shows_truth else 8) if tall else -7 * self.shows_truth
        )
        text = numbers.short(value, _digits(cell))
        ui.text(text, number, Type(20 if roomy else 12, bool(best)), heat.INK, CENTRE)
        if best:
            arrow = marks.arrows(1 << entry[1], marks.POLE_HEADINGS, ui.pixels(20), heat.INK)
            if tall:
                ui.place(arrow, (cell.centre[0], number.centre[1] - 21))
            elif cell.width > 104:
                ui.place(arrow, (cell.x + 13, number.centre[1]))
        if lit and (lit.state, lit.action) == entry:
            ui.rounded(cell.inset(-3), ui.theme.accent, 11, outline=3.5)


def _digits(cell: Box) -> int:
    return 5 if cell.width > 70 else 3 if cell.width > 42 else 2


@pictures.kept
def _floe(size: int, mirrored: int) -> Surface:
    side = '<path d="M-48 0L-46 11-26 24 12 26 42 16 48 2Z" fill="#9cc3de"/>'
    top = '<path d="M-48 0L-34-13 0-18 34-13 48 2 40 9 12 17-25 15Z" fill="#f7fbff"/>'
    return marks.centred(f'<g transform="scale({-1 if mirrored else 1} 1)">{side}{top}</g>', size)
