"""Everything that can be set about an agent."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, TypeVar

from sandbox.errors import InputError, require_between
from sandbox.learning.methods import Algorithm
from sandbox.text import _
from sandbox.worlds.table import MAX_REWARD

MAX_SPAN = 10**12
MOST_HALVINGS, RISES = 12, 3

Rate = tuple[float, int, float]  # a schedule, as the loop takes it
Option = TypeVar("Option", bound=IntEnum)


class Preset(IntEnum):
    AUTO = 0
    TEXTBOOK = 1


class Choice(IntEnum):
    EPSILON_GREEDY = 0
    SOFTMAX = 1
    NOISY = 2


class Decay(IntEnum):
    CONSTANT = 0
    LINEAR = 1  # start × (1 − steps / span), down to 0
    BY_TRIES = 2  # start × span / (span + tries)
    HALVING = 3  # halves after each `span` steps, MOST_HALVINGS times
    RISING = 4  # its gap to 1 halves after each `span` steps, RISES times


def option_name(option: IntEnum) -> str:
    """The spelling on the command line, such as `q-learning`."""
    return option.name.lower().replace("_", "-")


def option_named(options: type[Option], name: str) -> Option:
    names = {option_name(option): option for option in options}
    if name not in names:
        raise InputError(
            _("{name!r} is not one of {names}.").format(name=name, names=", ".join(names))
        )
    return names[name]


@dataclass(frozen=True)
class Schedule:
    """A number that holds, or moves from `start` as the agent gains experience."""

    start: float
    decay: Decay = Decay.CONSTANT
    span: float = 1000.0

    def __post_init__(self) -> None:
        require_between(_("The length of a decay"), self.span, 1, MAX_SPAN)

    @property
    def highest(self) -> float:
        return (
            round(1 - (1 - self.start) / 2**RISES, 12) if self.decay == Decay.RISING else self.start
        )

    @property
    def rate(self) -> Rate:
        return float(self.start), int(self.decay), float(self.span)


def scheduled(rate: Rate, steps: int, tries: int) -> float:
    start, decay, span = rate
    if decay == Decay.CONSTANT:
        return start
    if decay == Decay.BY_TRIES:
        return start * span / (span + tries)
    if decay == Decay.HALVING:
        return start / (1 << min(int(steps / span), MOST_HALVINGS))
    if decay == Decay.RISING:
        return 1.0 - (1.0 - start) / (1 << min(int(steps / span), RISES))
    return start * max(0.0, 1.0 - steps / span)


StartingValues = float | Literal["random", "optimistic"]


@dataclass(frozen=True)
class Settings:
    algorithm: Algorithm = Algorithm.Q_LEARNING
    choice: Choice = Choice.EPSILON_GREEDY
    alpha: Schedule = Schedule(0.1)
    gamma: Schedule = Schedule(0.99)
    epsilon: Schedule = Schedule(0.1)
    temperature: Schedule = Schedule(0.1)
    q0: StartingValues = 0.0
    first_update_takes_reward: bool = False
    trace_decay: float = 0.8  # λ
    actor_rate: float = 0.1  # β

    def __post_init__(self) -> None:
        require_between(_("The learning rate α"), self.alpha.start, 0, 1)
        require_between(_("The discount γ"), self.gamma.start, 0, 1)
        require_between(_("The exploration ε"), self.epsilon.start, 0, 1)
        require_between(_("The temperature"), self.temperature.start, 0, MAX_REWARD)
        require_between(_("The trace decay λ"), self.trace_decay, 0, 1)
        require_between(_("The actor's rate β"), self.actor_rate, 0, 100)
        if self.q0 not in ("random", "optimistic"):
            if isinstance(self.q0, str):
                raise InputError(_("Starting values are a number, random or optimistic."))
            require_between(_("The starting value"), self.q0, -MAX_REWARD, MAX_REWARD)

    @property
    def policy(self) -> tuple[Choice, Schedule]:
        """The choice rule at work, with its ε or temperature. An actor has a rule of its own."""
        if self.algorithm == Algorithm.ACTOR_CRITIC:
            return Choice.SOFTMAX, Schedule(1.0)
        return self.choice, self.temperature if self.choice == Choice.SOFTMAX else self.epsilon

    @property
    def decays(self) -> set[tuple[str, Schedule]]:
        return {
            (name, value)
            for name, value in vars(self).items()
            if isinstance(value, Schedule) and value.decay != Decay.CONSTANT
        }
