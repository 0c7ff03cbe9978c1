"""Counts with their units, for axes and captions."""

from sandbox.text import ngettext
from sandbox.ui import numbers


def steps(count: float) -> str:
    text = ngettext("{count} step", "{count} steps", int(count))
    return text.format(count=numbers.compact(count))


def episodes(count: float) -> str:
    text = ngettext("{count} episode", "{count} episodes", int(count))
    return text.format(count=numbers.compact(count))
