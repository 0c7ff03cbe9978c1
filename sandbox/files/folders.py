"""The user's folders. THIN_ICE_HOME moves them all into one, as on a memory stick."""

import os
from pathlib import Path

import platformdirs


def _folder(name: str, usual: Path) -> Path:
    home = os.environ.get("THIN_ICE_HOME")
    return Path(home) / name if home else usual


def autosaves() -> Path:
    return _folder("autosaves", platformdirs.user_data_path("thin-ice", False) / "autosaves")


def my_lakes() -> Path:
    return _folder("my-lakes", platformdirs.user_data_path("thin-ice", False) / "my-lakes")


def exhibit() -> Path:
    return _folder("exhibit", platformdirs.user_data_path("thin-ice", False) / "exhibit")


def logs() -> Path:
    return _folder("logs", platformdirs.user_log_path("thin-ice", False))


def documents() -> Path:
    return _folder("documents", platformdirs.user_documents_path() / "Thin Ice")
