"""What each lesson's text claims really happens, for its own seed and for most others."""

from dataclasses import replace

import numpy as np
import pytest

from sandbox import api
from sandbox.errors import InputError
from sandbox.files.classics import classics
from sandbox.files.lessons import built_in_lessons, lesson_from, read_lesson
from sandbox.files.setup import project_for
from sandbox.learning.comparison import EXPLORING, GREEDY
from sandbox.learning.optimal import solve
from sandbox.learning.records import GOALS
from sandbox.learning.success import greedy_success

LESSONS = built_in_lessons()
LEFT, RIGHT = 0, 2


def success(run):
    return greedy_success(run.world.dynamics, run.q)


def balanced(run):
    player = run.greedy_copy(1)
    player.advance(episodes=10)
    return player.steps / 10


def values(run):
    return run.q.max(axis=1)[run.world.dynamics.standing]


# By lesson and step, counted from 1.
CLAIMS = {
    ("what-a-q-table-is", 4): lambda run: run.q[0].argmax() == 0,
    ("what-a-q-table-is", 5): lambda run: run.q.argmax(axis=1).all(),
    ("first-updates-by-hand", 2): lambda run: run.last_step.new_value == 0,
    ("first-updates-by-hand", 4): lambda run: run.last_step.new_value == -80,
    ("first-updates-by-hand", 5): lambda run: (
        run.last_step.new_value == 80 and (run.q > 0).sum() == 1
    ),
    ("explore-or-exploit", 2): lambda run: run.q[1].argmax() == LEFT and run.q.max() <= 1,
    ("explore-or-exploit", 3): lambda run: run.q[1].argmax() == RIGHT,
    ("the-learning-rate", 1): lambda run: not run.q.any(),
    ("the-learning-rate", 3): lambda run: success(run) < 0.4,
    ("the-discount", 2): lambda run: np.flatnonzero(run.q.max(axis=1)).tolist() == [11, 16],
    ("the-discount", 3): lambda run: (values(run) == 1).all(),
    ("the-discount", 4): lambda run: np.allclose(run.q, solve(run.world.dynamics, 0.9).q),
    ("starting-values", 2): lambda run: not run.history[:, GOALS].any() and not run.q.any(),
    ("starting-values", 3): lambda run: success(run) == 1,
    ("slippery-ice", 3): lambda run: run.q[0].argmax() == LEFT,
    ("slippery-ice", 4): lambda run: round(100 * success(run)) in (73, 74),
    ("three-ways-to-learn", 2): lambda run: (values(run) > 0).sum() == 1,
    ("three-ways-to-learn", 3): lambda run: success(run) == 1,
    ("where-tables-run-out", 1): lambda run: balanced(run) < 30,
    ("where-tables-run-out", 2): lambda run: balanced(run) == 500,
    ("where-tables-run-out", 4): lambda run: (
        balanced(run) < 100 and run.tries.any(axis=1).mean() < 0.02
    ),
}


@pytest.mark.parametrize(("name", "number"), CLAIMS)
def test_claims_about_one_agent(name, number):
    def holds(seed):
        lesson = replace(LESSONS[name], seed=seed)
        project = lesson.set_up(number - 1)
        lesson.step[number - 1].train(project)
        return CLAIMS[name, number](project.run)

    assert holds(LESSONS[name].seed)
    assert np.mean([holds(seed) for seed in range(100, 120)]) >= 0.7


def test_text_keeps_its_symbols():
    assert "0, −80 and" in LESSONS["first-updates-by-hand"].about


def compared(name, number):
    comparison = LESSONS[name].comparison(number - 1)
    comparison.run()
    return comparison


def test_softmax_finds_the_far_fish_and_earns_more():
    comparison = compared("explore-or-exploit", 4)
    assert comparison.late(1, GREEDY).mean > 9
    assert comparison.late(1, EXPLORING).low > comparison.late(0, EXPLORING).high


def test_a_small_learning_rate_ends_far_ahead():
    comparison = compared("the-learning-rate", 4)
    assert comparison.late(1, GREEDY).low > 2 * comparison.late(0, GREEDY).high


def test_the_cliff():
    comparison = compared("q-learning-against-sarsa", 2)
    assert [comparison.late(n, EXPLORING).mean for n in (0, 1)] == pytest.approx([-50, -29], abs=3)
    assert comparison.late(0, GREEDY).mean == -13 > comparison.late(1, GREEDY).high


def test_a_model_needs_fewer_episodes():
    comparison = compared("three-ways-to-learn", 4)
    assert comparison.band(1, GREEDY).low.mean() > comparison.band(0, GREEDY).high.mean()


@pytest.mark.parametrize(
    "project",
    [
        project_for(
            classics()["prizes"].lake, 'A "name" \\ with\nall = sorts\x7f', {"success_rate": 0.5}
        ),
        api.Agent.new("cartpole", preset="textbook", gravity=3.7).project,
        api.Agent.new("chain", algorithm="actor-critic", length=7, seed=9).project,
    ],
)
def test_a_saved_set_up_comes_back_as_it_was(tmp_path, project):
    (tmp_path / "mine.toml").write_bytes(lesson_from(project))
    lesson = read_lesson(tmp_path / "mine.toml")
    run, ours = lesson.set_up(0).run, project.run
    assert (lesson.title, run.world, run.seed) == (project.name, ours.world, ours.seed)
    run.advance(3000), ours.advance(3000)
    assert np.array_equal(run.q, ours.q)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('world = "4x4"\n[[step]]\ntext = "a"', "title"),
        ('title = "a"\nworld = "SX"\n[[step]]\ntext = "a"', "world: "),
        ("title = oops", "line 1"),
        ('START[settings]\nalpha = 7\n[[step]]\ntext = "a"', "settings: The learning rate"),
        ('START[settings]\nalfa = 1\n[[step]]\ntext = "a"', "alfa"),
        ('START[[step]]\ntext = "a"\n[[step]]\ntext = "a"\nstesp = 1', "step 2: stesp"),
        ('START[[step]]\ntext = "a"\nsteps = "many"', r"step\[0\].steps"),
        ('START[[step]]\ntext = "' + "word " * 51 + '"', "step 1: The number of words"),
        (
            'START[[step]]\ntext = "a"\nsteps = 9\ncompare = { algorithm = ["magic", "sarsa"] }',
            "step 1: 'magic'",
        ),
    ],
)
def test_a_mistake_names_the_file_and_the_field(tmp_path, text, cause):
    (tmp_path / "mine.toml").write_text(text.replace("START", 'title = "a"\nworld = "4x4"\n'))
    with pytest.raises(InputError, match=f"mine.toml: .*{cause}"):
        read_lesson(tmp_path / "mine.toml")
