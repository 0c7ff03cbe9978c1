"""Slow things, such as dialogs and disks, done in threads and finished in the window's own."""

import queue
import threading
from collections.abc import Callable
from typing import Any, TypeVar

Result = TypeVar("Result")


class Errands:
    def __init__(self) -> None:
        self.running = 0
        self._done: queue.SimpleQueue[Callable[[], Any]] = queue.SimpleQueue()

    def start(self, work: Callable[[], Result], then: Callable[[Result], object]) -> None:
        def errand() -> None:
            try:
                result = work()
                self._done.put(lambda: then(result))
            except Exception as error:
                self._done.put(_raiser(error))

        self.running += 1
        threading.Thread(target=errand, daemon=True).start()

    def finish_one(self) -> None:
        """Calls `then` for an errand that is done, or raises its error."""
        if not self._done.empty():
            self.running -= 1
            self._done.get()()


def _raiser(error: Exception) -> Callable[[], None]:
    def raise_it() -> None:
        raise error

    return raise_it
