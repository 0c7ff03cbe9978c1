"""The gallery: built-in lakes, and the user's own."""

from functools import partial

import numpy as np
import pygame
from pygame import Surface

from sandbox.files.classics import Classic, classics
from sandbox.files.library import Kept
from sandbox.models.filing import Filing
from sandbox.text import _
from sandbox.ui import numbers, pictures
from sandbox.ui.box import Box
from sandbox.ui.buttons import button, button_face, segmented
from sandbox.ui.containers import scrolling, sheet
from sandbox.ui.context import Ui
from sandbox.ui.theme import BOLD, SMALL
from sandbox.views import heat
from sandbox.views.file_sheets import NameSheet
from sandbox.views.lake_tiles import paint_tiles
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.lake import Lake

_COLUMNS, _HEIGHT, _THUMBNAIL = 3, 118, 116


class Gallery:
    def __init__(self, filing: Filing) -> None:
        self.filing, self.shows_mine = filing, False
        self._built_in: dict[str, Classic] = {}

    def open(self, ui: Ui) -> None:
        self._built_in = classics()  # in the language of the moment
        self.filing.list_kept()
        ui.open(self, "shelf")

    def __call__(self, ui: Ui) -> None:
        header, body = sheet(ui, _("Gallery"), 1060, 656).cut_top(38, 8)
        shelves = {False: _("Built in"), True: _("My lakes")}
        self.shows_mine = segmented(
            ui, "shelf", header._replace(width=260), shelves, self.shows_mine
        )
        with scrolling(ui, f"gallery {self.shows_mine}", body.inset(-18, 0)) as rows:
            if not self.shows_mine:
                built_in = self._built_in
                for (key, classic), box in zip(
                    built_in.items(), rows.grid(len(built_in), _COLUMNS, _HEIGHT), strict=False
                ):
                    if _card(ui, key, box, classic.lake, classic.name, classic.shows):
                        ui.close()
                        self.filing.workspace.open(classic.lake, classic.name)
            elif kept := self.filing.kept:
                for number, box in zip(
                    range(len(kept)), rows.grid(len(kept), _COLUMNS, _HEIGHT + 34), strict=False
                ):
                    self._own(ui, number, box, kept[number])
            else:
                ui.paragraph(_("Nothing here yet. Paint a lake, then press Save."), rows.take(40))

    def _own(self, ui: Ui, number: int, box: Box, entry: Kept) -> None:
        tools, box = box.cut_bottom(32, 2)
        detail = _("Trained for {count} steps").format(count=numbers.compact(entry.steps))
        if _card(ui, f"mine {number}", box, entry.world, entry.name, detail):
            ui.close()
            self.filing.open_path(entry.path)
        rename, delete = tools.columns(2, 4)
        if button(ui, f"rename {number}", rename, _("Rename"), look="quiet"):
            actions = {_("Rename"): partial(self.filing.rename, entry)}
            ui.open(NameSheet(_("Rename"), entry.name, dict(actions)), "name")
        if button(ui, f"delete {number}", delete, _("Delete"), look="quiet"):
            self.filing.delete(entry)


def _card(ui: Ui, name: str, box: Box, world: World, title: str, line: str) -> bool:
    clicked = button_face(ui, name, box, "plain")[0]
    if box.overlap(ui.visible).height:
        picture, words = box.inset(10).cut_left(_THUMBNAIL, 12)
        if isinstance(world, Lake):
            ui.place(thumbnail(world.rows, ui.rect(picture).size, ui.theme.card), picture.centre)
        else:
            ui.sprite("penguin", picture.centre, 64)
            kind = _("CartPole") if isinstance(world, CartPole) else _("Chain")
            line = f"{kind}\n{line}"
        heading, rest = words.inset(0, 10).cut_top(24)
        ui.text(title, heading, BOLD)
        ui.paragraph(
            line,
            rest._replace(height=min(rest.height, ui.height_of(line, rest.width, SMALL))),
            SMALL,
        )
    return clicked


@pictures.kept
def thumbnail(rows: tuple[str, ...], room: tuple[int, int], gaps: str) -> Surface:
    grid = Lake(rows).grid
    fitting = min(np.divide(room, grid.shape[::-1]))
    cell = 24 if grid.size <= 1024 else 4  # drawn larger and scaled down, to keep the sprites
    picture = Surface((grid.shape[1] * cell, grid.shape[0] * cell), depth=32)
    picture.fill(heat.ICE)
    paint_tiles(picture, grid, cell, gaps, False)
    return pygame.transform.smoothscale(
        picture, [max(1, round(n * fitting)) for n in grid.shape[::-1]]
    )
