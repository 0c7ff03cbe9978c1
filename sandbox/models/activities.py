"""Things to do on the lake instead of training. Play ends them."""

from dataclasses import dataclass

from sandbox.learning.planning import Planner
from sandbox.models.crowd_race import CrowdRace
from sandbox.models.walk import Walk


@dataclass
class Stroll:
    """A person walks the lake."""

    teaches: bool = True
    guest: Walk | None = None  # where the person is while the agent is not learning
    is_running = False  # it waits for the person

    def tick(self, seconds: float) -> None:
        if self.guest:
            self.guest.tick(seconds, 4, 0.8, lambda: False)


@dataclass
class Planning:
    planner: Planner
    playing: bool = True
    _owed: float = 0.0

    @property
    def is_running(self) -> bool:
        return self.playing and not self.planner.is_done

    def tick(self, seconds: float) -> None:
        planner = self.planner
        if self.is_running:
            self._owed += seconds * max(2.5, planner.sweeps / 5)  # slow at first, then brisk
            for _sweep in range(min(int(self._owed), 1 + 5000 // planner.world.states)):
                if not planner.is_done:
                    planner.sweep()
            self._owed %= 1


Activity = Stroll | CrowdRace | Planning
