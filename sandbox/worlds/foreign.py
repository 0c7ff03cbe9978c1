"""Any Gymnasium environment that has a transition table, `P`."""

import warnings
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sandbox.errors import InputError, require_between
from sandbox.text import _
from sandbox.worlds.table import MAX_REWARD, MAX_STEP_LIMIT, Event, TableWorld, horizon

_MOST_ENTRIES = 20_000_000
_MOST_UNROLLED = 8  # outcomes; more go in an array, which keeps compiling quick
_START_DRAWS = 10_000
_FINEST = 27_720  # parts in the likeliest start; every number up to 12 divides it


@dataclass(frozen=True)
class ForeignWorld:
    id: str
    max_steps: int | None = None  # None is the environment's own limit

    def __post_init__(self) -> None:
        if self.max_steps is not None:
            require_between(_("The step limit"), self.max_steps, 1, MAX_STEP_LIMIT)

    def without_module(self) -> "ForeignWorld":
        """`module:Name-v0` imports a module, which opening a file must never do."""
        return replace(self, id=self.id.rpartition(":")[2])

    @property
    def table_shape(self) -> tuple[int, int]:
        return self.dynamics.states, len(self.dynamics.actions)

    def require_playable(self) -> None:
        """Every one that loads is."""

    def highest_value(self, gamma: float) -> float:
        world = self.dynamics
        ends = world.events >= Event.GOAL
        once, again = (float(world.rewards[where].max(initial=0)) for where in (ends, ~ends))
        return once + again * horizon(gamma, world.step_limit)

    @cached_property
    def dynamics(self) -> TableWorld:
        environment = self._make()
        inner = environment.unwrapped
        if not hasattr(inner, "P") or not hasattr(inner.observation_space, "n"):
            message = _("{id} has no transition table, so a table agent cannot use it.")
            raise InputError(message.format(id=self.id))
        limit = self.max_steps or environment.spec.max_episode_steps or MAX_STEP_LIMIT
        return _table_of(inner, int(limit))

    def _make(self) -> Any:
        import gymnasium

        import sandbox.worlds.environments  # noqa: F401  # registers ours

        try:
            with warnings.catch_warnings(action="ignore"):
                return gymnasium.make(self.id)
        except gymnasium.error.DeprecatedEnv as error:
            raise InputError(str(error)) from error
        except (gymnasium.error.Error, ImportError, ValueError, TypeError) as error:
            message = _(
                "{id!r} is not a file, a built-in world or a Gymnasium environment that loads."
            )
            raise InputError(message.format(id=self.id)) from error


def _table_of(inner: Any, limit: int) -> TableWorld:
    states, actions = int(inner.observation_space.n), int(inner.action_space.n)
    lists = [inner.P[state][action] for state in range(states) for action in range(actions)]
    # Our outcomes share their chances, so cut [0, 1] wherever any pair's outcomes meet.
    passed = [np.cumsum([transition[0] for transition in listed]).round(14) for listed in lists]
    cuts = np.unique(np.concatenate([[0.0, 1.0], *(ends[:-1].clip(0, 1) for ends in passed)]))
    if len(lists) * len(cuts) > _MOST_ENTRIES:
        raise InputError(_("The environment's table is past the limit of 20 million entries."))
    middles, chances = (cuts[:-1] + cuts[1:]) / 2, np.diff(cuts)
    picked = [
        np.array(listed, float)[np.searchsorted(ends[:-1], middles)]
        for listed, ends in zip(lists, passed, strict=True)
    ]
    _chance, lands_on, rewards, ended = np.reshape(picked, (states, actions, -1, 4)).transpose(
        3, 0, 1, 2
    )
    require_between(_("A next state"), float(np.abs(lands_on).max()), 0, states - 1)
    require_between(_("A reward"), float(np.abs(rewards).max()), 0, MAX_REWARD)
    return TableWorld(
        actions=tuple(range(actions)),
        chances=tuple(chances.tolist()) if len(chances) <= _MOST_UNROLLED else chances,  # type: ignore[arg-type]
        lands_on=np.ascontiguousarray(np.abs(lands_on), np.uint32),
        rewards=np.ascontiguousarray(rewards),
        events=np.ascontiguousarray(ended * Event.GOAL, np.uint8),
        starts=_starts(inner).astype(np.uint32),
        standing=np.ones(states, bool),
        step_limit=limit,
    )


def _starts(inner: Any) -> NDArray[Any]:
    """Starts are drawn evenly, so a likelier one is listed more often."""
    shares = getattr(inner, "initial_state_distrib", None)
    if shares is None:
        return np.array([inner.reset(seed=seed)[0] for seed in range(_START_DRAWS)])
    counts = np.round(np.asarray(shares) / np.max(shares) * _FINEST).astype(int)
    return np.repeat(np.arange(len(counts)), counts // np.gcd.reduce(counts))
