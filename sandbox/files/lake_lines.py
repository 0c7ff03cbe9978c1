"""Takes the decoration off a text, and says what each of its lines looks like."""

import re
from collections.abc import Iterator
from typing import NamedTuple

CELLS = frozenset("SFHGW.")
_LISTED = "\0"  # marks a line that came from a list of strings
_ROW_END = "\1"  # follows a list that held a single row

_COLOUR = re.compile(r"(?:\x1b|\\x1b|\\033)\[[0-9;]{0,20}m")
_LIST = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_STRING = re.compile(r"""["'“”‘’]+([^"'“”‘’]*)["'“”‘’]+""")
_ROW_BREAK = re.compile(r"\\n|(?<![/\s])\s?/\s?(?![/\s])|\],\s?\[|(?<=[\w ,]\w)\]\s?\[")
_LEADING_MARK = re.compile(r"(?:(?:#+|//+|>+|%+|[-*•](?=\s)|\.\.\.(?=\s\S\S))\s*)+")
_ROW_NUMBER = re.compile(r"[|\s]*\d{1,3}(?:[.)]\s|[:\s,;|])\s*")
_REMARK = re.compile(
    r"(?<=\S)\s{1,80}(?:#|//|<-|←|\(|--\s)(?=.*[a-zA-Z]{2})|(?<=\S)\s{2,80}(?=\S{1,9}\s?[:=]\s?[a-z]{2})"
)
_DELIMITER = re.compile(r"[,;|│┃\t]")
_WRAPPING = re.compile(r"""\b[br](?=["'])|[\[\](){}"'“”‘’`]|\\$""")
_RULE = re.compile(r"[-+=_*~:|\s\u2500-\u257f]*|(?:```|~~~).*")


class Line(NamedTuple):
    words: tuple[str, ...]  # as typed; single cells are joined into one word
    listed: bool = False
    commented: bool = False
    indent: int = 0  # empty spreadsheet cells before the first letter

    @property
    def cells(self) -> str:
        return "".join(self.words)

    @property
    def likeness(self) -> float:
        return _likeness(self.cells)


def _likeness(text: str) -> float:
    return sum(map(CELLS.__contains__, text.upper())) / len(text) if text else 0.0


def lines_of(text: str) -> Iterator[Line]:
    """A blank line or a rule comes as a Line with no words."""
    text = _COLOUR.sub("", text).replace(_LISTED, "").replace("\ufeff", "").replace("\u200b", "")
    text = "\n".join(_REMARK.split(line, maxsplit=1)[0] for line in text.splitlines())
    alone = sum(bool(_STRING.search(inside)) for inside in _LIST.findall(text)) == 1
    text = _LIST.sub(lambda match: _unlisted(match, alone), text.replace(_ROW_END, ""))
    # Lists of one row each, with only commas between them, make one lake.
    text = re.sub(rf"{_ROW_END}[\s,]*{_LISTED}", f"\n{_LISTED}", text).replace(_ROW_END, "\n")
    for line in text.splitlines():
        if line.startswith(_LISTED):
            yield Line((line[1:].lstrip("#"),), listed=True, commented=line[1:2] == "#")
            continue
        mark = _LEADING_MARK.match(line.lstrip(" "))
        for part in _ROW_BREAK.split(line.lstrip(" ")[mark.end() :] if mark else line):
            yield _read(part)._replace(commented=bool(mark and mark[0][0] in "#/%"))


def _unlisted(match: re.Match[str], alone: bool) -> str:
    """A list of strings, as one line for each row that it holds."""
    rows = [
        "#" * bool(re.match(r"\s*#", line)) + re.sub(r"[\s,]|\\n", "", string)
        for line in match[1].splitlines()
        for string in _STRING.findall(line)
    ]
    if ":" in match[1] or "=" in match[1] or _likeness("".join(rows)) < 0.5:
        return match[0]
    nested = match.string[max(0, match.start() - 80) : match.start()].rstrip().endswith("[")
    if all(len(row) == 1 for row in rows) and (nested or not alone):
        rows = ["".join(rows)]
    return "".join(f"\n{_LISTED}{row}" for row in rows) + (_ROW_END if len(rows) == 1 else "\n")


def _read(line: str) -> Line:
    label, _sign, rest = line.replace("=", ":").rpartition(":")
    if len(label.strip()) > 1 and _likeness(label) < 0.5 and (listed := _read(rest)).likeness == 1:
        return listed  # as in `desc = SFF` and `Row 1: SFF`
    if number := _ROW_NUMBER.match(line):
        line = line[number.end() :]
    fields = [field.strip() for field in _DELIMITER.split(_WRAPPING.sub("", line))]
    if _RULE.fullmatch("".join(fields)) or line.lstrip().startswith(("```", "~~~")):
        return Line(())
    filled = [index for index, field in enumerate(fields) if field]
    # An empty cell among the others is kept, to be reported.
    words = [word for field in fields[filled[0] : filled[-1] + 1] for word in field.split() or " "]
    if all(len(word) == 1 for word in words):
        words = ["".join(words)]
    return Line(tuple(words), indent=filled[0] if re.match(r"\s*[,;]", line) else 0)
