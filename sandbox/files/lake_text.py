"""Lakes as people type them. Nothing is evaluated, and no row is dropped in silence."""

import json
import re
from collections import Counter
from itertools import groupby

from sandbox.errors import InputError
from sandbox.files.gymnasium_call import named_lake_in, rules_in
from sandbox.files.lake_lines import Line, likeness, lines_of
from sandbox.text import _
from sandbox.worlds.lake import GOAL, ICE, MAX_SIDE, START, Lake, require_size

MAX_BYTES = 1_000_000
_MOST_LINES = 20_000


def decode_lake(content: bytes) -> Lake:
    _require_short(len(content))
    return parse_lake(content.decode(json.detect_encoding(content), "replace"))


def _require_short(length: int) -> None:
    if length > MAX_BYTES:
        raise InputError(_("The text is over 1 MB; the limit for a lake is 128 cells a side."))


def parse_lake(text: str) -> Lake:
    _require_short(len(text))
    if text.count("\n") > _MOST_LINES:
        raise InputError(_("The text has over 20,000 lines; the limit for a lake is 128 a side."))
    if re.search(r"""["'][SFHGW.]{1,128}["']\]?\s?[*+]""", text):
        raise InputError(_("The text works its rows out with * or +. Write each row in full."))
    lines = _without_notes(list(lines_of(text)))
    is_row = _find_rows(lines)
    rows = [line for line, found in zip(lines, is_row, strict=True) if found]
    if not rows:
        if lake := named_lake_in(text):
            return lake
        raise InputError(_("No lake found. A lake is rows of letters, such as SFF above FHG."))
    _require_one_lake(lines, is_row)
    if len({(row.commented, row.indent) for row in rows}) > 1:
        raise InputError(_("Only some rows are commented out or shifted. Make them all alike."))
    if len({len(row.words) for row in rows}) == 1 and len(rows) > 1 < len(rows[0].words):
        raise InputError(_("Each line holds several rows, like two lakes side by side. Keep one."))
    # Several words on a line are rows of their own, unless other lines show it is a stray space.
    width = len(rows[0].cells)
    whole = len(rows) > 1 and all(len(row.cells) == width for row in rows)
    words = [word for row in rows for word in ((row.cells,) if whole else row.words)]
    return Lake(tuple(word.upper().replace(".", ICE) for word in words), rules_in(text))


def _without_notes(lines: list[Line]) -> list[Line]:
    """A line with one word that is a whole row is that row, with a note beside it."""
    if any(line.listed for line in lines):
        return lines
    runs = [
        [word for word in line.words if len(word) > 2 and likeness(word) == 1] for line in lines
    ]
    kinds = Counter((len(word), word.isupper()) for words in runs for word in words)
    if not kinds:
        return lines
    (width, upper), count = kinds.most_common(1)[0]

    def trimmed(line: Line, words: list[str]) -> Line:
        rows = [word for word in words if len(word) == width and (word.isupper() or not upper)]
        # A lone letter beside a row is one cell too many, not a note.
        is_note = len(line.cells) > width + 1 and line.likeness < 1
        return line._replace(words=(rows[0],)) if len(rows) == 1 and is_note and count > 1 else line

    return list(map(trimmed, lines, runs))


def _find_rows(lines: list[Line]) -> list[bool]:
    """The lines that are rows, or so nearly rows that they are typos."""
    sure = [line.listed or line.likeness == 1 for line in lines]
    rows = [line for line, found in zip(lines, sure, strict=True) if found]
    if not rows:
        return [line.likeness > 0.6 and len(line.cells) > 2 for line in lines]
    if not any(letter in line.cells.upper() for line in rows for letter in "SFHGW"):
        return [False] * len(lines)
    listed = [line for line in rows if line.listed]
    width = Counter(len(line.cells) for line in listed or rows).most_common(1)[0][0]
    if listed:
        loose = len(rows) - len(listed) > 1
        return [
            line.listed or (found and (loose or len(line.cells) == width > 1))
            for line, found in zip(lines, sure, strict=True)
        ]
    first, last = sure.index(True), len(sure) - 1 - sure[::-1].index(True)

    def is_typo(number: int, line: Line) -> bool:
        cells, about_as_wide = line.cells, abs(len(line.cells) - width) <= 1
        if line.commented and not rows[0].commented:
            return False
        if line.likeness >= 0.7 or any(
            len(w) == width > 2 and likeness(w) >= 0.7 and w.isupper() for w in line.words
        ):
            return True
        if len(line.words) != 1 or not about_as_wide or cells.endswith(":"):
            return False
        if number > first:
            return number <= last + 1 or line.likeness >= 0.5
        # Above the lake, a word is a title and a run of figures or letters is a header.
        is_word = cells.istitle() and rows[0].cells.isupper()
        repeats = len(set(cells)) < 3 and not cells.isdigit() and number == first - 1
        return not is_word and (line.likeness >= 0.5 or (repeats and len(cells) == width))

    return [sure[number] or is_typo(number, line) for number, line in enumerate(lines)]


def _require_one_lake(lines: list[Line], is_row: list[bool]) -> None:
    runs = [
        (found, [line for line, _found in group])
        for found, group in groupby(zip(lines, is_row, strict=True), key=lambda pair: pair[1])
    ]
    blocks = ["".join(line.cells for line in group).upper() for found, group in runs if found]
    width = len(lines[is_row.index(True)].cells)
    if sum(is_row) > MAX_SIDE:
        require_size(sum(is_row), width)
    whole_lakes = sum(START in block and GOAL in block for block in blocks)
    row_by_row = len(blocks) == sum(is_row) > 2 and whole_lakes < len(blocks)
    if whole_lakes > 1 and not row_by_row:
        count = _("two") if whole_lakes == 2 else whole_lakes
        raise InputError(_("The text holds {count} lakes. Keep one.").format(count=count))
    for found, group in runs[1:-1]:
        for line in group:
            # `#####` may be meant as a wall.
            wall = line.commented and len(line.typed) == width and " " not in line.typed
            if not found and (wall or (line.words and not line.commented)):
                message = _("{words!r} stands between the rows. Remove it, or keep just one lake.")
                raise InputError(message.format(words=line.typed[:40]))


def lake_as_text(lake: Lake) -> str:
    return "".join(f"{row}\n" for row in lake.rows)


def lake_as_desc(lake: Lake) -> str:
    """Gymnasium misreads one column given as strings, so that one is a list of lists."""
    layout = '    ["{}"],\n' if lake.shape[1] == 1 else '    "{}",\n'
    return "[\n" + "".join(map(layout.format, lake.rows)) + "]"
