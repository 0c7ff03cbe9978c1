from collections import Counter

import gymnasium
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.errors import InputError
from sandbox.worlds.lake import BUILT_IN_LAKES, Lake, LakeRules
from sandbox.worlds.lake_generator import random_lake, random_maze
from sandbox.worlds.table import Event
from tests.lakes import gymnasium_twin, lake, lakes


def outcomes(world, state, action):
    found = Counter()
    for outcome, chance in enumerate(world.chances):
        entry = state, action, outcome
        found[world.lands_on[entry], world.rewards[entry], world.events[entry] >= Event.GOAL] += (
            chance
        )
    return +found


@given(lakes())
def test_transitions_equal_gymnasiums(ours):
    theirs = gymnasium_twin(ours).unwrapped
    for state, actions in theirs.P.items():
        for action, transitions in actions.items():
            expected = Counter()
            for chance, *result in transitions:
                expected[tuple(result)] += chance
            assert outcomes(ours.dynamics, state, action) == pytest.approx(+expected)
    assert list(ours.dynamics.starts) == list(np.flatnonzero(theirs.initial_state_distrib))


@pytest.mark.parametrize(("name", "id_"), [("4x4", "FrozenLake-v1"), ("8x8", "FrozenLake8x8-v1")])
def test_built_in_lakes_are_gymnasiums(name, id_):
    theirs = gymnasium.make(id_)
    assert (BUILT_IN_LAKES[name].grid == theirs.unwrapped.desc.astype(str)).all()
    assert BUILT_IN_LAKES[name].step_limit == theirs.spec.max_episode_steps


def test_non_square_lakes_number_their_states_by_width():
    assert outcomes(lake("SFF FHG").dynamics, 2, 1) == {(5, 1, True): 1}


def test_two_slips_into_a_corner_add_up():
    assert outcomes(lake("SF FG", 1 / 3).dynamics, 0, 0)[0, 0, False] == pytest.approx(2 / 3)


def test_a_wall_blocks_as_the_edge_does():
    world = lake("SWG", rewards=(1, 0, -2)).dynamics
    assert outcomes(world, 0, 2) == outcomes(world, 0, 0) == {(0, -2, False): 1}


@given(st.integers(1, 40), st.integers(2, 40), st.booleans(), st.integers(0, 999))
def test_generated_lakes_have_a_route_within_the_limit(height, width, turned, seed):
    shape = (width, height) if turned else (height, width)
    generator = np.random.default_rng(seed)
    for rows in (random_lake(*shape, generator, hole_share=1), random_maze(*shape, generator)):
        assert Lake(rows).shape == shape
        assert Lake(rows).route_length < Lake(rows).step_limit


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: random_lake(1, 1, np.random.default_rng(0)), "two cells"),
        (lambda: Lake(("S" * 129,)), "128"),
        (lambda: lake("SFF FF FFG"), "Row 2 has 2 cells, the others 3"),
        (lambda: lake("SF XG"), "Row 2, column 1 holds 'X'"),
        (lambda: LakeRules(1.5), "success rate"),
        (lambda: LakeRules(goal_reward=float("nan")), "reward"),
        (lambda: LakeRules(max_steps=0), "step limit"),
    ],
)
def test_refusals_name_the_cause(make, cause):
    with pytest.raises(InputError, match=cause):
        make()
