"""Training flat out, in a thread of its own."""

import threading
import time
from collections.abc import Callable
from typing import Any

from sandbox.learning.run import Run

_CHUNK_SECONDS = 0.006  # the longest that an edit waits
_FIRST_CHUNK = 20_000


class Racer:
    def __init__(self) -> None:
        self.between_chunks: Callable[[float], object] = float  # told the seconds since the last
        self._run: Run[Any] | None = None
        self._thread: threading.Thread | None = None
        self._chunk = _FIRST_CHUNK

    @property
    def is_racing(self) -> bool:
        return self._run is not None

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
        while self._run is run:
            began = time.perf_counter()
            run.advance(self._chunk)
            took = time.perf_counter() - began
            self.between_chunks(took)
            self._chunk = max(
                _FIRST_CHUNK, int(self._chunk * (1.1 if took < _CHUNK_SECONDS else 0.9))
            )
