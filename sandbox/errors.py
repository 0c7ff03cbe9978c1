"""The one error that means "the input is at fault", and the check that most often raises it."""

from sandbox.text import _, figure


class InputError(ValueError):
    """Its message is one line that names the cause, fit to show as it is."""


def require_between(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:  # written this way round so that NaN fails too
        raise InputError(
            _("{name} must be from {low} to {high}, not {value}.").format(
                name=name, low=_plain(low), high=_plain(high), value=_plain(value)
            )
        )


def _plain(number: float) -> str:
    return figure(number).removesuffix(".0")
