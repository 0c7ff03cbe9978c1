"""Finds what a name or a path stands for."""

import os
import re
from pathlib import Path

from sandbox.errors import InputError
from sandbox.files import lake_text
from sandbox.files.disk import read_at_most
from sandbox.files.lessons import Lesson, read_lesson
from sandbox.files.project import SUFFIX, Project, read_project
from sandbox.text import _
from sandbox.worlds import World
from sandbox.worlds.built_in import BUILT_IN
from sandbox.worlds.foreign import ForeignWorld
from sandbox.worlds.lake import Lake


def read_file(path: Path) -> Lake | Project | Lesson:
    if path.suffix.lower() == ".toml":
        return read_lesson(path)
    if path.suffix.lower() == SUFFIX:
        return read_project(path)
    content = read_at_most(path, lake_text.MAX_BYTES)
    return read_project(path) if content.startswith(b"PK\3\4") else lake_text.decode_lake(content)


def find_world(name: str) -> World | Project:
    found = find(name)
    return found.set_up(0) if isinstance(found, Lesson) else found


def find(name: str) -> World | Project | Lesson:
    if name in BUILT_IN:
        return BUILT_IN[name]
    if os.path.lexists(name):
        return read_file(Path(name))
    if re.search(r"-v\d+$", name):
        return ForeignWorld(name)
    message = _("{name!r} is not a file, a built-in world ({names}) or a Gymnasium id.")
    raise InputError(message.format(name=name, names=", ".join(BUILT_IN)))
