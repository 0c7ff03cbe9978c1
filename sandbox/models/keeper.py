"""Autosaves a workspace, and brings it back as it was left."""

import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from sandbox.errors import InputError
from sandbox.files import library
from sandbox.files.autosave import Autosave
from sandbox.files.project import Project
from sandbox.models.playback import FLAT_OUT
from sandbox.models.preferences import UI_SIZES, Preferences
from sandbox.models.workspace import Workspace
from sandbox.text import _

_AFTER_AN_EDIT, _WHILE_TRAINING = 1.0, 10.0  # seconds


@dataclass
class _WindowState:
    preferences: Preferences
    world: str = "lake"
    speeds: dict[str, float] = field(default_factory=dict)  # 0 is flat out
    paused: list[str] = field(default_factory=list)


class Keeper:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.store = workspace, Autosave()
        self._waited, self._writing, self._complained = 0.0, threading.Lock(), False
        for kind, bench in workspace.benches.items():
            project = self.store.read(kind)
            if project and type(project.run.world) is type(bench.run.world):
                bench.restore(project)
        workspace.lake.is_painted, workspace.lake.before_replacing = True, self._rescue
        self.is_first_launch = not any(self.store.folder.iterdir())
        self._restore_window()
        self._saved = self._marks()
        for note in self.store.notes:
            workspace.tell(note)

    def _rescue(self, project: Project) -> None:
        """Undo would bring a replaced lake back, but not once the window has closed."""
        unsaved = replace(project, name=_("Unsaved lake"))
        self.workspace.errands.start(lambda: library.keep_unless_known(unsaved), str)

    def _restore_window(self) -> None:
        import msgspec

        workspace = self.workspace
        with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
            state = msgspec.json.decode(self.store.read_window(), type=_WindowState)
            if state.preferences.size in UI_SIZES:
                vars(workspace.preferences).update(vars(state.preferences))
            workspace.show(workspace.benches.get(state.world, workspace.lake))
            for kind, bench in workspace.benches.items():
                playback, speed = bench.playback, state.speeds.get(kind, -1) or FLAT_OUT
                playback.speed = speed if speed in playback.pace.speeds else playback.speed
                playback.playing = kind not in state.paused

    def _window_state(self) -> bytes:
        import msgspec

        state = _WindowState(self.workspace.preferences)
        for kind, bench in self.workspace.benches.items():
            state.speeds[kind] = 0 if bench.playback.speed == FLAT_OUT else bench.playback.speed
            state.world = kind if bench is self.workspace.bench else state.world
            state.paused += [kind] * (not bench.playback.playing)
        return msgspec.json.encode(state)

    def _marks(self) -> dict[str, tuple[Any, int]]:
        """For each part: what a person set, and how far training has come."""
        marks: dict[str, tuple[Any, int]] = {"window": (self._window_state(), 0)}
        for kind, bench in self.workspace.benches.items():
            run = bench.run
            marks[kind] = (run, run.world, run.settings, bench.name, bench.preset), run.steps
        return marks

    def tick(self, seconds: float) -> None:
        before, self._waited = self._waited, self._waited + seconds
        if before // _AFTER_AN_EDIT == self._waited // _AFTER_AN_EDIT or self._writing.locked():
            return
        marks = self._marks()
        edited = any(marks[part][0] != self._saved[part][0] for part in marks)
        if marks != self._saved and (edited or self._waited >= _WHILE_TRAINING):
            self._waited = 0.0
            changes = self._take_changes()
            self._writing.acquire()
            self.workspace.errands.start(lambda: self._write(*changes), self._complain)

    def save_now(self) -> str:
        """Returns what went wrong, if anything did."""
        self._writing.acquire()
        return self._write(*self._take_changes())

    def _take_changes(self) -> tuple[dict[str, Project], dict[str, tuple[Any, int]]]:
        self.workspace.bench.playback.rest()
        marks, benches = self._marks(), self.workspace.benches
        changed = [kind for kind in benches if marks[kind] != self._saved[kind]]
        return {kind: benches[kind].project().snapshot() for kind in changed}, marks

    def _write(self, projects: dict[str, Project], marks: dict[str, tuple[Any, int]]) -> str:
        try:
            for kind, project in projects.items():
                self.store.write(kind, project)
            self.store.write_window(marks["window"][0])
            self._saved = marks
        except InputError as error:
            return str(error)
        finally:
            self._writing.release()
        return ""

    def _complain(self, fault: str) -> None:
        if fault and not self._complained:
            self.workspace.tell(fault)
        self._complained = bool(fault)
