"""The start-up path, in a process of its own."""

import json
import os
import subprocess
import sys

from skybuilder.storage.home import Home
from skybuilder.storage.library import Library
from skybuilder.storage.preferences import Preferences
from tests.support.disk import party

LAUNCH = """
import sys
from PySide6.QtGui import QTextLayout
from skybuilder_ui import app, cli, theme
def run(self):
    self.processEvents()
    window = self.activeWindow()
    screen = window.campaign_screen
    print(window.geometry().getRect(), window.isMaximized(), screen and screen.key)
    exec(sys.argv[1])
    self.processEvents()
    window.close()
    return 0
app._Application.exec = run
cli.main([])
"""


def launch(then="", **environment):
    command = [sys.executable, "-c", LAUNCH, then]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=60, env=os.environ | environment)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout.strip()


def screen_of(folder, width, height):
    """For a launch from that folder: Qt splits its options at colons, so the path can have no drive."""
    (folder / f"{width}.json").write_text(json.dumps({"screens": [{"width": width, "height": height}]}))
    return f"offscreen:configfile={width}.json"


def test_it_comes_back_as_it_was_left_or_sanely(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QT_QPA_PLATFORM", screen_of(tmp_path, 1366, 768))
    path, large = Library(Home(home)).add(party()), screen_of(tmp_path, 3000, 2000)
    leave = "window.open_file(window.library.listings()[0].path); window.campaign_screen.go('rules');"
    launch(leave + "window.setGeometry(1700, 1200, 1200, 700)", QT_QPA_PLATFORM=large)
    path = path.rename(path.with_name("Renamed.sky"))
    assert launch(QT_QPA_PLATFORM=large) == "(1700, 1200, 1200, 700) False rules"
    path.unlink()
    on_screen = "print(window.screen().geometry().contains(window.geometry().center())); window.showNormal()"
    assert launch(on_screen).endswith("True None\nTrue")  # A small screen is filled.
    assert launch("window.showMaximized()", QT_QPA_PLATFORM=large).endswith("False None")
    assert launch(QT_QPA_PLATFORM=large).endswith("True None")


def test_a_campaign_opens_at_its_last_page(app):
    app.open(party())
    app.go("Journal")
    app.restart()
    app.click("Night watch")
    assert app.window.campaign_screen.key == "journal"


def test_the_page_in_view_is_on_disk_before_any_crash(app, qtbot):
    app.open(party())
    app.go("Journal")
    qtbot.waitUntil(lambda: Preferences.load(app.window.home).pages == {app.campaign.id: "journal"})


def test_our_own_fonts_draw_symbols_and_other_scripts(tmp_path):
    (tmp_path / "fonts.conf").write_text("<fontconfig></fontconfig>")
    draw = """
line = QTextLayout("→✓−›★李明ليلى", theme.font()); line.beginLayout(); line.createLine(); line.endLayout()
runs = line.glyphRuns()
print(all(all(run.glyphIndexes()) for run in runs), [run.rawFont().familyName() for run in runs])"""
    drawn = launch(draw, FONTCONFIG_FILE=str(tmp_path / "fonts.conf")).splitlines()[-1]
    assert drawn.startswith("True") and "Arabic" in drawn and "WenQuanYi" in drawn
