"""A bench of its own for a project, apart from the user's work."""

from typing import Any

from sandbox.errors import InputError
from sandbox.files.project import Project
from sandbox.models.chain_bench import ChainBench
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.lake_bench import LakeBench
from sandbox.models.pole_bench import PoleBench
from sandbox.models.workbench import Workbench
from sandbox.text import _
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import Lake

_BENCHES: dict[type, Any] = {Lake: LakeBench, CartPole: PoleBench, Chain: ChainBench}


def require_picture(world: World) -> None:
    if type(world) not in _BENCHES:
        raise InputError(_("Gymnasium's own worlds have no picture. Use thin-ice train for them."))


def bench_holding(project: Project, engine: EngineLoader) -> Workbench[Any]:
    require_picture(project.run.world)
    bench: Workbench[Any] = _BENCHES[type(project.run.world)](project.run.world, engine)
    bench.restore(project)
    bench.playback.playing = False
    return bench
