"""Each method in words and symbols. The numbers are those that the loop recorded."""

from enum import Enum, auto
from typing import NamedTuple

from sandbox.learning.records import Step
from sandbox.learning.settings import Algorithm, Choice
from sandbox.text import _
from sandbox.ui import numbers
from sandbox.worlds.table import Event


class Role(Enum):
    """Which cell a term comes from."""

    PLAIN = auto()
    HERE = auto()
    NEXT = auto()


Terms = list[tuple[str, Role]]


class Words(NamedTuple):
    name: str
    description: str
    formula: str
    picks: str  # what it takes from the next state


def choice_names() -> dict[Choice, str]:
    return {
        Choice.EPSILON_GREEDY: _("Best or random (ε-greedy)"),
        Choice.SOFTMAX: _("By weight (softmax)"),
        Choice.NOISY: _("Best with noise"),
    }


def words_for(algorithm: Algorithm) -> Words:
    return all_words()[algorithm]


def all_words() -> dict[Algorithm, Words]:
    return {
        Algorithm.Q_LEARNING: Words(
            _("Q-learning"),
            _(
                "It values a move by the best move that could follow. "
                "So it learns the best route even while it explores."
            ),
            "Q ← Q + α (r + γ max Q′ − Q)",
            _("It takes the highest, whatever it does next."),
        ),
        Algorithm.SARSA: Words(
            _("SARSA"),
            _(
                "It values a move by the move that it really makes next. "
                "So it allows for its own exploring, and keeps clear of danger."
            ),
            "Q ← Q + α (r + γ Q′ − Q)",
            _("It takes the move that it will really make next, best or not."),
        ),
        Algorithm.EXPECTED_SARSA: Words(
            _("Expected SARSA"),
            _(
                "It values a move by the average of all next moves, each by its chance. "
                "That is SARSA with less noise."
            ),
            "Q ← Q + α (r + γ Σ π Q′ − Q)",
            _("It averages them, each by its chance of being picked."),
        ),
        Algorithm.DOUBLE_Q: Words(
            _("Double Q-learning"),
            _(
                "It keeps two tables: one picks the next move, and the other values it. "
                "So a lucky guess cannot confirm itself."
            ),
            "A ← A + α (r + γ B′[argmax A′] − A)",
            _("One table picks the best, and the other says what that is worth."),
        ),
        Algorithm.SARSA_LAMBDA: Words(
            _("SARSA(λ)"),
            _(
                "It passes each surprise back along a fading trail of recent moves. "
                "So one success teaches the whole path."
            ),
            "Q ← Q + α (r + γ Q′ − Q) × " + _("trace"),
            _("It takes the move that it will really make next, best or not."),
        ),
        Algorithm.MONTE_CARLO: Words(
            _("Monte Carlo"),
            _(
                "It waits for the episode to end, and learns from what each move really earned, "
                "G. That is simple, but noisy."
            ),
            "Q ← Q + α (G − Q)",
            _("It takes none of them: it waits to see what really happens."),
        ),
        Algorithm.BUSH_MOSTELLER: Words(
            _("Bush–Mosteller"),
            _("It learns only what a move pays at once. It cannot see a reward two steps ahead."),
            "Q ← Q + α (r − Q)",
            _("It takes none of them: it never looks ahead."),
        ),
        Algorithm.MODEL_BASED: Words(
            _("Model-based"),
            _(
                "It counts where each move leads and what it pays. "
                "Between steps it plans on those counts."
            ),
            "Q ← " + _("mean") + " r + γ Σ p max Q′",
            _("It averages the best of every place that this move has led to."),
        ),
        Algorithm.ACTOR_CRITIC: Words(
            _("Actor–critic"),
            _(
                "An actor picks moves by chance, and a critic values places. "
                "A move that beats the critic's guess gets likelier."
            ),
            "V ← V + α (r + γ V′ − V)",
            _("The critic takes its own value of that place."),
        ),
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
        (f" + {step.alpha:.3g} (", plain),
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
