import numpy as np
import pygame
import pytest

from sandbox.learning.methods import Algorithm
from sandbox.learning.settings import Preset, Schedule
from sandbox.views.heat import Scale
from sandbox.views.marks import LAKE_HEADINGS
from sandbox.views.overlays import Overlay
from sandbox.views.step_words import tell
from sandbox.views.table_picture import TablePainter
from sandbox.views.table_reading import Reading, Table
from sandbox.worlds.lake import Lake, LakeRules
from sandbox.worlds.lake_generator import random_lake
from tests.lakes import lake


@pytest.fixture
def driver(open_app):
    return open_app(lake("SFFF FFFF FFFG"))


def rows(driver):
    return " ".join(driver.bench.run.world.rows)


def test_painting_by_pointer(driver):
    driver.click("brush W")
    driver.drag(driver.cell(1, 0), driver.cell(1, 3))
    driver.drag(driver.cell(1, 2), button=3)
    assert rows(driver) == "SFFF WWFW FFFG"
    driver.click("undo")
    assert rows(driver) == "SFFF WWWW FFFG"


def test_painting_by_keys(driver):
    driver.press("right right g return down w shift+right b down h return left left return")
    assert rows(driver) == "SGFF FWWF HHHG"
    driver.press("ctrl+z")
    assert rows(driver) == "SGFF FWWF FFFG"


def test_settings_by_keys(driver):
    driver.tab_to("algorithm")
    driver.press("return down return")
    driver.tab_to("alpha")
    driver.press("return 0 . 3 7 return")
    settings = driver.bench.run.settings
    assert (settings.algorithm, settings.alpha.rate[:2]) == (Algorithm.SARSA, (0.37, 0))
    driver.press("return 7 return")
    assert "from 0 to 1, not 7" in driver.ui.notices.text
    assert driver.bench.run.settings == settings


def test_a_tap_on_a_sliders_track_takes_over_from_auto(driver):
    assert driver.bench.preset == Preset.AUTO
    driver.click("epsilon", across=0.999)
    assert (driver.bench.preset, driver.bench.run.settings.epsilon) == (None, Schedule(1.0))


def test_clicking_a_number_types_it_with_commas_as_we_print_them(driver):
    driver.click("settings", across=0.5)
    for typed, expected in (("1 , 0 0 0", 1000), ("0 , 2 5 0", 0.25)):
        lane = driver.ui.widgets["goal_reward"]
        driver.drag((lane.right - 5, lane.y - 10))
        driver.press(f"{typed} return")
        assert driver.bench.run.world.rules.goal_reward == expected


def test_undo_brings_back_what_was_learned(driver):
    run = driver.bench.run
    run.advance(5000)
    table = run.q.copy()
    driver.press("l")
    driver.drag(driver.cell(1, 1))
    run.advance(100)
    driver.press("ctrl+z")
    assert np.array_equal(run.q, table)
    driver.click("size")
    driver.press("left left right right escape")
    assert np.array_equal(run.q, table)
    driver.click("forget")
    driver.press("ctrl+z")
    assert driver.bench.run is run


def test_a_sheet_shields_the_lake(driver):
    driver.click("size")
    driver.press("right tab left")
    driver.drag(driver.cell(0, 0))  # outside the sheet: closes it
    assert rows(driver) == "SFF FFF FFF FFF"
    assert "lake" in driver.ui.widgets


def test_painting_works_before_the_engine_is_ready(driver):
    driver.app.workspace.engine.ready = set()
    driver.drag(driver.cell(1, 1))
    driver.press("n e m space")
    assert (rows(driver), driver.bench.run.steps) == ("SFFF FHFF FFFG", 0)


def test_a_cell_has_the_colour_of_its_value(driver):
    run = driver.bench.run
    run.advance(5000)
    driver.press("v")
    for row, column in ((0, 1), (2, 2)):
        x, y = driver.cell(row, column)
        expected = driver.app.page.lake.panel.board.scale.colours(run.q.max(axis=1))[
            4 * row + column
        ]
        assert driver.ui.surface.get_at((x, y - 40))[:3] == tuple(expected)


def test_a_slip_is_told_with_both_moves(open_app):
    run = open_app(lake("FFF FSF FFG", 0.0)).bench.run
    run.q[4, 1] = 9
    run.advance(1)
    side = {3: "left", 5: "right"}[run.last_step.landed]
    assert f"down. But it slipped {side}." in tell(run.world, run.last_step)


def test_untried_hopes_do_not_set_the_scale():
    q = np.array([[[9.0, 9], [9, 0.2], [0.5, 0.5], [0.1, 0.3]]])
    table = Table(q, np.array([[[0, 0], [0, 1], [1, 1], [1, 1]]]), np.ones((1, 4), bool))
    assert Reading(table).best.tolist() == [[0, 0b01, 0b11, 0b10]]
    assert TablePainter(pygame.Surface((90, 90)), (9, 9), 1, LAKE_HEADINGS).paint(
        table, Overlay.ARROWS
    ) == pytest.approx(Scale(0.3, 0.5))


@pytest.mark.parametrize("side", [2, 20, 128])
def test_every_overlay_shows_something_of_its_own(open_app, side):
    driver = open_app(Lake(random_lake(side, side, np.random.default_rng(0)), LakeRules(0.9)))
    driver.bench.run.advance(200_000)
    driver.press("left + + + + + +")
    pictures = set()
    for _ in Overlay:
        driver.press("v")
        driver.wait_for(lambda: not driver.bench.truth.is_busy)
        view = driver.ui.surface.subsurface(driver.ui.rect(driver.app.page.lake.panel.view))
        pictures.add(pygame.image.tobytes(view, "RGB"))
    assert len(pictures) == len(Overlay)


def test_the_first_screen_keeps_the_deeper_tools_folded(open_app):
    driver = open_app(remembers=True)
    assert "tool FILL" not in driver.ui.widgets
    driver.press("q")
    assert "tool FILL" in driver.ui.widgets
    driver.click("more tools")
    assert "tool FILL" not in driver.ui.widgets


def test_one_key_reaches_the_settings_and_a_button_pastes(open_app, monkeypatch):
    code = 'gym.make("FrozenLake-v1", desc=["SFH", "FFG"], is_slippery=False)'
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: code)
    driver = open_app()
    driver.click("new")
    driver.click("paste")
    driver.finish_errands()
    assert driver.bench.run.world == lake("SFH FFG", 1.0) and "firm ice" in driver.ui.notices.text
    driver.press("k right tab left")
    assert driver.bench.run.world.rules.success_rate == 0.95
