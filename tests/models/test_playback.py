import time

import numpy as np
import pytest

from sandbox.learning.run import Run
from sandbox.learning.settings import Preset, Schedule
from sandbox.learning.success import best_success, greedy_success
from sandbox.models.lake_bench import LakeBench
from sandbox.models.playback import FLAT_OUT
from sandbox.worlds.lake import BUILT_IN_LAKES
from tests.lakes import lake


@pytest.fixture
def bench(engine):
    bench = LakeBench(BUILT_IN_LAKES["4x4"], engine)
    yield bench
    bench.playback.rest()


def play(bench, seconds):
    for _ in range(round(seconds * 60)):
        bench.tick(1 / 60)


def wait_for(bench, condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        bench.tick(1 / 60)
        time.sleep(0.002)


def test_every_speed_and_button_gives_the_table_of_an_unbroken_run(bench):
    playback = bench.playback
    for playback.speed in playback.pace.speeds:
        playback.step()
        playback.toggle_demo()
        play(bench, 0.5)
        playback.one_episode()
        play(bench, 0.5)
        playback.playing = True
        play(bench, 0.3)
    wait_for(bench, lambda: bench.run.steps > 2_000_000)
    playback.rest()
    unbroken = Run(bench.run.world, bench.run.settings)
    unbroken.advance(bench.run.steps)
    assert np.array_equal(bench.run.q, unbroken.q)


@pytest.mark.parametrize("speed", [1, 8, 100, 10_000])
def test_a_speed_is_steps_a_second(engine, speed):
    bench = LakeBench(lake("SF", max_steps=10**6), engine)
    bench.playback.speed = speed
    play(bench, 5)
    assert bench.run.steps == pytest.approx(5 * speed, abs=1)


@pytest.mark.parametrize("speed", [30, 1000, FLAT_OUT])
def test_one_episode_pauses_at_its_end(bench, speed):
    bench.playback.speed = speed
    bench.playback.one_episode()
    play(bench, 6)
    assert (bench.run.episodes, bench.run.episode_steps, bench.playback.playing) == (1, 0, False)


def test_painting_while_flat_out(bench):
    bench.playback.speed = FLAT_OUT
    wait_for(bench, lambda: bench.run.steps > 100_000)
    bench.editor.press((0, 0))  # over the only start
    play(bench, 0.1)
    stopped_at = bench.run.steps
    assert not bench.can_play
    bench.editor.undo()
    bench.editor.resize(9, 9)
    wait_for(bench, lambda: bench.run.steps > stopped_at + 100_000)
    assert bench.run.q.shape == (81, 4)


def test_auto_follows_the_lake_until_a_control_moves(bench):
    bench.editor.change_rules(success_rate=1.0)
    bench.tick(0)
    assert (bench.preset, bench.run.settings.alpha) == (Preset.AUTO, Schedule(1.0))
    bench.change_settings(epsilon=Schedule(0.5))
    bench.editor.undo()
    bench.tick(0)
    assert (bench.preset, bench.run.settings.alpha) == (None, Schedule(1.0))


def test_the_grader_catches_up_with_the_run_and_its_lake(bench):
    bench.run.advance(50_000)
    bench.playback.playing = False
    wait_for(bench, lambda: bench.grader.best is not None)
    bench.editor.press((0, 2))
    bench.tick(0)
    wait_for(bench, lambda: bench.grader.best is not None)
    world = bench.run.world.dynamics
    assert bench.grader.best == best_success(world) < 0.74
    assert bench.grader.success == greedy_success(world, bench.run.q)
