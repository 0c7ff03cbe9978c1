"""The log of unexpected errors, and of what befalls an exhibit. It rotates, within 2 MB."""

import platform
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from sandbox import __version__
from sandbox.files import folders
from sandbox.text import _

_LONGEST_NOTE = 2000


def log_path() -> Path:
    return folders.logs() / "thin-ice.log"


def note(text: str) -> None:
    with suppress(OSError):
        _write(msg=text[:_LONGEST_NOTE])


def record(error: BaseException) -> str:
    """Returns a sentence that says where the details are."""
    about = f"Thin Ice {__version__}, Python {platform.python_version()}, {platform.platform()}"
    try:
        _write(msg=about, exc_info=(type(error), error, error.__traceback__))
    except OSError:
        return _("No log could be written. The error: {error!r}").format(error=error)
    return _("The details are in {path}").format(path=log_path())


def _write(**entry: Any) -> None:
    import logging.handlers

    log_path().parent.mkdir(parents=True, exist_ok=True)
    handler = logging.handlers.RotatingFileHandler(log_path(), "a", 500_000, 3, encoding="utf-8")
    with closing(handler):
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        handler.handle(logging.makeLogRecord(entry))
