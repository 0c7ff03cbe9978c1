"""Several agents on one world, over the same many seeds."""

import os
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.errors import InputError, require_between
from sandbox.learning.method_memory import require_suited
from sandbox.learning.records import RETURN, STEPS, Knobs
from sandbox.learning.run import Run
from sandbox.learning.settings import Settings
from sandbox.text import _
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.table import Floats

EXPLORING, GREEDY = 0, 1
MOST_RUNS = 50_000
_POINTS, _CHUNK = 100, 1_000_000
_USUAL_RATE, _LONGEST = 30e6, 3600  # steps a second on one core; seconds


class Contender(NamedTuple):
    options: dict[str, Any]  # those in which it differs from the others
    settings: Settings

    @property
    def label(self) -> str:
        shown = (
            f"{name.replace('_', '-')} {value:g}" if not isinstance(value, str) else value
            for name, value in self.options.items()
        )
        return ", ".join(shown) or _("the agent")


class Budget(NamedTuple):
    length: int
    by_episodes: bool


class _Plan(NamedTuple):
    marks: NDArray[np.int64]
    by_episodes: bool
    column: int
    trials: int
    longest_trial: int


class Band(NamedTuple):
    """Over the seeds, at each point: the mean, and its 95% confidence interval."""

    mean: Floats
    low: Floats
    high: Floats


class Comparison:
    def __init__(
        self,
        world: World,
        contenders: list[Contender],
        seeds: int,
        budget: Budget,
        first_seed: int = 0,
    ) -> None:
        world.require_playable()
        require_between(_("The number of seeds"), seeds, 1, 10**15)
        require_between(_("The length of training"), budget.length, 1, 10**15)
        for contender in contenders:
            require_suited(contender.settings.algorithm, world)
        if budget.by_episodes and world.dynamics.endless:
            raise InputError(
                _("The chain never ends, so it has no episodes. Give a number of steps.")
            )
        self.world, self.contenders, self.budget = world, contenders, budget
        self.seeds, self.first_seed = seeds, first_seed
        self._plan = _plan(world, budget)
        self._require_affordable()
        self._curves = np.full((len(contenders), seeds, len(self.marks), 2), np.nan)
        self._done = np.zeros((len(contenders), seeds))  # the share of each run
        self._stop = False

    def _require_affordable(self) -> None:
        runs, plan = len(self.contenders) * self.seeds, self._plan
        steps = self.budget.length * (plan.longest_trial if self.budget.by_episodes else 1)
        total = runs * (steps + len(plan.marks) * plan.trials * plan.longest_trial)
        seconds = total / _USUAL_RATE / (os.cpu_count() or 1)
        if runs > MOST_RUNS or seconds > _LONGEST:
            message = _(
                "That is {runs:,} runs and up to {total:,} steps: about {hours:,.1f} hours here. "
                "The limits are {most:,} runs and one hour."
            )
            raise InputError(
                message.format(runs=runs, total=total, hours=seconds / 3600, most=MOST_RUNS)
            )

    @property
    def marks(self) -> NDArray[np.int64]:
        return self._plan.marks

    @property
    def progress(self) -> float:
        return float(self._done.mean())

    @property
    def finished_seeds(self) -> NDArray[np.bool_]:
        """Those that every agent has finished, so that a partial result is still a fair one."""
        return np.asarray((self._done == 1).all(axis=0))

    @property
    def measure(self) -> str:
        if isinstance(self.world, CartPole):
            return _("Steps balanced")
        return _("Reward per step") if self.world.dynamics.endless else _("Reward per episode")

    def cancel(self) -> None:
        self._stop = True

    def run(self, threads: int | None = None) -> None:
        """Each run has its own seed and its own row, so the threads cannot affect the result."""
        from concurrent.futures import ThreadPoolExecutor

        jobs = iter(list(np.ndindex(self.seeds, len(self.contenders))))

        def work(_number: int) -> None:
            for seed, contender in jobs:
                if not self._stop:
                    self._trace(contender, seed)

        count = threads or os.cpu_count() or 1
        if count == 1:  # a pool cannot start while Python shuts down, as a warm-up may find
            work(0)
            return
        with ThreadPoolExecutor(count) as pool:
            try:
                list(pool.map(work, range(count)))
            finally:
                self.cancel()

    def _trace(self, contender: int, seed: int) -> None:
        from sandbox.learning.engine.curves import trace

        run = Run(self.world, self.contenders[contender].settings, self.first_seed + seed)
        player, so_far = run.greedy_copy(run.seed ^ 2**62), np.zeros(3)
        learner = run.world.dynamics, run.method, Knobs.of(run.settings), run.memory
        greedy = Knobs.of(player.settings, learns=False), player.memory
        while so_far[0] < len(self.marks) and not self._stop:
            trace(*learner, *greedy, self._plan, self._curves[contender, seed], so_far, _CHUNK)
            self._done[contender, seed] = so_far[0] / len(self.marks)

    def band(self, contender: int, kind: int) -> Band:
        return _band(self._scores(contender, kind))

    def late(self, contender: int, kind: int) -> Band:
        """One figure: the mean over the last fifth of training."""
        scores = self._scores(contender, kind)[:, -max(1, len(self.marks) // 5) :]
        return _band(_band(scores.T).mean)

    def _scores(self, contender: int, kind: int) -> Floats:
        world = self.world.dynamics
        scores: Floats = self._curves[contender, :, :, kind][self.finished_seeds]
        return scores / world.step_limit if world.endless else scores


def _band(scores: Floats) -> Band:
    known = ~np.isnan(scores)
    count = known.sum(axis=0)
    with np.errstate(all="ignore"):
        mean = np.where(known, scores, 0).sum(axis=0) / count
        squares = np.where(known, (scores - mean) ** 2, 0).sum(axis=0)
        margin = 1.96 * np.sqrt(squares / np.maximum(count - 1, 1) / count)
    return Band(mean, mean - margin, mean + margin)


def _plan(world: World, budget: Budget) -> _Plan:
    dynamics, on_the_pole = world.dynamics, isinstance(world, CartPole)
    points = min(_POINTS, max(1, budget.length // (dynamics.step_limit if dynamics.endless else 1)))
    marks = np.array([budget.length * (point + 1) // points for point in range(points)], np.int64)
    if on_the_pole:
        return _Plan(marks, budget.by_episodes, STEPS, 1, dynamics.step_limit)
    certain = max(dynamics.chances) == 1 and len(dynamics.starts) == 1
    # Arrows that go round in a circle would use up a limit such as the cliff's million steps.
    longest = min(dynamics.step_limit, max(250, 4 * dynamics.states))
    return _Plan(marks, budget.by_episodes, RETURN, 1 if certain else 5, longest)
