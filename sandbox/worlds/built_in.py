"""The worlds that have a name."""

from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import BUILT_IN_LAKES

BUILT_IN: dict[str, World] = {**BUILT_IN_LAKES, "chain": Chain(), "cartpole": CartPole()}
