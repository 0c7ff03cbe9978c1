"""The long runs. Name some to run only those. Each fails loudly, or prints what it did."""

import os
import tempfile

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from tests.endurance import readers, windows
from tests.parts import chosen

PARTS = {
    "exhibit": windows.exhibit,
    "workbench": windows.workbench,
    "soak": windows.soak,
    **{name: (lambda name=name: readers.for_ten_minutes(name)) for name in readers.READERS},
}

if __name__ == "__main__":
    for part in chosen(PARTS):
        with tempfile.TemporaryDirectory() as os.environ["THIN_ICE_HOME"]:
            part()
