"""What the probe does in the running app. Each script checks that its clicks did what they should."""

import os
import time
from functools import partial
from itertools import cycle, groupby, islice, pairwise
from statistics import quantiles

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QScrollArea, QWidget

from skybuilder.app.actions.encounters import prepare_with_foes, start_encounter
from skybuilder.app.sending import send
from skybuilder.basics.words import folded
from skybuilder.play.rules import play_rules
from skybuilder_ui.library.card import LibraryCard
from skybuilder_ui.shell.cast_list import CastList
from skybuilder_ui.views.sheet import SheetView
from skybuilder_ui.widgets.icon_rail import IconRail
from skybuilder_ui.widgets.marks import Marks
from tests.benchmarks.probe import megabytes

# How the names end of the controls that a sheet has for harm, which are clicked in turn.
CONTROLS = {
    "fragile-sky": ("Harm",),
    "fly-by-night": ("Terror",),
    "fractal": ("Gain Grit", "Spend Grit"),
    "skys-limit": ("Lose HP", "Regain HP"),
    "nightsky": (" up", " down"),
}
CLICKS, SWITCHES = 200, 60
_PAUSE = 0.015  # Between clicks, so that a run spans several autosaves, the first and dearest among them.
_THINK = 0.1  # Between clicks during a forecast, which by then is playing its fights.
_FRAME = 0.008  # Of idle time between two moves of the mouse.
_clock = time.thread_time if os.environ.get("BENCHMARK_CPU") else time.perf_counter


class Hand:
    def __init__(self, window, paints):
        self._window, self._paints, self._screen = window, paints, window.campaign_screen
        self._table = self._screen.desk.table
        self._names = cycle(CONTROLS[self._table.campaign.game])
        self._others = cycle([*self._table.campaign.party()[1:], self._table.campaign.party()[0]])

    def _click(self, widget, point, pause):
        """Seconds from when the click is due until the repaint ends, so a wait for the interpreter counts."""
        place = widget.mapTo(self._window, point)
        due = _clock() + pause * (_clock is time.perf_counter)
        time.sleep(pause)
        QTest.mouseClick(self._window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
        self._paints.finish()
        return _clock() - due

    def edit(self, pause=0):
        name, sheet, before = next(self._names), self._screen.view, self._table.campaign
        named = (each for each in sheet.findChildren(QWidget) if each.accessibleName().endswith(name))
        control = next(each for each in named if each.isVisible())
        sheet.findChild(QScrollArea).ensureWidgetVisible(control)
        point = control.centre_of(1) if isinstance(control, Marks) else control.rect().center()
        seconds = self._click(control, point, pause)
        assert self._table.campaign is not before, f"A click on {name} changed nothing."
        return seconds

    def switch(self, pause=0):
        cast, wanted = self._screen.findChild(CastList), next(self._others).id
        item = cast.item([entry.key for entry in cast.entries].index(wanted))
        cast.scrollToItem(item)
        QApplication.processEvents()
        seconds = self._click(cast.viewport(), cast.visualItemRect(item).center(), pause)
        assert self._screen.view.record_id == wanted
        return seconds


def p95(seconds):
    return quantiles(seconds, n=20)[-1]


def library(window, paints):
    cards = window.findChildren(LibraryCard)
    assert cards[0].isVisible() and len(window.library.listings()) == 50
    return {}


def sheet(window, paints):
    view = window.campaign_screen.view
    assert isinstance(view, SheetView) and view.isVisible()
    return {}


def encounter(window, paints):
    assert window.campaign_screen.key == "encounters"
    return {}


def clicks(window, paints):
    hand, file = Hand(window, paints), window.campaign_screen.file
    seconds, saves = [], set()
    window.campaign_screen.go(file.table.campaign.party()[-1].id)  # Every search for it is the longest.
    paints.finish()
    for _ in range(CLICKS):
        seconds.append(hand.edit(_PAUSE))
        saves.add(file.stamp)
    assert len(saves) > 2, "Autosave did not run."
    return {"click": p95(seconds), "switch": p95([hand.switch(_PAUSE) for _ in range(SWITCHES)])}


def search(window, paints):
    """Each key of some searches, once the palette has read the campaign."""
    from skybuilder_ui.palette.overlay import Palette

    window.search_wanted.emit()
    palette, seconds = window.findChild(Palette), []
    field = palette.findChild(QLineEdit)
    QTest.keyClick(field, "a")
    while not palette.found:
        QApplication.processEvents()
    for page in window.campaign_screen.desk.campaign.pages[:5]:
        field.clear()
        for letter in folded(page.title):
            start = _clock()
            QTest.keyClick(field, letter)
            paints.finish()
            seconds.append(_clock() - start)
        assert palette.found[0].title == page.title
    return {"search": p95(seconds)}


def writing(window, paints):
    """Each key of some sentences, in the middle of a long page with links."""
    from skybuilder.app.actions.pages import type_page
    from skybuilder.model.notebook import Passage
    from skybuilder_ui.notebook.editor.editor import PageEditor

    desk, seconds = window.campaign_screen.desk, []
    pages = desk.campaign.pages
    text = "\n\n".join(page.text for page in pages[:17])
    assert len(text.split()) >= 5000
    send(desk.table, type_page.request(pages[0].id, [Passage(text=text)]))
    desk.link_followed.emit(pages[0].id, "")
    paints.finish()
    field = window.findChild(PageEditor).current
    field.setFocus()
    field.put_caret(field.page.findBlockByNumber(field.page.blockCount() // 2).position())
    paints.finish()
    for letter in (typed := "the bell rings twice " * 8):
        due = _clock() + _PAUSE * (_clock is time.perf_counter)
        time.sleep(_PAUSE)
        QTest.keyClick(field, letter)
        paints.finish()
        seconds.append(_clock() - due)
    assert typed in desk.campaign.pages[0].text
    return {"key": p95(seconds)}


def evening(window, paints):
    hand, before = Hand(window, paints), megabytes()
    for step in islice(cycle([hand.edit] * 4 + [hand.switch]), 2500):
        step()
    assert window.save_now()
    return {"growth": megabytes() / before - 1}


def _open_fight(window, paints):
    """Starts the encounter behind the sheet. Returns the seconds from a click on its place to a sharp map."""
    screen = window.campaign_screen
    table, rail = screen.desk.table, screen.findChild(IconRail)
    send(table, start_encounter.request(table.campaign.board.encounters[0].id))
    if play_rules(table.campaign.game).turns:
        with table.change("Turn order") as draft:
            draft.board.running.orders, draft.board.running.round = [list(table.campaign.maps[0].tokens)], 1
    assert window.save_now() and isinstance(screen.view, SheetView)
    paints.finish()
    place = rail.item([entry.key for entry in rail.entries].index("encounters"))
    start = _clock()
    QTest.mouseClick(rail.viewport(), Qt.MouseButton.LeftButton, pos=rail.visualItemRect(place).center())
    paints.finish()
    from tests.support.map_hand import MapHand  # Any sooner, it would spare the app its imports.

    hand = MapHand(window)
    hand.settle()
    seconds = _clock() - start
    assert len(hand.canvas.scene.pieces) == 40 and not hand.canvas.backdrop.lacks_picture
    return hand, seconds


def _frames(window, paints, pixels):
    """For each move of the mouse, the seconds from when it is due until the window has been painted.

    Between two moves the app has its idle time, and whatever it is then in the middle of counts.
    """
    seconds = []
    for pixel in pixels:
        due = _clock() + _FRAME
        while _clock() < due:
            QApplication.processEvents()
        paints.after(partial(QTest.mouseMove, window.windowHandle(), pixel))
        seconds.append(_clock() - due)
    return p95(seconds)


def _sweep(stops, each):
    pixels = (start + (end - start) * (n + 1) / each for start, end in pairwise(stops) for n in range(each))
    return [pixel for pixel, _ in groupby((stops[0], *pixels))][1:]


def fight(window, paints):
    hand, opening = _open_fight(window, paints)
    canvas, (first, *others) = hand.canvas, window.campaign_screen.desk.campaign.maps[0].tokens
    aim = _frames(window, paints, _sweep([hand.pixel(each) for each in (first, *others)], 4))
    (x, y), columns, rows = hand.where(first), canvas.plan.columns, canvas.plan.rows
    tour = [(x, y), (x + 4, y + 3), (columns - 4, 4), (3, rows - 6), (x - 3, y), (x, y)]
    hand.press(first)
    drag = _frames(window, paints, _sweep([hand.pixel(each) for each in tour], 30))
    assert canvas.tool.carried
    hand.release(first)
    canvas.zoom(48 / canvas.camera.space)
    paints.finish()
    hand.settle()
    before, middle = canvas.camera, canvas.mapTo(window, canvas.rect().center())
    QTest.mousePress(window.windowHandle(), Qt.MouseButton.MiddleButton, pos=middle)
    ways = (0, 0), (420, 220), (-420, 220), (-420, -220), (420, -220)
    pan = _frames(window, paints, _sweep([middle + QPoint(*way) for way in ways], 40))
    assert canvas.camera != before
    return {"open": opening, "aim": aim, "drag": drag, "pan": pan}


def start(window, paints):
    """From the click on Start to the first turn, with the tray's questions at their defaults."""
    screen, desk = window.campaign_screen, window.campaign_screen.desk
    screen.go(
        "encounters", send(desk.table, prepare_with_foes.request("Crowd", [desk.campaign.npcs[0].id], 6))
    )
    paints.finish()

    def press(*names):
        buttons = (each for each in window.findChildren(QAbstractButton) if each.isVisible())
        paints.after(next(each for each in buttons if each.accessibleName() in names).click)

    began = _clock()
    press("Start")
    while desk.rolling:
        if desk.rolling.awaited:
            press(f"Pick {desk.campaign.party()[0].title}")
        else:
            press("Roll", "Apply", "Done")
    seconds, running = _clock() - began, desk.campaign.board.running
    assert running and (running.acting or not play_rules(desk.campaign.game).turns)
    return {"start": seconds}


def forecast(window, paints):
    """From the click that opens a prepared fight. Each later click is on a foe, and restarts it."""

    def named(name, within=window):
        found = (each for each in within.findChildren(QWidget) if each.accessibleName().endswith(name))
        return next(each for each in found if each.isVisible())

    def click(control):
        point = control.centre_of(1) if isinstance(control, Marks) else control.rect().center()
        return partial(
            QTest.mouseClick,
            window.windowHandle(),
            Qt.MouseButton.LeftButton,
            pos=control.mapTo(window, point),
        )

    def seconds_until(fights):
        while not (panel.answer and panel.answer.fights >= fights):
            assert panel.is_busy, "The forecast stopped short."
            QApplication.processEvents()
        paints.finish()
        return _clock() - began

    table, seconds = window.campaign_screen.desk.table, []
    window.campaign_screen.go("encounters")
    paints.finish()
    opening, began = click(named("Open Ambush")), _clock()
    paints.after(opening)
    from skybuilder_ui.forecast.fight_panel import (
        FightPanel,
    )  # Any sooner, it would spare the app its imports.
    from skybuilder_ui.play.seat import BriefSeat

    panel = window.findChild(FightPanel)
    figures = {"first": seconds_until(1), "whole": seconds_until(1000)}
    click(named("Cards"))()
    paints.finish()
    names = ("Harm",) if table.campaign.game == "fragile-sky" else (" down", " up")
    for name in islice(cycle(names), 101):
        press, before, due = (
            click(named(name, window.findChild(BriefSeat))),
            table.campaign,
            _clock() + _THINK,
        )
        while _clock() < due:
            QApplication.processEvents()
        assert panel.is_busy or not seconds, "The forecast was not running."
        press()
        paints.finish()
        seconds.append(_clock() - due)
        assert table.campaign is not before, f"A click on {name} changed nothing."
    return figures | {"click": p95(seconds[1:])}


def script(name):
    """Those with phones import the server, which the others must not pay for."""
    if name in ("phones", "crowd"):
        from tests.benchmarks import phones

        return getattr(phones, name)
    return globals()[name]
