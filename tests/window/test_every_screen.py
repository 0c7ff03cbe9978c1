import random

import numpy as np
import pygame
import pytest

from sandbox.app import SMALLEST_WINDOW
from sandbox.ui.theme import DARK, LIGHT
from tests.window.rounds import worlds_and_sheets

KEYS = (
    "tab tab tab shift+tab return space escape left right up down shift+left shift+down home end "
    "s i h g w d b l p v n e m t [ ] + - 0 1 2 3 9 . "
    "ctrl+z ctrl+y ctrl+r delete f1 c x x x q shift+n"
)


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
    driver, chance = open_app(size=SMALLEST_WINDOW), random.Random(seed)
    driver.app.page.filing.export = lambda chosen: None  # each would start a process
    driver.press("12345"[seed % 5])

    def somewhere():
        return chance.choice(list(driver.ui.widgets.values())).at(chance.random(), chance.random())

    for _ in range(250):
        roll = chance.random()
        if roll < 0.45:
            driver.press(chance.choice(KEYS.split()))
        elif roll < 0.95:
            points = [somewhere() for _ in range(chance.choice([1, 1, 1, 3]))]
            driver.drag(*points, button=chance.choice([1, 1, 1, 1, 2, 3]))
        else:
            driver.send(pygame.MOUSEWHEEL, precise_y=chance.choice([-3, 3]))
        assert np.isfinite(driver.bench.run.q).all()


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_text_has_enough_contrast(theme):
    def luminance(colour):
        channels = np.array(pygame.Color(colour).normalized[:3])
        return ((channels + 0.055) / 1.055) ** 2.4 @ (0.2126, 0.7152, 0.0722) + 0.05

    pairs = [(ink, theme.card) for ink in (theme.ink, theme.muted, theme.accent, theme.warm)]
    pairs += [
        (theme.muted, theme.well),
        (theme.on_accent, theme.accent),
        (theme.warm, theme.warm_soft),
    ]
    for pair in pairs:
        assert max(map(luminance, pair)) / min(map(luminance, pair)) >= 4.5
