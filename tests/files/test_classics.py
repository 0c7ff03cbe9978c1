"""What the gallery says about each lake is what happens there."""

from dataclasses import replace

import numpy as np
import pytest

from sandbox import api
from sandbox.files.classics import classics
from sandbox.learning.records import RETURN
from sandbox.learning.success import best_success, greedy_success
from tests.benchmarks.learning import auto_run

LEFT, DOWN, RIGHT, UP = range(4)
LAKES = {key: classic.lake for key, classic in classics().items()}


def trained(lake, gamma=None, seed=0):
    run = auto_run(lake, seed)
    if gamma:
        run.change_settings(replace(run.settings, gamma=replace(run.settings.gamma, start=gamma)))
    run.advance(6_000_000 if lake.rules.success_rate < 1 else 100_000)
    return run


def first_move(run):
    return run.q[run.world.dynamics.starts[0]].argmax()


@pytest.mark.parametrize("key", ["pond", "maze", "corners", "rooms"])
def test_these_are_learned(key):
    assert greedy_success(LAKES[key].dynamics, trained(LAKES[key]).q) > 0.99


def test_the_slippery_ones():
    assert first_move(trained(LAKES["4x4"])) == LEFT
    assert 1 - best_success(LAKES["8x8"].dynamics) == pytest.approx(1 / 11, abs=0.005)
    assert 0 < best_success(LAKES["corridor"].dynamics) < 0.01


def test_the_bridge_is_dared_on_firm_ice_alone():
    lake = LAKES["bridge"]
    assert first_move(trained(lake)) != RIGHT
    assert first_move(trained(replace(lake, rules=replace(lake.rules, success_rate=1)))) == RIGHT


def test_a_low_discount_prefers_the_near_prize():
    assert (first_move(trained(LAKES["prizes"])), first_move(trained(LAKES["prizes"], 0.5))) == (
        RIGHT,
        LEFT,
    )


def test_rewards_that_pay_for_loitering_and_for_jumping_in():
    for key, steps in (("loiter", 100), ("despair", 2)):
        player = trained(LAKES[key]).greedy_copy(1)
        player.advance(episodes=1)
        assert player.steps == steps


def test_on_the_cliff_sarsa_falls_less():
    def falls(algorithm, seed):
        agent = api.train("cliff", episodes=500, preset="textbook", algorithm=algorithm, seed=seed)
        return (agent.project.run.recent(100)[:, RETURN] < -100).mean()

    sarsa, q_learning = (
        np.mean([falls(name, seed) for seed in range(30)]) for name in ("sarsa", "q-learning")
    )
    assert sarsa < q_learning
