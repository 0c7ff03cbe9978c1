"""Background work gives way to the window."""

import os
import sys
from contextlib import suppress


def give_way() -> None:
    """Lowers the calling thread's priority. Windows and macOS already favour a window's thread."""
    if sys.platform == "linux":  # where `nice` applies to one thread
        with suppress(OSError):
            os.nice(10)
