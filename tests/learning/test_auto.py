"""Quick forms of the learning benchmark."""

import numpy as np
import pytest

from sandbox.learning.edits import change_lake
from sandbox.learning.presets import preset_settings
from sandbox.learning.settings import Preset
from sandbox.learning.success import greedy_success
from sandbox.models.painting import painted, resized
from sandbox.worlds.lake import BUILT_IN_LAKES
from tests.benchmarks.learning import after_edit, auto_run, in_parallel, share_of_best
from tests.benchmarks.painted_lakes import EDITS, painted_lake
from tests.lakes import lake


def test_auto_learns_painted_lakes():
    def grade(seed):
        return share_of_best(auto_run(painted_lake(seed, 10), seed), 8_000_000)

    assert in_parallel(grade, range(2000, 2030)).mean() > 0.97


@pytest.mark.parametrize(("name", "threshold"), [("4x4", 0.70), ("8x8", 0.85), ("cliff", 0.999)])
def test_auto_passes_gymnasiums_thresholds(name, threshold):
    def grade(seed):
        run = auto_run(BUILT_IN_LAKES[name], seed)
        run.advance(8_000_000)
        return greedy_success(run.world.dynamics, run.q)

    assert np.median(in_parallel(grade, range(7))) > threshold


@pytest.mark.parametrize("rows", ["SG", "G F F S", "FFSFG", "GFF FSF SFG"])
def test_odd_shapes_are_learned(rows):
    assert share_of_best(auto_run(lake(rows), 0), 5000) == pytest.approx(1)


@pytest.mark.parametrize("edit", EDITS)
def test_after_an_edit_it_does_as_well_as_a_fresh_agent(edit):
    shares = in_parallel(
        lambda seed: after_edit(EDITS[edit], seed, 4_000_000, 7), range(2000, 2012)
    )
    veteran, fresh = shares.mean(axis=0)
    assert veteran > fresh - 0.02 > 0.9


def test_auto_does_not_look_at_the_layout():
    first, second = lake("SFF FFF FFG", 0.5), lake("GHF WWF SFF", 0.5)
    assert preset_settings(Preset.AUTO, first) == preset_settings(Preset.AUTO, second)


@pytest.fixture
def trained():
    run = auto_run(lake("SFF FHF FFG"), 0)
    run.advance(5000)
    return run


def test_a_new_hole_leaves_the_table_alone(trained):
    q, tries = trained.q.copy(), trained.tries
    change_lake(trained, painted(trained.world, [(0, 1)], "H"))
    assert (trained.q == q).all() and (trained.tries == tries).all()


def test_a_new_goal_leaves_distant_arrows_alone(trained):
    arrows = trained.q.argmax(axis=1)
    change_lake(trained, painted(trained.world, [(0, 2)], "G"))
    assert (trained.q.argmax(axis=1) == arrows)[[0, 3, 6, 7]].all()


def test_resizing_keeps_each_cells_values(trained):
    q = trained.q.reshape(3, 3, 4).copy()
    change_lake(trained, resized(trained.world, 3, 6))
    assert (trained.q.reshape(3, 6, 4)[:, :2] == q[:, :2]).all()
