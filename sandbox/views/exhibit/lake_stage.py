"""The exhibit's lake, with its penguins, and the brushes."""

import numpy as np
from pygame import Surface, Vector2

from sandbox.models import painting
from sandbox.models.exhibit.duel import Duel
from sandbox.models.exhibit.exhibit import Exhibit
from sandbox.models.exhibit.story import Stage
from sandbox.text import _
from sandbox.ui import pictures
from sandbox.ui.box import Box, Point
from sandbox.ui.canvas import CENTRE
from sandbox.ui.fingers import TouchUi
from sandbox.ui.theme import Type
from sandbox.views import heat, marks
from sandbox.views.exhibit.look import PALE, RADIUS, is_tapped
from sandbox.views.lake_board import LakeBoard
from sandbox.views.lake_tiles import tile_picture
from sandbox.views.penguin import draw_body, draw_penguin
from sandbox.worlds.lake import GOAL, HOLE, ICE, START, Cell

_RIM, _LARGEST_CELL = 12, 240
_PATH, _PLAN = "#c2410c", "#0369a1"


class LakeStage:
    def __init__(self, exhibit: Exhibit) -> None:
        self.exhibit, self.bench = exhibit, exhibit.story.bench
        self.board = LakeBoard(self.bench, calm=True, simple=True)
        self._view = Box(0, 0, 1, 1)

    def cell_box(self, ui: TouchUi, cell: Cell) -> Box:
        return self.board.cell_box(ui, self._view, cell)

    def draw(self, ui: TouchUi, box: Box) -> None:
        exhibit, story, self._view = self.exhibit, self.exhibit.story, box.inset(_RIM)
        rows, columns = story.lake.shape
        self.bench.camera.frame(ui.rect(self._view).size, (rows, columns), ui.pixels(_LARGEST_CELL))
        first = self.cell_box(ui, (0, 0))
        lake = Box(first.x, first.y, first.width * columns, first.height * rows)
        self._follow_fingers(ui, lake.inset(-_RIM))
        ui.rounded(lake.inset(-_RIM), ui.theme.card, RADIUS)
        self.board.draw_table(ui, self._view, ui.elapsed)

        def box_of(state: int) -> Box:
            return self.cell_box(ui, divmod(state, columns))

        start = int(story.lake.dynamics.starts[0])
        if story.is_slippery:
            sheen = _sheen(self.bench.camera.cell)
            for state in np.flatnonzero(story.lake.dynamics.standing).tolist():
                ui.place(sheen, box_of(state).centre)
        if exhibit.is_blocking:
            for state in set(story.route) - {start}:
                ui.rounded(box_of(state).inset(6), _PATH, first.width * 0.09, outline=6)
        if duel := exhibit.duel:
            self._draw_duel(ui, duel, start)
        elif not (ui.reduced_motion and story.stage == Stage.PRACTISING):
            draw_penguin(ui, story.walk, box_of, start)
        if not story.has_a_way:
            bubble = Box.around(
                box_of(start).at(0.82, 0.18), first.width * 0.44, first.width * 0.44
            )
            ui.rounded(bubble, ui.theme.accent, bubble.width)
            ui.text("?", bubble, Type(first.width * 0.32, True), ui.theme.on_accent, CENTRE)
        if exhibit.attract and (finger := exhibit.attract.finger) and not ui.reduced_motion:
            size = first.width * 0.7
            centre = first.at(finger[1] + 0.62, finger[0] + 0.82)
            ui.place(_hand(ui.pixels(size)), centre)

    def _draw_duel(self, ui: TouchUi, duel: Duel, start: int) -> None:
        columns = self.bench.run.world.shape[1]
        for cell in duel.plan:
            box = self.cell_box(ui, cell)
            ui.rounded(box.inset(6), _PLAN, box.width * 0.09, outline=6)
        for walk, sprite, side in ((duel.penguin, "penguin", 1), (duel.visitor, "visitor", -1)):

            def box_of(state: int, side: int = side) -> Box:
                box = self.cell_box(ui, divmod(state, columns))
                return box.inset(box.width * 0.13).moved(side * box.width * 0.24, 0)

            if walk is duel.winner and walk.step and walk.at_rest:
                box = box_of(walk.step.landed)
                draw_body(ui, Vector2(box.centre), box.width, sprite=sprite)
            else:
                draw_penguin(ui, walk, box_of, start, sprite)

    def _follow_fingers(self, ui: TouchUi, lake: Box) -> None:
        frame, exhibit = ui.rect(self._view), self.exhibit

        def cell_at(point: Point) -> Cell:
            pixel = point[0] * ui.scale - frame.x, point[1] * ui.scale - frame.y
            return self.bench.camera.cell_at(pixel)

        fingers = ui.claim("lake", lake)
        # In a race the newest finger steers.
        for finger in fingers[-1:] if exhibit.duel else fingers:
            cells = list(map(cell_at, finger.trail))
            if exhibit.duel:
                for number, cell in enumerate(cells):
                    if number or finger.is_new:
                        exhibit.duel.steer(cell, finger.is_new and not number)
            elif finger.is_new or len(cells) > 1:
                exhibit.paint(painting.stroke(cells))


def draw_brushes(ui: TouchUi, places: list[Box], exhibit: Exhibit) -> None:
    names = {HOLE: _("Hole"), ICE: _("Ice"), GOAL: _("Fish"), START: _("Start")}
    for (tile, name), box in zip(names.items(), places, strict=True):
        if is_tapped(ui, f"brush {tile}", box):
            exhibit.brush = tile
        ui.rounded(box, ui.theme.card, RADIUS)
        if tile == exhibit.brush:
            ui.rounded(box, ui.theme.accent, RADIUS, outline=5)
        label, picture = box.inset(10, 8).cut_bottom(40)
        side = ui.pixels(min(104, picture.height - 6))
        ui.place(_swatch(tile, side, ui.theme.card), picture.moved(0, 4).centre)
        ui.text(name, label, Type(27, True), align=CENTRE)


def draw_racers(ui: TouchUi, places: list[Box]) -> None:
    names = {"visitor": _("You"), "penguin": _("The penguin")}
    for (sprite, name), box in zip(names.items(), places, strict=True):
        label, picture = Box.around(box.centre, box.width, 164).cut_bottom(40)
        ui.rounded(Box.around(picture.centre, 120, 120), PALE, 60)
        ui.sprite(sprite, picture.centre, 104)
        ui.text(name, label, Type(27, True), align=CENTRE)


@pictures.kept
def _swatch(tile: str, size: int, gaps: str) -> Surface:
    picture = Surface((size, size))
    picture.fill(heat.ICE)
    picture.blit(tile_picture(ICE if tile == START else tile, size, gaps))
    if tile == START:
        picture.blit(pictures.sprite("flag", size))
    return picture


@pictures.kept
def _sheen(size: int) -> Surface:
    glints = "M-40-12-12-40M-40-28-28-40M40 14 14 40M40 30 30 40"
    stroke = 'stroke="#fff" stroke-width="4.5" stroke-linecap="round" opacity=".9"'
    return marks.centred(f'<path d="{glints}" {stroke}/>', size)


@pictures.kept
def _hand(size: int) -> Surface:
    picture = pictures.icon("pointer", size, "#ffffff", filled=True).copy()
    picture.blit(pictures.icon("pointer", size, heat.INK))
    return picture
