"""Finds what a name or a path stands for."""

import os
import re
from pathlib import Path

from sandbox.errors import InputError
from sandbox.files import lake_text
from sandbox.files.disk import read_at_most
from sandbox.files.project import SUFFIX, Project, read_project
from sandbox.text import _
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.foreign import ForeignWorld
from sandbox.worlds.lake import BUILT_IN_LAKES, Lake

BUILT_IN: dict[str, World] = {**BUILT_IN_LAKES, "chain": Chain(), "cartpole": CartPole()}


def read_file(path: Path) -> Lake | Project:
    if path.suffix.lower() == SUFFIX:
        return read_project(path)
    content = read_at_most(path, lake_text.MAX_BYTES)
    return read_project(path) if content.startswith(b"PK\3\4") else lake_text.decode_lake(content)


def find(name: str) -> World | Project:
    if name in BUILT_IN:
        return BUILT_IN[name]
    if os.path.lexists(name):
        return read_file(Path(name))
    if re.search(r"-v\d+$", name):
        return ForeignWorld(name)
    message = _("{name!r} is not a file, a built-in world ({names}) or a Gymnasium id.")
    raise InputError(message.format(name=name, names=", ".join(BUILT_IN)))
