"""The methods: what each is called, what it remembers besides its table, and how it is told.

Their arithmetic is in engine/updates.py.
"""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.text import N_
from sandbox.worlds.table import Floats

Integers = NDArray[np.int64]

LONGEST_TRACE = 128  # pairs
LONGEST_EPISODE = 16_384  # steps that Monte Carlo holds before it learns from them
ENDED, RESTARTED = -1, -2  # where a model says that a move leads, besides a state


class Algorithm(IntEnum):
    """Projects store these numbers."""

    Q_LEARNING = 0
    SARSA = 1
    EXPECTED_SARSA = 2
    DOUBLE_Q = 3
    SARSA_LAMBDA = 4
    MONTE_CARLO = 5
    BUSH_MOSTELLER = 6
    MODEL_BASED = 7
    ACTOR_CRITIC = 8


class QLearning(NamedTuple):
    nothing: bool = True


class Sarsa(NamedTuple):
    nothing: bool = True


class BushMosteller(NamedTuple):
    nothing: bool = True


class ExpectedSarsa(NamedTuple):
    chances: Floats  # room to work in


class DoubleQ(NamedTuple):
    gap: Floats  # the two tables are q + gap and q − gap


class SarsaLambda(NamedTuple):
    pairs: Integers  # state × actions + action
    traces: Floats
    length: Integers


class MonteCarlo(NamedTuple):
    pairs: Integers  # of the episode so far; −1 for a repeat visit
    rewards: Floats
    length: Integers
    visited: NDArray[np.bool_]


class ModelBased(NamedTuple):
    leads_to: Integers  # [state, action, slot]
    counts: Integers
    reward_sums: Floats  # [state, action]
    start_value: Floats  # a running mean over the starts that restarts led to
    next_plan: Integers  # the state to plan for next


class ActorCritic(NamedTuple):
    values: Floats  # the critic. The table holds the actor's preferences.
    chances: Floats


class Ahead(Enum):
    """Which of the next state's values an update uses."""

    BEST = auto()
    CHOSEN = auto()  # so the loop chooses the next action first
    ALL = auto()
    OTHER = auto()
    NOTHING = auto()


class Method(NamedTuple):
    memory: type  # a class of its own, which also picks its code in the loop
    ahead: Ahead
    name: str
    description: str
    formula: str
    picks: str  # `ahead`, in words
    steady: bool = False  # its own exploring adds no noise, so Auto need not let α and ε fade


METHODS = {
    Algorithm.Q_LEARNING: Method(
        QLearning,
        Ahead.BEST,
        N_("Q-learning"),
        N_(
            "It values a move by the best move that could follow. "
            "So it learns the best route even while it explores."
        ),
        "Q ← Q + α (r + γ max Q′ − Q)",
        N_("It takes the highest, whatever it does next."),
        steady=True,
    ),
    Algorithm.SARSA: Method(
        Sarsa,
        Ahead.CHOSEN,
        N_("SARSA"),
        N_(
            "It values a move by the move that it really makes next. "
            "So it allows for its own exploring, and keeps clear of danger."
        ),
        "Q ← Q + α (r + γ Q′ − Q)",
        N_("It takes the move that it will really make next, best or not."),
    ),
    Algorithm.EXPECTED_SARSA: Method(
        ExpectedSarsa,
        Ahead.ALL,
        N_("Expected SARSA"),
        N_(
            "It values a move by the average of all next moves, each by its chance. "
            "That is SARSA with less noise."
        ),
        "Q ← Q + α (r + γ Σ π Q′ − Q)",
        N_("It averages them, each by its chance of being picked."),
        steady=True,
    ),
    Algorithm.DOUBLE_Q: Method(
        DoubleQ,
        Ahead.OTHER,
        N_("Double Q-learning"),
        N_(
            "It keeps two tables: one picks the next move, and the other values it. "
            "So a lucky guess cannot confirm itself."
        ),
        "A ← A + α (r + γ B′[argmax A′] − A)",
        N_("One table picks the best, and the other says what that is worth."),
    ),
    Algorithm.SARSA_LAMBDA: Method(
        SarsaLambda,
        Ahead.CHOSEN,
        N_("SARSA(λ)"),
        N_(
            "It passes each surprise back along a fading trail of recent moves. "
            "So one success teaches the whole path."
        ),
        N_("Q ← Q + α (r + γ Q′ − Q) × trace"),
        N_("It takes the move that it will really make next, best or not."),
    ),
    Algorithm.MONTE_CARLO: Method(
        MonteCarlo,
        Ahead.NOTHING,
        N_("Monte Carlo"),
        N_(
            "It waits for the episode to end, and learns from what each move really earned, "
            "G. That is simple, but noisy."
        ),
        "Q ← Q + α (G − Q)",
        N_("It takes none of them: it waits to see what really happens."),
    ),
    Algorithm.BUSH_MOSTELLER: Method(
        BushMosteller,
        Ahead.NOTHING,
        N_("Bush–Mosteller"),
        N_("It learns only what a move pays at once. It cannot see a reward two steps ahead."),
        "Q ← Q + α (r − Q)",
        N_("It takes none of them: it never looks ahead."),
        steady=True,
    ),
    Algorithm.MODEL_BASED: Method(
        ModelBased,
        Ahead.OTHER,
        N_("Model-based"),
        N_(
            "It counts where each move leads and what it pays. "
            "Between steps it plans on those counts."
        ),
        N_("Q ← mean r + γ Σ p max Q′"),
        N_("It averages the best of every place that this move has led to."),
        steady=True,
    ),
    Algorithm.ACTOR_CRITIC: Method(
        ActorCritic,
        Ahead.OTHER,
        N_("Actor–critic"),
        N_(
            "An actor picks moves by chance, and a critic values places. "
            "A move that beats the critic's guess gets likelier."
        ),
        "V ← V + α (r + γ V′ − V)",
        N_("The critic takes its own value of that place."),
    ),
}
