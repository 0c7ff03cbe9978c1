"""`thin-ice solve`"""

from argparse import Namespace

import numpy as np

from sandbox.cli.output import arrow_rows, describe_lake, progress_bar, report
from sandbox.cli.setup import world_from
from sandbox.learning.optimal import solve
from sandbox.learning.presets import preset_settings
from sandbox.learning.settings import Preset, option_named
from sandbox.learning.success import best_success
from sandbox.text import _


def run(options: Namespace) -> None:
    lake, gamma = world_from(options), options.gamma
    if gamma is None:
        gamma = preset_settings(option_named(Preset, options.preset), lake).gamma.start
    with progress_bar(_("Solving")) as progress:
        solution = solve(lake.dynamics, gamma, lambda share: progress(share / 2))
        best = best_success(lake.dynamics, lambda share: progress(0.5 + share / 2))
    facts = {
        "lake": lake.rows,
        "gamma": gamma,
        "values": solution.values.tolist(),
        "policy": solution.actions.tolist(),
        "best_success": best,
    }
    summary = [
        *arrow_rows(lake, np.eye(4, dtype=bool)[solution.actions]),
        "",
        _("Value of the start at γ {gamma:g}: {value:.6g}").format(
            gamma=gamma, value=solution.values[lake.dynamics.starts].mean()
        ),
        _("Best possible success: {best:.1%}").format(best=best),
        *describe_lake(lake, best),
    ]
    report(options.json, facts, summary)
