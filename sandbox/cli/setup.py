"""From options to a world and an agent's settings."""

from argparse import Namespace
from dataclasses import replace
from typing import Any, cast

from sandbox.errors import InputError
from sandbox.files.worlds import named_world
from sandbox.learning.presets import preset_settings, preset_world
from sandbox.learning.settings import Algorithm, Choice, Preset, Schedule, Settings, option_named
from sandbox.text import _
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import Lake

_RULES_OF = {
    Lake: ("success_rate", "rewards", "hole"),
    Chain: ("length", "back_reward", "end_reward"),
    CartPole: ("bins", "ranges", "pole_length", "gravity", "push"),
}


def world_from(options: Namespace) -> World:
    world: Any = preset_world(option_named(Preset, options.preset), named_world(options.world))
    given = _given(
        **{name: getattr(options, name) for names in _RULES_OF.values() for name in names}
    )
    for name in given.keys() - _RULES_OF[type(world)]:
        message = _("--{option} does not apply to {world}.")
        raise InputError(message.format(option=name.replace("_", "-"), world=options.world))
    given |= _given(max_steps=options.max_steps)
    if isinstance(world, Lake):
        return _lake_with(world, given)
    rules = {name: tuple(rule) if isinstance(rule, list) else rule for name, rule in given.items()}
    return cast(World, replace(world, **rules))


def _lake_with(lake: Lake, rules: dict[str, Any]) -> Lake:
    if "rewards" in rules:
        rules["goal_reward"], rules["hole_reward"], rules["step_reward"] = rules.pop("rewards")
    if "hole" in rules:
        rules["hole_restarts"] = rules.pop("hole") == "restarts"
    lake = replace(lake, rules=replace(lake.rules, **rules))
    lake.require_playable()
    return lake


def settings_from(options: Namespace, world: World) -> Settings:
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
