"""One agent learning one world."""

from copy import copy
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from sandbox.errors import require_between
from sandbox.learning import method_memory, methods
from sandbox.learning.methods import Algorithm
from sandbox.learning.milestones import Milestone, next_milestone
from sandbox.learning.records import (
    EPISODES,
    NONE,
    RECENT_EPISODES,
    RETURN,
    STEPS,
    Knobs,
    Memory,
    Reason,
    Step,
)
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
        self.milestones: dict[int, Milestone] | None = None  # kept if this is set to {}
        self.method = method_memory.new_method(settings.algorithm, world)
        q = np.zeros(world.table_shape)
        self.memory = Memory.new(q, np.zeros(q.shape, np.int64), _generator_for(seed))
        # From before the schedules last began. Copies share it, so it is replaced, never changed.
        self.earlier_tries = np.zeros(q.shape, np.int64)
        self.refresh_untried()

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
    def schedule_steps(self) -> int:
        return self.steps - self._read("decay_began")

    @property
    def episode_steps(self) -> int:
        return self._read("episode_steps")

    @property
    def last_episode_steps(self) -> int:
        return int(self.recent(1)[:, STEPS].sum())

    @property
    def total_reward(self) -> float:
        return float(self.history[:, RETURN].sum() + self.memory.cursor["episode_return"][0])

    @property
    def state(self) -> int | None:
        state = self._read("state")
        return None if state == NONE else state

    @property
    def has_last_step(self) -> bool:
        return bool(self.memory.last_step["action"][0] != NONE)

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
        knobs = Knobs.of(self.settings, learns=self.learns)
        last_step, last_episode = self.steps + steps, self.episodes + episodes
        while self.episodes < last_episode:
            stop = last_episode
            if self.milestones is not None:
                stop = min(stop, milestone := next_milestone(self.episodes))
            left = int(last_step - self.steps), int(stop - self.episodes)
            advance(self.world.dynamics, self.method, knobs, self.memory, *left)
            if self.milestones is not None and self.episodes == milestone:
                self.milestones[milestone] = Milestone.of(self.q, self.tries > 0)
            if self.steps == last_step:
                return

    def starting_values(self) -> Floats:
        shape, q0 = self.world.table_shape, self.settings.q0
        if q0 == "random":
            return np.random.default_rng(self.seed).random(shape)
        if q0 == "optimistic":
            q0 = self.world.highest_value(self.settings.gamma.highest)
        return np.broadcast_to(float(q0), shape)

    def change_settings(self, settings: Settings) -> None:
        if settings == self.settings:
            return
        before = self.settings
        if settings.algorithm != before.algorithm:
            self.method = method_memory.new_method(settings.algorithm, self.world)
            self.memory.cursor["pending_action"] = self.memory.last_step["action"] = NONE
            if Algorithm.ACTOR_CRITIC in (settings.algorithm, before.algorithm):
                self.memory.tries[:] = 0  # preferences are not values
                self.earlier_tries = np.zeros_like(self.earlier_tries)
        self.settings = settings
        if settings.decays - before.decays:
            self.restart_schedules()
        self.refresh_untried()

    @property
    def critic(self) -> Floats | None:
        return self.method.values if isinstance(self.method, methods.ActorCritic) else None

    def refresh_untried(self) -> None:
        untried = (self.memory.tries == 0) & (self.earlier_tries == 0)
        if (critic := self.critic) is None:
            np.copyto(self.q, self.starting_values(), where=untried)
        else:
            unvisited = untried.all(axis=1)
            self.q[unvisited], critic[unvisited] = 0.0, self.starting_values()[unvisited, 0]
        if isinstance(self.method, methods.DoubleQ):
            self.method.gap[untried] = 0.0
        elif isinstance(self.method, methods.ModelBased):
            self.method.counts[untried] = 0

    def restart_schedules(self) -> None:
        self.memory.cursor["decay_began"] = self.steps
        if not self.settings.first_update_takes_reward:  # or each pair would have a second first
            self.earlier_tries = self.tries
            self.memory.tries[:] = 0

    def hope_again(self) -> None:
        """Every value rises to just under the most that could be earned. The arrows stay."""
        gamma = self.settings.gamma.highest
        behind = self.q.max(axis=1, keepdims=True) - self.q
        hope = self.world.highest_value(gamma)
        self.method = method_memory.new_method(self.settings.algorithm, self.world)
        if (critic := self.critic) is None:
            self.q[:] = hope - behind * (1 - gamma + 1e-6)
        else:
            critic[:], self.q[:] = hope, -behind / (1 + behind.max())

    def tell(self, action: int) -> None:
        """A person chooses the next action."""
        self.memory.cursor["pending_action"] = action
        self.memory.cursor["pending_reason"] = Reason.TOLD

    def put_in(self, state: int) -> None:
        self.memory.cursor["state"], self.memory.cursor["pending_action"] = state, NONE

    def abandon_episode(self) -> None:
        self.put_in(NONE)
        method_memory.forget_episode(self.method)
        self.memory.cursor["episode_steps"] = self.memory.cursor["episode_return"] = 0

    def as_it_was(self, episodes: int) -> "Run[W]":
        """A run that holds the table of one of the milestones."""
        milestone, earlier = (
            (self.milestones or {})[episodes],
            Run(self.world, self.settings, self.seed),
        )
        earlier.q[milestone.states] = milestone.q
        earlier.memory.tries[milestone.states] = milestone.tried
        return earlier

    def snapshot(self) -> "Run[W]":
        """A copy that shares nothing that can change."""
        twin = copy(self)
        twin.memory, twin.method = (
            Memory(*map(np.copy, self.memory)),
            method_memory.copied(self.method),
        )
        twin.milestones = copy(self.milestones)
        return twin

    def recall(self, earlier: "Run[W]") -> None:
        """Takes back an earlier copy's world and knowledge. The counts and the history go on."""
        twin = earlier.snapshot()
        self.world, self.method, self.earlier_tries = twin.world, twin.method, twin.earlier_tries
        self.memory = self.memory._replace(q=twin.q, tries=twin.memory.tries)
        self.memory.cursor["decay_began"] = self.steps - twin.schedule_steps
        self.abandon_episode()

    def greedy_copy(self, seed: int) -> "Run[W]":
        """Plays from this run's table, as it changes, without exploring or disturbing anything."""
        player = copy(self)
        player.settings = Settings(choice=Choice.EPSILON_GREEDY, epsilon=Schedule(0.0))
        player.learns, player.milestones, player.seed = False, None, seed
        player.method = methods.QLearning()
        player.memory = Memory.new(self.q, self.memory.tries, _generator_for(seed))
        return player

    def _read(self, field: str) -> int:
        return int(self.memory.cursor[field][0])


def _generator_for(seed: int) -> int:
    """Scrambled, so that neighbouring seeds give unrelated runs."""
    return int(np.random.SeedSequence(seed).generate_state(1, np.uint64)[0])
