"""What a call of `gym.make("FrozenLake-v1", ...)` says besides its rows. Nothing is evaluated."""

import re
from dataclasses import replace
from fractions import Fraction

from sandbox.errors import InputError
from sandbox.text import _
from sandbox.worlds.lake import BUILT_IN_LAKES, Lake, LakeRules

_DECIMAL = r"[-+]?(?:\d{1,20}\.?\d{0,20}|\.\d{1,20})(?:[eE][-+]?\d{1,2})?"
_NUMBER = rf"{_DECIMAL}(?: ?/ ?{_DECIMAL})?"
_THREE = rf"[(\[]\s*(?:{_NUMBER}\s*,\s*){{2}}{_NUMBER}[\s,]*[)\]]"


def _written(text: str, keyword: str, literal: str) -> str | None:
    """The keyword's value, outside comments, as in Python, JSON or YAML."""
    if keyword not in text:
        return None
    code, name = re.sub(r"#.*", "", text), rf"""\b{keyword}["']? ?[=:] ?"""
    values = {*re.findall(rf"{name}({literal})(?= *(?:[,)}}\r\n]|$))", code)} - {"None"}
    if len(values) > 1 or (not values and re.search(f"{name}(?! ?None)", code)):
        message = _("The text gives no single plain value for {name}. Write one out.")
        raise InputError(message.format(name=keyword))
    return values.pop() if values else None


def _numbers(text: str) -> list[float]:
    parts = (number.replace(" ", "").partition("/") for number in re.findall(_NUMBER, text))
    try:
        return [float(Fraction(above) / Fraction(below or 1)) for above, _bar, below in parts]
    except ZeroDivisionError:
        raise InputError(_("{text} divides by zero.").format(text=text)) from None


def rules_in(text: str) -> LakeRules:
    slippery = _written(text, "is_slippery", "[Tt]rue|[Ff]alse|0|1") or "True"
    rate = _written(text, "success_rate", _NUMBER) or "1/3"
    rewards = _numbers(_written(text, "reward_schedule", _THREE) or "1, 0, 0")
    limit = _written(text, "max_episode_steps", r"\d[\d_]{0,12}")
    return LakeRules(
        1.0 if slippery[0] in "Ff0" else _numbers(rate)[0],
        rewards[0],
        rewards[1],
        rewards[2],
        max_steps=int(limit.replace("_", "")) if limit else None,
    )


def named_lake_in(text: str) -> Lake | None:
    """The map that Gymnasium uses when a call has no rows of its own."""
    if not (named := re.search(r"FrozenLake(8x8)?-v\d", text)):
        return None
    if re.search(r"\bdesc ?= ?(?! ?None)|map_name ?= ?None", text):
        raise InputError(_("The code works its lake out. Print the rows, and paste those."))
    name = _written(text, "map_name", r"""["'](?:4x4|8x8)["']""") or named[1] or "4x4"
    rules = rules_in(text)
    limit = rules.max_steps or (200 if named[1] else 100)  # by the id, whatever the map
    lake = BUILT_IN_LAKES[name.strip("\"'")]
    return Lake(
        lake.rows,
        rules
        if limit == lake.step_limit and not rules.max_steps
        else replace(rules, max_steps=limit),
    )
