"""Random numbers: SplitMix64, whose whole state is one integer that the caller carries."""

import numpy as np

from sandbox.learning.engine.compiler import index, inline

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_MIX_1, _MIX_2 = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_HALF = np.uint64(32)


@inline
def advance_generator(generator: np.uint64) -> np.uint64:
    return generator + _GOLDEN


@inline
def mix(bits: np.uint64) -> np.uint64:
    bits = (bits ^ (bits >> np.uint64(30))) * _MIX_1
    bits = (bits ^ (bits >> np.uint64(27))) * _MIX_2
    return bits ^ (bits >> np.uint64(31))


@inline
def more_bits(bits: np.uint64) -> np.uint64:
    """A fresh draw that branches off an earlier one."""
    return mix(advance_generator(bits))


@inline
def uniform(bits: np.uint64) -> float:
    """In [0, 1), from the low half of a draw."""
    return float(np.uint32(bits)) * 2.0**-32


@inline
def below(bits: np.uint64, count: int) -> int:
    """One of `range(count)`, from the high half of a draw."""
    return index(((bits >> _HALF) * np.uint64(count)) >> _HALF)
