"""A Python script that rebuilds the world in Gymnasium and plays the learned policy."""

from collections.abc import Callable
from dataclasses import asdict
from string import Template
from typing import Any, NamedTuple

from sandbox.files.lake_text import lake_as_desc
from sandbox.files.project import Project
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import STRETCH, Chain
from sandbox.worlds.lake import WALL, Lake

_SCRIPT = Template('''"""Plays a policy that was learned in Thin Ice."""

import random

import gymnasium as gym
$imports
NAME = $name
EPISODES = $episodes

$setup

# The best actions in each state. Where several tie, one is picked at random.
ACTIONS = $actions
POLICY = """
$policy
""".split()

random.seed(0)
scores = []
for episode in range(EPISODES):
    observation, _ = env.reset(seed=episode)
    total, terminated, truncated = 0, False, False
    while not (terminated or truncated):
        action = ACTIONS.index(random.choice(POLICY[$state]))
        observation, reward, terminated, truncated, _ = env.step(action)
        total += reward
    scores.append($score)

print(ascii(NAME))
print("$measure:", sum(scores) / EPISODES)
''')
_OURS = "\nimport sandbox.environments  # from Thin Ice: Gymnasium has no such world of its own\n"


class _Parts(NamedTuple):
    setup: str
    actions: str
    per_line: int
    imports: str = ""
    episodes: int = 100
    state: str = "observation"
    score: str = "total"
    measure: str = "mean return"


def python_script(project: Project) -> bytes:
    run = project.run
    makers: dict[type, Callable[[Any], _Parts]] = {Lake: _lake, Chain: _chain, CartPole: _cartpole}
    parts = makers.get(type(run.world), _foreign)(run.world)
    best = (run.q == run.q.max(axis=1, keepdims=True)).tolist()
    words = [
        "".join(a for a, chosen in zip(parts.actions, row, strict=True) if chosen) for row in best
    ]
    width = max(map(len, words))
    lines = (
        " ".join(word.ljust(width) for word in words[first : first + parts.per_line]).rstrip()
        for first in range(0, len(words), parts.per_line)
    )
    # `repr` keeps any name a plain string, whatever quotes it holds.
    filled = {
        "name": repr(project.name),
        "actions": repr(parts.actions),
        "policy": "\n".join(lines),
    }
    return _SCRIPT.substitute(parts._asdict() | filled).encode()


def _make(name: str, **arguments: Any) -> str:
    lines = "".join(f"    {key}={value},\n" for key, value in arguments.items())
    return f"env = gym.make(\n    {name!r},\n{lines})"


def _lake(lake: Lake) -> _Parts:
    rules = lake.rules
    arguments: dict[str, Any] = {
        "desc": "LAKE",
        "success_rate": rules.success_rate,
        "reward_schedule": (rules.goal_reward, rules.hole_reward, rules.step_reward),
    }
    stock = not (lake.has(WALL) or rules.hole_restarts or lake.own_rewards)
    if stock:
        make = _make("FrozenLake-v1", **arguments, max_episode_steps=lake.step_limit)
    else:
        own = {(row, column): reward for row, column, reward in lake.own_rewards}
        arguments |= {"hole_restarts": rules.hole_restarts, "own_rewards": own}
        make = _make("ThinIce/Lake-v0", **arguments, max_steps=lake.step_limit)
    width = lake.shape[1]
    return _Parts(
        f"LAKE = {lake_as_desc(lake)}\n{make}",
        "LDRU",
        per_line=width,
        imports="" if stock else _OURS,
        episodes=1000,
        score=f'LAKE[observation // {width}][observation % {width}] == "G"',
        measure="success",
    )


def _chain(chain: Chain) -> _Parts:
    limit = chain.max_steps or STRETCH
    make = _make("ThinIce/Chain-v0", **asdict(chain) | {"max_steps": limit})
    return _Parts(
        make,
        "BF",
        chain.length,
        _OURS,
        10,
        score=f"total / {limit}",
        measure="mean reward per step",
    )


def _cartpole(world: CartPole) -> _Parts:
    lines = [_make("CartPole-v1", max_episode_steps=world.max_steps)]
    usual = CartPole()
    if (world.pole_length, world.gravity, world.push) != (
        usual.pole_length,
        usual.gravity,
        usual.push,
    ):
        lines += [
            "physics = env.unwrapped",
            f"physics.length = {world.pole_length / 2}  # half the pole",
            "physics.polemass_length = physics.masspole * physics.length",
            f"physics.gravity, physics.force_mag = {world.gravity}, {world.push}",
        ]
    lines += [
        "\n# Inner edges of the boxes for position, speed, angle and spin.",
        "EDGES = [",
        *(f"    {inner.tolist()}," for inner in world.bin_edges),
        "]\n\n\ndef state_of(observation):",
        "    boxes = [np.digitize(value, edges) for value, edges in zip(observation, EDGES)]",
        f"    return np.ravel_multi_index(boxes, {tuple(world.bins)})\n",
    ]
    return _Parts(
        "\n".join(lines),
        "LR",
        per_line=world.bins[3] * max(1, min(world.bins[2], 36 // world.bins[3])),
        imports="import numpy as np\n",
        state="state_of(observation)",
        measure="steps balanced",
    )


def _foreign(world: Any) -> _Parts:
    letters = "".join(
        chr(ord("a") + n if n < 26 else 0x4E00 + n) for n in range(world.table_shape[1])
    )
    make = _make(world.id, max_episode_steps=world.dynamics.step_limit)
    return _Parts(make, letters, 12, _OURS * world.id.startswith("ThinIce/"), 1000)
