import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("THIN_ICE_CACHE", str(Path(__file__).parent.parent / ".engine_cache"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def engine():
    from sandbox.learning.warm_up import SAMPLES, warm_up
    from sandbox.models.engine_loader import EngineLoader

    loader = EngineLoader()
    for kind in SAMPLES:
        warm_up(kind)
        loader.ready.add(kind)
    return loader
