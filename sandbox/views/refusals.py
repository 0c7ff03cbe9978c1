"""Tells people why what they asked for was refused."""

from collections.abc import Iterator
from contextlib import contextmanager

from sandbox.errors import InputError
from sandbox.ui.context import Ui


@contextmanager
def refusing(ui: Ui) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        ui.notices.show(str(error))
