"""`thin-ice export`"""

from argparse import Namespace
from pathlib import Path

from sandbox.cli.output import progress_bar
from sandbox.errors import InputError
from sandbox.files import exports
from sandbox.files.disk import require_room_for, write_whole
from sandbox.files.project import Project
from sandbox.files.setup import project_for
from sandbox.files.worlds import find_world
from sandbox.text import _


def _format(path: Path, history: bool) -> exports.Format:
    suffix = path.suffix.lower()
    if history and suffix != ".csv":
        raise InputError(_("--history needs a name that ends in .csv."))
    if suffix in (".png", ".gif"):
        from sandbox.views import figures  # the only formats that need pygame

        return figures.PICTURE if suffix == ".png" else figures.ANIMATION
    table = exports.HISTORY if history else exports.TABLE
    for known in (
        exports.TEXT,
        table,
        exports.ARRAYS,
        exports.SCRIPT,
        exports.LESSON,
        exports.PROJECT,
    ):
        if known.suffix == suffix:
            return known
    message = _("{path} must end in .txt, .png, .csv, .npz, .gif, .py, .toml or .thinice.")
    raise InputError(message.format(path=path))


def run(options: Namespace) -> None:
    target = Path(options.out)
    chosen, found = _format(target, options.history), find_world(options.project)
    require_room_for(target, options.force)
    project = (
        found if isinstance(found, Project) else project_for(found, Path(options.project).stem, {})
    )
    with progress_bar(_("Exporting")) as progress:
        write_whole(target, chosen.make(project, progress), options.force)
