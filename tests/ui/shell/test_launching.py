"""The app as a process of its own."""

import os
import signal
import subprocess
import sys
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from skybuilder.app.actions.notes import add_note
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.app.sending import send
from skybuilder.games import INFOS, load_game
from skybuilder.storage.home import Home
from skybuilder.storage.library import Library
from skybuilder_ui.shell.window import Window
from skybuilder_ui.single_copy import SingleCopy
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.prose import Prose
from tests.support.arranging import arranging
from tests.support.disk import notes, party

LEAN = """
import sys
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
from PySide6.QtWidgets import QApplication
from skybuilder_ui import app, cli
def report(self):
    self.processEvents()
    print(len(self.activeWindow().library.listings()), [name for name in opened if name.endswith(".sky")])
    print([m for m in sys.modules if m.startswith(("pydantic_core", "reportlab")) or m.endswith(".game")])
    return 0
app._Application.exec = report
cli.main([])
"""
STRAIGHT_IN = """
import gc, sys
from dataclasses import is_dataclass
from skybuilder_ui import app, cli
def report(self):
    self.processEvents()
    (window,) = (each for each in self.topLevelWidgets() if isinstance(each, app.Window))
    print(window.campaign_screen.view.isVisible(), bool(self.styleSheet()), gc.isenabled())
    late = (
        "reportlab", "PIL", "openpyxl", "library.screen", "cli.export", "journal.page",
        "packs.page", "roster_page", "recap_dialog", "trash_page", "reference_panel", "exports.discord",
        "wizard.frame", "wizard.pages", "npc_sheet", ".example", "play.tray", "QtNetwork",
        "entry_form", "model_form", "widgets.picker", "party_picker", "packs.editing", "_dialogs",
        "rest_dialog", "advance_dialog", "app.outlets", "exports.recap", "difflib",
        "fragile_sky.play", "fly_by_night.play", "storage.format_1",
    )
    print([name for name in sys.modules if name.endswith(late)])
    ours = {
        kind
        for name, module in sys.modules.items() if name.startswith("skybuilder")
        for kind in vars(module).values() if isinstance(kind, type) and kind.__module__ == name
    }
    # Only `dataclass(frozen=True)` compiles a class a guard of its own. `frozen` is the quick way.
    slow = [k for k in ours if is_dataclass(k) and k.__setattr__.__qualname__.startswith(k.__name__)]
    print(len(slow) < 10 or slow)
    return 0
app._Application.exec = report
cli.main(sys.argv[1:])
"""
EDITING = """
import sys
from pathlib import Path
from skybuilder_ui import app
from skybuilder_ui.shell import autosave, window
from tests.support.disk import write_notes
autosave.DELAY_MS = 10**6
open_file = window.Window.open_file
def open_and_edit(self, path):
    open_file(self, path)
    write_notes(self.campaign_screen.desk.table, "Unsaved")
    print(path.name, flush=True)
window.Window.open_file = open_and_edit
sys.exit(app.run(Path(sys.argv[1])))
"""


def test_a_launch_reads_the_index_alone_and_imports_no_rules(home):
    library, table = Library(Home(home)), party()
    for number in range(50):
        with arranging(table) as campaign:
            campaign.id = f"campaign {number}"  # Rivals would be opened, for their cards to compare them.
        library.add(table)
    library.listings()
    ran = subprocess.run([sys.executable, "-c", LEAN], capture_output=True, text=True, timeout=60)
    assert ran.stdout.splitlines() == ["50 []", "[]"], ran.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_second_launch_goes_to_the_first_and_a_shutdown_saves(qapp, home):
    library = Library(Home(home))
    first, second = (library.add(party(name)) for name in ("First", "Second"))
    with subprocess.Popen(
        [sys.executable, "-c", EDITING, first], stdout=subprocess.PIPE, text=True
    ) as running:
        try:
            assert running.stdout.readline() == "First.sky\n"
            assert SingleCopy(library.home).hand_over(second)
            assert running.stdout.readline() == "Second.sky\n"
            running.send_signal(signal.SIGTERM)
            assert running.wait(30) == 0
        finally:
            running.kill()
    assert notes(first) == notes(second) == "Unsaved"
    assert notes(library.backups.of_file(second)[0].path) == "Unsaved"


SEVERAL = """
import sys
from skybuilder_ui import app, cli
def report(self):
    for _ in range(3):
        self.processEvents()
    print(sorted(listing.title for listing in self.activeWindow().library.listings()))
    return 0
app._Application.exec = report
sys.exit(cli.main(sys.argv[1:]))
"""


def test_a_launch_takes_in_every_file_that_a_file_manager_passes(home, tmp_path):
    files = [Library(Home(tmp_path / "elsewhere")).add(party(name)) for name in ("First", "Second")]
    ran = subprocess.run([sys.executable, "-c", SEVERAL, *files], capture_output=True, text=True, timeout=60)
    assert ran.stdout == "['First', 'Second']\n", ran.stderr


FAULTY = """
import sys
from PySide6.QtCore import QTimer
from skybuilder_ui import app
from skybuilder_ui.shell import window
def fail(self, path):
    QTimer.singleShot(50, app.QApplication.quit)
    raise RuntimeError("Out of the blue")
window.Window.open_file = fail
sys.exit(app.run(app.Home.locate().library / "any.sky"))
"""


def test_a_fault_in_opening_the_first_file_is_logged_and_the_window_lives_on(home):
    ran = subprocess.run([sys.executable, "-c", FAULTY], capture_output=True, text=True, timeout=60)
    assert ran.returncode == 0, ran.stderr
    assert "Out of the blue" in Home(home).log.read_text()


@pytest.mark.parametrize("game_id", INFOS)
def test_a_launch_on_a_campaign_imports_no_library_and_no_other_page(home, game_id):
    path = Library(Home(home)).add(random_campaign(load_game(game_id), "Party", 2, Random(1)))
    ran = subprocess.run(
        [sys.executable, "-c", STRAIGHT_IN, path], capture_output=True, text=True, timeout=60
    )
    assert ran.stdout.splitlines() == ["True True True", "[]", "True"], ran.stderr


@pytest.mark.parametrize("game_id", INFOS)
def test_a_sheet_built_out_of_view_is_laid_out_as_one_built_in_view(qtbot, home, game_id):
    path = Library(Home(home)).add(random_campaign(load_game(game_id), "Party", 2, Random(1)))

    def places(in_view):
        qtbot.addWidget(window := Window(Home(home), Random(1), blank=True))
        window.setVisible(in_view)
        window.open_file(path)
        window.show()
        for _ in range(12):
            QApplication.processEvents()
        parts = window.campaign_screen.view.findChildren(QWidget)
        found = [(type(each), each.geometry()) for each in parts if each.isVisible()]
        window.close()
        return found

    assert places(in_view=False) == places(in_view=True) != []


def test_a_folded_rail_reads_the_journal_when_it_is_unfolded(qtbot, home):
    table = random_campaign(load_game("fractal"), "Party", 2, Random(1))
    send(table, add_note.request("The mast is cracked", False))
    qtbot.addWidget(window := Window(Home(home), Random(1), blank=True))
    window.resize(1100, 700)
    window.open_file(Library(Home(home)).add(table))
    window.show()
    latest = window.findChild(Prose)
    assert not latest.isVisible() and not latest.toPlainText()
    (handle,) = (b for b in window.findChildren(Button) if b.accessibleName() == "Dice and journal")
    qtbot.mouseClick(handle, Qt.MouseButton.LeftButton)
    assert latest.isVisible() and "The mast is cracked" in latest.toPlainText()
    window.close()
