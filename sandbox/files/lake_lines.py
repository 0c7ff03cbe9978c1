"""Takes the decoration off a text, and says what each of its lines looks like."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

CELLS = frozenset("SFHGW.")
_LISTED = "\0"  # marks a line that came from a list of strings
_ROW_END = "\1"  # follows a list that held a single row

_INVISIBLE = re.compile(
    r"(?:\x1b|\\x1b|\\033)\[[0-9;]{0,20}m|[\1\ufeff\u200b]|\*\*(?=\w)|(?<=\w)\*\*"
)
_COMMENT = re.compile(r"(?<=\S)\s{1,80}(?:#|//)(?=.{0,40}(?:[a-zA-Z]{2}|\d))")
_LIST = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_STRING = re.compile(r"""[br]?["'“”‘’]([^"'“”‘’\n]*)["'“”‘’]""")
_SLASH = re.compile(r"\\n|(?<!/)/(?!/)")
_MATRIX_BREAK = re.compile(r"[;|]|[\])}],?\s?[\[({]")
_LEADING_MARK = re.compile(r"(?:(?:#|//|>|%|[-*•](?=\s))\s*)+")
_ROW_NUMBER = re.compile(r"[|\s]{0,20}\d{1,3}(?:[.)]\s|[:\s,;|])")
_DELIMITER = re.compile(r"[,;|│┃║/\t]")
_WRAPPING = re.compile(r"""\b[br](?=["'])|[\[\](){}"'“”‘’`]|\\$""")
_RULE = re.compile(r"[-+=_*~:\s\u2500-\u257f]*")
_LEGEND = re.compile(r"\W*(?:legend|key|tiles|letters|symbols)\b", re.IGNORECASE)


class Line(NamedTuple):
    words: tuple[str, ...]  # as typed; neighbouring single cells are joined into one word
    listed: bool = False
    commented: bool = False
    indent: int = 0  # empty spreadsheet cells before the first letter
    typed: str = ""

    @property
    def cells(self) -> str:
        return "".join(self.words)

    @property
    def likeness(self) -> float:
        return likeness(self.cells)


def likeness(text: str) -> float:
    return sum(map(CELLS.__contains__, text.upper())) / len(text) if text else 0.0


def lines_of(text: str) -> Iterator[Line]:
    """A blank line or a rule comes as a Line with no words."""
    text = _INVISIBLE.sub("", text.replace(_LISTED, "")).replace("…", "...")
    text = "\n".join(_COMMENT.split(line, maxsplit=1)[0] for line in text.splitlines())
    alone = sum(bool(_listed_rows(inside)) for inside in _LIST.findall(text)) == 1
    text = _LIST.sub(lambda match: _unlisted(match, alone), text)
    # Lists of one row each, with only commas between them, make one lake.
    text = re.sub(rf"{_ROW_END}[\s,]*{_LISTED}", f"\n{_LISTED}", text).replace(_ROW_END, "\n")
    for line in text.splitlines():
        if line.startswith(_LISTED):
            yield Line((line[1:],), listed=True)
            continue
        mark = _LEADING_MARK.match(line.lstrip(" "))
        commented = bool(mark and mark[0][0] in "#/%")
        for part in _rows_in(line.lstrip(" ")[mark.end() :] if mark else line):
            yield part._replace(commented=commented, typed=line.strip())


def _listed_rows(inside: str) -> list[str]:
    """Nothing, unless it is a well-formed list of strings that look like rows."""
    rows = [re.sub(r"[\s,]|\\n", "", string) for string in _STRING.findall(inside)]
    well_formed = not _STRING.sub("", inside).replace(",", "").strip()
    return rows if well_formed and likeness("".join(rows)) >= 0.5 else []


def _unlisted(match: re.Match[str], alone: bool) -> str:
    if not (rows := _listed_rows(match[1])):
        return match[0]
    nested = match.string[max(0, match.start() - 80) : match.start()].rstrip().endswith("[")
    if all(len(row) == 1 for row in rows) and (nested or not alone):
        rows = ["".join(rows)]
    return "".join(f"\n{_LISTED}{row}" for row in rows) + (_ROW_END if len(rows) == 1 else "\n")


def _rows_in(line: str) -> list[Line]:
    """A separator parts rows where the pieces are longer than a cell; otherwise it parts cells."""
    for separator in (_SLASH, _MATRIX_BREAK):
        parts = [_read(piece) for piece in separator.split(line, maxsplit=200)]
        filled = [part for part in parts if part.words]
        if len(filled) > 1 and all(len(part.cells) > 1 and part.likeness > 0.4 for part in filled):
            return filled
    return [_read(line)]


def _read(line: str) -> Line:
    if _LEGEND.match(line):
        return Line(("legend",))
    label, _sign, rest = line.replace("=", ":").rpartition(":")
    if len(label.strip()) > 1 and likeness(label) < 0.5:
        named = _read(rest)  # as in `desc = SFF` and `Row 1: SFF`
        if named.likeness == 1 and len(named.cells) > 1:
            return named
    if number := _ROW_NUMBER.match(line):
        line = line[number.end() :]
    line = re.sub(r"^\s*(?:```|~~~)[a-z]*", "", line)
    fields = [field.strip() for field in _DELIMITER.split(_WRAPPING.sub(" ", line))]
    if _RULE.fullmatch("".join(fields)):
        return Line(())
    filled = [index for index, field in enumerate(fields) if field]
    # An empty cell among the others is kept, to be reported.
    words = [word for field in fields[filled[0] : filled[-1] + 1] for word in field.split() or " "]
    if all(len(word) == 1 for word in words):
        return Line(("".join(words),), indent=filled[0] if len(filled) > 1 else 0)
    runs = groupby(words, key=lambda word: word.upper() in CELLS)
    return Line(tuple(word for single, run in runs for word in (["".join(run)] if single else run)))
