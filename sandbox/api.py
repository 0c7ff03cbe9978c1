"""Thin Ice from Python: what the commands do, without pygame. docs/python.md is its manual."""

import os
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from sandbox.errors import InputError, require_between
from sandbox.files.disk import write_whole
from sandbox.files.lake_text import parse_lake
from sandbox.files.project import Project, encode_project
from sandbox.files.setup import default_budget, plain, project_for
from sandbox.files.worlds import find_world
from sandbox.learning import optimal
from sandbox.learning.run import UNLIMITED
from sandbox.learning.success import Progress, best_success, greedy_success
from sandbox.text import _
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.lake import Lake
from sandbox.worlds.table import Floats

__all__ = ["Agent", "InputError", "solve", "train"]

Source = str | os.PathLike[str] | Sequence[str]

_CHUNK = 2_000_000  # short enough for Ctrl+C to feel instant
MAX_COUNT = 10**15


@dataclass
class Agent:
    project: Project = field(repr=False)
    train_seconds: float = 0.0

    @classmethod
    def new(cls, world: Source, **options: Any) -> "Agent":
        if isinstance(world, os.PathLike) or (isinstance(world, str) and "\n" not in world):
            name = os.fspath(world)
            return cls(project_for(find_world(name), Path(name).stem, options))
        if isinstance(world, str):
            return cls(project_for(parse_lake(world), "", options))
        rows = ("".join(np.atleast_1d(row).astype(str)).upper() for row in world)
        return cls(project_for(Lake(tuple(rows)), "", options))

    @property
    def q(self) -> Floats:
        return self.project.run.q

    @property
    def steps(self) -> int:
        return self.project.run.steps

    @property
    def episodes(self) -> int:
        run = self.project.run
        return 0 if run.world.dynamics.endless else run.episodes

    @property
    def success(self) -> float:
        return greedy_success(self._world(Lake).dynamics, self.q)

    @property
    def best_success(self) -> float:
        return best_success(self._world(Lake).dynamics)

    @property
    def bin_edges(self) -> list[Floats]:
        edges: list[Floats] = self._world(CartPole).bin_edges
        return edges

    def _world(self, kind: type) -> Any:
        if not isinstance(self.project.run.world, kind):
            raise AttributeError(f"Only an agent on a {kind.__name__} has that.")
        return self.project.run.world

    def train(
        self,
        steps: int | None = None,
        episodes: int | None = None,
        progress: Progress | None = None,
    ) -> "Agent":
        """Goes on for that many more steps or episodes."""
        run = self.project.run
        if steps is None and episodes is None:
            steps, episodes = default_budget(self.project)
        if episodes is not None and run.world.dynamics.endless:
            raise InputError(
                _("The chain never ends, so it has no episodes. Give a number of steps.")
            )
        for count in (steps, episodes):
            require_between(_("The length of training"), plain("steps", count or 0), 0, MAX_COUNT)
        steps, episodes = (
            UNLIMITED if count is None else int(count) for count in (steps, episodes)
        )
        first_step, first_episode = run.steps, run.episodes
        run.advance(0)  # compiles, outside the timing
        began = time.perf_counter()
        while (done := run.steps - first_step) < steps and run.episodes - first_episode < episodes:
            ended = run.episodes - first_episode
            if progress:
                progress(max(done / steps, ended / episodes))
            run.advance(min(_CHUNK, steps - done), episodes - ended)
        self.train_seconds += time.perf_counter() - began
        return self

    def solve(self, progress: Progress | None = None) -> optimal.Solution:
        """The exact answer for this agent's world and γ. The agent never sees it."""
        run = self.project.run
        if isinstance(run.world, CartPole):
            raise InputError(_("CartPole has no table of transitions to solve. Train it instead."))
        return optimal.solve(run.world.dynamics, run.settings.gamma.highest, progress)

    def save(self, path: str | os.PathLike[str], overwrite: bool = False) -> None:
        write_whole(Path(path), encode_project(self.project), overwrite)


def train(
    world: Source, steps: int | None = None, episodes: int | None = None, **options: Any
) -> Agent:
    return Agent.new(world, **options).train(steps, episodes)


def solve(world: Source, **options: Any) -> optimal.Solution:
    return Agent.new(world, **options).solve()
