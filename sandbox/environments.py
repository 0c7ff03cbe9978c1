"""`import sandbox.environments` registers ThinIce/Lake-v0 and ThinIce/Chain-v0 with Gymnasium."""

from sandbox.worlds.environments import ChainEnvironment, LakeEnvironment

__all__ = ["ChainEnvironment", "LakeEnvironment"]
