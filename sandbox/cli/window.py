"""`thin-ice [FILE]`"""

import os
from argparse import Namespace

from sandbox.files.worlds import named_world


def run(options: Namespace) -> None:
    world = named_world(options.file) if options.file else None
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from sandbox.app import App

    App(world).run()
