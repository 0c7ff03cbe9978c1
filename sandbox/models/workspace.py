"""The three worlds that a window holds, which one is on show, and what the user is to be told."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sandbox.errors import InputError
from sandbox.files.classics import WELCOME_LAKE
from sandbox.files.lessons import Lesson
from sandbox.files.project import Project
from sandbox.learning.presets import preset_settings
from sandbox.learning.run import Run
from sandbox.learning.settings import Preset
from sandbox.learning.wording import describe_lake_briefly
from sandbox.models.benches import require_picture
from sandbox.models.chain_bench import ChainBench
from sandbox.models.classroom import Classroom
from sandbox.models.compare_desk import CompareDesk
from sandbox.models.engine_loader import EngineLoader
from sandbox.models.errands import Errands
from sandbox.models.lake_bench import LakeBench
from sandbox.models.pole_bench import PoleBench
from sandbox.models.preferences import Preferences
from sandbox.models.workbench import Workbench
from sandbox.text import _
from sandbox.worlds import World
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.chain import Chain
from sandbox.worlds.lake import Lake

Shown = Workbench[Any] | CompareDesk | Classroom


class Notice(NamedTuple):
    text: str
    undo: Callable[[], object] | None = None


class Workspace:
    def __init__(self) -> None:
        self.engine, self.preferences, self.errands = EngineLoader(), Preferences(), Errands()
        self.lake = LakeBench(WELCOME_LAKE, self.engine)
        self.pole = PoleBench(CartPole(), self.engine)
        self.chain = ChainBench(Chain(), self.engine)
        self.benches: dict[str, Workbench[Any]] = {
            "lake": self.lake,
            "cartpole": self.pole,
            "chain": self.chain,
        }
        self.bench: Workbench[Any] = self.lake  # the world that was last on show
        self.desk, self.classroom = CompareDesk(self.lake), Classroom(self.engine)
        self.on_show: Shown = self.lake
        self.notices: list[Notice] = []
        for bench in self.benches.values():
            bench.tell = self.tell

    @property
    def is_busy(self) -> bool:
        return self.on_show.is_busy or self.errands.running > 0 or bool(self.notices)

    def tell(self, text: str, undo: Callable[[], object] | None = None) -> None:
        self.notices.append(Notice(text, undo))

    def show(self, model: Shown) -> None:
        if model is self.on_show:
            return
        self.bench.rest()  # a comparison goes on in the background
        if self.classroom.bench:
            self.classroom.bench.rest()
        self.on_show = model
        if isinstance(model, Workbench):
            self.bench = model
        elif model is self.desk and self.desk.source is not self.bench and not self.desk.contest:
            self.desk.use(self.bench)

    def rest(self) -> None:
        for model in (self.bench, self.desk, self.classroom):
            model.rest()

    def tick(self, seconds: float) -> None:
        try:
            self.errands.finish_one()
        except InputError as error:
            self.tell(str(error))
        self.on_show.tick(seconds)

    def bench_for(self, world: World) -> Workbench[Any]:
        require_picture(world)
        return next(b for b in self.benches.values() if type(b.run.world) is type(world))

    def open(self, found: World | Project | Lesson, name: str) -> None:
        if isinstance(found, Lesson):
            self.classroom.open(found)
            self.show(self.classroom)
            return
        bench = self.bench_for(found.run.world if isinstance(found, Project) else found)
        if not isinstance(found, Project):
            found = Project(Run(found, preset_settings(Preset.AUTO, found)), name, Preset.AUTO)
            bench.playback.playing = True
        bench.open(found)
        self.show(bench)
        name = found.name or name
        if isinstance(found.run.world, Lake):
            name += f" ({describe_lake_briefly(found.run.world)})"
        self.tell(_("Opened {name}.").format(name=name), bench.undo)
