"""The window, and the only frame loop."""

import os
import sys
import time

import pygame

from sandbox.models.chain_bench import ChainBench
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.lake_bench import WELCOME_LAKE, LakeBench
from sandbox.models.pole_bench import PoleBench
from sandbox.models.preferences import Preferences
from sandbox.screens import GAP, Screen
from sandbox.screens.cartpole import PoleScreen
from sandbox.screens.chain import ChainScreen
from sandbox.screens.lake import LakeScreen
from sandbox.text import _
from sandbox.ui import pictures
from sandbox.ui.context import Ui
from sandbox.ui.input import InputQueue
from sandbox.ui.shortcuts import Shortcut, obey
from sandbox.ui.theme import DARK, LIGHT
from sandbox.views import top_bar
from sandbox.views.help_sheet import help_sheet
from sandbox.views.transport import transport_shortcuts
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import Lake

SMALLEST_WINDOW = (1024, 640)
_DESIGNED_FOR, _LEAST_ROOM = (1440, 900), (1120, 700)  # logical units
_FRAME = 1 / 60
_LONGEST_FRAME = 0.1  # dragging the window on Windows stalls the loop
_AWAKE = 0.7  # seconds of frames after the last change, for fades to end


class App:
    def __init__(self, world: World | None = None, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "thin-ice"
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        pygame.display.init()
        pygame.font.init()
        self.window = pygame.Window(
            "Thin Ice", size or _first_size(), resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = SMALLEST_WINDOW
        self.window.get_surface()  # pictures are converted to its format
        self.window.set_icon(pictures.sprite("penguin", 128))
        pygame.key.set_repeat(350, 45)

        self.ui, self.inputs = Ui(), InputQueue()
        self.engine, self.preferences = EngineLoader(), Preferences()
        shared = self.engine, self.preferences
        self.lake, self.pole, self.chain = _screens(world, *shared)
        self.screens: list[Screen] = [self.lake, self.pole, self.chain]
        self.screen: Screen = next(
            (s for s in self.screens if s.bench.run.world is world), self.lake
        )
        self.is_open = True
        self._full_screen = False

    def run(self) -> None:
        # The training thread and the window hand over the GIL often; neither may wait 5 ms for it.
        sys.setswitchinterval(0.0002)
        self.frame(0.0)
        self.engine.start(first=type(self.screen.bench.run.world))
        last = due = changed = time.perf_counter()
        try:
            while self.is_open:
                events = pygame.event.get()
                now = time.perf_counter()
                if events or self.inputs.waiting or self.ui.moving or self.screen.bench.is_busy:
                    changed = now
                if now - changed < _AWAKE:
                    self.receive(events)
                    self.frame(min(now - last, _LONGEST_FRAME))
                last, due = now, max(due + _FRAME, time.perf_counter())
                if not self.inputs.waiting:
                    time.sleep(max(0.0, due - time.perf_counter()))
                else:
                    due = time.perf_counter()
        finally:
            self.close()

    def close(self) -> None:
        self.screen.bench.playback.rest()
        self.window.destroy()

    def receive(self, events: list[pygame.Event]) -> None:
        if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events):
            self.is_open = False
        self.inputs.waiting.extend(events)

    def frame(self, elapsed: float) -> None:
        self._follow_full_screen()
        surface, scale = self.window.get_surface(), self._scale()
        density = surface.width / self.window.size[0]
        self.screen.bench.tick(elapsed)
        self.ui.start(surface, scale * density, DARK if self.preferences.dark else LIGHT)
        self.ui.frame(self.inputs.next(1 / scale), elapsed, self._page)
        self.window.flip()

    def show(self, screen: Screen) -> None:
        if screen is not self.screen:
            self.screen.bench.playback.rest()
            self.screen = screen

    def _scale(self) -> float:
        def fitting(room: tuple[int, int]) -> float:
            return min(have / need for have, need in zip(self.window.size, room, strict=True))

        return min(fitting(_LEAST_ROOM), max(1.0, fitting(_DESIGNED_FOR)) * self.preferences.size)

    def _follow_full_screen(self) -> None:
        if self.preferences.full_screen != self._full_screen:
            self._full_screen = self.preferences.full_screen
            if self._full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    def _page(self, ui: Ui) -> None:
        bar, page = ui.screen.cut_top(top_bar.HEIGHT)
        ui.fill(page, ui.theme.page)
        titles = [screen.title for screen in self.screens]
        chosen, wants_help = top_bar.top_bar(ui, bar, titles, self.screens.index(self.screen))
        self.show(self.screens[chosen])
        self.screen.draw(ui, page.inset(GAP))
        if ui.input.key:
            obey(ui, self._shortcuts())
        if wants_help:
            self._open_help()

    def _open_help(self) -> None:
        self.ui.open(lambda ui: help_sheet(ui, self.screen.about, self._shortcuts()), "close")

    def _shortcuts(self) -> list[Shortcut]:
        preferences = self.preferences

        def full_screen(key: str) -> None:
            preferences.full_screen = key == "f11" and not preferences.full_screen

        def switch_theme(_key: str) -> None:
            preferences.dark = not preferences.dark

        return [
            *self.screen.shortcuts(self.ui),
            *transport_shortcuts(self.screen.bench),
            Shortcut(
                "1  2  3",
                _("Lake, CartPole, chain"),
                tuple("123"),
                lambda key: self.show(self.screens[int(key) - 1]),
            ),
            Shortcut("Tab", _("Next control; arrows and Enter work it")),
            Shortcut("T", _("Light or dark theme"), ("t",), switch_theme),
            Shortcut("F11", _("Full screen"), ("f11", "escape"), full_screen),
            Shortcut("?  F1", _("This sheet"), ("?", "f1"), lambda _key: self._open_help()),
        ]


def _screens(
    world: World | None, engine: EngineLoader, preferences: Preferences
) -> tuple[LakeScreen, PoleScreen, ChainScreen]:
    lake = world if isinstance(world, Lake) else WELCOME_LAKE
    pole = world if isinstance(world, CartPole) else CartPole()
    chain = world if isinstance(world, Chain) else Chain()
    return (
        LakeScreen(LakeBench(lake, engine), preferences),
        PoleScreen(PoleBench(pole, engine), preferences),
        ChainScreen(ChainBench(chain, engine), preferences),
    )


def _first_size() -> tuple[int, int]:
    desktop = pygame.display.get_desktop_sizes()[0]
    share = min(0.92 * desktop[0] / _DESIGNED_FOR[0], 0.86 * desktop[1] / _DESIGNED_FOR[1])
    width, height = (round(length * share) for length in _DESIGNED_FOR)
    return max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])
