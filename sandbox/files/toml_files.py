"""What lessons and exhibit files share: reading TOML, with errors that say where."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sandbox.errors import InputError, require_between
from sandbox.files.disk import read_at_most
from sandbox.text import _

MAX_BYTES = 1_000_000


@contextmanager
def naming(path: Path, place: str = "") -> Iterator[None]:
    try:
        yield
    except (ValueError, RecursionError) as error:  # ours, tomllib's, msgspec's and the codecs'
        raise InputError(f"{path.name}: {place}{error}") from error


def read_text(path: Path) -> str:
    content = read_at_most(path, MAX_BYTES)
    with naming(path):
        require_between(_("Its size in bytes"), len(content), 0, MAX_BYTES)
        try:
            return content.decode(json.detect_encoding(content))
        except UnicodeError:
            raise InputError(_("It is not Unicode text. Save it as UTF-8.")) from None


def read_table(path: Path) -> dict[str, Any]:
    import tomllib

    text = read_text(path)
    with naming(path):
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            advice = _('Each setting comes once, as name = value, with text in "straight quotes".')
            raise InputError(f"{error}. {advice}") from error


def require_known(table: dict[str, Any], kind: type) -> None:
    for name in sorted(table.keys() - kind.__annotations__.keys()):
        known = ", ".join(kind.__annotations__)
        raise InputError(
            _("{name} is not a field. Choose from {known}.").format(name=name, known=known)
        )
