"""The sheet that sets an exhibit up and starts it."""

from collections.abc import Callable
from functools import partial

from sandbox.files import exhibit_file
from sandbox.files.classics import classics
from sandbox.files.exhibit_file import LONGEST_PIN, LONGEST_TITLE, Rows
from sandbox.models.exhibit.preparation import Preparation
from sandbox.models.exhibit.story import FIRM
from sandbox.models.filing import Filing
from sandbox.text import _
from sandbox.ui.box import Box, Stack
from sandbox.ui.buttons import button, button_face
from sandbox.ui.canvas import CENTRE
from sandbox.ui.containers import note, scrolling, sheet
from sandbox.ui.context import Ui
from sandbox.ui.text_field import text_field
from sandbox.ui.theme import BOLD, SMALL
from sandbox.views.form import Form
from sandbox.views.gallery import thumbnail
from sandbox.views.refusals import refusing
from sandbox.worlds import World
from sandbox.worlds.lake import Lake

_COLUMNS = 4


class ExhibitSheet:
    def __init__(self, filing: Filing, start: Callable[[], None]) -> None:
        self.model, self.filing, self._start = Preparation(), filing, start
        self._from_file: tuple[Rows, ...] = ()
        self._built_in = [
            (classic.lake, classic.name)
            for classic in classics().values()
            if classic.lake == Lake(classic.lake.rows, FIRM)
            and exhibit_file.is_fit_to_exhibit(classic.lake)
        ]

    def open(self, ui: Ui) -> None:
        self.filing.list_kept()
        self.model.load()
        self._from_file = self.model.settings.lakes
        ui.open(self, "title")

    def __call__(self, ui: Ui) -> None:
        focus = ui.focus
        form, lakes = sheet(ui, _("Exhibit"), 1060, 656).cut_left(380, 24)
        self._draw_form(ui, form)
        self._draw_lakes(ui, lakes)
        # Typing is kept when it ends, which closing the sheet also does.
        if ui.focus != focus or ui.input.key.endswith(("tab", "enter", "escape")):
            with refusing(ui):
                self.model.keep_typing()

    def _draw_form(self, ui: Ui, box: Box) -> None:
        last, box = box.cut_bottom(130)
        rows = Stack(box, gap=6)
        about = _("A full-screen penguin for visitors. It runs by touch, and looks after itself.")
        ui.paragraph(about, rows.take(42), colour=ui.theme.ink)
        ui.text(_("Title"), rows.take(22), BOLD)
        usual = _("Can the penguin learn your lake?")
        self.model.title = text_field(
            ui, "title", rows.take(40), self.model.title, LONGEST_TITLE, usual
        )
        ui.text(_("PIN for leaving"), rows.take(22), BOLD)
        pin = text_field(
            ui, "pin", rows.take(40), self.model.pin, LONGEST_PIN, _("None, or 4 to 12 digits")
        )
        self.model.pin = "".join(digit for digit in pin if digit in "0123456789")
        form, settings = Form(ui, rows), self.model.settings
        for name, label, on in (
            ("pointer", _("Show the pointer, for a mouse"), settings.pointer),
            ("sound", _("Sounds"), settings.sound),
            ("reduced_motion", _("Reduced motion"), settings.reduced_motion),
        ):
            with refusing(ui):
                form.switch(name, label, on, partial(self.model.change, name))
        more = _("The logo, languages and time-outs are set in {path}")
        remark = "\n".join([*self.model.mistakes[:1], more.format(path=exhibit_file.usual_path())])
        ui.paragraph(remark, rows.rest, SMALL, ui.theme.warm if self.model.mistakes else "")
        start, way_out = last.cut_bottom(46, 10)
        ui.rounded(way_out, ui.theme.warm_soft)
        leaving = _(
            "To leave, hold the top left corner of the screen for three seconds, then the top "
            "right corner for three. No key will do it."
        )
        ui.paragraph(leaving, way_out.inset(12, 4), colour=ui.theme.ink)
        if button(ui, "start exhibit", start, _("Start the exhibit"), "play", "primary"):
            with refusing(ui):
                self.model.require_ready()
                self._start()

    def _on_offer(self) -> dict[Rows, str]:
        bench = self.filing.workspace.lake
        named: list[tuple[World, str]] = [(bench.run.world, _("On screen now"))]
        named += [(kept.world, kept.name) for kept in self.filing.kept]
        named += self._built_in
        offer: dict[Rows, str] = {}
        for lake, name in named:
            if isinstance(lake, Lake):
                offer.setdefault(lake.rows, name)
        own = {rows: "" for rows in self._from_file if rows not in offer}
        return own | offer

    def _draw_lakes(self, ui: Ui, box: Box) -> None:
        chosen, (heading, body) = self.model.settings.lakes, box.cut_top(24, 4)
        ui.text(_("Lakes to begin with: {count} chosen").format(count=len(chosen)), heading, BOLD)
        with scrolling(ui, "exhibit lakes", body.inset(-18, 0)) as rows:
            note(
                ui,
                rows,
                _(
                    "With none chosen, each visitor gets a random lake. To offer your own, paint "
                    "each and save it in the gallery. All begin as firm ice."
                ),
            )
            offer = self._on_offer()
            places = rows.grid(len(offer), _COLUMNS, 116)
            for number, ((lake, name), place) in enumerate(
                zip(offer.items(), places, strict=False)
            ):
                is_chosen = lake in chosen
                if button_face(ui, f"lake {number}", place, "chosen" if is_chosen else "plain")[0]:
                    with refusing(ui):
                        exhibit_file.require_fit_to_exhibit(Lake(lake))
                        self.model.toggle(lake)
                if place.overlap(ui.visible).height:
                    label, picture = place.inset(10, 6).cut_bottom(24)
                    ui.place(
                        thumbnail(lake, ui.rect(picture.inset(0, 4)).size, ui.theme.card),
                        picture.centre,
                    )
                    ui.text(name, label, SMALL, align=CENTRE)
                    if is_chosen:
                        tick = Box(place.right - 28, place.y + 6, 22, 22)
                        ui.rounded(tick, ui.theme.accent, 11)
                        ui.icon("check", tick.centre, 15, ui.theme.on_accent)
