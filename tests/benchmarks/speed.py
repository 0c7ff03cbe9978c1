"""Our loop against a plain numpy loop over Gymnasium, with the same settings."""

import subprocess
import sys
import tempfile
import time
import timeit
from dataclasses import replace

import gymnasium
import numpy as np

from sandbox.files.comparisons import comparison_for
from sandbox.learning.comparison import Budget
from sandbox.learning.methods import Algorithm
from sandbox.learning.run import Run
from sandbox.learning.settings import Schedule, Settings, option_name
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.lake import BUILT_IN_LAKES, Lake
from sandbox.worlds.lake_generator import random_lake
from tests.poles import box_finder

ALPHA, GAMMA, EPSILON = 0.1, 0.99, 0.1
SETTINGS = Settings(alpha=Schedule(ALPHA), gamma=Schedule(GAMMA), epsilon=Schedule(EPSILON))


def plain_rate(name, shape, state_of, random_ties, steps=40_000):
    environment, generator, q = gymnasium.make(name), np.random.default_rng(0), np.zeros(shape)
    state = state_of(environment.reset(seed=0)[0])
    began = time.perf_counter()
    for _ in range(steps):
        if generator.random() < EPSILON:
            action = generator.integers(shape[1])
        elif random_ties:
            action = generator.choice(np.flatnonzero(q[state] == q[state].max()))
        else:
            action = q[state].argmax()
        observation, reward, terminated, truncated, _ = environment.step(int(action))
        next_state = state_of(observation)
        ahead = 0 if terminated else q[next_state].max()
        q[state, action] += ALPHA * (reward + GAMMA * ahead - q[state, action])
        state = state_of(environment.reset()[0]) if terminated or truncated else next_state
    return steps / (time.perf_counter() - began)


def our_rate(run, steps=30_000_000):
    run.advance(0)
    began = time.perf_counter()
    run.advance(steps)
    return steps / (time.perf_counter() - began)


def compare(world, name, state_of):
    rounds = [
        [our_rate(Run(world, SETTINGS, seed))]
        + [plain_rate(name, world.table_shape, state_of, ties) for ties in (True, False)]
        for seed in range(5)
    ]
    ours, plain, first_index = np.median(rounds, axis=0)
    print(
        f"{name}: {ours / 1e6:.1f}M steps/s, {ours / plain:,.0f} times a plain loop "
        f"({plain:,.0f}/s); {ours / first_index:,.0f} times one that leaves ties to argmax"
    )


def training():
    compare(BUILT_IN_LAKES["8x8"], "FrozenLake8x8-v1", int)
    compare(CartPole(), "CartPole-v1", box_finder(CartPole()))


def methods():
    large = Lake(random_lake(128, 128, np.random.default_rng(0), 0.02))
    for algorithm in Algorithm:
        settings = replace(SETTINGS, algorithm=algorithm, q0="random")
        small, big = (
            our_rate(Run(lake, settings), 20_000_000) / 1e6
            for lake in (BUILT_IN_LAKES["8x8"], large)
        )
        print(f"{option_name(algorithm)}: {small:.0f}M steps/s on 8 × 8, {big:.0f}M on 128 × 128")


def comparisons():
    cliff = "compare cliff --algorithm q-learning sarsa --alpha .5 --epsilon .1 --gamma 1 --q0 0"
    with tempfile.TemporaryDirectory() as folder:
        command = [
            sys.executable,
            "-m",
            "sandbox",
            *cliff.split(),
            "--force",
            "--plot",
            f"{folder}/a.png",
        ]
        took = np.median(
            timeit.repeat(lambda: subprocess.check_output(command), number=1, repeat=6)[1:]
        )
    plain = 2_000_000 / plain_rate("FrozenLake8x8-v1", (64, 4), int, True, 200_000)
    print(f"The cliff, as a whole command: {took:.2f} s, {took / plain:.1%} of 2M plain steps")

    def seconds(seeds, threads):
        sweep = {"alpha": [0.05, 0.1, 0.2, 0.5]}
        comparison = comparison_for(BUILT_IN_LAKES["8x8"], sweep, seeds, Budget(1_000_000, False))
        return timeit.timeit(lambda: comparison.run(threads), number=1)

    seconds(1, 1)
    two = seconds(100, 2)
    print(f"A long sweep: two threads give {seconds(100, 1) / two:.2f} times one")
    print(f"Ten times the seeds cost {two / seconds(10, 2):.1f} times the time")
