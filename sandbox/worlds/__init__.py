"""What the agent lives in. Plain data and numpy: nothing here needs the compiler."""

from typing import Any, Protocol


class World(Protocol):
    @property
    def dynamics(self) -> Any:
        """The world as the training loop takes it: a NamedTuple of numbers and arrays."""

    @property
    def table_shape(self) -> tuple[int, int]:
        """States and actions."""

    def highest_value(self, gamma: float) -> float:
        """A return that no episode can beat, judged from the rewards alone."""

    def require_playable(self) -> None:
        """Raises InputError if no episode can begin."""
