"""What the window shows: the top bar over one world's screen, and the keys that work everywhere."""

from collections.abc import Callable

import pygame

from sandbox.models.filing import Filing
from sandbox.models.workspace import Workspace
from sandbox.screens import GAP, Screen
from sandbox.screens.cartpole import PoleScreen
from sandbox.screens.chain import ChainScreen
from sandbox.screens.compare import CompareScreen
from sandbox.screens.lake import LakeScreen
from sandbox.screens.lessons import LessonScreen
from sandbox.text import _
from sandbox.ui.context import Ui
from sandbox.ui.shortcuts import Shortcut, obey
from sandbox.views import file_sheets, top_bar
from sandbox.views.gallery import Gallery
from sandbox.views.help_sheet import help_sheet
from sandbox.views.tour import HEIGHT as TOUR_HEIGHT
from sandbox.views.tour import Tour
from sandbox.views.transport import transport_shortcuts


class Page:
    def __init__(self, workspace: Workspace, ui: Ui) -> None:
        self.workspace, self.ui, self.filing = workspace, ui, Filing(workspace)
        self.lake = LakeScreen(workspace.lake, workspace.preferences, self._paste)
        self.pole = PoleScreen(workspace.pole, workspace.preferences)
        self.chain = ChainScreen(workspace.chain, workspace.preferences)
        self.compare, self.lessons = CompareScreen(self.filing), LessonScreen(workspace.classroom)
        self.screens: list[Screen] = [self.lake, self.pole, self.chain, self.compare, self.lessons]
        self.tour: Tour | None = None
        self.gallery, self.starts_exhibit = Gallery(self.filing), False

    @property
    def screen(self) -> Screen:
        return next(screen for screen in self.screens if screen.model is self.workspace.on_show)

    @property
    def _shows_a_world(self) -> bool:
        return self.workspace.on_show is self.workspace.bench

    def __call__(self, ui: Ui) -> None:
        bar, page = ui.screen.cut_top(top_bar.HEIGHT)
        ui.fill(page, ui.theme.page)
        menu = {
            "gallery": (_("Gallery"), self._open_gallery),
            "open": (_("Open"), self.filing.open_by_dialog),
            "save": (_("Save"), self._save),
            "export": (_("Export"), self._export),
            "exhibit": (_("Exhibit"), self._prepare_exhibit),
            "help": (_("Help"), self._help),
        }
        if not self._shows_a_world:
            del menu["save"], menu["export"]
        titles, current = (
            [screen.title() for screen in self.screens],
            self.screens.index(self.screen),
        )
        chosen = top_bar.top_bar(ui, bar, titles, current, dict(menu), self.filing)
        self.workspace.show(self.screens[chosen].model)
        tour = self.tour if self.screen is self.lake else None
        if tour and tour.number is not None:
            strip, page = page.cut_top(TOUR_HEIGHT)
            tour.draw(ui, strip, tour.number)
        self.screen.draw(ui, page.inset(GAP))
        if tour:
            tour.point(ui)
        if ui.input.key:
            obey(ui, self._shortcuts())
        if self.filing.question:
            (path, replace), self.filing.question = self.filing.question, None
            ui.open(lambda ui: file_sheets.ask_to_replace(ui, path.name, replace), "keep old")
        while self.workspace.notices:
            ui.notices.show(*self.workspace.notices.pop(0))

    def _open_gallery(self) -> None:
        self.gallery.open(self.ui)

    def _prepare_exhibit(self) -> None:
        from sandbox.views.exhibit_sheet import ExhibitSheet  # late, for a quicker start

        ExhibitSheet(self.filing, self.start_exhibit).open(self.ui)

    def start_exhibit(self) -> None:
        self.starts_exhibit = True

    def _paste(self) -> None:
        self.filing.open_text(pygame.scrap.get_text())

    def _save(self) -> None:
        usual = _("My lake") if self.screen is self.lake else self.screen.title()
        file_sheets.open_save_sheet(self.ui, self.filing, usual)

    def _export(self) -> None:
        overlay = self.lake.panel.board.overlay
        self.ui.open(lambda ui: file_sheets.export_sheet(ui, self.filing, overlay), "export 0")

    def _help(self) -> None:
        self.ui.open(lambda ui: help_sheet(ui, self.screen.about(), self._shortcuts()), "close")

    def _shortcuts(self) -> list[Shortcut]:
        workspace, preferences = self.workspace, self.workspace.preferences

        def switch_world(key: str) -> None:
            workspace.show(self.screens[int(key) - 1].model)

        def full_screen(key: str) -> None:
            preferences.full_screen = key == "f11" and not preferences.full_screen

        def switch_theme(_key: str) -> None:
            preferences.dark = not preferences.dark

        def go_to_settings(_key: str) -> None:
            workspace.bench.inspected, self.ui.focus, self.ui.shows_focus = None, "settings", True

        def file(key: str) -> None:
            actions: dict[str, Callable[[], None]] = {
                "ctrl+o": self.filing.open_by_dialog,
                "ctrl+s": self._save,
                "ctrl+g": self._open_gallery,
                "ctrl+e": self._export,
                "ctrl+c": lambda: file_sheets.copy_lake(self.filing),
                "ctrl+v": self._paste,
            }
            actions[key]()

        of_worlds = [
            *transport_shortcuts(workspace.bench),
            Shortcut("Ctrl+Z", _("Undo"), ("ctrl+z",), lambda _key: workspace.bench.undo()),
            Shortcut("K", _("Go to the settings"), ("k",), go_to_settings),
            Shortcut("Ctrl+S, Ctrl+E", _("Save a copy, export"), ("ctrl+s", "ctrl+e"), file),
        ]
        return [
            *self.screen.shortcuts(self.ui),
            *(of_worlds if self._shows_a_world else ()),
            Shortcut("Ctrl+O, Ctrl+G", _("Open a file, the gallery"), ("ctrl+o", "ctrl+g"), file),
            Shortcut(
                "Ctrl+C, Ctrl+V", _("Copy or paste a lake as text"), ("ctrl+c", "ctrl+v"), file
            ),
            Shortcut("1  2  3  4  5", _("The tabs at the top"), tuple("12345"), switch_world),
            Shortcut("Tab", _("Next control; arrows and Enter work it")),
            Shortcut("T", _("Light or dark theme"), ("t",), switch_theme),
            Shortcut("F11", _("Full screen"), ("f11", "escape"), full_screen),
            Shortcut(
                "Ctrl+Q",
                _("Quit"),
                ("ctrl+q",),
                lambda _key: pygame.event.post(pygame.Event(pygame.QUIT)),
            ),
            Shortcut("?  F1", _("This sheet"), ("?", "f1"), lambda _key: self._help()),
        ]
