"""What an exhibit keeps, apart from the owner's work: its count of visits, and its last PIN."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from sandbox.errors import InputError
from sandbox.files import crash_log, folders
from sandbox.files.disk import explaining, make_folder, read_at_most, write_whole
from sandbox.files.exhibit_file import ExhibitSettings, read_exhibit, usual_path
from sandbox.files.toml_files import MAX_BYTES
from sandbox.text import _


def visits_path() -> Path:
    return folders.exhibit() / "visits.csv"


def add_visits(day: date, count: int) -> None:
    """Only the day's own line is rewritten, so that whatever else the file holds is kept."""
    path = visits_path()
    make_folder(path.parent)
    with explaining(_("Cannot read {path}: {cause}."), path):
        lines = path.read_bytes().splitlines() if path.exists() else [b"date,visits"]
    for number, line in enumerate(lines):
        if so_far := re.fullmatch(rf"{day}([,;])([0-9]{{1,9}})".encode(), line):
            lines[number] = line[: so_far.start(2)] + str(int(so_far[2]) + count).encode()
            break
    else:
        lines.append(f"{day},{count}".encode())
    write_whole(path, b"".join(line + b"\n" for line in lines), overwrite=True)


def settings_for_opening(path: Path | None) -> ExhibitSettings:
    """Never fails, since nobody may be there to read why. Nor does a mistake lose the PIN."""
    if path is None and not usual_path().exists():
        return ExhibitSettings()
    settings, mistakes = read_exhibit(path := path or usual_path())
    for mistake in mistakes:
        crash_log.note(mistake)
    last_pin = folders.exhibit() / "last-pin.txt"
    if not mistakes:
        with suppress(InputError):
            make_folder(last_pin.parent)
            write_whole(last_pin, settings.pin.encode(), overwrite=True)
        return settings
    pin = settings.pin or _digits(path, rb"(?im)^[^\w#\n]*pin\b[^0-9#\n]*([0-9]{1,12})(?![0-9])")
    return replace(settings, pin=pin or _digits(last_pin, rb"([0-9]{4,12})"))


def _digits(path: Path, pattern: bytes) -> str:
    with suppress(InputError):
        # Without its zero bytes, a line of ASCII reads the same in every encoding.
        if found := re.search(pattern, read_at_most(path, MAX_BYTES).replace(b"\0", b"")):
            return found[1].decode()
    return ""
