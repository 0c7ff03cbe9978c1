"""Translation of everything that people read."""

import gettext

from sandbox.resources import ASSETS

_catalogue = gettext.translation("thin-ice", ASSETS / "locale", fallback=True)


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)
