import pytest

from sandbox import supervisor
from sandbox.errors import InputError
from sandbox.files import crash_log


def test_repeated_failures_back_off_and_a_good_spell_is_forgiven(monkeypatch):
    watcher, pauses, clock = supervisor.Supervisor(None), [], [0]
    lives = iter([1] * 9 + [3600, 1])

    def watch():
        clock[0] += (life := next(lives, 0))
        return "hung" if life else ""

    monkeypatch.setattr(supervisor.time, "monotonic", lambda: clock[0])
    watcher._watch, watcher._sleep = watch, pauses.append
    watcher.run()
    assert pauses == [0, 1, 2, 4, 8, 15, 30, 60, 60, 0, 1]
    assert crash_log.log_path().read_text().count("hung") == 11


def test_a_second_double_click_starts_no_second_exhibit():
    first = supervisor.Supervisor(None)
    first._watch = supervisor.Supervisor(None).run
    with pytest.raises(InputError, match="running already"):
        first.run()
