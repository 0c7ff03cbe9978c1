from dataclasses import replace

import numpy as np
import pytest

from sandbox.files.classics import classics
from sandbox.learning.coach import Evidence, advise
from sandbox.learning.methods import Algorithm
from sandbox.learning.optimal import solve
from sandbox.learning.planning import Planner
from sandbox.learning.settings import Decay, Schedule
from sandbox.learning.success import best_success, greedy_success
from tests.benchmarks.learning import auto_run
from tests.benchmarks.painted_lakes import painted_lake
from tests.lakes import lake

LAKES = {key: classic.lake for key, classic in classics().items()}


def topics(world, steps=400_000, seed=0, **settings):
    """What the coach says at 20 moments of a run."""
    run, table, grades, said = auto_run(world, seed), world.dynamics, [], []
    run.change_settings(replace(run.settings, **settings))
    best = best_success(table)

    def at_gamma():
        return greedy_success(table, np.eye(4)[solve(table, run.settings.gamma.start).actions])

    for _ in range(20):
        run.advance(steps // 20)
        grades.append(greedy_success(table, run.q))
        advice = advise(Evidence(run, best, grades[-9:], at_gamma))
        said.append(advice and advice.topic)
    return said


@pytest.mark.parametrize(
    ("topic", "world", "settings"),
    [
        ("no route", lake("SWG"), {}),
        ("hopeless", LAKES["corridor"], {}),
        ("never found", lake("H" * 24 + " S" + "F" * 22 + "G " + "H" * 24), {"q0": 0.0}),
        (
            "exploring",
            LAKES["4x4"],
            {"q0": 0.0, "alpha": Schedule(0.1), "epsilon": Schedule(0.5, Decay.LINEAR, 300)},
        ),
        ("gamma", LAKES["bridge"], {"gamma": Schedule(0.1)}),
        ("limit", lake("SFFF FFFF FFFG", 1 / 3, max_steps=8), {}),
        ("limit", lake("SFFFG", max_steps=3), {}),
        ("alpha", LAKES["8x8"], {"alpha": Schedule(1.0), "epsilon": Schedule(0.1)}),
        ("loitering", LAKES["loiter"], {}),
        ("jumping", LAKES["despair"], {}),
        ("blind", LAKES["8x8"], {"algorithm": Algorithm.BUSH_MOSTELLER, "q0": 0.0}),
        ("edge", LAKES["4x4"], {}),
    ],
)
def test_each_sentence_has_its_trigger(topic, world, settings):
    assert topics(world, **settings)[-1] == topic


@pytest.mark.parametrize("seed", range(2000, 2018))
def test_healthy_runs_stay_quiet(seed):
    for steps in (40_000, 3_000_000):
        assert set(topics(painted_lake(seed, 8), steps, seed)) <= {None, "edge", "detour"}


@pytest.mark.parametrize("by_policy", [False, True])
@pytest.mark.parametrize("key", ["4x4", "maze", "cliff"])
def test_both_planners_end_at_the_exact_values(key, by_policy):
    planner = Planner(LAKES[key].dynamics, 0.95, by_policy)
    while not planner.is_done:
        planner.sweep()
        assert planner.sweeps < 2000
    assert planner.values == pytest.approx(solve(planner.world, 0.95).values, abs=1e-3)


def test_value_iteration_reaches_one_cell_further_each_sweep():
    planner = Planner(lake("SFFG").dynamics, 0.5, by_policy=False)
    for expected in ([0, 0, 1, 0], [0, 0.5, 1, 0], [0.25, 0.5, 1, 0]):
        planner.sweep()
        assert planner.values.tolist() == expected


def test_a_detour_is_explained_with_the_risk_of_the_shortest_way():
    """One cell of the straight way lies between holes, and 0.8 of the moves from it go on."""
    bridge = LAKES["bridge"]
    assert topics(bridge, 8_000_000)[-1] == "detour"
    run = auto_run(lake("FFFFF FWWWF FWHWF SFFFG WWHWW", 0.8), 0)
    run.advance(2_000_000)
    assert "only 80%" in advise(Evidence(run, 1.0, [1.0], float)).sentence
