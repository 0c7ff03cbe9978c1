"""Updates and settings in words. The numbers are those that the loop recorded."""

from enum import Enum, auto
from typing import Any

from numpy import format_float_positional

from sandbox.learning.methods import METHODS, Algorithm
from sandbox.learning.records import Step
from sandbox.learning.settings import Choice, option_named
from sandbox.text import _
from sandbox.ui import numbers
from sandbox.worlds.table import Event


class Role(Enum):
    """Which cell a term comes from."""

    PLAIN = auto()
    HERE = auto()
    NEXT = auto()


Terms = list[tuple[str, Role]]


def choice_names() -> dict[Choice, str]:
    return {
        Choice.EPSILON_GREEDY: _("Best or random (ε-greedy)"),
        Choice.SOFTMAX: _("By weight (softmax)"),
        Choice.NOISY: _("Best with noise"),
    }


def number(value: float) -> str:
    if round(value, 2) == value:
        return numbers.plain(value)
    return f"{value:.3g}".replace("-", "−") if abs(value) < 0.1 else numbers.short(value, 4)


def update_terms(algorithm: Algorithm, step: Step) -> Terms:
    plain, here = Role.PLAIN, Role.HERE
    ahead = [(f" + {step.gamma:g} × ", plain), (number(step.ahead), Role.NEXT)]
    if algorithm == Algorithm.MODEL_BASED:
        return [(number(step.detail), plain), *ahead]
    if algorithm == Algorithm.MONTE_CARLO:
        if not step.detail:
            return [(_("Nothing changes until the episode ends."), plain)]
        target = [(number(step.ahead), plain)]
    else:
        looks_ahead = step.event < Event.GOAL and algorithm != Algorithm.BUSH_MOSTELLER
        target = [(number(step.reward), plain), *(ahead if looks_ahead else ())]
    return [
        (number(step.old_value), here),
        (f" + {format_float_positional(step.alpha, 3, fractional=False, trim='-')} (", plain),
        *target,
        (" + " if step.old_value < 0 else " − ", plain),
        (number(abs(step.old_value)), here),
        (" )", plain),
    ]


def aside(algorithm: Algorithm, step: Step) -> str:
    """What else the update did."""
    if algorithm == Algorithm.DOUBLE_Q:
        return _("A is table {number} this time.").format(number=1 if step.detail > 0 else 2)
    if algorithm == Algorithm.SARSA_LAMBDA and step.detail:
        return _("Earlier moves on the trail: {count:.0f}.").format(count=step.detail)
    if algorithm == Algorithm.MONTE_CARLO and step.detail:
        return _("Moves updated: {count:.0f}.").format(count=step.detail)
    if algorithm == Algorithm.ACTOR_CRITIC and step.detail:
        return _("The move gets likelier.") if step.detail > 0 else _("The move gets less likely.")
    return ""


def setting_names() -> dict[str, str]:
    return {
        "algorithm": _("Method"),
        "alpha": _("Learning rate α"),
        "gamma": _("Discount γ"),
        "epsilon": _("Exploration ε"),
        "temperature": _("Temperature τ"),
        "q0": _("Starting value Q₀"),
    }


def value_name(setting: str, value: Any) -> str:
    if setting == "algorithm":
        return _(METHODS[option_named(Algorithm, value)].name)
    if setting == "choice":
        return choice_names()[option_named(Choice, value)]
    return value if isinstance(value, str) else numbers.plain(value)


def agent_name(options: dict[str, Any]) -> str:
    symbols = {
        "alpha": "α ",
        "gamma": "γ ",
        "epsilon": "ε ",
        "temperature": "τ ",
        "q0": "Q₀ ",
        "trace_decay": "λ ",
        "actor_rate": "β ",
    }
    return ", ".join(
        symbols.get(key, "") + value_name(key, value) for key, value in options.items()
    )
