import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import sandbox.environments  # noqa: F401
from sandbox import api
from sandbox.errors import InputError


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("ThinIce/Lake-v0", {}),
        ("ThinIce/Lake-v0", {"desc": ["SWG", "SHF"], "hole_restarts": True}),
        ("ThinIce/Chain-v0", {"length": 3}),
    ],
)
def test_ours_pass_check_env(name, options):
    check_env(gymnasium.make(name, **options).unwrapped)


def test_own_rewards():
    environment = gymnasium.make(
        "ThinIce/Lake-v0", desc=["GSG"], success_rate=1, own_rewards={(0, 2): 7}
    )
    assert [environment.unwrapped.P[1][action] for action in (0, 2)] == [
        [(1, 0, 1, True)],
        [(1, 2, 7, True)],
    ]


@pytest.mark.parametrize(
    ("theirs", "ours"), [("FrozenLake8x8-v1", "8x8"), ("ThinIce/Chain-v0", "chain")]
)
def test_an_id_solves_as_our_own_world_does(theirs, ours):
    assert api.solve(theirs, gamma=0.9).values == pytest.approx(api.solve(ours, gamma=0.9).values)


def test_cliff_walking():
    assert api.solve("CliffWalking-v1", gamma=1).values[36] == -13


class Uneven(gymnasium.Env):
    """Every pair has chances of its own, and one start is likelier."""

    observation_space, action_space = gymnasium.spaces.Discrete(6), gymnasium.spaces.Discrete(3)
    initial_state_distrib = (0.75, 0.25, 0, 0, 0, 0)

    def __init__(self):
        chances = np.random.default_rng(0).dirichlet(np.ones(6), (6, 3))
        self.P = [
            [[(p, to, to - a, to == 5) for to, p in enumerate(row)] for a, row in enumerate(rows)]
            for rows in chances
        ]


def test_any_table_is_solved_and_learned():
    gymnasium.register("Uneven-v0", Uneven)
    values = api.solve("Uneven-v0", gamma=0.8).values
    for state, actions in enumerate(Uneven().P):
        best = max(
            sum(p * (r + 0.8 * values[to] * (not end)) for p, to, r, end in row) for row in actions
        )
        assert values[state] == pytest.approx(best)
    agent = api.train("Uneven-v0", 1_000_000, gamma=0.8)
    assert agent.q.max(axis=1)[:5] == pytest.approx(values[:5], rel=0.03)
    assert agent.project.run.world.dynamics.starts.tolist() == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("CartPole-v1", "no transition table"), ("Taxi-v1", "Taxi-v4"), ("Nope-v0", "not a file")],
)
def test_other_ids_get_a_message(name, cause):
    with pytest.raises(InputError, match=cause):
        api.train(name)
