"""The story's pace, on a simulated clock."""

import numpy as np

from sandbox.files.exhibit_file import MOST_COLUMNS, MOST_ROWS
from sandbox.learning import optimal, success
from sandbox.learning.ties import untied
from sandbox.models.exhibit.cues import Cues
from sandbox.models.exhibit.pole_show import Act, PoleShow
from sandbox.models.exhibit.story import FIRM, Stage, Story
from sandbox.worlds.lake import GOAL, HOLE, ICE, START, Lake, rows_of
from sandbox.worlds.lake_generator import random_maze
from sandbox.worlds.table import Event

FRAME = 1 / 30


def painting(seed):
    """Any solvable lake: scattered holes or a maze of them, with start and fish anywhere."""
    chance = np.random.default_rng(seed)
    shape = (5, 9) if seed % 2 else chance.integers(3, (MOST_ROWS + 1, MOST_COLUMNS + 1))
    while True:
        grid = np.where(chance.random(shape) < chance.uniform(0, 0.45), HOLE, ICE)
        if seed % 5 == 0:
            maze = Lake(random_maze(*shape, chance)).grid
            grid = np.where(maze == "W", HOLE, ICE)
        grid.flat[chance.choice(grid.size, 2, replace=False)] = START, GOAL
        if (lake := Lake(rows_of(grid), FIRM)).route_length:
            return lake


def snake():
    rows = [ICE * 13, HOLE * 12 + ICE, ICE * 13, ICE + HOLE * 12] * 2
    return Lake((START + rows[0][1:], *rows[1:], ICE * 12 + GOAL), FIRM)


def played(story):
    """The second at which each stage began, and at which it first found a fish."""
    story.go()
    times, clock = {}, 0.0
    while story.stage != Stage.DONE:
        assert clock < 45
        story.tick(FRAME)
        clock += FRAME
        times.setdefault(story.stage, clock)
        if clock <= 10:
            times["arrows at 10 s"] = story.run.tries.any(axis=1).sum()
            times["steps at 10 s"] = story.run.steps
    return times


def test_200_paintings_are_learned_in_time(engine):
    story = Story(snake(), 0, engine, Cues())
    for seed, lake in enumerate([snake(), *map(painting, range(200))]):
        story.begin(lake, seed)
        times = played(story)
        assert times[Stage.PRACTISING] < 7.5 and times["steps at 10 s"] > 150, lake
        assert times["arrows at 10 s"] >= min(4, lake.route_length), lake
        assert story.arrived and len(story.route) == lake.route_length, lake


def test_slippery_stories_end_in_time_and_near_the_best(engine):
    story, shares = Story(snake(), 0, engine, Cues()), []
    for seed in range(20):
        story.begin(painting(seed), seed)
        played(story)
        story.set_slippery(True)
        played(story)
        world = story.lake.dynamics
        shares.append(success.greedy_success(world, story.run.q) / success.best_success(world))
    assert np.mean(shares) > 0.9


def test_a_blocked_path_is_learned_again(engine):
    story, blocked = Story(snake(), 0, engine, Cues()), 0
    for seed in range(40):
        story.begin(painting(seed), seed)
        played(story)
        story.paint([divmod(story.route[len(story.route) // 2], story.lake.shape[1])], HOLE)
        if story.stage == Stage.PAINTING and story.has_a_way:
            blocked += 1
            story.go()
            while story.ending is None:
                story.tick(FRAME)
            assert story.ending == Event.FALL  # into the new hole, which nobody told it of
            played(story)
            assert story.arrived
            assert success.greedy_success(story.lake.dynamics, untied(story.run.q)) == 1
    assert blocked > 15


def test_the_solver_has_no_part(engine, monkeypatch):
    for module, name in ((optimal, "solve"), (success, "_success")):
        monkeypatch.setattr(module, name, None)
    story = Story(painting(1), 0, engine, Cues())
    played(story)
    assert story.arrived


def test_the_first_tries_are_slow_failures(engine):
    cues = Cues()
    story = Story(Lake(("SFHFF", "FHFFF", "FFFHG"), FIRM), 0, engine, cues)
    story.go()
    while story.stage == Stage.TRYING:
        story.tick(FRAME)
    assert story.last_tries(10) == [Event.FALL] * 3 and "splash" in cues.waiting


def test_start_and_fish_move_and_cannot_be_painted_away(engine):
    story = Story(Lake(("SFF", "FFG"), FIRM), 0, engine, Cues())
    story.paint([(0, 0), (0, 1), (1, 2), (5, 5)], HOLE)
    story.paint([(1, 0), (0, 2)], START)
    story.paint([(0, 2), (1, 1)], GOAL)
    assert story.lake.rows == ("FHS", "FGF")


def test_the_pole_is_learned_by_the_time_it_can_be_shoved(engine):
    show, means = PoleShow(engine, Cues()), []
    for seed in range(20):
        show.let_it_learn(seed)
        for _ in range(round(15.2 / FRAME)):
            show.tick(FRAME)
        assert show.act == Act.SHOVING
        player = show.bench.run.greedy_copy(1)
        player.advance(episodes=20)
        means.append(player.steps / 20)
    assert min(means) > 700 and np.mean(means) > 980  # of 1,000 steps
