"""Lakes for tests."""

from hypothesis import strategies as st

from sandbox.worlds.lake import Lake, LakeRules


def lake(rows, rate=1.0, rewards=(1, 0, 0), **rules):
    return Lake(tuple(rows.split()), LakeRules(rate, *rewards, **rules))


@st.composite
def lakes(draw, tiles="FFFFSHG", rewards=st.integers(-9, 9), restarts=st.just(False)):
    height = draw(st.integers(1, 6))
    width = draw(st.integers(1 + (height == 1), 6))
    cells = draw(st.lists(st.sampled_from(tiles), min_size=height * width, max_size=height * width))
    cells[draw(st.integers(0, len(cells) - 1))] = "S"
    rows = " ".join("".join(cells[row * width : (row + 1) * width]) for row in range(height))
    rate = draw(st.sampled_from([0.0, 1 / 3, 1.0]) | st.floats(0.01, 0.99))
    return lake(
        rows, rate, draw(st.tuples(rewards, rewards, rewards)), hole_restarts=draw(restarts)
    )


def gymnasium_twin(ours):
    import gymnasium

    rules = ours.rules
    return gymnasium.make(
        "FrozenLake-v1",
        desc=[list(row) for row in ours.rows],
        success_rate=rules.success_rate,
        reward_schedule=(rules.goal_reward, rules.hole_reward, rules.step_reward),
        max_episode_steps=ours.step_limit,
    )
