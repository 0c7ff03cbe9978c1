"""What every world promises."""

import numpy as np
import pytest

from sandbox.errors import InputError
from sandbox.learning.method_memory import suits
from sandbox.learning.methods import Algorithm
from sandbox.learning.run import Run
from sandbox.learning.settings import Choice, Schedule, Settings
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from tests.lakes import lake

WORLDS = [
    lake("SFFF FFFF FFHG", 0.5, max_steps=9),
    Chain(),
    Chain(max_steps=9),
    CartPole(max_steps=9),
]
pytestmark = [
    pytest.mark.parametrize("world", WORLDS),
    pytest.mark.parametrize("algorithm", Algorithm),
]


def refused(world, algorithm):
    with pytest.raises(InputError, match="does not suit"):
        Run(world, Settings(algorithm))


@pytest.mark.parametrize("choice", Choice)
def test_same_seed_same_table_at_any_chunk_size(world, algorithm, choice):
    if not suits(algorithm, world):
        return refused(world, algorithm)
    tables = []
    for chunk in (1, 7, 250, 1750):
        run = Run(world, Settings(algorithm, choice, q0="random"), seed=4)
        run.milestones = {} if chunk == 250 else None
        for _ in range(1750 // chunk):
            run.advance(chunk)
        tables.append(run.q)
    assert all(np.array_equal(tables[0], table) for table in tables)
    assert not np.array_equal(tables[0], run.starting_values())


def test_a_step_limit_is_not_a_termination(world, algorithm):
    if not suits(algorithm, world):
        return refused(world, algorithm)
    # With no discount and hopes this high, the rewards are as nothing beside the value ahead.
    run, limits_met = (
        Run(world, Settings(algorithm, alpha=Schedule(0), gamma=Schedule(1), q0=1e6)),
        0,
    )
    for _ in range(30):
        run.advance(episodes=1)
        if not run.last_step.event:
            limits_met += 1
            assert run.last_episode_steps == world.dynamics.step_limit
            assert run.last_step.ahead > 1e5 or algorithm == Algorithm.BUSH_MOSTELLER
    assert limits_met
