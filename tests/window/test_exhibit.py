"""The exhibit, by touch."""

import numpy as np
import pygame
import pytest

from sandbox import api, text
from sandbox.files import exhibit_file, library
from sandbox.files.exhibit_records import visits_path
from sandbox.models.exhibit.story import Stage
from sandbox.ui import sounds
from sandbox.ui.canvas import Canvas
from sandbox.views.exhibit import script
from sandbox.worlds.table import Event
from tests.window.colours import contrast, luminance
from tests.window.monkeys import pester_exhibit
from tests.window.rounds import whole_exhibit

OPEN = ("SFFFF", "FFFFF", "FFFFG")


def learned(visitor):
    visitor.wake().tap("go")
    visitor.wait_for(lambda: visitor.story.stage == Stage.DONE)
    return visitor


@pytest.mark.parametrize("size", [(1920, 1080), (1080, 1920)])
def test_targets_are_large_and_text_stands_out(open_exhibit, monkeypatch, size):
    visitor = open_exhibit(size, rows=9, columns=13, pin="2468")
    ui, pairs, write = visitor.ui, set(), Canvas.text

    def spy(self, words, box, style, colour="", *more, **named):
        pairs.add((colour or ui.theme.ink, tuple(ui.surface.get_at(ui.rect(box).center))))
        return write(self, words, box, style, colour, *more, **named)

    monkeypatch.setattr(Canvas, "text", spy)
    for place in whole_exhibit(visitor):
        boxes = [ui.rect(box) for box in ui.targets.values()]
        assert all(min(box.size) >= 72 for box in boxes), place
        assert all(ui.surface.get_rect().contains(box) for box in boxes), place
        assert all(len(box.collidelistall(boxes)) == 1 for box in boxes), place
        assert visitor.story.bench.camera.cell >= 72
    assert min(contrast(*pair) for pair in pairs) >= 4.5
    assert not pygame.mouse.get_visible() and not pygame.display.get_allow_screensaver()


def test_several_fingers_paint_at_once_beside_a_resting_palm(open_exhibit):
    visitor = open_exhibit(lakes=(OPEN,)).wake()
    visitor.finger(pygame.FINGERDOWN, visitor.ui.screen.at(0.5, 0.05), 9)
    for kind, column in ((pygame.FINGERDOWN, 1), (pygame.FINGERMOTION, 3)):
        for row in (0, 2):
            visitor.finger(kind, visitor.cell(row, column), row)
        visitor.wait(0.1)
    assert visitor.story.lake.rows == ("SHHHF", "FFFFF", "FHHHG")
    visitor.tap("go")
    assert visitor.story.stage == Stage.TRYING


def test_a_tap_that_comes_as_finger_and_mouse_counts_once(open_exhibit):
    visitor = open_exhibit(pin="2468").wake()
    visitor.make_the_staff_gesture()
    centre = visitor.ui.targets["digit 2"].centre
    visitor.finger(pygame.FINGERDOWN, centre)
    visitor.wait(0.1)
    pos = [length * visitor.ui.scale for length in centre]
    visitor.kiosk.receive([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=1, touch=True)])
    visitor.wait(0.1)
    assert visitor.exhibit.door.typed == "2"


def test_an_impossible_lake_gets_a_hint_and_a_mended_one_sets_out_by_itself(open_exhibit):
    visitor = open_exhibit(lakes=(OPEN,)).wake()
    visitor.drag(visitor.cell(0, 2), visitor.cell(2, 2))
    visitor.wait_unseen(10)
    assert visitor.story.stage == Stage.PAINTING and "no way" in script.caption(visitor.exhibit)
    assert visitor.exhibit.brush == "F"
    visitor.drag(visitor.cell(1, 2))
    visitor.wait_for(lambda: visitor.story.arrived)


def test_one_button_opens_a_path(open_exhibit):
    visitor = open_exhibit(lakes=(OPEN,)).wake()
    for row in range(3):
        visitor.drag(visitor.cell(row, 0), visitor.cell(row, 4))
    visitor.tap("open")
    assert visitor.story.has_a_way and visitor.story.lake.has("H")


def test_the_first_stroke_paints_and_a_late_one_gets_a_novice(open_exhibit):
    visitor = open_exhibit(lakes=(OPEN,))
    visitor.drag(visitor.cell(1, 1), visitor.cell(1, 2))
    assert visitor.story.lake.rows[1] == "FHHFF"
    visitor.tap("again")
    visitor.wait_for(lambda: visitor.story.arrived)
    visitor.drag(visitor.cell(1, 1))
    assert visitor.story.run.steps == 0


def test_tapping_away_at_the_first_button_loses_nothing(open_exhibit):
    visitor = open_exhibit().wake()
    lake, place = visitor.story.lake, visitor.ui.targets["go"].centre
    for _ in range(30):
        visitor.drag(place)
    assert visitor.story.arrived and visitor.story.lake == lake
    assert set(visitor.story.last_tries(10)) == {Event.GOAL}


def test_a_visitor_can_win_the_race_or_lose_it(open_exhibit):
    visitor = learned(open_exhibit(lakes=(("SFFFF", "FHHHF", "FFFFG"),)))
    table = visitor.story.run.q.copy()
    visitor.tap("race")
    visitor.drag(visitor.cell(0, 0), visitor.cell(0, 4), visitor.cell(2, 4))
    visitor.wait_for(lambda: visitor.exhibit.duel.winner)
    assert visitor.exhibit.duel.winner is visitor.exhibit.duel.visitor
    visitor.tap("race")
    visitor.drag(visitor.cell(1, 0), visitor.cell(1, 4), visitor.cell(2, 4))
    visitor.wait_for(lambda: visitor.exhibit.duel.winner)
    assert visitor.exhibit.duel.winner is visitor.exhibit.duel.penguin
    assert (visitor.story.run.q == table).all()


def test_a_shove_moves_the_pole_on_show(open_exhibit):
    visitor = open_exhibit().wake()
    visitor.tap("pole")
    visitor.tap("watch")
    visitor.wait_unseen(15)
    body = visitor.exhibit.pole.bench.shown.run.memory.body
    before = body[3]
    visitor.finger(pygame.FINGERDOWN, visitor.ui.targets["right"].centre)
    visitor.kiosk.frame(0)
    assert body[3] == pytest.approx(before + 0.3)


def test_a_warning_then_a_full_reset(open_exhibit, home):
    visitor = learned(open_exhibit())
    exhibit = visitor.exhibit
    visitor.tap("language fr")
    visitor.wait_unseen(59)
    assert exhibit.warning is None and text.language() == "fr"
    visitor.wait_unseen(19)
    lake = visitor.story.lake
    visitor.drag(visitor.cell(2, 2), visitor.cell(2, 6))  # answers the warning, and paints nothing
    assert exhibit.warning is None and visitor.story.lake == lake
    visitor.wait_unseen(80)
    assert exhibit.attract and text.language() == "en" and visitor.story.run.steps == 0
    visitor.wake().kiosk.visits.finish()
    visitor.kiosk.visits.finish = str
    assert visits_path().read_text().endswith(",2\n")
    assert [path for path in home.rglob("*") if path.is_file()] == [visits_path()]


def test_the_clock_stands_still_while_a_story_plays(open_exhibit):
    visitor = open_exhibit(idle_seconds=10).wake()
    visitor.tap("go")
    visitor.wait_for(lambda: visitor.story.stage == Stage.DONE or visitor.exhibit.warning)
    assert visitor.exhibit.warning is None


def test_the_attract_loop_paints_learns_and_balances(open_exhibit):
    visitor = open_exhibit()
    assert not visitor.story.lake.has("H")
    visitor.wait_for(lambda: visitor.story.arrived)
    assert visitor.story.lake.has("H")
    visitor.wait_for(lambda: visitor.exhibit.shows == "pole", 60)
    visitor.wait_for(lambda: visitor.exhibit.shows == "lake")
    assert not visitor.exhibit.cues.waiting


def test_visitors_get_each_of_the_museums_lakes_and_only_its_activities(open_exhibit):
    lakes = (OPEN, ("SFG",), ("SF", "HG"))
    visitor, got = learned(open_exhibit(lakes=lakes, activities=("race",))), set()
    assert {"block", "slippery", "race", "pole"} & set(visitor.ui.targets) == {"race"}
    for _ in lakes:
        visitor.tap("again")
        got.add(visitor.story.lake.rows)
    assert got == set(lakes)


def test_only_the_gesture_and_the_pin_lead_out(open_exhibit):
    visitor = open_exhibit(pin="2468").wake()

    def enter(pin):
        for digit in pin:
            visitor.tap(f"digit {digit}")
        visitor.tap("leave")

    for corner in ((0.99, 0.01), (0.01, 0.01)):
        visitor.drag(visitor.ui.screen.at(*corner), seconds=4)
    visitor.wait(6)
    visitor.kiosk.receive([pygame.Event(pygame.QUIT)])
    assert "leave" not in visitor.ui.targets
    visitor.make_the_staff_gesture()
    for pin in ("246", "", "24680", "2468"):  # the last comes while it is barred
        enter(pin)
    assert visitor.kiosk.is_open
    visitor.wait(61, 1)
    assert "leave" not in visitor.ui.targets
    visitor.make_the_staff_gesture()
    enter("2468")
    assert visitor.kiosk.was_dismissed and not visitor.kiosk.is_open


@pytest.mark.parametrize("seed", range(3))
def test_random_input_finds_no_way_out(open_exhibit, seed):
    assert len(pester_exhibit(open_exhibit((640, 360), seed, pin="2468"), seed, 4000)) >= 5


@pytest.mark.parametrize("activity", ["go", "slippery"])
def test_nothing_flashes(open_exhibit, activity):
    """A flash is a rise and a fall of a tenth in luminance, over a fortieth of the screen."""
    visitor = open_exhibit((640, 360))
    (learned(visitor) if activity == "slippery" else visitor.wake()).tap(activity)
    frames = []
    while visitor.story.stage != Stage.SHOWING:
        visitor.kiosk.frame(1 / 30)
        frames.append(luminance(pygame.surfarray.pixels3d(visitor.ui.surface)[::8, ::8] / 255))
    extreme, heading, turns = frames[0], np.zeros(frames[0].shape), []
    for frame in frames:
        change = frame - extreme
        turns.append(turned := (abs(change) >= 0.1) & (np.sign(change) != heading))
        heading = np.where(turned, np.sign(change), heading)
        extreme = np.where(turned | (np.sign(change) == heading), frame, extreme)
    in_a_second = (np.sum(turns[n : n + 30], axis=0) for n in range(0, len(turns), 3))
    assert max((count > 4).mean() for count in in_a_second) < 1 / 40


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_has_no_spinning(open_exhibit, monkeypatch, reduced):
    spun, spin = [], pygame.transform.rotozoom
    monkeypatch.setattr(pygame.transform, "rotozoom", lambda *a: spun.append(a) or spin(*a))
    visitor = open_exhibit((640, 360), reduced_motion=reduced).wake()
    visitor.tap("go")
    visitor.wait(9)
    assert bool(spun) != reduced


def test_sounds_are_quiet_and_off_unless_asked_for(open_exhibit):
    assert all(
        0.1 < abs(wave).max() <= 0.5 > abs(wave[-1]) * 100 for wave in sounds.waves().values()
    )
    assert open_exhibit().kiosk.sounds is None
    visitor = open_exhibit(sound=True).wake()
    visitor.finger(pygame.FINGERDOWN, visitor.ui.targets["go"].centre)
    played = []
    visitor.kiosk.sounds.play = played.append
    visitor.wait(7)
    assert played[:2] == ["tap", "splash"]


def test_the_workbench_sets_an_exhibit_up(open_app):
    driver = open_app()
    for rows in (OPEN, ("SFG",)):
        library.keep(api.train(rows, 0).project)
    driver.click("exhibit")
    driver.finish_errands()
    driver.type("Polar day")
    for name in ("lake 0", "lake 1", "lake 2", "lake 3", "lake 1", "pin"):
        driver.click(name)
    driver.type("12")
    driver.click("start exhibit")
    assert driver.app.is_open and "4 to 12 digits" in driver.ui.notices.text
    driver.click("pin")
    driver.type("34")
    driver.click("start exhibit")
    settings, mistakes = exhibit_file.read_exhibit(exhibit_file.usual_path())
    assert (settings.title, settings.pin, len(settings.lakes)) == ("Polar day", "1234", 3)
    assert settings.lakes[0] == driver.bench.run.world.rows and not mistakes
    assert driver.app.page.starts_exhibit and not driver.app.is_open
