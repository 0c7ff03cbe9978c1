import pytest

from tests.window.driver import Driver, app_on
from tests.window.visitor import Visitor


@pytest.fixture
def open_app(engine):
    apps = []

    def open_app(world=None, size=(1440, 900), remembers=False):
        apps.append(app := app_on(world, size, remembers))
        app.workspace.engine.ready = engine.ready
        for bench in app.workspace.benches.values():
            bench.playback.playing &= remembers
        app.workspace.preferences.more_tools |= not remembers
        return Driver(app)

    yield open_app
    for app in apps:
        if app.is_open or app.page.starts_exhibit:
            app.close()


@pytest.fixture
def open_exhibit(engine):
    visitors = []

    def open_exhibit(*options, **settings):
        visitors.append(Visitor(engine, *options, **settings))
        return visitors[-1]

    yield open_exhibit
    for visitor in visitors:
        visitor.kiosk.close()
