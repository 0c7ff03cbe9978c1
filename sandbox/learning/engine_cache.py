"""Where compiled code is kept between launches."""

import hashlib
import os
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent.parent


@cache
def sources_digest() -> str:
    """Numba misses a change to a callee in another file, so all the sources name the folder."""
    digest = hashlib.sha256(sys.version.encode())
    for layer in ("worlds", "learning"):
        for source in sorted((_PACKAGE / layer).rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


@cache
def cache_folder() -> Path | None:
    """None where the user has no writable cache: the engine then compiles on every launch."""
    root = os.environ.get("THIN_ICE_CACHE") or platformdirs.user_cache_dir("thin-ice", False)
    folder = Path(root) / f"engine-{sources_digest()}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        return folder
    return None
