"""The reason why a move was refused, with the GM's way past it."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsDropShadowEffect, QLineEdit, QWidget
from shiboken6 import isValid

from skybuilder_ui.text_size import px
from skybuilder_ui.widgets.announcing import announce
from skybuilder_ui.widgets.buttons import Button, entered
from skybuilder_ui.widgets.fields import LineField
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.text import Label, set_role


class Refusal(QFrame):
    """Stands in a layout, as in a dialog. `allow` gets the GM's reason."""

    def __init__(self) -> None:
        super().__init__()
        set_role(self, "alert")
        self._allow: Callable[[str], object] | None = None
        self.reason = Label(wrap=True)
        self._offer = Button("GM allows it…", self.ask_why)
        self._why = LineField("Why the GM allows it", "Why? It shows on the sheet.")
        self._agree = Button("Allow", self._allowed, "primary")
        self._form = boxed(row((self._why, 1), self._agree))
        self.head = row((self.reason, 1), self._offer)
        self.setLayout(column(self.head, self._form, margin=(12, 9)))
        self.hide()

    def explain(self, reason: str, allow: Callable[[str], object] | None = None) -> None:
        """Shows the reason, and has it spoken unless it is already in view."""
        if self.isHidden() or reason != self.accessibleName():
            announce(self, reason)
        self._allow = allow
        self.reason.setText(reason)
        self.setAccessibleName(reason)
        self._offer.setVisible(allow is not None)
        self._form.hide()
        self.show()

    @property
    def is_asking_why(self) -> bool:
        return self._form.isVisible()

    def ask_why(self) -> None:
        self._form.show()
        self._why.setFocus()
        self._offer.hide()

    def _allowed(self) -> None:
        allow, self._allow = self._allow, None
        self.hide()
        if allow:
            allow(self._why.value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if entered(event) and self._why.hasFocus():
            self._allowed()
        else:
            event.ignore()


class FloatingRefusal(Refusal):
    """Hangs under the control that was refused, and takes the focus from any but a line of text."""

    WIDTH = 440

    def __init__(self, anchor: QWidget, reason: str, allow: Callable[[str], object] | None) -> None:
        super().__init__()
        self._anchor, self._by_keyboard = anchor, anchor.hasFocus()
        close = Button("×", self.hide, "quiet", name="Dismiss")
        self.head.addWidget(close, 0, Qt.AlignmentFlag.AlignTop)
        self.setParent(anchor.window())
        shadow = QGraphicsDropShadowEffect(self)
        shadow.setBlurRadius(22)
        shadow.setOffset(0, 4)
        shadow.setColor(QColor(0, 0, 0, 130))
        self.setGraphicsEffect(shadow)
        self.explain(reason, allow)
        self._place()
        self.raise_()
        holder: QWidget | None = anchor
        while holder is not None:  # Scrolling, resizing and a rail that folds all move one of these.
            holder.installEventFilter(self)
            holder = None if holder.isWindow() else holder.parentWidget()
        app, typing = QApplication.instance(), QApplication.focusWidget()
        assert isinstance(app, QApplication)
        self._focused = typing  # A number is refused as the focus leaves it, before that move is announced.
        app.focusChanged.connect(self._focus_moved)
        if isinstance(typing, QLineEdit) and typing is not anchor:
            typing.textEdited.connect(self.hide)
        if self._by_keyboard and isinstance(anchor, QLineEdit):
            anchor.selectAll()  # What is typed next is a correction.
            for first, second in pairwise((anchor, self._offer, self._why, self._agree, close)):
                QWidget.setTabOrder(first, second)
        elif self._by_keyboard:
            (self._offer if allow else close).setFocus()

    def _focus_moved(self, _: QWidget | None, now: QWidget | None) -> None:
        """It goes once the user has turned to something else: a field that they click, or a dialog."""
        if now is None or now in (self._anchor, self._focused) or self.isAncestorOf(now):
            return
        if now.window() is not self.window() or QApplication.mouseButtons():
            self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key()
        if pressed == Qt.Key.Key_Escape and watched is self._anchor and self.isVisible():
            self.hide()
            return True
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize) and self.isVisible():
            self._place()
        return False

    def _place(self) -> None:
        if not isValid(self._anchor):
            return
        window = self.window()
        control = QRect(window.mapFromGlobal(self._anchor.mapToGlobal(QPoint())), self._anchor.size())
        width = min(px(self.WIDTH), window.width() - 16)
        self.setFixedSize(width, self.layout().totalHeightForWidth(width))
        if not self._anchor.isVisible():  # Out of sight, its place means nothing.
            control = QRect((window.width() - width) // 2, window.height() // 3, 0, 0)
        top = control.bottom() + 6
        if top + self.height() > window.height() - 8:
            top = control.top() - self.height() - 6
        top = max(8, min(top, window.height() - self.height() - 8))
        self.move(max(8, min(control.left(), window.width() - width - 8)), top)

    def offer_instead(self, text: str, run: Callable[[], object]) -> None:
        """A button for another way to the same end."""
        button = Button(text, run)
        self.head.insertWidget(1, button)
        button.show()
        self._place()
        if self._by_keyboard:
            button.setFocus()

    def ask_why(self) -> None:
        super().ask_why()
        self._place()

    def hide(self) -> None:
        had_focus = self.isVisible() and self.isAncestorOf(self.window().focusWidget())
        super().hide()
        if had_focus and self._by_keyboard and isValid(self._anchor):
            self._anchor.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.hide()
        else:
            super().keyPressEvent(event)
