"""From a world and the options of a command to a project that is ready to train."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from sandbox.errors import InputError
from sandbox.files.project import Project
from sandbox.learning.edits import change_world, keeps_rows
from sandbox.learning.presets import preset_settings, preset_world
from sandbox.learning.run import Run
from sandbox.learning.settings import Algorithm, Choice, Preset, Schedule, Settings, option_named
from sandbox.text import _
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.foreign import ForeignWorld
from sandbox.worlds.lake import Lake

_RULES_OF = {
    Lake: ("success_rate", "rewards", "hole", "max_steps"),
    Chain: ("length", "back_reward", "end_reward", "max_steps"),
    CartPole: ("bins", "ranges", "pole_length", "gravity", "push", "max_steps"),
    ForeignWorld: ("max_steps",),
}
_RATES = ("alpha", "gamma", "epsilon", "temperature")
_NUMBERS = ("q0", "trace_decay", "actor_rate")
_AGENT = ("algorithm", "choice", *_NUMBERS, *_RATES)
_WORDS = ("preset", "algorithm", "choice", "hole")
_WHOLE = ("seed", "max_steps", "length", "bins", "steps", "episodes")
_LENGTHS = {"rewards": 3, "bins": 4, "ranges": 4}
OPTIONS = {"preset", "seed", *_AGENT}.union(*_RULES_OF.values())


def plain(name: str, value: Any) -> Any:
    """numpy's numbers, 1e3 and the like, as the types that a project file holds."""
    if name in _WORDS or (name == "q0" and isinstance(value, str)):
        return value
    try:
        numbers = np.array(value, object).reshape(_LENGTHS.get(name, ())).ravel().tolist()
        kind = int if name in _WHOLE else float
        if all(not isinstance(n, str) and (kind is float or int(n) == n) for n in numbers):
            return tuple(map(kind, numbers)) if name in _LENGTHS else kind(numbers[0])
    except (ValueError, TypeError, OverflowError):
        pass
    raise InputError(_("{value!r} is no fit value for {name}.").format(value=value, name=name))


def project_for(found: World | Project, name: str, options: Mapping[str, Any]) -> Project:
    """A saved project goes on as it was, but for the options given."""
    given = {key: plain(key, value) for key, value in options.items() if value is not None}
    saved = found if isinstance(found, Project) else None
    world: Any = saved.run.world if saved else found
    for key in sorted(given.keys() - {"preset", "seed", *_AGENT, *_RULES_OF[type(world)]}):
        raise InputError(
            _("--{option} does not apply to this world.").format(option=key.replace("_", "-"))
        )
    preset = (
        None
        if saved and "preset" not in given
        else option_named(Preset, given.get("preset", "auto"))
    )
    world = _with_rules(world if preset is None else preset_world(preset, world), given)
    base = (
        saved.run.settings
        if saved and preset is None
        else preset_settings(
            preset or Preset.AUTO,
            world,
            option_named(Algorithm, given.get("algorithm", "q-learning")),
        )
    )
    settings = _with_options(base, given)
    follows = saved.preset if saved and preset is None else preset
    follows = follows if settings == base else None
    if not saved:
        run = Run(world, settings, given.get("seed", 0))
        run.milestones = {} if isinstance(world, CartPole) else None
        return Project(run, name, follows)
    if given.get("seed", saved.run.seed) != saved.run.seed:
        raise InputError(
            _("A project goes on with its own seed, {seed}.").format(seed=saved.run.seed)
        )
    if not keeps_rows(saved.run.world, world):
        raise InputError(_("Those options would change the rows of the project's table."))
    saved.run.change_settings(settings)
    change_world(saved.run, world)
    return replace(saved, preset=follows)


def _with_rules(world: Any, given: dict[str, Any]) -> Any:
    rules = {key: given[key] for key in _RULES_OF[type(world)] if key in given}
    if not isinstance(world, Lake):
        return replace(world, **rules) if rules else world
    if "rewards" in rules:
        rules["goal_reward"], rules["hole_reward"], rules["step_reward"] = rules.pop("rewards")
    if "hole" in rules:
        if rules["hole"] not in ("ends", "restarts"):
            raise InputError(_("A hole either ends or restarts."))
        rules["hole_restarts"] = rules.pop("hole") == "restarts"
    lake = replace(world, rules=replace(world.rules, **rules))
    lake.require_playable()
    return lake


def _with_options(settings: Settings, given: dict[str, Any]) -> Settings:
    changes: dict[str, Any] = {key: Schedule(float(given[key])) for key in _RATES if key in given}
    changes |= {key: given[key] for key in _NUMBERS if key in given}
    if "algorithm" in given:
        changes["algorithm"] = option_named(Algorithm, given["algorithm"])
    if "choice" in given:
        changes["choice"] = option_named(Choice, given["choice"])
    elif "epsilon" in given and "temperature" in given:
        raise InputError(_("--epsilon and --temperature need --choice to say which one applies."))
    elif "epsilon" in given or "temperature" in given:
        changes["choice"] = Choice.SOFTMAX if "temperature" in given else Choice.EPSILON_GREEDY
    return replace(settings, **changes)


def default_budget(project: Project) -> tuple[int | None, int | None]:
    """Steps and episodes."""
    world, textbook = project.run.world, project.preset == Preset.TEXTBOOK
    if isinstance(world, CartPole):
        return None, 200 if textbook else 500
    if isinstance(world, Chain):
        return 1000 if textbook else 100_000, None
    return 20_000_000, None
