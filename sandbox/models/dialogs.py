"""The system's file dialogs. They block, so call them from an errand."""

import os
import sys
from pathlib import Path
from typing import Any

import platformdirs


class NoDialogError(Exception):
    """On Linux a dialog needs zenity or kdialog."""


def _dialogs() -> Any:
    if getattr(sys, "frozen", False):
        # The dialog is another program, and must not pick up the libraries that we bundle.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        import crossfiledialog
    except Exception as error:  # its own class cannot be imported either
        raise NoDialogError from error
    return crossfiledialog


def _first_folder() -> str:
    documents = platformdirs.user_documents_path()
    return str(documents if documents.is_dir() else Path.home())


def ask_to_open(title: str) -> Path | None:
    chosen = _dialogs().open_file(title, _first_folder())
    return Path(chosen) if chosen else None


def ask_to_save(title: str) -> Path | None:
    chosen = _dialogs().save_file(title, _first_folder())
    return Path(chosen) if chosen else None
