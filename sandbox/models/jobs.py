"""Long work in a process of its own: it cannot cost the window a frame, and it can be cancelled."""

import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sandbox.errors import InputError
from sandbox.files.project import Project
from sandbox.learning.success import Progress
from sandbox.text import language, use_language

Work = Callable[[Project, Progress], bytes]


class CancelledError(Exception):
    pass


class Job:
    def __init__(self, work: Work, project: Project) -> None:
        self.progress = 0.0
        self._work, self._project = work, project
        self._cancelled = threading.Event()

    def cancel(self) -> None:
        self._cancelled.set()

    def wait(self) -> bytes:
        import multiprocessing

        spawn = multiprocessing.get_context("spawn")
        ours, theirs = spawn.Pipe()
        process = spawn.Process(target=_serve, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        try:
            ours.send((self._work, self._project, language()))
            while not self._cancelled.is_set():
                if ours.poll(0.05):
                    news = ours.recv()
                    if isinstance(news, Exception):
                        raise news
                    if isinstance(news, bytes):
                        return news
                    self.progress = news
            raise CancelledError
        finally:
            process.kill()
            process.join()
            ours.close()


def _serve(parent: Any) -> None:
    with suppress(EOFError, ConnectionError):  # the window has gone
        work, project, code = parent.recv()
        use_language(code)
        try:
            parent.send(work(project, parent.send))
        except InputError as error:
            parent.send(error)
        except Exception:
            parent.send(RuntimeError(traceback.format_exc()))
