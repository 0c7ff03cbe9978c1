"""The one training loop. Every world, speed and command goes through `advance`."""

from typing import Any

import numpy as np

from sandbox.learning.engine.choice import choose
from sandbox.learning.engine.compiler import index, inline, kernel, row
from sandbox.learning.engine.generator import advance_generator, mix, more_bits
from sandbox.learning.engine.stepping import reset, step
from sandbox.learning.engine.updates import q_learning_ahead, sarsa_ahead, scheduled, updated
from sandbox.learning.records import (
    EPISODES,
    HISTORY_ROWS,
    NONE,
    RECENT_EPISODES,
    Knobs,
    Memory,
)
from sandbox.learning.settings import Algorithm, Decay
from sandbox.worlds.table import Event


@inline
def _choose(
    knobs: Knobs, memory: Memory, state: int, actions: tuple[int, ...], clock: int, bits: np.uint64
) -> tuple[int, int]:
    tries = 0
    if knobs.exploration[1] == Decay.BY_TRIES:
        tries = sum(row(memory.tries, state, actions))
    exploration = scheduled(knobs.exploration, clock, tries)
    return choose(knobs.choice, row(memory.q, state, actions), exploration, bits)


@inline
def _log_episode(memory: Memory, steps: int, earned: float, reached_goal: bool) -> None:
    cursor, history = memory.cursor[0], memory.history
    if cursor["history_row"] == HISTORY_ROWS:
        # Merging neighbours keeps the whole run on record in a fixed space.
        for line in range(HISTORY_ROWS):
            for column in range(4):
                merged = 0.0
                if 2 * line < HISTORY_ROWS:
                    merged = history[2 * line, column] + history[2 * line + 1, column]
                history[line, column] = merged
        cursor["history_row"] //= 2
        cursor["history_stride"] *= 2
    line, slot = index(cursor["history_row"]), index(cursor["episodes"] % RECENT_EPISODES)
    episode = (1.0, float(steps), earned, 1.0 if reached_goal else 0.0)
    for column in range(4):
        history[line, column] += episode[column]
        memory.recent[slot, column] = episode[column]
    cursor["episodes"] += 1
    if history[line, EPISODES] == cursor["history_stride"]:
        cursor["history_row"] += 1


@kernel
def advance(world: Any, knobs: Knobs, memory: Memory, steps: int, episodes: int) -> None:
    """Takes `steps` steps, or stops early once `episodes` episodes have ended."""
    q, tries, body, cursor = memory.q, memory.tries, memory.body, memory.cursor[0]
    actions = world.actions
    generator = cursor["generator"]
    if cursor["state"] == NONE:
        generator = advance_generator(generator)
        cursor["state"] = reset(world, body, mix(generator))
    state = index(cursor["state"])
    pending, pending_reason = cursor["pending_action"], cursor["pending_reason"]
    episode_steps, earned = cursor["episode_steps"], cursor["episode_return"]
    clock = cursor["steps"] - cursor["decay_began"]
    end = clock + steps

    while clock < end:
        generator = advance_generator(generator)
        choice_bits = mix(generator)
        generator = advance_generator(generator)
        world_bits = mix(generator)

        if pending == NONE:
            action, reason = _choose(knobs, memory, state, actions, clock, choice_bits)
        else:
            action, reason, pending = index(pending), pending_reason, NONE
        landed, reward, event, outcome = step(world, body, state, action, world_bits)
        next_state = landed
        if event == Event.RESTART:
            next_state = reset(world, body, world_bits)

        terminated = event >= Event.GOAL
        if terminated:
            ahead = 0.0
        elif knobs.algorithm == Algorithm.SARSA:
            next_action, pending_reason = _choose(
                knobs, memory, next_state, actions, clock + 1, more_bits(choice_bits)
            )
            pending = np.int64(next_action)
            ahead = sarsa_ahead(q[next_state], next_action)
        else:
            ahead = q_learning_ahead(row(q, next_state, actions))

        old_value = new_value = q[state, action]
        tried = tries[state, action]
        alpha = scheduled(knobs.alpha, clock, tried)
        gamma = scheduled(knobs.gamma, clock, tried)
        if knobs.first_update_takes_reward and tried == 0:
            alpha, gamma = 1.0, 0.0
        if knobs.learns:
            new_value = updated(old_value, alpha, reward, gamma, ahead)
            q[state, action] = new_value
            tries[state, action] = tried + 1

        clock += 1
        episode_steps += 1
        earned += reward
        ended = terminated or episode_steps >= world.step_limit
        if ended:
            _log_episode(memory, episode_steps, earned, event == Event.GOAL)
            episodes -= 1
            if episodes == 0:
                end = clock
        if clock == end:
            last = memory.last_step[0]
            last["state"], last["action"], last["reason"] = state, action, reason
            last["outcome"], last["landed"], last["next_state"] = outcome, landed, next_state
            last["event"] = event
            last["truncated"] = ended and not terminated and not world.endless
            last["reward"], last["ahead"] = reward, ahead
            last["alpha"], last["gamma"] = alpha, gamma
            last["old_value"], last["new_value"] = old_value, new_value

        state = next_state
        if ended:
            episode_steps, earned = 0, 0.0
            if not world.endless:
                state, pending = reset(world, body, more_bits(world_bits)), NONE

    cursor["generator"], cursor["state"] = generator, state
    cursor["pending_action"], cursor["pending_reason"] = pending, pending_reason
    cursor["episode_steps"], cursor["episode_return"] = episode_steps, earned
    cursor["steps"] = clock + cursor["decay_began"]
