"""`thin-ice exhibit [CONFIG.toml]`"""

import sys
from argparse import Namespace
from pathlib import Path

from sandbox.errors import InputError
from sandbox.files import crash_log, exhibit_file, exhibit_records
from sandbox.files.disk import make_folder, write_whole
from sandbox.resources import ASSETS
from sandbox.supervisor import Supervisor
from sandbox.text import _


def run(options: Namespace) -> None:
    given = Path(options.config).absolute() if options.config else None
    path = given or exhibit_file.usual_path()
    if options.new:
        if not given:
            make_folder(path.parent)
        write_whole(path, exhibit_file.TEMPLATE.read_bytes(), overwrite=False)
        print(_("Saved {path}").format(path=path))
    elif options.check:
        _check(path)
    else:
        Supervisor(given).run()


def _check(path: Path) -> None:
    settings, mistakes = exhibit_file.read_exhibit(path)
    if settings.display > (screens := _count_screens() or settings.display):
        problem = _("This computer has no screen {number}; it has {count}.")
        mistakes.append(
            f"{path.name}: display: " + problem.format(number=settings.display, count=screens)
        )
    titles = "".join(map(settings.title_in, settings.languages))
    if missing := _letters_that_the_font_lacks(titles):
        problem = _("The font cannot show {letters}").format(letters=" ".join(missing))
        mistakes.append(f"{path.name}: title: {problem}")
    if mistakes:
        for mistake in mistakes[:-1]:
            print("thin-ice:", mistake, file=sys.stderr)
        raise InputError(mistakes[-1])
    print(_("{path} has no mistakes.").format(path=path))
    if not settings.pin:
        print(_("It sets no PIN, so the two corners alone lead out."))
    print(_("Visits are counted in {path}").format(path=exhibit_records.visits_path()))
    print(_("The log is {path}").format(path=crash_log.log_path()))


def _letters_that_the_font_lacks(text: str) -> list[str]:
    import pygame

    pygame.font.init()
    font = pygame.Font(ASSETS / "fonts" / "Inter-SemiBold.ttf", 20)

    def drawn(letter: str) -> bytes:
        return pygame.image.tobytes(font.render(letter, False, "black"), "P")

    return sorted(letter for letter in set(text) if drawn(letter) == drawn("\uffff"))


def _count_screens() -> int:
    """0 where none can be asked, as over a remote shell."""
    import pygame

    try:
        pygame.display.init()
    except pygame.error:
        return 0
    is_real = pygame.display.get_driver() not in ("dummy", "offscreen")
    return pygame.display.get_num_displays() * is_real
