"""The chain as a row of floes, with its whole table underneath."""

import math

import numpy as np
from pygame import Surface, Vector2

from sandbox.learning.records import Step
from sandbox.models.chain_bench import ChainBench
from sandbox.text import _
from sandbox.ui import numbers, pictures
from sandbox.ui.box import Box, Stack
from sandbox.ui.canvas import CENTRE, Canvas
from sandbox.ui.theme import BODY, BOLD, HEADING, LIGHT, SMALL, Type
from sandbox.views import heat, marks
from sandbox.views.heat import Scale, draw_legend
from sandbox.views.penguin import draw_body
from sandbox.worlds.chain import BACK, FORWARD

_LABELS = 96  # the width of the table's row headings
_STEADY = 0.3  # seconds between refreshes, when the numbers change too fast to read


class ChainPanel:
    def __init__(self, bench: ChainBench) -> None:
        self.bench = bench
        self._q, self._tried, self._age = bench.run.q, bench.run.tries > 0, 0.0

    def draw(self, canvas: Canvas, box: Box, elapsed: float) -> None:
        run, playback = self.bench.run, self.bench.playback
        self._age += elapsed
        if not playback.is_blur or self._age >= _STEADY or self._q.shape != run.q.shape:
            self._q, self._tried, self._age = run.q.copy(), run.tries > 0, 0.0
        table, scene = box.cut_bottom(min(330, box.height * 0.5), 12)
        self._draw_scene(canvas, scene)
        self._draw_table(canvas, table)

    def _columns(self, box: Box) -> list[Box]:
        length = self.bench.run.world.length
        return box.cut_left(_LABELS)[1].columns(length, 8 if length <= 10 else 3)

    def _draw_scene(self, canvas: Canvas, box: Box) -> None:
        chain, theme, playback = self.bench.run.world, canvas.theme, self.bench.playback
        canvas.rounded(box, "#cfe6f8" if theme == LIGHT else "#1b3a5c", 12)
        inside = box.inset(18, 12)
        rows = Stack(inside, gap=2)
        canvas.text(_("A small sure reward, or a large one far away?"), rows.take(26), HEADING)
        rule = _(
            "Going back returns to floe 1 and pays {back}. "
            "Forward pays nothing, until the last floe pays {end} each time."
        )
        rewards = {"back": numbers.plain(chain.back_reward), "end": numbers.plain(chain.end_reward)}
        canvas.paragraph(rule.format(**rewards), rows.take(22), BODY, theme.ink)

        columns = self._columns(inside)
        size = min(columns[0].width, rows.rest.height * 0.55, 150)
        places = [Vector2(column.centre[0], rows.rest.at(0, 0.66)[1]) for column in columns]
        for number, place in enumerate(places):
            canvas.place(_floe(canvas.pixels(size), number % 2), (place.x, place.y + size * 0.1))
        for place, reward in ((places[0], "back"), (places[-1], "end")):
            tag = Box.around((place.x, place.y + size * 0.36 + 16), 64, 26)
            tag = tag._replace(x=min(tag.x, inside.right - 56))
            canvas.rounded(tag, theme.card, 13)
            canvas.sprite("fish", tag.at(0.24, 0.5), 18 if reward == "back" else 28)
            canvas.text(rewards[reward], tag.cut_right(36)[0].inset(2, 0), BOLD, align=CENTRE)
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
            draw_body(canvas, feet - (0, size * 0.22), size * 0.75)

    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        canvas.card(box)
        theme, playback = canvas.theme, self.bench.playback
        rows = Stack(box.inset(18, 10), gap=6)
        legend, heading = rows.take(28).cut_right(290)
        canvas.text(_("The Q-table: all that the agent knows"), heading, HEADING)
        scale = Scale.fitting(self._q[self._tried])
        draw_legend(canvas, legend, _("Value"), scale)
        header = rows.take(22)
        canvas.text(_("On floe"), header.cut_left(_LABELS)[0], BODY, theme.muted)
        for state, column in enumerate(self._columns(header)):
            canvas.text(str(state + 1), column, BOLD, theme.muted, CENTRE)
        lit = None if playback.is_blur else playback.shown.step
        height = (rows.rest.height - 46) / 2
        for action, name in ((FORWARD, _("Forward")), (BACK, _("Back"))):
            row = rows.take(height)
            canvas.text(name, row.cut_left(_LABELS - 6)[0], BOLD)
            for state, cell in enumerate(self._columns(row)):
                self._draw_entry(canvas, cell, (state, action), scale, lit)
        line = _(
            "Each number is the reward that it expects in all, after that move. "
            "An arrow marks the better move; the outline, the last one taken."
        )
        canvas.paragraph(line, rows.rest, SMALL)

    def _draw_entry(
        self, canvas: Canvas, cell: Box, entry: tuple[int, int], scale: Scale, lit: Step | None
    ) -> None:
        value, tried = self._q[entry], self._tried[entry]
        colour = scale.colours(np.array([value]))[0] if tried else heat.ICE
        canvas.rounded(cell, "#" + bytes(colour).hex())
        best, roomy = value > self._q[entry[0], 1 - entry[1]], cell.width > 70
        number = cell.inset(1, 0).moved(0, 8)
        text = numbers.short(value, 5 if roomy else 3)
        canvas.text(text, number, Type(20 if roomy else 13, bool(best)), heat.INK, CENTRE)
        if best:
            arrow = marks.arrows(1 << entry[1], marks.POLE_HEADINGS, canvas.pixels(20), heat.INK)
            canvas.place(arrow, (cell.centre[0], cell.centre[1] - 15))
        if lit and (lit.state, lit.action) == entry:
            canvas.rounded(cell.inset(-3), canvas.theme.accent, 11, outline=3.5)


@pictures.kept
def _floe(size: int, mirrored: int) -> Surface:
    side = '<path d="M-48 0L-46 11-26 24 12 26 42 16 48 2Z" fill="#9cc3de"/>'
    top = '<path d="M-48 0L-34-13 0-18 34-13 48 2 40 9 12 17-25 15Z" fill="#f7fbff"/>'
    return marks.centred(f'<g transform="scale({-1 if mirrored else 1} 1)">{side}{top}</g>', size)
