"""Rounds of every screen. Each yields the name of a place once that has been drawn."""

from sandbox.files.lessons import built_in_lessons
from sandbox.learning.comparison import Budget
from sandbox.learning.methods import Algorithm
from sandbox.learning.settings import Choice
from sandbox.models.activities import Stroll
from sandbox.models.crowd_race import CrowdRace
from sandbox.models.exhibit.pole_show import Act
from sandbox.models.exhibit.story import Stage
from sandbox.views.overlays import Overlay
from sandbox.views.tour import Tour


def worlds_and_sheets(driver):
    page = driver.app.page
    for screen, tabs in ((page.lake, 3), (page.pole, 4), (page.chain, 3)):
        driver.app.workspace.show(screen.bench)
        screen.bench.playback.step()
        for screen.controls.settings.current in reversed(range(tabs)):
            driver.frames(2)
            yield f"{type(screen).__name__}, tab {screen.controls.settings.current}"
        for sheet in ("help", "gallery", "save", "export", "exhibit")[: 5 if tabs == 3 else 1]:
            driver.click(sheet)
            assert "close" in driver.ui.widgets
            yield f"{sheet} sheet"
            driver.press("escape")


def lake_in_depth(driver):
    page, bench = driver.app.page, driver.app.workspace.lake
    driver.app.workspace.show(bench)
    page.tour = Tour()
    for page.tour.number in range(6):
        driver.frames(1)
        yield "tour"
    page.tour = None
    bench.run.advance(3000)
    for page.lake.panel.board.overlay in Overlay:
        driver.wait_for(lambda: not bench.truth.is_busy)
        yield "overlay"
    page.lake.panel.board.overlay = Overlay.ARROWS
    for name in ("algorithm", "preset", "choice"):
        if name in driver.ui.widgets:
            driver.click(name)
            yield f"{name} menu"
            driver.press("escape")
    driver.tab_to("more")
    driver.press("return")
    for algorithm in Algorithm:
        bench.use_method(algorithm)
        driver.app.workspace.notices.clear()
        bench.change_settings(choice=Choice(algorithm % len(Choice)))
        for _stage in range(5):
            bench.explain()
            driver.frames(1)
            yield f"{algorithm.name} in slow motion"
        bench.inspect((0, 1))
        driver.frames(1)
        yield f"{algorithm.name} inspector"
        bench.inspected = None
    bench.use_method(Algorithm.Q_LEARNING)
    driver.frames(1)
    yield "a notice, over the page as a menu is"
    driver.ui.notices.text = ""
    for activity in (Stroll(), CrowdRace(bench.run.world), None):
        bench.begin_activity(activity) if activity else bench.plan()
        driver.frames(2)
        yield "activity"
    bench.activity = None


def pole_turn(driver):
    bench = driver.app.workspace.pole
    driver.app.workspace.show(bench)
    bench.take_controls()
    driver.frames(1)
    yield "turn"
    bench.turn.has_begun = True
    while not bench.turn.is_over:
        bench.tick(1)
    driver.frames(1)
    yield "turn over"


def comparing_and_lessons(driver):
    workspace = driver.app.workspace
    workspace.show(workspace.lake)
    workspace.show(workspace.desk)
    driver.frames(1)
    yield "compare"
    workspace.desk.seeds, workspace.desk.budget = 4, Budget(20, True)
    workspace.desk.start()
    driver.wait_for(lambda: not workspace.desk.contest.is_running)
    yield "compared"
    workspace.show(workspace.classroom)
    driver.frames(1)
    yield "lessons"
    for key, lesson in built_in_lessons().items():
        workspace.classroom.open(lesson)
        for number in range(len(lesson.step)):
            workspace.classroom.go_to(number)
            driver.wait_for(lambda: workspace.classroom.is_set_up)
            yield f"lesson {key}, step {number + 1}"
    workspace.classroom.open(None)


def whole_workbench(driver):
    for part in (worlds_and_sheets, lake_in_depth, pole_turn, comparing_and_lessons):
        yield from part(driver)


def whole_exhibit(visitor):
    story, exhibit = visitor.story, visitor.exhibit
    yield "attract"
    visitor.wake()
    yield "painting"
    for cell in ((0, 1), (1, 0)):
        visitor.drag(visitor.cell(*cell))
    yield "no way"
    visitor.tap("again")
    visitor.tap("go")
    yield "trying"
    visitor.wait_for(lambda: story.ending is not None or story.stage != Stage.TRYING)
    yield "fell"
    for stage in (Stage.PRACTISING, Stage.SHOWING, Stage.DONE):
        visitor.wait_for(lambda stage=stage: story.stage == stage)
        visitor.wait(0.4)
        yield stage.name
    for name in ("block", "race"):
        visitor.tap(name)
        yield name
    visitor.drag(visitor.cell(0, 1))
    visitor.wait_for(lambda: exhibit.duel.winner)
    yield "race lost"
    for name in ("back", "slippery", "pole"):
        visitor.tap(name)
        yield name
    visitor.tap("left")
    visitor.wait_for(lambda: exhibit.pole.bench.turn.is_over)
    yield "turn over"
    visitor.tap("watch")
    for act in (Act.TRYING, Act.PRACTISING, Act.SHOVING):
        visitor.wait_for(lambda act=act: exhibit.pole.act == act)
        yield act.name
    visitor.wait_for(lambda: exhibit.warning, 61)
    yield "warning"
    visitor.wake()
    visitor.make_the_staff_gesture()
    yield "staff"
    for _guess in range(3):
        visitor.tap("leave")
        yield "wrong PIN"
