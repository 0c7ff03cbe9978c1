"""Reading within a limit, and writing so that a failure never harms the old file."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sandbox.errors import InputError
from sandbox.text import _


@contextmanager
def explaining(message: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(message.format(path=path, cause=error.strerror or error)) from error


def read_at_most(path: Path, limit: int) -> bytes:
    """One byte more than `limit` if the file is longer."""
    with explaining(_("Cannot read {path}: {cause}."), path), path.open("rb") as file:
        return file.read(limit + 1)


def make_folder(folder: Path) -> None:
    with explaining(_("Cannot save {path}: {cause}."), folder):
        folder.mkdir(parents=True, exist_ok=True)


def require_room_for(path: Path, overwrite: bool) -> None:
    """Finds the usual obstacles before long work, not after it."""
    with explaining(_("Cannot save {path}: {cause}."), path):
        if path.exists() and not overwrite:
            raise FileExistsError(_("it exists already, and nothing is overwritten unasked"))
        if not path.parent.is_dir():
            raise FileNotFoundError(_("its folder does not exist"))
        if path.exists() and not path.is_file():
            raise IsADirectoryError(_("it is not an ordinary file"))
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise PermissionError(errno.EACCES, _("it is read-only"))


def write_whole(path: Path, content: bytes, overwrite: bool) -> None:
    require_room_for(path, overwrite)
    target = path.resolve()  # through a link, not over it
    draft = target.with_name(f".{os.urandom(6).hex()}.draft")
    try:
        with explaining(_("Cannot save {path}: {cause}."), path):
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def unused_path(folder: Path, name: str, suffix: str) -> Path:
    stem = "".join(c if c.isalnum() or c in " -_" else " " for c in name).strip()[:50] or "lake"
    path, number = folder / f"{stem}{suffix}", 1
    while path.exists():
        number += 1
        path = folder / f"{stem} {number}{suffix}"
    return path
