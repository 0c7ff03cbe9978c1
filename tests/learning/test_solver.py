import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.errors import InputError
from sandbox.learning.optimal import solve
from sandbox.learning.success import best_success, greedy_success
from sandbox.learning.wording import describe_obstacle
from sandbox.worlds.lake import BUILT_IN_LAKES
from tests.lakes import gymnasium_twin, lake, lakes


def slippery(name, limit):
    return lake(" ".join(BUILT_IN_LAKES[name].rows), 1 / 3, max_steps=limit).dynamics


def success_of_arrows(world, gamma):
    return greedy_success(world, np.eye(4)[solve(world, gamma).actions])


@pytest.mark.parametrize(
    ("name", "gamma", "expected"),
    [
        ("4x4", None, (0.744190, 0.816734)),
        ("4x4", 0.99, (0.740165, 0.816384)),
        ("8x8", None, (0.640719, 0.913220)),
        ("8x8", 0.99, (0.631738, 0.862955)),
        ("8x8", 0.95, (0.601091, 0.738576)),
    ],
)
def test_reference_chances(name, gamma, expected):
    worlds = [slippery(name, limit) for limit in (100, 200)]
    found = [success_of_arrows(world, gamma) if gamma else best_success(world) for world in worlds]
    assert found == pytest.approx(expected, abs=1e-6)


@given(lakes(), st.sampled_from([0, 0.5, 0.9, 0.999]))
def test_values_satisfy_bellmans_equation_on_gymnasiums_table(ours, gamma):
    values = solve(ours.dynamics, gamma).values
    for state, actions in gymnasium_twin(ours).unwrapped.P.items():
        best = max(
            sum(p * (reward + gamma * values[to] * (not ended)) for p, to, reward, ended in results)
            for results in actions.values()
        )
        assert values[state] == pytest.approx(best, abs=1e-9)


def test_success_agrees_with_play_in_gymnasium():
    ours, generator = lake("SFF FHF SFG", 0.7, max_steps=8), np.random.default_rng(0)
    q = generator.integers(0, 2, (9, 4)) + np.array([0, 1.0, 1, 0])
    environment, wins = gymnasium_twin(ours), 0
    for seed in range(3000):
        state, ended, truncated = environment.reset(seed=seed)[0], False, False
        while not (ended or truncated):
            action = generator.choice(np.flatnonzero(q[state] == q[state].max()))
            state, reward, ended, truncated, _ = environment.step(action)
        wins += reward
    assert 0.1 < greedy_success(ours.dynamics, q) == pytest.approx(wins / 3000, abs=0.025)


def test_a_restart_uses_up_steps_but_gives_another_chance():
    # Ties: a quarter of the moves win, and the rest end up on the start again.
    world = lake("HSG", max_steps=3, hole_restarts=True).dynamics
    assert greedy_success(world, np.zeros((3, 4))) == pytest.approx(1 - 0.75**3)


@given(lakes("FFFFFHGW", rewards=st.just(0), restarts=st.booleans()))
def test_undiscounted_arrows_arrive_on_firm_ice(drawn):
    firm = lake(" ".join(drawn.rows), hole_restarts=drawn.rules.hole_restarts)
    assert success_of_arrows(firm.dynamics, 1) == (firm.route_length is not None)


def test_undiscounted_reference_values():
    assert solve(BUILT_IN_LAKES["cliff"].dynamics, 1).values[36] == -13
    assert solve(BUILT_IN_LAKES["4x4"].dynamics, 1).values[0] == pytest.approx(14 / 17)


@pytest.mark.parametrize("world", [lake("SG", rewards=(1, 0, 1)), lake("SWG", rewards=(1, 0, -1))])
def test_endless_sums_are_refused(world):
    with pytest.raises(InputError, match="without end"):
        solve(world.dynamics, 1)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("FG", "Paint a start"),
        ("SF", "Paint a goal"),
        ("SHG", "No route"),
        ("HHHHHHHHHH SFFFFFFFFG HHHHHHHHHH", "almost 0"),
    ],
)
def test_obstacles_are_named(rows, words):
    world = lake(rows, 1 / 3)
    assert words in describe_obstacle(world, best_success(world.dynamics) if "S" in rows else None)


def test_a_fair_lake_has_no_obstacle():
    assert describe_obstacle(BUILT_IN_LAKES["4x4"], 0.74) is None
