"""The command line of the benchmarks and of the long runs."""

import sys


def chosen(parts):
    """Yields the parts that were named, or all, each after its heading."""
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"No part named {unknown.pop()}. Choose from {', '.join(parts)}.")
    for name in sys.argv[1:] or parts:
        print(f"\n{name}", flush=True)
        yield parts[name]
