"""The chain's rules, its score, and its steps in words."""

from dataclasses import replace
from functools import partial

import numpy as np

from sandbox.learning.records import RETURN
from sandbox.learning.run import Run
from sandbox.models.chain_bench import ChainBench
from sandbox.text import _, figure
from sandbox.ui import numbers
from sandbox.ui.chart import Plot
from sandbox.views import counts
from sandbox.views.form import REWARDS, Form
from sandbox.views.score_card import NO_FIGURE, Score, per_episode, ticks_for
from sandbox.worlds.chain import MAX_LENGTH, STRETCH, Chain


def chain_form(form: Form, bench: ChainBench) -> None:
    chain = bench.run.world

    def change(name: str, value: float) -> None:
        bench.change_world(replace(chain, **{name: value}))  # type: ignore[arg-type]

    lengths = range(2, MAX_LENGTH + 1)
    form.whole_slider(
        "length", _("Floes (starts afresh)"), chain.length, lengths, partial(change, "length")
    )
    rewards = {"back_reward": _("Reward for going back"), "end_reward": _("Reward at the far end")}
    for name, label in rewards.items():
        form.slider(name, label, getattr(chain, name), REWARDS, partial(change, name))


def chain_score(run: Run[Chain]) -> Score:
    points = per_episode(run, RETURN) * (STRETCH, 1 / STRETCH)
    last = run.recent(1)[:, RETURN] / STRETCH
    if not run.episodes and run.steps:  # the first stretch, so far
        last = np.array([run.total_reward / run.steps])
    steps = run.steps
    rewards = (0, run.world.back_reward, run.world.end_reward, *points[:, 1])
    label = counts.steps(steps)
    total = figure(run.total_reward, ",.0f").replace("-", "−")
    return Score(
        _("Mean reward per step"),
        numbers.short(last[0]) if len(last) else NO_FIGURE,
        _("In each {count} steps\nTotal so far: {total}").format(count=STRETCH, total=total),
        Plot(points, steps, label, ticks_for(min(rewards), max(rewards))),
    )
