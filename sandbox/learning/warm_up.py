"""Compiles, or loads from the cache, what the window calls for one kind of world and one method."""

from pathlib import Path

from sandbox.learning.comparison import Budget, Comparison, Contender
from sandbox.learning.engine_cache import cache_folder
from sandbox.learning.methods import Algorithm
from sandbox.learning.optimal import solve
from sandbox.learning.run import Run
from sandbox.learning.settings import Settings
from sandbox.learning.success import best_success
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import Lake

SAMPLES: dict[type, World] = {Lake: Lake(("SG",)), CartPole: CartPole(), Chain: Chain()}

Part = tuple[type, Algorithm, bool]  # the last says whether it takes learning curves


def parts_for(kind: type, algorithm: Algorithm, curves: bool = False) -> list[Part]:
    """Q-learning's part also plays without learning, and brings the solver."""
    return [
        (kind, Algorithm.Q_LEARNING, False),
        (kind, algorithm, False),
        (kind, algorithm, curves),
    ]


def _mark(part: Part) -> Path | None:
    folder = cache_folder()
    return folder / f"{part[0].__name__}-{part[1].name}-{part[2]}.complete" if folder else None


def needs_compiling(part: Part) -> bool:
    """Whether there is a cache that another process could fill."""
    mark = _mark(part)
    return mark is not None and not mark.exists()


def warm_up(part: Part) -> None:
    from sandbox.learning.engine.pole import box_of

    world = SAMPLES[part[0]]
    run = Run(world, Settings(algorithm=part[1]))
    run.advance(0)
    if isinstance(world, CartPole):
        box_of(world.dynamics, run.memory.body)
    else:
        solve(world.dynamics, 0.5)
    if isinstance(world, Lake):
        best_success(world.dynamics)
    if part[2]:
        Comparison(world, [Contender({}, run.settings)], 1, Budget(1, False)).run(threads=1)
    if mark := _mark(part):
        mark.touch()
