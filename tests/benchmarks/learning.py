"""How well Auto learns, on lakes and seeds that it was not tuned on."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from sandbox.learning.edits import change_lake
from sandbox.learning.methods import Algorithm
from sandbox.learning.presets import preset_settings
from sandbox.learning.run import Run
from sandbox.learning.settings import Preset, option_name
from sandbox.learning.success import best_success, greedy_success
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.lake import Lake, LakeRules
from sandbox.worlds.lake_generator import random_lake, random_maze
from tests.benchmarks.painted_lakes import EDITS, painted_lake
from tests.poles import steps_in_gymnasium

UNSEEN = 20_000  # the first seed for grading
BUDGET = 20_000_000


def auto_run(lake, seed, algorithm=Algorithm.Q_LEARNING):
    return Run(lake, preset_settings(Preset.AUTO, lake, algorithm), seed)


def share_of_best(run, steps=BUDGET):
    run.advance(steps)
    return greedy_success(run.world.dynamics, run.q) / best_success(run.world.dynamics)


def after_edit(edit, seed, steps=BUDGET, largest=32):
    """The share of the best success for an agent that saw the edit, and for a fresh one."""
    before, after = edit(seed, largest)
    veteran = auto_run(before, seed)
    veteran.advance(steps)
    veteran.change_settings(preset_settings(Preset.AUTO, after))
    change_lake(veteran, after)
    return share_of_best(veteran, steps), share_of_best(auto_run(after, seed), steps)


def in_parallel(function, items):
    with ThreadPoolExecutor() as pool:
        return np.array(list(pool.map(function, items)))


def painted(first=UNSEEN):
    for name in ("default step limit", "limit of max(100, 4 × cells)"):

        def grade(seed, name=name):
            lake = painted_lake(seed)
            if "max" in name:
                rules = replace(lake.rules, max_steps=max(100, 4 * lake.grid.size))
                lake = replace(lake, rules=rules)
            return share_of_best(auto_run(lake, seed))

        shares = in_parallel(grade, range(first, first + 200))
        print(
            f"200 painted lakes, {name}: {shares.mean():.2%} of the best on average; "
            f"90% or more on {(shares >= 0.9).mean():.1%}"
        )


def large():
    for make in (random_lake, random_maze):

        def grade(seed, make=make):
            lake = Lake(make(64, 64, np.random.default_rng(seed)), LakeRules(1.0))
            return share_of_best(auto_run(lake, seed), 100_000_000)

        solved = (in_parallel(grade, range(UNSEEN, UNSEEN + 10)) > 0.999).sum()
        print(f"Firm 64 × 64 from {make.__name__}: {solved} of 10 solved in 100M steps")


def edited(first=UNSEEN):
    for name, edit in EDITS.items():
        shares = in_parallel(
            lambda seed, edit=edit: after_edit(edit, seed), range(first, first + 45)
        )
        veteran, fresh = shares.mean(axis=0)
        print(f"45 lakes, {name}: {veteran:.2%} of the best; a fresh agent {fresh:.2%}")


def cartpole():
    runs = [auto_run(CartPole(), seed) for seed in range(UNSEEN, UNSEEN + 100)]
    for episodes in (25, 50, 100, 200, 500, 20_000):
        in_parallel(lambda run, total=episodes: run.advance(episodes=total - run.episodes), runs)
        solved = sum(steps_in_gymnasium(run) >= 475 for run in runs)
        print(f"After {episodes:,} episodes: {solved} of 100 seeds solve CartPole-v1", flush=True)


def small_lake_shares(algorithm, seeds):
    return in_parallel(
        lambda seed: share_of_best(auto_run(painted_lake(seed, 8), seed, algorithm), 2_000_000),
        seeds,
    )


def methods():
    for algorithm in Algorithm:
        seeds = np.arange(UNSEEN, UNSEEN + 150)
        shares = small_lake_shares(algorithm, seeds.tolist())
        by_rate = ", ".join(f"{shares[seeds % 3 == n].mean():.1%}" for n in range(3))
        most = (shares >= 0.9).mean()
        print(f"{option_name(algorithm)}: {by_rate} at rates 1, 0.8, 1/3; 90% on {most:.0%}")


def stories():
    """Other paintings than the tests', on a simulated clock."""
    from sandbox.models.exhibit.cues import Cues
    from sandbox.models.exhibit.story import Stage, Story
    from tests.exhibit.test_story import painting, played
    from tests.stand_ins import ready_engine

    story, results = Story(painting(0), 0, ready_engine(), Cues()), {"firm": [], "slippery": []}
    for seed in range(20_000, 20_200):
        story.begin(painting(seed), seed)
        for found in results.values():
            times = played(story)
            found.append((times[Stage.PRACTISING], times[Stage.DONE], story.arrived))
            story.set_slippery(True)
    for ice, found in results.items():
        speeds_up, ends, arrived = np.transpose(found)
        print(
            f"{ice}: speeds up by {speeds_up.max():.1f} s, ends after {np.median(ends):.0f} s "
            f"and by {ends.max():.0f} s; the proud run arrives on {arrived.mean():.1%}"
        )
