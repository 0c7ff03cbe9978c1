import pytest

from sandbox.app import App
from tests.window.driver import Driver


@pytest.fixture
def open_app(engine):
    apps = []

    def open_app(world=None, size=(1440, 900)):
        apps.append(App(world, size))
        apps[-1].engine.ready = engine.ready
        for screen in apps[-1].screens:
            screen.bench.playback.playing = False
        return Driver(apps[-1])

    yield open_app
    for app in apps:
        app.close()
