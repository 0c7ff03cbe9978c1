"""One line of text."""

import pygame

from sandbox.ui.box import Box
from sandbox.ui.context import Ui
from sandbox.ui.theme import BODY


def text_field(ui: Ui, name: str, box: Box, text: str, longest: int, hint: str = "") -> str:
    """Typing adds to the end. While it is empty, `hint` shows."""
    ui.touch(name, box, clicks=False)
    focused, inner = ui.focus == name, box.inset(12, 0)
    if focused:
        if key := ui.take_key("backspace", "ctrl+backspace", "ctrl+a"):
            text = text[:-1] if key == "backspace" else ""
        typed = pygame.scrap.get_text() if ui.take_key("ctrl+v") else ui.input.text
        text = (text + "".join(filter(str.isprintable, typed)))[:longest]
    ui.rounded(box, ui.theme.accent if focused else ui.theme.faint, outline=2 if focused else 1)
    width = ui.width_of(text) if text else 0
    with ui.clipped(inner.inset(-2, 0)):
        start = inner.x - max(0, width - inner.width)
        line = Box(start, inner.y, max(width + 2, inner.width), inner.height)
        ui.text(text or hint, line, BODY, ui.theme.ink if text else ui.theme.muted)
        if focused:
            ui.fill(Box(start + width, inner.y + 10, 1.5, inner.height - 20), ui.theme.accent)
    return text
