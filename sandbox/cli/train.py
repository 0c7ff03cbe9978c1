"""`thin-ice train`"""

from argparse import Namespace
from pathlib import Path
from zipfile import is_zipfile

from sandbox.cli.output import agent_for, describe_settings, progress_bar, report
from sandbox.cli.results import results_of
from sandbox.files.disk import require_room_for
from sandbox.text import _


def run(options: Namespace) -> None:
    agent, target = agent_for(options), None if options.save is None else Path(options.save)
    if target:
        # Saving a project back to where it came from is what continuing it means.
        goes_back = target.resolve() == Path(options.world).resolve() and is_zipfile(target)
        overwrite = options.force or goes_back
        require_room_for(target, overwrite)
    with progress_bar(_("Training")) as progress:
        agent.train(options.steps, options.episodes, progress)
    if target:
        agent.save(target, overwrite)
    facts, summary = results_of(agent.project.run)
    facts |= {
        "q": agent.q.tolist() if options.json else None,
        "steps": agent.steps,
        "episodes": agent.episodes,
        "train_seconds": agent.train_seconds,
    }
    totals = _(
        "{steps:,} steps and {episodes:,} episodes so far; training took {train_seconds:.2f} s"
    )
    summary += [describe_settings(agent.project.run.settings), totals.format(**facts)]
    report(options.json, facts, summary)
