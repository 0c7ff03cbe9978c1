"""The workbench's window."""

import sys
from pathlib import Path

import pygame

from sandbox.errors import InputError
from sandbox.files import crash_log
from sandbox.frame_loop import FrameLoop, start_pygame
from sandbox.models.keeper import Keeper
from sandbox.models.workspace import Workspace
from sandbox.page import Page
from sandbox.text import ENGLISH, _, languages, use_language
from sandbox.ui.context import Ui
from sandbox.ui.input import InputQueue
from sandbox.ui.theme import DARK, LIGHT
from sandbox.views.tour import Tour

SMALLEST_WINDOW = (1024, 640)
_DESIGNED_FOR, _LEAST_ROOM = (1440, 900), (1120, 700)  # logical units


class App(FrameLoop):
    def __init__(self, size: tuple[int, int] | None = None, remembers: bool = False) -> None:
        start_pygame()
        super().__init__(size or _first_size(), resizable=True)
        self.window.minimum_size = SMALLEST_WINDOW
        self._usual_language = _language_of_the_desktop()
        use_language(self._usual_language)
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
        self._full_screen = False

    @property
    def needs_frames(self) -> bool:
        return self.ui.moving or self.workspace.is_busy

    @property
    def has_backlog(self) -> bool:
        return bool(self.inputs.waiting)

    def upkeep(self, seconds: float) -> None:
        self.workspace.engine.load(self.workspace.on_show.engine_parts)
        if self.keeper:
            self.keeper.tick(seconds)

    def recover(self, error: Exception) -> None:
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
        preferences = self.workspace.preferences
        chosen = preferences.language
        use_language(chosen if chosen and chosen in languages() else self._usual_language)
        self.ui.reduced_motion = preferences.reduced_motion
        self._follow_full_screen()
        surface, scale = self.window.get_surface(), self._scale()
        density = surface.width / self.window.size[0]
        self.workspace.tick(elapsed)
        self.ui.start(surface, scale * density, DARK if preferences.dark else LIGHT)
        self.ui.frame(self.inputs.next(1 / scale), elapsed, self.page)
        self.window.flip()
        self.is_open &= not self.page.starts_exhibit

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


def _language_of_the_desktop() -> str:
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((code for code in preferred if code == ENGLISH or code in languages()), ENGLISH)


def _first_size() -> tuple[int, int]:
    desktop = pygame.display.get_desktop_sizes()[0]
    share = min(0.92 * desktop[0] / _DESIGNED_FOR[0], 0.86 * desktop[1] / _DESIGNED_FOR[1])
    width, height = (round(length * share) for length in _DESIGNED_FOR)
    return max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])
