"""Prints the figures of docs/performance.md. Name some parts to run only those."""

import sys

from tests.benchmarks import actions, commands, learning, peers, speed, window

PARTS = {
    "speed": speed.training,
    "method-speed": speed.methods,
    "peers": peers.peers,
    "actions": actions.window,
    "commands": commands.features,
    "growth": commands.growth,
    "compare": speed.comparisons,
    "window": window.flat_out,
    "window-4k": window.at_4k,
    "idle": window.idle,
    "window-compare": window.comparing,
    "start-up": window.start_up,
    "memory": window.memory,
    "painted": learning.painted,
    "large": learning.large,
    "edited": learning.edited,
    "methods": learning.methods,
    "stories": learning.stories,
    "cartpole": learning.cartpole,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"No part named {unknown.pop()}. Choose from {', '.join(PARTS)}.")
    for name in sys.argv[1:] or PARTS:
        print(f"\n{name}", flush=True)
        PARTS[name]()
