"""The exhibit's window: full screen, for fingers, and deaf to every key."""

import os
import sys
from collections.abc import Callable

import pygame

from sandbox.files import crash_log
from sandbox.files.exhibit_file import ExhibitSettings
from sandbox.frame_loop import FrameLoop, start_pygame
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.exhibit.exhibit import Exhibit
from sandbox.models.exhibit.visit_counter import VisitCounter
from sandbox.screens.exhibit import ExhibitScreen
from sandbox.text import use_language
from sandbox.ui.fingers import TouchUi
from sandbox.ui.sounds import Sounds
from sandbox.views.exhibit.look import NIGHT

_DESIGNED_FOR, _IN_A_WINDOW = (1920, 1080), (1280, 720)
_HINTS = {
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_QUIT_ON_LAST_WINDOW_CLOSE": "0",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "0",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_WINDOWS_NO_CLOSE_ON_ALT_F4": "1",
}
_CENTRED_ON_DISPLAY = 0x2FFF0000  # SDL's position, to which a display's index is added


class Kiosk(FrameLoop):
    def __init__(
        self,
        settings: ExhibitSettings,
        heartbeat: Callable[[], object] = str,
        size: tuple[int, int] | None = None,
        seed: int | None = None,
    ) -> None:
        os.environ.update(_HINTS)
        start_pygame()
        display = _display_index(settings)
        locks = settings.full_screen and not size
        super().__init__(
            size or (pygame.display.get_desktop_sizes()[display] if locks else _IN_A_WINDOW),
            position=(_CENTRED_ON_DISPLAY + display,) * 2,
            fullscreen_desktop=locks,
            always_on_top=locks,
            keyboard_grabbed=locks,
            resizable=True,
        )
        pygame.display.set_allow_screensaver(False)
        pygame.mouse.set_visible(settings.pointer)
        pygame.key.stop_text_input()  # or the system may offer a keyboard on the screen
        self.ui, self.engine, self.visits = TouchUi(), EngineLoader(), VisitCounter()
        self.ui.reduced_motion = settings.reduced_motion
        self.exhibit = Exhibit(settings, self.engine, self.visits.add, self._is_upright, seed)
        self.screen = ExhibitScreen(self.exhibit)
        self.sounds = _sounds(settings)
        self.was_dismissed = False  # by staff or by the system, so that it is not to come back
        self._heartbeat, self._events = heartbeat, list[pygame.Event]()

    @property
    def _is_upright(self) -> bool:
        return self.window.size[1] > self.window.size[0]

    def upkeep(self, seconds: float) -> None:
        self._heartbeat()
        self.engine.load(self.exhibit.story.bench.engine_parts)

    def receive(self, events: list[pygame.Event]) -> None:
        self._events += events
        for event in events:
            if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
                self.window.show()
                self.window.restore()
            elif event.type == pygame.QUIT and sys.platform == "darwin":
                # There, logging out asks just as Cmd+Q does, and a refusal would call it off.
                self.was_dismissed |= not pygame.key.get_mods() & pygame.KMOD_GUI

    def frame(self, elapsed: float) -> None:
        exhibit, ui, surface = self.exhibit, self.ui, self.window.get_surface()
        exhibit.upright = self._is_upright
        lengths = zip(sorted(surface.size), sorted(_DESIGNED_FOR), strict=True)
        ui.start(surface, min(have / need for have, need in lengths), NIGHT)
        ui.take(self._events, self.window.size, elapsed)
        self._events.clear()
        exhibit.tick(elapsed)
        use_language(exhibit.language)
        self.screen.draw(ui)
        self.window.flip()
        while exhibit.cues.waiting:
            cue = exhibit.cues.waiting.popleft()
            if self.sounds:
                self.sounds.play(cue)
        self.was_dismissed |= exhibit.door.is_open
        self.is_open &= not self.was_dismissed

    def close(self) -> None:
        self.is_open = False
        self.visits.finish()
        pygame.mouse.set_visible(True)
        self.window.destroy()


def _display_index(settings: ExhibitSettings) -> int:
    if settings.display <= pygame.display.get_num_displays():
        return settings.display - 1
    crash_log.note(f"There is no display {settings.display}, so the exhibit uses the first.")
    return 0


def _sounds(settings: ExhibitSettings) -> Sounds | None:
    try:
        return Sounds(settings.volume) if settings.sound else None
    except pygame.error as error:
        crash_log.note(f"The exhibit goes on without sound: {error}")
        return None
