from collections import Counter
from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.errors import InputError
from sandbox.learning.engine.pole import box_of
from sandbox.learning.presets import preset_settings, preset_world
from sandbox.learning.run import Run
from sandbox.learning.settings import Preset, Schedule, Settings
from sandbox.worlds.cartpole import ANGLE_LIMIT, CartPole
from sandbox.worlds.table import Event
from tests.benchmarks.learning import auto_run
from tests.poles import box_finder, steps_in_gymnasium


@pytest.mark.parametrize("physics", [{}, {"pole_length": 2.0, "gravity": 3.7, "push": 15.0}])
def test_every_step_matches_gymnasium(physics):
    world, theirs = CartPole(**physics), gymnasium.make("CartPole-v1")
    inner, box = theirs.unwrapped, box_finder(world)
    inner.length, inner.gravity, inner.force_mag = world.pole_length / 2, world.gravity, world.push
    inner.polemass_length = inner.masspole * inner.length
    run, endings = auto_run(world, 0), Counter()
    run.advance(0)
    theirs.reset()
    for _ in range(15_000):
        if run.episode_steps == 0 and run.episodes % 7 == 3:
            run.memory.body[:2] = 2.2, 1.0  # bound for the end of the track
        inner.state = run.memory.body[:4].copy()
        run.advance(1)
        step = run.last_step
        observation, _, fell, timed_out, _ = theirs.step(step.action)
        ours = run.memory.body[4:] if step.ended else run.memory.body[:4]
        assert np.allclose(ours, inner.state, rtol=0, atol=1e-14)
        assert (step.landed, step.event == Event.FALL) == (box(observation), fell)
        assert step.truncated == (timed_out and not fell)
        if step.ended:
            endings[step.truncated, abs(ours[0]) > 2.4] += 1
            assert np.abs(run.memory.body[:4]).max() <= 0.05
            theirs.reset()
    assert len(endings) == 3


@given(st.tuples(*[st.integers(1, 30)] * 4), st.tuples(*[st.floats(0.001, 100)] * 4))
def test_values_on_beside_and_past_the_edges_land_as_digitize_says(bins, ranges):
    world = CartPole(bins, ranges)
    for which, edges in enumerate(world.bin_edges):
        for value in (*edges, *np.nextafter(edges.astype("f4"), -np.inf), -1e9, 1e9):
            body = np.zeros(8)
            body[which] = value
            assert box_of(world.dynamics, body) == box_finder(world)(body[:4].astype("f4"))


def test_falling_on_the_last_step_is_a_fall():
    run = Run(CartPole(max_steps=1), Settings(alpha=Schedule(1), q0=5.0))
    run.advance(0)
    run.memory.body[2:4] = ANGLE_LIMIT, 1
    run.advance(1)
    assert (run.last_step.event, run.last_step.new_value) == (Event.FALL, -10)


def test_textbooks_first_update_takes_the_reward():
    world = preset_world(Preset.TEXTBOOK, CartPole())
    run = Run(world, replace(preset_settings(Preset.TEXTBOOK, world), q0=7.0))
    for _ in range(300):
        run.advance(1)
        step = run.last_step
        later = step.old_value + 0.5 * (step.reward + 0.9 * step.ahead - step.old_value)
        assert step.reward == (-200 if step.event == Event.FALL else 1)
        assert step.new_value == (step.reward if run.tries[step.state, step.action] == 1 else later)


def test_random_play_lasts_about_22_steps():
    run = Run(CartPole(), Settings(epsilon=Schedule(1)))
    run.advance(episodes=5000)
    assert run.steps / 5000 == pytest.approx(22.2, abs=0.6)


def test_auto_solves_the_real_environment():
    runs = [auto_run(CartPole(), seed) for seed in range(2000, 2020)]
    for run in runs:
        run.advance(episodes=200)
    assert sum(steps_in_gymnasium(run) >= 475 for run in runs) >= 19


def test_a_million_states_is_the_limit():
    assert CartPole((100, 100, 10, 10)).table_shape == (1_000_000, 2)
    with pytest.raises(InputError, match="1,100,000 states; the limit is 1,000,000"):
        CartPole((100, 100, 10, 11))
