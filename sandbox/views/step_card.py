"""The last step in words, and its update in numbers. It only formats what the loop recorded."""

from typing import Any

from sandbox.learning.methods import METHODS, Ahead, Algorithm
from sandbox.learning.records import Step
from sandbox.models.explanation import Explanation, Stage
from sandbox.models.workbench import READABLE, Workbench
from sandbox.text import _
from sandbox.ui import numbers
from sandbox.ui.box import Box, Stack
from sandbox.ui.buttons import button
from sandbox.ui.canvas import CENTRE
from sandbox.ui.context import Ui
from sandbox.ui.theme import BODY, BOLD, HEADING, SMALL, SMALL_BOLD
from sandbox.views import step_words
from sandbox.views.method_words import Role, aside, number, update_terms
from sandbox.worlds.table import Event

HEIGHT = 148


def step_card(ui: Ui, box: Box, bench: Workbench[Any]) -> None:
    ui.card(box)
    rows, playback, explanation = Stack(box.inset(16, 9), gap=3), bench.playback, bench.explanation
    control, heading = rows.take(28).cut_right(112, 6)
    label, look = (_("Next"), "primary") if explanation else (_("Slow motion"), "plain")
    if button(ui, "explain", control, label, look=look, enabled=bench.can_play):  # type: ignore[arg-type]
        bench.explain()
    if explanation:
        _explain(ui, heading, rows, explanation)
        return
    ui.text(_("The last step"), heading, HEADING)
    step = playback.demo.step if playback.demo else playback.last_step
    algorithm = bench.run.settings.algorithm
    if not bench.is_ready:
        ui.paragraph(_("Getting this method ready. That takes a few seconds, once."), rows.take(40))
    elif bench.timeline.target is not None:
        going = _("Going back: {done:.0%} done").format(done=bench.timeline.progress)
        ui.paragraph(going, rows.take(40), BOLD, ui.theme.accent)
    elif not playback.demo and playback.playing and playback.speed > READABLE:
        ui.paragraph(_("Pause, or slow down, to read each step."), rows.take(40))
        ui.rounded(rows.rest, ui.theme.page)
        ui.text(_(METHODS[algorithm].formula), rows.rest.inset(8, 0), BODY, ui.theme.muted, CENTRE)
    elif step is None:
        ui.paragraph(_("None yet. Press Step or Play."), rows.take(40))
    elif playback.demo:
        ui.paragraph(step_words.tell(bench.run.world, step), rows.take(40), BODY, ui.theme.ink)
    else:
        words = f"{step_words.tell(bench.run.world, step)} {aside(algorithm, step)}"
        ui.paragraph(words, rows.take(38), BODY, ui.theme.ink)
        _draw_update(ui, rows.rest, algorithm, step)


def _draw_update(ui: Ui, box: Box, algorithm: Algorithm, step: Step) -> None:
    theme = ui.theme
    ui.rounded(box, theme.page)
    symbols, line = box.inset(8, 4).cut_top(22, 2)
    result = f"= {number(step.new_value)}"
    result_box, symbols = symbols.cut_right(ui.width_of(result, BOLD) + 2, 8)
    ui.text(_(METHODS[algorithm].formula), symbols, SMALL, theme.muted)
    terms = update_terms(algorithm, step)
    if len(terms) > 1:
        ui.text(result, result_box, BOLD, theme.accent)
    padding = 6 * sum(role != Role.PLAIN for _text, role in terms)
    fit = min(1, (line.width - padding - 4) / sum(ui.width_of(text, BOLD) for text, _role in terms))
    style = BOLD._replace(size=int(BOLD.size * fit * ui.scale) / ui.scale)
    # The outlines match those of the two cells: solid for this one, dashed for the next.
    for text, role in terms:
        place = line._replace(width=ui.width_of(text, style) + 6 * (role != Role.PLAIN))
        colour = {Role.PLAIN: theme.ink, Role.HERE: theme.accent, Role.NEXT: theme.warm}[role]
        ui.text(text, place, style, colour, CENTRE)
        if role == Role.HERE:
            ui.rounded(place, colour, 5, outline=1)
        elif role == Role.NEXT:
            ui.dashed(place, colour, 5, 1.5)
        line = line.moved(place.width, 0)


def _explain(ui: Ui, heading: Box, rows: Stack, explanation: Explanation) -> None:
    step, run, stage = explanation.step, explanation.before, explanation.stage
    world, algorithm, ends = run.world, run.settings.algorithm, step.event >= Event.GOAL
    over = _("The episode is over, so there is nothing ahead to count.")
    title, sentence = {
        Stage.CHOOSE: (_("Choose"), step_words.choice(world, step)),
        Stage.ACT: (_("Act"), step_words.what_happened(world, step) or _("It makes that move.")),
        Stage.OBSERVE: (_("Observe"), step_words.earned(step) + " " + _("That is the reward, r.")),
        Stage.LOOK_UP: (
            _("Look ahead"),
            over if ends else _("These are its values for where it is now."),
        ),
        Stage.PICK: (_("Pick"), over if ends else _(METHODS[algorithm].picks)),
        Stage.UPDATE: (
            _("Update"),
            _("The value moves towards what it just saw.") + " " + aside(algorithm, step),
        ),
    }[stage]
    ui.text(f"{stage.value}/{len(Stage)}  {title}", heading, HEADING)
    ui.paragraph(sentence, rows.take(38), BODY, ui.theme.ink)
    if stage == Stage.UPDATE:
        _draw_update(ui, rows.rest, algorithm, step)
    elif stage < Stage.LOOK_UP:
        _draw_values(ui, rows.rest, explanation, step.state, {step.action}, ui.theme.accent)
    elif not ends:
        picked = _picked(explanation) if stage == Stage.PICK else set()
        _draw_values(ui, rows.rest, explanation, step.next_state, picked, ui.theme.warm)


def _picked(explanation: Explanation) -> set[int]:
    step, run = explanation.step, explanation.before
    values = run.q[step.next_state].tolist()
    return {
        Ahead.BEST: {a for a, value in enumerate(values) if value == step.ahead},
        Ahead.CHOSEN: {step.next_action},
        Ahead.ALL: set(range(len(values))),
    }.get(METHODS[run.settings.algorithm].ahead, set())


def _draw_values(
    ui: Ui, box: Box, explanation: Explanation, state: int, marked: set[int], colour: str
) -> None:
    names = step_words.move_names(explanation.before.world)
    for action, place in enumerate(box.columns(len(names), 5)):
        ui.rounded(place, ui.theme.page)
        if action in marked:
            ui.rounded(place, colour, outline=2.5)
        name, value = place.inset(3, 8).cut_top(18)
        ui.text(
            names[action], name, SMALL_BOLD if action in marked else SMALL, ui.theme.muted, CENTRE
        )
        ui.text(numbers.short(explanation.before.q[state, action], 4), value, BOLD, align=CENTRE)
