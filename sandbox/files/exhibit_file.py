"""The exhibit's settings: one TOML file, which assets/exhibit.toml explains line by line."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from sandbox import text
from sandbox.errors import InputError, require_between
from sandbox.files import folders
from sandbox.files.disk import make_folder, write_whole
from sandbox.files.lake_text import parse_lake
from sandbox.files.project import Project
from sandbox.files.toml_files import naming, read_table, read_text, require_known
from sandbox.files.worlds import read_file
from sandbox.resources import ASSETS
from sandbox.text import _
from sandbox.worlds.lake import START, Lake

MOST_ROWS, MOST_COLUMNS = 9, 13  # a cell is then still as large as a fingertip
LONGEST_TITLE, LONGEST_PIN, MOST_LAKES = 60, 12, 100
ACTIVITIES = ("block", "slippery", "race", "pole")
TEMPLATE = ASSETS / "exhibit.toml"

_MOST_LANGUAGES, _LONGEST_LOGO_SIDE = 6, 4096
_RANGES = {
    "rows": (3, MOST_ROWS),
    "columns": (3, MOST_COLUMNS),
    "idle_seconds": (10, 3600),
    "warning_seconds": (5, 600),
    "display": (1, 16),
    "volume": (0, 1),
}

Rows = tuple[str, ...]


@dataclass(frozen=True)
class ExhibitSettings:
    title: str | dict[str, str] = ""
    logo: str = ""
    languages: tuple[str, ...] = ("en", "es", "de", "fr")
    lakes: tuple[Rows, ...] = ()
    rows: int = 5
    columns: int = 9
    activities: tuple[str, ...] = ACTIVITIES
    idle_seconds: float = 60
    warning_seconds: float = 20
    display: int = 1
    full_screen: bool = True
    pointer: bool = False
    reduced_motion: bool = False
    sound: bool = False
    volume: float = 0.4
    pin: str = field(default="", repr=False)

    def title_in(self, language: str) -> str:
        return self.title if isinstance(self.title, str) else self.title.get(language, "")


class Reading(NamedTuple):
    settings: ExhibitSettings  # with the usual value wherever the file has a mistake
    mistakes: list[str]


def usual_path() -> Path:
    return folders.documents() / "exhibit.toml"


def read_exhibit(path: Path) -> Reading:
    settings, mistakes = ExhibitSettings(), []
    try:
        table = read_table(path)
    except InputError as error:
        return Reading(settings, [str(error)])
    for name, value in table.items():
        try:
            with naming(path):
                require_known({name: value}, ExhibitSettings)
            with naming(path, f"{name}: "):
                settings = replace(settings, **{name: checked(name, value, path.parent)})
        except InputError as error:
            mistakes.append(str(error))
    return Reading(settings, mistakes)


def checked(name: str, value: Any, folder: Path) -> Any:
    """One field of the file, as the settings hold it."""
    import msgspec

    if name == "pin":
        return _pin(value)
    kind = tuple[str, ...] if name == "lakes" else ExhibitSettings.__annotations__[name]
    try:
        value = msgspec.convert(value, kind)
    except msgspec.ValidationError:
        usual = re.findall(rf"(?m)^{name} = .*", read_text(TEMPLATE))[0]
        message = _("That is the wrong kind of value. Write it in the form {example}")
        raise InputError(message.format(example=usual)) from None
    if name in _RANGES:
        require_between(_("The value"), value, *_RANGES[name])
    elif name == "title":
        _check_titles(value if isinstance(value, dict) else {text.ENGLISH: value})
    elif name == "logo" and value:
        read_logo(folder / value)
        return str((folder / value).absolute())
    elif name == "languages":
        _require_among(value, tuple(text.languages()))
        require_between(_("The number of languages"), len(value), 1, _MOST_LANGUAGES)
    elif name == "activities":
        _require_among(value, ACTIVITIES)
    elif name == "lakes":
        require_between(_("The number of lakes"), len(value), 0, MOST_LAKES)
        return _lakes(value, folder)
    return value


def _check_titles(titles: dict[str, str]) -> None:
    _require_among(tuple(titles), tuple(text.languages()))
    for title in titles.values():
        require_between(_("The number of characters"), len(title), 0, LONGEST_TITLE)
        if "\n" in title or not "".join(title.split()).isprintable():
            raise InputError(_("A title is one line of text."))


def _pin(value: Any) -> str:
    if not re.fullmatch(r"([0-9]{4,12})?", str(value)):
        raise InputError(_("A PIN is 4 to 12 digits."))
    return str(value)


def _require_among(names: tuple[str, ...], known: tuple[str, ...]) -> None:
    for name in names:
        if name not in known:
            message = _("{name!r} is not one of {names}.")
            raise InputError(message.format(name=name, names=", ".join(known)))
        if names.count(name) > 1:
            raise InputError(_("{name!r} is listed twice.").format(name=name))


def _lakes(entries: tuple[str, ...], folder: Path) -> tuple[Rows, ...]:
    lakes, mistakes = [], []
    for number, entry in enumerate(entries, start=1):
        try:
            lakes.append(_lake(entry, folder))
        except InputError as error:
            mistakes.append(_("lake {number}: ").format(number=number) + str(error))
    if mistakes:
        raise InputError(" ".join(mistakes))
    return tuple(lakes)


def _lake(entry: str, folder: Path) -> Rows:
    is_rows = "\n" in entry or re.fullmatch(r"[SFHGW./ ]*", entry, re.IGNORECASE)
    found = parse_lake(entry) if is_rows else read_file(folder / entry)
    lake = found.run.world if isinstance(found, Project) else found
    if not isinstance(lake, Lake):
        raise InputError(_("{name} holds no lake.").format(name=entry))
    require_fit_to_exhibit(lake)
    return lake.rows


def require_fit_to_exhibit(lake: Lake) -> None:
    height, width = lake.shape
    if height > MOST_ROWS or width > MOST_COLUMNS:
        message = _(
            "The lake is {height} × {width}. For fingers, an exhibit's lake has at most "
            "{rows} rows and {columns} columns."
        )
        raise InputError(
            message.format(height=height, width=width, rows=MOST_ROWS, columns=MOST_COLUMNS)
        )
    if "".join(lake.rows).count(START) != 1 or lake.route_length is None:
        raise InputError(_("An exhibit's lake needs exactly one start, and a way to a fish."))


def is_fit_to_exhibit(lake: Lake) -> bool:
    with suppress(InputError):
        require_fit_to_exhibit(lake)
        return True
    return False


def read_logo(path: Path) -> Any:
    """A Pillow image, in RGBA."""
    from PIL import Image

    try:
        with Image.open(path, formats=("PNG", "JPEG")) as image:
            require_between(_("Its longer side in pixels"), max(image.size), 1, _LONGEST_LOGO_SIDE)
            return image.convert("RGBA")
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        cause = getattr(error, "strerror", None) or _("it is not a whole PNG or JPEG picture")
        message = _("Cannot read {path}: {cause}.")
        raise InputError(message.format(path=path, cause=cause)) from error


def change_exhibit(path: Path, **changes: Any) -> None:
    """Sets fields, and keeps the file's comments and all else in it. Makes the file if need be."""
    import tomlkit

    with naming(path):
        document = tomlkit.parse(read_text(path if path.exists() else TEMPLATE))
    document.update(changes)
    make_folder(path.parent)
    write_whole(path, tomlkit.dumps(document).encode(), overwrite=True)
