"""Every feature through the window, at 1920 × 1080: its longest frame, and when it is done."""

import os
import time
from functools import partial
from pathlib import Path

import pygame

from sandbox.files import exports
from sandbox.files.lessons import built_in_lessons
from sandbox.files.project import encode_project
from sandbox.learning.comparison import Budget
from sandbox.learning.method_memory import suits
from sandbox.learning.methods import Algorithm
from sandbox.learning.warm_up import SAMPLES, parts_for, warm_up
from sandbox.models import dialogs
from sandbox.models.playback import FLAT_OUT
from sandbox.views import figures
from sandbox.views.overlays import Overlay
from sandbox.worlds.lake import Lake
from tests.benchmarks.inputs import LAKES, POLES, project_of
from tests.benchmarks.window import apart
from tests.stand_ins import no_dialog
from tests.window.driver import app_on

EXPORTS = {
    "PNG": figures.PICTURE,
    "GIF": figures.ANIMATION,
    "CSV": exports.TABLE,
    "script": exports.SCRIPT,
}


class Stopwatch:
    """Runs a script inside the real frame loop. It yields a name and a test of being done."""

    def __init__(self, script):
        dialogs._dialogs = no_dialog
        self.app = app = app_on(None, (1920, 1080), remembers=True)
        app.page.tour, self.workspace, self.results = None, app.workspace, {}
        for kind, world in SAMPLES.items():
            for algorithm in filter(lambda algorithm: suits(algorithm, world), Algorithm):
                for part in parts_for(kind, algorithm, curves=kind is Lake):
                    warm_up(part)
                    app.workspace.engine.ready.add(part)
        self._steps, self._step = script(self), ("", lambda: True)
        self._began = self._last = time.perf_counter()
        self._longest, frame = 0.0, app.frame
        app.frame = lambda elapsed: (frame(elapsed), self._after_a_frame())
        app.run()

    def _after_a_frame(self):
        """From flip to flip, so that the action itself and autosaving count too."""
        self.app.ui.moving, now, (name, is_done) = True, time.perf_counter(), self._step
        self._longest, self._last = max(self._longest, now - self._last), now
        if is_done():
            if name:
                result = self._longest, now - self._began
                self.results[name] = tuple(map(max, result, self.results.get(name, result)))
            self._began, self._longest = now, 0.0
            self._step = next(self._steps, None)
            self.app.is_open = self._step is not None

    def after(self, seconds):
        return lambda: time.perf_counter() - self._began >= seconds

    def errands_are_done(self):
        return not self.workspace.errands.running


def _of_any_world(world, watch):
    workspace, filing = watch.workspace, watch.app.page.filing
    path, project = Path(os.environ["THIN_ICE_HOME"]) / "a.thinice", project_of(world)
    project.run.advance(10_000_000)
    path.write_bytes(encode_project(project))
    yield "", watch.after(0)
    filing.open_path(path)
    yield "open", watch.errands_are_done
    bench = workspace.bench
    bench.playback.speed, bench.playback.playing = FLAT_OUT, True
    yield "flat out, autosaving", watch.after(3)
    if isinstance(world, Lake):
        yield from _of_a_lake(watch)
    bench.go_to(bench.run.steps * 2 // 3)
    yield "rewind", lambda: bench.timeline.target is None
    bench.step_back()
    yield "step back", lambda: bench.timeline.target is None
    bench.explain()
    bench.inspected = 0
    yield "slow motion, inspector", watch.after(0.3)
    bench.inspected = None
    filing.keep()
    yield "save", watch.errands_are_done
    for name, chosen in EXPORTS.items():
        filing.export(chosen)
        yield f"export {name}", watch.errands_are_done
    bench.playback.playing = True
    for algorithm in Algorithm:
        if suits(algorithm, world):
            bench.use_method(algorithm)
            yield "each method, the worst", watch.after(0.7)
    bench.forget()
    yield "forget", watch.after(0.2)


def _of_a_lake(watch):
    app, bench = watch.app, watch.workspace.lake
    panel = app.page.lake.panel
    for panel.board.overlay in Overlay:
        yield (
            "each overlay, the worst",
            lambda: watch.after(0.7)() and not bench.truth.is_busy,
        )
    panel.board.overlay, left = Overlay.ARROWS, list(range(30))

    def drag_on():
        kind = {30: pygame.MOUSEBUTTONDOWN, 1: pygame.MOUSEBUTTONUP}.get(len(left))
        pos = [n * app.ui.scale for n in panel.view.at(0.3 + left.pop() / 100, 0.5)]
        app.receive([pygame.Event(kind or pygame.MOUSEMOTION, pos=pos, button=1)])
        return not left

    yield "paint stroke", drag_on
    yield "", watch.after(0.1)
    bench.undo()
    yield "undo", watch.after(0.2)
    bench.plan()
    yield "solve, sweep by sweep", watch.after(2)
    bench.playback.playing = True
    yield "", watch.after(0.5)


def _of_a_long_run(watch):
    watch.workspace.open(LAKES["8 × 8"], "")
    bench = watch.workspace.lake
    bench.playback.speed = FLAT_OUT
    yield "train 1,000M steps", lambda: bench.run.steps >= 10**9
    bench.go_to(bench.run.steps // 3)
    yield "rewind in it", lambda: bench.timeline.target is None
    watch.workspace.show(desk := watch.workspace.desk)
    for desk.seeds in (100, 1000):
        desk.budget = Budget(500, True)
        desk.start()
        yield f"compare {desk.seeds:,} seeds", lambda: not desk.contest.is_running
    watch.workspace.show(classroom := watch.workspace.classroom)
    for lesson in built_in_lessons().values():
        classroom.open(lesson)

        def is_through():
            if classroom.is_set_up:
                classroom.go_to(classroom.number + 1)
            return classroom.lesson is None

        yield "through a lesson, the worst", is_through


def _results(script):
    return Stopwatch(script).results


def _cell(result):
    return f"{result[0] * 1000:.0f} ms, {result[1]:.2f} s" if result else ""


def window():
    worlds = LAKES | POLES
    columns = [apart(_results, partial(_of_any_world, world)) for world in worlds.values()]
    print("| Longest frame, and done after |", " | ".join(worlds), "|")
    for name in columns[0]:
        print(f"| {name} |", " | ".join(_cell(column.get(name)) for column in columns), "|")
    for name, result in apart(_results, _of_a_long_run).items():
        print(f"| {name} | {_cell(result)} |")
