"""Setting an exhibit up from the workbench. Each change goes straight to the settings file."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from sandbox.errors import InputError
from sandbox.files import exhibit_file
from sandbox.files.exhibit_file import ExhibitSettings, Rows
from sandbox.files.toml_files import read_table
from sandbox.text import language


class Preparation:
    def __init__(self) -> None:
        self.settings, self.mistakes = ExhibitSettings(), list[str]()
        self.title = self.pin = ""  # as typed
        self._entries: list[str] = []  # the file's own words for each lake

    def load(self) -> None:
        path = exhibit_file.usual_path()
        if not path.exists():
            with suppress(InputError):  # reading it then says that it is missing
                exhibit_file.change_exhibit(path)
        self.settings, self.mistakes = exhibit_file.read_exhibit(path)
        self.title, self.pin = self.settings.title_in(language()), self.settings.pin
        self._entries = read_table(path)["lakes"] if self.settings.lakes else []

    def change(self, name: str, value: Any) -> None:
        path = exhibit_file.usual_path()
        checked = exhibit_file.checked(name, value, path.parent)
        exhibit_file.change_exhibit(path, **{name: value})
        self.settings = replace(self.settings, **{name: checked})

    def toggle(self, rows: Rows) -> None:
        if self.mistakes:  # one of them may be in a lake, which must not be dropped in silence
            raise InputError(self.mistakes[0])
        pairs = list(zip(self.settings.lakes, self._entries, strict=True))
        entries = [entry for lake, entry in pairs if lake != rows]
        if len(entries) == len(pairs):
            entries.append("/".join(rows))
        self.change("lakes", entries)
        self._entries = entries

    def keep_typing(self) -> None:
        """Raises if the PIN is not one yet."""
        old = self.settings.title
        if self.title != self.settings.title_in(language()):
            self.change(
                "title", self.title if isinstance(old, str) else old | {language(): self.title}
            )
        if self.pin != self.settings.pin:
            self.change("pin", self.pin)

    def require_ready(self) -> None:
        self.keep_typing()
        self.load()
        if self.mistakes:
            raise InputError(self.mistakes[0])
