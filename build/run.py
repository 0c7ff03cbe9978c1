"""Sets up a private environment in `.venv`, then runs a task in it.

python build/run.py [ARGUMENTS]   the app, or any `thin-ice` command
python build/run.py test          the tests
python build/run.py lint          ruff, mypy and the import rules
python build/run.py app           the double-click app, into dist/
python build/run.py benchmark     speed and learning figures
python build/run.py endurance     the long runs of random input, and the soak
python build/run.py translate     updates and compiles the catalogues
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = "build/constraints.txt"

# Each task: the extra that it needs, and the arguments for Python, one list per command.
TASKS = {
    "test": ("test", [["-m", "pytest"]]),
    "benchmark": ("test", [["-m", "tests.benchmarks"]]),
    "translate": ("test", [["build/translate.py"]]),
    "endurance": ("test", [["-m", "tests.endurance"]]),
    "app": ("app", [["build/package.py"]]),
    "lint": (
        "lint",
        [
            ["-m", "ruff", "check"],
            ["-m", "ruff", "format", "--check"],
            ["-m", "mypy"],
            ["-c", "from importlinter.cli import lint_imports; exit(lint_imports(no_cache=True))"],
        ],
    ),
}


def install(extra: str) -> None:
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", CONSTRAINTS))
    digest = hashlib.sha256(recipe + bytes(ROOT)).hexdigest()[:12]
    done = ENVIRONMENT / f"installed-{extra}-{digest}"
    if done.exists() and PYTHON.exists():
        return
    print("Setting up Thin Ice. This takes a minute, once.", file=sys.stderr)
    # Without pip of its own, since some systems ship Python without `ensurepip`.
    venv.create(ENVIRONMENT, symlinks=os.name != "nt")
    pip = [sys.executable, "-m", "pip", "--python", str(PYTHON), "install", "--quiet"]
    project = f".[{extra}]" if extra else "."
    options = ["--disable-pip-version-check", "-c", CONSTRAINTS, "-e", project]
    subprocess.run([*pip, *options], cwd=ROOT, stdout=sys.stderr, check=True)
    done.touch()


def main(arguments: list[str]) -> None:
    if arguments and arguments[0] in TASKS:
        extra, commands = TASKS[arguments[0]]
        install(extra)
        for command in commands:
            subprocess.run([PYTHON, *command, *arguments[1:]], cwd=ROOT, check=True)
    else:
        install("")
        subprocess.run([PYTHON, "-m", "sandbox", *arguments], check=True)


if __name__ == "__main__":
    if sys.hexversion < 0x030B0000:
        sys.exit("Thin Ice needs Python 3.11 or newer.")
    try:
        main(sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
    except KeyboardInterrupt:
        sys.exit(130)
