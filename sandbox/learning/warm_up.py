"""Compiles, or loads from the cache, what the window will call for one kind of world."""

from pathlib import Path

from sandbox.learning.engine_cache import cache_folder
from sandbox.learning.run import Run
from sandbox.learning.settings import Settings
from sandbox.learning.success import best_success
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import Lake

SAMPLES: dict[type, World] = {Lake: Lake(("SG",)), CartPole: CartPole(), Chain: Chain()}


def _mark(kind: type) -> Path | None:
    folder = cache_folder()
    return folder / f"{kind.__name__}.complete" if folder else None


def needs_compiling(kind: type) -> bool:
    """Whether there is a cache that another process could fill."""
    mark = _mark(kind)
    return mark is not None and not mark.exists()


def warm_up(kind: type) -> None:
    from sandbox.learning.engine.pole import box_of

    world = SAMPLES[kind]
    run = Run(world, Settings())
    run.advance(0)
    if isinstance(world, Lake):
        best_success(world.dynamics)
    elif isinstance(world, CartPole):
        box_of(world.dynamics, run.memory.body)
    if mark := _mark(kind):
        mark.touch()
