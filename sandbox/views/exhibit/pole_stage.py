"""The exhibit's pole, and the two arrows that push or shove it."""

from sandbox.models.exhibit.pole_show import Act, PoleShow
from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.canvas import CENTRE
from sandbox.ui.fingers import Finger, TouchUi
from sandbox.views.exhibit.look import LABEL, face
from sandbox.views.pole_scene import PoleScene

_DRAG_FOR_A_SHOVE = 140  # logical units


class PoleStage:
    def __init__(self, show: PoleShow) -> None:
        self.show, self.scene = show, PoleScene(show.bench, close_up=True)

    def draw(self, ui: TouchUi, box: Box, arrows: list[Box]) -> None:
        """`arrows` are the places for its two buttons, if it is to have any."""
        self.scene.draw(ui, box, ui.elapsed)
        show = self.show
        if not arrows or show.is_playing:
            return
        label = _("Push") if show.act == Act.YOUR_TURN else _("Shove")
        pressing: list[tuple[Finger, int]] = []
        for action, (side, place) in enumerate(zip(("left", "right"), arrows, strict=True)):
            colour = face(ui, side, place)
            words, icon = Box.around(place.centre, place.width - 20, 140).cut_bottom(44)
            ui.icon(f"arrow-{side}", icon.centre, 88, colour)
            ui.text(label, words, LABEL, colour, CENTRE)
            pressing += [(finger, action) for finger in ui.claim(side, place)]
        on_scene = ui.claim("scene", box)
        if show.act == Act.YOUR_TURN:
            pressing += [(finger, int(finger.place[0] > box.centre[0])) for finger in on_scene]
            actions = {action for _finger, action in pressing}
            is_new = any(finger.is_new for finger, _action in pressing)
            show.push(actions.pop() if len(actions) == 1 else None, is_new)
            return
        spin = sum(2 * action - 1 for finger, action in pressing if finger.is_new)
        swept = sum(finger.place[0] - finger.trail[0][0] for finger in on_scene)
        if strength := spin + swept / _DRAG_FOR_A_SHOVE:
            show.shove(strength)
