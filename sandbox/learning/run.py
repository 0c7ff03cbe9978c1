"""One agent learning one world."""

from copy import copy
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from sandbox.errors import require_between
from sandbox.learning.records import EPISODES, NONE, RECENT_EPISODES, Knobs, Memory, Step
from sandbox.learning.settings import Choice, Schedule, Settings
from sandbox.text import _
from sandbox.worlds import World
from sandbox.worlds.table import Floats

MAX_SEED = 2**63 - 1
UNLIMITED = 2**62

W = TypeVar("W", bound=World)


class Run(Generic[W]):
    def __init__(self, world: W, settings: Settings, seed: int = 0) -> None:
        require_between(_("The seed"), seed, 0, MAX_SEED)
        self.world, self.settings, self.seed = world, settings, seed
        self.learns = True
        q = self.starting_values()
        self.memory = Memory.new(q, np.zeros(q.shape, np.int64), _generator_for(seed))
        self.earlier_tries = np.zeros(q.shape, np.int64)  # from before the schedules last began

    @property
    def q(self) -> Floats:
        return self.memory.q

    @property
    def tries(self) -> NDArray[np.int64]:
        return self.memory.tries + self.earlier_tries

    @property
    def steps(self) -> int:
        return self._read("steps")

    @property
    def episodes(self) -> int:
        return self._read("episodes")

    @property
    def episode_steps(self) -> int:
        return self._read("episode_steps")

    @property
    def state(self) -> int | None:
        state = self._read("state")
        return None if state == NONE else state

    @property
    def last_step(self) -> Step:
        return self.memory.read_last_step()

    @property
    def history(self) -> Floats:
        """Sums over stretches of episodes, oldest first, in the columns that `records` names."""
        history = self.memory.history.copy()
        return history[history[:, EPISODES] > 0]

    def recent(self, count: int) -> Floats:
        """Up to `count` of the last episodes, oldest first."""
        last = self.episodes
        numbers = np.arange(max(0, last - min(count, RECENT_EPISODES)), last)
        return self.memory.recent[numbers % RECENT_EPISODES]

    def advance(self, steps: int = UNLIMITED, episodes: int = UNLIMITED) -> None:
        """Takes `steps` steps, or fewer if `episodes` episodes end first."""
        from sandbox.learning.engine.loop import advance

        self.world.require_playable()
        if episodes > 0:
            knobs = Knobs.of(self.settings, learns=self.learns)
            advance(self.world.dynamics, knobs, self.memory, int(steps), int(episodes))

    def starting_values(self) -> Floats:
        shape, q0 = self.world.table_shape, self.settings.q0
        if q0 == "random":
            return np.random.default_rng(self.seed).random(shape)
        if q0 == "optimistic":
            q0 = self.world.highest_value(self.settings.gamma.start)
        return np.full(shape, float(q0))

    def change_settings(self, settings: Settings) -> None:
        before, self.settings = self.settings, settings
        if settings.decays - before.decays:
            self.restart_schedules()
        if settings.algorithm != before.algorithm:
            self.memory.cursor["pending_action"] = NONE
        self.refresh_untried()

    def refresh_untried(self) -> None:
        np.copyto(self.q, self.starting_values(), where=self.tries == 0)

    def restart_schedules(self) -> None:
        self.memory.cursor["decay_began"] = self.steps
        if not self.settings.first_update_takes_reward:  # or each pair would have a second first
            self.earlier_tries += self.memory.tries
            self.memory.tries[:] = 0

    def abandon_episode(self) -> None:
        cursor = self.memory.cursor
        cursor["state"] = cursor["pending_action"] = NONE
        cursor["episode_steps"] = cursor["episode_return"] = 0

    def greedy_copy(self, seed: int) -> "Run[W]":
        """Plays from this run's table, as it changes, without exploring or disturbing anything."""
        player = copy(self)
        player.settings = Settings(choice=Choice.EPSILON_GREEDY, epsilon=Schedule(0.0))
        player.learns = False
        player.memory = Memory.new(self.q, self.memory.tries, _generator_for(seed))
        return player

    def _read(self, field: str) -> int:
        return int(self.memory.cursor[field][0])


def _generator_for(seed: int) -> int:
    """Scrambled, so that neighbouring seeds give unrelated runs."""
    return int(np.random.SeedSequence(seed).generate_state(1, np.uint64)[0])
