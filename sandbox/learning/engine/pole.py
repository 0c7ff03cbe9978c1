"""CartPole in the loop. `body` holds its four values, then those that ended the last episode."""

import numpy as np

from sandbox.learning.engine.compiler import either, index, inline, kernel
from sandbox.learning.engine.generator import more_bits, uniform
from sandbox.worlds import cartpole
from sandbox.worlds.cartpole import ANGLE_LIMIT, START_SPREAD, TRACK_LIMIT, Body, PoleWorld
from sandbox.worlds.table import Event, Floats

_moved = inline(cartpole.moved)
_MOVE, _FALL = int(Event.MOVE), int(Event.FALL)


@inline
def _bin(world: PoleWorld, which: int, exact: float) -> int:
    """`numpy.digitize` of the value as Gymnasium reports it, in 32 bits."""
    count, edges, value = world.bins[which], world.edges, np.float32(exact)
    guess = index(min(max(exact * world.bins_per_unit[which] + count / 2, 0.0), count - 1.0))
    # Rounding can put the guess one off. As jumps that are hardly ever taken, these cost nothing.
    while value < edges[which, guess]:
        guess -= index(1)
    while value >= edges[which, guess + index(1)]:
        guess += index(1)
    return guess


@inline
def _box(world: PoleWorld, body: Body) -> int:
    state = _bin(world, 0, body[0]) * index(world.bins[1]) + _bin(world, 1, body[1])
    state = state * index(world.bins[2]) + _bin(world, 2, body[2])
    return state * index(world.bins[3]) + _bin(world, 3, body[3])


@kernel
def box_of(world: PoleWorld, body: Floats) -> int:
    return _box(world, (body[0], body[1], body[2], body[3]))


def reset_pole(world: PoleWorld, body: Floats, bits: np.uint64) -> int:
    for which in range(4):
        bits = more_bits(bits)
        body[4 + which] = body[which]
        body[which] = (2 * uniform(bits) - 1) * START_SPREAD
    return _box(world, (body[0], body[1], body[2], body[3]))


def step_pole(
    world: PoleWorld, body: Floats, _state: int, action: int, _bits: np.uint64
) -> tuple[int, float, int, int]:
    force = either(action == 1, world.push, -world.push)
    after = _moved((body[0], body[1], body[2], body[3]), force, world.half_length, world.gravity)
    body[0], body[1], body[2], body[3] = after
    for_step, for_fall, lean_cost = world.rewards
    if abs(after[0]) > TRACK_LIMIT or abs(after[2]) > ANGLE_LIMIT:
        return _box(world, after), for_fall, _FALL, index(0)
    lean = after[2] * (1 / ANGLE_LIMIT)
    return _box(world, after), for_step - lean_cost * lean * lean, _MOVE, index(0)
