"""Sentences that the window and the commands share."""

from sandbox.learning.settings import Choice, Decay, Schedule, Settings
from sandbox.text import _
from sandbox.worlds.cartpole import PoleRewards
from sandbox.worlds.lake import GOAL, START, Lake

HOPELESS = 0.01


def describe_schedule(schedule: Schedule) -> str:
    return {
        Decay.CONSTANT: "{start:g}",
        Decay.LINEAR: _("{start:g}, falling to 0 over {span:,.0f} steps"),
        Decay.BY_TRIES: _("{start:g}, half that after {span:,.0f} tries"),
        Decay.HALVING: _("{start:g}, halving every {span:,.0f} steps"),
        Decay.RISING: _("{start:g}, rising to {end:g} over {span:,.0f} × 3 steps"),
    }[schedule.decay].format(start=schedule.start, end=schedule.highest, span=schedule.span)


def describe_pole_rewards(rewards: PoleRewards) -> str:
    parts = [
        text.format(amount).replace("-", "−")
        for text, amount in (
            (_("{:+g} a step"), rewards.step),
            (_("{:+g} for a fall"), rewards.fall),
            (_("up to {:+g} a step for leaning"), -rewards.lean_cost),
        )
        if amount
    ]
    return _("It learns from: {rewards}.").format(rewards=", ".join(parts) or _("no reward"))


def describe_lake_briefly(lake: Lake) -> str:
    rate = lake.rules.success_rate
    ice = _("firm ice") if rate == 1 else _("grip {rate:.0%}").format(rate=rate)
    return "{} × {}, {}".format(*lake.shape, ice)


def describe_settings_briefly(settings: Settings) -> str:
    """An arrow marks a number that moves on from there."""
    choice, exploration = settings.policy
    rates = {"α": settings.alpha, "γ": settings.gamma}
    rates["τ" if choice == Choice.SOFTMAX else "ε"] = exploration
    moves = {Decay.CONSTANT: "", Decay.RISING: "↑"}
    return "   ".join(
        f"{symbol} {rate.start:g}{moves.get(rate.decay, '↓')}" for symbol, rate in rates.items()
    )


def describe_obstacle(lake: Lake, best: float | None) -> str | None:
    """What stands between the agent and a goal, given the best possible success if known."""
    if not lake.has(START):
        return _("The penguin needs a place to begin. Paint a start.")
    if not lake.has(GOAL):
        return _("There is no fish to find. Paint a goal.")
    if lake.route_length is None:
        return _("No route leads to the fish. Paint some ice to open one.")
    if best is None or best >= HOPELESS:
        return None
    if lake.route_length > lake.step_limit:
        return _("The route is longer than the step limit. Raise the limit.")
    return _("A route exists, but the best chance is almost 0. Widen it, or make the ice firmer.")
