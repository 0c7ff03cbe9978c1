"""Builds the double-click app for this system into dist/, with its licences and an archive."""

import io
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from collections import Counter
from importlib import metadata
from pathlib import Path

import pygame
from packaging.requirements import Requirement
from PyInstaller.__main__ import run as run_pyinstaller

from sandbox import __version__

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
WORK = DIST / "work"
MOST_BYTES = 100_000_000
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_LICENCE = re.compile(r"licen[cs]e|copying|notice|lgpl", re.IGNORECASE)


def make_icon() -> None:
    icon = pygame.Surface((1024, 1024), pygame.SRCALPHA)
    shape = '<rect x="72" y="72" width="880" height="880" rx="200" fill="#cfe6f8"/>'
    tile = f'<svg width="1024" height="1024">{shape}</svg>'
    icon.blit(pygame.image.load(io.BytesIO(tile.encode()), "tile.svg"))
    icon.blit(
        pygame.image.load_sized_svg(ROOT / "assets/sprites/penguin.svg", (840, 840)), (92, 76)
    )
    WORK.mkdir(parents=True, exist_ok=True)
    pygame.image.save(icon, WORK / "thin-ice.png")


def needed_by(name: str) -> set[str]:
    wanted = map(Requirement, metadata.requires(name) or [])
    direct = {
        need.name for need in wanted if not need.marker or need.marker.evaluate({"extra": ""})
    }
    return direct.union(*map(needed_by, direct))


def copy_licences(folder: Path) -> None:
    sources = {
        "thin-ice/LICENSE": ROOT / "LICENSE",
        "inter/LICENSE.txt": ROOT / "assets/fonts/LICENSE.txt",
        "lucide/LICENSE.txt": ROOT / "assets/icons/LICENSE.txt",
        "README.txt": ROOT / "build/third-party.txt",
    }
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        sources |= {f"python/{path.name}": path for path in Path(home).glob("LICENSE*")}
    for name in needed_by("thin-ice") | {"pyinstaller"}:
        for file in metadata.files(name) or []:
            if _LICENCE.search(str(file)) and file.suffix not in (".py", ".pyc"):
                sources[f"{name}/{'-'.join(file.parts[1:][-3:])}"] = Path(file.locate())
    for target, source in sources.items():
        (folder / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / target)


def add_exhibit_launcher(folder: Path) -> None:
    if SYSTEM == "windows":
        script = '@start "" "%~dp0thin-ice.exe" exhibit %*\r\n'
        (folder / "Start the exhibit.cmd").write_bytes(script.encode())
    elif SYSTEM == "macos":
        program = '"$(dirname "$0")/Thin Ice.app/Contents/MacOS/thin-ice"'
        (path := folder / "Start the exhibit.command").write_text(
            f'#!/bin/sh\nexec {program} exhibit "$@"\n'
        )
        path.chmod(0o755)
    else:  # file managers run a program on a double click, but open a script in an editor
        (folder / "thin-ice-exhibit").symlink_to("thin-ice")


def make_archive(folder: Path) -> Path:
    base = DIST / f"thin-ice-{__version__}-{SYSTEM}-{platform.machine().lower()}"
    if SYSTEM == "macos":  # ditto keeps the bundle's links and its signature
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, f"{base}.zip"], check=True)
        return Path(f"{base}.zip")
    if SYSTEM == "windows":
        return Path(shutil.make_archive(str(base), "zip", folder.parent, folder.name))
    with tarfile.open(f"{base}.tar.xz", "w:xz", preset=2) as archive:  # gzip would pass the limit
        archive.add(folder, folder.name)
    return Path(f"{base}.tar.xz")


def report(folder: Path, archive: Path) -> None:
    sizes: Counter[str] = Counter()
    for path in folder.rglob("*"):
        if path.is_file() and not path.is_symlink():
            parts = [part for part in path.relative_to(folder).parts if part != "_internal"]
            sizes[re.split(r"\.libs|_ce", parts[0])[0]] += path.stat().st_size
    packed, unpacked = archive.stat().st_size / 1e6, sizes.total() / 1e6
    print(f"{archive.name}: {packed:.0f} MB; unpacked {unpacked:.0f} MB")
    for name, size in sizes.most_common(7):
        print(f"  {size / 1e6:4.0f} MB  {name}")


def main() -> None:
    make_icon()
    places = ["--distpath", str(DIST), "--workpath", str(WORK)]
    run_pyinstaller([str(ROOT / "build/thin-ice.spec"), "--noconfirm", "--log-level=WARN", *places])
    folder = DIST / "thin-ice"
    if SYSTEM == "macos":
        shutil.rmtree(folder)
        shutil.copytree(DIST / "Thin Ice.app", folder / "Thin Ice.app", symlinks=True)
    elif SYSTEM == "linux":
        for path in (
            ROOT / "build/thin-ice.desktop",
            ROOT / "build/add-to-menu.sh",
            WORK / "thin-ice.png",
        ):
            shutil.copy(path, folder)
    add_exhibit_launcher(folder)
    copy_licences(folder / "licences")
    archive = make_archive(folder)
    report(folder, archive)
    if archive.stat().st_size > MOST_BYTES:
        sys.exit("The archive is over its limit of 100 MB.")


if __name__ == "__main__":
    main()
