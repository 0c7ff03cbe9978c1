"""From a world and the options of a command to a project that is ready to train."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from sandbox.errors import InputError
from sandbox.files.project import Project
from sandbox.learning.edits import change_world, keeps_rows
from sandbox.learning.methods import Algorithm
from sandbox.learning.presets import preset_settings, preset_world
from sandbox.learning.run import Run
from sandbox.learning.settings import (
    Choice,
    Decay,
    Preset,
    Schedule,
    Settings,
    option_name,
    option_named,
)
from sandbox.text import _
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole, PoleRewards
from sandbox.worlds.chain import Chain
from sandbox.worlds.foreign import ForeignWorld
from sandbox.worlds.lake import Lake

_RULES_OF = {
    Lake: ("success_rate", "rewards", "hole", "max_steps", "own_rewards"),
    Chain: ("length", "back_reward", "end_reward", "max_steps"),
    CartPole: ("bins", "ranges", "pole_length", "gravity", "push", "max_steps", "pole_rewards"),
    ForeignWorld: ("max_steps",),
}
_RATES = ("alpha", "gamma", "epsilon", "temperature")
_NUMBERS = ("q0", "trace_decay", "actor_rate", "first_update_takes_reward")
AGENT_OPTIONS = ("algorithm", "choice", *_NUMBERS, *_RATES)
_WORDS = ("preset", "algorithm", "choice", "hole")
_WHOLE = ("seed", "max_steps", "length", "bins", "steps", "episodes")
_LENGTHS = {"rewards": 3, "bins": 4, "ranges": 4, "pole_rewards": 3}
OPTIONS = {"preset", "seed", *AGENT_OPTIONS}.union(*_RULES_OF.values())


def plain(name: str, value: Any) -> Any:
    """numpy's numbers, 1e3 and the like, as the types that a project file holds."""
    if isinstance(value, str) and name in (*_WORDS, "q0"):
        return value
    try:
        if name in _RATES and isinstance(value, dict):
            start, span = (
                plain("number", number) for number in (value["start"], value.get("span", 1000))
            )
            return Schedule(start, option_named(Decay, str(value["decay"])), span)
        if name == "own_rewards":
            return tuple(
                (plain("length", r), plain("length", c), plain("number", pay))
                for r, c, pay in value
            )
        if name == "first_update_takes_reward":
            return bool(value)
        numbers = np.array(value, object).reshape(_LENGTHS.get(name, ())).ravel().tolist()
        if name in _WORDS:
            raise TypeError
        kind = int if name in _WHOLE else float
        if all(not isinstance(n, str) and (kind is float or int(n) == n) for n in numbers):
            return tuple(map(kind, numbers)) if name in _LENGTHS else kind(numbers[0])
    except InputError:
        raise
    except (ValueError, TypeError, OverflowError, KeyError):
        pass
    raise InputError(_("{value!r} is no fit value for {name}.").format(value=value, name=name))


def project_for(found: World | Project, name: str, options: Mapping[str, Any]) -> Project:
    """A saved project goes on as it was, but for the options given."""
    given = {key: plain(key, value) for key, value in options.items() if value is not None}
    world: Any = found.run.world if isinstance(found, Project) else found
    for key in sorted(given.keys() - {"preset", "seed", *AGENT_OPTIONS, *_RULES_OF[type(world)]}):
        message = _("The option {option} does not apply to this world.")
        raise InputError(message.format(option=key.replace("_", "-")))
    if isinstance(found, Project):
        return _continued(found, given)
    world, settings, preset = _from_preset(world, Algorithm.Q_LEARNING, given)
    run = Run(world, settings, given.get("seed", 0))
    run.milestones = {} if isinstance(world, CartPole) else None
    return Project(run, name, preset)


def _from_preset(
    world: Any, method: Algorithm, given: dict[str, Any]
) -> tuple[Any, Settings, Preset | None]:
    """The preset is returned only if no option overrides it."""
    preset = option_named(Preset, given.get("preset", "auto"))
    world = _with_rules(preset_world(preset, world), given)
    method = option_named(Algorithm, given.get("algorithm", option_name(method)))
    settings = _with_options(usual := preset_settings(preset, world, method), given)
    return world, settings, preset if settings == usual else None


def _continued(saved: Project, given: dict[str, Any]) -> Project:
    run = saved.run
    if "preset" in given:
        world, settings, preset = _from_preset(run.world, run.settings.algorithm, given)
    else:
        world, settings = _with_rules(run.world, given), _with_options(run.settings, given)
        preset = saved.preset if (world, settings) == (run.world, run.settings) else None
    if given.get("seed", run.seed) != run.seed:
        raise InputError(_("A project goes on with its own seed, {seed}.").format(seed=run.seed))
    if not keeps_rows(run.world, world):
        raise InputError(_("Those options would change the rows of the project's table."))
    run.change_settings(settings)
    change_world(run, world)
    return replace(saved, preset=preset)


def _with_rules(world: Any, given: dict[str, Any]) -> Any:
    rules = {key: given[key] for key in _RULES_OF[type(world)] if key in given}
    if not isinstance(world, Lake):
        if "pole_rewards" in rules:
            rules["rewards"] = PoleRewards(*rules.pop("pole_rewards"))
        return replace(world, **rules) if rules else world
    if "rewards" in rules:
        rules["goal_reward"], rules["hole_reward"], rules["step_reward"] = rules.pop("rewards")
    if "hole" in rules:
        if rules["hole"] not in ("ends", "restarts"):
            raise InputError(_("A hole either ends or restarts."))
        rules["hole_restarts"] = rules.pop("hole") == "restarts"
    own = rules.pop("own_rewards", world.own_rewards)
    lake = Lake(world.rows, replace(world.rules, **rules), own)
    lake.require_playable()
    return lake


def _with_options(settings: Settings, given: dict[str, Any]) -> Settings:
    rates = {key: given[key] for key in _RATES if key in given}
    changes: dict[str, Any] = {
        key: r if isinstance(r, Schedule) else Schedule(r) for key, r in rates.items()
    }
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


def options_of(run: Run[Any]) -> dict[str, Any]:
    """The options that set up this run's rules and settings again."""
    world, settings = run.world, run.settings
    if isinstance(world, Lake):
        rules = world.rules
        options: dict[str, Any] = {
            "success_rate": rules.success_rate,
            "rewards": (rules.goal_reward, rules.hole_reward, rules.step_reward),
            "hole": "restarts" if rules.hole_restarts else "ends",
            "max_steps": rules.max_steps,
            "own_rewards": world.own_rewards or None,
        }
    else:
        options = {
            key: getattr(world, key.replace("pole_rewards", "rewards"))
            for key in _RULES_OF[type(world)]
        }
    for key in AGENT_OPTIONS:
        value = getattr(settings, key)
        if isinstance(value, Schedule):
            fading = {"start": value.start, "decay": option_name(value.decay), "span": value.span}
            value = value.start if value.decay == Decay.CONSTANT else fading
        options[key] = option_name(value) if key in _WORDS else value
    return {key: value for key, value in options.items() if value is not None}
