"""The one training loop. Every world, speed and command goes through `advance`."""

from typing import Any

import numpy as np

from sandbox.learning.engine.choice import choose
from sandbox.learning.engine.compiler import index, inline, kernel, row
from sandbox.learning.engine.generator import advance_generator, mix, more_bits
from sandbox.learning.engine.stepping import reset, step
from sandbox.learning.engine.updates import Move, learn, needs_next_action, scheduled
from sandbox.learning.records import (
    EPISODES,
    HISTORY_ROWS,
    NONE,
    RECENT_EPISODES,
    Knobs,
    Memory,
)
from sandbox.learning.settings import Decay
from sandbox.worlds.table import Event


@inline
def _exploration(
    knobs: Knobs, memory: Memory, state: int, actions: tuple[int, ...], clock: int
) -> float:
    tries = 0
    if knobs.exploration[1] == Decay.BY_TRIES:
        tries = sum(row(memory.tries, state, actions))
    return scheduled(knobs.exploration, clock, tries)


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
def advance(
    world: Any, method: Any, knobs: Knobs, memory: Memory, steps: int, episodes: int
) -> None:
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
            exploration = _exploration(knobs, memory, state, actions, clock)
            action, reason = choose(knobs.choice, row(q, state, actions), exploration, choice_bits)
        else:
            action, reason, pending = index(pending), pending_reason, NONE
        landed, reward, event, outcome = step(world, body, state, action, world_bits)
        next_state = landed
        if event == Event.RESTART:
            next_state = reset(world, body, world_bits)

        terminated = event >= Event.GOAL
        ended = terminated or episode_steps + 1 >= world.step_limit
        exploration = _exploration(knobs, memory, next_state, actions, clock + 1)
        if needs_next_action(method) and not terminated:
            values, bits = row(q, next_state, actions), more_bits(choice_bits)
            next_action, pending_reason = choose(knobs.choice, values, exploration, bits)
            pending = np.int64(next_action)

        tried = tries[state, action]
        alpha, gamma = scheduled(knobs.alpha, clock, tried), scheduled(knobs.gamma, clock, tried)
        if knobs.first_update_takes_reward and tried == 0:
            alpha, gamma = 1.0, 0.0
        terms = 0.0, 0.0, 0.0, 0.0
        if knobs.learns:
            move = Move(
                actions,
                state,
                action,
                reward,
                next_state,
                index(pending),
                terminated,
                ended and not world.endless,
                event == Event.RESTART,
                tried,
                alpha,
                gamma,
                exploration,
                choice_bits,
            )
            terms = learn(method, knobs, q, move)
            tries[state, action] = tried + 1

        clock += 1
        episode_steps += 1
        earned += reward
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
            last["reward"], last["next_action"] = reward, pending
            last["alpha"], last["gamma"] = alpha, gamma
            last["old_value"], last["ahead"], last["new_value"], last["detail"] = terms

        state = next_state
        if ended:
            episode_steps, earned = 0, 0.0
            if not world.endless:
                state, pending = reset(world, body, more_bits(world_bits)), NONE

    cursor["generator"], cursor["state"] = generator, state
    cursor["pending_action"], cursor["pending_reason"] = pending, pending_reason
    cursor["episode_steps"], cursor["episode_return"] = episode_steps, earned
    cursor["steps"] = clock + cursor["decay_began"]
