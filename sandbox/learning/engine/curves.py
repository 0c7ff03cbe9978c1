"""A learning curve, taken without leaving compiled code between its points."""

import math
from typing import Any

from sandbox.learning.engine.compiler import inline, kernel
from sandbox.learning.engine.loop import advance
from sandbox.learning.methods import QLearning
from sandbox.learning.records import EPISODES, HISTORY_ROWS, NONE, Knobs, Memory
from sandbox.worlds.table import Floats


@inline
def _total(memory: Memory, column: int) -> float:
    total = 0.0
    for line in range(min(memory.cursor[0]["history_row"] + 1, HISTORY_ROWS)):
        total += memory.history[line, column]
    return total


@kernel
def trace(
    world: Any,
    method: Any,
    knobs: Knobs,
    memory: Memory,
    greedy: Knobs,
    player: Memory,
    plan: Any,
    curve: Floats,
    so_far: Floats,
    steps: int,
) -> None:
    """Trains for up to `steps` more steps, filling in `curve[point]` at each of `plan.marks`.

    `so_far` carries the next point, and the episodes and score up to the last one.
    """
    cursor, playing = memory.cursor[0], player.cursor[0]
    last_step = cursor["steps"] + steps
    while so_far[0] < len(plan.marks) and cursor["steps"] < last_step:
        point, left = int(so_far[0]), last_step - cursor["steps"]
        to_go = plan.marks[point] - (cursor["episodes"] if plan.by_episodes else cursor["steps"])
        advance(
            world,
            method,
            knobs,
            memory,
            left if plan.by_episodes else min(left, to_go),
            to_go if plan.by_episodes else -1,
        )
        if (cursor["episodes"] if plan.by_episodes else cursor["steps"]) < plan.marks[point]:
            return
        episodes, score = _total(memory, EPISODES), _total(memory, plan.column)
        ended = episodes - so_far[1]
        curve[point, 0] = (score - so_far[2]) / ended if ended else math.nan
        so_far[0], so_far[1], so_far[2] = point + 1, episodes, score

        total = 0.0
        for _trial in range(plan.trials):
            playing["state"], playing["episode_steps"], playing["episode_return"] = NONE, 0, 0.0
            playing["episodes"] = 0
            advance(world, QLearning(True), greedy, player, plan.longest_trial, 1)
            # A trial that is cut short counts for what it had earned.
            total += (
                player.recent[0, plan.column] if playing["episodes"] else playing["episode_return"]
            )
        curve[point, 1] = total / plan.trials
