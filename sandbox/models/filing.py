"""Opening, saving and exporting, as the window does them: nothing here makes it wait."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from sandbox.errors import InputError
from sandbox.files import folders, library
from sandbox.files.disk import make_folder, unused_path, write_whole
from sandbox.files.exports import Format
from sandbox.files.lake_text import parse_lake
from sandbox.files.project import Project
from sandbox.files.worlds import read_file
from sandbox.models import dialogs
from sandbox.models.jobs import CancelledError, Job
from sandbox.models.workspace import Workspace
from sandbox.text import _

_LONGEST_GOODBYE = 30  # seconds


class Filing:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self._errands = workspace, workspace.errands
        self.kept: list[library.Kept] = []
        self.job: Job | None = None
        self.in_dialog = False
        self.question: tuple[Path, Callable[[], None]] | None = None  # may this file be replaced?

    def open_path(self, path: Path) -> None:
        self._errands.start(
            lambda: read_file(path), lambda found: self.workspace.open(found, path.stem)
        )

    def open_text(self, text: str) -> None:
        name = _("Pasted lake")
        self._errands.start(lambda: parse_lake(text), lambda lake: self.workspace.open(lake, name))

    def open_by_dialog(self) -> None:
        def without() -> None:
            self.workspace.tell(
                _(
                    "This computer has no file dialog (zenity or kdialog). "
                    "Drop a file on the window, paste a lake, or use the gallery."
                )
            )

        self._ask(dialogs.ask_to_open, _("Open a lake or a project"), self.open_path, without)

    def _ask(
        self,
        dialog: Callable[[str], Path | None],
        title: str,
        then: Callable[[Path], None],
        without: Callable[[], None],
    ) -> None:
        def ask() -> Callable[[], object]:
            try:
                path = dialog(title)
            except dialogs.NoDialogError:
                return without
            finally:
                self.in_dialog = False
            return lambda: path and then(path)  # type: ignore[func-returns-value]

        if not self.in_dialog:
            self.in_dialog = True
            self._errands.start(ask, lambda follow_up: follow_up())

    def finish(self) -> None:
        """Lets saves that are under way end, as the window closes."""
        deadline = time.monotonic() + _LONGEST_GOODBYE
        while self._errands.running > self.in_dialog and time.monotonic() < deadline:
            with suppress(InputError):
                self._errands.finish_one()
            time.sleep(0.01)

    def _snapshot(self) -> Project:
        self.workspace.bench.playback.rest()
        return self.workspace.bench.project().snapshot()

    def export(self, chosen: Format, of: Project | None = None) -> None:
        project = of or self._snapshot()

        def to(path: Path) -> None:
            if path.suffix.lower() == chosen.suffix:  # the dialog has asked about replacing it
                self._write(chosen, project, path, overwrite=True)
            elif (path := path.with_name(path.name + chosen.suffix)).exists():
                self.question = path, lambda: self._write(chosen, project, path, overwrite=True)
            else:
                self._write(chosen, project, path)

        def without() -> None:
            make_folder(folder := folders.documents())
            path = unused_path(folder, project.name, chosen.suffix)
            self._write(
                chosen, project, path, said=_("This computer has no file dialog. Saved {path}")
            )

        self._ask(
            dialogs.ask_to_save, _("Save as {suffix}").format(suffix=chosen.suffix), to, without
        )

    def _write(
        self, chosen: Format, project: Project, path: Path, overwrite: bool = False, said: str = ""
    ) -> None:
        job = self.job = Job(chosen.make, project)

        def work() -> str:
            try:
                with suppress(CancelledError):
                    write_whole(path, job.wait(), overwrite)
                    return (said or _("Saved {path}")).format(path=path)
                return _("Cancelled. Nothing was saved.")
            finally:
                self.job = None if self.job is job else self.job

        self._errands.start(work, self.workspace.tell)

    def _change_library(
        self, change: Callable[[], None], said: str = "", undo: Callable[[], None] | None = None
    ) -> None:
        def work() -> list[library.Kept]:
            change()
            return library.kept()

        def then(kept: list[library.Kept]) -> None:
            self.kept = kept
            if said:
                self.workspace.tell(said, undo)

        self._errands.start(work, then)

    def list_kept(self) -> None:
        self._change_library(lambda: None)

    def keep(self) -> None:
        project = self._snapshot()
        said = _("{name} is in the gallery, under My lakes.").format(name=project.name)
        self._change_library(lambda: library.keep(project), said)

    def rename(self, entry: library.Kept, name: str) -> None:
        self._change_library(lambda: library.rename(entry.path, name))

    def delete(self, entry: library.Kept) -> None:
        self._change_library(
            lambda: library.delete(entry.path),
            _("Deleted {name}.").format(name=entry.name),
            undo=lambda: self._change_library(lambda: library.restore(entry.path)),
        )
