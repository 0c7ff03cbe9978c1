"""The gallery's built-in lakes. The tests check what each line claims."""

from typing import NamedTuple

from sandbox.text import _
from sandbox.worlds.lake import BUILT_IN_LAKES, Lake, LakeRules


class Classic(NamedTuple):
    name: str
    shows: str
    lake: Lake


def _lake(rows: str, rules: LakeRules, *own_rewards: tuple[int, int, float]) -> Lake:
    return Lake(tuple(rows.split()), rules, own_rewards)


_FIRM = LakeRules(success_rate=1.0)
WELCOME_LAKE = _lake("SFFFHFF FFHFFFF FFFFFHF HFFHFFF FFFFFFG", _FIRM)
_MAZE = "SFFWFFFFFFF WWFWFWWWFWF FFFWFFFWFWF FWWWWWFWFWW FFFFFFFWFFF FWWWFWWWWWF FFFWFFFFFWG"


def classics() -> dict[str, Classic]:
    return {
        "pond": Classic(
            _("First pond"), _("Firm ice and a few holes: learned in seconds."), WELCOME_LAKE
        ),
        "4x4": Classic(
            _("Slippery 4 × 4"),
            _("The classic. The best first move is into the edge."),
            BUILT_IN_LAKES["4x4"],
        ),
        "8x8": Classic(
            _("Slippery 8 × 8"),
            _("Even perfect play fails about one time in eleven."),
            BUILT_IN_LAKES["8x8"],
        ),
        "cliff": Classic(
            _("The cliff"),
            _("With Textbook, SARSA falls less than Q-learning."),
            BUILT_IN_LAKES["cliff"],
        ),
        "maze": Classic(
            _("The maze"), _("Values fade with the distance from the fish."), _lake(_MAZE, _FIRM)
        ),
        "bridge": Classic(
            _("The risky bridge"),
            _("It takes the long way. Firm up the ice, and it dares."),
            _lake("FFFFFFF FFFFFFF FWWWWWF FWHHHWF SFFFFFG WWHHHWW", LakeRules(0.8)),
        ),
        "prizes": Classic(
            _("Near or far"),
            _("A small prize or a large one? Lower γ to 0.5 and see."),
            _lake("FFFFFFFFFFF GFSFFFFFFFG FFFFFFFFFFF", _FIRM, (1, 10, 10.0)),
        ),
        "corners": Classic(
            _("Four corners"),
            _("Four starts share one table of arrows."),
            _lake("SFFFFFS FFHFHFF FHFFFHF FFFGFFF FHFFFHF FFHFHFF SFFFFFS", _FIRM),
        ),
        "corridor": Classic(
            _("The tightrope"),
            _("There is a route, but hardly a chance."),
            _lake("HHHHHHHHH SFFFFFFFG HHHHHHHHH", LakeRules()),
        ),
        "loiter": Classic(
            _("Paid by the step"),
            _("Every step pays, so it never goes for the fish."),
            _lake("SFFFF FFHFF FFFFG", LakeRules(1.0, step_reward=0.5)),
        ),
        "despair": Classic(
            _("Cold feet"),
            _("Steps cost more than a hole does, so it jumps in."),
            _lake("SFFFFFF FHFFFFF FFFFFFG", LakeRules(1.0, 1.0, -1.0, -1.0)),
        ),
        "rooms": Classic(
            _("Four rooms"),
            _("All the good routes meet in the doorways."),
            _lake(
                "SFFFWFFFF FFFFFFFFF FFFFWFFFF FFFFWFFFF WFWWWWWFW "
                "FFFFWFFFF FFFFWFFFF FFFFFFFFF FFFFWFFFG",
                LakeRules(0.8),
            ),
        ),
    }
