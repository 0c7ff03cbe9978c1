"""The exact solution for the run's world and γ, worked out in the background when it is wanted."""

import threading
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.errors import InputError
from sandbox.learning.optimal import solve
from sandbox.learning.run import Run
from sandbox.learning.success import greedy_success
from sandbox.threads import give_way
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.table import Floats

_EQUALLY_GOOD = 1e-9


class Answer(NamedTuple):
    q: Floats
    best: NDArray[np.bool_]
    success: float  # of the optimal arrows

    def wrong(self, q: Floats) -> NDArray[np.bool_]:
        """The states where a move that the agent would pick is worse than the best."""
        wrong: NDArray[np.bool_] = ((q == q.max(axis=1, keepdims=True)) & ~self.best).any(axis=1)
        return wrong


class _OutdatedError(Exception):
    pass


class Truth:
    def __init__(self) -> None:
        self._question: object = None
        self._results: dict[object, Answer | str] = {}

    @property
    def is_busy(self) -> bool:
        return self._question is not None and self._question not in self._results

    def ask(self, run: Run[Any]) -> Answer | str:
        """The answer; or why there is none, which is "" while the solver is still at work."""
        if isinstance(run.world, CartPole):
            return ""
        question = run.world, run.settings.gamma.highest
        if question != self._question:
            self._question, self._results = question, {}
            threading.Thread(
                target=self._solve, args=(question, self._results), daemon=True
            ).start()
        return self._results.get(self._question, "")

    def _solve(self, question: tuple[Any, float], results: dict[object, Answer | str]) -> None:
        give_way()

        def check(_share: float) -> None:
            if results is not self._results:
                raise _OutdatedError

        world = question[0].dynamics
        with suppress(_OutdatedError):
            try:
                question[0].require_playable()
                solution = solve(world, question[1], check)
                top = solution.values[:, None]
                best = solution.q >= top - _EQUALLY_GOOD * np.abs(top)
                success = greedy_success(world, np.eye(best.shape[1])[solution.actions], check)
                results[question] = Answer(solution.q, best, success)
            except InputError as error:
                results[question] = str(error)
