"""`thin-ice train`"""

import time
from argparse import Namespace
from typing import Any

from sandbox.cli.output import arrow_rows, describe_lake, describe_settings, progress_bar, report
from sandbox.cli.setup import settings_from, world_from
from sandbox.learning.records import RETURN
from sandbox.learning.run import UNLIMITED, Run
from sandbox.learning.success import best_success, greedy_success
from sandbox.text import _
from sandbox.worlds.lake import Lake

DEFAULT_STEPS = 20_000_000
_CHUNK = 2_000_000  # short enough for Ctrl+C to feel instant


def run(options: Namespace) -> None:
    world = world_from(options)
    agent = Run(world, settings_from(options, world), options.seed)
    if options.episodes is None:
        seconds = _train(
            agent, DEFAULT_STEPS if options.steps is None else options.steps, UNLIMITED
        )
    else:
        seconds = _train(agent, UNLIMITED, options.episodes)
    facts, summary = _lake_results(agent)
    facts |= {
        "q": agent.q.tolist(),
        "steps": agent.steps,
        "episodes": agent.episodes,
        "train_seconds": seconds,
    }
    totals = _("Trained for {steps:,} steps and {episodes:,} episodes in {train_seconds:.2f} s")
    report(
        options.json, facts, [*summary, describe_settings(agent.settings), totals.format(**facts)]
    )


def _train(agent: Run[Any], steps: int, episodes: int) -> float:
    agent.advance(0)  # compiles, outside the timing
    with progress_bar(_("Training")) as progress:
        began = time.perf_counter()
        while agent.steps < steps and agent.episodes < episodes:
            agent.advance(min(_CHUNK, steps - agent.steps), episodes - agent.episodes)
            progress(max(agent.steps / steps, agent.episodes / episodes))
        return time.perf_counter() - began


def _lake_results(agent: Run[Lake]) -> tuple[dict[str, Any], list[str]]:
    lake = agent.world
    with progress_bar(_("Grading")) as progress:
        best = best_success(lake.dynamics, lambda share: progress(share * 0.75))
        success = greedy_success(lake.dynamics, agent.q, lambda share: progress(0.75 + share / 4))
    summary = [
        *arrow_rows(lake, agent.q == agent.q.max(axis=1, keepdims=True)),
        "",
        _("Success: {success:.1%} (best possible {best:.1%})").format(success=success, best=best),
    ]
    if len(recent := agent.recent(100)):
        summary.append(
            _("Mean return of the last {count} episodes, exploring: {mean:.4g}").format(
                count=len(recent), mean=recent[:, RETURN].mean()
            )
        )
    facts = {"lake": lake.rows, "success": success, "best_success": best}
    return facts, [*summary, *describe_lake(lake, best)]
