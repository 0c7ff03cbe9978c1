"""Lakes as plain rows of letters."""

from pathlib import Path

from charset_normalizer import from_bytes

from sandbox.errors import InputError
from sandbox.text import _
from sandbox.worlds.lake import Lake

MAX_BYTES = 1_000_000


def read_lake(path: Path) -> Lake:
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise InputError(_("{path} is over 1 MB, the limit for a lake.").format(path=path))
    return parse_lake(str(from_bytes(content).best() or ""))


def parse_lake(text: str) -> Lake:
    rows = tuple(row for line in text.splitlines() if (row := "".join(line.split()).upper()))
    if not any(letter in row for row in rows for letter in "SFHGW"):
        raise InputError(_("No lake found. A lake is rows of letters, such as SFF above FHG."))
    return Lake(rows)
