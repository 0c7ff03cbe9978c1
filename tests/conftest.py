import itertools
import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.update(LANGUAGE="en", LANG="C.UTF-8", SDL_AUDIODRIVER="dummy")
os.environ.setdefault("THIN_ICE_CACHE", str(Path(__file__).parent.parent / ".engine_cache"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own folders, or opens a dialog."""
    from sandbox.models import dialogs
    from sandbox.text import use_language

    def no_dialog():
        raise dialogs.NoDialogError

    monkeypatch.setenv("THIN_ICE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(dialogs, "_dialogs", no_dialog)
    use_language("en")
    return tmp_path / "home"


@pytest.fixture(scope="session")
def engine():
    """Says that every part is ready: each then compiles when a test first uses it."""
    from sandbox.learning.settings import Algorithm
    from sandbox.learning.warm_up import SAMPLES
    from sandbox.models.engine_loader import EngineLoader

    loader = EngineLoader()
    loader.ready = set(itertools.product(SAMPLES, Algorithm, (False, True)))
    return loader
