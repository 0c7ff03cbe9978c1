"""The name, the choice of world, and help."""

from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.buttons import button, segmented
from sandbox.ui.context import Ui
from sandbox.ui.theme import TITLE

HEIGHT = 56


def top_bar(ui: Ui, box: Box, titles: list[str], current: int) -> tuple[int, bool]:
    """Returns the chosen world, and whether help was asked for."""
    ui.fill(box, ui.theme.card)
    ui.fill(box.cut_bottom(1)[0], ui.theme.line)
    logo, name = box.inset(14, 8).cut_left(40, 4)
    ui.rounded(logo, "#dcebf8", 20)
    ui.sprite("penguin", logo.centre, 36)
    ui.text("Thin Ice", name.moved(6, 0), TITLE)
    if len(titles) > 1:
        tabs = Box.around(box.centre, 116 * len(titles), 38)
        current = segmented(ui, "world", tabs, dict(enumerate(titles)), current)
    help_box = box.inset(14, 9).cut_right(92)[0]
    return current, button(ui, "help", help_box, _("Help"), "circle-question-mark", "quiet")
