"""Updates worked by hand, on a firm row of three cells with the goal at the right."""

import numpy as np
import pytest

from sandbox.learning.chances import fill_chances
from sandbox.learning.edits import change_lake
from sandbox.learning.method_memory import suits
from sandbox.learning.methods import Algorithm
from sandbox.learning.optimal import solve
from sandbox.learning.run import Run
from sandbox.learning.settings import Choice, Schedule, Settings
from sandbox.models.painting import painted, resized
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import BUILT_IN_LAKES
from tests.benchmarks.learning import auto_run, share_of_best, small_lake_shares
from tests.lakes import lake

LEFT, DOWN, RIGHT, UP = range(4)
LEARNERS = [method for method in Algorithm if method != Algorithm.BUSH_MOSTELLER]


def walked(algorithm, moves, ahead=(0, 0, 0, 0), prepare=id, **settings):
    usual = {"alpha": Schedule(0.5), "gamma": Schedule(0.9), "epsilon": Schedule(0.0)}
    run = Run(lake("SFG", rewards=(10, 0, -1)), Settings(algorithm, **usual | settings))
    run.q[1] = ahead
    prepare(run)
    for move in moves:
        run.tell(move)
        run.advance(1)
    return run


def test_expected_sarsa():
    # Ahead: 0.8 × 8 + 0.2 × 3 = 7. Then 0.5 × (−1 + 0.9 × 7).
    run = walked(Algorithm.EXPECTED_SARSA, [RIGHT], (0, 4, 8, 0), epsilon=Schedule(0.2))
    assert run.q[0, RIGHT] == pytest.approx(2.65)


def test_double_q():
    # Table 1 is (0, 6, 4, 0) ahead and table 2 (0, 2, 8, 0). Each picks; the other judges.
    def prepare(run):
        run.method.gap[1] = 0, 2, -2, 0
        run.memory.cursor["generator"] = next(generators)

    generators, seen = iter(range(20)), set()
    for _ in range(20):
        run = walked(Algorithm.DOUBLE_Q, [RIGHT], (0, 4, 6, 0), prepare)
        mean, gap = run.q[0, RIGHT], run.method.gap[0, RIGHT]
        seen.add((round(mean + gap, 9), round(mean - gap, 9)))
    assert seen == {(0.4, 0), (0, 1.3)}


def test_sarsa_lambda():
    # The first step writes −0.5. The second's change of 5 reaches it times 0.9 × 0.8.
    run = walked(Algorithm.SARSA_LAMBDA, [RIGHT, RIGHT], trace_decay=0.8)
    assert run.q[:2, RIGHT] == pytest.approx([3.1, 5])
    assert run.method.length[0] == 0


def test_sarsa_lambda_at_0_is_sarsa():
    runs = [
        Run(BUILT_IN_LAKES["4x4"], Settings(method, trace_decay=0))
        for method in (Algorithm.SARSA, Algorithm.SARSA_LAMBDA)
    ]
    for run in runs:
        run.advance(20_000)
    assert runs[0].q.any() and np.array_equal(runs[0].q, runs[1].q)


def test_monte_carlo():
    # Returns, from the end: 10, 8, 6.2, 4.58. Only the first bump counts.
    assert not walked(Algorithm.MONTE_CARLO, [UP, UP, RIGHT]).q.any()
    run = walked(Algorithm.MONTE_CARLO, [UP, UP, RIGHT, RIGHT])
    assert [run.q[0, UP], run.q[0, RIGHT], run.q[1, RIGHT]] == pytest.approx([2.29, 4, 5])


def test_bush_mosteller():
    run = walked(Algorithm.BUSH_MOSTELLER, [RIGHT, RIGHT] * 2)
    assert run.q[:2, RIGHT].tolist() == [-0.75, 7.5]


def test_model_based():
    # Planning reaches the first cell again without a second visit: −1 + 0.9 × 10.
    run = walked(Algorithm.MODEL_BASED, [RIGHT, RIGHT, UP, UP, UP, RIGHT])
    assert run.q[:2, RIGHT].tolist() == [8, 10]


@pytest.mark.parametrize("restarts", [False, True])
def test_a_model_is_right_on_slippery_ice(restarts):
    world = lake("SFF FHF SFG", 0.6, (1, -1, 0), hole_restarts=restarts)
    run = Run(world, Settings(Algorithm.MODEL_BASED, gamma=Schedule(0.9), epsilon=Schedule(1)))
    run.advance(2_000_000)
    assert run.q == pytest.approx(solve(world.dynamics, 0.9).q, abs=0.02)


def test_actor_critic():
    # δ = −1 + 0.9 × 5 = 3.5. All four moves had a chance of a quarter.
    run = walked(
        Algorithm.ACTOR_CRITIC, [RIGHT], prepare=lambda run: run.critic.put(1, 5), actor_rate=2
    )
    assert run.critic[0] == 1.75
    assert run.q[0].tolist() == [-1.75, -1.75, 5.25, -1.75]


@pytest.mark.parametrize("choice", Choice)
def test_the_chances_that_we_show_are_those_that_happen(choice):
    values, chances = [3.0, 2.5, 3.0, 1.0], [0.0] * 4
    settings = Settings(
        choice=choice, alpha=Schedule(0), epsilon=Schedule(0.7), temperature=Schedule(0.7)
    )
    run = Run(lake("SG", max_steps=1), settings)
    run.q[0] = values
    run.advance(400_000)
    fill_chances(choice, values, 0.7, chances)
    assert run.tries[0] / 400_000 == pytest.approx(chances, abs=0.003)


@pytest.mark.parametrize("algorithm", LEARNERS)
def test_auto_learns_small_lakes(algorithm):
    assert small_lake_shares(algorithm, range(2000, 2012)).mean() > 0.9


@pytest.mark.parametrize("algorithm", LEARNERS)
def test_every_learner_adapts_to_a_larger_lake_with_a_moved_goal(algorithm):
    run = auto_run(lake("SFF FHF FFG"), 0, algorithm)
    run.advance(50_003)
    change_lake(run, painted(painted(resized(run.world, 4, 5), [(2, 2)], "H"), [(3, 4)], "G"))
    assert share_of_best(run, 1_000_000) > 0.9


@pytest.mark.parametrize("algorithm", [m for m in LEARNERS if suits(m, Chain())])
def test_auto_finds_the_chains_far_end(algorithm):
    runs = [auto_run(Chain(), seed, algorithm) for seed in range(10)]
    for run in runs:
        run.advance(100_000)
    assert sum(run.q.argmax(axis=1).all() for run in runs) >= 9


@pytest.mark.parametrize("algorithm", [m for m in LEARNERS if suits(m, CartPole())])
def test_auto_balances_the_pole(algorithm):
    def balanced(seed):
        run = auto_run(CartPole(), seed, algorithm)
        run.advance(episodes=500)
        player = run.greedy_copy(1)
        player.advance(episodes=10)
        return player.steps / 10

    assert np.median([balanced(seed) for seed in range(9)]) > 400
