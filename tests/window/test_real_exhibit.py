"""The real command in a real X window: killed, frozen, and shut down."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from sandbox.files import crash_log

pytestmark = pytest.mark.window

# `.ci/run` names the built app's launcher here.
COMMAND = (
    [os.environ["THIN_ICE_LAUNCHER"]]
    if "THIN_ICE_LAUNCHER" in os.environ
    else [sys.executable, "-m", "sandbox", "exhibit"]
)


def xdotool(*words):
    done = subprocess.run(["xdotool", *map(str, words)], capture_output=True, timeout=30, text=True)
    return done.stdout.split()


def within(seconds, find):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


class Running:
    def __init__(self):
        self.supervisor, self.family = psutil.Popen(COMMAND), set()

    def showing(self, but=None):
        """The process of ours that has a window on screen."""
        self.family.update(children := self.supervisor.children(recursive=True))
        for child in children:
            if child != but and xdotool(
                "search", "--onlyvisible", "--all", "--pid", child.pid, "--class", "thin-ice"
            ):
                return child
        return None

    def require_all_gone(self):
        self.supervisor.wait(10)
        within(5, lambda: all(map(is_gone, self.family)))


@pytest.fixture
def running():
    running = Running()
    yield running
    for process in (running.supervisor, *running.family):
        with suppress(psutil.NoSuchProcess):
            process.kill()


def test_it_returns_after_a_kill_and_a_freeze_and_ends_with_the_system(running):
    child = within(30, running.showing)
    xdotool("key", "Escape", "alt+F4", "ctrl+q", "F11")
    time.sleep(1)
    assert running.showing() == child
    for harm in (signal.SIGKILL, signal.SIGSTOP):
        child.send_signal(harm)
        harmed, child = child, within(10, lambda child=child: running.showing(but=child))
        assert is_gone(harmed)
        time.sleep(1)  # for its first heartbeat
    assert "hung" in crash_log.log_path().read_text()
    running.supervisor.terminate()
    running.require_all_gone()
    assert running.supervisor.returncode == 0


def test_a_frozen_exhibit_does_not_outlive_its_supervisor(running):
    within(30, running.showing).suspend()
    running.supervisor.kill()
    running.require_all_gone()


def test_staff_can_leave(running):
    within(30, running.showing)
    width, height = map(int, xdotool("getdisplaygeometry"))
    time.sleep(1)
    for x in (5, width - 5):
        xdotool("mousemove", x, 5, "mousedown", 1, "sleep", 4, "mouseup", 1)
    running.showing()
    xdotool("mousemove", round(width * 0.57), round(height * 0.54), "click", 1)
    running.require_all_gone()
    assert running.supervisor.returncode == 0
