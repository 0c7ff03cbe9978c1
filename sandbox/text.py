"""Translation of everything that people read."""

import gettext
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from sandbox.resources import ASSETS

DOMAIN, LOCALES, ENGLISH = "thin-ice", ASSETS / "locale", "en"
_NARROW_SPACE = "\u202f"

_language, _catalogue = ENGLISH, gettext.NullTranslations()


def figure(number: object, style: str = ",") -> str:
    """Like `format`. Outside English a comma would read as a decimal point, so a space groups."""
    text = format(number, style)
    return text.replace(",", _NARROW_SPACE) if "," in style and _language != ENGLISH else text


class _Figures(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        return figure(value, format_spec)


class _Translated(str):
    def format(self, *values: object, **named: object) -> str:
        return _Figures().vformat(self, values, named)


def _(message: str) -> str:
    # To gettext, the empty text stands for the catalogue's header.
    return _Translated(_catalogue.gettext(message)) if message and _language != ENGLISH else message


def N_(message: str) -> str:  # noqa: N802  # gettext's name
    """Marks text in a table for the catalogues. `_` translates it when it is shown."""
    return message


def ngettext(singular: str, plural: str, count: int) -> str:
    return _Translated(_catalogue.ngettext(singular, plural, count))


def _catalogue_for(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALES, [code], fallback=True)


@cache
def languages() -> dict[str, str]:
    """Each language's code, and its name for itself."""
    codes = sorted(path.parts[-3] for path in LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))
    # Translators: the name of your own language, in it.
    return {code: _catalogue_for(code).gettext("English") for code in (ENGLISH, *codes)}


def language() -> str:
    return _language


def use_language(code: str) -> None:
    global _language, _catalogue
    if code != _language:
        _language, _catalogue = code, _catalogue_for(code)


def language_of_the_shell() -> str:
    """The first in LANGUAGE, LC_ALL, LC_MESSAGES or LANG that we have."""
    found = gettext.find(DOMAIN, LOCALES)
    return Path(found).parts[-3] if found else ENGLISH
