import os
from pathlib import Path

import pytest
from hypothesis import settings

from sandbox.models import dialogs
from sandbox.text import use_language
from tests.stand_ins import no_dialog, ready_engine

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.update(LANGUAGE="en", LANG="C.UTF-8", SDL_AUDIODRIVER="dummy")
os.environ.setdefault("THIN_ICE_CACHE", str(Path(__file__).parent.parent / ".engine_cache"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own folders, or opens a dialog."""
    monkeypatch.setenv("THIN_ICE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(dialogs, "_dialogs", no_dialog)
    use_language("en")
    return tmp_path / "home"


@pytest.fixture(scope="session")
def engine():
    return ready_engine()
