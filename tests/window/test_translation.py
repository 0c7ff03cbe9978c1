"""All text is translated, changes with the language, and fits."""

import gettext
import importlib.util
import re
from itertools import combinations
from pathlib import Path
from string import Formatter

import pytest

from sandbox import text
from sandbox.app import SMALLEST_WINDOW
from sandbox.errors import InputError, require_between
from sandbox.ui import pictures
from sandbox.ui.box import Box
from sandbox.ui.canvas import Canvas
from sandbox.ui.theme import BODY
from tests.window.rounds import whole_exhibit, whole_workbench, worlds_and_sheets

OTHERS = ["es", "de", "fr"]


class Altered(gettext.NullTranslations):
    def __init__(self, pattern):
        self.pattern = pattern

    def gettext(self, message):
        # Placeholders without names cannot come twice.
        again = re.sub(r"\{(:[^}]*)?\}", "0", message)
        return self.pattern.format(message, again)

    def ngettext(self, _singular, plural, _count):
        return self.gettext(plural)


@pytest.fixture
def alter(monkeypatch):
    """Makes German stand for altered English."""
    text.languages()
    return lambda pattern: monkeypatch.setattr(
        text,
        "_catalogue_for",
        lambda code: Altered(pattern) if code == "de" else gettext.NullTranslations(),
    )


@pytest.fixture
def drawn(monkeypatch):
    drawn, lettering = set(), pictures.lettering
    monkeypatch.setattr(pictures, "lettering", lambda *a: drawn.add(a[0]) or lettering(*a))
    return drawn


def speaking(driver, code):
    driver.app.workspace.preferences.language = code
    driver.frames(1)
    return driver


@pytest.fixture
def misfits(monkeypatch):
    """Finds text that is cut, that runs into other text, or, if asked, that had to be narrowed."""
    lines, write = [], Canvas.text

    def spy(self, words, box, style=BODY, colour="", align=0.0):
        width = write(self, words, box, style, colour, align)
        ink = Box.around(
            (box.x + align * (box.width - width) + width / 2, box.centre[1]), width - 1, 6
        )
        lines.append((words, self.rect(ink.overlap(self.visible))))
        return width

    for name in ("start", "dim"):  # either hides all that came before
        usual = getattr(Canvas, name)
        monkeypatch.setattr(Canvas, name, lambda *a, usual=usual: (lines.clear(), usual(*a)))
    monkeypatch.setattr(Canvas, "text", spy)

    def misfits(ui, places, narrowed):
        found = {}
        for place in places:
            found |= dict.fromkeys(ui.cut_texts | (ui.narrowed_texts if narrowed else set()), place)
            if "menu" not in place:
                for (first, one), (second, other) in combinations(lines, 2):
                    if one.colliderect(other):
                        found[first, second] = place
        return found

    return misfits


def test_a_live_switch_leaves_no_word_behind(open_app, alter, drawn):
    alter("«{}»")
    driver = open_app(size=SMALLEST_WINDOW)
    list(worlds_and_sheets(driver))
    speaking(driver, "de").frames(20)
    drawn.clear()
    list(whole_workbench(driver))
    unmarked = {words for words in drawn if "«" not in words and re.search("[a-z]{2}", words)}
    symbols = ("Ctrl+", "Tab", "N, ", "±", "Q ←", "Q =", "V ←", text.languages()["de"])
    assert {words for words in unmarked if not words.startswith(symbols)} == {"Thin Ice"}


@pytest.mark.parametrize("code", ["en", *OTHERS, "doubled"])
def test_the_workbench_has_room_for_its_text(open_app, alter, misfits, code):
    if doubled := code == "doubled":
        alter("{} {}")
    driver = speaking(open_app(size=SMALLEST_WINDOW), "de" if doubled else code)
    assert misfits(driver.ui, whole_workbench(driver), narrowed=not doubled) == {}


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
@pytest.mark.parametrize("code", ["en", *OTHERS, "doubled"])
def test_the_exhibit_has_room_for_its_text(open_exhibit, alter, misfits, code, size):
    if doubled := code == "doubled":
        alter("{} {}")
    first = "de" if doubled else code
    codes = (first, *sorted({"en", *OTHERS} - {first}))
    visitor = open_exhibit(size, languages=codes, pin="2468")
    assert misfits(visitor.ui, whole_exhibit(visitor), narrowed=not doubled) == {}


@pytest.fixture(scope="module")
def messages():
    path = Path(__file__).parents[2] / "build" / "translate.py"
    spec = importlib.util.spec_from_file_location("translate", path)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return [message for message in module.template() if message.id]


def placeholders(message):
    fields = [field[1:] for field in Formatter().parse(message) if field[1] is not None]
    return fields if any(not field[0] for field in fields) else sorted(set(fields), key=str)


@pytest.mark.parametrize("code", OTHERS)
def test_a_catalogue_is_whole_and_keeps_every_placeholder(code, messages):
    """If this fails after a change of wording, run `python3 build/run.py translate`."""
    compiled = gettext.translation(text.DOMAIN, text.LOCALES, [code])._catalog
    for message in messages:
        english = message.id[1] if message.pluralizable else message.id
        for key in [(message.id[0], 0), (message.id[0], 1)] if message.pluralizable else [english]:
            assert placeholders(compiled[key]) == placeholders(english), english


def test_languages_have_their_own_names():
    assert text.languages() == {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}


def test_thousands_cannot_be_misread_as_decimals():
    text.use_language("de")
    with pytest.raises(InputError, match="1\u202f500"):
        require_between("x", 1500, 0, 1)
    assert "1\u202f500" in text._("{:,} steps").format(1500)
