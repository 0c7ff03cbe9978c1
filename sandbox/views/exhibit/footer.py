"""Along the bottom: how the tries went, the languages, and starting again."""

from sandbox.models.exhibit.exhibit import Exhibit
from sandbox.models.exhibit.pole_show import Act
from sandbox.models.exhibit.story import Stage
from sandbox.text import _, languages
from sandbox.ui.box import Box
from sandbox.ui.canvas import CENTRE
from sandbox.ui.fingers import TouchUi
from sandbox.views.exhibit.look import FINGERTIP, LABEL, SMALL, is_tapped
from sandbox.worlds.table import Event

_STEADY = 0.3  # seconds for which the tally stays, so that it does not flicker
_SHOWN, _MARK = 10, 50


class Tally:
    def __init__(self, exhibit: Exhibit) -> None:
        self.exhibit, self._age = exhibit, _STEADY
        self._tries, self._endings = 0, list[Event]()

    def draw(self, ui: TouchUi, box: Box) -> None:
        exhibit = self.exhibit
        self._age += ui.elapsed
        if self._age >= _STEADY:
            self._age, self._endings = 0.0, exhibit.story.last_tries(_SHOWN)
            at_the_pole = exhibit.shows == "pole"
            self._tries = exhibit.pole.bench.run.episodes if at_the_pole else exhibit.story.tries
        if exhibit.shows == "pole":
            self._draw_pole(ui, box)
        elif exhibit.story.stage != Stage.PAINTING and not exhibit.duel:
            self._draw_lake(ui, box)

    def _draw_count(self, ui: TouchUi, box: Box) -> Box:
        count, rest = box.cut_left(290, 16)
        ui.text(_("Tries: {count:,}").format(count=self._tries), count, LABEL)
        return rest

    def _draw_lake(self, ui: TouchUi, box: Box) -> None:
        rest = self._draw_count(ui, box)
        label, marks = rest.cut_left(min(150, rest.width - _SHOWN * _MARK - 10), 10)
        ui.text(_("Last ten"), label, SMALL, ui.theme.muted)
        places = marks._replace(width=_SHOWN * _MARK).columns(_SHOWN)
        for ending, place in zip(self._endings, places, strict=False):
            if ending == Event.MOVE:
                ui.icon("circle-question-mark", place.centre, _MARK * 0.7, ui.theme.muted)
            else:
                ui.sprite("fish" if ending == Event.GOAL else "hole", place.centre, _MARK * 1.1)

    def _draw_pole(self, ui: TouchUi, box: Box) -> None:
        pole = self.exhibit.pole
        time, rest = box.cut_left(400, 16)
        ui.text(_("Seconds up: {seconds:.1f}").format(seconds=pole.seconds_up), time, LABEL)
        if pole.act != Act.YOUR_TURN:
            self._draw_count(ui, rest)
        elif best := pole.best_seconds:
            ui.text(_("Your best: {seconds:.1f}").format(seconds=best), rest, SMALL, ui.theme.muted)


def draw_languages(ui: TouchUi, box: Box, exhibit: Exhibit) -> None:
    """And "Start again", to their right."""
    again, box = box.cut_right(200, 8)
    if not exhibit.attract:
        ui.text(_("Start again"), again.inset(6, 2), SMALL, ui.theme.muted, CENTRE)
        if is_tapped(ui, "again", again):
            exhibit.start_again()
    codes = exhibit.settings.languages
    if len(codes) < 2:
        return
    box = box.cut_right(min(box.width, 140 * len(codes)))[0]
    for code, place in zip(codes, box.columns(len(codes)), strict=True):
        chosen = code == exhibit.language
        style, colour = SMALL._replace(bold=chosen), ui.theme.ink if chosen else ui.theme.muted
        width = ui.text(languages()[code], place.inset(6, 2), style, colour, CENTRE)
        if chosen:
            line = Box.around(place.moved(0, FINGERTIP * 0.33).centre, width, 4)
            ui.rounded(line, ui.theme.accent, 2)
        if is_tapped(ui, f"language {code}", place):
            exhibit.language = code
