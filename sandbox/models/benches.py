"""A bench of its own for a project, apart from the user's work."""

from typing import Any

from sandbox.files.project import Project
from sandbox.models.chain_bench import ChainBench
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.lake_bench import LakeBench
from sandbox.models.pole_bench import PoleBench
from sandbox.models.workbench import Workbench
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import Lake

_BENCHES: dict[type, Any] = {Lake: LakeBench, CartPole: PoleBench, Chain: ChainBench}


def bench_holding(project: Project, engine: EngineLoader) -> Workbench[Any]:
    bench: Workbench[Any] = _BENCHES[type(project.run.world)](project.run.world, engine)
    bench.restore(project)
    bench.playback.playing = False
    return bench
