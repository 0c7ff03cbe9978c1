"""Nobody's work is lost."""

import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from sandbox.files import library
from sandbox.files.exports import TEXT
from sandbox.files.project import read_project
from sandbox.models import dialogs
from sandbox.models.playback import FLAT_OUT
from sandbox.views.figures import ANIMATION
from sandbox.worlds.lake import BUILT_IN_LAKES


def work_in(driver, cell=(0, 1)):
    driver.bench.playback.playing = False
    driver.drag(driver.cell(*cell))
    driver.bench.run.advance(500)
    return driver.bench.run.world, driver.bench.run.q.copy()


def holds(driver, work):
    return driver.bench.run.world == work[0] and np.array_equal(driver.bench.run.q, work[1])


def test_it_reopens_as_it_was_left(open_app):
    first = open_app(remembers=True)
    work = work_in(first)
    first.press("t 3 space n n")
    first.bench.playback.speed, steps = FLAT_OUT, first.bench.run.steps
    first.app.close()
    second = open_app(remembers=True)
    assert (second.bench.run.steps, second.bench.playback.speed) == (steps, FLAT_OUT)
    assert second.app.workspace.preferences.dark
    second.press("1")
    assert holds(second, work)


KILLED_WHILE_SAVING = """
import os
from sandbox.app import App
app = App(remembers=True)
def paint(column):
    app.workspace.lake.editor.press((0, column))
    app.frame(0)
    app.keeper.save_now()
paint(1)
os.fsync = lambda descriptor: (os.ftruncate(descriptor, 99), os._exit(9))
paint(2)
"""


def test_a_kill_in_the_middle_of_a_save(open_app):
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_SAVING]).returncode == 9
    assert open_app(remembers=True).bench.run.world.rows[0] == "SHFFHFF"


def test_an_edit_is_autosaved_within_a_second(open_app):
    driver = open_app(remembers=True)
    world, _q = work_in(driver)
    driver.app.keeper.tick(1.0)
    driver.finish_errands()
    assert read_project(driver.app.keeper.store.folder / "lake.thinice").run.world == world


def test_two_copies_both_keep_their_work(open_app):
    first, second = open_app(remembers=True), open_app(remembers=True)
    worlds = {work_in(first)[0], work_in(second, (0, 2))[0]}
    first.app.close(), second.app.close()
    third = open_app(remembers=True)
    third.press("ctrl+g")
    third.finish_errands()
    assert {third.bench.run.world, *(entry.world for entry in third.app.page.filing.kept)} == worlds


@pytest.mark.parametrize(
    "rubbish", [b"", b"\xff\0", b'{"preferences": {"size": 0}, "world": "moon"}']
)
def test_damaged_files_never_block_the_start(open_app, rubbish):
    first = open_app(remembers=True)
    first.app.close()
    for name in ("window.json", "lake.thinice"):
        (first.app.keeper.store.folder / name).write_bytes(rubbish)
    second = open_app(remembers=True)
    assert "could not be opened" in second.ui.notices.text
    assert [path.read_bytes() for path in second.app.keeper.store.folder.glob("*.unread")] == [
        rubbish
    ]


def test_with_nowhere_to_save_it_starts_and_says_so(open_app, home):
    home.write_text("a file in the way")
    assert "Cannot autosave" in open_app(remembers=True).ui.notices.text


def test_dropping_and_pasting_can_be_undone(open_app, tmp_path, monkeypatch):
    driver = open_app()
    work = work_in(driver)
    (tmp_path / "bad.thinice").write_bytes(b"PK")
    driver.send(pygame.DROPFILE, file=str(tmp_path / "bad.thinice"))
    driver.finish_errands()
    assert "cut off" in driver.ui.notices.text and holds(driver, work)

    (tmp_path / "a.txt").write_text("SF\nHG")
    driver.send(pygame.DROPFILE, file=str(tmp_path / "a.txt"))
    driver.finish_errands()
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "['SFG']")
    driver.press("ctrl+v")
    driver.finish_errands()
    assert driver.bench.run.world.rows == ("SFG",)
    driver.press("space ctrl+z")
    assert driver.bench.run.world.rows == ("SF", "HG")
    driver.press("ctrl+z")
    assert holds(driver, work)


def test_my_lakes(open_app):
    driver = open_app()
    work, filing = work_in(driver), driver.app.page.filing
    driver.press("ctrl+s")
    driver.type("Étang / 1")
    driver.press("return ctrl+g")
    driver.click("maze")
    driver.press("space ctrl+g right")
    driver.finish_errands()
    driver.click("rename 0")
    driver.press("ctrl+a")
    driver.type("Pond")
    driver.press("return")
    driver.finish_errands()
    driver.click("delete 0")
    driver.finish_errands()
    assert filing.kept == []
    driver.press("ctrl+z")
    driver.finish_errands()
    driver.click("mine 0")
    driver.finish_errands()
    assert holds(driver, work) and driver.bench.name == "Pond"


def test_without_a_dialog_it_says_so(open_app, home):
    driver = open_app()
    driver.click("open")
    driver.finish_errands()
    assert "no file dialog" in driver.ui.notices.text
    for _ in range(2):
        driver.app.page.filing.export(TEXT)
        driver.finish_errands()
    assert sorted(path.name for path in (home / "documents").iterdir()) == [
        "lake 2.txt",
        "lake.txt",
    ]


def test_a_name_that_the_dialog_did_not_check_is_asked_about(open_app, tmp_path, monkeypatch):
    monkeypatch.setattr(
        dialogs, "_dialogs", lambda: SimpleNamespace(save_file=lambda *_: tmp_path / "a")
    )
    (tmp_path / "a.txt").write_text("mine")
    driver = open_app()
    for answer, content in (("keep old", "mine"), ("replace", "SFFFHFF")):
        driver.app.page.filing.export(TEXT)
        driver.finish_errands()
        driver.click(answer)
        driver.finish_errands()
        assert (tmp_path / "a.txt").read_text().startswith(content)


def test_an_export_can_be_cancelled(open_app, home):
    driver = open_app()
    driver.app.page.filing.export(ANIMATION)
    while "cancel job" not in driver.ui.widgets:
        driver.frames(1)
    driver.click("cancel job")
    driver.finish_errands()
    assert not list((home / "documents").iterdir())


def test_one_goal_gets_its_own_reward(open_app):
    driver = open_app()
    driver.click("settings", across=0.5)
    driver.click("own reward")
    driver.drag(driver.cell(4, 6))
    driver.press("return 2 5 return escape")
    assert driver.bench.run.world.dynamics.rewards.max() == 25
    driver.drag(driver.cell(4, 6))
    assert driver.bench.run.world.own_rewards == ()


def test_an_unexpected_error_is_logged_and_shown_and_the_work_kept(open_app, home, monkeypatch):
    driver, shown = open_app(remembers=True), []
    work = work_in(driver)
    monkeypatch.setattr(driver.app.page.lake, "draw", lambda *_: 1 / 0)
    monkeypatch.setattr(
        pygame.display, "message_box", lambda *words, **_: shown.append(words[1]) or 1
    )
    driver.app.run()
    log = home / "logs" / "thin-ice.log"
    assert str(log) in shown[0] and "ZeroDivisionError" in log.read_text()
    assert holds(open_app(remembers=True), work)


def test_a_painted_lake_outlives_being_replaced(open_app):
    driver = open_app(remembers=True)
    workspace = driver.app.workspace
    for row in (1, 2):
        driver.drag(driver.cell(row, 1))
        painted = driver.bench.run.world
        for name in ("8x8", "4x4"):  # the second replaces a lake that nobody painted
            workspace.open(BUILT_IN_LAKES[name], name)
            driver.finish_errands()
        assert library.kept()[0].world == painted
    assert {entry.name for entry in library.kept()} == {"Unsaved lake", "Unsaved lake 2"}
