"""The `thin-ice` command. Only the commands that draw import pygame."""

import sys
from collections.abc import Sequence

from sandbox.cli.arguments import parse
from sandbox.errors import InputError

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        # Imported late: each command pays only for what it uses.
        if options.command == "train":
            from sandbox.cli.train import run
        elif options.command == "solve":
            from sandbox.cli.solve import run
        else:
            from sandbox.cli.window import run
        run(options)
    except InputError as error:
        print("thin-ice:", *str(error).splitlines(), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
