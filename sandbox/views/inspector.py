"""All that is known about one cell, floe or box."""

from collections import Counter
from typing import Any

import numpy as np

from sandbox.learning.chances import fill_chances
from sandbox.learning.methods import ENDED, RESTARTED, ModelBased
from sandbox.learning.run import Run
from sandbox.learning.settings import scheduled
from sandbox.models.truth import Answer
from sandbox.models.workbench import Workbench
from sandbox.text import _
from sandbox.ui import numbers
from sandbox.ui.box import Box, Stack
from sandbox.ui.buttons import button
from sandbox.ui.canvas import LEFT, RIGHT
from sandbox.ui.chart import Chart, Plot
from sandbox.ui.containers import note, scrolling
from sandbox.ui.context import Ui
from sandbox.ui.theme import BODY, BOLD, HEADING, SMALL
from sandbox.views import counts
from sandbox.views.score_card import ticks_for
from sandbox.views.step_words import move_names
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.lake import MOVES, Lake
from sandbox.worlds.table import Event


class Inspector:
    def __init__(self, bench: Workbench[Any]) -> None:
        self.bench, self._chart = bench, Chart()

    def draw(self, ui: Ui, box: Box, state: int) -> None:
        ui.card(box)
        run = self.bench.shown_run
        header, body = box.inset(0, 10).cut_top(32, 2)
        close, title = header.inset(16, 0).cut_right(100)
        ui.text(_name(run, state), title, HEADING)
        if button(ui, "close inspector", close, _("Close"), "x", "quiet"):
            self.bench.inspected = None
        with scrolling(ui, "inspector", body) as rows:
            rows.gap = 3
            self._draw_values(ui, rows, run, state)
            ui.text(_("Where each move can land"), rows.take(26), BOLD)
            for line in landings(run, state):
                note(ui, rows, line)
            ui.text(_("Its best value over time"), rows.take(26), BOLD)
            self._chart.draw(ui, rows.take(104), self._history(run, state), ui.elapsed)
        ui.touch("inspector", Box(box.x + 18, body.y, 1, 1), clicks=False)  # for scrolling by keys
        if key := ui.take_arrow("inspector", "up", "down") or ui.take_key("page up", "page down"):
            ui.scrolls["inspector"] += 80 if key.endswith("down") else -80

    def _draw_values(self, ui: Ui, rows: Stack, run: Run[Any], state: int) -> None:
        answer = self.bench.truth.ask(run) if self.bench.is_ready else ""
        q, tries = run.q[state].copy(), run.memory.tries[state] + run.earlier_tries[state]
        value_name = _("Q") if run.critic is None else _("Liking")
        table = [(_("Move"), value_name, _("True Q"), _("Picked"), _("Tries"))]
        for action, (name, chance) in enumerate(
            zip(move_names(run.world), chances_at(run, state), strict=True)
        ):
            true = numbers.short(answer.q[state, action], 4) if isinstance(answer, Answer) else "–"
            figures = numbers.percent(chance), numbers.compact(tries[action])
            table.append((name, numbers.short(q[action], 4), true, *figures))
        for number, cells in enumerate(table):
            style = SMALL if number == 0 else BOLD if q[number - 1] == q.max() else BODY
            for column, place in enumerate(rows.take(20).columns(5, 2)):
                colour = ui.theme.ink if number else ui.theme.muted
                ui.text(cells[column], place, style, colour, RIGHT if column else LEFT)
        note(ui, rows, _("Visits: {count:,}").format(count=int(tries.sum())))

    def _history(self, run: Run[Any], state: int) -> Plot:
        earlier = [m.run for m in self.bench.timeline.moments if m.steps < run.steps]
        points = np.array(
            [
                (then.steps, then.q[state].max() if then.critic is None else then.critic[state])
                for then in (*earlier[:: 1 + len(earlier) // 80], run)
                if then.q.shape == run.q.shape
            ]
        )
        label = counts.steps(run.steps)
        return Plot(
            points,
            run.steps,
            label,
            ticks_for(min(0, points[:, 1].min()), max(0, points[:, 1].max())),
        )


def chances_at(run: Run[Any], state: int) -> list[float]:
    rule, schedule = run.settings.policy
    exploration = scheduled(schedule.rate, run.schedule_steps, int(run.memory.tries[state].sum()))
    chances = [0.0] * run.q.shape[1]
    fill_chances(rule, run.q[state].tolist(), exploration, chances)
    return chances


def _name(run: Run[Any], state: int) -> str:
    if isinstance(run.world, Lake):
        row, column = divmod(state, run.world.shape[1])
        return _("Row {}, column {} (state {})").format(row + 1, column + 1, state)
    if isinstance(run.world, CartPole):
        boxes = ", ".join(str(index + 1) for index in np.unravel_index(state, run.world.bins))
        return _("Box {} (state {})").format(boxes, state)
    return _("Floe {} (state {})").format(state + 1, state)


def landings(run: Run[Any], state: int) -> list[str]:
    if isinstance(run.world, CartPole):
        return [_("That depends on just where in the box the pole is, which the agent cannot see.")]
    world, lines = run.world.dynamics, []
    for action, name in enumerate(move_names(run.world)):
        true: Counter[int] = Counter()
        for outcome, chance in enumerate(world.chances):
            event = world.events[state, action, outcome]
            place = int(world.lands_on[state, action, outcome])
            true[ENDED if event >= Event.GOAL else RESTARTED if event else place] += chance
        parts = [
            f"{_place(run, state, action, place)} {100 * chance:.3g}%"
            + _seen(run, state, action, place)
            for place, chance in (+true).most_common()
        ]
        lines.append(f"{name}: {', '.join(parts)}")
    return lines


def _place(run: Run[Any], state: int, action: int, place: int) -> str:
    if not isinstance(run.world, Lake):
        return _("floe {}").format(place + 1)
    world, width = run.world.dynamics, run.world.shape[1]
    if place == ENDED:
        events = set(world.events[state, action][np.array(world.chances) > 0].tolist())
        ends = {Event.GOAL: _("fish"), Event.FALL: _("hole")}
        return "/".join(name for event, name in ends.items() if event in events)
    if place in (RESTARTED, state):
        return _("hole") if place == RESTARTED else _("stays")
    (row, column), (to_row, to_column) = divmod(state, width), divmod(place, width)
    return move_names(run.world)[MOVES.index((to_row - row, to_column - column))]


def _seen(run: Run[Any], state: int, action: int, place: int) -> str:
    model = run.method
    if not isinstance(model, ModelBased) or not (counts := model.counts[state, action]).any():
        return ""
    share = counts[model.leads_to[state, action] == place].sum() / counts.sum()
    return " " + _("(it has seen {share:.0%})").format(share=share)
