"""What players ask of the GM, and rolls that they took back, on a card that takes no focus."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QCursor, QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from skybuilder.basics.errors import SkybuilderError
from skybuilder.model.facts import Changes
from skybuilder.phones.room import Move, PlayerAsk
from skybuilder_ui.inviting.invitation import Invitation
from skybuilder_ui.inviting.keys import ASKS_KEYS
from skybuilder_ui.text_size import px
from skybuilder_ui.views.changes import before_and_after
from skybuilder_ui.widgets.announcing import announce
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.dialog import ClickShield
from skybuilder_ui.widgets.fields import LineField
from skybuilder_ui.widgets.focus import give_focus_back
from skybuilder_ui.widgets.key_names import key_names
from skybuilder_ui.widgets.layout import Snug, boxed, column, row
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import IconLabel, Label, set_role

_WIDTH, _TALLEST, _EDGE = 360, 440, 10
_RAIL = 296  # The dice tray's width, which it leaves clear.


class _AskView(QWidget):
    def __init__(self, invitation: Invitation, ask: PlayerAsk) -> None:
        super().__init__()
        self._invitation, self._ask = invitation, ask
        name = invitation.name_of(ask.character)
        self._changes: Rows[Changes] = Rows(lambda changes: before_and_after(changes, tracks=False), gap=4)
        self._limit, self._fault = Label(role="danger", wrap=True), Label(role="danger", wrap=True)
        self._why = LineField(f"Why you allow it for {name}", "Why? It shows on the sheet.")
        self._why.returnPressed.connect(self._allow)
        self.allow = Button("Allow", self._allow, "primary", name=f"Allow {name}")
        decline = Button("Decline", partial(invitation.room.decline, ask), name=f"Decline {name}")
        title = Label(f"{name} asks: {ask.title}", "strong", wrap=True)
        foot = row(None, self.allow, decline, gap=6)
        self.setLayout(column(title, self._limit, self._changes, self._fault, self._why, foot, gap=5))
        self._limit.say(ask.limit)
        self._why.setVisible(bool(ask.limit))
        announce(invitation.desk.screen, title.text())

    def refresh(self) -> None:
        try:
            changes, fault = self._ask.changes(self._invitation.desk.viewer), ""
        except SkybuilderError as error:
            changes, fault = (), str(error)
        self._changes.show_all(changes)
        self._fault.say(fault)

    def _allow(self) -> None:
        try:
            self._invitation.room.allow(self._ask, self._why.value)
        except SkybuilderError as error:
            self._fault.say(str(error))


class AsksCard(QFrame):
    """Floats at the bottom right of the page, above the widget `over`."""

    def __init__(self, invitation: Invitation, over: QWidget) -> None:
        super().__init__(invitation.desk.screen)
        set_role(self, "acting")
        self._invitation, self._over = invitation, over
        self._taken_back: list[Move] = []
        self._shown: list[PlayerAsk | Move] = []
        self._back: QWidget | None = None  # What had the focus before `enter`.
        self._rows: Rows[PlayerAsk | Move] = Rows(self._view, gap=14)
        later = Button("Later", self._leave, "quiet", help=f"{key_names(ASKS_KEYS)} brings it back")
        head = row(
            (IconLabel("From the players", "hand", "panel"), 1), Label(key_names(ASKS_KEYS), "small"), later
        )
        self._scroll = Snug(column(self._rows), _TALLEST)
        self.setLayout(column(head, self._scroll, gap=4, margin=(12, 8)))
        self.parentWidget().installEventFilter(self)
        self.hide()

    def tell(self, move: Move) -> None:
        if move.takes_back_dice:
            self._taken_back.append(move)
            self.refresh()

    def refresh(self) -> None:
        shown: list[PlayerAsk | Move] = [*self._invitation.room.asks, *self._taken_back]
        is_new = any(each not in self._shown for each in shown)
        if self._has_focus() and any(each not in shown for each in self._shown):
            self._give_focus_back()  # Or a second Enter would answer the next, unread.
        has_moved, self._shown = shown != self._shown, shown
        self._rows.show_all(shown)
        for view in self._rows.widgets:
            if isinstance(view, _AskView):
                view.refresh()
        if not shown:
            self.hide()
        elif is_new:
            self._come_up()
        if has_moved and self.isVisible() and self.rect().contains(self.mapFromGlobal(QCursor.pos())):
            ClickShield(self.window())  # A click that was meant for what stood there before.

    def enter(self) -> None:
        """For the keyboard."""
        if self._shown:
            self._come_up()
            if not self._has_focus():
                self._back = QApplication.focusWidget()
            first = self._rows.widgets[0]
            button = first.allow if isinstance(first, _AskView) else first.findChild(Button)
            (button or self).setFocus(Qt.FocusReason.TabFocusReason)

    def _view(self, item: PlayerAsk | Move) -> QWidget:
        if isinstance(item, PlayerAsk):
            return _AskView(self._invitation, item)
        name = self._invitation.name_of(item.character)
        words = column(Label(f"{name} took back a roll", "strong", wrap=True), gap=1)
        words.addWidget(Label(item.text, "muted", wrap=True))
        return boxed(row((words, 1), Button("Got it", partial(self._seen, item))))

    def _seen(self, move: Move) -> None:
        self._taken_back.remove(move)
        self.refresh()

    def _has_focus(self) -> bool:
        focus = QApplication.focusWidget()
        return focus is not None and self.isAncestorOf(focus)

    def _give_focus_back(self) -> None:
        back, self._back = self._back, None
        give_focus_back(self, back)

    def _leave(self) -> None:
        if self._has_focus():
            self._give_focus_back()
        self.hide()

    def _come_up(self) -> None:
        self.show()
        self.raise_()
        self._place()

    def _place(self) -> None:
        width, height = px(_WIDTH), self.sizeHint().height()
        foot = self.parentWidget().height() - (self._over.sizeHint().height() + _EDGE)
        left = self.parentWidget().width() - px(_RAIL) - width - _EDGE
        self.setGeometry(max(0, left), max(0, foot - height), width, height)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._place()
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._leave()
        else:
            super().keyPressEvent(event)
