"""The long runs. Name some to run only those. Each fails loudly, or prints what it did."""

import os
import sys
import tempfile

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from tests.endurance import readers, windows

PARTS = {
    "exhibit": windows.exhibit,
    "workbench": windows.workbench,
    "soak": windows.soak,
    **{name: (lambda name=name: readers.for_ten_minutes(name)) for name in readers.READERS},
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"No part named {unknown.pop()}. Choose from {', '.join(PARTS)}.")
    for name in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as os.environ["THIN_ICE_HOME"]:
            print(f"\n{name}", flush=True)
            PARTS[name]()
