"""`thin-ice self-test`: whether this copy of the app is whole. Each feature adds a check."""

import os
import tempfile
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pygame

from sandbox import api
from sandbox.app import App
from sandbox.files import exports
from sandbox.files.exhibit_file import TEMPLATE, read_exhibit
from sandbox.files.lake_text import decode_lake
from sandbox.files.lessons import built_in_lessons
from sandbox.kiosk import Kiosk
from sandbox.learning.comparison import EXPLORING
from sandbox.learning.methods import Algorithm
from sandbox.learning.settings import option_name
from sandbox.learning.warm_up import warm_up
from sandbox.models.jobs import Job
from sandbox.resources import ASSETS
from sandbox.ui import pictures
from sandbox.views import figures
from sandbox.views.comparison_charts import comparison_picture


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise RuntimeError(f"Self-test failed: {fault}")


def _colours(surface: pygame.Surface) -> int:
    return len(np.unique(pygame.surfarray.array2d(surface)))


def worlds() -> None:
    _require(api.train("4x4", 3_000_000).success > 0.7, "the lake was not learned")
    _require(api.train("chain").q[0].argmax() == 1, "the chain was not learned")
    player = api.train("cartpole").project.run.greedy_copy(seed=1)
    player.advance(episodes=10)
    _require(player.steps >= 4750, "CartPole was not learned")
    _require(api.solve("cliff", gamma=1).values[36] == -13, "the solver is wrong")


def methods() -> None:
    for name in map(option_name, Algorithm):
        _require(
            api.train(["SG"], 2000, algorithm=name, success_rate=1).q[0].argmax() == 2,
            f"{name} did not learn",
        )


def screens() -> None:
    app = App(size=(1280, 720))
    for screen in (app.page.lake, app.page.pole, app.page.chain):
        for part in screen.bench.engine_parts:
            warm_up(part)
            app.workspace.engine.ready.add(part)
        app.workspace.show(screen.bench)
        screen.bench.run.advance(5000)
        for _frame in range(10):
            app.frame(0.1)
        _require(_colours(app.ui.surface) > 200, f"{screen.title()} was not drawn")


def exhibit() -> None:
    settings, mistakes = read_exhibit(TEMPLATE)
    _require(not mistakes, f"the exhibit's file is misread: {mistakes}")
    kiosk = Kiosk(settings, size=(640, 360))
    kiosk.engine.ready.update(kiosk.exhibit.story.bench.engine_parts)
    for _frame in range(450):
        if not kiosk.exhibit.story.arrived:
            kiosk.frame(0.1)
    _require(kiosk.exhibit.story.arrived, "the exhibit's penguin did not learn")
    _require(_colours(kiosk.ui.surface) > 200, "the exhibit was not drawn")
    kiosk.close()


def assets() -> None:
    loaders: dict[str, Callable[[Path], pygame.Surface]] = {
        "sprites/*.svg": lambda path: pictures.sprite(path.stem, 48),
        "icons/*.svg": lambda path: pictures.icon(path.stem, 48, "#000000"),
        "fonts/*.ttf": lambda path: pygame.Font(path, 20).render("αγε←", True, "black"),
    }
    for pattern, load in loaders.items():
        _require(paths := list(ASSETS.glob(pattern)), f"no {pattern}")
        for path in paths:
            _require(_colours(load(path)) > 1, f"{path.name} is blank")


def files() -> None:
    _require(decode_lake("SF\r\nHG".encode("utf-16")).rows == ("SF", "HG"), "text was misread")
    agent = api.train("4x4", 3000)
    with tempfile.TemporaryDirectory() as folder:
        agent.save(path := Path(folder) / "é.thinice")
        _require(
            (api.train(path, 500).q == agent.train(500).q).all(), "a project came back changed"
        )
    for chosen in (exports.SCRIPT, exports.TABLE, exports.ARRAYS, figures.PICTURE):
        _require(chosen.make(agent.project, float), f"the {chosen.suffix} export is empty")
    animation = Job(figures.ANIMATION.make, agent.project).wait()
    _require(animation.startswith(b"GIF"), "no animation came from the export process")


def lessons() -> None:
    comparison = built_in_lessons()["q-learning-against-sarsa"].comparison(1)
    comparison.run()
    _require(
        comparison.late(1, EXPLORING).mean > comparison.late(0, EXPLORING).mean,
        "SARSA lost on the cliff",
    )
    _require(comparison_picture(comparison), "the comparison was not drawn")


def gymnasium() -> None:
    _require(api.solve("Taxi-v4").values.max() == 20, "Taxi-v4 was misread")


def run(_options: Namespace) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    for check in (worlds, methods, screens, exhibit, assets, files, lessons, gymnasium):
        check()
        print("ok", check.__name__, flush=True)
