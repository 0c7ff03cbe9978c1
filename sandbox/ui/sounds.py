"""A few soft sounds, computed here."""

import numpy as np
import pygame
from numpy.typing import NDArray

RATE = 44_100

Wave = NDArray[np.float64]


def _note(first: float, last: float, seconds: float, delay: float = 0.0) -> Wave:
    """A tone that glides between two pitches, and dies away without a click."""
    share = np.linspace(0, 1, round(RATE * seconds))
    phase = 2 * np.pi * np.cumsum(first + (last - first) * share) / RATE
    swell = np.minimum(1, share * seconds / 0.006) * (1 - share) ** 3
    return np.pad((np.sin(phase) + 0.2 * np.sin(2 * phase)) * swell, (round(RATE * delay), 0))


def _mixed(loudness: float, *parts: Wave) -> Wave:
    wave = np.zeros(max(map(len, parts)))
    for part in parts:
        wave[: len(part)] += part
    scaled: Wave = wave * loudness / abs(wave).max()
    return scaled


def waves() -> dict[str, Wave]:
    hiss = np.convolve(np.random.default_rng(0).normal(size=RATE // 2), np.hanning(24) / 14, "same")
    hiss *= np.sin(np.pi * np.linspace(0, 1, len(hiss)) ** 0.3) ** 4
    chord = (523.3, 659.3, 784.0, 1046.5)
    return {
        "tap": _mixed(0.2, _note(520, 680, 0.07)),
        "splash": _mixed(0.45, _note(420, 130, 0.22), _note(260, 620, 0.14, 0.2), hiss),
        "fish": _mixed(0.4, _note(784, 784, 0.25), _note(1174.7, 1174.7, 0.4, 0.1)),
        "fanfare": _mixed(0.5, *(_note(hz, hz, 0.6, 0.12 * n) for n, hz in enumerate(chord))),
    }


class Sounds:
    def __init__(self, volume: float) -> None:
        """Raises pygame.error where there is no audio device."""
        pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
        self._sounds = {
            name: pygame.Sound(buffer=(wave * volume * 32_767).astype(np.int16).tobytes())
            for name, wave in waves().items()
        }

    def play(self, name: str) -> None:
        if not self._sounds[name].get_num_channels():
            self._sounds[name].play()
