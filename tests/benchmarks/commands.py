"""Every feature through the command line and through Python, and how cost grows with size."""

import subprocess
import sys
import tempfile
import time
import timeit
import tracemalloc
from pathlib import Path

from sandbox import api
from sandbox.files.project import encode_project
from sandbox.learning.methods import Algorithm
from sandbox.learning.settings import option_name
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.lake import Lake
from tests.benchmarks.inputs import LAKES, POLES, lake_of, project_of

STEPS = 10_000_000


def _saved(world, folder):
    project = project_of(world)
    project.run.advance(STEPS)
    (path := Path(folder) / "a.thinice").write_bytes(encode_project(project))
    return path


def _command(*words):
    command = [sys.executable, "-m", "sandbox", *map(str, words)]
    return lambda: subprocess.run(command, check=True, capture_output=True)


def _seconds(work):
    """The better of two: the first may compile."""
    first = timeit.timeit(work, number=1)
    return min(first, timeit.timeit(work, number=1)) if first < 8 else first


def _features(world, folder):
    path, out = _saved(world, folder), Path(folder) / "out"
    agent = api.train(path, 0)
    yield (
        "command: open, train 10M, save",
        _command("train", path, "--steps", STEPS, "--save", out.with_suffix(".thinice"), "--force"),
    )
    yield "command: --json", _command("train", path, "--steps", 1, "--json")
    for suffix in (".png", ".gif", ".csv", ".npz", ".py"):
        yield (
            f"command: export {suffix}",
            _command("export", path, out.with_suffix(suffix), "--force"),
        )
    yield "Python: open", lambda: api.train(path, 0)
    yield "Python: save", lambda: agent.save(out, overwrite=True)
    yield "Python: train 10M", lambda: api.Agent(agent.project.snapshot()).train(STEPS)
    if isinstance(world, Lake):
        yield "command: solve", _command("solve", path)
        yield "Python: solve", agent.solve
        yield "Python: success", lambda: agent.success
        yield "Python: best_success", lambda: agent.best_success


def features():
    worlds, columns = LAKES | POLES, []
    for world in worlds.values():
        with tempfile.TemporaryDirectory() as folder:
            columns.append({name: _seconds(work) for name, work in _features(world, folder)})
    print("| Seconds |", " | ".join(worlds), "|")
    for name in columns[0]:
        print(
            f"| {name} |", " | ".join(f"{c[name]:.3f}" if name in c else "" for c in columns), "|"
        )
    methods = [option_name(algorithm) for algorithm in Algorithm]
    for name, work in {
        "--version": _command("--version"),
        "train, 1,000M steps": _command("train", "8x8", "--steps", "1e9"),
        "compare, all methods, 100 seeds": _command("compare", "4x4", "--algorithm", *methods),
        "compare, 2 methods, 1,000 seeds": _command(
            "compare", "4x4", "--algorithm", *methods[:2], "--seeds", 1000
        ),
    }.items():
        print(f"| command: {name} | {_seconds(work):.2f} |")


def _cost(work):
    """Seconds, and the most bytes held at once."""
    work()
    seconds = min(timeit.repeat(work, timer=time.process_time, number=1, repeat=3))
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def _save_and_open(world):
    """With a hundred steps for each state."""
    agent = api.Agent(project_of(world)).train(100 * world.table_shape[0])

    def work():
        with tempfile.TemporaryDirectory() as folder:
            agent.save(path := Path(folder) / "a.thinice")
            api.train(path, 0)

    return work


def growth():
    lakes, poles = (
        (lake_of(40), lake_of(126)),
        (CartPole(bins=(10, 10, 32, 31)), POLES["1M states"]),
    )
    jobs = {
        "steps": [lambda n=n: api.train("8x8", n) for n in (20_000_000, 200_000_000)],
        "cells, training 100 steps each": [
            lambda lake=lake: api.train(lake.rows, 100 * lake.grid.size) for lake in lakes
        ],
        "cells, solving at γ 0.99": [
            lambda lake=lake: api.solve(lake.rows, gamma=0.99, success_rate=0.8) for lake in lakes
        ],
        "cells, save and open": list(map(_save_and_open, lakes)),
        "CartPole states, save and open": list(map(_save_and_open, poles)),
    }
    for name, (usual, tenfold) in jobs.items():
        (seconds, size), (more_seconds, larger) = _cost(usual), _cost(tenfold)
        ratios = f"{more_seconds / seconds:.1f} times the time, {larger / size:.1f} the memory"
        print(f"Ten times the {name}: {ratios}")
