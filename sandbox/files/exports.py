"""The formats that a project can leave in."""

from collections.abc import Callable
from typing import NamedTuple

from sandbox.errors import InputError
from sandbox.files import tables
from sandbox.files.lake_text import lake_as_text
from sandbox.files.lessons import lesson_from
from sandbox.files.project import SUFFIX, Project, encode_project
from sandbox.files.script import python_script
from sandbox.learning.success import Progress
from sandbox.text import _
from sandbox.worlds.lake import Lake


class Format(NamedTuple):
    suffix: str
    make: Callable[[Project, Progress], bytes]


def _lake_text(project: Project, _progress: Progress) -> bytes:
    if not isinstance(project.run.world, Lake):
        raise InputError(_("Only a lake can be exported as text."))
    return lake_as_text(project.run.world).encode()


def _project(project: Project, _progress: Progress) -> bytes:
    return encode_project(project)


def _script(project: Project, _progress: Progress) -> bytes:
    project.run.world.require_playable()
    return python_script(project)


def _lesson(project: Project, _progress: Progress) -> bytes:
    return lesson_from(project)


def _table(project: Project, _progress: Progress) -> bytes:
    return tables.table_csv(project.run)


def _arrays(project: Project, _progress: Progress) -> bytes:
    return tables.table_npz(project.run)


def _history(project: Project, _progress: Progress) -> bytes:
    return tables.history_csv(project.run)


# Named functions, since an export runs in another process. The pictures are in views/figures.py.
PROJECT, TEXT, SCRIPT = Format(SUFFIX, _project), Format(".txt", _lake_text), Format(".py", _script)
TABLE, ARRAYS, HISTORY = Format(".csv", _table), Format(".npz", _arrays), Format(".csv", _history)
LESSON = Format(".toml", _lesson)
