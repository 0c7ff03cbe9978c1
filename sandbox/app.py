"""The window, and the only frame loop."""

import os
import sys
import threading
import time
from pathlib import Path

import pygame

from sandbox.errors import InputError
from sandbox.files import crash_log
from sandbox.models.keeper import Keeper
from sandbox.models.workspace import Workspace
from sandbox.page import Page
from sandbox.text import _
from sandbox.ui import pictures
from sandbox.ui.context import Ui
from sandbox.ui.input import InputQueue
from sandbox.ui.theme import DARK, LIGHT
from sandbox.views.tour import Tour

SMALLEST_WINDOW = (1024, 640)
_DESIGNED_FOR, _LEAST_ROOM = (1440, 900), (1120, 700)  # logical units
_FRAME = 1 / 60
_LONGEST_FRAME = 0.1  # dragging the window on Windows stalls the loop
_AWAKE = 0.7  # seconds of frames after the last change, for fades to end


class App:
    def __init__(self, size: tuple[int, int] | None = None, remembers: bool = False) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "thin-ice"
        pygame.display.init()  # and no mixer: there may be no audio device
        pygame.font.init()
        self.window = pygame.Window(
            "Thin Ice", size or _first_size(), resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = SMALLEST_WINDOW
        self.window.get_surface()  # pictures are converted to its format
        self.window.set_icon(pictures.sprite("penguin", 128))
        pygame.key.set_repeat(350, 45)

        self.ui, self.inputs, self.workspace = Ui(), InputQueue(), Workspace()
        self.page = Page(self.workspace, self.ui)
        self.keeper: Keeper | None = None
        if remembers:
            try:
                self.keeper = Keeper(self.workspace)
                self.page.tour = Tour() if self.keeper.is_first_launch else None
            except InputError as error:
                self.workspace.tell(str(error))
        self.is_open = True
        self._full_screen = False
        self._thread_errors: list[BaseException] = []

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
                    self._recover(error)
        finally:
            threading.excepthook = usual_hook
            self.close()

    def _loop(self) -> None:
        workspace = self.workspace
        self.frame(0.0)
        last = due = changed = time.perf_counter()
        while self.is_open:
            if self._thread_errors:
                raise self._thread_errors.pop()
            workspace.engine.load(workspace.on_show.engine_parts)
            events, now = pygame.event.get(), time.perf_counter()
            self.receive(events)
            if events or self.inputs.waiting or self.ui.moving or workspace.is_busy:
                changed = now
            if now - changed < _AWAKE:
                self.frame(min(now - last, _LONGEST_FRAME))
            if self.keeper:
                self.keeper.tick(now - last)
            last, due = now, max(due + _FRAME * (not self.inputs.waiting), time.perf_counter())
            time.sleep(max(0.0, due - time.perf_counter()))

    def _recover(self, error: Exception) -> None:
        """The system draws this message, since our own drawing may be what failed."""
        lines = [_("Something went wrong inside Thin Ice."), crash_log.record(error)]
        for bench in self.workspace.benches.values():
            bench.playback.pause()
        if self.keeper:
            lines.insert(1, self.keeper.save_now() or _("Your work is saved."))
        self.ui.reset()
        self.inputs.waiting.clear()
        print(*lines, file=sys.stderr)
        buttons = _("Carry on"), _("Quit")
        answer = pygame.display.message_box(
            "Thin Ice", "\n".join(lines), "error", buttons=buttons, escape_button=1
        )
        self.is_open = answer == 0

    def close(self) -> None:
        self.is_open = False
        self.window.hide()
        self.workspace.rest()
        self.page.filing.finish()
        if self.keeper:
            self.keeper.save_now()
            self.keeper.store.close()
        self.window.destroy()

    def receive(self, events: list[pygame.Event]) -> None:
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.is_open = False
            elif event.type == pygame.DROPFILE:
                self.page.filing.open_path(Path(event.file))
            else:
                self.inputs.waiting.append(event)

    def frame(self, elapsed: float) -> None:
        self._follow_full_screen()
        surface, scale = self.window.get_surface(), self._scale()
        density = surface.width / self.window.size[0]
        self.workspace.tick(elapsed)
        self.ui.start(surface, scale * density, DARK if self.workspace.preferences.dark else LIGHT)
        self.ui.frame(self.inputs.next(1 / scale), elapsed, self.page)
        self.window.flip()

    def _scale(self) -> float:
        def fitting(room: tuple[int, int]) -> float:
            return min(have / need for have, need in zip(self.window.size, room, strict=True))

        wanted = max(1.0, fitting(_DESIGNED_FOR)) * self.workspace.preferences.size
        return min(fitting(_LEAST_ROOM), wanted)

    def _follow_full_screen(self) -> None:
        if self.workspace.preferences.full_screen != self._full_screen:
            self._full_screen = not self._full_screen
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()


def _first_size() -> tuple[int, int]:
    desktop = pygame.display.get_desktop_sizes()[0]
    share = min(0.92 * desktop[0] / _DESIGNED_FOR[0], 0.86 * desktop[1] / _DESIGNED_FOR[1])
    width, height = (round(length * share) for length in _DESIGNED_FOR)
    return max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])
