"""Drives the real window as a user would: by what controls are called, with real clicks and keys."""

import os
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QScrollArea,
    QSpinBox,
    QTextBrowser,
    QWidget,
)

from skybuilder.storage.home import Home
from skybuilder_ui.play.deed_buttons import DeedButtons
from skybuilder_ui.play.seat import BriefSeat
from skybuilder_ui.shell.window import Window
from skybuilder_ui.widgets.dialog import ClickShield
from skybuilder_ui.widgets.icon_rail import IconRail
from skybuilder_ui.widgets.job_bar import JobBar
from skybuilder_ui.widgets.layout import scroll_areas
from skybuilder_ui.widgets.marks import Marks
from skybuilder_ui.widgets.nav_list import NavList
from skybuilder_ui.widgets.slots import SlotZone
from skybuilder_ui.widgets.tiles import TileFace
from skybuilder_ui.widgets.toast import clear_toasts

os.environ["SKYBUILDER_ADDRESS"] = "127.0.0.1"  # Outside pytest too: a tour opens Invite players.

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


class Driver:
    """Controls are found by accessible name, among those in view in the topmost window.

    A dialog that no `with app.dialog(title)` expects fails the next step.
    """

    def __init__(self, seed=1):
        self._expected = []
        self._seed = seed
        self._launch()

    def _launch(self):
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        self.window = Window(Home.locate(), Random(self._seed))
        self.window.resize(1366, 768)
        self.window.show()
        self.settle()

    def restart(self):
        self.finish()
        self._launch()

    def finish(self):
        left_open = QApplication.activeModalWidget()
        title = left_open and left_open.windowTitle()
        while top := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            top.close()
        closed = self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert not left_open, f"A dialog was left open: {title}"
        assert closed

    def open(self, table):
        """Puts a prepared campaign into the library and opens it."""
        self.window.open_file(self.window.library.add(table))
        self.settle()

    @property
    def table(self):
        return self.window.campaign_screen.desk.table

    @property
    def campaign(self):
        return self.table.campaign

    @property
    def top(self):
        return QApplication.activeModalWidget() or self.window

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if not self.top.isActiveWindow() and not QApplication.activePopupWidget():
            self.top.activateWindow()
            for _ in range(200):  # qWaitForWindowActive crashes if a dialog closes by itself meanwhile.
                if self.top.isActiveWindow():
                    break
                QTest.qWait(5)

    @contextmanager
    def dialog(self, title):
        """The dialog whose title starts so must be open now, and closed by the end of the block."""
        self.settle()
        dialog = self.top
        assert dialog is not self.window, f"No dialog opened. In view: {self.text()}"
        assert dialog.windowTitle().startswith(title)
        assert dialog.width() <= 1366 and dialog.height() <= 768
        self._expected.append(dialog)
        yield dialog
        self.settle()
        assert self.top is not dialog, f"The dialog stayed open: {self.text()}"
        self._expected.pop()

    def _ready(self):
        self.settle()
        top = self.top
        assert top is self.window or top in self._expected, f"Unexpected dialog: {top.windowTitle()}"
        return top

    def all(self, name, kind=QWidget):
        widgets = self._ready().findChildren(kind)
        found = [w for w in widgets if w.accessibleName() == name and w.isVisible()]
        if kind is QAbstractButton:  # A weapon's tile shares its name with its chip in the tray.
            found = [w for w in found if not isinstance(w, TileFace)]
        return sorted(found, key=lambda w: w.mapToGlobal(QPoint()).toTuple()[::-1])

    def find(self, name, kind=QWidget, nth=None):
        """`nth` picks among several of one name, from the top."""
        if isinstance(name, QWidget):
            return name
        found = self.all(name, kind)
        names = sorted({w.accessibleName() for w in self.top.findChildren(kind) if w.isVisible()})
        assert found, f"No {kind.__name__} is called {name!r}. There are: {names}"
        assert len(found) == 1 or nth is not None, f"{len(found)} controls are called {name!r}"
        return found[nth or 0]

    def _reach(self, widget, point=None):
        """Scrolls to the point, checks that nothing covers it, and gives it in the window's terms."""
        point = widget.rect().center() if point is None else point
        for area in scroll_areas(widget):
            inside = widget.mapTo(area.widget(), point)
            area.ensureVisible(inside.x(), inside.y(), 0, 60)
        self.settle()
        top = widget.window()
        for shield in top.findChildren(ClickShield):
            shield.hide()  # A user's next click comes after it has gone.
        place = widget.mapTo(top, point)
        if not widget.isAncestorOf(top.childAt(place) or top):
            clear_toasts(top)
        under = top.childAt(place)
        assert under and widget.isAncestorOf(under), f"{widget.accessibleName()!r} is covered or out of view"
        return top.windowHandle(), place

    def click_at(self, widget, point=None):
        assert widget.isEnabled(), f"{widget.accessibleName()!r} is disabled"
        handle, place = self._reach(widget, point)
        QTest.mouseClick(handle, LEFT, PLAIN, place)
        self.settle()

    def click(self, name, nth=None):
        """A button, tick box or option card."""
        button = self.find(name, QAbstractButton, nth)
        self.click_at(button, QPoint(min(10, button.width() // 2), button.height() // 2))

    def whole_card(self, title):
        """Opens that combatant's whole card in an encounter."""
        if self.all("Close the card"):
            self.click("Close the card")
        self.click(f"More for {title}")
        self.pick("Show their whole card")

    def on_card(self, title, name, kind=QWidget):
        """That control of a combatant's compact card."""
        card = next(each for each in self.window.findChildren(BriefSeat) if each.subject.title == title)
        return next(each for each in self.all(name, kind) if card.isAncestorOf(each))

    def deed(self, label):
        """The deed of whoever acts that starts so, from its own button or from under More."""
        buttons = self.window.findChild(DeedButtons).findChildren(QAbstractButton)
        if own := [each for each in buttons if each.isVisible() and each.accessibleName().startswith(label)]:
            self.click(own[0])
        else:
            self.click("More deeds")
            self.pick(label)

    def roll_for(self, title, roll):
        self.click(f"Roll for {title}")
        self.pick(roll)

    def click_in_tray(self, name):
        """The tray stands to the right of anything else with the same name."""
        self.click_at(max(self.all(name), key=lambda widget: widget.mapToGlobal(widget.rect().center()).x()))

    def double_click(self, name):
        """Both clicks reach the button before the window has caught up, as on a busy machine."""
        button = self.find(name, QAbstractButton)
        self._reach(button)
        QTest.mouseClick(button, LEFT)
        QTest.mouseDClick(button, LEFT)
        QTest.mouseRelease(button, LEFT)
        self.settle()

    def mark(self, name, number, nth=None):
        """Clicks that dot, box or segment, counted from 1."""
        marks = self.find(name, Marks, nth)
        self.click_at(marks, marks.centre_of(number))

    def go(self, text):
        """A place on the rail, a wizard's step, or a face or "+ New …" in the Party or NPCs place.

        A place goes by its title, its label or its key. A face's place is opened first if need be.
        """
        if text == "+ New NPC":  # It is one menu further in.
            self.go("+ New or generate")
            self.pick("New NPC")
            return
        text = text.removeprefix("+ ")
        if self._go_if_listed(text):
            return
        is_npc = text == "New or generate" or any(npc.title == text for npc in self.campaign.roster())
        place = "NPCs" if is_npc and all(each.title != text for each in self.campaign.records()) else "Party"
        assert self._go_if_listed(place) and self._go_if_listed(text), f"No way to {text!r} in {self.text()}"

    def _go_if_listed(self, text):
        for nav in filter(QWidget.isVisible, self._ready().findChildren(NavList)):
            for index, entry in enumerate(nav.entries):
                is_place = isinstance(nav, IconRail) and (text == entry.label or text.lower() == entry.key)
                if entry.kind != "heading" and (text == entry.text or is_place):
                    nav.scrollToItem(nav.item(index))
                    self.click_at(nav.viewport(), nav.visualItemRect(nav.item(index)).center())
                    return True
        return False

    def type(self, name, text, nth=None):
        """Replaces what a text or number field holds. A number is entered with Tab."""
        kind = next((k for k in (QSpinBox, QPlainTextEdit) if self.all(name, k)), QLineEdit)
        kind = type(name) if isinstance(name, QWidget) else kind
        if str(name).endswith(" dice") and not self.all(name, kind) and self.all("Your dice"):
            self.click("Your dice")  # In an encounter, the fields for real dice are folded at first.
        field = self.find(name, kind, nth)
        self.click_at(field)
        self.keys("Ctrl+A")
        if text == "":
            self.keys("Backspace")
        self.write(str(text))
        if issubclass(kind, QSpinBox):
            self.keys("Tab")

    def write(self, text):
        for letter in text:
            key = Qt.Key.Key_Return if letter == "\n" else 0
            QApplication.sendEvent(
                QApplication.focusWidget(), QKeyEvent(QEvent.Type.KeyPress, key, PLAIN, letter)
            )
        self.settle()

    def keys(self, *sequences):
        for sequence in sequences:
            top = self._ready()
            target = QApplication.activePopupWidget() or QApplication.focusWidget() or top
            QTest.keySequence(target, QKeySequence(sequence))
        self.settle()

    def tab_to(self, name):
        for _ in range(400):
            focus = QApplication.focusWidget()
            if focus and focus.accessibleName() == name:
                return
            QTest.keyClick(focus or self.top, Qt.Key.Key_Tab)
        raise AssertionError(f"Tab never reaches {name!r}")

    def choose(self, name, text, nth=None):
        """The item of a drop-down that starts with that text."""
        combo = self.find(name, QComboBox, nth)
        index = combo.findText(text, Qt.MatchFlag.MatchExactly)
        index = index if index >= 0 else combo.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert index >= 0, [combo.itemText(i) for i in range(combo.count())]
        self.click_at(combo)
        for key in (Qt.Key.Key_Home, *[Qt.Key.Key_Down] * index, Qt.Key.Key_Return):
            QTest.keyClick(combo.view(), key)
        self.settle()

    def menu_items(self):
        actions = QApplication.activePopupWidget().actions()
        return [a.text().replace("&&", "&") for a in actions if a.text() and a.isVisible()]

    def pick(self, text):
        """The item of the open menu that starts with that text."""
        menu = QApplication.activePopupWidget()
        assert isinstance(menu, QMenu), "No menu is open"
        action = next((a for a in menu.actions() if a.text().replace("&&", "&").startswith(text)), None)
        assert action and action.isEnabled(), f"{text!r} is not on offer in {self.menu_items()}"
        QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
        self.settle()

    def open_menu(self, title):
        bar = self._ready().menuBar()
        action = next(a for a in bar.actions() if a.text().replace("&", "") == title)
        QTest.mouseClick(bar, LEFT, PLAIN, bar.actionGeometry(action).center())

    def menu(self, title, text):
        self.open_menu(title)
        self.pick(text)

    def right_click(self, name, nth=None):
        widget = self.find(name, nth=nth)
        self._reach(widget)
        point = widget.rect().center()
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, widget.mapToGlobal(point))
        QApplication.sendEvent(widget, event)
        self.settle()

    def drag(self, tile, zone, nth=None):
        piece, target = self.find(tile, TileFace, nth), self.find(zone, SlotZone)
        handle, start = self._reach(piece)
        QTest.mousePress(handle, LEFT, PLAIN, start)
        QTest.mouseMove(handle, start + QPoint(14, 14))
        _, end = self._reach(target, QPoint(min(30, target.width() // 2), min(20, target.height() // 2)))
        QTest.mouseMove(handle, end)
        QTest.mouseRelease(handle, LEFT, PLAIN, end)
        self.settle()

    def allow(self, why):
        """Takes "GM allows it" on the refusal in view."""
        self.click("GM allows it…")
        self.write(why)
        self.click("Allow")

    def give_path(self, title, path):
        """Answers the file dialog."""
        with self.dialog(title) as dialog:
            dialog.findChild(QLineEdit, "fileNameEdit").setFocus()
            self.keys("Ctrl+A")
            self.write(str(path))
            if completions := QApplication.activePopupWidget():
                completions.close()
            self.keys("Return")

    def wait_for_work(self):
        """Until the topmost window has no long job going on."""
        while any(bar.busy for bar in self.top.findChildren(JobBar)):
            self.settle()

    def print_to(self, path):
        self.click("Print")
        with self.dialog("Print"):
            self.wait_for_work()
            self.click("Save PDF…")
            self.give_path("Save PDF", path)
        return path

    def recap(self):
        """Saves the latest session's recap as Markdown, with its rolls, and returns it."""
        self.menu("Party", "Recap…")
        with TemporaryDirectory() as folder:
            path = Path(folder) / "recap.md"
            with self.dialog("Recap"):
                self.click("Append the rolls")
                self.click("Save…")
                self.give_path("Save recap", path)
            return path.read_text(encoding="utf-8")

    def text(self):
        """All that the topmost window says."""
        self.settle()
        parts = []
        for widget in self.top.findChildren(QWidget):
            if widget.isVisible():
                parts += [widget.accessibleName(), widget.accessibleDescription()]
                if isinstance(widget, QLabel | QLineEdit | QAbstractButton):
                    parts.append(widget.text())
                elif isinstance(widget, QTextBrowser | QPlainTextEdit):
                    parts.append(widget.toPlainText())
                elif isinstance(widget, NavList):
                    parts += [f"{entry.text} {entry.glance.text}" for entry in widget.entries]
        return " | ".join(filter(None, parts)).replace("\u200b", "").replace("\u00a0", " ")

    def assert_fits(self):
        """Nothing in view is wider than its room."""
        self.settle()
        assert self.top.minimumSizeHint().width() <= 1366
        for area in self.top.findChildren(QScrollArea):
            if area.isVisible():
                assert area.widget().width() <= area.viewport().width()

    def shot(self, path):
        self.settle()
        assert self.top.grab().save(str(path))

    def throw(self, **faces):
        """Types real dice into the tray, by the names of their pools, and enters them."""
        for pool, typed in faces.items():
            self.type(f"{pool.replace('_', ' ')} dice", typed)
        self.keys("Return")
