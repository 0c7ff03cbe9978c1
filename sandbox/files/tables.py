"""The table and the history, for spreadsheets and numpy. They hold no text that a user typed."""

import csv
import io
from typing import Any

import numpy as np

from sandbox.learning.records import EPISODES, GOALS, RETURN, STEPS
from sandbox.learning.run import Run
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import Lake

_ACTIONS = {Lake: "left down right up", Chain: "back forward", CartPole: "left right"}
POLE_VALUES = ("position", "speed", "angle", "spin")


def as_csv(columns: dict[str, Any]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows(
        zip(*(np.asarray(column).tolist() for column in columns.values()), strict=True)
    )
    return text.getvalue().encode()


def table_csv(run: Run[Any]) -> bytes:
    world, states = run.world, np.arange(len(run.q))
    columns: dict[str, Any] = {"state": states}
    if isinstance(world, Lake):
        columns["row"], columns["column"] = np.unravel_index(states, world.shape)
        columns["tile"] = world.grid.ravel()
    elif isinstance(world, CartPole):
        boxes = zip(POLE_VALUES, np.unravel_index(states, world.bins), strict=True)
        columns |= {f"{name}_box": box for name, box in boxes}
    actions = _ACTIONS.get(type(world), "").split() or list(map(str, range(run.q.shape[1])))
    columns |= {f"q_{name}": values for name, values in zip(actions, run.q.T, strict=True)}
    return as_csv(columns | {"visits": run.tries.sum(axis=1)})


def history_csv(run: Run[Any]) -> bytes:
    history = run.history
    counts = history[:, EPISODES].astype(int)
    columns = {
        "first_episode": counts.cumsum() - counts + 1,
        "last_episode": counts.cumsum(),
        "mean_steps": history[:, STEPS] / counts,
        "mean_return": history[:, RETURN] / counts,
    }
    if isinstance(run.world, Lake):
        columns["share_reaching_goal"] = history[:, GOALS] / counts
    return as_csv(columns)


def table_npz(run: Run[Any]) -> bytes:
    arrays: dict[str, Any] = {"q": run.q, "tries": run.tries}
    if isinstance(run.world, Lake):
        arrays["lake"] = np.array(run.world.rows)
    elif isinstance(run.world, CartPole):
        edges = zip(POLE_VALUES, run.world.bin_edges, strict=True)
        arrays |= {f"{name}_edges": inner for name, inner in edges}
    content = io.BytesIO()
    np.savez_compressed(content, **arrays)
    return content.getvalue()
