import pytest

from sandbox.app import SMALLEST_WINDOW
from sandbox.ui.theme import DARK, LIGHT
from tests.window.colours import contrast
from tests.window.monkeys import pester_workbench
from tests.window.rounds import worlds_and_sheets


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (3840, 2160)])
def test_no_text_is_cut_and_no_controls_overlap(open_app, size):
    driver = open_app(size=size)
    for place in worlds_and_sheets(driver):
        assert not driver.ui.cut_texts | driver.ui.narrowed_texts, place
        boxes = [driver.ui.rect(box) for box in driver.ui.widgets.values()]
        assert all(len(box.collidelistall(boxes)) == 1 for box in boxes) or "sheet" in place


def test_tab_brings_every_control_into_view(open_app):
    driver = open_app(size=SMALLEST_WINDOW)
    driver.tab_to("more")
    driver.press("return")
    for name in list(driver.ui.widgets):
        driver.tab_to(name)
        driver.frames(1)
        assert driver.ui.screen.holds(driver.ui.widgets[name].at(0.5, 1))


@pytest.mark.parametrize("seed", range(10))
def test_random_input_breaks_nothing(open_app, seed):
    pester_workbench(open_app(size=SMALLEST_WINDOW), seed, 700)


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_text_has_enough_contrast(theme):
    pairs = [(ink, theme.card) for ink in (theme.ink, theme.muted, theme.accent, theme.warm)]
    pairs += [
        (theme.muted, theme.well),
        (theme.on_accent, theme.accent),
        (theme.warm, theme.warm_soft),
    ]
    assert min(contrast(*pair) for pair in pairs) >= 4.5
