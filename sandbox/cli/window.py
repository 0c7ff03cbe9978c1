"""`thin-ice [FILE]`"""

from argparse import Namespace
from pathlib import Path

from sandbox.errors import InputError
from sandbox.files.worlds import find


def run(options: Namespace) -> None:
    found = find(options.file) if options.file else None
    from sandbox.app import App

    app = App(remembers=True)
    if found:
        app.workspace.open(found, Path(options.file).stem)
    app.run()
    while app.page.starts_exhibit:
        refusal = ""
        try:
            if not _staff_left_the_exhibit():
                return
        except InputError as error:
            refusal = str(error)
        app = App(remembers=True)
        if refusal:
            app.workspace.tell(refusal)
        app.run()


def _staff_left_the_exhibit() -> bool:
    import pygame

    from sandbox.supervisor import Supervisor

    pygame.display.quit()  # or the system would take this process for a window that hangs
    supervisor = Supervisor(None)
    supervisor.run()
    return not supervisor.is_ending
