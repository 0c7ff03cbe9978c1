"""The only frame loop. The workbench and the exhibit each fill in what a frame is."""

import os
import sys
import threading
import time
from abc import ABC, abstractmethod
from typing import Any

import pygame

from sandbox.ui import pictures

_FRAME = 1 / 60
_LONGEST_FRAME = 0.1  # dragging the window on Windows stalls the loop
_AWAKE = 0.7  # seconds of frames after the last change, for fades to end


def start_pygame() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "thin-ice"
    pygame.display.init()  # and no mixer: there may be no audio device
    pygame.font.init()


class FrameLoop(ABC):
    def __init__(self, size: tuple[int, int], **options: Any) -> None:
        self.window = pygame.Window("Thin Ice", size, allow_high_dpi=True, **options)
        self.window.get_surface()  # pictures are converted to its format
        self.window.set_icon(pictures.sprite("penguin", 128))
        self.is_open = True
        self._thread_errors: list[BaseException] = []

    @abstractmethod
    def receive(self, events: list[pygame.Event]) -> None: ...

    @abstractmethod
    def frame(self, elapsed: float) -> None: ...

    @abstractmethod
    def upkeep(self, seconds: float) -> None:
        """What goes on whether or not a frame is drawn."""

    @abstractmethod
    def close(self) -> None: ...

    @property
    def needs_frames(self) -> bool:
        return True

    @property
    def has_backlog(self) -> bool:
        """Input is waiting, so the next frame follows without a pause."""
        return False

    def recover(self, error: Exception) -> None:
        raise error

    def run(self) -> None:
        # The training thread and the window hand over the GIL often; neither may wait 5 ms for it.
        sys.setswitchinterval(0.0002)
        usual_hook = threading.excepthook
        threading.excepthook = lambda failure: self._thread_errors.append(
            failure.exc_value or SystemError()
        )
        try:
            while self.is_open:
                try:
                    self._loop()
                except Exception as error:
                    self.recover(error)
        finally:
            threading.excepthook = usual_hook
            self.close()

    def _loop(self) -> None:
        self.frame(0.0)
        last = due = changed = time.perf_counter()
        while self.is_open:
            if self._thread_errors:
                raise self._thread_errors.pop()
            events, now = pygame.event.get(), time.perf_counter()
            self.upkeep(now - last)
            self.receive(events)
            if events or self.has_backlog or self.needs_frames:
                changed = now
            if now - changed < _AWAKE:
                self.frame(min(now - last, _LONGEST_FRAME))
            last, due = now, max(due + _FRAME * (not self.has_backlog), time.perf_counter())
            time.sleep(max(0.0, due - time.perf_counter()))
