"""The sheets for saving and exporting, and those that these can raise."""

from collections.abc import Callable
from functools import partial

import pygame

from sandbox.files import exports
from sandbox.files.lake_text import lake_as_desc
from sandbox.files.project import MAX_NAME
from sandbox.models.filing import Filing
from sandbox.text import _
from sandbox.ui.box import Box, Stack
from sandbox.ui.buttons import Look, button, button_face
from sandbox.ui.containers import note, sheet
from sandbox.ui.context import Ui
from sandbox.ui.text_field import text_field
from sandbox.ui.theme import BOLD, SMALL
from sandbox.views import figures
from sandbox.views.overlays import Overlay
from sandbox.worlds.lake import WALL


class NameSheet:
    """Asks for a name. Enter presses the first button."""

    def __init__(
        self, title: str, name: str, actions: dict[str, Callable[[str], object]], remark: str = ""
    ) -> None:
        self.title, self.usual, self.actions, self.remark = title, name, actions, remark
        self.typed = "" if remark else name  # a suggestion is a hint, an old name is there to edit

    def __call__(self, ui: Ui) -> None:
        rows = Stack(sheet(ui, self.title, 520, 200 + 44 * bool(self.remark)), gap=12)
        self.typed = text_field(ui, "name", rows.take(42), self.typed, MAX_NAME, self.usual)
        entered = ui.focus == "name" and ui.take_key("enter")
        places = rows.take(44).columns(len(self.actions), 10)
        for number, (label, act) in enumerate(self.actions.items()):
            look: Look = "plain" if number else "primary"
            if button(ui, f"action {number}", places[number], label, look=look) or (
                entered and not number
            ):
                ui.close()
                act(self.typed.strip() or self.usual)
        if self.remark:
            note(ui, rows, self.remark)


def open_save_sheet(ui: Ui, filing: Filing, usual_name: str) -> None:
    bench = filing.workspace.bench

    def named(act: Callable[[], None], name: str) -> None:
        bench.name = name
        act()

    actions: dict[str, Callable[[str], object]] = {
        _("Keep in the gallery"): partial(named, filing.keep),
        _("Save as a file…"): partial(named, lambda: filing.export(exports.PROJECT)),
    }
    remark = _(
        "Type a name, or keep this one. A copy holds the world, the settings and all that the "
        "agent has learned. The window also reopens with your work."
    )
    ui.open(NameSheet(_("Save a copy"), bench.name or usual_name, actions, remark), "name")


def copy_lake(filing: Filing) -> None:
    lake = filing.workspace.lake.run.world
    pygame.scrap.put_text(lake_as_desc(lake))
    if lake.has(WALL):
        filing.workspace.tell(_("Copied. FrozenLake takes W for ice; ThinIce/Lake-v0 has walls."))
    else:
        filing.workspace.tell(_("Copied as a list for Gymnasium's desc."))


def export_sheet(ui: Ui, filing: Filing, overlay: Overlay) -> None:
    def drawn(chosen: exports.Format) -> exports.Format:
        return chosen._replace(make=partial(chosen.make, overlay=overlay))  # type: ignore[call-arg]

    choices: list[tuple[str, str, exports.Format | None]] = [
        (_("Picture"), _("PNG, 3,000 pixels wide"), drawn(figures.PICTURE)),
        (_("Animation"), _("GIF of the learning, from the start"), drawn(figures.ANIMATION)),
        (_("Table"), _("CSV, for a spreadsheet"), exports.TABLE),
        (_("Table for numpy"), _("An .npz file"), exports.ARRAYS),
        (_("History"), _("CSV of steps and reward per episode"), exports.HISTORY),
        (_("Python script"), _("Plays the arrows in Gymnasium"), exports.SCRIPT),
        (_("Lesson"), _("This set-up, with text for you to edit"), exports.LESSON),
    ]
    if filing.workspace.bench is filing.workspace.lake:
        choices += [
            (_("Lake as text"), _("Rows of letters, without the rules"), exports.TEXT),
            (_("Copy the lake"), _("As a desc list for Gymnasium"), None),
        ]
    rows = Stack(sheet(ui, _("Export"), 620, 86 + 70 * len(choices[::2])), gap=10)
    places = rows.grid(len(choices), 2, 60)
    for number, ((label, detail, chosen), place) in enumerate(zip(choices, places, strict=False)):
        clicked = button_face(ui, f"export {number}", place, "plain")[0]
        upper, lower = place.inset(14, 9).cut_top(22)
        ui.text(label, upper, BOLD)
        ui.text(detail, lower, SMALL, ui.theme.muted)
        if clicked:
            ui.close()
            filing.export(chosen) if chosen else copy_lake(filing)


def ask_to_replace(ui: Ui, name: str, replace: Callable[[], None]) -> None:
    rows = Stack(sheet(ui, _("Replace the file?"), 480, 200), gap=12)
    ui.paragraph(_("{name} exists already.").format(name=name), rows.take(42), colour=ui.theme.ink)
    keep, overwrite = rows.take(44).columns(2, 10)
    if button(ui, "keep old", keep, _("Keep the old file"), look="primary"):
        ui.close()
    if button(ui, "replace", overwrite, _("Replace it")):
        ui.close()
        replace()


def job_progress(ui: Ui, box: Box, filing: Filing) -> None:
    if job := filing.job:
        cancel, label = box.cut_right(76, 6)
        ui.text(_("Saving {done:.0%}").format(done=job.progress), label, BOLD, ui.theme.accent)
        if button(ui, "cancel job", cancel, _("Cancel")):
            job.cancel()
