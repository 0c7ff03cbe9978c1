"""The commands' options."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import partial
from typing import Any, NoReturn

from sandbox import __version__
from sandbox.errors import InputError
from sandbox.learning.methods import Algorithm
from sandbox.learning.settings import Choice, Preset, StartingValues, option_name
from sandbox.text import _

MAX_COUNT = 10**15


class _Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)
        self._negative_number_matcher = re.compile(r"-\.?\d")  # so that -1e-3 is no option

    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def number(text: str) -> float:
    """A decimal, or a fraction such as 1/3."""
    try:
        return float(Fraction(text) if "/" in text else text)
    except ArithmeticError as error:
        raise ValueError(text) from error


def count(text: str) -> int:
    """A whole number, also written as 2e6 or 2_000_000."""
    if not 0 <= number(text) <= MAX_COUNT or not number(text).is_integer() or "/" in text:
        raise ArgumentTypeError(_("{text} is not a whole number from 0 to 1e15").format(text=text))
    return int(Decimal(text))


def starting_value(text: str) -> StartingValues:
    if text == "random":
        return "random"
    return "optimistic" if text == "optimistic" else number(text)


def parse(arguments: Sequence[str]) -> Namespace:
    parser = _Parser(
        prog="thin-ice",
        usage="thin-ice [FILE] | thin-ice COMMAND ...",
        description=_("Watch reinforcement learning happen. With no command, opens the window."),
    )
    parser.add_argument("--version", action="version", version=f"thin-ice {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="thin-ice")

    window = commands.add_parser("open", help=_("open the window"))
    window.add_argument(
        "file", nargs="?", metavar="FILE", help=_("a lake, a project or a built-in world")
    )

    train = commands.add_parser("train", help=_("train an agent and report on it"))
    _add_world(train)
    _add_training(train)
    train.add_argument("--save", metavar="FILE", help=_("save the run as a .thinice project"))

    compare = commands.add_parser("compare", help=_("compare agents over many seeds"))
    _add_world(compare)
    _add_training(compare, nargs="+")
    compare.add_argument("--seeds", type=count, default=100, metavar="N", help=_("default: 100"))
    compare.add_argument(
        "--threads", type=int, choices=range(1, 257), metavar="N", help=_("default: one a core")
    )
    compare.add_argument("--csv", metavar="FILE", help=_("write the learning curves"))
    compare.add_argument("--plot", metavar="FILE", help=_("draw them as a PNG"))

    export = commands.add_parser("export", help=_("write a project in another format"))
    export.add_argument("project", metavar="PROJECT")
    export.add_argument("out", metavar="OUT", help=_("a .txt, .png, .csv, .npz, .gif or .py file"))
    export.add_argument("--history", action="store_true", help=_("a .csv of episodes, not of Q"))
    export.add_argument("--force", action="store_true", help=_("replace OUT if it exists"))

    exhibit = commands.add_parser("exhibit", help=_("run full screen for visitors, unattended"))
    exhibit.add_argument(
        "config", nargs="?", metavar="CONFIG.toml", help=_("default: the one that the window makes")
    )
    instead = exhibit.add_mutually_exclusive_group()
    instead.add_argument("--check", action="store_true", help=_("name the file's mistakes"))
    instead.add_argument("--new", action="store_true", help=_("write a commented file to edit"))

    commands.add_parser("self-test", help=_("check that this copy of the app is whole"))

    solve = commands.add_parser("solve", help=_("work out the exact optimal values"))
    _add_world(solve)
    solve.add_argument("--gamma", type=number, metavar="G", help=_("default: the preset's"))

    if not arguments or not (arguments[0] in commands.choices or arguments[0].startswith("-")):
        if len(arguments) > 1:
            parser.error(
                _("{word!r} is not a command. Choose from {commands}.").format(
                    word=arguments[0], commands=", ".join(commands.choices)
                )
            )
        arguments = ["open", *arguments]
    return parser.parse_args(arguments)


def _add_world(command: ArgumentParser) -> None:
    command.add_argument(
        "world",
        metavar="WORLD",
        help=_("a lake file, a project, 4x4, 8x8, cliff, chain, cartpole or a Gymnasium id"),
    )
    command.add_argument("--json", action="store_true", help=_("print one JSON object"))
    command.add_argument(
        "--preset", choices=list(map(option_name, Preset)), help=_("default: auto")
    )
    rules = command.add_argument_group(_("rules"))
    rules.add_argument(
        "--success-rate", type=number, metavar="P", help=_("chance of moving as intended")
    )
    rules.add_argument("--rewards", type=number, nargs=3, metavar=("GOAL", "HOLE", "STEP"))
    rules.add_argument("--hole", choices=["ends", "restarts"], help=_("what a fall does"))
    rules.add_argument("--max-steps", type=count, metavar="N", help=_("an episode's step limit"))
    chain = command.add_argument_group(_("rules of the chain"))
    chain.add_argument("--length", type=count, metavar="N")
    chain.add_argument("--back-reward", type=number, metavar="R")
    chain.add_argument("--end-reward", type=number, metavar="R")
    pole = command.add_argument_group(_("rules of CartPole"))
    values = ("POSITION", "SPEED", "ANGLE", "SPIN")
    pole.add_argument("--bins", type=count, nargs=4, metavar=values)
    pole.add_argument("--ranges", type=number, nargs=4, metavar=values)
    pole.add_argument("--pole-length", type=number, metavar="METRES")
    pole.add_argument("--gravity", type=number, metavar="G")
    pole.add_argument("--push", type=number, metavar="NEWTONS")


def _add_training(command: ArgumentParser, nargs: str | None = None) -> None:
    agent = command.add_argument_group(_("agent (what is not given comes from the preset)"))
    add = partial(agent.add_argument, nargs=nargs)
    add("--algorithm", choices=list(map(option_name, Algorithm)))
    add("--choice", choices=list(map(option_name, Choice)))
    add("--alpha", type=number, help=_("learning rate, 0 to 1"))
    add("--gamma", type=number, help=_("discount, 0 to 1"))
    add("--epsilon", type=number, help=_("chance of exploring, 0 to 1"))
    add("--temperature", type=number, help=_("of softmax choice"))
    add("--trace-decay", type=number, help=_("λ of sarsa-lambda, 0 to 1"))
    add("--actor-rate", type=number, help=_("β of actor-critic"))
    add("--q0", type=starting_value, help=_("starting values: a number, random or optimistic"))
    budget = command.add_mutually_exclusive_group()
    budget.add_argument("--steps", type=count, metavar="N")
    budget.add_argument("--episodes", type=count, metavar="N")
    command.add_argument("--seed", type=int, metavar="N", help=_("default: 0"))
    command.add_argument("--force", action="store_true", help=_("replace files that exist"))
