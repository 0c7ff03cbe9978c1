"""Where the built app starts."""

import multiprocessing
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()  # first, or a helper process would open a window of its own

    from sandbox.cli import main

    # The exhibit's launcher on Linux is a link to this program.
    is_launcher = Path(sys.argv[0]).name == "thin-ice-exhibit"
    sys.exit(main(["exhibit"] * is_launcher + sys.argv[1:]))
