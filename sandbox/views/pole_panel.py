"""The CartPole scene with its captions and controls: shoving, replays and a person's turn."""

import math

from sandbox.models.pole_bench import SHOVE, TURN_SPEED, PoleBench, Turn
from sandbox.text import _, ngettext
from sandbox.ui.box import Box, Stack
from sandbox.ui.buttons import button, dropdown
from sandbox.ui.canvas import RIGHT
from sandbox.ui.context import Ui
from sandbox.ui.theme import BODY, SMALL, TITLE
from sandbox.views.pole_scene import GROUND, PoleScene
from sandbox.worlds.cartpole import STEPS_A_SECOND, TRACK_LIMIT
from sandbox.worlds.table import Event

_DRAG_FOR_A_SHOVE = 80  # logical units


class PolePanel:
    def __init__(self, bench: PoleBench) -> None:
        self.bench, self.scene = bench, PoleScene(bench)
        self._grip = 0.0

    def draw(self, ui: Ui, box: Box) -> None:
        ground, sky = box.cut_bottom(GROUND)
        self.scene.draw(ui, box, ui.elapsed)
        self._drag(ui, sky)
        readings, captions = sky.inset(20, 14).cut_right(150)
        rows = Stack(captions, gap=2)
        title, remark = self._captions()
        ui.text(title, rows.take(28), TITLE)
        ui.text(remark, rows.take(20), BODY, ui.theme.muted)
        self._draw_readings(ui, Stack(readings, gap=0))
        self._controls(ui, ground.inset(14, 10).moved(0, 1))

    def _drag(self, ui: Ui, sky: Box) -> None:
        touch, x = ui.touch("scene", sky, clicks=False), ui.input.pointer[0]
        ui.focus_ring(touch, sky.inset(6))
        if touch.held and self.bench.can_play and not self.bench.turn:
            if not touch.pressed and x != self._grip:
                self.bench.shove(SHOVE * (x - self._grip) / _DRAG_FOR_A_SHOVE)
            self._grip = x

    def _captions(self) -> tuple[str, str]:
        bench, walk = self.bench, self.bench.shown
        steps = walk.episode_steps
        if walk.step is None or walk.step.event != Event.FALL:
            title = ngettext("Balanced for {count} step", "Balanced for {count} steps", steps)
        elif abs(walk.run.memory.body[4]) > TRACK_LIMIT:
            title = _("Off the track after {count} steps")
        else:
            title = _("Fell after {count} steps")
        if bench.turn:
            remark = self._tell_turn(bench.turn)
        elif not bench.is_ready:
            remark = _("The penguin is waking up.")
        elif bench.replaying:
            remark = _("Replay: the agent as it was after episode {count:,}").format(
                count=bench.replaying
            )
        elif bench.playback.is_blur:
            remark = _("Its current arrows in real time, while training races on")
        else:
            remark = _("Drag the pole to shove it")
        return title.format(count=steps), remark

    def _tell_turn(self, turn: Turn) -> str:
        if turn.is_over:
            return _(
                "You: {yours} steps (best {best}). The agent, from the same start: {its}."
            ).format(yours=turn.walk.run.steps, best=self.bench.best_turn, its=turn.agent_steps)
        return _(
            "Your turn, {times} times slower. Hold ← or → to push the cart under the pole."
        ).format(times=STEPS_A_SECOND // TURN_SPEED)

    def _draw_readings(self, ui: Ui, rows: Stack) -> None:
        position, speed, angle, spin = self.bench.pose()
        readings = {
            _("position"): f"{position:+z.2f} m",
            _("speed"): f"{speed:+z.1f} m/s",
            _("angle"): f"{math.degrees(angle):+z.1f}°",
            _("spin"): f"{math.degrees(spin):+z.0f}°/s",
        }
        for name, reading in readings.items():
            label, number = rows.take(18).columns(2)
            ui.text(name, label, SMALL, ui.theme.muted, RIGHT)
            ui.text(reading.replace("-", "−"), number, SMALL, align=RIGHT)

    def _controls(self, ui: Ui, box: Box) -> None:
        bench, turn, ready = self.bench, self.bench.turn, self.bench.can_play
        sides, rest = box.cut_left(216, 16)
        for action, (key, place) in enumerate(
            zip(("left", "right"), sides.columns(2, 8), strict=True)
        ):
            label = _("Push") if turn else _("Shove")
            if button(ui, key, place, label, f"arrow-{key}", enabled=ready) and not turn:
                bench.shove(SHOVE * (2 * action - 1))
        if turn:
            held = [key in ui.input.keys_down or ui.held == key for key in ("left", "right")]
            turn.push = held.index(True) if sum(held) == 1 else None
            ui.take_key("left", "right")
        take, rest = rest.cut_left(164, 8)
        if button(
            ui, "take", take, _("Try again") if turn else _("Take the controls"), enabled=ready
        ):
            bench.take_controls()
        place = rest.cut_right(min(230, rest.width))[0]
        if turn:
            if button(ui, "give back", place, _("Give the controls back")):
                bench.playback.toggle()
        else:
            options: dict[int | None, str] = {None: _("Replay an earlier agent")}
            for episodes in list(bench.run.milestones or ()):
                options[episodes] = _("After episode {count:,}").format(count=episodes)
            dropdown(ui, "replay", place, options, bench.replaying, bench.replay)
