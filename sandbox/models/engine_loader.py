"""Gets the compiled engine ready while the window is already in use."""

import gc
import threading

from sandbox.learning.warm_up import needs_compiling, warm_up


class EngineLoader:
    def __init__(self) -> None:
        self.ready = False
        self._thread = threading.Thread(target=self.load, name="engine loader", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def load(self) -> None:
        if needs_compiling():
            import multiprocessing

            # Compiling holds the GIL for seconds, so it happens in a process of its own.
            child = multiprocessing.get_context("spawn").Process(target=warm_up, daemon=True)
            child.start()
            child.join()
        gc.disable()  # a full collection amid numba's imports would cost several frames
        warm_up()
        gc.freeze()
        gc.enable()
        self.ready = True
