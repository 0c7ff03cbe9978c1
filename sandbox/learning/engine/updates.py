"""Update rules, and the schedules that feed them."""

from sandbox.learning import settings
from sandbox.learning.engine.choice import Values, highest
from sandbox.learning.engine.compiler import inline
from sandbox.worlds.table import Floats

# Values that fade for ever would turn subnormal, which many processors handle 100 times slower.
_NEGLIGIBLE = 1e-290


@inline
def q_learning_ahead(next_values: Values) -> float:
    return highest(next_values)


@inline
def sarsa_ahead(next_values: Floats, next_action: int) -> float:
    value: float = next_values[next_action]
    return value


@inline
def updated(value: float, alpha: float, reward: float, gamma: float, ahead: float) -> float:
    value = value if abs(value) > _NEGLIGIBLE else 0.0
    return value + alpha * (reward + gamma * ahead - value)


scheduled = inline(settings.scheduled)
