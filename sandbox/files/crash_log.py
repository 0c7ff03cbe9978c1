"""The log of unexpected errors."""

import platform
from contextlib import closing

from sandbox import __version__
from sandbox.files import folders
from sandbox.text import _


def record(error: BaseException) -> str:
    """Writes the error to a rotating log, and returns a sentence that says where that is."""
    import logging.handlers

    path = folders.logs() / "thin-ice.log"
    about = f"Thin Ice {__version__}, Python {platform.python_version()}, {platform.platform()}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(path, "a", 500_000, 3, encoding="utf-8")
    except OSError:
        return _("No log could be written. The error: {error!r}").format(error=error)
    with closing(handler):
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        trace = type(error), error, error.__traceback__
        handler.handle(logging.makeLogRecord({"msg": about, "exc_info": trace}))
    return _("The details are in {path}").format(path=path)
