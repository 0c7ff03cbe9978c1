"""Compiles, or loads from the cache, everything that the window will call."""

from sandbox.learning.engine_cache import cache_folder
from sandbox.learning.run import Run
from sandbox.learning.settings import Settings
from sandbox.learning.success import best_success
from sandbox.worlds.lake import BUILT_IN_LAKES

_MARK = "complete"


def needs_compiling() -> bool:
    """Whether there is a cache that another process could fill."""
    folder = cache_folder()
    return folder is not None and not (folder / _MARK).exists()


def warm_up() -> None:
    lake = BUILT_IN_LAKES["4x4"]
    Run(lake, Settings()).advance(0)
    best_success(lake.dynamics)
    if folder := cache_folder():
        (folder / _MARK).touch()
