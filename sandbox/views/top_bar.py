"""The name, the choice of world, and the menu."""

from collections.abc import Callable

from sandbox.models.filing import Filing
from sandbox.ui.box import Box
from sandbox.ui.buttons import button, segmented
from sandbox.ui.context import Ui
from sandbox.ui.theme import TITLE
from sandbox.views.file_sheets import job_progress

HEIGHT = 56
_MOST_IN_MENU = 6


def top_bar(
    ui: Ui,
    box: Box,
    titles: list[str],
    current: int,
    menu: dict[str, tuple[str, Callable[[], object]]],
    filing: Filing,
) -> int:
    """Returns the chosen world."""
    ui.fill(box, ui.theme.card)
    ui.fill(box.cut_bottom(1)[0], ui.theme.line)
    logo, name = box.inset(14, 8).cut_left(40, 10)
    ui.rounded(logo, "#dcebf8", 20)
    ui.sprite("penguin", logo.centre, 36)
    if not filing.job:
        ui.text("Thin Ice", name, TITLE)
    width, menu_width = 92 * len(titles), 74 * len(menu)
    centre = min(box.centre[0], box.right - 24 - 74 * _MOST_IN_MENU - width / 2)
    tabs = Box.around((centre, box.centre[1]), width, 38)
    current = segmented(ui, "world", tabs, dict(enumerate(titles)), current)
    job_progress(ui, name.inset(0, 3).cut_left(min(190, tabs.x - name.x - 6))[0], filing)
    rest = box.inset(12, 9).cut_right(menu_width)[0]
    needs = [ui.width_of(label) + 20 for label, _act in menu.values()]
    for (key, (label, act)), need in zip(menu.items(), needs, strict=True):
        place, rest = rest.cut_left(menu_width * need / sum(needs) - 2, 2)
        if button(ui, key, place, label, look="quiet"):
            act()
    return current
