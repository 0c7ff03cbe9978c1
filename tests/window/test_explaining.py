import numpy as np
import pytest

from sandbox.files.classics import classics
from sandbox.learning.methods import Algorithm
from sandbox.learning.run import Run
from sandbox.learning.settings import Schedule, Settings
from sandbox.learning.success import greedy_success
from sandbox.models import timeline
from sandbox.models.explanation import Stage
from sandbox.views.inspector import landings
from sandbox.views.method_words import update_terms
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import BUILT_IN_LAKES
from tests.lakes import lake

SLIPPERY = BUILT_IN_LAKES["4x4"]


@pytest.mark.parametrize("algorithm", Algorithm)
def test_the_cards_sum_comes_to_the_recorded_value(open_app, algorithm):
    driver = open_app(lake("SF HG", 0.5, (10, -5, -1)), size=(1024, 640))
    driver.bench.use_method(algorithm)
    sums = 0
    for _ in range(60):
        driver.press("n")
        step = driver.bench.run.last_step
        text = "".join(text for text, _role in update_terms(algorithm, step))
        if "Nothing" not in text:
            sums += 1
            value = eval(text.replace("−", "-").replace("×", "*").replace(" (", " * ("))
            assert value == pytest.approx(step.new_value, abs=0.02)
        assert not driver.ui.cut_texts
    assert sums > 3


@pytest.mark.parametrize("world", [SLIPPERY, Chain(), CartPole()])
def test_slow_motion_holds_the_update_back_until_its_last_click(open_app, world):
    driver = open_app(world, size=(1024, 640))
    bench = driver.bench
    bench.run.advance(501)
    before = bench.run.q.copy()
    for stage in Stage:
        driver.click("explain")
        assert (bench.explanation.stage, bench.run.steps) == (stage, 502)
        assert np.array_equal(bench.shown_run.q, bench.run.q if stage == Stage.UPDATE else before)
        assert not driver.ui.cut_texts
    driver.press("space")
    assert bench.explanation is None


def rewound(driver, steps):
    driver.bench.go_to(steps)
    driver.wait_for(lambda: driver.bench.timeline.target is None)
    return driver.bench.run


@pytest.mark.parametrize("algorithm", [Algorithm.SARSA_LAMBDA, Algorithm.MODEL_BASED])
def test_going_back_is_exact_across_edits_and_settings(open_app, algorithm):
    driver, then = open_app(SLIPPERY), []
    bench = driver.bench
    changes = [
        lambda: bench.use_method(algorithm),
        lambda: driver.drag(driver.cell(0, 2)),
        lambda: bench.change_settings(epsilon=Schedule(0.4)),
        lambda: bench.editor.resize(5, 6),
    ]
    for change in changes:
        change()
        driver.frames(1)
        for steps in (1234, 400_000):
            bench.run.advance(steps)
            then.append(bench.run.snapshot())
        bench.run.advance(77)
    for moment in [*then[::-1], *then]:
        run = rewound(driver, moment.steps)
        assert (run.steps, run.world, run.settings) == (moment.steps, moment.world, moment.settings)
        assert np.array_equal(run.q, moment.q) and bench.editor.lake == moment.world


def test_back_then_on_again_and_a_drag_along_the_chart(open_app):
    driver = open_app(SLIPPERY)
    bench, tables = driver.bench, []
    bench.run.advance(10_000)
    for _ in range(3):
        driver.press("n")
        tables.append(bench.run.q.copy())
    driver.click("back")
    driver.press("shift+n")
    assert np.array_equal(bench.run.q, tables[0])
    driver.press("n")
    assert np.array_equal(bench.run.q, tables[1]) and bench.timeline.end is None
    driver.wait_for(lambda: bench.grader.points[-1:, 0].tolist() == [10_002])
    driver.frames(20)
    driver.click("rewind", across=0.25)
    assert bench.run.steps == pytest.approx(2500, abs=60)


def test_the_timelines_memory_is_bounded(engine):
    run = Run(CartPole((10, 10, 20, 50)), Settings())
    line = timeline.Timeline(run, None)
    for number in range(40):
        run.advance(100)
        line.mark(None, changed=number > 25)
    assert sum(moment.size for moment in line.moments) <= timeline.BUDGET
    assert line.earliest > 0


def test_truth_marks_wrong_moves_but_not_equally_good_ones(open_app):
    driver = open_app(lake("SF FG"))
    bench = driver.bench
    driver.click("overlay", across=0.9)
    driver.wait_for(lambda: not bench.truth.is_busy)
    q = np.eye(4)[[1, 1, 0, 0]]  # down is as good as right from the start; left is not, below it
    assert bench.truth.ask(bench.run).wrong(q)[:3].tolist() == [False, False, True]


def test_the_inspector(open_app):
    driver = open_app(lake("SF HG", 0.8))
    driver.bench.use_method(Algorithm.MODEL_BASED)
    driver.bench.change_settings(epsilon=Schedule(1))
    driver.bench.run.advance(500_000)
    driver.click("tool INSPECT")
    driver.drag(driver.cell(0, 0))
    assert driver.bench.inspected == 0 and "close inspector" in driver.ui.widgets
    assert landings(driver.bench.run, 0)[2] == (
        "right: right 80% (it has seen 80%), hole 10% (it has seen 10%), stays 10% (it has seen "
        "10%)"
    )


@pytest.mark.parametrize("world", [Chain(), CartPole()])
def test_inspecting_by_keys_in_the_other_worlds(open_app, world):
    driver = open_app(world)
    driver.tab_to("table")
    driver.press("return")
    first = driver.bench.inspected
    driver.press("right")
    assert driver.bench.inspected > first


def test_a_remedy_is_one_click(open_app):
    driver = open_app(classics()["loiter"].lake)
    driver.bench.run.advance(100_000)
    driver.wait_for(lambda: "remedy" in driver.ui.widgets)
    driver.click("remedy")
    driver.bench.run.advance(100_000)
    assert greedy_success(driver.bench.run.world.dynamics, driver.bench.run.q) == 1


def test_walking_teaches_only_when_asked_to(open_app):
    driver = open_app(lake("SFF FFG"))
    bench = driver.bench
    driver.click("Stroll")
    driver.press("right")
    driver.drag(driver.cell(0, 2))
    assert (bench.penguin_at, bench.run.tries[:2, 2].tolist()) == (2, [1, 1])
    driver.click("teaches")
    driver.press("down")
    assert (bench.penguin_at, bench.run.steps) == (3, 2)


def test_a_race_gets_the_exact_chances(open_app):
    driver = open_app(SLIPPERY)
    bench, world = driver.bench, SLIPPERY.dynamics
    bench.run.advance(2_000_000)
    driver.click("CrowdRace")
    driver.drag(*(driver.cell(*cell) for cell in ((0, 0), (2, 0), (2, 1), (3, 1), (3, 3))))
    race = bench.activity
    assert race.arrows.argmax(axis=1)[[0, 4, 8, 9, 13, 14]].tolist() == [1, 1, 2, 1, 2, 2]
    driver.click("race go")
    while race.is_running:
        race.tick(0.1)
    for crowd, table in zip(race.crowds, (race.arrows, bench.run.q), strict=True):
        assert crowd.arrived / 1000 == pytest.approx(greedy_success(world, table), abs=0.07)
    assert bench.run.world == SLIPPERY


def test_the_solver_never_touches_the_agent(open_app):
    driver = open_app(lake("SFF FHG"))
    table = driver.bench.run.q.copy()
    driver.click("Planning")
    driver.click("planner", across=0.8)
    driver.wait_for(lambda: driver.bench.activity.planner.sweeps > 3)
    assert np.array_equal(driver.bench.run.q, table)
