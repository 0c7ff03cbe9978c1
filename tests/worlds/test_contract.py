"""What every world promises."""

import numpy as np
import pytest

from sandbox.learning.run import Run
from sandbox.learning.settings import Algorithm, Choice, Schedule, Settings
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


@pytest.mark.parametrize("choice", Choice)
def test_same_seed_same_table_at_any_chunk_size(world, algorithm, choice):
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
    run, limits_met = Run(world, Settings(algorithm, alpha=Schedule(0), q0=3.0)), 0
    for _ in range(30):
        run.advance(episodes=1)
        if not run.last_step.event:
            limits_met += 1
            assert (run.last_episode_steps, run.last_step.ahead) == (world.dynamics.step_limit, 3)
    assert limits_met
