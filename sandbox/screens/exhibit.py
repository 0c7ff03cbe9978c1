"""The exhibit, in landscape or portrait."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from sandbox.errors import InputError
from sandbox.files.exhibit_file import read_logo
from sandbox.models.exhibit.exhibit import Exhibit
from sandbox.text import _
from sandbox.ui import pictures
from sandbox.ui.box import Box, Stack
from sandbox.ui.canvas import CENTRE
from sandbox.ui.fingers import TouchUi
from sandbox.views.exhibit import covers, script
from sandbox.views.exhibit.footer import Tally, draw_languages
from sandbox.views.exhibit.lake_stage import LakeStage, draw_brushes, draw_racers
from sandbox.views.exhibit.look import CAPTION, FINGERTIP, GAP, HEADLINE, RADIUS, STRONG, big_button
from sandbox.views.exhibit.pole_stage import PoleStage

_BETWEEN_CHOICES = 0.5  # seconds: a double tap must not also press what takes a button's place
_BUTTON = 88


class Layout(NamedTuple):
    logo: Box
    headline: Box
    caption: Box
    stage: Box
    panel: Box
    brushes: list[Box]
    arrows: list[Box]
    buttons: list[Box]
    tally: Box
    languages: Box

    @classmethod
    def landscape(cls, screen: Box, has_logo: bool) -> "Layout":
        header, rest = screen.inset(84, 0).moved(0, 42).cut_top(160, 14)
        logo, header = header.cut_right(372 * has_logo, 48 * has_logo)
        footer, body = rest.cut_bottom(42 + 20 + FINGERTIP, 24)
        panel, stage = body.cut_right(372, 48)
        buttons = Stack(panel.cut_bottom(4 * _BUTTON + 3 * GAP)[0], GAP)
        tools = panel._replace(height=min(panel.width, panel.height - 4 * (_BUTTON + GAP)))
        half = (tools.height - GAP) / 2
        brushes = Stack(tools, GAP).grid(4, 2, half)
        languages, tally = footer._replace(height=FINGERTIP).cut_right(780, 16)
        return cls(
            logo.inset(0, 20),
            *header.inset(12, 0).cut_top(84),
            stage,
            panel,
            brushes,
            tools.columns(2, GAP),
            buttons.grid(4, 1, _BUTTON),
            tally.inset(12, 0),
            languages,
        )

    @classmethod
    def portrait(cls, screen: Box, has_logo: bool) -> "Layout":
        header, rest = screen.inset(44, 24).moved(0, 8).cut_top(250, 10)
        title, caption = header.inset(12, 0).cut_top(150)
        logo, title = title.cut_right(240 * has_logo, 24 * has_logo)
        footer, body = rest.cut_bottom(2 * FINGERTIP, 14)
        panel, stage = body.cut_bottom(164 + 2 * (_BUTTON + GAP), 24)
        tools, below = panel.cut_top(164, GAP)
        buttons = Stack(below, GAP).grid(4, 2, _BUTTON)
        tally, languages = footer.cut_top(FINGERTIP)
        return cls(
            logo.inset(0, 16),
            title,
            caption,
            stage,
            panel,
            tools.columns(4, GAP),
            tools.columns(2, GAP),
            buttons,
            tally.inset(12, 0),
            languages,
        )


class ExhibitScreen:
    def __init__(self, exhibit: Exhibit) -> None:
        self.exhibit, self.tally = exhibit, Tally(exhibit)
        self.lake, self.pole = LakeStage(exhibit), PoleStage(exhibit.pole)
        self._since_choice = _BETWEEN_CHOICES
        self._logo: Surface | None = None
        if exhibit.settings.logo:
            with suppress(InputError):
                image = read_logo(Path(exhibit.settings.logo))
                self._logo = pygame.image.frombytes(image.tobytes(), image.size, "RGBA")

    def draw(self, ui: TouchUi) -> None:
        exhibit, door = self.exhibit, self.exhibit.door
        door.tick(ui.elapsed, [covers.corner_at(ui, finger.place) for finger in ui.fingers])
        # The touch that wakes the exhibit can act only on what was there to be seen.
        was_asleep, was_warning = bool(exhibit.attract), exhibit.warning is not None
        showed = exhibit.shows
        if ui.was_touched:
            exhibit.touched()
        arrange = Layout.portrait if exhibit.upright else Layout.landscape
        layout = arrange(ui.screen, bool(self._logo))
        ui.fill(ui.screen, ui.theme.page)
        ui.is_live = is_uncovered = not (was_warning or door.is_asking)
        draw_languages(ui, layout.languages, exhibit)
        ui.is_live = is_uncovered and not was_asleep
        self._draw_choices(ui, layout)
        ui.is_live = is_uncovered and showed == exhibit.shows
        if exhibit.shows == "pole":
            self.pole.draw(ui, layout.stage, [] if exhibit.attract else layout.arrows)
        else:
            self.lake.draw(ui, layout.stage)
        self._draw_header(ui, layout)
        self.tally.draw(ui, layout.tally)
        ui.is_live = True
        if door.is_asking:
            covers.draw_staff_door(ui, door)
        elif (seconds := exhibit.warning) is not None:
            covers.draw_warning(ui, seconds)
        else:
            covers.draw_progress(ui, door)

    def _draw_header(self, ui: TouchUi, layout: Layout) -> None:
        ui.paragraph(script.headline(self.exhibit), layout.headline, HEADLINE, ui.theme.ink)
        stressed = script.is_the_lesson(self.exhibit)
        colour = ui.theme.accent if stressed else ui.theme.muted
        ui.paragraph(
            script.caption(self.exhibit), layout.caption, CAPTION._replace(bold=stressed), colour
        )
        if self._logo:
            logo = _fitted(self._logo, ui.rect(layout.logo).size)
            ui.surface.blit(logo, logo.get_rect(midright=ui.rect(layout.logo).midright))

    def _draw_choices(self, ui: TouchUi, layout: Layout) -> None:
        exhibit = self.exhibit
        if exhibit.attract:
            _draw_invitation(ui, layout.panel)
            return
        if exhibit.duel:
            draw_racers(ui, layout.arrows)
        elif exhibit.shows == "lake":
            draw_brushes(ui, layout.brushes, exhibit)
        self._since_choice += ui.elapsed
        for choice, box in zip(script.choices(exhibit), layout.buttons, strict=False):
            if choice and big_button(ui, box, choice) and self._since_choice >= _BETWEEN_CHOICES:
                self._since_choice = 0.0
                exhibit.cues.add("tap")
                choice.act()


def _draw_invitation(ui: TouchUi, panel: Box) -> None:
    box = Box.around(panel.centre, min(panel.width, 620), min(panel.height, 340))
    ui.rounded(box, ui.theme.accent, RADIUS)
    words, hand = box.inset(20, 30).cut_bottom(110)
    ui.icon("pointer", hand.centre, 130, ui.theme.on_accent)
    ui.text(_("Touch to play"), words, STRONG._replace(size=44), ui.theme.on_accent, CENTRE)


@pictures.kept
def _fitted(picture: Surface, room: tuple[int, int]) -> Surface:
    size = picture.get_rect().fit((0, 0, *room)).size
    return pygame.transform.smoothscale(picture.convert_alpha(), size)
