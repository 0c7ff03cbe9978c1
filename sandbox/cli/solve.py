"""`thin-ice solve`"""

from argparse import Namespace
from typing import Any

import numpy as np

from sandbox.cli.output import (
    agent_for,
    arrow_rows,
    chain_rows,
    describe_lake,
    progress_bar,
    report,
)
from sandbox.learning.success import best_success
from sandbox.text import _
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import Lake


def run(options: Namespace) -> None:
    agent = agent_for(options)
    world, gamma = agent.project.run.world, agent.project.run.settings.gamma.highest
    with progress_bar(_("Solving")) as progress:
        solution = agent.solve(progress)
    facts: dict[str, Any] = {
        "gamma": gamma,
        "values": solution.values.tolist(),
        "policy": solution.actions.tolist(),
    }
    start = _("Value of the start at γ {gamma:g}: {value:.6g}").format(
        gamma=gamma, value=solution.values[world.dynamics.starts].mean()
    )
    if isinstance(world, Lake):
        with progress_bar(_("Grading")) as progress:
            best = best_success(world.dynamics, progress)
        facts |= {"lake": world.rows, "best_success": best}
        summary = [
            *arrow_rows(world, np.eye(4, dtype=bool)[solution.actions]),
            "",
            start,
            _("Best possible success: {best:.1%}").format(best=best),
            *describe_lake(world, best),
        ]
    else:
        summary = [*chain_rows(solution.q), "", start] if isinstance(world, Chain) else [start]
    report(options.json, facts, summary)
