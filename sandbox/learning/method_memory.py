"""Making, copying and checking the arrays that some methods keep besides their table."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sandbox.errors import InputError
from sandbox.learning.methods import (
    LONGEST_EPISODE,
    LONGEST_TRACE,
    METHODS,
    RESTARTED,
    ActorCritic,
    Algorithm,
    DoubleQ,
    ExpectedSarsa,
    Integers,
    ModelBased,
    MonteCarlo,
    SarsaLambda,
)
from sandbox.learning.settings import option_name
from sandbox.text import _
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain


def new_method(algorithm: Algorithm, world: World) -> Any:
    require_suited(algorithm, world)
    shape = states, actions = world.table_shape

    def counter() -> Integers:
        return np.zeros(1, np.int64)

    match algorithm:
        case Algorithm.EXPECTED_SARSA:
            return ExpectedSarsa(np.zeros(actions))
        case Algorithm.DOUBLE_Q:
            return DoubleQ(np.zeros(shape))
        case Algorithm.SARSA_LAMBDA:
            return SarsaLambda(
                np.zeros(LONGEST_TRACE, np.int64), np.zeros(LONGEST_TRACE), counter()
            )
        case Algorithm.MONTE_CARLO:
            episode = np.zeros(LONGEST_EPISODE, np.int64), np.zeros(LONGEST_EPISODE)
            return MonteCarlo(*episode, counter(), np.zeros(shape, bool))
        case Algorithm.MODEL_BASED:
            slots = np.zeros((*shape, min(len(world.dynamics.chances), states + 2)), np.int64)
            return ModelBased(slots, slots.copy(), np.zeros(shape), np.zeros(1), counter())
        case Algorithm.ACTOR_CRITIC:
            return ActorCritic(np.zeros(states), np.zeros(actions))
    return METHODS[algorithm].memory()


def suits(algorithm: Algorithm, world: World) -> bool:
    """Monte Carlo needs episodes that end soon; a model needs states that tell the whole story."""
    if algorithm == Algorithm.MONTE_CARLO:
        return not isinstance(world, Chain | CartPole)
    return algorithm != Algorithm.MODEL_BASED or not isinstance(world, CartPole)


def require_suited(algorithm: Algorithm, world: World) -> None:
    if not suits(algorithm, world):
        raise InputError(
            _("{method} does not suit this world.").format(method=option_name(algorithm))
        )


def arrays_of(method: Any) -> dict[str, NDArray[Any]]:
    return {name: part for name, part in method._asdict().items() if isinstance(part, np.ndarray)}


def copied(method: Any) -> Any:
    return method._replace(**{name: array.copy() for name, array in arrays_of(method).items()})


def forget_episode(method: Any) -> None:
    if isinstance(method, SarsaLambda | MonteCarlo):
        method.length[:] = 0
    if isinstance(method, MonteCarlo):
        method.visited[:] = False


def fits(method: Any, shape: tuple[int, ...]) -> bool:
    """Whether all that the loop uses as an index is in range."""

    def within(array: Integers, low: int, high: int) -> bool:
        return bool(((array >= low) & (array < high)).all())

    if isinstance(method, SarsaLambda):
        return within(method.pairs, 0, shape[0] * shape[1]) and within(
            method.length, 0, LONGEST_TRACE + 1
        )
    if isinstance(method, MonteCarlo):
        return within(method.pairs, -1, shape[0] * shape[1]) and within(
            method.length, 0, LONGEST_EPISODE
        )
    if isinstance(method, ModelBased):
        known = within(method.leads_to, RESTARTED, shape[0]) and within(
            method.next_plan, 0, shape[0]
        )
        return known and method.counts.min() >= 0
    return True
