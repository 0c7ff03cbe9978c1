"""Seeded random input, for the quick tests and for the long runs."""

import random

import numpy as np
import pygame

from sandbox.models.exhibit.story import Stage
from sandbox.text import languages

_ANY_KEYS = [code for name, code in vars(pygame).items() if name.startswith("K_")]
_KEYS = (
    "tab tab tab shift+tab return space escape left right up down shift+left shift+down home end "
    "s i h g w d b l p v n e m t [ ] + - 0 1 2 3 4 5 9 . pagedown pageup backspace "
    "ctrl+z ctrl+z ctrl+y ctrl+r ctrl+g ctrl+s ctrl+e ctrl+o delete f1 k c x x x q shift+n"
)


def pester_exhibit(visitor, seed, events):
    """There is no way out, and from wherever it stands it comes back to its attract loop."""
    chance, kiosk, ui, exhibit = random.Random(seed), visitor.kiosk, visitor.ui, visitor.exhibit
    seen = set()

    def somewhere():
        boxes = [ui.screen.inset(-20), *ui.targets.values()]
        return chance.choice(boxes).at(chance.random(), chance.random())

    for count in range(1, events + 1):
        roll = chance.random()
        if roll < 0.8:
            kind = chance.choice([pygame.FINGERDOWN, *[pygame.FINGERUP, pygame.FINGERMOTION] * 2])
            visitor.finger(kind, somewhere(), chance.randrange(4))
        else:
            kiosk.receive([_other_event(chance, [n * ui.scale for n in somewhere()])])
        if chance.random() < 0.25:
            kiosk.frame(chance.choice([0, 1 / 60, 0.1]))
        if chance.random() < 0.004:
            visitor.wait_unseen(chance.choice([1, 3, 8, 25]))
        if chance.random() < 0.0005:
            kiosk.window.size = kiosk.window.size[::-1]
        if chance.random() < 0.0003:
            visitor.make_the_staff_gesture()
        seen.add(
            "race"
            if exhibit.duel
            else exhibit.pole.act
            if exhibit.shows == "pole"
            else exhibit.story.stage
        )
        assert kiosk.is_open
        if count % 5000 == 0 or count == events:
            visitor.wait(0.1)
            visitor.wait_for(lambda: exhibit.attract, 45 + 12 + 60 + 20)
            visitor.wait_for(lambda: exhibit.story.stage == Stage.DONE, 60)
            assert exhibit.story.arrived
    return seen


def _other_event(chance, pos):
    button, key = chance.randint(1, 5), chance.choice([*_ANY_KEYS, *[pygame.K_ESCAPE] * 20])
    kind, details = chance.choice(
        [
            (pygame.KEYDOWN, {"key": key, "mod": chance.getrandbits(12), "unicode": ""}),
            (pygame.KEYDOWN, {"key": pygame.K_F4, "mod": pygame.KMOD_LALT, "unicode": ""}),
            (pygame.MOUSEBUTTONDOWN, {"pos": pos, "button": button}),
            (pygame.MOUSEBUTTONUP, {"pos": pos, "button": button}),
            (pygame.MOUSEMOTION, {"pos": pos}),
            (pygame.MOUSEWHEEL, {"precise_y": 1}),
            (pygame.DROPFILE, {"file": __file__}),
            (pygame.WINDOWCLOSE, {}),
            (pygame.WINDOWMINIMIZED, {}),
        ]
    )
    return pygame.Event(kind, details)


def pester_workbench(driver, seed, events):
    chance, app, ui = random.Random(seed), driver.app, driver.ui
    app.page.filing.export = lambda *chosen: None  # each would start a process
    app.page.start_exhibit = lambda: None
    app.workspace.preferences.more_tools = True
    driver.press("12345"[seed % 5])

    def somewhere():
        box = chance.choice([ui.screen, *ui.widgets.values()])
        return [length * ui.scale for length in box.at(chance.random(), chance.random())]

    until = driver.events + events
    while driver.events < until:
        roll = chance.random()
        if roll < 0.4:
            driver.hit(chance.choice(_KEYS.split()))
        elif roll < 0.93:
            pos, button = somewhere(), chance.choice([1, 1, 1, 1, 1, 2, 3])
            driver.send(pygame.MOUSEBUTTONDOWN, pos=pos, button=button)
            for _ in range(chance.choice([0, 0, 0, 6])):
                driver.post(pygame.MOUSEMOTION, pos=(pos := somewhere()))
            if chance.random() < 0.1:  # a key in the middle of a drag
                driver.hit(chance.choice(_KEYS.split()))
            driver.send(pygame.MOUSEBUTTONUP, pos=pos, button=button)
        elif roll < 0.96:
            driver.send(pygame.MOUSEWHEEL, precise_y=chance.choice([-3, 3]))
        elif roll < 0.985:
            driver.type(chance.choice(["7", "é", "\U0001f427", '"', "\0", "x" * 90]))
        elif roll < 0.993:
            app.workspace.preferences.language = chance.choice(list(languages()))
        else:
            app.window.size = chance.randint(1024, 1300), chance.randint(640, 900)
        assert app.is_open and np.isfinite(driver.bench.run.q).all()
