"""How a person likes the window."""

from dataclasses import dataclass

UI_SIZES = (0.8, 0.9, 1.0, 1.1, 1.25, 1.5)


@dataclass
class Preferences:
    dark: bool = False
    full_screen: bool = False
    size: float = 1.0
    language: str = ""  # none follows the system
    more_tools: bool = False
    reduced_motion: bool = False
