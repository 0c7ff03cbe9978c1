"""The last step in words, and its update in numbers. It only formats what the loop recorded."""

from collections.abc import Callable

from sandbox.learning.records import Reason, Step
from sandbox.models.playback import Playback
from sandbox.text import _
from sandbox.ui import numbers
from sandbox.ui.box import Box, Stack
from sandbox.ui.canvas import CENTRE, RIGHT, Canvas
from sandbox.ui.theme import BODY, BOLD, HEADING
from sandbox.worlds.lake import actual_move
from sandbox.worlds.table import Event

HEIGHT = 124
_READABLE = 8  # steps a second


def step_card(canvas: Canvas, box: Box, playback: Playback, tell: Callable[[Step], str]) -> None:
    canvas.card(box)
    theme, rows = canvas.theme, Stack(box.inset(18, 10), gap=2)
    heading = rows.take(24)
    canvas.text(_("The last step"), heading, HEADING)
    step = playback.demo.step if playback.demo else playback.last_step
    if not playback.demo and playback.playing and playback.speed > _READABLE:
        line = _("Pause, or slow down, to read each step and the number that it changes.")
        canvas.paragraph(line, rows.take(44))
    elif step is None:
        canvas.paragraph(_("None yet. Press Step or Play."), rows.take(44))
    else:
        canvas.paragraph(tell(step), rows.take(38), BODY, theme.ink)
        if not playback.demo:
            well = rows.take(34)
            canvas.rounded(well, theme.page)
            canvas.text(_update(step), well.inset(8, 0), BOLD, align=CENTRE)
            change = f"Q {_number(step.old_value)} → {_number(step.new_value)}"
            canvas.text(
                change, heading.cut_right(heading.width * 0.6)[0], BOLD, theme.accent, RIGHT
            )


def _update(step: Step) -> str:
    """Q + α (r + γ Q′ − Q)"""
    ahead = "" if step.event >= Event.GOAL else f" + {step.gamma:g} × {_number(step.ahead)}"
    less_old = f"{'+' if step.old_value < 0 else '−'} {_number(abs(step.old_value))}"
    return (
        f"{_number(step.old_value)} + {step.alpha:.2g} ({_number(step.reward)}{ahead} {less_old})"
    )


def _number(value: float) -> str:
    return numbers.plain(value) if round(value, 2) == value else numbers.short(value, 4)


def why(step: Step) -> str:
    return {
        Reason.BEST: _("Its best guess: {move}."),
        Reason.TIE: _("Broke a tie: {move}."),
        Reason.EXPLORED: _("Explored: {move}."),
        Reason.TOLD: _("You chose: {move}."),
    }[step.reason]


def earned(step: Step) -> str:
    return _("Earned {reward}.").format(reward=_number(step.reward))


def tell_lake_step(step: Step) -> str:
    moves, actual = (
        (_("left"), _("down"), _("right"), _("up")),
        actual_move(step.action, step.outcome),
    )
    sentences = [why(step).format(move=moves[step.action])]
    if actual != step.action:
        sentences.append(_("But it slipped {move}.").format(move=moves[actual]))
    if step.event == Event.GOAL:
        sentences.append(_("Found the fish!"))
    elif step.event != Event.MOVE:
        sentences.append(_("Splash!"))
    elif step.landed == step.state:
        sentences.append(_("The way was blocked."))
    if step.truncated:
        sentences.append(_("Out of steps."))
    return " ".join([*sentences, earned(step)])
