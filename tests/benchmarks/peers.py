"""Our training and solving against other libraries, in CPU time on one core."""

import hashlib
import json
import os
import subprocess
import sys
import time
import venv
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np
from gymnasium.envs.toy_text.frozen_lake import generate_random_map

from sandbox.api import solve
from sandbox.learning.run import Run
from sandbox.worlds.cartpole import CartPole, PoleRewards
from sandbox.worlds.lake import BUILT_IN_LAKES
from tests.benchmarks.speed import ALPHA, EPSILON, GAMMA, SETTINGS, our_rate, plain_rate
from tests.poles import box_finder

SCRIPTS = Path(__file__).resolve().parent / "peer_scripts"
REQUIREMENTS = SCRIPTS / "requirements.txt"
ENVIRONMENTS = SCRIPTS.parents[2] / ".venv"
ROUNDS = 5

WORLDS = {
    "FrozenLake-v1": BUILT_IN_LAKES["4x4"],
    "FrozenLake8x8-v1": BUILT_IN_LAKES["8x8"],
    "CartPole-v1": CartPole(rewards=PoleRewards(step=1.0, fall=1.0, lean_cost=0.0)),  # Gymnasium's
}
VARIABLES = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "JAX_PLATFORMS": "cpu",
    # The widest vectors speed gymnax up, on processors that have them.
    "XLA_FLAGS": "--xla_cpu_multi_thread_eigen=false --xla_cpu_prefer_vector_width=512",
    "TQDM_DISABLE": "1",
}
# Generator, agents, steps each. Threefry is JAX's default, but Philox is faster on a CPU.
BATCHES = [
    ("philox4x32", 1, 100_000),
    ("threefry2x32", 4096, 500),
    ("philox2x32", 256, 8000),
    ("philox2x32", 1024, 2000),
    ("philox4x32", 256, 8000),
    ("philox4x32", 1024, 2000),
]
# Method, number type, last change. We stop at 1e-14 of each value, which is stricter than all.
SOLVERS = [
    ("value_iteration", "float64", 1e-14),
    ("value_iteration_vectorized", "float64", 1e-14),
    ("value_iteration_vectorized", "float32", 1e-10),  # its defaults
]
AGREEMENT = {"float64": 1e-11, "float32": 1e-5}


def python_with(package):
    """One environment each: their numpy versions can clash, and plain pygame clashes with ours."""
    folder = ENVIRONMENTS / f"peers-{package}"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    digest = hashlib.sha256(REQUIREMENTS.read_bytes() + sys.version.encode()).hexdigest()[:12]
    done = folder / f"installed-{digest}"
    if not (done.exists() and python.exists()):
        print(f"Setting up {package}, once.", file=sys.stderr)
        venv.create(folder, clear=True, symlinks=os.name != "nt")
        # The base interpreter's pip, since our own environment has none.
        pip = [sys._base_executable, "-m", "pip", "--python", python, "install", "--quiet"]
        options = ["--disable-pip-version-check", "--no-compile", "-c", REQUIREMENTS, package]
        subprocess.run([*pip, *options], stdout=sys.stderr, check=True)
        done.touch()
    return python


@contextmanager
def peer(package):
    command = [python_with(package), "-E", SCRIPTS / f"run_{package}.py"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | VARIABLES, **pipes) as process:

        def call(function, *arguments):
            print(json.dumps([function, arguments]), file=process.stdin, flush=True)
            if not (answer := process.stdout.readline()):
                raise RuntimeError(f"{package} stopped during {function}.")
            return json.loads(answer)

        yield call


@contextmanager
def one_core():
    """The peers inherit it."""
    if not hasattr(os, "sched_setaffinity"):
        print("This system cannot pin a process, but CPU time still counts every thread.")
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def training(name, world, bettermdptools, gymnax):
    is_pole = isinstance(world, CartPole)
    edges = [inner.tolist() for inner in world.bin_edges] if is_pole else []
    state_of = box_finder(world) if is_pole else int
    task = name, edges, (ALPHA, GAMMA, EPSILON)
    bettermdptools("train", *task, 0, 20)  # to warm up; the others see to their own
    ours, rates, updated = [], defaultdict(list), set()
    for seed in range(ROUNDS):
        with patch("time.perf_counter", time.process_time):  # the clock that these two read
            ours.append(our_rate(Run(world, SETTINGS, seed), 20_000_000))
            for label, ties in (("plain loop", True), ("plain loop, ties to argmax", False)):
                rates[label].append(plain_rate(name, world.table_shape, state_of, ties, 20_000))
        answers = {"bettermdptools": bettermdptools("train", *task, seed)}
        for generator, agents, steps in BATCHES:
            label = f"gymnax, batch of {agents}, {generator}"
            answers[label] = gymnax("train", *task, seed, generator, agents, steps)
        for label, (rate, q) in answers.items():
            rates[label].append(rate)
            assert np.shape(q) == world.table_shape and np.isfinite(q).all(), label
            if np.any(q):  # a short run may never find the goal, so one round is enough
                updated.add(label)
    assert updated == set(answers), f"Never learned: {set(answers) - updated}"
    ours, rates = np.median(ours), {label: np.median(each) for label, each in rates.items()}
    print(f"{name}: ours {ours:,.0f} steps/s, {ours / max(rates.values()):.1f} times the fastest")
    for label, rate in rates.items():
        print(f"  {label}: {rate:,.0f} steps/s; ours is {ours / rate:,.1f} times that")


def solving(bettermdptools):
    solve("8x8", gamma=GAMMA)  # compiles
    ours, seconds, starts = [], defaultdict(list), []
    for seed in range(ROUNDS):
        rows = generate_random_map(32, p=0.9, seed=seed)
        began = time.process_time()
        values = solve(rows, gamma=GAMMA).values
        ours.append(time.process_time() - began)
        starts.append(values[0])
        for method, dtype, theta in SOLVERS:
            took, theirs = bettermdptools("solve", rows, GAMMA, method, dtype, theta)
            np.testing.assert_allclose(theirs, values, rtol=0, atol=AGREEMENT[dtype])
            seconds[f"{method}, {dtype}, to {theta:g}"].append(took)
    print(
        f"Solving 32 × 32 lakes, with starts worth {min(starts):.3f} to {max(starts):.3f}: "
        f"ours {np.median(ours) * 1000:.1f} ms, and all values agree"
    )
    for label, each in seconds.items():
        ratio = np.median(np.divide(each, ours))  # lake by lake, as some take longer
        print(f"  {label}: {np.median(each) * 1000:,.1f} ms; ours is {ratio:,.1f} times as fast")


def peers():
    with one_core(), peer("bettermdptools") as bettermdptools, peer("gymnax") as gymnax:
        print(bettermdptools("versions", ["bettermdptools", "gymnasium", "numpy"]))
        print(gymnax("versions", ["gymnax", "jax"]))
        print(f"Medians of {ROUNDS} rounds. A batch's rate is the sum over its separate agents.")
        for name, world in WORLDS.items():
            training(name, world, bettermdptools, gymnax)
        solving(bettermdptools)
