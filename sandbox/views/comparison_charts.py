"""A comparison's results: learning curves for a few agents, a curve or a heat map for a sweep."""

from typing import Any

import numpy as np

from sandbox.learning.comparison import EXPLORING, GREEDY, Band, Comparison
from sandbox.learning.wording import describe_lake_briefly
from sandbox.text import _
from sandbox.ui import curves, numbers, pictures
from sandbox.ui.box import Box
from sandbox.ui.canvas import CENTRE, RIGHT
from sandbox.ui.chart import draw_levels
from sandbox.ui.context import Ui
from sandbox.ui.theme import BODY, BOLD, HEADING, SMALL
from sandbox.views import counts, heat, paper
from sandbox.views.method_words import agent_name, setting_names, value_name
from sandbox.views.score_card import ticks_for
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import Lake

_REFRESH = 0.3  # seconds


def kind_names() -> dict[int, str]:
    return {EXPLORING: _("While exploring"), GREEDY: _("Following its arrows")}


def _world_name(comparison: Comparison) -> str:
    world = comparison.world
    if isinstance(world, Lake):
        return f"{_('Lake')}, {describe_lake_briefly(world)}."
    return {CartPole: _("CartPole."), Chain: _("Chain.")}.get(type(world), "")


class ComparisonCharts:
    def __init__(self, comparison: Comparison) -> None:
        self.comparison, self.chosen = comparison, 0
        contenders = comparison.contenders
        self.axes = {
            key: list(dict.fromkeys(c.options[key] for c in contenders))
            for key in contenders[0].options
        }
        self.is_sweep = len(contenders) > curves.MOST_CURVES
        self._bands: dict[int, list[Band]] = {}
        self._seeds, self._age = -1, 0.0

    def _refresh(self, elapsed: float) -> None:
        comparison, self._age = self.comparison, self._age + elapsed
        seeds = int(comparison.finished_seeds.sum())
        if seeds != self._seeds and (
            self._age >= _REFRESH or seeds == comparison.seeds or not self._bands
        ):
            self._seeds, self._age = seeds, 0.0
            read = comparison.late if self.is_sweep else comparison.band
            self._bands = {
                kind: [read(n, kind) for n in range(len(comparison.contenders))]
                for kind in kind_names()
            }

    def draw(self, ui: Ui, box: Box, status: str = "") -> int | None:
        """Returns the agent that was clicked, in a sweep."""
        self._refresh(ui.elapsed)
        ui.moving |= self._seeds != self.comparison.finished_seeds.sum()
        footer, body = box.cut_bottom(22, 4)
        caption = _("Mean of {count:,} seeds; the band is its 95% confidence interval.")
        if self.is_sweep and len(self.axes) > 1:
            caption = _("Mean of {count:,} seeds.")
        caption = caption.format(count=self._seeds)
        if self.is_sweep:
            caption += " " + _("Each point is the last fifth of training.")
        else:
            footer = self._draw_key(ui, footer)
        caption = (
            f"{status} {_world_name(self.comparison)} {caption if self._seeds else ''}".strip()
        )
        ui.text(caption, footer, SMALL, ui.theme.muted, RIGHT)
        clicked = None
        halves = body.columns(2, 24)
        if self.is_sweep:
            halves = [body.cut_top(body.height / 2 - 4)[0], body.cut_bottom(body.height / 2 - 4)[0]]
        for (kind, name), half in zip(kind_names().items(), halves, strict=True):
            title, chart = half.cut_top(26, 4)
            ui.text(f"{name} · {self.comparison.measure}", title, HEADING)
            if not self.is_sweep:
                self._draw_learning(ui, chart, self._bands[kind])
                continue
            sweep = self._draw_map if len(self.axes) > 1 else self._draw_sweep
            places = sweep(ui, chart, Band(*np.array(self._bands[kind]).T))
            clicked = self._pick(ui, f"sweep {kind}", chart, places) if clicked is None else clicked
        return clicked if self._seeds else None

    def _draw_key(self, ui: Ui, box: Box) -> Box:
        for number, contender in enumerate(self.comparison.contenders):
            name = agent_name(contender.options)
            sample, box = box.cut_left(26, 6)
            curves.draw_sample(ui, sample, number)
            box = box.cut_left(ui.text(name, box, BOLD), 16)[1]
        return box

    def _plot(self, ui: Ui, box: Box, x: Any, bands: list[Band], settled: int) -> tuple[Box, Box]:
        """Both charts share one scale. It leaves out the first `settled` points, whose losses
        would flatten the rest."""
        every = [*self._bands[EXPLORING], *self._bands[GREEDY]]
        seen = np.concatenate([np.ravel(band.mean)[settled:] for band in every])
        seen = seen[~np.isnan(seen)]
        ticks = ticks_for(seen.min(), seen.max()) if len(seen) else ticks_for(0, 1)
        area, axis = draw_levels(ui, box, ticks)
        low, high = min(ticks), max(ticks)
        shares = [
            curves.Curve(x, *((part - low) / (high - low) for part in band)) for band in bands
        ]
        ui.place(pictures.drawing(*curves.curves_picture(ui, area, shares)), area.centre)
        return area, axis

    def _draw_learning(self, ui: Ui, box: Box, bands: list[Band]) -> None:
        marks, (count, by_episodes) = self.comparison.marks, self.comparison.budget
        is_loss = any((band.mean[:1] < 0).all() for band in bands)
        axis = self._plot(ui, box, marks / count, bands, len(marks) // 8 * is_loss)[1]
        unit = counts.episodes if by_episodes else counts.steps
        ui.text("0", axis, SMALL, ui.theme.muted)
        ui.text(numbers.compact(count / 2), axis, SMALL, ui.theme.muted, CENTRE)
        ui.text(unit(count), axis.cut_right(axis.width * 0.42)[0], SMALL, ui.theme.muted, RIGHT)

    def _draw_sweep(self, ui: Ui, box: Box, late: Band) -> list[Box]:
        [(setting, values)] = self.axes.items()
        title, box = box.cut_bottom(18)
        area, axis = self._plot(ui, box, (np.arange(len(values)) + 0.5) / len(values), [late], 0)
        for value, label in zip(values, axis.columns(len(values)), strict=True):
            ui.text(value_name(setting, value), label.inset(3, 0), SMALL, ui.theme.muted, CENTRE)
        ui.text(setting_names().get(setting, setting), title.cut_left(48)[1], SMALL, align=CENTRE)
        return area.columns(len(values))

    def _draw_map(self, ui: Ui, box: Box, late: Band) -> list[Box]:
        """The last setting runs across; all the others, down."""
        *_others, (setting, values) = self.axes.items()
        labels, grid = box.cut_left(140, 8)
        axis, grid = grid.cut_bottom(18, 2)
        for value, label in zip(values, axis.columns(len(values)), strict=True):
            ui.text(agent_name({setting: value}), label, SMALL, ui.theme.muted, CENTRE)
        scale, places = heat.Scale.fitting(late.mean[~np.isnan(late.mean)]), []
        height = grid.height / (len(late.mean) // len(values))
        for number, (contender, mean) in enumerate(
            zip(self.comparison.contenders, late.mean, strict=True)
        ):
            row = grid._replace(y=grid.y + number // len(values) * height, height=height)
            places.append(cell := row.columns(len(values))[number % len(values)])
            colour = heat.ICE if np.isnan(mean) else scale.colours(np.array([mean]))[0]
            ui.rounded(cell.inset(1), "#" + bytes(colour).hex(), 4)
            if height >= 15 and not np.isnan(mean):
                ui.text(numbers.short(mean), cell, BODY if height > 22 else SMALL, heat.INK, CENTRE)
            if height >= 12 and number % len(values) == 0:
                name = agent_name(
                    {key: value for key, value in contender.options.items() if key != setting}
                )
                ui.text(
                    name, row._replace(x=labels.x, width=labels.width), SMALL, ui.theme.muted, RIGHT
                )
        return places

    def _pick(self, ui: Ui, name: str, box: Box, places: list[Box]) -> int | None:
        touch, across = ui.touch(name, box), len(list(self.axes.values())[-1])
        if key := ui.take_arrow(name, "left", "right", "up", "down"):
            self.chosen = (
                self.chosen + {"left": -1, "right": 1, "up": -across, "down": across}[key]
            ) % len(places)
        pointed = next((n for n, place in enumerate(places) if ui.points_at(place)), None)
        marked = self.chosen if touch.focused else pointed
        if marked is not None:
            ui.rounded(places[marked], ui.theme.ink, 5, outline=2)
        return marked if touch.clicked else None


def comparison_picture(comparison: Comparison) -> bytes:
    charts = ComparisonCharts(comparison)
    ui = paper.blank_paper(1100, 720 if charts.is_sweep else 420, 2)

    def draw(ui: Ui) -> None:
        charts.draw(ui, ui.screen.inset(20, 14))

    return paper.as_png(paper.printed(ui, draw), effort=1)
