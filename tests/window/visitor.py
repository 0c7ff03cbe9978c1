"""Works the real exhibit, off screen, by touch."""

import pygame

from sandbox.files.exhibit_file import ExhibitSettings
from sandbox.kiosk import Kiosk
from sandbox.views.exhibit.covers import corner_box


class Visitor:
    def __init__(self, engine, size=(1280, 720), seed=0, **settings):
        self.kiosk = Kiosk(ExhibitSettings(**settings), size=size, seed=seed)
        self.kiosk.engine.ready = engine.ready
        self.ui, self.exhibit = self.kiosk.ui, self.kiosk.exhibit
        self.story = self.exhibit.story
        self.wait(0.1)

    def wait(self, seconds, frame=0.1):
        for _ in range(round(seconds / frame)):
            self.kiosk.frame(frame)

    def wait_unseen(self, seconds):
        """Much quicker: only the last frame is drawn."""
        for _ in range(round(seconds * 10) - 1):
            self.exhibit.tick(0.1)
        self.wait(0.1)

    def wait_for(self, condition, seconds=45):
        for _ in range(round(seconds * 10)):
            if condition():
                self.wait(0.1)
                return
            self.exhibit.tick(0.1)
        raise AssertionError("It never happened.")

    def finger(self, kind, point, number=1):
        x, y = point[0] / self.ui.screen.width, point[1] / self.ui.screen.height
        self.kiosk.receive([pygame.Event(kind, touch_id=7, finger_id=number, x=x, y=y)])

    def drag(self, *points, seconds=0.1):
        self.finger(pygame.FINGERDOWN, points[0])
        for point in points[1:]:
            self.finger(pygame.FINGERMOTION, point)
        self.wait(seconds)
        self.finger(pygame.FINGERUP, points[-1])
        self.wait(0.5, 0.25)

    def tap(self, name):
        self.drag(self.ui.targets[name].centre)

    def wake(self):
        self.drag(self.ui.screen.at(0.5, 0.05))
        return self

    def cell(self, row, column):
        return self.kiosk.screen.lake.cell_box(self.ui, (row, column)).centre

    def make_the_staff_gesture(self):
        for corner in ("left", "right"):
            self.drag(corner_box(self.ui, corner).centre, seconds=3.2)
