"""Our lake and chain as Gymnasium environments. Importing this registers them."""

from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete

from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import BUILT_IN_LAKES, Lake, LakeRules
from sandbox.worlds.table import Event, TableWorld

Transition = tuple[float, int, float, bool]


class TableEnvironment(gymnasium.Env[int, int]):
    def __init__(self, world: TableWorld, render_mode: None = None) -> None:
        self.world, self.render_mode = world, render_mode
        self.observation_space = Discrete(world.states)  # type: ignore[assignment]
        self.action_space = Discrete(len(world.actions))  # type: ignore[assignment]
        self.initial_state_distrib = np.bincount(world.starts, minlength=world.states) / len(
            world.starts
        )
        self.P = {
            state: {action: self._transitions(state, action) for action in world.actions}
            for state in range(world.states)
        }
        self._state, self._steps = int(world.starts[0]), 0

    def _transitions(self, state: int, action: int) -> list[Transition]:
        world, transitions = self.world, []
        for outcome, chance in enumerate(world.chances):
            entry = state, action, outcome
            event, reward = int(world.events[entry]), float(world.rewards[entry])
            places = world.starts if event == Event.RESTART else [world.lands_on[entry]]
            if chance:
                share = chance / len(places)
                transitions += [(share, int(to), reward, event >= Event.GOAL) for to in places]
        return transitions

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[int, dict[str, Any]]:
        super().reset(seed=seed)
        self._state, self._steps = int(self.np_random.choice(self.world.starts)), 0
        return self._state, {}

    def step(self, action: int) -> tuple[int, float, bool, bool, dict[str, Any]]:
        transitions = self.P[self._state][int(action)]
        drawn = self.np_random.choice(len(transitions), p=[entry[0] for entry in transitions])
        chance, self._state, reward, terminated = transitions[drawn]
        self._steps += 1
        truncated = self._steps >= self.world.step_limit and not self.world.endless
        return self._state, reward, terminated, truncated, {"prob": chance}


class LakeEnvironment(TableEnvironment):
    """Takes FrozenLake's arguments, and ours."""

    def __init__(
        self,
        desc: Sequence[Sequence[str]] = BUILT_IN_LAKES["4x4"].rows,
        success_rate: float = 1 / 3,
        reward_schedule: Sequence[float] = (1, 0, 0),
        hole_restarts: bool = False,
        own_rewards: Mapping[tuple[int, int], float] | None = None,
        max_steps: int | None = None,
        render_mode: None = None,
    ) -> None:
        goal, hole, step = reward_schedule
        rules = LakeRules(success_rate, goal, hole, step, hole_restarts, max_steps)
        own = tuple((*cell, reward) for cell, reward in (own_rewards or {}).items())
        lake = Lake(tuple(map("".join, desc)), rules, own)
        lake.require_playable()
        super().__init__(lake.dynamics, render_mode)


class ChainEnvironment(TableEnvironment):
    def __init__(self, render_mode: None = None, **rules: Any) -> None:
        super().__init__(Chain(**rules).dynamics, render_mode)


gymnasium.register("ThinIce/Lake-v0", f"{__name__}:LakeEnvironment")
gymnasium.register("ThinIce/Chain-v0", f"{__name__}:ChainEnvironment")
