"""A surface off screen, for pictures to take away."""

import io
import os
from typing import Any

import pygame

from sandbox.ui.context import Layer, Ui
from sandbox.ui.input import Input
from sandbox.ui.theme import LIGHT

_PAPER = LIGHT._replace(page=LIGHT.card)


def blank_paper(width: float, height: float, scale: float) -> Ui:
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_mode((1, 1))
    ui = Ui()
    ui.start(pygame.Surface((round(width * scale), round(height * scale))), scale, _PAPER)
    return ui


def printed(ui: Ui, draw: Layer) -> Any:
    from PIL import Image

    ui.fill(ui.screen, ui.theme.card)
    ui.frame(Input(), 1.0, draw)
    return Image.frombytes("RGB", ui.surface.size, pygame.image.tobytes(ui.surface, "RGB"))


def as_png(image: Any, effort: int = 6) -> bytes:
    content = io.BytesIO()
    image.save(content, "PNG", dpi=(300, 300), compress_level=effort)
    return content.getvalue()
