"""A comparison under way in the window, with two of its agents learning on show."""

import threading
from collections.abc import Callable
from typing import Any

from sandbox.files.project import Project
from sandbox.learning.comparison import Comparison
from sandbox.learning.run import UNLIMITED, Run
from sandbox.learning.warm_up import Part, parts_for
from sandbox.models.benches import bench_holding
from sandbox.models.engine_loader import EngineLoader
from sandbox.text import _
from sandbox.threads import give_way
from sandbox.worlds.cartpole import CartPole

_SHOW = 6.0  # seconds that the two take to learn
_STEPS_A_FRAME = 60_000


class Contest:
    def __init__(self, comparison: Comparison, engine: EngineLoader) -> None:
        self.comparison, self.engine = comparison, engine
        self.pair = (
            [bench_holding(self.fresh(n), engine) for n in range(2)]
            if len(comparison.contenders) == 2
            else []
        )
        self._thread: threading.Thread | None = None
        self._shown, self._cancelled = 0.0, False

    def fresh(self, contender: int) -> Project:
        comparison = self.comparison
        chosen = comparison.contenders[contender]
        return Project(Run(comparison.world, chosen.settings, comparison.first_seed), chosen.label)

    def trained(self, contender: int) -> Callable[[], Project]:
        """Work for an errand: that agent as the first seed left it."""
        project, (count, by_episodes) = self.fresh(contender), self.comparison.budget

        def train() -> Project:
            project.run.advance(*((UNLIMITED, count) if by_episodes else (count, UNLIMITED)))
            return project

        return train

    @property
    def engine_parts(self) -> list[Part]:
        kind = type(self.comparison.world)
        methods = dict.fromkeys(
            contender.settings.algorithm for contender in self.comparison.contenders
        )
        return [part for method in methods for part in parts_for(kind, method, curves=True)]

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive() if self._thread else not self._cancelled

    @property
    def status(self) -> str:
        if self._cancelled:
            return _("Cancelled.")
        return "" if self._thread else _("Getting the methods ready…")

    def cancel(self) -> None:
        self._cancelled = True
        self.comparison.cancel()

    def tick(self, seconds: float) -> None:
        if self._cancelled or not self.engine.ready.issuperset(self.engine_parts):
            return
        if not self._thread:
            self._thread = threading.Thread(target=self._run, daemon=True)
            self._thread.start()
        self._shown = min(1.0, self._shown + seconds / _SHOW)
        for bench in self.pair:
            self._show(bench, seconds)

    def _run(self) -> None:
        give_way()  # its workers inherit that
        self.comparison.run()

    def _show(self, bench: Any, seconds: float) -> None:
        run, playback, (count, by_episodes) = bench.run, bench.playback, self.comparison.budget
        behind = round(count * self._shown**2) - (run.episodes if by_episodes else run.steps)
        if behind > 0:
            run.advance(
                *(
                    (_STEPS_A_FRAME, behind)
                    if by_episodes
                    else (min(behind, _STEPS_A_FRAME), UNLIMITED)
                )
            )
        if not playback.demo and (
            (self._shown == 1 and behind <= 0) or isinstance(run.world, CartPole)
        ):
            playback.toggle_demo()
        playback.tick(seconds)
