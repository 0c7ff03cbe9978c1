"""Thin Ice: a sandbox in which anyone can see reinforcement learning happen."""

__version__ = "0.1.0"
