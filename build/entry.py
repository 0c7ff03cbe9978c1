"""Where the built app starts."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # first, or a helper process would open a window of its own

    from sandbox.cli import main

    sys.exit(main())
