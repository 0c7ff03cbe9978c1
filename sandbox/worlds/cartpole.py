"""CartPole: its physics, and the boxes that turn four numbers into one row of a table."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from sandbox.errors import InputError, require_between
from sandbox.text import _
from sandbox.worlds.table import MAX_REWARD, MAX_STEP_LIMIT, Floats, horizon

STEPS_A_SECOND = 50
TRACK_LIMIT = 2.4  # metres
ANGLE_LIMIT = 12 * 2 * math.pi / 360
START_SPREAD = 0.05
MAX_STATES = 1_000_000
MAX_BINS = 100
SOLVED = {500: 475, 200: 195}  # Gymnasium's thresholds, by step limit

_CART_MASS, _POLE_MASS, _TICK = 1.0, 0.1, 1 / STEPS_A_SECOND

Body = tuple[float, float, float, float]  # position, speed, angle, spin
POSITION, SPEED, ANGLE, SPIN = range(4)


def moved(body: Body, force: float, half_length: float, gravity: float) -> Body:
    """One Euler step of the frictionless cart and pole (Barto, Sutton and Anderson, 1983)."""
    position, speed, angle, spin = body
    sine, cosine = math.sin(angle), math.cos(angle)
    mass, leverage = _CART_MASS + _POLE_MASS, _POLE_MASS * half_length
    thrust = (force + leverage * (spin * spin) * sine) / mass
    inertia = half_length * (4 / 3 - _POLE_MASS * (cosine * cosine) / mass)
    turning = (gravity * sine - cosine * thrust) / inertia
    acceleration = thrust - leverage * turning * cosine / mass
    return (
        position + _TICK * speed,
        speed + _TICK * acceleration,
        angle + _TICK * spin,
        spin + _TICK * turning,
    )


class PoleWorld(NamedTuple):
    actions: tuple[int, int]
    push: float
    half_length: float
    gravity: float
    edges: Floats  # [value, bin]: each bin's lower edge, between −∞ and +∞
    bins: tuple[int, ...]
    bins_per_unit: tuple[float, ...]
    rewards: tuple[float, ...]
    step_limit: int
    endless: bool = False


class PoleRewards(NamedTuple):
    step: float
    fall: float
    lean_cost: float  # times (angle / ANGLE_LIMIT)², taken off each step's reward


_AUTO_REWARDS = PoleRewards(step=0.0, fall=-10.0, lean_cost=1.0)


@dataclass(frozen=True)
class CartPole:
    """The physics is Gymnasium's, and the boxes and rewards are those of Auto."""

    bins: tuple[int, ...] = (3, 2, 6, 6)
    ranges: tuple[float, ...] = (2.4, 3.0, 0.21, 1.0)  # the bins share ± this evenly
    rewards: PoleRewards = _AUTO_REWARDS
    pole_length: float = 1.0  # Gymnasium's `length` is half of this
    gravity: float = 9.8
    push: float = 10.0
    max_steps: int = 500

    def __post_init__(self) -> None:
        if not len(self.bins) == len(self.ranges) == 4:
            raise InputError(_("CartPole has four values, so it needs four bins and four ranges."))
        if (states := math.prod(self.bins)) > MAX_STATES:
            message = _("{bins} boxes make {states:,} states; the limit is {limit:,}.")
            bins = " × ".join(map(str, self.bins))
            raise InputError(message.format(bins=bins, states=states, limit=MAX_STATES))
        for count, reach in zip(self.bins, self.ranges, strict=True):
            require_between(_("The number of boxes"), count, 1, MAX_BINS)
            require_between(_("A range"), reach, 0.001, 100)
        for reward in self.rewards:
            require_between(_("A reward"), reward, -MAX_REWARD, MAX_REWARD)
        require_between(_("The pole's length"), self.pole_length, 0.1, 4)
        require_between(_("Gravity"), self.gravity, 0, 50)
        require_between(_("The push"), self.push, 0, 100)
        require_between(_("The step limit"), self.max_steps, 1, MAX_STEP_LIMIT)

    @property
    def table_shape(self) -> tuple[int, int]:
        return math.prod(self.bins), 2

    def require_playable(self) -> None:
        """Every CartPole is."""

    def highest_value(self, gamma: float) -> float:
        rewards = self.rewards
        return max(rewards.fall, max(0.0, rewards.step) * horizon(gamma, self.max_steps))

    @cached_property
    def bin_edges(self) -> list[Floats]:
        """The inner edges. Whole numbers first, so that they mirror each other exactly."""
        return [
            np.arange(2 - count, count - 1, 2) / count * reach
            for count, reach in zip(self.bins, self.ranges, strict=True)
        ]

    @cached_property
    def dynamics(self) -> PoleWorld:
        edges = np.full((4, MAX_BINS + 1), np.inf)
        edges[:, 0] = -np.inf
        for line, inner in zip(edges, self.bin_edges, strict=True):
            line[1 : len(inner) + 1] = inner
        return PoleWorld(
            actions=(0, 1),
            push=float(self.push),
            half_length=self.pole_length / 2,
            gravity=float(self.gravity),
            edges=edges,
            bins=tuple(map(int, self.bins)),
            bins_per_unit=tuple(n / (2 * r) for n, r in zip(self.bins, self.ranges, strict=True)),
            rewards=tuple(map(float, self.rewards)),
            step_limit=int(self.max_steps),
        )
