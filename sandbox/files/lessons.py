"""Lessons: one TOML file each. docs/teaching.md has the format."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from sandbox.errors import InputError, require_between
from sandbox.files.comparisons import comparison_for
from sandbox.files.lake_text import parse_lake
from sandbox.files.project import Project
from sandbox.files.setup import AGENT_OPTIONS, options_of, project_for
from sandbox.files.toml_files import naming, read_table, require_known
from sandbox.learning.comparison import Budget, Comparison
from sandbox.learning.run import UNLIMITED
from sandbox.learning.settings import option_name
from sandbox.resources import ASSETS
from sandbox.text import _
from sandbox.worlds.built_in import BUILT_IN
from sandbox.worlds.cartpole import CartPole
from sandbox.worlds.foreign import ForeignWorld
from sandbox.worlds.lake import Lake
from sandbox.worlds.table import Event

MOST_WORDS, MOST_STEPS, LONGEST_RUN = 50, 20, 5_000_000
_LONGEST_WAIT = 20_000  # steps
Control = Literal["chart", "step", "play", "method", "alpha", "gamma", "epsilon", "temperature"]


@dataclass
class LessonStep:
    text: str
    predict: list[str] = field(default_factory=list)  # answers for the class to choose from
    set: dict[str, Any] = field(default_factory=dict)
    afresh: bool = False
    steps: int = 0
    episodes: int = 0
    until: Literal["", "fall", "goal"] = ""
    seconds: float = 6.0
    compare: dict[str, list[Any]] = field(default_factory=dict)
    overlay: Literal["", "arrows", "values", "four-qs", "visits", "truth"] = ""

    @property
    def budget(self) -> Budget:
        return Budget(self.episodes or self.steps, self.episodes > 0)

    def train(self, project: Project) -> None:
        run = project.run
        if self.until:
            wanted = (Event.GOAL,) if self.until == "goal" else (Event.FALL, Event.RESTART)
            for _step in range(_LONGEST_WAIT):
                run.advance(1)
                if run.memory.last_step["event"][0] in wanted:
                    break
        elif not self.compare:
            run.advance(LONGEST_RUN if self.episodes else self.steps, self.episodes or UNLIMITED)


@dataclass
class Lesson:
    title: str
    world: str
    step: list[LessonStep]
    about: str = ""
    seed: int = 0
    settings: dict[str, Any] = field(default_factory=dict)
    controls: list[Control] = field(default_factory=list)

    def set_up(self, number: int, trained: bool = True) -> Project:
        """The agent as step `number` finds it: the same whichever way the class came."""
        world = BUILT_IN.get(self.world) or parse_lake(self.world)
        options = self.settings | {"seed": self.seed}
        project = project_for(world, self.title, options)
        for earlier, step in enumerate(self.step[: number + 1]):
            options |= step.set
            project = (
                project_for(world, self.title, options)
                if step.afresh
                else project_for(project, "", step.set)
            )
            if trained and earlier < number:
                step.train(project)
        return project

    def comparison(self, number: int) -> Comparison:
        step = self.step[number]
        options = step.compare | {"seed": self.seed}
        return comparison_for(self.set_up(number, trained=False), options, budget=step.budget)


def built_in_lessons() -> dict[str, Lesson]:
    return {
        path.stem[3:]: read_lesson(path) for path in sorted((ASSETS / "lessons").glob("*.toml"))
    }


def read_lesson(path: Path) -> Lesson:
    import msgspec

    table = read_table(path)
    with naming(path):
        lesson = msgspec.convert(table, Lesson)
        require_known(table, Lesson)
        require_between(_("The number of steps"), len(lesson.step), 1, MOST_STEPS)
    with naming(path, "world: "):
        (BUILT_IN.get(lesson.world) or parse_lake(lesson.world)).require_playable()
    with naming(path, "settings: "):
        lesson.set_up(-1)
    for number, step in enumerate(lesson.step):
        with naming(path, _("step {number}: ").format(number=number + 1)):
            require_known(table["step"][number], LessonStep)
            require_between(_("The number of words in text"), len(step.text.split()), 1, MOST_WORDS)
            require_between(_("The number of answers in predict"), len(step.predict), 0, 4)
            require_between("seconds", step.seconds, 0.1, 600)
            for name in ("steps", "episodes"):
                require_between(name, getattr(step, name), 0, LONGEST_RUN)
            lesson.comparison(number) if step.compare else lesson.set_up(number, trained=False)
    return lesson


def lesson_from(
    project: Project, compare: dict[str, Any] | None = None, budget: Budget | None = None
) -> bytes:
    """The set-up, or a comparison in it, as a lesson with three steps of text to replace."""
    run = project.run
    run.world.require_playable()
    if isinstance(run.world, ForeignWorld):
        raise InputError(_("A lesson needs a lake, the chain or CartPole."))
    if isinstance(run.world, Lake):
        world = '"""\n' + "\n".join(run.world.rows) + '\n"""'
    else:
        world = '"cartpole"' if isinstance(run.world, CartPole) else '"chain"'
    steps: list[dict[str, Any]] = [
        {
            "text": _("What do you think will happen?"),
            "predict": [_("It learns"), _("It does not")],
        },
        {"text": _("Watch."), "steps": min(max(run.steps, 1000), LONGEST_RUN), "seconds": 8},
        {"text": _("Explain what happened here, in at most 50 words.")},
    ]
    settings = options_of(run)
    if compare and budget:
        length = {"episodes" if budget.by_episodes else "steps": min(budget.length, LONGEST_RUN)}
        steps[0]["predict"] = [_("One does better"), _("They do the same")]
        for step in steps[1:]:
            step.pop("steps", None)
            step |= {"compare": compare, **length}
        if project.preset is not None:  # so that each method gets the settings that suit it
            settings = {key: settings[key] for key in settings if key not in AGENT_OPTIONS}
            settings |= {"preset": option_name(project.preset)}
            settings |= {"algorithm": option_name(run.settings.algorithm)}
    lines = [
        f"title = {_toml(project.name or _('My lesson'))}",
        f"world = {world}",
        f"seed = {0 if compare else run.seed}",  # where the window's comparisons begin
        'controls = ["chart", "play"]',
    ]
    for heading, table in (
        ("[settings]", settings),
        *(("[[step]]", step) for step in steps),
    ):
        lines += ["", heading, *(f"{key} = {_toml(value)}" for key, value in table.items())]
    return "\n".join([*lines, ""]).encode()


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(inner)}" for key, inner in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False).replace(
        "\x7f", "\\u007f"
    )  # JSON's strings are TOML's
