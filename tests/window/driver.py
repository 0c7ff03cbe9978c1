"""Works the real app, off screen, through pygame's events."""

import time

import pygame

from sandbox.app import App

_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}


def app_on(world, size, remembers=False):
    app = App(size, remembers)
    if world:
        app.workspace.open(world, "")
        app.workspace.notices.clear()
    return app


class Driver:
    def __init__(self, app: App):
        self.app, self.ui, self.events = app, app.ui, 0
        self.frames(2)

    @property
    def bench(self):
        return self.app.workspace.bench

    def frames(self, count):
        for _ in range(count):
            self.app.frame(1 / 60)

    def post(self, kind, **details):
        self.events += 1
        self.app.receive([pygame.Event(kind, details)])

    def send(self, kind, **details):
        self.post(kind, **details)
        self.frames(1)

    def drag(self, *points, button=1):
        points = [(x * self.ui.scale, y * self.ui.scale) for x, y in points]
        self.send(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button)
        for point in points[1:]:
            self.send(pygame.MOUSEMOTION, pos=point)
        self.send(pygame.MOUSEBUTTONUP, pos=points[-1], button=button)
        self.frames(2)

    def click(self, name, across=0.5):
        self.drag(self.ui.widgets[name].at(across, 0.5))

    def hit(self, key):
        *modifiers, name = key.split("+") if len(key) > 1 else [key]
        code = pygame.key.key_code(name.replace("page", "page "))
        mod = sum(_MODIFIERS[modifier] for modifier in modifiers)
        self.send(pygame.KEYDOWN, key=code, mod=mod, unicode=name if len(name) == 1 else "")
        self.post(pygame.KEYUP, key=code)

    def press(self, keys):
        for key in keys.split():
            self.hit(key)
        self.frames(1)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def finish_errands(self):
        self.wait_for(lambda: not self.app.workspace.errands.running)

    def wait_for(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.002)
            self.frames(1)
        self.frames(2)

    def tab_to(self, name):
        for _ in range(len(self.ui.widgets) + 1):
            self.press("tab")
            if self.ui.focus == name:
                return
        raise AssertionError(f"Tab never reaches {name}")

    def cell(self, row, column):
        panel = self.app.page.lake.panel
        return panel.board.cell_box(self.ui, panel.view, (row, column)).centre
