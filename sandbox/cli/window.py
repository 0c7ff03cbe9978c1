"""`thin-ice [FILE]`"""

from argparse import Namespace
from pathlib import Path

from sandbox.files.worlds import find


def run(options: Namespace) -> None:
    found = find(options.file) if options.file else None
    from sandbox.app import App

    app = App(remembers=True)
    if found:
        app.workspace.open(found, Path(options.file).stem)
    app.run()
