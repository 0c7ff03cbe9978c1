"""The chain: a small sure reward for going back, a large one at the far end."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sandbox.errors import require_between
from sandbox.text import _
from sandbox.worlds.table import MAX_REWARD, MAX_STEP_LIMIT, TableWorld, horizon

BACK, FORWARD = 0, 1
MAX_LENGTH = 20
STRETCH = 250  # steps over which rewards are averaged


@dataclass(frozen=True)
class Chain:
    length: int = 5
    back_reward: float = 2.0
    end_reward: float = 10.0
    max_steps: int | None = None  # None never ends

    def __post_init__(self) -> None:
        require_between(_("The chain's length"), self.length, 2, MAX_LENGTH)
        for reward in (self.back_reward, self.end_reward):
            require_between(_("A reward"), reward, -MAX_REWARD, MAX_REWARD)
        if self.max_steps is not None:
            require_between(_("The step limit"), self.max_steps, 1, MAX_STEP_LIMIT)

    @property
    def table_shape(self) -> tuple[int, int]:
        return self.length, 2

    def require_playable(self) -> None:
        """Every chain is."""

    def highest_value(self, gamma: float) -> float:
        return max(0.0, self.back_reward, self.end_reward) * horizon(gamma, STRETCH)

    @cached_property
    def dynamics(self) -> TableWorld:
        shape = (self.length, 2, 1)
        lands_on, rewards = np.zeros(shape, np.uint32), np.zeros(shape)
        lands_on[:, FORWARD, 0] = np.minimum(np.arange(self.length) + 1, self.length - 1)
        rewards[:, BACK], rewards[-1, FORWARD] = self.back_reward, self.end_reward
        return TableWorld(
            actions=(BACK, FORWARD),
            chances=(1.0,),
            lands_on=lands_on,
            rewards=rewards,
            events=np.zeros(shape, np.uint8),
            starts=np.zeros(1, np.uint32),
            standing=np.ones(self.length, bool),
            step_limit=self.max_steps or STRETCH,
            endless=self.max_steps is None,
        )
