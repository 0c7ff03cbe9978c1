"""The window, on whatever display there is: frames, start-up and memory."""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import psutil

from sandbox.learning.run import Run
from sandbox.models.playback import FLAT_OUT
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.lake import BUILT_IN_LAKES, Lake, LakeRules
from sandbox.worlds.lake_generator import random_lake
from tests.benchmarks.speed import our_rate

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
WORLDS = {
    "8 × 8": BUILT_IN_LAKES["8x8"],
    "64 × 64": Lake(random_lake(64, 64, np.random.default_rng(1), 0.06), LakeRules(0.8)),
    "CartPole": CartPole(),
}

# Each prints a line when its first frame is on screen.
BARE = """
import pygame
pygame.display.init()
across, down = pygame.display.get_desktop_sizes()[0]
share = min(0.92 * across / 1440, 0.86 * down / 900)  # as large as ours
window = pygame.Window(size=(round(1440 * share), round(900 * share)))
window.get_surface().fill("white")
window.flip()
print(flush=True)
"""
OURS = """
import os
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as `main` does before anything loads numpy
import pygame, sandbox.cli
class Window(pygame.Window):
    def flip(self):
        super().flip()
        print(flush=True)
        os._exit(0)
pygame.Window = Window
sandbox.cli.main([])
"""


def _race(world, seconds, size=FULL_HD):
    """The steps a second, each frame's time, and the memory in use at each second."""
    from tests.window.driver import app_on

    app, frames, memory, marks = app_on(world, size, remembers=True), [], [], []
    bench, frame = app.workspace.bench, app.frame
    bench.playback.speed = FLAT_OUT

    def timed_frame(elapsed):
        began = time.perf_counter()
        frame(elapsed)
        if bench.run.steps and len(app.workspace.engine.ready) >= 3:  # no world is still compiling
            frames.append(time.perf_counter() - began)
            marks[1:] = [(began, bench.run.steps)]
            if began - marks[0][0] >= len(memory):
                memory.append(psutil.Process().memory_info().rss / 1e6)
            app.is_open = began - marks[0][0] < seconds

    app.frame = timed_frame
    app.run()
    (began, first), (ended, last) = marks
    steps = last - first
    headless = our_rate(Run(world, bench.run.settings), min(steps, 10**9))
    return steps / (ended - began) / headless, np.array(frames) * 1000, memory


def apart(work, *arguments):
    """In a process and a home of its own."""
    with (
        ProcessPoolExecutor(1, get_context("spawn")) as pool,
        tempfile.TemporaryDirectory() as os.environ["THIN_ICE_HOME"],
    ):
        return pool.submit(work, *arguments).result()


def _smoothness(frames, seconds):
    return (
        f"{len(frames) / seconds:.0f} frames/s, {(frames <= 16.7).mean():.1%} within 16.7 ms, "
        f"median {np.median(frames):.1f} ms"
    )


def flat_out(size=FULL_HD):
    for name, world in WORLDS.items():
        share, frames, _ = apart(_race, world, 10, size)
        print(f"{name}: {share:.0%} of the headless rate; {_smoothness(frames, 10)}")
    print(f"The exhibit: {_smoothness(apart(_exhibit, size), 20)}")


def at_4k():
    flat_out(ULTRA_HD)


def _exhibit(size):
    """A story, from its first try on."""
    from sandbox.files.exhibit_file import ExhibitSettings
    from sandbox.kiosk import Kiosk

    kiosk, times = Kiosk(ExhibitSettings(), size=size, seed=0), []
    frame = kiosk.frame
    kiosk.exhibit.touched()

    def timed_frame(elapsed):
        began = time.perf_counter()
        frame(elapsed)
        if len(kiosk.engine.ready) >= 3:
            kiosk.exhibit.story.go()
            times.append((began, time.perf_counter()))
            kiosk.is_open = began - times[0][0] < 20

    kiosk.frame = timed_frame
    kiosk.run()
    return np.diff(times).ravel() * 1000


def _idle():
    from tests.window.driver import app_on

    app, marks = app_on(None, FULL_HD, remembers=True), []
    upkeep, began = app.upkeep, time.perf_counter()

    def watch(seconds):
        upkeep(seconds)
        if app.workspace.lake.run.steps:
            app.workspace.lake.playback.pause()
        if (now := time.perf_counter()) - began > 10:
            marks[1:] = [(now, time.process_time())]
            app.is_open = now - began < 30

    app.upkeep = watch
    app.run()
    passed, used = np.diff(marks, axis=0)[0]
    return used / passed


def idle():
    print(f"Paused and untouched: {apart(_idle):.1%} of a core")


def comparing():
    print(f"While comparing: {_smoothness(apart(_compare), 8)}")


def _compare():
    from tests.window.driver import app_on

    app, times = app_on(WORLDS["8 × 8"], (1920, 1080)), []
    desk, frame = app.workspace.desk, app.frame
    app.workspace.show(desk)
    desk.budget = desk.budget._replace(length=100_000)
    desk.start()

    def timed_frame(elapsed):
        began = time.perf_counter()
        frame(elapsed)
        if desk.contest.comparison.progress:
            times.append((began, time.perf_counter()))
            app.is_open = began - times[0][0] < 8

    app.frame = timed_frame
    app.run()
    return np.diff(times).ravel() * 1000


def memory():
    for name, world in WORLDS.items():
        sizes = apart(_race, world, 60)[2]
        print(f"{name}: {sizes[10]:.0f}, {sizes[35]:.0f}, {sizes[-1]:.0f} MB at 10, 35, 60 s")


def seconds_to_first_line(command):
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | {
            "THIN_ICE_CACHE": empty,
            "THIN_ICE_HOME": empty,
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        }
        began = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
            assert process.stdout.readline()
            return time.perf_counter() - began


def start_up():
    rounds = [
        [seconds_to_first_line([sys.executable, "-c", code]) for code in (BARE, OURS)]
        for _ in range(21)
    ]
    bare, ours = np.median(rounds, axis=0)
    print(f"First frame, nothing compiled: {ours:.2f} s, {ours / bare:.1f} times a bare window")
