"""What the exhibit says and offers at each moment. No word here is jargon."""

from sandbox.models.exhibit.duel import Duel
from sandbox.models.exhibit.exhibit import Exhibit
from sandbox.models.exhibit.pole_show import Act
from sandbox.models.exhibit.story import Stage
from sandbox.text import _, ngettext
from sandbox.views.exhibit.look import Choice
from sandbox.worlds.table import Event


def headline(exhibit: Exhibit) -> str:
    if exhibit.duel:
        return _("Can you beat the penguin?")
    if exhibit.shows == "pole" and exhibit.pole.act == Act.YOUR_TURN:
        return _("Can you keep the fish up?")
    if title := exhibit.settings.title_in(exhibit.language):
        return title
    if exhibit.shows == "pole":
        return _("Can the penguin learn to balance?")
    return _("Can the penguin learn your lake?")


def caption(exhibit: Exhibit) -> str:
    if exhibit.duel:
        return _of_the_race(exhibit.duel)
    return _of_the_pole(exhibit) if exhibit.shows == "pole" else _of_the_lake(exhibit)


def _of_the_lake(exhibit: Exhibit) -> str:
    story = exhibit.story
    if not story.has_a_way:
        return _("Oh dear, there is no way to the fish. Paint ice over some holes.")
    if not story.bench.is_ready:
        return _("The penguin is waking up.")
    if story.stage == Stage.PAINTING:
        if exhibit.attract:
            return _("Nobody shows it the way. It tries, falls in, and remembers.")
        if story.has_learned:
            return _("It does not know what you have changed. It will have to find out.")
        return _("Paint holes in the ice with your finger. Then let the penguin try.")
    if story.stage == Stage.TRYING:
        if story.ending == Event.FALL:
            return _("Splash! It will remember that, and try something else.")
        if story.ending == Event.GOAL:
            return _("A fish! But can it do that every time?")
        if story.is_slippery:
            return _("Whoops! On slippery ice it does not always go where it wants.")
        if story.has_learned:
            return _("It still trusts its old arrows.")
        return _("Nobody shows it the way. It has to try for itself.")
    if story.stage == Stage.PRACTISING:
        return _("Now it practises faster and faster. The arrows are what it remembers.")
    if story.stage == Stage.SHOWING:
        return _("Watch! Now it just follows its own arrows.")
    if exhibit.is_blocking:
        return _("This is its path. Put a hole in it!")
    if not story.arrived:
        return _("Slipped again! This ice is risky, even with practice. Try fewer holes.")
    return ngettext(
        "Nobody told it the way. It learned all by itself, in {count:,} try.",
        "Nobody told it the way. It learned all by itself, in {count:,} tries.",
        story.tries,
    ).format(count=story.tries)


def _of_the_race(duel: Duel) -> str:
    if duel.winner is duel.visitor:
        return _("You won! But you could see the holes. It had to fall in to find them.")
    if duel.winner:
        return _("The penguin won. It has had a lot of practice!")
    if duel.visitor.step and duel.visitor.step.event == Event.FALL:
        return _("Splash! Go again from the flag.")
    return _("You are the one in the hat. Draw your way from the flag to the fish.")


def _of_the_pole(exhibit: Exhibit) -> str:
    act, turn = exhibit.pole.act, exhibit.pole.bench.turn
    if turn and turn.is_over:
        return _("Tricky, even in slow motion! Push to try again, or let the penguin learn it.")
    if turn:
        return _("Hold an arrow to roll the cart under the fish, the way it leans.")
    if act == Act.TRYING:
        return _("Nobody shows it how. It tries, drops the fish, and remembers.")
    if act == Act.PRACTISING:
        return _("Now it practises faster and faster. Watch it get better.")
    if exhibit.attract:
        return _("Nobody told it how. It learned all by itself.")
    return _("It learned all by itself. Give the fish a shove: can it recover?")


def is_the_lesson(exhibit: Exhibit) -> bool:
    """Whether the caption is the one thing to take home."""
    if exhibit.shows == "pole":
        return exhibit.pole.act == Act.SHOVING
    story = exhibit.story
    return story.stage == Stage.DONE and story.arrived and not (exhibit.duel or exhibit.is_blocking)


def choices(exhibit: Exhibit) -> list[Choice | None]:
    """Each keeps its place, so that nothing else slides under a finger that is tapping."""
    story = exhibit.story
    back = Choice("back", _("Back to the lake"), exhibit.back_to_the_lake)
    if exhibit.duel:
        return [Choice("race", _("Race again"), exhibit.race, bool(exhibit.duel.winner)), back]
    if exhibit.shows == "pole":
        if exhibit.pole.act == Act.YOUR_TURN:
            return [Choice("watch", _("Let the penguin learn"), exhibit.watch_the_pole, True), back]
        return [Choice("pole", _("Let me try"), exhibit.try_the_pole), back]
    more = [Choice("pole", _("Balance a pole"), exhibit.try_the_pole)]
    if story.stage == Stage.DONE:
        ice = _("Make it firm") if story.is_slippery else _("Make it slippery")
        more.append(Choice("slippery", ice, exhibit.toggle_slippery))
        more.append(Choice("race", _("Race the penguin"), exhibit.race))
    return [_next_step(exhibit), *(choice for choice in more if exhibit.offers(choice.name))]


def _next_step(exhibit: Exhibit) -> Choice | None:
    story = exhibit.story
    if not story.has_a_way:
        return Choice("open", _("Open a path"), exhibit.open_a_path, True)
    if story.stage == Stage.PAINTING and story.bench.is_ready:
        return Choice("go", _("Go, penguin!"), story.go, True)
    if story.stage in (Stage.TRYING, Stage.PRACTISING):
        return Choice("hurry", _("Learn faster"), story.hurry, True)
    if story.stage == Stage.DONE and exhibit.offers("block"):
        return Choice("block", _("Block its path"), exhibit.block_its_path, True)
    return None
