"""Gets parts of the compiled engine ready while the window is already in use."""

import gc
import threading

from sandbox.learning.methods import Algorithm
from sandbox.learning.warm_up import SAMPLES, Part, needs_compiling, warm_up


class EngineLoader:
    def __init__(self) -> None:
        self.ready: set[Part] = set()
        self._thread: threading.Thread | None = None

    def load(self, needed: list[Part]) -> None:
        """Starts on the first part that is missing: those needed now, then the other worlds."""
        if self._thread and self._thread.is_alive():
            return
        for part in (*needed, *((kind, Algorithm.Q_LEARNING, False) for kind in SAMPLES)):
            if part not in self.ready:
                self._thread = threading.Thread(target=self._load, args=(part,), daemon=True)
                self._thread.start()
                return

    def _load(self, part: Part) -> None:
        if needs_compiling(part):
            import multiprocessing

            # Compiling holds the GIL for seconds, so it happens in a process of its own.
            spawn = multiprocessing.get_context("spawn")
            child = spawn.Process(target=_compile, args=(part,), daemon=True)
            child.start()
            child.join()
        gc.disable()  # a full collection amid numba's imports would cost several frames
        try:
            warm_up(part)
        finally:
            gc.freeze()
            gc.enable()
        self.ready.add(part)


def _compile(part: Part) -> None:
    from sandbox.children import end_with_parent

    end_with_parent()
    warm_up(part)
