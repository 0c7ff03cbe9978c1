"""Value iteration and policy iteration, one sweep at a time, for watching."""

import numpy as np

from sandbox.learning.pairs import Pairs
from sandbox.worlds.table import Floats, TableWorld

_SETTLED = 1e-6  # of the largest value
_LONGEST_EVALUATION = 25  # sweeps before the arrows improve anyway


class Planner:
    def __init__(self, world: TableWorld, gamma: float, by_policy: bool) -> None:
        self.world, self.gamma, self.by_policy = world, gamma, by_policy
        self._pairs = Pairs.of(world)
        self._values = np.zeros(self._pairs.nodes)
        self.policy = np.ones((world.states, len(world.actions)), bool)  # at first, any move
        self.sweeps = self.improvements = self._evaluations = 0
        self.just_improved = self.is_done = False
        self.change = 0.0

    @property
    def values(self) -> Floats:
        return self._values[: self.world.states]

    def sweep(self) -> None:
        world, pairs = self.world, self._pairs
        q = np.zeros(self.policy.shape)
        q[world.standing] = pairs.worth(self._values, self.gamma).reshape(-1, pairs.actions)
        top = q.max(axis=1, keepdims=True)
        greedy = q >= top - 1e-12 * np.abs(top)
        followed = self.policy if self.by_policy else greedy
        new = (q * followed).sum(axis=1) / followed.sum(axis=1)
        self.change = float(np.abs(new - self.values).max())
        reached_more = ((new != 0) & (self.values == 0)).any()
        self.values[:], self._values[pairs.restart] = new, new[world.starts].mean()
        self.sweeps, self._evaluations = self.sweeps + 1, self._evaluations + 1
        settled = self.change <= _SETTLED * np.abs(new).max() and not reached_more
        self.just_improved = self.by_policy and (
            settled or self._evaluations >= _LONGEST_EVALUATION
        )
        if self.just_improved or not self.by_policy:
            self.is_done = bool(settled and (not self.by_policy or (greedy | ~self.policy).all()))
            self.policy, self._evaluations = greedy, 0
            self.improvements += self.just_improved
