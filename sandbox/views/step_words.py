"""A step of any world, in words."""

from sandbox.learning.records import Reason, Step
from sandbox.text import _
from sandbox.views.method_words import number
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.lake import Lake, actual_move
from sandbox.worlds.table import Event


def move_names(world: World) -> tuple[str, ...]:
    if isinstance(world, Lake):
        return _("left"), _("down"), _("right"), _("up")
    return (_("left"), _("right")) if isinstance(world, CartPole) else (_("back"), _("forward"))


def choice(world: World, step: Step) -> str:
    return {
        Reason.BEST: _("Its best guess: {move}."),
        Reason.TIE: _("Broke a tie: {move}."),
        Reason.EXPLORED: _("Explored: {move}."),
        Reason.TOLD: _("You chose: {move}."),
    }[step.reason].format(move=move_names(world)[step.action])


def what_happened(world: World, step: Step) -> str:
    sentences = []
    if isinstance(world, Lake):
        if (actual := actual_move(step.action, step.outcome)) != step.action:
            sentences.append(_("But it slipped {move}.").format(move=move_names(world)[actual]))
        if step.event != Event.MOVE:
            sentences.append(_("Found the fish!") if step.event == Event.GOAL else _("Splash!"))
        elif step.landed == step.state:
            sentences.append(_("The way was blocked."))
    elif step.event == Event.FALL:
        sentences.append(_("It fell."))
    if step.truncated:
        sentences.append(_("Out of steps."))
    return " ".join(sentences)


def earned(step: Step) -> str:
    return _("Earned {reward}.").format(reward=number(step.reward))


def tell(world: World, step: Step) -> str:
    return " ".join(filter(None, (choice(world, step), what_happened(world, step), earned(step))))
