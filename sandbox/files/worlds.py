"""Finds the world that a name or a path stands for."""

from pathlib import Path

from sandbox.errors import InputError
from sandbox.files.lake_text import read_lake
from sandbox.text import _
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import BUILT_IN_LAKES

BUILT_IN: dict[str, World] = {**BUILT_IN_LAKES, "chain": Chain(), "cartpole": CartPole()}


def named_world(name: str) -> World:
    if name in BUILT_IN:
        return BUILT_IN[name]
    try:
        return read_lake(Path(name))
    except FileNotFoundError as error:
        message = _("{name!r} is not a file, nor a built-in world ({names}).")
        raise InputError(message.format(name=name, names=", ".join(BUILT_IN))) from error
    except OSError as error:
        message = _("Cannot read {name!r}: {cause}.")
        raise InputError(message.format(name=name, cause=error.strerror)) from error
