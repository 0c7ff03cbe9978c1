"""The Compare screen's model: what is to be compared, and the contest that results."""

from typing import Any

from sandbox.files.comparisons import comparison_for, usual_budget
from sandbox.files.project import Project
from sandbox.learning.method_memory import suits
from sandbox.learning.methods import Algorithm
from sandbox.learning.run import Run
from sandbox.learning.settings import option_name
from sandbox.learning.warm_up import Part
from sandbox.models.contest import Contest
from sandbox.models.workbench import Workbench

_SWEEPS: dict[str, list[Any]] = {
    "alpha": [0.01, 0.03, 0.1, 0.2, 0.5, 0.8, 1.0],
    "gamma": [0.0, 0.5, 0.8, 0.9, 0.95, 0.99, 1.0],
    "epsilon": [0.0, 0.01, 0.03, 0.1, 0.2, 0.5, 1.0],
    "temperature": [0.001, 0.01, 0.1, 0.3, 1.0, 3.0, 10.0],
    "q0": [-10.0, -1.0, 0.0, 0.1, 1.0, 10.0, 100.0],
}
SETTINGS = ("algorithm", *_SWEEPS)


class CompareDesk:
    def __init__(self, source: Workbench[Any]) -> None:
        self.sweeps = False
        self.setting, self.second_setting = "algorithm", ""
        self.values: list[Any] = []
        self.seeds = 100
        self.contest: Contest | None = None
        self.basis, self.options = source.project(), dict[str, list[Any]]()  # of the contest
        self.use(source)

    def use(self, source: Workbench[Any]) -> None:
        """The world, and all the settings that do not vary, come from `source`."""
        self.source, self.budget = source, usual_budget(source.run.world)
        self.choose(self.setting)

    def choices(self, setting: str) -> list[Any]:
        methods = [
            option_name(method) for method in Algorithm if suits(method, self.source.run.world)
        ]
        return _SWEEPS.get(setting, methods)

    def choose(self, setting: str) -> None:
        choices, self.setting = self.choices(setting), setting
        self.values = choices[:2] if setting == "algorithm" else [choices[2], choices[5]]
        if self.second_setting not in self.second_settings:
            self.second_setting = ""

    @property
    def second_settings(self) -> list[str]:
        rivals = {"epsilon", "temperature"} if self.setting in ("epsilon", "temperature") else set()
        return [name for name in SETTINGS if name != self.setting and name not in rivals]

    def start(self) -> None:
        swept = filter(None, (self.setting, self.second_setting))
        options = (
            {name: self.choices(name) for name in swept}
            if self.sweeps
            else {self.setting: self.values}
        )
        run = self.source.run
        basis = Project(
            Run(run.world, run.settings, run.seed), self.source.name, self.source.preset
        )
        comparison = comparison_for(basis, options, self.seeds, self.budget)
        self.rest()
        self.contest = Contest(comparison, self.source.engine)
        self.basis, self.options = basis, {name: list(values) for name, values in options.items()}

    @property
    def is_stale(self) -> bool:
        """Whether the results on show are of another world, or other settings."""
        then, now = self.basis.run, self.source.run
        return bool(self.contest) and (then.world, then.settings) != (now.world, now.settings)

    @property
    def engine_parts(self) -> list[Part]:
        return self.contest.engine_parts if self.contest else []

    @property
    def is_busy(self) -> bool:
        return bool(self.contest and (self.contest.is_running or self.contest.pair))

    def tick(self, seconds: float) -> None:
        if self.contest:
            self.contest.tick(seconds)

    def rest(self) -> None:
        if self.contest and self.contest.is_running:
            self.contest.cancel()
