"""Play, step and speed."""

from typing import Any

from sandbox.models.playback import FLAT_OUT, Playback
from sandbox.models.workbench import Workbench
from sandbox.text import _, figure, ngettext
from sandbox.ui import numbers
from sandbox.ui.box import Box
from sandbox.ui.buttons import button, tool_button
from sandbox.ui.canvas import RIGHT
from sandbox.ui.context import Ui
from sandbox.ui.shortcuts import Shortcut
from sandbox.ui.slider import HEIGHT as SLIDER_HEIGHT
from sandbox.ui.slider import slider, stepped
from sandbox.ui.theme import BOLD, SMALL
from sandbox.views import counts
from sandbox.worlds.cartpole import STEPS_A_SECOND
from sandbox.worlds.chain import STRETCH

HEIGHT = 68


def transport(ui: Ui, box: Box, bench: Workbench[Any]) -> None:
    ui.card(box)
    playback, ready = bench.playback, bench.can_play
    play, rest = box.inset(12, 8).cut_left(96, 6)
    playing = playback.playing and not playback.demo
    label, icon = (_("Pause"), "pause") if playing else (_("Play"), "play")
    if button(ui, "play", play.inset(0, 3), label, icon, "primary"):
        playback.toggle()

    buttons, rest = rest.cut_left(5 * 62, 12)
    back, step, episode, show, forget = buttons.columns(5)
    can_go_back = bench.is_ready and bench.run.steps > bench.timeline.earliest
    if tool_button(ui, "back", back, _("Back"), "step-back", enabled=can_go_back):
        bench.step_back()
    if tool_button(ui, "step", step, _("Step"), "step-forward", enabled=ready):
        playback.step()
    endless = bench.run.world.dynamics.endless
    label = counts.steps(STRETCH) if endless else _("Episode")
    if tool_button(ui, "episode", episode, label, "skip-forward", enabled=ready):
        playback.one_episode()
    if tool_button(ui, "show me", show, _("Show me"), "eye", bool(playback.demo), enabled=ready):
        playback.toggle_demo()
    if tool_button(ui, "forget", forget, _("Forget"), "rotate-ccw"):
        bench.forget()

    counters, speed = rest.cut_right(112 if rest.width < 420 else 170, 16)
    speed = Box(speed.x, speed.y + 4, min(speed.width, 340), SLIDER_HEIGHT)
    speeds = playback.pace.speeds
    stop = speeds.index(playback.speed)
    new = slider(ui, "speed", speed, _("Speed"), stop, range(len(speeds)), _speed(playback), False)
    playback.speed = speeds[int(new)]

    def count(number: int) -> str:
        roomy = number < (10**9 if counters.width > 150 else 10**6)
        return figure(number) if roomy else numbers.compact(number)

    upper, lower = counters.inset(4, 6).cut_top(22)
    run = bench.run
    steps = ngettext("{count} step", "{count} steps", run.steps).format(count=count(run.steps))
    if endless:
        ui.text(steps, counters.inset(4, 0), BOLD, align=RIGHT)
    else:
        episode_number = _("Episode {number}").format(number=count(run.episodes + 1))
        ui.text(episode_number, upper, BOLD, align=RIGHT)
        ui.text(steps, lower, SMALL, ui.theme.muted, RIGHT)


def _speed(playback: Playback) -> str:
    if playback.speed == STEPS_A_SECOND:
        return _("real time")
    if playback.speed != FLAT_OUT:
        rate = ngettext("{count} step/s", "{count} steps/s", int(playback.speed))
        return rate.format(count=numbers.compact(playback.speed))
    if playback.is_blur and playback.measured_rate > 1e6:
        return _("flat out: {rate:.0f}M/s").format(rate=playback.measured_rate / 1e6)
    return _("flat out")


def transport_shortcuts(bench: Workbench[Any]) -> list[Shortcut]:
    playback = bench.playback

    def change_speed(key: str) -> None:
        direction = "right" if key == "]" else "left"
        playback.speed = stepped(playback.pace.speeds, playback.speed, direction)

    def play(key: str) -> None:
        if bench.can_play:
            {
                "shift+n": bench.step_back,
                "x": bench.explain,
                "n": playback.step,
                "e": playback.one_episode,
                "m": playback.toggle_demo,
            }[key]()

    return [
        Shortcut(_("Space"), _("Play or pause"), ("space",), lambda _key: playback.toggle()),
        Shortcut("N, Shift+N", _("One step on, or back"), ("n", "shift+n"), play),
        Shortcut("X", _("Slow motion"), ("x",), play),
        Shortcut("E", _("To the end of the episode or stretch"), ("e",), play),
        Shortcut("M", _("Show me"), ("m",), play),
        Shortcut("[  ]", _("Slower, faster"), ("[", "]"), change_speed),
        Shortcut("Ctrl+R", _("Forget everything"), ("ctrl+r",), lambda _key: bench.forget()),
    ]
