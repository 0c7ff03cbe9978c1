"""One update in slow motion, click by click."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from sandbox.learning.records import Step
from sandbox.learning.run import Run


class Stage(IntEnum):
    CHOOSE = 1
    ACT = 2
    OBSERVE = 3
    LOOK_UP = 4
    PICK = 5
    UPDATE = 6


@dataclass
class Explanation:
    """The engine has taken the step. Until the last stage, views show the table from before it."""

    step: Step
    before: Run[Any]
    stage: Stage = Stage.CHOOSE
