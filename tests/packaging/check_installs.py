"""Installs Skybuilder each way that users can, and uses it from another folder. Linux only.

It downloads packages and needs the built app, so it runs only when named:

    python packaging/run.py build
    python packaging/run.py test tests/packaging/check_installs.py -n 0
"""

import ast
import json
import os
import re
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageCms, ImageColor, ImageGrab

from skybuilder.app.new_campaigns import random_campaign
from skybuilder.games import INFOS, load_game
from skybuilder.storage.sky_format import encode
from skybuilder_ui.games import LOOKS
from tests.support.arranging import arranging
from tests.support.serving import Visitor

ROOT = Path(__file__).resolve().parents[2]
APP = ROOT / "dist" / "skybuilder"
PACKAGES = (ROOT / "skybuilder", ROOT / "ui/skybuilder_ui", ROOT / "resources/skybuilder_resources")
SOURCES = {
    file.relative_to(package.parent).as_posix(): file
    for package in PACKAGES
    for file in package.rglob("*")
    if file.is_file() and file.suffix != ".pyc"
}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def bare_environment(home):
    """Nothing that leads back to the clone, to its Python or to the real user's files."""
    return {"HOME": str(home), "XDG_RUNTIME_DIR": str(home), "PATH": os.defpath, "LANG": "C.UTF-8"}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module", params=["wheel", "git", "app"])
def program(request, tmp_path_factory):
    home = tmp_path_factory.mktemp(request.param) / "Zoë's home"
    if request.param == "app":
        run(APP / "install.sh", env=bare_environment(home))
        return home / ".local/bin/skybuilder"
    source = request.getfixturevalue("wheel") if request.param == "wheel" else f"git+{ROOT.as_uri()}"
    folder = home.with_name("environment")
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    run(sys.executable, "-m", "pip", "--python", folder / "bin/python", "install", "--no-compile", source)
    return folder / "bin/skybuilder"


@pytest.fixture
def skybuilder(program, tmp_path):
    def command(*words):
        done = run(program, *words, cwd=tmp_path, env=bare_environment(tmp_path))
        assert done.stderr == ""
        return done.stdout

    return command


@pytest.fixture(scope="module")
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


@contextmanager
def launched(program, folder, display, *words):
    """Yields a function that waits for something to be true of the running app."""
    home = folder / "data"
    environment = bare_environment(folder) | {"DISPLAY": display, "SKYBUILDER_HOME": str(home)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([program, *words], cwd=folder, env=environment, **pipes) as app:

        def wait_for(what, condition):
            deadline = time.monotonic() + 45
            while not (found := condition()):
                assert not (home / "errors.log").exists(), (home / "errors.log").read_text()
                assert app.poll() is None, app.stdout.read()
                assert time.monotonic() < deadline, f"Never saw {what}"
                time.sleep(0.2)
            return found

        try:
            yield wait_for
            app.terminate()
            assert (app.communicate(timeout=60)[0], app.returncode) == ("", 0)
        finally:
            ImageGrab.grab(xdisplay=display).save(folder / "last-seen.png")
            app.kill()
    assert not (home / "errors.log").exists(), (home / "errors.log").read_text()


def xdotool(display, *words):
    environment = os.environ | {"DISPLAY": display, "LC_ALL": "C.UTF-8"}
    return subprocess.run(["xdotool", *words], env=environment, capture_output=True, text=True).stdout.strip()


def visible(display, title):
    return xdotool(display, "search", "--onlyvisible", "--name", title)


def pixels(display, *colours):
    counts = {colour: count for count, colour in ImageGrab.grab(xdisplay=display).getcolors(2**24)}
    return sum(counts.get(ImageColor.getrgb(colour), 0) for colour in colours)


def read(pdf):
    """The text, and how many drawn shapes there are."""
    with pypdfium2.PdfDocument(pdf) as document:
        text = " ".join(page.get_textpage().get_text_bounded() for page in document)
        shapes = [shape for page in document for shape in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])]
        return text, len(shapes)


def rename(file, name):
    campaign = json.loads(file.read_bytes())
    campaign["characters"][0]["name"] = name
    file.write_text(json.dumps(campaign))


@pytest.mark.parametrize("game", INFOS)
def test_it_exports_a_pdf(skybuilder, tmp_path, game):
    skybuilder("new", game, "-o", "party.sky", "--seed", "1")
    rename(tmp_path / "party.sky", "Marigold")
    skybuilder("export", "party.sky", "-o", "party.pdf")
    assert "Marigold" in read(tmp_path / "party.pdf")[0]


def test_it_prints_other_scripts(skybuilder, tmp_path):
    skybuilder("new", "nightsky", "-o", "party.sky", "--seed", "1")
    for name, pdf in (("Вера 星空", "plain.pdf"), ("Вера 星空 ليلى נועה आशा", "shaped.pdf")):
        rename(tmp_path / "party.sky", name)
        skybuilder("export", "party.sky", "-o", pdf)
    text, shapes = read(tmp_path / "shaped.pdf")
    assert "Вера" in text and "星空" in text and "[U+" not in text
    # Qt shapes the last three words, which are drawn as outlines.
    assert shapes >= read(tmp_path / "plain.pdf")[1] + 3


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("shop.csv", "Name;Description\r\nÉpée;Trouvée près du château – très usée\r\n".encode("cp1252")),
        ("shop.md", "# Shop\n\n| Name | Description |\n|---|---|\n| **Épée** | Old \\| worn |\n".encode()),
    ],
    ids=["Windows-1252", "Markdown"],
)
def test_it_reads_tables(program, tmp_path, name, table):
    (tmp_path / name).write_bytes(table)
    words = ("pack", name, "--game", "nightsky", "--kind", "item", "-o", "pack.json")
    run(program, *words, cwd=tmp_path, env=bare_environment(tmp_path))
    assert [entry["name"] for entry in json.loads((tmp_path / "pack.json").read_bytes())["entries"]] == [
        "Épée"
    ]


def test_it_serves_a_phone(program, skybuilder, tmp_path):
    skybuilder("new", "fragile-sky", "-o", "party.sky", "--seed", "1")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    command = [program, "serve", "party.sky", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, env=bare_environment(tmp_path), **pipes) as server:
        try:
            phone = Visitor(server.stdout.readline().strip().partition("\t")[2])
            parts = ("style.css", "page.js", "title.woff2", "sheet.pdf")
            assert [phone.ask(part).status for part in parts] == [200] * 4
            phone.press(phone.control("Harm 4"))
            with phone.stream() as events:
                assert "4 of 9" in next(events)
            server.terminate()
            assert (len(server.stdout.readlines()), server.wait(60)) == (1, 0)  # The screen's link alone.
        finally:
            server.kill()
    assert json.loads((tmp_path / "party.sky").read_bytes())["characters"][0]["harm"] == 4


def patch_of(display, colour):
    """The box around what is on the screen in nearly that colour, or None."""
    screen = ImageGrab.grab(xdisplay=display)
    difference = ImageChops.difference(screen, Image.new("RGB", screen.size, colour)).convert("L")
    return difference.point(lambda level: level < 6).getbbox()


def test_it_takes_an_avif_portrait_with_a_colour_profile(program, tmp_path, display):
    # A first portrait shows where to click.
    table = random_campaign(load_game("nightsky"), "Long Night", 1, Random(1))
    Image.new("RGB", (200, 200), "magenta").save(tmp_path / "old.jpg")
    with arranging(table) as campaign:
        campaign.characters[0].portrait = table.keep_portrait((tmp_path / "old.jpg").read_bytes())
    (tmp_path / "Long Night.sky").write_bytes(encode(table))
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    Image.new("RGB", (200, 200), "lime").save(tmp_path / "new.avif", icc_profile=profile)
    xdotool(display, "mousemove", "0", "0")  # A campaign that has just opened ignores a click on the spot.
    with launched(program, tmp_path, display, "Long Night.sky") as wait_for:
        _, _, right, bottom = wait_for("the old portrait", lambda: patch_of(display, "magenta"))
        xdotool(display, "windowfocus", "--sync", visible(display, "^Long Night"))
        xdotool(display, "mousemove", str(right - 20), str(bottom - 20), "click", "1")
        dialog = wait_for("the dialog", lambda: visible(display, "^Face of"))
        xdotool(display, "windowfocus", "--sync", dialog, "sleep", "1", "key", "Tab", "space")
        chooser = wait_for("the chooser", lambda: visible(display, "^Choose a portrait"))
        xdotool(display, "windowfocus", "--sync", chooser, "sleep", "1", "type", f"{tmp_path}/new.avif")
        xdotool(display, "sleep", "1", "key", "Return")
        wait_for("the preview", lambda: patch_of(display, "lime"))
        xdotool(display, "windowfocus", "--sync", dialog, "sleep", "1", "key", "Return")
        wait_for("the new portrait", lambda: patch_of(display, "lime") and not patch_of(display, "magenta"))


def test_it_opens_on_the_library(program, tmp_path, display):
    with launched(program, tmp_path, display) as wait_for:
        wait_for("the window", lambda: visible(display, "^Skybuilder$"))
        wait_for("the library", lambda: len(ImageGrab.grab(xdisplay=display).getcolors(2**24)) > 200)


@pytest.mark.parametrize("game", INFOS)
def test_it_opens_a_campaign_and_previews_its_sheets(program, skybuilder, tmp_path, display, game):
    skybuilder("new", game, "-o", "Long Night.sky", "--count", "2", "--seed", "1")
    look = LOOKS[game]
    with launched(program, tmp_path, display, "Long Night.sky") as wait_for:
        window = wait_for("the campaign's window", lambda: visible(display, "^Long Night"))
        wait_for("the game's colour", lambda: pixels(display, look.dark.page, look.light.page) > 500)
        white = pixels(display, "white")
        xdotool(display, "windowfocus", "--sync", window, "sleep", "0.5", "key", "ctrl+p")
        wait_for("the print dialog", lambda: visible(display, "^Print"))
        wait_for("a sheet of paper", lambda: pixels(display, "white") > white + 30_000)


def test_the_wheel_holds_every_file_and_no_other(wheel):
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == set(SOURCES)


@pytest.fixture(scope="module")
def modules():
    viewer = "PyInstaller.utils.cliutils.archive_viewer"
    listing = run(sys.executable, "-m", viewer, "--list", "--recursive", "--brief", APP / "skybuilder").stdout
    inside = APP / "_internal"
    compiled = (
        file.relative_to(inside).as_posix().split("lib-dynload/")[-1] for file in inside.rglob("*.so")
    )
    with zipfile.ZipFile(inside / "base_library.zip") as archive:
        return {*listing.split(), *map(module_name, [*compiled, *archive.namelist()])}


def module_name(path):
    return path.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def test_the_app_holds_every_module_and_resource(modules):
    assert {module_name(name) for name in SOURCES if name.endswith(".py")} - modules == set()
    for name, file in SOURCES.items():
        if file.suffix != ".py":
            assert (APP / "_internal" / name).read_bytes() == file.read_bytes()


def test_the_app_holds_all_that_is_imported_late_and_no_tools(modules):
    imported = set()
    for file in SOURCES.values():
        for node in ast.walk(ast.parse(file.read_bytes())) if file.suffix == ".py" else ():
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert imported - modules - {"os.path", *sys.builtin_module_names} == set()
    assert modules & {"hypothesis", "mypy", "pytest", "rich", "setuptools"} == set()
    assert list(APP.glob("_internal/PySide6/QtNetwork.*"))  # For a second launch.


def test_the_apps_libraries_all_link():
    inside = APP / "_internal"
    environment = os.environ | {"LD_LIBRARY_PATH": str(inside)}
    links = run("ldd", *inside.rglob("*.so*"), env=environment).stdout
    assert re.findall(r"\S+ => not found", links) == []
    assert f"libxcb-cursor.so.0 => {inside}" in links
    plugins = {file.stem for file in inside.glob("PySide6/Qt/plugins/*/*.so")}
    assert {"libcupsprintersupport", "libqjpeg", "libqsvgicon", "libxdg-shell"} <= plugins


def test_the_app_has_a_notice_for_each_work():
    works = {
        folder.name: list(folder.iterdir()) for folder in (APP / "licences").iterdir() if folder.is_dir()
    }
    assert [work for work, notices in works.items() if not notices] == []
    libraries = {file.name for file in (APP / "_internal").glob("lib*.so*") if not file.is_symlink()}
    assert {name for name in libraries if not name.startswith("libpython")} <= set(works)
    assert {"Skybuilder", "Fonts", "Python", "Qt", "pillow", "pydantic", "pypdfium2", "reportlab"} <= {
        work.partition("-")[0] for work in works
    }
    (crates,) = (APP / "licences").glob("pydantic_core-*-crates/README.txt")
    assert "pyo3" in crates.read_text(encoding="utf-8")
    (qt,) = (APP / "licences").glob("Qt-*")
    assert "Offer of source" in (qt / "README.txt").read_text() and (qt / "Built-in.txt").exists()


def test_the_desktop_opens_sky_files_with_the_app(tmp_path, display):
    environment = bare_environment(tmp_path / "my $home")
    run(APP / "install.sh", env=environment)
    entry = tmp_path / "my $home/.local/share/applications/skybuilder.desktop"
    assert run("desktop-file-validate", entry).stdout == ""
    file = tmp_path / "Long Night.sky"
    run(APP / "skybuilder", "new", "fractal", "-o", file, "--count", "2", env=environment)
    assert "application/x-skybuilder" in run("gio", "info", file, env=environment).stdout
    with launched(APP / "skybuilder", tmp_path, display) as wait_for:
        wait_for("the window", lambda: visible(display, "^Skybuilder$"))
        same_home = {"DISPLAY": display, "SKYBUILDER_HOME": str(tmp_path / "data")}
        run("gio", "open", file, env=environment | same_home)
        wait_for("the campaign", lambda: visible(display, "^Long Night"))
