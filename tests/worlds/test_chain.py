from dataclasses import replace

import numpy as np
import pytest

from sandbox.learning.optimal import solve
from sandbox.learning.presets import preset_settings
from sandbox.learning.run import Run
from sandbox.learning.settings import Decay, Preset, Schedule
from sandbox.worlds.chain import BACK, FORWARD, Chain
from tests.benchmarks.learning import auto_run


def test_optimal_values():
    q = solve(Chain().dynamics, 0.95).q
    assert q[:, FORWARD] == pytest.approx([162.90, 171.48, 180.5, 190, 200], abs=0.0051)
    assert q[:, BACK] == pytest.approx(156.76, abs=0.005)


@pytest.mark.parametrize(
    ("chain", "steps", "share", "within"),
    [
        (Chain(), 1000, 0, 0.003),
        (Chain(), 10_000, 0.94, 0.03),
        (Chain(back_reward=-1), 1000, 1, 0.003),
    ],
)
def test_how_often_textbook_prefers_forward_everywhere(chain, steps, share, within):
    settings = preset_settings(Preset.TEXTBOOK, chain)
    settings = replace(settings, epsilon=Schedule(1, Decay.LINEAR, steps))
    runs = [Run(chain, settings, seed) for seed in range(1000)]
    for run in runs:
        run.advance(steps)
    forward = [(run.q[:, FORWARD] > run.q[:, BACK]).all() for run in runs]
    assert np.mean(forward) == pytest.approx(share, abs=within)


def test_it_never_ends():
    run = auto_run(Chain(), 0)
    run.advance(1)
    for _ in range(600):
        before = run.last_step
        run.advance(1)
        assert (run.last_step.state, before.ended) == (before.next_state, False)


@pytest.mark.parametrize("chain", [Chain(), Chain(20), Chain(5, -1, -5), Chain(8, 3, 2)])
def test_auto_finds_the_best_first_move(chain):
    for seed in range(10):
        run = auto_run(chain, seed)
        run.advance(100_000)
        assert run.q[0].max() == pytest.approx(
            solve(chain.dynamics, run.settings.gamma.start).values[0], abs=0.01
        )
