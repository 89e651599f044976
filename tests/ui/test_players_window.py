"""The players' window, worked from the GM's."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QLineF, QPoint, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from skybuilder.app.new_campaigns import example_campaign, random_campaign
from skybuilder.app.players_screen import PlayersScreen, ScreenChoice
from skybuilder.games import INFOS, load_game
from skybuilder.model.notebook import Audience, Page, Passage
from skybuilder_ui.players_screen.aim_label import clear_place
from skybuilder_ui.players_screen.composer import Composer
from tests.app.test_players_screen import first_foe, in_a_fight
from tests.support.map_hand import MapHand
from tests.support.mapped_fights import map_the_twins
from tests.support.pictures import noise, saved
from tests.support.secrets import twins

COPY = "Copy of the players’ screen"


def is_behind(presenter):
    return presenter.findChild(QTimer, options=Qt.FindChildOption.FindDirectChildrenOnly).isActive()


def caught_up(app):
    """The presenter, once it has drawn by itself."""
    presenter = app.window.campaign_screen.presenter
    app.settle()
    for _ in range(500):
        if not is_behind(presenter):
            break
        QTest.qWait(10)
    return presenter


def with_page(app, *passages):
    table = example_campaign(load_game("fractal"))
    key = table.pictures.add(saved(noise()))
    page = Page(title="<b>Deed</b>", passages=[each(key) for each in passages])
    with table.change("Page") as draft:
        draft.add_pages([page])
    app.open(table)
    app.keys("F5")
    app.window.campaign_screen.go("notebook", page.id)
    return key


def test_it_opens_without_the_focus_and_its_keys_blank_and_freeze_it(app):
    app.open(in_a_fight()[0])
    assert app.window.campaign_screen.presenter is None and not app.all(COPY)
    QTest.keyClick(app.window, Qt.Key.Key_F5)
    for _ in range(3):
        QApplication.processEvents()
    assert QApplication.activeWindow() is app.window
    presenter = caught_up(app)
    assert presenter.window.isVisible() and not presenter.window.isFullScreen()
    app.keys("F7", "N")
    assert (caught_up(app).state, presenter.shown.fight.acting.short_name) == ("Frozen", "Mara")
    app.keys("F7")
    assert caught_up(app).shown.fight.acting.short_name == "Łucja"
    app.keys("F6")
    picture = caught_up(app).window.grab().toImage()
    black = picture.copy()
    black.fill(QColor("black"))
    assert picture == black
    app.click(COPY)
    app.assert_fits()
    app.click("Show the party")
    assert caught_up(app).shown.subject == "The party"
    app.keys("Ctrl+L")
    assert not [each for each in QApplication.topLevelWidgets() if each.windowTitle().startswith("Players")]


def test_its_keys_work_where_it_keeps_the_focus(app):
    app.open(in_a_fight()[0])
    app.keys("F5")
    presenter, before, elsewhere = caught_up(app), app.campaign, QWidget()
    elsewhere.show()
    elsewhere.activateWindow()
    assert QTest.qWaitForWindowActive(elsewhere)
    states = []
    for key in (Qt.Key.Key_F6, Qt.Key.Key_N, Qt.Key.Key_F6, Qt.Key.Key_F7, Qt.Key.Key_F7, Qt.Key.Key_F5):
        QTest.keyClick(presenter.window, key)
        states.append(presenter.state)
    elsewhere.close()
    assert states == ["Blank", "Blank", "Live", "Frozen", "Live", "Closed"] and app.campaign is before


def test_a_click_draws_nothing_until_it_is_over(app):
    app.open(in_a_fight()[0])
    app.keys("F5")
    presenter = caught_up(app)
    before = presenter.picture
    QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_N)
    assert presenter.picture is before and is_behind(presenter)
    assert caught_up(app).picture != before


def test_a_single_character_has_none_of_it(app):
    table = random_campaign(load_game("nightsky"), "", 1, Random(1))
    table.campaign = table.campaign.model_copy(update={"solo": True})
    app.open(table)
    app.keys("F5", "F6")
    assert app.window.campaign_screen.presenter is None
    assert not any("layers" in each.text() for each in app.window.menuBar().actions() if each.isVisible())


def test_showing_a_secret_page_asks_reveals_it_and_undo_takes_it_off_a_frozen_screen(app):
    with_page(app, lambda _: Passage(text="\n\n".join(f"Clause <i>{n}</i>" for n in range(30))))
    app.click("Show to players")
    with app.dialog("Reveal it"):
        app.click("Cancel")
    assert not caught_up(app).shown.handout and not app.campaign.pages[-1].is_known
    app.click("Show to players")
    with app.dialog("Reveal it"):
        app.click("Reveal and show")
    first = caught_up(app).picture
    app.keys("F9")
    assert caught_up(app).composer.leaf == 1 and caught_up(app).picture != first
    app.keys("F7")
    app.click("Undo")
    assert not caught_up(app).shown.handout and not app.campaign.pages[-1].is_known


def test_a_picture_in_a_secret_passage_is_shown_alone_once_that_is_revealed(app):
    key = with_page(app, lambda key: Passage(text=f"![Seal](picture:{key})", audience=Audience.GM))
    app.click_at(app.find("Seal").parentWidget(), app.find("Seal").geometry().center())
    QTest.keyClick(app.window.focusWidget(), Qt.Key.Key_Home)
    app.window.campaign_screen.view.editor.show_menu(app.window.focusWidget(), QPoint(400, 300))
    app.pick("Show this picture")
    with app.dialog("Reveal it"):
        assert "GM-only passage" in app.text()
        app.click("Reveal and show")
    shown = caught_up(app).shown
    assert (shown.subject, list(shown.handout.pictures)) == ("A picture", [key])


def test_the_map_shows_aims_moves_pings_and_a_tokens_face(app):
    app.open(in_a_fight()[0])
    app.keys("F5")
    hand, foe, presenter = MapHand(app.window), first_foe(app.table), caught_up(app)
    hand.press(presenter.shown.fight.acting.id)
    hand.point((5, 5))
    assert caught_up(app).aiming.path[-1] == (5, 5)
    hand.release((5, 5))
    assert caught_up(app).aiming is None
    hand.click(foe.id)
    assert caught_up(app).aiming.targets == (foe.id,)
    hand.click((9, 9), modifier=Qt.KeyboardModifier.AltModifier)
    assert presenter.window.pings.at
    hand.click(foe.id, Qt.MouseButton.RightButton)
    app.pick("Show to players")
    assert caught_up(app).shown.portrait.id == foe.id and not presenter.window.pings.at


def test_an_inch_is_measured_kept_and_panned_by_whole_spaces(app):
    app.open(in_a_fight()[0])
    app.menu("Players", "Measure an inch")
    with app.dialog("Measure an inch"):
        app.type("Diagonal in inches", "15")
        app.click("Use this size")
    presenter = caught_up(app)
    size, battle = presenter.window.screen().size(), presenter.composer.map
    inch = pytest.approx((size.width() ** 2 + size.height() ** 2) ** 0.5 / 15)
    assert battle.camera.space * presenter.composer.zoom == inch
    before = battle.camera
    app.keys("N")
    assert caught_up(app) and battle.camera == before
    app.click(COPY)
    app.click_at(app.find("What the players see"))
    app.keys("Right")
    assert battle.camera.left == before.left - round(before.space)
    app.menu("Players", "Measure an inch")
    with app.dialog("Measure an inch"):
        app.click("Larger")
        app.click("Cancel")
    app.restart()
    assert list(app.window.preferences.dots_per_inch.values()) == [inch]


@pytest.mark.parametrize("game_id", INFOS)
def test_twins_that_differ_only_in_secrets_give_the_same_pixels(qapp, game_id):
    pair = twins(load_game(game_id), 1)
    pictures = []
    for table in map_the_twins(*pair, 1) if game_id == "fragile-sky" else pair:
        screen, composer = PlayersScreen(table), Composer(qapp)
        harbour = next(page for page in table.campaign.pages if page.title == "The harbour")
        pictures.append([])
        for choice in (ScreenChoice(), ScreenChoice("party"), ScreenChoice("page", harbour.id)):
            screen.show(choice)
            pictures[-1].append(composer.compose(screen.content(), None, QSize(640, 360), 1))
    assert pictures[0] == pictures[1]
    assert pictures[0][0] != pictures[0][1] != pictures[0][2]


_TWO_DISPLAYS = """
from PySide6.QtWidgets import QApplication, QWidget
from skybuilder_ui.players_screen.aim_label import clear_place
from skybuilder_ui.players_screen.composer import Composer
from skybuilder_ui.players_screen.window import PlayersWindow

app = QApplication([])
laptop, tv = app.screens()
gm = QWidget()
gm.show()
players = PlayersWindow(gm, Composer(gm))
players.open_on("TV")
for display in (laptop, tv, laptop):
    gm.setGeometry(display.geometry().adjusted(50, 50, -50, -50))
    gm.windowHandle().setScreen(display)
    for _ in range(3):
        app.processEvents()
    print(players.screen().name() if players.isVisible() and players.isFullScreen() else players.is_waiting)
"""


def test_it_fills_another_display_and_gives_way_while_the_gms_window_is_there(tmp_path):
    displays = [
        {"name": n, "x": x, "y": 0, "width": 1280, "height": 720} for n, x in (("Lap", 0), ("TV", 1280))
    ]
    (tmp_path / "two.json").write_text(json.dumps({"screens": displays}))
    paths = os.pathsep.join(str(Path(each).resolve()) for each in sys.path)
    env = {**os.environ, "QT_QPA_PLATFORM": "offscreen:configfile=two.json", "PYTHONPATH": paths}
    done = subprocess.run(
        [sys.executable, "-c", _TWO_DISPLAYS],
        cwd=tmp_path,
        env=env,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.stdout.split() == ["TV", "True", "TV"], done.stderr


def test_a_screen_reader_gets_what_it_shows(app):
    app.open(in_a_fight()[0])
    app.keys("F5")
    foe, window = first_foe(app.table), caught_up(app).window
    MapHand(app.window).click(foe.id)
    shown = caught_up(app).shown
    told = QAccessible.queryAccessibleInterface(window).text(QAccessible.Text.Description)
    assert f"now {shown.fight.acting.name}" in told and f"aims at {foe.name_for_players}" in told
    assert all(each.name in told for each in (*shown.fight.order, *shown.clocks))
    assert "Harm " in told and "foe, unhurt, column " in told
    app.keys("F6")
    assert caught_up(app).window.accessibleDescription() == "Nothing"


def test_a_screen_reader_gets_a_handout_without_its_secrets(app):
    with_page(
        app,
        lambda key: Passage(text=f"Signed **here**. ![A seal](picture:{key})\n\n|Who|Owes|\n|-|-|\n|Pell|3|"),
        lambda _: Passage(text="Forged", audience=Audience.GM),
    )
    app.click("Show to players")
    with app.dialog("Reveal it"):
        app.click("Reveal and show")
    told = caught_up(app).window.accessibleDescription()
    assert told == "<b>Deed</b>\nSigned here. (Picture A seal)\nWho, Owes\nPell, 3"


@pytest.mark.parametrize("seed", range(5))
def test_an_aims_label_keeps_clear_of_a_crowd(seed):
    rng, room, line = Random(seed), QRectF(0, 0, 930, 620), QLineF(400, 300, 520, 330)
    covered = [QRectF(rng.randrange(250, 650), rng.randrange(150, 450), 70, 50) for _ in range(25)]
    box = clear_place(QSizeF(420, 36), room, line, covered)
    assert room.contains(box) and not any(map(box.intersects, covered))
    assert QLineF(clear_place(box.size(), room, line, []).center(), line.center()).length() < 70
