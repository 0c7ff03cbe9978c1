"""Grades the agent with the exact solver, in the background."""

import threading
import time
from contextlib import suppress

import numpy as np

from sandbox.learning.run import Run
from sandbox.learning.success import best_success, greedy_success
from sandbox.threads import give_way
from sandbox.worlds.lake import Lake
from sandbox.worlds.table import Floats

_MOST_POINTS = 300
_PATIENCE = 0.7  # seconds
_LEAST_REST = 0.1  # seconds
_REST_PER_WORK = 2  # leaves most of a core to the window


class _OutdatedError(Exception):
    """The lake or the run changed while it was being graded."""


class Grader:
    def __init__(self) -> None:
        self.points: Floats = np.zeros((0, 2))  # steps, success
        self.success: float | None = None
        self.best: float | None = None
        self.success_progress: float | None = None  # of a grade that is taking long
        self.best_progress, self.grades = 0.0, 0
        self._run: Run[Lake] | None = None
        self._lake: Lake | None = None
        self._graded: tuple[int, bool] | None = None
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._thread and self._thread.is_alive())

    def points_of(self, run: Run[Lake]) -> Floats:
        return self.points if run is self._run else self.points[:0]

    def resume(self, run: Run[Lake], points: Floats) -> None:
        with self._lock:
            self._run, self._lake, self.points = run, None, points

    def tick(self, run: Run[Lake], can_grade: bool, records: bool = True) -> None:
        """Without `records`, as when looking at an earlier moment, the chart stays as it is."""
        if run is not self._run or run.world is not self._lake:
            with self._lock:
                if run is not self._run:
                    self.points = self.points[:0]
                if run.world is not self._lake:
                    self.best, self.best_progress = None, 0.0
                self._run, self._lake, self.success, self._graded = run, run.world, None, None
        if can_grade and (run.steps, records) != self._graded and not self.is_busy:
            self._graded = run.steps, records
            snapshot = (run, run.world, run.steps, run.q.copy(), records)
            self._thread = threading.Thread(target=self._grade, args=snapshot, daemon=True)
            self._thread.start()

    def _grade(self, run: Run[Lake], lake: Lake, steps: int, q: Floats, records: bool) -> None:
        give_way()

        def check(share: float = 0.0) -> None:
            if run is not self._run or lake is not self._lake:
                raise _OutdatedError

        def follow_best(share: float) -> None:
            check()
            self.best_progress = share

        def follow_success(share: float) -> None:
            check()
            if time.perf_counter() - began > _PATIENCE:
                self.success_progress = share
                # An untrained table is the slowest to grade, and a later one is of more interest.
                if run.steps > 2 * steps and share < 0.3:
                    raise _OutdatedError

        with suppress(_OutdatedError):
            began = time.perf_counter()
            success = greedy_success(lake.dynamics, q, follow_success)
            self.success_progress = None
            took = time.perf_counter() - began
            with self._lock:
                check()
                self.success = success
                if records:
                    earlier = self.points[self.points[:, 0] <= steps]
                    self.points = np.vstack([_thinned(earlier), (steps, success)])
                self.grades += 1
            if self.best is None:
                best = best_success(lake.dynamics, follow_best)
                with self._lock:
                    check()
                    self.best = best
            for _rest in range(1 + int(took * _REST_PER_WORK / _LEAST_REST)):
                time.sleep(_LEAST_REST)
                check()


def _thinned(points: Floats) -> Floats:
    """Keeps one point for each equal stretch of steps, once there are too many."""
    if len(points) < _MOST_POINTS:
        return points
    stretches = (points[:, 0] / max(1, points[-1, 0]) * _MOST_POINTS / 2).astype(int)
    return points[np.unique(stretches, return_index=True)[1]]
