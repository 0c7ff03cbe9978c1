from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.errors import InputError
from sandbox.learning.methods import Algorithm
from sandbox.learning.presets import preset_settings, preset_world
from sandbox.learning.records import EPISODES, GOALS, HISTORY_ROWS, RETURN, STEPS
from sandbox.learning.run import Run
from sandbox.learning.settings import Choice, Decay, Preset, Schedule, Settings
from sandbox.worlds.lake import BUILT_IN_LAKES
from sandbox.worlds.table import Event
from tests.lakes import lake, lakes

SLIPPERY = BUILT_IN_LAKES["4x4"]
schedules = st.builds(Schedule, st.floats(0, 1), st.sampled_from(Decay), st.integers(1, 300))
any_settings = st.builds(
    Settings,
    st.sampled_from(Algorithm),
    st.sampled_from(Choice),
    *[schedules] * 4,
    st.sampled_from([0.0, -3.0, "random", "optimistic"]),
)


def steps_of(run, count):
    for _ in range(count):
        run.advance(1)
        yield run.last_step


@pytest.mark.parametrize("algorithm", [Algorithm.Q_LEARNING, Algorithm.SARSA])
@pytest.mark.parametrize("restarts", [False, True])
def test_the_table_follows_the_textbook_line(algorithm, restarts):
    world = lake("SFF FHF FFG", 0.7, (5, -3, -0.5), max_steps=7, hole_restarts=restarts)
    run = Run(world, Settings(algorithm, alpha=Schedule(0.3), gamma=Schedule(0.9), q0="random"))
    q, promised, seen = run.q.copy(), None, Counter()
    for step in steps_of(run, 3000):
        if promised is not None:
            assert step.action == promised
        promised = None
        if step.event in (Event.GOAL, Event.FALL):
            ahead = 0
        elif algorithm == Algorithm.Q_LEARNING:
            ahead = q[step.next_state].max()
        else:
            (next_action,) = np.flatnonzero(q[step.next_state] == step.ahead)
            ahead, promised = step.ahead, None if step.truncated else next_action
        q[step.state, step.action] += 0.3 * (step.reward + 0.9 * ahead - q[step.state, step.action])
        seen[step.event, step.truncated] += 1
        assert step.next_state == (0 if step.event == Event.RESTART else step.landed)
    assert (run.q == q).all()
    assert seen[Event.MOVE, True] and seen[Event.RESTART if restarts else Event.FALL, False]


def test_textbook_first_updates_are_0_then_minus_80_then_80():
    world = preset_world(Preset.TEXTBOOK, SLIPPERY)
    firsts = {}
    for step in steps_of(Run(world, preset_settings(Preset.TEXTBOOK, world)), 3000):
        firsts.setdefault(step.event, step.new_value)
    assert firsts == {Event.MOVE: 0, Event.FALL: -80, Event.GOAL: 80}


@given(lakes("FFFFSHGW", restarts=st.booleans()), any_settings, st.lists(st.integers(0, 200)))
def test_any_chunking_gives_the_same_finite_run(world, settings, chunks):
    whole, pieces = Run(world, settings, 5), Run(world, settings, 5)
    whole.advance(sum(chunks) + 1)
    for chunk in [*chunks, 1]:
        pieces.advance(chunk)
    assert all(np.array_equal(*arrays) for arrays in zip(whole.memory, pieces.memory, strict=True))
    assert np.isfinite(whole.q).all()


def test_seeds_differ():
    first, second = Run(SLIPPERY, Settings(), 1), Run(SLIPPERY, Settings(), 2)
    first.advance(5000), second.advance(5000)
    assert not np.array_equal(first.tries, second.tries)


def action_shares(values, **settings):
    run = Run(lake("SG", max_steps=1), Settings(alpha=Schedule(0), **settings))
    run.q[0] = values
    run.advance(200_000)
    return run.tries[0] / 200_000


WEIGHTS = np.exp(np.array([0, 1, 2, 2]) / 2)


@pytest.mark.parametrize(
    ("values", "settings", "expected"),
    [
        ([1, 0, 1, 1], {"epsilon": Schedule(0)}, [1 / 3, 0, 1 / 3, 1 / 3]),
        ([0, 2, 1, -1], {"epsilon": Schedule(0.2)}, [0.05, 0.85, 0.05, 0.05]),
        (
            [0, 1, 2, 2],
            {"choice": Choice.SOFTMAX, "temperature": Schedule(2)},
            WEIGHTS / sum(WEIGHTS),
        ),
        ([0, 9, 9, 1], {"choice": Choice.SOFTMAX, "temperature": Schedule(0)}, [0, 0.5, 0.5, 0]),
        ([0, 1e6, 0, 0], {"choice": Choice.SOFTMAX, "temperature": Schedule(1e-9)}, [0, 1, 0, 0]),
        # Noise of ±1 closes a gap of 1 in an eighth of the draws, and half the steps have noise.
        (
            [2, 1, -2, -2],
            {"choice": Choice.NOISY, "epsilon": Schedule(0.5)},
            [15 / 16, 1 / 16, 0, 0],
        ),
    ],
)
def test_choice_rules_pick_by_their_chances(values, settings, expected):
    assert action_shares(values, **settings) == pytest.approx(expected, abs=0.004)


@pytest.mark.parametrize(
    ("decay", "expected"),
    [
        (Decay.CONSTANT, [0.8] * 6),
        (Decay.LINEAR, [0.8, 0.4, 0, 0, 0, 0]),
        (Decay.HALVING, [0.8, 0.8, 0.4, 0.4, 0.2, 0.2]),
        (Decay.RISING, [0.8, 0.8, 0.9, 0.9, 0.95, 0.95]),
        (Decay.BY_TRIES, [0.8, 1.6 / 3, 0.4, 0.32, 1.6 / 6, 1.6 / 7]),
    ],
)
def test_schedules(decay, expected):
    schedule = Schedule(0.8, decay, 2)
    run = Run(lake("SG"), Settings(alpha=schedule, gamma=schedule, epsilon=Schedule(0)))
    run.q[0, 2] = 1
    alphas, gammas = zip(*((step.alpha, step.gamma) for step in steps_of(run, 6)), strict=True)
    assert alphas == gammas == pytest.approx(expected)


def test_slips_and_starts_are_drawn_by_their_chances():
    steps = list(steps_of(Run(lake("FSF SHS FFG", 0.6, max_steps=1), Settings()), 9000))
    assert np.bincount([s.outcome for s in steps]) / 9000 == pytest.approx(
        [0.2, 0.6, 0.2], abs=0.02
    )
    assert np.bincount([s.state for s in steps])[1::2] / 9000 == pytest.approx(
        [1 / 3] * 3, abs=0.02
    )


def test_falling_on_the_last_step_is_a_fall():
    run = Run(lake("SH", rewards=(0, -1, 0), max_steps=1), Settings(q0=5.0))
    falls = [step for step in steps_of(run, 200) if step.action == 2]
    assert {(step.event, step.truncated, step.ahead) for step in falls} == {(Event.FALL, False, 0)}


def test_the_history_sums_the_whole_run_in_a_fixed_space():
    run = Run(SLIPPERY, Settings())
    run.advance(episodes=5000)
    totals = run.history.sum(axis=0)
    assert (totals[EPISODES], totals[STEPS]) == (5000, run.steps)
    assert totals[RETURN] == totals[GOALS] > 0
    assert len(run.history) <= HISTORY_ROWS


def test_no_start_is_named_as_the_cause():
    with pytest.raises(InputError, match="no start"):
        Run(lake("FG"), Settings()).advance(1)


@pytest.mark.parametrize("name", ["alpha", "gamma", "epsilon", "temperature"])
def test_nan_is_refused(name):
    with pytest.raises(InputError, match="nan"):
        replace(Settings(), **{name: Schedule(float("nan"))})


def test_on_the_cliff_sarsa_earns_more_while_learning():
    def late_return(algorithm, seed):
        settings = Settings(algorithm, alpha=Schedule(0.5), gamma=Schedule(1))
        run = Run(BUILT_IN_LAKES["cliff"], settings, seed)
        run.advance(episodes=500)
        return run.recent(100)[:, RETURN].mean()

    means = [
        np.mean([late_return(method, seed) for seed in range(100)])
        for method in list(Algorithm)[:2]
    ]
    assert means == pytest.approx([-50, -29], abs=3.5)
