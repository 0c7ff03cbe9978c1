"""Prints the figures of docs/performance.md. Name some parts to run only those."""

from tests.benchmarks import actions, commands, learning, peers, speed, window
from tests.parts import chosen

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
    for part in chosen(PARTS):
        part()
