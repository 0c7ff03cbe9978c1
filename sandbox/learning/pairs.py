"""A table world as the exact solver sees it: a flat list of state–action pairs."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.worlds.table import Event, Floats, TableWorld


class Pairs(NamedTuple):
    """Three nodes follow the states: `restart` (the mean of the starts), `goal` and `fall`."""

    states: NDArray[np.uint32]
    leads_to: NDArray[np.uint32]  # [pair, outcome]
    rewards: Floats  # expected
    chances: tuple[float, ...]
    starts: NDArray[np.uint32]
    actions: int
    restart: int

    @classmethod
    def of(cls, world: TableWorld, kept: NDArray[np.bool_] | None = None) -> "Pairs":
        """The pairs marked in `kept`, of the states where the agent can stand."""
        actions = len(world.actions)
        standing = np.repeat(world.standing[:, None], actions, axis=1)
        kept = standing if kept is None else kept & standing
        events = world.events[kept]
        special = np.uint32(world.states - Event.RESTART) + events.astype(np.uint32)
        return cls(
            states=np.nonzero(kept)[0].astype(np.uint32),
            leads_to=np.where(events == Event.MOVE, world.lands_on[kept], special),
            rewards=world.rewards[kept] @ np.array(world.chances),
            chances=world.chances,
            starts=world.starts,
            actions=actions,
            restart=world.states,
        )

    def worth(self, values: Floats, gamma: float) -> Floats:
        """Each pair's Q, given the values of the nodes."""
        ahead: Floats = values[self.leads_to] @ np.array(self.chances)
        return self.rewards + gamma * ahead

    @property
    def goal(self) -> int:
        return self.restart + 1

    @property
    def nodes(self) -> int:
        return self.restart + 3

    @property
    def possible(self) -> NDArray[np.uint32]:
        """`leads_to` without the outcomes that never happen."""
        return self.leads_to[:, np.array(self.chances) > 0]
