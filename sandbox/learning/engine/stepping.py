"""How each kind of world starts an episode and takes a step."""

import numpy as np

from sandbox.learning.engine.compiler import by_class, index
from sandbox.learning.engine.generator import below, uniform
from sandbox.learning.engine.pole import reset_pole, step_pole
from sandbox.worlds.cartpole import PoleWorld
from sandbox.worlds.table import Floats, TableWorld


def _reset_table(world: TableWorld, _body: Floats, bits: np.uint64) -> int:
    return index(world.starts[below(bits, len(world.starts))])


def _step_table(
    world: TableWorld, _body: Floats, state: int, action: int, bits: np.uint64
) -> tuple[int, float, int, int]:
    draw, outcome, passed = uniform(bits), index(0), 0.0
    for earlier in range(len(world.chances) - 1):
        passed += world.chances[earlier]
        outcome += index(draw >= passed)
    # Flat indexing, because here the compiler knows the strides.
    outcomes = index(len(world.chances))
    entry = (state * index(len(world.actions)) + action) * outcomes + outcome
    landed, event = index(world.lands_on.flat[entry]), np.int64(world.events.flat[entry])
    return landed, world.rewards.flat[entry], int(event), outcome


# (world, body, bits) → the first state
reset = by_class({TableWorld: _reset_table, PoleWorld: reset_pole})

# (world, body, state, action, bits) → where it landed, the reward, the event, the outcome drawn
step = by_class({TableWorld: _step_table, PoleWorld: step_pole})
