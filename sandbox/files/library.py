"""The folder of "my lakes". Files have random names, so that no name can collide with another."""

import os
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from sandbox.errors import InputError
from sandbox.files import folders
from sandbox.files.classics import classics
from sandbox.files.disk import explaining, make_folder, write_whole
from sandbox.files.project import SUFFIX, Project, encode_project, read_description, read_project
from sandbox.text import _
from sandbox.worlds import World
from sandbox.worlds.lake import Lake


class Kept(NamedTuple):
    path: Path
    name: str
    world: World
    steps: int


def kept() -> list[Kept]:
    """Newest first. A file that cannot be read is left out, and left alone."""
    found = []
    for path in folders.my_lakes().glob(f"*{SUFFIX}"):
        with suppress(InputError, OSError):
            about = read_description(path)
            found.append(
                (path.stat().st_mtime, Kept(path, about.name, about.world, about.progress.steps))
            )
    return [entry for _time, entry in sorted(found, key=lambda pair: -pair[0])]


def keep_unless_known(project: Project) -> None:
    known = [*(entry.world for entry in kept()), *(classic.lake for classic in classics().values())]
    if not any(isinstance(lake, Lake) and lake.rows == project.run.world.rows for lake in known):
        keep(project)


def keep(project: Project) -> None:
    """A name that is taken gets a number."""
    taken = {entry.name for entry in kept()}
    names = chain([project.name], (f"{project.name} {number}" for number in count(2)))
    project = replace(project, name=next(name for name in names if name not in taken))
    folder = folders.my_lakes()
    make_folder(folder)
    write_whole(folder / f"{os.urandom(6).hex()}{SUFFIX}", encode_project(project), overwrite=False)


def rename(path: Path, name: str) -> None:
    write_whole(path, encode_project(replace(read_project(path), name=name)), overwrite=True)


def delete(path: Path) -> None:
    """Into a folder named `deleted`, from which `restore` brings it back."""
    with explaining(_("Cannot delete {path}: {cause}."), path):
        _in_bin(path).parent.mkdir(exist_ok=True)
        path.replace(_in_bin(path))


def restore(path: Path) -> None:
    with explaining(_("Cannot restore {path}: {cause}."), path):
        _in_bin(path).replace(path)


def _in_bin(path: Path) -> Path:
    return path.parent / "deleted" / path.name
