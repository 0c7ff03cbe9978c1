"""CartPole's boxes, physics and rewards, its score, and its steps in words."""

from functools import partial

from sandbox.learning.records import STEPS
from sandbox.learning.run import Run
from sandbox.learning.wording import describe_pole_rewards
from sandbox.models.pole_bench import PoleBench
from sandbox.text import _
from sandbox.ui import numbers
from sandbox.views.form import REWARDS, Form
from sandbox.views.score_card import NO_FIGURE, Score, episodes_plot
from sandbox.worlds.cartpole import MAX_BINS, SOLVED, CartPole

_COUNTS = (*range(1, 13), 16, 20, 24, 32, 50, MAX_BINS)
_RANGES = (0.05, 0.1, 0.15, 0.21, 0.3, 0.5, 0.75, 1, 1.5, 2, 2.4, 3, 3.5, 5)
_COSTS = (0, 0.01, 0.03, 0.1, 0.3, 1, 3, 10)


def boxes_form(form: Form, bench: PoleBench) -> None:
    world = bench.run.world

    def change(name: str, which: int, value: float) -> None:
        values = list(getattr(bench.run.world, name))
        values[which] = value
        bench.change(**{name: tuple(values)})

    form.note(
        _(
            "{bins} = {states:,} rows in the table. "
            "More boxes see finer and learn slower. A change starts afresh."
        ).format(bins=" × ".join(map(str, world.bins)), states=world.table_shape[0])
    )
    names = {_("Position"): "m", _("Speed"): "m/s", _("Angle"): "rad", _("Spin"): "rad/s"}
    for which, name in enumerate(names):
        label = _("{name}: boxes").format(name=name)
        change_count = partial(change, "bins", which)
        form.whole_slider(f"bins {which}", label, world.bins[which], _COUNTS, change_count)
    for which, (name, unit) in enumerate(names.items()):
        label, reach = _("{name}: range").format(name=name), world.ranges[which]
        change_reach = partial(change, "ranges", which)
        form.slider(f"range {which}", label, reach, _RANGES, change_reach, f"±{reach:g} {unit}")


def physics_form(form: Form, bench: PoleBench) -> None:
    world = bench.run.world

    def change(name: str, value: float) -> None:
        bench.change(**{name: value})

    def change_reward(name: str, value: float) -> None:
        bench.change(rewards=world.rewards._replace(**{name: value}))

    for name, label, unit, stops in (
        ("pole_length", _("Pole length"), "m", (0.2, 0.3, 0.5, 0.75, 1, 1.25, 1.5, 2, 3)),
        ("gravity", _("Gravity"), "m/s²", (0, 1.6, 3.7, 6, 9.8, 15, 20, 24.8)),
        ("push", _("Force"), "N", (1, 2, 3, 5, 7.5, 10, 15, 20, 30)),
    ):
        value = getattr(world, name)
        form.slider(name, label, value, stops, partial(change, name), f"{value:g} {unit}")
    for name, label, choices in (
        ("step", _("Reward for a step"), REWARDS),
        ("fall", _("Reward for a fall"), (-200, *REWARDS)),
        ("lean_cost", _("Cost of leaning"), _COSTS),
    ):
        form.slider(
            name, label, getattr(world.rewards, name), choices, partial(change_reward, name)
        )


def pole_score(run: Run[CartPole]) -> Score:
    recent, limit = run.recent(30)[:, STEPS], run.world.max_steps
    plot = episodes_plot(run, STEPS)._replace(
        y_ticks={tick: numbers.compact(tick) for tick in (0, limit / 2, limit)},
        target=SOLVED.get(limit),
        target_label=_("solved: {steps}").format(steps=SOLVED.get(limit)),
    )
    return Score(
        _("Steps balanced"),
        f"{recent.mean():.0f}" if len(recent) else NO_FIGURE,
        _("Mean of the last {count} episodes").format(count=len(recent)),
        plot,
        by_episode=True,
        footnote=describe_pole_rewards(run.world.rewards),
    )
