"""Runs the exhibit in a process of its own, and brings it back after a crash or a hang."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType
from typing import Any

from filelock import FileLock, Timeout

from sandbox.children import end_with_parent
from sandbox.errors import InputError
from sandbox.files import crash_log, folders
from sandbox.files.disk import make_folder
from sandbox.files.exhibit_records import settings_for_opening
from sandbox.text import _

# Seconds.
_BEAT, _HUNG, _HUNG_AT_START, _TO_CLOSE = 0.25, 5.0, 60.0, 2.0
_SETTLED = 60.0  # a failure after this long is not a repeat
_PAUSES = (0.0, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0)
_ALIVE, _DISMISSED = b"alive", b"dismissed"
_ENDINGS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGINT", "SIGHUP") if hasattr(signal, name)
]


class Supervisor:
    def __init__(self, path: Path | None) -> None:
        self._path = path
        self.is_ending = False  # by the system's wish

    def run(self) -> None:
        """Returns when staff leave the exhibit, or the system ends it."""
        with _only_one(), _on_ending(self._end):
            repeats = 0
            while not self.is_ending:
                began = time.monotonic()
                if not (fault := self._watch()) or self.is_ending:
                    return
                repeats = 0 if time.monotonic() - began > _SETTLED else repeats
                pause, repeats = _PAUSES[min(repeats, len(_PAUSES) - 1)], repeats + 1
                crash_log.note(f"The exhibit {fault}. It starts again in {pause:.0f} s.")
                self._sleep(pause)

    def _end(self) -> None:
        self.is_ending = True

    def _sleep(self, seconds: float) -> None:
        for _beat in range(round(seconds / _BEAT)):
            if not self.is_ending:
                time.sleep(_BEAT)

    def _watch(self) -> str:
        """Runs the exhibit once. Returns what went wrong, if anything did."""
        spawn = multiprocessing.get_context("spawn")
        ours, theirs = spawn.Pipe(duplex=False)
        child = spawn.Process(target=_show, args=(self._path, theirs))
        child.start()
        theirs.close()
        # Silence is counted in polls: a computer that slept has not hung.
        patience = _HUNG_AT_START
        try:
            while not self.is_ending and patience > 0 and child.is_alive() | ours.poll():
                patience -= _BEAT
                if ours.poll(_BEAT):
                    if ours.recv_bytes() == _DISMISSED:
                        return ""
                    patience = _HUNG
        except (EOFError, BrokenPipeError):
            child.join(_TO_CLOSE)
        finally:
            _stop(child, _TO_CLOSE if patience > 0 else 0)
            ours.close()
        return f"ended with status {child.exitcode}" if patience > 0 else "hung"


def _stop(child: Any, grace: float) -> None:
    child.terminate()
    child.join(grace)
    child.kill()
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)  # and whatever it started
    child.join()


@contextmanager
def _only_one() -> Iterator[None]:
    lock = FileLock(folders.exhibit() / "running.lock")
    try:
        make_folder(folders.exhibit())
        lock.acquire(blocking=False)
    except Timeout:
        raise InputError(_("The exhibit is running already.")) from None
    except (InputError, OSError):
        pass  # a kiosk's disk may well be read-only
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _on_ending(act: Callable[[], None]) -> Iterator[None]:
    def handle(_number: int, _frame: FrameType | None) -> None:
        act()

    usual = [(number, signal.signal(number, handle)) for number in _ENDINGS]
    try:
        yield
    finally:
        for number, handler in usual:
            signal.signal(number, handler)


def _show(path: Path | None, supervisor: Any) -> None:
    """The child process."""
    if sys.platform != "win32":
        os.setpgid(0, 0)  # should the supervisor die, the system wakes a stopped group to end it
    end_with_parent()
    last_beat = 0.0

    def beat() -> None:
        nonlocal last_beat
        if time.monotonic() - last_beat >= _BEAT:
            last_beat = time.monotonic()
            supervisor.send_bytes(_ALIVE)

    try:
        from sandbox.kiosk import Kiosk

        kiosk = Kiosk(settings_for_opening(path), beat)
        with _on_ending(lambda: setattr(kiosk, "is_open", False)):
            kiosk.run()
        if kiosk.was_dismissed:
            supervisor.send_bytes(_DISMISSED)
    except Exception as error:
        crash_log.record(error)
        sys.exit(1)
