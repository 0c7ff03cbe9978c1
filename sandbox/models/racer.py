"""Training flat out, in a thread of its own."""

import threading
import time
from typing import Any

from sandbox.learning.run import Run

_CHUNK_SECONDS = 0.003  # the longest that an edit waits
_FIRST_CHUNK = 20_000


class Racer:
    def __init__(self) -> None:
        self._run: Run[Any] | None = None
        self._thread: threading.Thread | None = None

    def start(self, run: Run[Any]) -> None:
        if self._run is not run:
            self.stop()
            self._run = run
            self._thread = threading.Thread(target=self._race, args=(run,), daemon=True)
            self._thread.start()

    def stop(self) -> None:
        self._run = None
        if self._thread:
            self._thread.join()
            self._thread = None

    def _race(self, run: Run[Any]) -> None:
        chunk = _FIRST_CHUNK
        while self._run is run:
            began = time.perf_counter()
            run.advance(chunk)
            took = time.perf_counter() - began
            chunk = max(_FIRST_CHUNK, int(chunk * (1.1 if took < _CHUNK_SECONDS else 0.9)))
