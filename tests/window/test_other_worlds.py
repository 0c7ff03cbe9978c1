import numpy as np
import pygame
import pytest

from sandbox.learning.settings import Preset
from sandbox.worlds.cartpole import SPIN, CartPole
from tests.benchmarks.learning import auto_run


@pytest.fixture
def driver(open_app):
    driver = open_app(CartPole())
    driver.bench.run.advance(episodes=150)
    return driver


def test_switching_worlds_loses_nothing(driver):
    pole_table = driver.bench.run.q.copy()
    driver.click("world", across=0.1)
    driver.drag(driver.cell(0, 1))
    driver.press("n n 3 n")
    driver.click("world", across=0.3)
    assert np.array_equal(driver.bench.run.q, pole_table)
    lake, chain = driver.app.page.lake.bench.run, driver.app.page.chain.bench.run
    assert (lake.world.rows[0][1], lake.steps, chain.steps) == ("H", 2, 1)


def test_racing_shows_a_real_time_run(driver):
    before = driver.bench.run.steps
    driver.bench.playback.speed = 10_000
    driver.press("space")
    driver.frames(59)
    assert driver.bench.shown.run.steps == pytest.approx(50, abs=2)
    assert driver.bench.run.steps - before == pytest.approx(10_000, rel=0.05)


def test_shoving_by_key_button_and_drag(driver):
    body = driver.bench.run.memory.body
    spin = body[SPIN]
    driver.press("right")
    assert body[SPIN] == pytest.approx(spin + 0.6)
    driver.click("left")
    driver.drag((500, 200), (420, 200))
    assert body[SPIN] == pytest.approx(spin - 0.6)


def test_the_agent_recovers_from_a_shove(driver):
    driver.bench.run.advance(50)
    driver.press("right")
    driver.bench.run.advance(100)
    assert driver.bench.run.episode_steps == 150


def test_a_replay_holds_the_table_of_that_episode(driver):
    driver.click("replay")
    assert len(driver.ui.widgets) == 4  # now, and after 1, 10 and 100
    driver.click("option 2")
    then = auto_run(CartPole(), 0)
    then.advance(episodes=10)
    assert np.array_equal(driver.bench.shown.run.q, then.q)


def test_a_person_at_the_controls(driver):
    bench, table = driver.bench, driver.bench.run.q.copy()
    driver.press("c")
    driver.frames(20)
    assert bench.turn.walk.run.steps == 0
    driver.send(pygame.KEYDOWN, key=pygame.K_LEFT, mod=0, unicode="")
    driver.frames(90)
    assert bench.turn.is_over and bench.turn.walk.run.memory.body[4] < 0
    assert (7 < bench.best_turn < 12, bench.turn.agent_steps) == (True, 500)
    assert np.array_equal(bench.run.q, table)
    driver.click("give back")
    assert bench.turn is None


def test_new_physics_keeps_the_table_and_new_boxes_start_afresh(driver):
    bench, table = driver.bench, driver.bench.run.q.copy()
    bench.change(gravity=3.7)
    assert np.array_equal(bench.run.q, table) and bench.preset == Preset.AUTO
    bench.change(bins=(10, 10, 100, 100))
    assert (bench.run.steps, len(bench.run.q)) == (0, 1_000_000)
    driver.click("settings", across=0.4)
    driver.click("bins 0", across=0.99)
    assert "the limit is 1,000,000" in driver.ui.notices.text
    assert bench.run.world.bins == (10, 10, 100, 100)


def test_a_preset_that_starts_afresh_can_be_undone(driver):
    run = driver.bench.run
    driver.click("preset", across=0.5)
    assert driver.bench.run.steps == 0
    driver.press("ctrl+z")
    assert (driver.bench.run, driver.bench.preset, run.settings.alpha.start) == (
        run,
        Preset.AUTO,
        0.3,
    )


def test_picking_a_slice_stops_it_following(driver):
    driver.click("slice 0", across=0.99)
    driver.frames(60)
    table = driver.app.page.pole.table
    assert (table.follows, table.slice[0]) == (False, 2)
