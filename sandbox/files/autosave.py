"""Where a window keeps its work between launches. Each running window locks a folder of its own."""

import os
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sandbox.errors import InputError
from sandbox.files import folders, library
from sandbox.files.disk import explaining, write_whole
from sandbox.files.project import SUFFIX, Project, encode_project, read_project
from sandbox.text import _


class Autosave:
    def __init__(self) -> None:
        """Takes the folder that was saved to last, of those that no window holds."""
        from filelock import FileLock, Timeout

        root = folders.autosaves()
        self.notes: list[str] = []  # what the user should hear about
        with explaining(_("Cannot autosave in {path}: {cause}."), root):
            root.mkdir(parents=True, exist_ok=True)
            free = []
            for folder in sorted(filter(Path.is_dir, root.iterdir()), key=_changed, reverse=True):
                with suppress(Timeout):
                    lock = FileLock(folder.with_suffix(".lock"), timeout=0, thread_local=False)
                    lock.acquire()
                    free.append((folder, lock))
            if not free:
                folder = root / os.urandom(4).hex()
                lock = FileLock(folder.with_suffix(".lock"), thread_local=False)
                lock.acquire()
                folder.mkdir()
                free.append((folder, lock))
        self.folder, self._lock = free[0]
        for draft in self.folder.glob(".*.draft"):  # left by a kill in the middle of a save
            draft.unlink()
        for folder, lock in free[1:]:
            self._move_to_gallery(folder)
            lock.release()

    def _move_to_gallery(self, folder: Path) -> None:
        with suppress(InputError, OSError):
            for path in folder.glob(f"*{SUFFIX}"):
                project = read_project(path)
                name = _("{name} (from another window)").format(name=project.name or path.stem)
                library.keep(replace(project, name=name))
                path.unlink()
                self.notes = [_("Work from another window is now in the gallery.")]
            if not any(folder.glob("*.unread")):
                shutil.rmtree(folder)

    def read(self, kind: str) -> Project | None:
        path = self.folder / f"{kind}{SUFFIX}"
        if not path.exists():
            return None
        try:
            return read_project(path)
        except InputError:
            aside = path.with_suffix(f".{os.urandom(3).hex()}.unread")
            with suppress(OSError):
                path.replace(aside)
            self.notes.append(
                _("An autosave could not be opened. It is kept as {path}").format(path=aside)
            )
            return None

    def write(self, kind: str, project: Project) -> None:
        write_whole(self.folder / f"{kind}{SUFFIX}", encode_project(project), overwrite=True)

    def read_window(self) -> bytes:
        with suppress(OSError), (self.folder / "window.json").open("rb") as file:
            return file.read(100_000)
        return b""

    def write_window(self, content: bytes) -> None:
        write_whole(self.folder / "window.json", content, overwrite=True)

    def close(self) -> None:
        self._lock.release()


def _changed(folder: Path) -> float:
    return folder.stat().st_mtime
