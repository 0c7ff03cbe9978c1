"""Brings the catalogues up to date with the code and the lessons, and compiles them.

`python build/run.py translate it` also begins one for Italian.
"""

import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
LOCALES = ROOT / "assets" / "locale"


def lesson_texts(path: Path) -> Iterator[str]:
    lesson = tomllib.loads(path.read_text(encoding="utf-8"))
    yield from (lesson["title"], lesson["about"])
    for step in lesson["step"]:
        yield " ".join(step["text"].split())
        yield from step.get("predict", ())


def template() -> Catalog:
    catalog = Catalog(project="Thin Ice", fuzzy=False)
    for file, _line, message, comments, _context in extract_from_dir(
        ROOT / "sandbox", comment_tags=("Translators:",)
    ):
        catalog.add(message, locations=[(f"sandbox/{file}", 0)], auto_comments=comments)
    for path in sorted((ROOT / "assets" / "lessons").glob("*.toml")):
        for text in lesson_texts(path):
            catalog.add(text, locations=[(f"assets/lessons/{path.name}", 0)])
    return catalog


def update(code: str, messages: Catalog) -> None:
    source = LOCALES / code / "LC_MESSAGES" / "thin-ice.po"
    catalog = Catalog(code, project="Thin Ice", fuzzy=False, header_comment="# Thin Ice")
    if source.exists():
        with source.open("rb") as file:
            catalog = read_po(file)
    catalog.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    for entry in catalog:
        entry.flags.discard("python-format")  # "95% of" is no placeholder
    source.parent.mkdir(parents=True, exist_ok=True)
    with source.open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    with source.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalog)
    missing = [
        entry
        for entry in catalog
        if not entry.string or (entry.pluralizable and not all(entry.string))
    ]
    print(f"{source.relative_to(ROOT)}: {len(missing)} of {len(catalog)} left to translate")


if __name__ == "__main__":
    found = template()
    for language in sys.argv[1:] or sorted(folder.name for folder in LOCALES.iterdir()):
        update(language, found)
