"""What goes into the self-contained app, and what stays out."""

import re
import subprocess
import sys
from importlib.metadata import Distribution, distribution, distributions, packages_distributions
from pathlib import Path

from skybuilder_ui import qt_libraries

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = (ROOT / "skybuilder", ROOT / "ui/skybuilder_ui", ROOT / "resources/skybuilder_resources")

Entry = tuple[str, str, str]  # PyInstaller's: the name in the app, the source and the kind.

_UNUSED_MODULES = (
    *("PIL._imagingft", "PIL._imagingtk", "PIL.ImageQt", "PIL.ImageTk"),
    *("PySide6.QtDBus", "pydantic.mypy"),
    *("curses", "pydoc", "readline", "sqlite3", "tkinter", "unittest"),
)
# The app is in English, draws without OpenGL, runs on a desktop and has no internet. The GTK theme would
# bring all of GTK with it; the portal theme gives the desktop's own file dialogs instead.
_UNUSED_QT = re.compile(
    r"PySide6/(Qt/)?(translations/|opengl32sw|plugins/("
    r"egldeviceintegrations|generic|networkinformation|tls|wayland-graphics-integration-\w+|xcbglintegrations"
    r"|imageformats/(?!(lib)?q(jpeg|svg)\.)"
    r"|platforms/(?!(lib)?q(cocoa|offscreen|wayland|wayland-generic|windows|xcb)\.)"
    r"|\w+/(lib)?q(gtk3|tvirtualkeyboard)))"
)
# Every Linux desktop has these, and they must match its fonts, drivers and services. xkbcommon comes along,
# because its X11 half, which many desktops lack, works only with the same release.
_LEFT_TO_LINUX = {
    *(qt_libraries.ALWAYS.keys() - {"libxkbcommon.so.0"}),
    *qt_libraries.WINDOW,
    *qt_libraries.PRINTERS,
    *("libgcc_s.so.1", "libstdc++.so.6", "libX11-xcb.so.1"),
}


def own_modules() -> list[str]:
    """Every module, since games, screens and dialogs are imported by name."""
    files = (file.relative_to(package.parent) for package in PACKAGES for file in package.rglob("*.py"))
    return sorted(".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)


def own_files() -> list[tuple[str, str]]:
    """Each file that is not code, with its folder in the app."""
    return [
        (str(file), str(file.parent.relative_to(package.parent)))
        for package in PACKAGES
        for file in package.rglob("*")
        if file.is_file() and file.suffix not in (".py", ".pyc")
    ]


def dependencies() -> list[Distribution]:
    """The installed packages that Skybuilder needs to run, and those that they need."""
    installed = {_plain(package.name): package for package in distributions()}
    found: dict[str, Distribution] = {}
    waiting = [distribution("skybuilder")]
    while waiting:
        for requirement in waiting.pop().requires or ():
            name = _plain(re.split(r"[^\w.-]", requirement)[0])
            if not re.search(r"extra\s*==", requirement) and name in installed and name not in found:
                found[name] = installed[name]
                waiting.append(found[name])
    return [found[name] for name in sorted(found)]


def unused_modules() -> list[str]:
    """Includes all else that is installed, which libraries would pull in through their optional imports."""
    wanted = {"skybuilder", "pyinstaller", "pyinstaller-hooks-contrib"}
    wanted |= {_plain(package.name) for package in dependencies()}
    owners = packages_distributions()
    return [*_UNUSED_MODULES, *(name for name in owners if wanted.isdisjoint(map(_plain, owners[name])))]


def trim(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    binaries, datas = (
        [entry for entry in entries if not _UNUSED_QT.match(Path(entry[0]).as_posix())]
        for entries in (binaries, datas)
    )
    if sys.platform == "linux":
        binaries = _linked(binaries)
    names = {Path(name) for name, _, _ in binaries + datas}

    def is_whole(entry: Entry) -> bool:
        # macOS frameworks also link to folders, which are not entries.
        return sys.platform != "linux" or entry[2] != "SYMLINK" or Path(entry[1]) in names

    return list(filter(is_whole, binaries)), list(filter(is_whole, datas))


def _linked(binaries: list[Entry]) -> list[Entry]:
    """Drops the libraries that Linux supplies, and those that only they or a dropped plugin link to."""
    files = {Path(entry[0]).name: entry for entry in binaries if entry[2] != "SYMLINK"}
    loaded = re.compile(r"/plugins/|libpython|libpdfium")  # Opened by name, so nothing links to them.
    waiting = [name for name, entry in files.items() if entry[2] == "EXTENSION" or loaded.search(entry[0])]
    kept = set()
    while waiting:
        name = waiting.pop()
        if name in files and name not in kept and name not in _LEFT_TO_LINUX:
            kept.add(name)
            headers = subprocess.check_output(["objdump", "-p", files[name][1]], text=True)
            waiting += re.findall(r"NEEDED\s+(\S+)", headers)
    return [entry for entry in binaries if Path(entry[0]).name in kept]


def _plain(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()
