"""The app in a real X window, worked by xdotool. `.ci/run` shows how to set that up."""

import subprocess
import threading
import time

import pygame
import pytest

from tests.lakes import lake
from tests.window.driver import Driver, app_on

pytestmark = pytest.mark.window


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def use(driver):
    app, bench, ui = driver.app, driver.bench, driver.ui
    window = str(app.window.handle)

    def xdotool(*words):
        subprocess.run(["xdotool", *map(str, words)], check=True, timeout=30)

    def point_at(point):
        xdotool("mousemove", "--window", window, *(round(length * ui.scale) for length in point))

    xdotool("windowactivate", "--sync", window)
    xdotool("key", "w")
    point_at(driver.cell(1, 0))
    xdotool("mousedown", 1)
    point_at(driver.cell(1, 3))
    xdotool("mouseup", 1)
    wait_for(lambda: bench.run.world.rows[1] == "WWWW")
    point_at(driver.cell(1, 2))
    xdotool("click", 3)
    wait_for(lambda: bench.run.world.rows[1] == "WWFW")

    xdotool("key", *["bracketright"] * 12)
    wait_for(lambda: bench.run.steps > 5_000_000 and bench.grader.success == 1)
    xdotool("key", "ctrl+z")
    wait_for(lambda: bench.grader.best == 0)
    xdotool("windowsize", window, 1024, 640)
    wait_for(lambda: ui.surface.size == (1024, 640))
    xdotool("key", "F11")
    wait_for(lambda: ui.surface.size == pygame.display.get_desktop_sizes()[0])
    xdotool("key", "space")
    wait_for(lambda: not bench.playback.playing)


def test_paint_and_watch_it_learn():
    driver, outcome = Driver(app_on(lake("SFFF FFFF FFFG"), (1280, 720))), []
    assert pygame.display.get_driver() == "x11"

    def visitor():
        try:
            use(driver)
            outcome.append("done")
        except BaseException as error:
            outcome.append(error)
        pygame.event.post(pygame.Event(pygame.QUIT))

    threading.Thread(target=visitor, daemon=True).start()
    driver.app.run()
    if outcome != ["done"]:
        raise outcome[0]
