"""A million random events for each window, and twelve hours of visits."""

import random
import threading
import time
import traceback

import numpy as np
import psutil

from sandbox.app import SMALLEST_WINDOW
from sandbox.models import dialogs
from tests.stand_ins import no_dialog, ready_engine
from tests.window.driver import Driver, app_on
from tests.window.monkeys import pester_exhibit, pester_workbench
from tests.window.visitor import Visitor

SEEDS, EVENTS = range(100, 150), 20_000


def exhibit():
    for seed in SEEDS:
        visitor = Visitor(ready_engine(), (640, 360), seed, pin="2468", sound=True)
        pester_exhibit(visitor, seed, EVENTS)
        visitor.kiosk.close()
    print(f"{len(SEEDS) * EVENTS:,} events: no exception, no way out, never stuck")


def workbench(seeds=SEEDS):
    dialogs._dialogs = no_dialog
    failed = []

    def fail(seed, error):
        """The other seeds still run."""
        failed.append(seed)
        traceback.print_exception(error)

    for seed in seeds:
        app = app_on(None, SMALLEST_WINDOW)
        app.workspace.engine.ready = ready_engine().ready
        threading.excepthook = lambda failure, seed=seed: fail(seed, failure.exc_value)
        try:
            pester_workbench(Driver(app), seed, EVENTS)
        except Exception as error:
            fail(seed, error)
        app.close()
        print(seed, end=" ", flush=True)
    assert not failed, failed
    print(f"\n{len(seeds) * EVENTS:,} events: no exception")


def visit(visitor, chance):
    visitor.wake()
    for _ in range(chance.randint(2, 12)):
        if "lake" in (targets := visitor.ui.targets) and chance.random() < 0.4:
            visitor.drag(*(targets["lake"].at(chance.random(), chance.random()) for _ in range(2)))
        elif targets:
            visitor.tap(chance.choice(list(targets)))
        visitor.wait(chance.choice([1, 2, 8, 20]))
    visitor.wait(chance.choice([1, 30, 100, 200]))


def soak(hours=12):
    """Every frame is drawn, ten to the simulated second. Frame time is this thread's own."""
    visitor, chance = Visitor(ready_engine(), (1280, 720), sound=True), random.Random(0)
    frame, clock, levels = visitor.kiosk.frame, 0.0, []
    times = []

    def timed_frame(elapsed):
        nonlocal clock
        began = time.thread_time()
        frame(elapsed)
        times.append(time.thread_time() - began)
        clock += elapsed

    visitor.kiosk.frame = timed_frame
    for hour in range(1, hours + 1):
        sizes = []
        while clock < hour * 3600:
            visit(visitor, chance)
            sizes.append(psutil.Process().memory_info().rss / 1e6)
        levels.append((np.median(sizes), np.median(times) * 1000))
        times.clear()
        print(
            f"Hour {hour}: {levels[-1][0]:.1f} MB, median frame {levels[-1][1]:.2f} ms", flush=True
        )
    memory, frames = np.transpose(levels)
    growth, slowing = memory.max() / memory[0] - 1, frames[-3:].mean() / frames[:3].mean() - 1
    print(f"Memory {growth:+.1%} on the first hour; the last three hours' frames {slowing:+.1%}")
    assert growth < 0.05
