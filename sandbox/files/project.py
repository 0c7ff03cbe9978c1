"""Project files: a zip of one JSON description and numpy arrays. docs/files.md has the schema."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tokenize import TokenError
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sandbox.errors import InputError
from sandbox.files.disk import explaining
from sandbox.learning import method_memory
from sandbox.learning.milestones import Milestone
from sandbox.learning.run import Run
from sandbox.learning.settings import Preset
from sandbox.text import _
from sandbox.worlds.table import Floats

SUFFIX = ".thinice"
MAX_BYTES = 256_000_000
MAX_NAME = 80
_MOST_GRADES = 10_000
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, KeyError),
    *(SyntaxError, TokenError, TypeError),  # from numpy's reading of an array's header
)


@dataclass
class Project:
    run: Run[Any]
    name: str = ""
    preset: Preset | None = None
    grades: Floats = field(default_factory=lambda: np.zeros((0, 2)))  # steps, success

    def snapshot(self) -> "Project":
        """A copy that further training leaves alone."""
        return replace(self, run=self.run.snapshot())


def _tables(run: Run[Any]) -> dict[str, NDArray[Any]]:
    memory = run.memory
    tables = {name: getattr(memory, name) for name in ("q", "tries", "body", "history", "recent")}
    tables |= {
        f"method_{name}": array for name, array in method_memory.arrays_of(run.method).items()
    }
    return tables | {"earlier_tries": run.earlier_tries}


def encode_project(project: Project) -> bytes:
    from sandbox.files.schema import describe

    arrays = _tables(project.run) | {"grades": project.grades}
    for episodes, milestone in (project.run.milestones or {}).items():
        arrays |= {f"after_{episodes}_{name}": array for name, array in milestone._asdict().items()}
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("project.json", describe(project.run, project.name, project.preset))
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w") as member:
                np.save(member, array, allow_pickle=False)
    return content.getvalue()


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    with explaining(_("Cannot read {path}: {cause}."), path):
        size, file = path.stat().st_size, path.open("rb")
    too_large = InputError(_("{path} is over 256 MB, the limit for a project.").format(path=path))
    with file:
        try:
            if size > MAX_BYTES:
                raise too_large
            with zipfile.ZipFile(file) as archive:
                if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                    raise too_large
                yield archive
        except InputError:
            raise
        except _DAMAGE as error:
            message = _("{path} is cut off, damaged, or not a Thin Ice project.")
            raise InputError(message.format(path=path)) from error
        except ValueError as error:
            message = _("{path} is inconsistent: {cause}")
            raise InputError(message.format(path=path, cause=error.args[0])) from error


def read_description(path: Path) -> Any:
    """Name, world and settings, without the tables."""
    from sandbox.files.schema import description_in

    with _opened(path) as archive:
        return description_in(archive)


def read_project(path: Path) -> Project:
    from sandbox.files.schema import description_in, restore_progress

    with _opened(path) as archive:
        description = description_in(archive)
        run = Run(description.world, description.settings, description.seed)
        for name, table in _tables(run).items():
            table[:] = _array(archive, name, table.dtype, table.shape)
        if run.memory.tries.min() < 0 or run.earlier_tries.min() < 0:
            raise ValueError(_("a count of tries is negative"))
        if not method_memory.fits(run.method, run.q.shape):
            raise ValueError(_("the method's arrays name states that the world lacks"))
        restore_progress(run, description.progress)
        if description.milestones is not None:
            run.milestones = {
                n: _milestone(archive, n, run.q.shape) for n in description.milestones
            }
        grades = _array(archive, "grades", np.float64, (_MOST_GRADES, 2), fewer_rows=True)
    return Project(run, description.name, description.preset, grades)


def _milestone(archive: zipfile.ZipFile, episodes: int, shape: tuple[int, ...]) -> Milestone:
    states = _array(archive, f"after_{episodes}_states", np.int32, shape[:1], fewer_rows=True)
    if ((states < 0) | (states >= shape[0])).any():
        raise ValueError(_("a milestone names a state that the world lacks"))
    rows = (len(states), shape[1])
    q = _array(archive, f"after_{episodes}_q", np.float64, rows)
    return Milestone(states, q, _array(archive, f"after_{episodes}_tried", np.bool_, rows))


def _array(
    archive: zipfile.ZipFile, name: str, kind: Any, shape: tuple[int, ...], fewer_rows: bool = False
) -> NDArray[Any]:
    """The header is checked first, so that a false one cannot ask for all the memory."""
    with archive.open(f"{name}.npy") as member:
        np.lib.format.read_magic(member)
        found, _order, found_kind = np.lib.format.read_array_header_1_0(member)
        fits = found == shape or (fewer_rows and found[1:] == shape[1:] and () < found <= shape)
        if not fits or found_kind != kind:
            raise ValueError(_("the array {name} does not fit the world").format(name=name))
        member.seek(0)
        array: NDArray[Any] = np.load(member, allow_pickle=False)
    if not (np.abs(array) < 1e100).all():
        raise ValueError(_("the array {name} holds NaN or infinity").format(name=name))
    return array
