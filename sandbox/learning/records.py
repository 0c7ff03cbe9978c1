"""The arrays in which a run lives. The loop keeps nothing of its own between calls."""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.learning.settings import Rate, Settings
from sandbox.worlds.table import Event, Floats

NONE = -1  # no state yet, or no action pending
HISTORY_ROWS = 512
RECENT_EPISODES = 128

Records = NDArray[Any]


class Reason(IntEnum):
    """Why an action was taken."""

    BEST = 0
    TIE = 1
    EXPLORED = 2
    TOLD = 3  # a person chose it


CURSOR = np.dtype(
    [
        ("generator", "u8"),
        ("steps", "i8"),
        ("episodes", "i8"),
        ("decay_began", "i8"),  # the step from which schedules count
        ("state", "i8"),
        ("pending_action", "i8"),
        ("pending_reason", "i8"),
        ("episode_steps", "i8"),
        ("episode_return", "f8"),
        ("history_row", "i8"),
        ("history_stride", "i8"),  # episodes in a full row of the history
    ],
    align=True,
)

# Columns of the history and of the recent episodes. A history row sums several episodes.
EPISODES, STEPS, RETURN, GOALS = range(4)


class Step(NamedTuple):
    """The last step and the terms of its update, as the loop recorded them."""

    state: int
    action: int
    reason: Reason
    outcome: int
    landed: int  # where the move ended: the hole itself, if that sent the agent to a start
    next_state: int
    event: Event
    truncated: bool
    reward: float
    old_value: float
    ahead: float
    alpha: float
    gamma: float
    new_value: float
    next_action: int  # for SARSA and SARSA(λ)
    # Double Q: +1 or −1 for the table updated. SARSA(λ): earlier moves updated. Monte Carlo: moves
    # updated, with this one's return as `ahead`. Model: the mean reward. Actor–critic: its δ.
    detail: float

    @property
    def ended(self) -> bool:
        return self.event >= Event.GOAL or self.truncated


STEP = np.dtype(
    [(name, "f8" if kind is float else "i8") for name, kind in Step.__annotations__.items()],
    align=True,
)


class Memory(NamedTuple):
    q: Floats
    tries: NDArray[np.int64]  # of each pair, since the schedules began
    cursor: Records
    body: Floats  # a continuous world's exact state
    last_step: Records
    history: Floats
    recent: Floats  # a ring, indexed by episode number

    @classmethod
    def new(cls, q: Floats, tries: NDArray[np.int64], generator: int) -> "Memory":
        cursor = np.zeros(1, CURSOR)
        cursor["generator"] = generator
        cursor["state"] = cursor["pending_action"] = NONE
        cursor["history_stride"] = 1
        logs = np.zeros((HISTORY_ROWS, 4)), np.zeros((RECENT_EPISODES, 4))
        last_step = np.zeros(1, STEP)
        last_step["action"] = NONE
        return cls(q, tries, cursor, np.zeros(8), last_step, *logs)

    def read_last_step(self) -> Step:
        values = zip(Step.__annotations__.values(), self.last_step[0].item(), strict=True)
        return Step(*(kind(value) for kind, value in values))


class Knobs(NamedTuple):
    """Settings as plain numbers of fixed types: an int passed for a float would recompile."""

    learns: bool
    choice: int
    alpha: Rate
    gamma: Rate
    exploration: Rate  # the temperature for softmax, otherwise ε
    first_update_takes_reward: bool
    trace_decay: float
    actor_rate: float

    @classmethod
    def of(cls, settings: Settings, *, learns: bool = True) -> "Knobs":
        choice, exploration = settings.policy
        return cls(
            learns,
            int(choice),
            settings.alpha.rate,
            settings.gamma.rate,
            exploration.rate,
            bool(settings.first_update_takes_reward),
            float(settings.trace_decay),
            float(settings.actor_rate),
        )
