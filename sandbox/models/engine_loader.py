"""Gets the compiled engine ready while the window is already in use."""

import gc
import threading

from sandbox.learning.warm_up import SAMPLES, needs_compiling, warm_up


class EngineLoader:
    def __init__(self) -> None:
        self.ready: set[type] = set()  # the kinds of world that can be played
        self._thread: threading.Thread | None = None

    def start(self, first: type) -> None:
        if not (self._thread and self._thread.is_alive()):
            kinds = sorted(SAMPLES.keys() - self.ready, key=lambda kind: kind is not first)
            self._thread = threading.Thread(target=self._load, args=(kinds,), daemon=True)
            self._thread.start()

    def _load(self, kinds: list[type]) -> None:
        for kind in kinds:
            if needs_compiling(kind):
                import multiprocessing

                # Compiling holds the GIL for seconds, so it happens in a process of its own.
                spawn = multiprocessing.get_context("spawn")
                child = spawn.Process(target=warm_up, args=(kind,), daemon=True)
                child.start()
                child.join()
            gc.disable()  # a full collection amid numba's imports would cost several frames
            warm_up(kind)
            gc.freeze()
            gc.enable()
            self.ready.add(kind)
