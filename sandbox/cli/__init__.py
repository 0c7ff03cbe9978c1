"""The `thin-ice` command. Only the commands that draw import pygame."""

import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from sandbox.errors import InputError
from sandbox.text import _, language_of_the_shell, use_language

FAULT, BAD_INPUT, INTERRUPTED = 1, 2, 130
_MODULES = {"open": "window", "self-test": "self_test"}


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads would slow the start
    gc.set_threshold(20_000)  # frequent collections would slow the start, and cost frames
    from sandbox.cli.arguments import parse  # loads numpy, so it comes after the lines above

    use_language(language_of_the_shell())
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        # Imported late: each command pays only for what it uses.
        import_module(f"sandbox.cli.{_MODULES.get(options.command, options.command)}").run(options)
    except InputError as error:
        _complain(str(error))
        return BAD_INPUT
    except (KeyboardInterrupt, BrokenPipeError):
        return INTERRUPTED
    except Exception as error:
        from sandbox.files.crash_log import record

        _complain(_("Something went wrong: {error}. {log}").format(error=error, log=record(error)))
        return FAULT
    return 0


def _complain(message: str) -> None:
    if sys.stderr:
        print("thin-ice:", *message.splitlines(), file=sys.stderr)
    else:  # a windowed build has nowhere to print
        import_module("pygame").display.message_box("Thin Ice", message, "error")
