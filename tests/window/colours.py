"""WCAG 2's measures."""

import numpy as np
import pygame


def luminance(channels):
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(*pair):
    levels = [luminance(np.array(pygame.Color(colour).normalized[:3])) + 0.05 for colour in pair]
    return max(levels) / min(levels)
