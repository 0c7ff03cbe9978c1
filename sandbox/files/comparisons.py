"""A comparison from options, and its results as CSV and as facts."""

import math
from collections.abc import Mapping
from itertools import product
from typing import Any

from sandbox.errors import InputError
from sandbox.files.project import Project
from sandbox.files.setup import AGENT_OPTIONS, project_for
from sandbox.files.tables import as_csv
from sandbox.learning.comparison import EXPLORING, GREEDY, Budget, Comparison, Contender
from sandbox.learning.methods import Algorithm
from sandbox.learning.presets import preset_settings
from sandbox.learning.settings import option_named
from sandbox.text import _
from sandbox.worlds import World
from sandbox.worlds.chain import Chain

MOST_AGENTS = 400
_KINDS = {"return": EXPLORING, "greedy": GREEDY}


def usual_budget(world: World) -> Budget:
    return (
        Budget(10_000, False)
        if isinstance(world, Chain) and world.max_steps is None
        else Budget(500, True)
    )


def comparison_for(
    found: World | Project,
    options: Mapping[str, Any],
    seeds: int = 100,
    budget: Budget | None = None,
) -> Comparison:
    """An agent's option may be a list: every combination then takes part. All start afresh."""
    lists = {
        key: value
        for key, value in options.items()
        if key in AGENT_OPTIONS and isinstance(value, list)
    }
    if (count := math.prod(map(len, lists.values()))) > MOST_AGENTS or not count:
        raise InputError(
            _("That makes {count:,} agents; the limit is {most}.").format(
                count=count, most=MOST_AGENTS
            )
        )
    contenders, shared = [], {key: value for key, value in options.items() if key != "seed"}
    for values in product(*lists.values()):
        own = dict(zip(lists, values, strict=True))
        source = found.snapshot() if isinstance(found, Project) else found
        if isinstance(source, Project) and source.preset is not None and "algorithm" in own:
            # Each method gets the preset's settings for it: Auto's α of 1 would wreck SARSA.
            method = option_named(Algorithm, str(own["algorithm"]))
            source.run.change_settings(preset_settings(source.preset, source.run.world, method))
        run = project_for(source, "", shared | own).run
        contenders.append(
            Contender({key: own[key] for key in own if len(lists[key]) > 1}, run.settings)
        )
    return Comparison(
        run.world, contenders, seeds, budget or usual_budget(run.world), options.get("seed") or 0
    )


def _axis(comparison: Comparison) -> str:
    return "episodes" if comparison.budget.by_episodes else "steps"


def _curves(comparison: Comparison, contender: int) -> dict[str, Any]:
    """A point at which no episode ended has no return."""
    return {
        f"{name}_{part}": [None if math.isnan(value) else value for value in values.tolist()]
        for name, kind in _KINDS.items()
        for part, values in comparison.band(contender, kind)._asdict().items()
    }


def comparison_csv(comparison: Comparison) -> bytes:
    columns: dict[str, list[Any]] = {}
    for number, contender in enumerate(comparison.contenders):
        same = {
            "agent": contender.label,
            **contender.options,
            "seeds": comparison.finished_seeds.sum(),
        }
        rows = {name: [value] * len(comparison.marks) for name, value in same.items()}
        rows |= {_axis(comparison): comparison.marks.tolist(), **_curves(comparison, number)}
        for name, values in rows.items():
            columns.setdefault(name, []).extend(values)
    return as_csv(columns)


def comparison_facts(comparison: Comparison) -> dict[str, Any]:
    def late(number: int, kind: int) -> float | None:
        mean = float(comparison.late(number, kind).mean)
        return None if math.isnan(mean) else mean

    agents = [
        {"agent": contender.label, "options": contender.options}
        | {f"late_{name}": late(number, kind) for name, kind in _KINDS.items()}
        | _curves(comparison, number)
        for number, contender in enumerate(comparison.contenders)
    ]
    return {
        "seeds": comparison.seeds,
        _axis(comparison): comparison.marks.tolist(),
        "agents": agents,
    }
