# The PyInstaller recipe. Run it through `python build/run.py app`, which makes the icon first.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))
from sandbox import __version__

WORK = ROOT / "dist" / "work"
ICON = None if sys.platform == "linux" else str(WORK / "thin-ice.png")

analysis = Analysis(
    [str(ROOT / "build" / "entry.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "sandbox/assets")],
    # Commands and environments are imported by name.
    hiddenimports=[
        *collect_submodules("sandbox"),
        *collect_submodules("gymnasium.envs.toy_text"),
        *collect_submodules("gymnasium.envs.classic_control"),
    ],
    excludes=[
        *("tkinter", "pytest", "hypothesis", "mypy", "setuptools", "pkg_resources", "psutil"),
        "babel",
        *("rich", "pygments", "readline", "curses", "ssl", "_hashlib", "sqlite3"),
        *("PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk"),
        "numba.np.ufunc.tbbpool",
        "numba.np.ufunc.omppool",
    ],
    # The engine's cache is named after a digest of its sources, and an LGPL library must be
    # replaceable.
    module_collection_mode={"sandbox": "pyz+py", "crossfiledialog": "py"},
)
if sys.platform == "linux":
    # Every desktop has these, and older copies of ours would break its graphics drivers.
    SYSTEMS_OWN = ("libstdc++.so", "libgcc_s.so", "libz.so")
    analysis.binaries = [entry for entry in analysis.binaries if not entry[0].startswith(SYSTEMS_OWN)]


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    facts = {"FileDescription": "Thin Ice", "ProductName": "Thin Ice"}
    facts |= {"FileVersion": __version__, "ProductVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    fixed = info.FixedFileInfo(numbers, numbers)
    return info.VSVersionInfo(fixed, [info.StringFileInfo([table]), language])


modules = PYZ(analysis.pure)


def program(name, console):
    version = windows_version() if sys.platform == "win32" else None
    options = {"name": name, "console": console, "icon": ICON, "version": version}
    return EXE(modules, analysis.scripts, exclude_binaries=True, upx=False, **options)


programs = [program("thin-ice", console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program("thin-ice-console", console=True))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="thin-ice", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Thin Ice.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="org.thin-ice.sandbox",
        info_plist={"NSHighResolutionCapable": True},
    )
