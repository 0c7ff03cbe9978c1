"""From options to a world and an agent's settings."""

from argparse import Namespace
from dataclasses import replace
from typing import Any

from sandbox.errors import InputError
from sandbox.files.worlds import named_world
from sandbox.learning.presets import preset_settings, preset_world
from sandbox.learning.settings import Algorithm, Choice, Preset, Schedule, Settings, option_named
from sandbox.text import _
from sandbox.worlds.lake import Lake


def world_from(options: Namespace) -> Lake:
    lake = preset_world(option_named(Preset, options.preset), named_world(options.world))
    goal, hole, step = options.rewards or (None, None, None)
    rules = _given(
        success_rate=options.success_rate,
        goal_reward=goal,
        hole_reward=hole,
        step_reward=step,
        hole_restarts=options.hole and options.hole == "restarts",
        max_steps=options.max_steps,
    )
    lake = replace(lake, rules=replace(lake.rules, **rules))
    lake.require_playable()
    return lake


def settings_from(options: Namespace, world: Lake) -> Settings:
    rates = _given(
        alpha=options.alpha,
        gamma=options.gamma,
        epsilon=options.epsilon,
        temperature=options.temperature,
    )
    changes = _given(
        algorithm=options.algorithm and option_named(Algorithm, options.algorithm),
        choice=_choice(options),
        q0=options.q0,
        **{name: Schedule(rate) for name, rate in rates.items()},
    )
    return replace(preset_settings(option_named(Preset, options.preset), world), **changes)


def _choice(options: Namespace) -> Choice | None:
    if options.choice:
        return option_named(Choice, options.choice)
    if options.temperature is None:
        return None if options.epsilon is None else Choice.EPSILON_GREEDY
    if options.epsilon is not None:
        raise InputError(_("--epsilon and --temperature need --choice to say which one applies."))
    return Choice.SOFTMAX


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}
