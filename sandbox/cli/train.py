"""`thin-ice train`"""

import time
from argparse import Namespace
from typing import Any

from sandbox.cli.output import describe_settings, progress_bar, report
from sandbox.cli.results import results_of
from sandbox.cli.setup import settings_from, world_from
from sandbox.errors import InputError
from sandbox.learning.run import UNLIMITED, Run
from sandbox.text import _
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain

_CHUNK = 2_000_000  # short enough for Ctrl+C to feel instant


def run(options: Namespace) -> None:
    world = world_from(options)
    agent = Run(world, settings_from(options, world), options.seed)
    seconds = _train(agent, *_budget(options, world))
    facts, summary = results_of(agent)
    facts |= {
        "q": agent.q.tolist() if options.json else None,
        "steps": agent.steps,
        "episodes": 0 if world.dynamics.endless else agent.episodes,
        "train_seconds": seconds,
    }
    totals = _("Trained for {steps:,} steps and {episodes:,} episodes in {train_seconds:.2f} s")
    summary += [describe_settings(agent.settings), totals.format(**facts)]
    report(options.json, facts, summary)


def _budget(options: Namespace, world: World) -> tuple[int, int]:
    """Steps and episodes."""
    if options.steps is not None:
        return options.steps, UNLIMITED
    if options.episodes is not None:
        if world.dynamics.endless:
            raise InputError(_("The chain never ends, so it has no episodes. Use --steps."))
        return UNLIMITED, options.episodes
    textbook = options.preset == "textbook"
    if isinstance(world, CartPole):
        return UNLIMITED, 200 if textbook else 500
    if isinstance(world, Chain):
        return 1000 if textbook else 100_000, UNLIMITED
    return 20_000_000, UNLIMITED


def _train(agent: Run[Any], steps: int, episodes: int) -> float:
    agent.advance(0)  # compiles, outside the timing
    with progress_bar(_("Training")) as progress:
        began = time.perf_counter()
        while agent.steps < steps and agent.episodes < episodes:
            agent.advance(min(_CHUNK, steps - agent.steps), episodes - agent.episodes)
            progress(max(agent.steps / steps, agent.episodes / episodes))
        return time.perf_counter() - began
