"""What the commands print."""

import io
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from sandbox.api import Agent
from sandbox.files.setup import OPTIONS
from sandbox.learning.settings import Choice, Settings, option_name
from sandbox.learning.success import Progress
from sandbox.learning.wording import describe_obstacle, describe_schedule
from sandbox.text import _
from sandbox.worlds.lake import Lake, rows_of
from sandbox.worlds.table import Floats


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Shown on a terminal only, and only for work that lasts."""
    layout = "{desc} {percentage:3.0f}% {bar} {remaining}"
    with tqdm(
        total=1.0,
        desc=label,
        bar_format=layout,
        delay=0.3,
        leave=False,
        disable=None if sys.stderr else True,
    ) as bar:
        yield lambda share: bar.update(share - bar.n)


def agent_for(options: Namespace) -> Agent:
    return Agent.new(options.world, **{name: getattr(options, name, None) for name in OPTIONS})


def report(as_json: bool, facts: dict[str, Any], summary: list[str]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows would choke on the arrows
    print(json.dumps(facts) if as_json else "\n".join(summary))


def arrow_rows(lake: Lake, chosen: NDArray[np.bool_]) -> list[str]:
    """`chosen` marks each state's best actions. A dot stands for a tie."""
    arrows = np.where(chosen.sum(axis=1) > 1, "·", np.array(list("←↓→↑"))[chosen.argmax(axis=1)])
    cells = np.where(lake.dynamics.standing, arrows, lake.grid.ravel())
    return [" ".join(row) for row in rows_of(cells.reshape(lake.shape))]


def chain_rows(q: Floats) -> list[str]:
    lines = [f"{_('state'):>5} {_('back'):>11} {_('forward'):>11}"]
    for state, (back, forward) in enumerate(q):
        arrow = "→" if forward > back else "←" if back > forward else "·"
        lines.append(f"{state:>5} {back:>11.2f} {forward:>11.2f}  {arrow}")
    return lines


def describe_lake(lake: Lake, best: float) -> list[str]:
    rules = lake.rules
    lines = [
        _(
            "Rules: success rate {rules.success_rate:.4g}; rewards {rules.goal_reward:g} goal, "
            "{rules.hole_reward:g} hole, {rules.step_reward:g} step; {hole}; step limit {limit:,}"
        ).format(
            rules=rules,
            hole=_("a hole restarts") if rules.hole_restarts else _("a hole ends the episode"),
            limit=lake.step_limit,
        )
    ]
    obstacle = describe_obstacle(lake, best)
    return [*lines, obstacle] if obstacle else lines


def describe_settings(settings: Settings) -> str:
    choice, exploration = settings.policy
    return _("Agent: {method}, {choice}; α {alpha}; γ {gamma}; {name} {rate}; Q0 {q0}").format(
        method=option_name(settings.algorithm),
        choice=option_name(choice),
        alpha=describe_schedule(settings.alpha),
        gamma=describe_schedule(settings.gamma),
        name=_("temperature") if choice == Choice.SOFTMAX else "ε",
        rate=describe_schedule(exploration),
        q0=settings.q0,
    )
