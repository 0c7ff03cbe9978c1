"""The strip under the lake: the coach, a hint, or the controls of an activity."""

from sandbox.learning.coach import Advice
from sandbox.models.activities import Planning, Stroll
from sandbox.models.crowd_race import CROSSINGS, CrowdRace
from sandbox.models.editor import Tool
from sandbox.models.lake_bench import LakeBench
from sandbox.models.truth import Answer
from sandbox.text import _
from sandbox.ui.box import Box
from sandbox.ui.buttons import button, segmented, switch
from sandbox.ui.context import Ui
from sandbox.ui.theme import BOLD, SMALL
from sandbox.views.overlays import LOOKS, Overlay
from sandbox.worlds.lake import GOAL, START


def lake_footer(ui: Ui, box: Box, bench: LakeBench, overlay: Overlay) -> None:
    activity = bench.activity
    if isinstance(activity, Stroll):
        control, words = box.cut_right(170, 8)
        ui.paragraph(_("Walk with the arrow keys, or tap beside the penguin."), words, SMALL)
        activity.teaches = switch(ui, "teaches", control, _("It learns from me"), activity.teaches)
    elif isinstance(activity, CrowdRace):
        _race(ui, box, bench, activity)
    elif isinstance(activity, Planning):
        _planning(ui, box, bench, activity)
    elif bench.editor.tool == Tool.REWARD:
        _advice(
            ui,
            box,
            bench,
            Advice("", _("Tap the goal or the hole that is to have its own reward.")),
        )
    elif bench.editor.tool == Tool.INSPECT and bench.inspected is None:
        _advice(ui, box, bench, Advice("", _("Tap any ice to see all that is known about it.")))
    elif (
        bench.advice
        and overlay != Overlay.TRUTH
        and (overlay == Overlay.ARROWS or bench.advice.is_a_fault)
    ):
        _advice(ui, box, bench, bench.advice)
    else:
        ui.paragraph(_hint(bench, overlay), box, SMALL)


def _advice(ui: Ui, box: Box, bench: LakeBench, advice: Advice) -> None:
    theme = ui.theme
    colour, ground = (
        (theme.accent, theme.accent_soft)
        if not advice.is_a_fault
        else (theme.warm, theme.warm_soft)
    )
    if advice.remedy:
        remedy, box = box.cut_right(ui.width_of(advice.remedy) + 20, 6)
        if button(ui, "remedy", remedy, advice.remedy):
            bench.follow(advice)
    ui.rounded(box, ground)
    icon, text = box.inset(10, 0).cut_left(18, 8)
    ui.icon("info", icon.centre, 18, colour)
    ui.paragraph(advice.sentence, text, BOLD, colour)


def _hint(bench: LakeBench, overlay: Overlay) -> str:
    if not bench.is_ready:
        return _("The penguin is waking up. You can paint already.")
    if bench.timeline.end is not None:
        return _("This is an earlier moment. Play goes on from here.")
    if overlay == Overlay.TRUTH:
        answer = bench.truth.ask(bench.run)
        if not isinstance(answer, Answer):
            return answer or _("Working out the true values…")
        wrong = (answer.wrong(bench.run.q) & bench.run.world.dynamics.standing).sum()
        return _(LOOKS[overlay].hint).format(count=wrong)
    brush = bench.editor.brush
    if brush in (START, GOAL) and (bench.run.world.grid == brush).sum() > 1:
        return _("A lake can have several starts and goals. Paint ice over one to remove it.")
    if bench.playback.demo:
        return _("Following its arrows, without exploring or learning.")
    if bench.playback.is_blur:
        return _("Too fast to watch. Press “Show me” to see the penguin cross.")
    if bench.run.critic is not None and overlay == Overlay.ALL_VALUES:
        return _("Each triangle is how much the actor likes that move.")
    if bench.run.critic is not None and overlay == Overlay.ARROWS:
        return _("The larger an arrow, the likelier the move. Values are the critic's.")
    return _(LOOKS[overlay].hint)


def _race(ui: Ui, box: Box, bench: LakeBench, race: CrowdRace) -> None:
    control, words = box.cut_right(80, 8)
    label = _("Stop") if race.is_running else _("Race!")
    if button(ui, "race go", control, label, look="primary"):
        if race.is_running:
            race.crowds = None
        else:
            race.start(bench.run.q)
    if race.crowds:
        yours, its = (crowd.arrived for crowd in race.crowds)
        line = _("Of {all:,}, your blue scarves got {yours} to the fish, and its red ones {its}.")
        ui.paragraph(line.format(all=CROSSINGS, yours=yours, its=its), words, BOLD, ui.theme.ink)
    else:
        line = _(
            "Draw your own arrows: drag a path, tap a cell's side, or use Shift with the arrow "
            "keys."
        )
        ui.paragraph(line, words, SMALL)


def _planning(ui: Ui, box: Box, bench: LakeBench, planning: Planning) -> None:
    planner = planning.planner
    kinds, rest = box.cut_left(216, 8)
    names = {False: _("Value iteration"), True: _("Policy iteration")}
    by_policy = segmented(ui, "planner", kinds, names, planner.by_policy, SMALL)
    control, words = rest.cut_right(84, 6)
    if by_policy != planner.by_policy:
        bench.plan(by_policy)
    if button(ui, "sweep", control, _("Again") if planner.is_done else _("One sweep")):
        planning.playing = False
        bench.plan(by_policy) if planner.is_done else planner.sweep()
    if planner.is_done:
        line = _("Solved in {sweeps} sweeps.")
    elif planner.by_policy:
        line = _("Sweep {sweeps}. Arrows improved: {rounds}×.")
    else:
        line = _("Sweep {sweeps}, from the known rules.")
    ui.paragraph(line.format(sweeps=planner.sweeps, rounds=planner.improvements), words, SMALL)
