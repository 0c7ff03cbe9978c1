"""`project.json`. The fields of the worlds and of Settings are part of the format."""

import zipfile
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from sandbox.errors import InputError
from sandbox.learning.records import EPISODES, HISTORY_ROWS, NONE, Reason
from sandbox.learning.run import MAX_SEED, Run
from sandbox.learning.settings import Preset, Settings
from sandbox.text import _
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.foreign import ForeignWorld
from sandbox.worlds.lake import Lake

FORMAT = 1
_MOST_BYTES = 2_000_000
_KINDS = {"lake": Lake, "chain": Chain, "cartpole": CartPole, "gymnasium": ForeignWorld}

Count = Annotated[int, Meta(ge=0, le=2**61)]


class Progress(Struct, forbid_unknown_fields=True):
    generator: Annotated[str, Meta(pattern=r"^[0-9a-f]{16}$")]  # JSON readers round large numbers
    steps: Count
    episodes: Count
    decay_began: Count
    state: Annotated[int, Meta(ge=NONE)]
    pending_action: Annotated[int, Meta(ge=NONE)]
    pending_reason: Reason
    episode_steps: Count
    episode_return: float
    history_row: Annotated[int, Meta(ge=0, le=HISTORY_ROWS)]
    history_stride: Annotated[int, Meta(ge=1, le=2**60)]


class _Version(Struct):
    format: Annotated[int, Meta(ge=1)]


class Description(_Version, forbid_unknown_fields=True, omit_defaults=True):
    name: Annotated[str, Meta(max_length=200)]
    preset: Preset | None
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    settings: Settings
    progress: Progress
    milestones: Annotated[list[Count], Meta(max_length=20)] | None = None
    lake: Lake | None = None
    chain: Chain | None = None
    cartpole: CartPole | None = None
    gymnasium: ForeignWorld | None = None

    def __post_init__(self) -> None:
        if sum(getattr(self, kind) is not None for kind in _KINDS) != 1:
            raise ValueError(_("it must hold exactly one world"))
        if self.gymnasium and ":" in self.gymnasium.id:
            raise ValueError(_("it names a Python module, which a file may not"))

    @property
    def world(self) -> World:
        world: World = next(filter(None, (getattr(self, kind) for kind in _KINDS)))
        return world


def describe(run: Run[Any], name: str, preset: Preset | None) -> bytes:
    cursor = dict(
        zip(run.memory.cursor.dtype.names or (), run.memory.cursor[0].item(), strict=True)
    )
    progress = msgspec.convert(cursor | {"generator": f"{cursor['generator']:016x}"}, Progress)
    world = run.world.without_module() if isinstance(run.world, ForeignWorld) else run.world
    worlds: dict[str, Any] = {key: world for key, kind in _KINDS.items() if isinstance(world, kind)}
    milestones = None if run.milestones is None else list(run.milestones)
    description = Description(
        FORMAT, name[:200], preset, run.seed, run.settings, progress, milestones, **worlds
    )
    return msgspec.json.format(msgspec.json.encode(description))


def description_in(archive: zipfile.ZipFile) -> Description:
    with archive.open("project.json") as member:
        text = member.read(_MOST_BYTES)
    try:
        if (version := msgspec.json.decode(text, type=_Version).format) > FORMAT:
            message = _(
                "The project has format {version}, from a newer Thin Ice. Update to open it."
            )
            raise InputError(message.format(version=version))
        return msgspec.json.decode(text, type=Description)
    except msgspec.DecodeError as error:
        raise ValueError(str(error)) from error


def restore_progress(run: Run[Any], progress: Progress) -> None:
    """The loop trusts these numbers as indices, so each is checked against the world."""
    states, actions = run.q.shape
    in_history = run.memory.history[:, EPISODES]
    faults = {
        "state": progress.state >= states,
        "pending_action": progress.pending_action >= actions,
        "decay_began": progress.decay_began > progress.steps,
        "episodes": in_history.min() < 0 or in_history.sum() != progress.episodes,
    }
    for name, faulty in faults.items():
        if faulty:
            raise ValueError(_("progress.{name} does not fit the rest").format(name=name))
    for name, value in msgspec.structs.asdict(progress).items():
        run.memory.cursor[name] = int(value, 16) if name == "generator" else value
