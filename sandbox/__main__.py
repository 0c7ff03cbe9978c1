"""`python -m sandbox`, and the entry point of the built app."""

import sys

from sandbox.cli import main

if __name__ == "__main__":
    sys.exit(main())
