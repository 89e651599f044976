"""Opening, adding and printing a Starter adventure in the window."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QWindow
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from tests.support.pdf import pages_of, text_of


class Clicks(QObject):
    def __init__(self):
        super().__init__()
        self.count = 0

    def eventFilter(self, watched, event):
        self.count += isinstance(watched, QWindow) and event.type() == QEvent.Type.MouseButtonPress
        return False


def save_as_offered(app, folder):
    app.click("Save PDF…")
    with app.dialog("Save PDF") as dialog:
        assert isinstance(dialog, QFileDialog)
        app.click_at(next(each for each in dialog.findChildren(QPushButton) if "Save" in each.text()))
    app.wait_for_work()
    (path,) = folder.glob("*.pdf")
    return path


def print_from_the_library(app, folder, title, *more):
    """The file, and how many clicks it took. No key is pressed."""
    app.window.preferences.export_folder = str(folder)
    clicks = Clicks()
    QApplication.instance().installEventFilter(clicks)
    try:
        app.click("Adventures to run…")
        with app.dialog("Starter adventures"):
            app.assert_fits()
            app.click(f"Print the pack: {title}")
        with app.dialog("Print"):
            for name in more:
                app.click(name)
            app.assert_fits()
            path = save_as_offered(app, folder)
    finally:
        QApplication.instance().removeEventFilter(clicks)
    return path, clicks.count


def test_the_whole_pack_is_four_clicks_from_the_library(app, tmp_path):
    path, clicks = print_from_the_library(app, tmp_path, "Right of Way")
    assert (clicks, path.name) == (4, "Right of Way GM's whole pack.pdf")
    pages = [" ".join(page.text.split()) for page in pages_of(path)]
    cover = next(number for number, text in enumerate(pages) if "The GM's part" in text)
    theirs, secret = " ".join(pages[:cover]), " ".join(pages[cover:])
    assert all(each in theirs for each in ("Ines Calloway", "Notice of evacuation", "Map 1"))
    assert all(each in secret for each in ("What is going on", "Old Patience", "GM's key"))
    assert "GM only" not in theirs and "Old Patience" not in theirs


def test_the_players_part_alone_is_five(app, tmp_path):
    path, clicks = print_from_the_library(app, tmp_path, "Survived By", "Players' part")
    assert (clicks, path.name) == (5, "Survived By players' part.pdf")
    assert "Connie Baptiste" in text_of(path) and "GM only" not in text_of(path)


def test_it_opens_at_its_first_page_and_is_made_only_once(app):
    for _ in range(2):
        app.click("Adventures to run…")
        with app.dialog("Starter adventures"):
            app.click("Open: Wages at Six")
        assert app.window.campaign_screen.key == "notebook" and "Running Wages at Six" in app.text()
        app.click("Hide GM material")
        assert "Thrale" not in app.text() and "Running Wages at Six" not in app.text()
        app.click("Hide GM material")
        app.keys("Ctrl+L")
        app.restart()
    assert [each.title for each in app.window.library.listings()] == ["Wages at Six"]


def test_a_gm_adds_it_to_a_campaign_once_and_can_undo_that(app):
    app.click("Example: NightSky")
    before = app.campaign
    app.menu("File", "Print the adventure's pack…")
    assert "has no Starter adventure" in app.text()
    app.menu("File", "Add the Starter adventure…")
    with app.dialog("Add Dead Men's Pennies"):
        app.assert_fits()
        app.click("Add")
    assert app.campaign.characters == before.characters and "Running Dead Men's Pennies" in app.text()
    app.menu("File", "Add the Starter adventure…")
    with app.dialog("Add Dead Men's Pennies"):
        assert "in this campaign already" in app.text()
        app.click("Cancel")
    app.keys("Ctrl+Z")
    assert app.campaign == before
