"""All text goes through gettext."""

import re

from sandbox import text
from sandbox.app import SMALLEST_WINDOW
from sandbox.ui import pictures


class Marked:
    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, singular, _plural, _count):
        return self.gettext(singular)


def test_every_word_on_screen_is_translated(open_app, monkeypatch):
    drawn, lettering = set(), pictures.lettering
    monkeypatch.setattr(text, "_catalogue", Marked())
    monkeypatch.setattr(pictures, "lettering", lambda *a: drawn.add(a[0]) or lettering(*a))
    driver = open_app(size=SMALLEST_WINDOW)
    for screen in driver.app.page.screens[:3]:
        driver.app.workspace.show(screen.bench)
        screen.bench.playback.step()
        for screen.side.settings.current in range(len(screen.side.settings.tabs)):
            driver.frames(2)
        driver.press("f1 escape ctrl+g escape ctrl+s escape ctrl+e escape")
    unmarked = {words for words in drawn if "«" not in words and re.search("[a-z]{2}", words)}
    assert {
        words for words in unmarked if not words.startswith(("Ctrl+", "Tab", "N, ", "±", "Q ←"))
    } == {"Thin Ice"}
