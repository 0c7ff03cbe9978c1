import numpy as np
import pygame
import pytest

from sandbox.app import SMALLEST_WINDOW
from sandbox.files.lessons import built_in_lessons, read_lesson
from sandbox.learning.methods import Algorithm
from sandbox.learning.presets import preset_settings
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import BUILT_IN_LAKES


@pytest.mark.parametrize("name", built_in_lessons())
def test_a_clicker_plays_every_lesson(open_app, name):
    driver = open_app(size=SMALLEST_WINDOW)
    room, own_lake = driver.app.workspace.classroom, driver.bench.run.world
    driver.press("5")
    driver.click(f"lesson {name}")
    lesson = room.lesson
    for number, step in enumerate(lesson.step):
        driver.wait_for(lambda: room.is_set_up)
        if step.compare:
            driver.wait_for(lambda: not room.contest.is_running)
        else:
            while room.bench.playback.playing:
                room.tick(0.1)
            expected = lesson.set_up(number)
            step.train(expected)
            assert np.array_equal(room.bench.run.q, expected.run.q)
        driver.frames(2)
        assert not driver.ui.cut_texts
        driver.press("pagedown")
    assert room.lesson is None and driver.bench.run.world == own_lake


@pytest.mark.parametrize("world", [BUILT_IN_LAKES["cliff"], Chain(), CartPole()])
def test_two_agents_side_by_side(open_app, world, home):
    driver = open_app(world, SMALLEST_WINDOW)
    desk = driver.app.workspace.desk
    driver.press("4")
    desk.seeds = 5
    driver.click("start")
    driver.wait_for(lambda: not desk.contest.is_running)
    assert [bench.run.world for bench in desk.contest.pair] == [world] * 2
    first, second = (bench.run.settings for bench in desk.contest.pair)
    assert second == preset_settings(desk.source.preset, world, Algorithm.SARSA) != first
    assert desk.contest.comparison.finished_seeds.all() and not driver.ui.cut_texts
    driver.click("export .csv")
    driver.finish_errands()
    assert "sarsa" in next((home / "documents").iterdir()).read_text()


def test_a_point_of_a_sweep_opens_that_agent(open_app):
    driver = open_app(BUILT_IN_LAKES["4x4"], SMALLEST_WINDOW)
    desk = driver.app.workspace.desk
    driver.press("4")
    driver.click("sweeps", across=0.8)
    desk.choose("alpha")
    desk.second_setting, desk.seeds = "gamma", 2
    driver.click("start")
    driver.wait_for(lambda: not desk.contest.is_running)
    driver.drag(driver.ui.widgets["sweep 1"].at(0.98, 0.02))
    driver.finish_errands()
    run = driver.app.workspace.on_show.run
    assert (run.settings.alpha.start, run.settings.gamma.start, run.episodes) == (0.01, 1, 500)


def test_a_comparison_can_be_cancelled(open_app):
    driver = open_app()
    desk = driver.app.workspace.desk
    driver.press("4")
    desk.budget = desk.budget._replace(length=1_000_000)
    driver.click("start")
    driver.click("start")
    driver.wait_for(lambda: not desk.contest.is_running)
    assert desk.contest.comparison.progress < 1


def test_a_comparison_goes_on_behind_another_tab(open_app):
    driver = open_app()
    desk = driver.app.workspace.desk
    driver.press("4")
    desk.budget = desk.budget._replace(length=20_000)
    driver.click("start")
    driver.press("2")
    driver.wait_for(lambda: not desk.contest.is_running)
    driver.press("4")
    assert desk.contest.comparison.progress == 1 and desk.source is driver.app.workspace.lake


def test_the_tour_is_offered_once(open_app):
    first = open_app(remembers=True)
    for _ in range(6):
        first.click("tour next")
    assert "tour next" not in first.ui.widgets
    first.app.close()
    assert "tour next" not in open_app(remembers=True).ui.widgets


def test_own_comparison_is_fair_and_leaves_as_a_figure_and_a_lesson(open_app, home):
    driver = open_app()
    desk = driver.app.workspace.desk
    driver.press("4")
    driver.click("start")
    driver.wait_for(lambda: not desk.contest.is_running)
    comparison = desk.contest.comparison
    assert [agent.settings.alpha.start for agent in comparison.contenders] == [1, 0.25]
    assert comparison.late(1, 0).mean > 0.9 and not desk.is_stale
    driver.app.workspace.lake.change_settings(q0=0.0)
    assert desk.is_stale
    for suffix in (".png", ".toml"):
        driver.click(f"export {suffix}")
        driver.finish_errands()
    assert pygame.image.load(home / "documents/lake.png").size == (2200, 1600)
    assert (
        read_lesson(home / "documents/lake.toml").comparison(1).contenders == comparison.contenders
    )
