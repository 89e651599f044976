"""Inputs. Each has `value`, `set_value`, and `edited`, which fires on the user's changes only."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QFontMetrics,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QSpinBox,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from skybuilder.basics.typing_stops import Splice
from skybuilder.basics.words import shortened
from skybuilder_ui.text_size import fix_width, follow_text_size
from skybuilder_ui.theme import font
from skybuilder_ui.widgets.assistive import Pressable, within_reach
from skybuilder_ui.widgets.buttons import Button, literal
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.text import Label, hint, tip

V = TypeVar("V")


def _for_the_table(field: QWidget, event: QEvent) -> bool:
    """Text that is saved as it is typed leaves undo and redo to the campaign. So does an untouched line."""
    if event.type() != QEvent.Type.ShortcutOverride:
        return False
    untouched = isinstance(field, QLineEdit) and not (field.isUndoAvailable() or field.isRedoAvailable())
    if not (field.property("live") or untouched):
        return False
    keys = QKeySequence.StandardKey
    return isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo))


def _caret_after(old: str, new: str) -> int:
    """Where the text changed, as after an undo. Qt counts in UTF-16."""
    splice = Splice.between(old, new)
    return len(new[: splice.place + len(splice.added)].encode("utf-16-le", "surrogatepass")) // 2


class LineField(QLineEdit):
    edited = Signal(object)

    def __init__(self, name: str, placeholder: str = "", value: str = "") -> None:
        super().__init__(value)
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self._known, self._setting = self.text(), False
        self.textEdited.connect(self._typed)
        self.textChanged.connect(self._changed)

    def _typed(self, text: str) -> None:
        self._known = text
        self.edited.emit(text)

    def _changed(self) -> None:
        """A screen reader's text comes with no `textEdited` before it, and past our `setText`."""
        if self._setting or self.text() == self._known:
            return
        if self.isReadOnly() or not within_reach(self):
            self.setText(self._known)
        else:
            self.setModified(True)
            self.textEdited.emit(self.text())

    def setText(self, text: str | None) -> None:
        self._setting = True
        super().setText(text or "")
        self._known, self._setting = self.text(), False

    def clear(self) -> None:
        self.setText("")

    @property
    def value(self) -> str:
        return self.text()

    def set_value(self, value: str) -> None:
        if value != (old := self.text()):
            self.setText(value)
            self.setCursorPosition(_caret_after(old, value) if self.hasFocus() else 0)

    def event(self, event: QEvent) -> bool:
        return False if _for_the_table(self, event) else super().event(event)


class TextArea(QPlainTextEdit):
    """Grows with its text, from `lines` up to `most` lines."""

    edited = Signal(object)

    def __init__(
        self, name: str, placeholder: str = "", value: str = "", lines: int = 3, most: int = 14
    ) -> None:
        super().__init__(value)
        self._lines = (lines, max(lines, most))
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        # A line that just fills the width would otherwise have the two bars come and go for ever.
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Or a card would spread its rows over room that this field cannot take.
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self._typed)
        follow_text_size(self, self._fit)

    @property
    def value(self) -> str:
        return self.toPlainText()

    def set_value(self, value: str) -> None:
        if value != (old := self.toPlainText()):
            with QSignalBlocker(self):
                self.setPlainText(value)
            if self.hasFocus():
                cursor = self.textCursor()
                cursor.setPosition(min(_caret_after(old, value), self.document().characterCount() - 1))
                self.setTextCursor(cursor)
            self._fit()

    def _typed(self) -> None:
        self._fit()
        self.edited.emit(self.value)

    def _fit(self) -> None:
        fewest, most = self._lines
        lines = max(fewest, min(most, int(self.document().size().height())))
        self.setFixedHeight(lines * QFontMetrics(font()).lineSpacing() + 24)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def event(self, event: QEvent) -> bool:
        return False if _for_the_table(self, event) else super().event(event)


class _Spin(QSpinBox):
    only_plans = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.setKeyboardTracking(self.only_plans or isinstance(self.window(), QDialog))
        if handle := self.window().windowHandle():
            handle.installEventFilter(self)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if handle := self.window().windowHandle():
            handle.removeEventFilter(self)
        super().focusOutEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Buttons take no focus, so a click on one would otherwise act before the number is entered."""
        if event.type() == QEvent.Type.MouseButtonPress and self.lineEdit().isModified():
            self.interpretText()
        return False

    def is_half_typed(self) -> bool:
        is_typing = self.hasFocus() and self.lineEdit().isModified() and not self.keyboardTracking()
        return is_typing and self.cleanText() != self.textFromValue(self.value())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def event(self, event: QEvent) -> bool:
        return False if _for_the_table(self, event) else super().event(event)


def _spinnable(number: int) -> int:
    """Qt's boxes hold 32 bits, and a file that was edited by hand may hold more."""
    return max(-(2**31), min(number, 2**31 - 1))


class Stepper(QWidget):
    """− 3 +, or type the number. Typing counts at Enter, at any click, or when the focus leaves.

    In a dialog, or with `only_plans`, nothing is changed yet, so each key counts and what is shown follows.
    """

    edited = Signal(object)

    def __init__(
        self,
        name: str,
        low: int = 0,
        high: int = 99,
        value: int = 0,
        step: int = 1,
        *,
        only_plans: bool = False,
    ) -> None:
        super().__init__()
        high, value = _spinnable(high), _spinnable(value)
        self.spin = _Spin()
        self.spin.only_plans = only_plans
        self.spin.setRange(low, high)
        self.spin.setValue(value)
        self.spin.setSingleStep(step)
        self.spin.setKeyboardTracking(False)
        self.spin.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.spin.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.spin.setAlignment(Qt.AlignmentFlag.AlignCenter)
        fix_width(self.spin, round(7.4 * len(str(max(high, -low, 10)))) + 26)
        self._known = self.value
        self.spin.valueChanged.connect(self._changed)
        self.spin.lineEdit().textChanged.connect(self._text_changed)
        less, more = Button("−", self.spin.stepDown, "small"), Button("+", self.spin.stepUp, "small")
        self._buttons = {"down": less, "up": more}
        self.rename(name)
        for button in (less, more):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The arrow keys do the same.
            button.clicked.connect(lambda: self.spin.lineEdit().deselect())
        self.setLayout(row(less, self.spin, more, gap=3))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusProxy(self.spin)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def _changed(self, value: int) -> None:
        if self.isEnabled():
            self._known = value
            self.edited.emit(value)
        else:  # Qt lets a screen reader set a disabled box.
            self.set_value(self._known)

    def _text_changed(self) -> None:
        """Text that was not typed is a screen reader's, and no Enter or loss of focus will follow it."""
        if not self.spin.lineEdit().isModified():
            self.spin.interpretText()

    def rename(self, name: str) -> None:
        self.spin.setAccessibleName(name)
        for way, button in self._buttons.items():
            button.rename(f"{name} {way}")

    @property
    def value(self) -> int:
        return self.spin.value()

    def set_value(self, value: int) -> None:
        """The range stretches to show a value from outside it, so that nothing is misreported."""
        if (value := _spinnable(value)) != self.spin.value():
            line, is_half_typed = self.spin.lineEdit(), self.spin.is_half_typed()
            typed, caret = line.text(), line.cursorPosition()
            with QSignalBlocker(self.spin):
                self.spin.setRange(min(value, self.spin.minimum()), max(value, self.spin.maximum()))
                self.spin.setValue(value)
            if is_half_typed:  # Or the next key would go into a number that a phone has just put there.
                with QSignalBlocker(line):
                    line.setText(typed)
                    line.setCursorPosition(caret)
                    line.setModified(True)
        self._known = value


class Choice(QComboBox, Generic[V]):
    """A drop-down. Values stay in Python, since Qt's item data turns enums into strings."""

    edited = Signal(object)

    def __init__(self, name: str, options: Mapping[V, str], value: V | None = None) -> None:
        super().__init__()
        self._values: list[V] = []
        self._texts: list[str] = []
        self._opened = False
        self.setAccessibleName(name)
        self.setAccessibleDescription(name)  # On Linux, Qt gives the chosen item in place of the name.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMinimumWidth(70)
        self.setMaxVisibleItems(14)
        self.set_options(options)
        if value is not None:
            self.set_value(value)
        self.activated.connect(lambda index: self.edited.emit(self._values[index]))

    @property
    def value(self) -> V:
        return self._values[self.currentIndex()]

    def set_value(self, value: V) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else -1)

    def set_icons(self, icons: Mapping[V, QIcon]) -> None:
        """For the present options."""
        for index, value in enumerate(self._values):
            self.setItemIcon(index, icons.get(value, QIcon()))

    def set_options(self, options: Mapping[V, str]) -> None:
        """Keeps the chosen value if it is still there."""
        if (list(options), list(options.values())) == (self._values, self._texts):
            return
        kept = [self.value] if self._values and self.value in options else []
        self._values, self._texts = list(options), list(options.values())
        self.clear()
        self.addItems([shortened(text, 60) for text in self._texts])
        for value in kept:
            self.set_value(value)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Its text ends in … when there is no room."""
        option: Any = QStyleOptionComboBox()  # The stubs lack its fields.
        self.initStyleOption(option)
        whole, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(whole, option, field, self).width()
        room -= 0 if self.itemIcon(self.currentIndex()).isNull() else self.iconSize().width() + 4
        text = self.currentText()
        if self.fontMetrics().horizontalAdvance(text) <= room + 1:
            super().paintEvent(event)
            return
        painter = QStylePainter(self)
        option.currentText = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
        painter.drawComplexControl(whole, option)
        painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        if not self._opened:
            self._opened, queued = True, Qt.ConnectionType.QueuedConnection
            self.view().selectionModel().selectionChanged.connect(self._choose_selected, queued)
        super().showPopup()

    def _choose_selected(self) -> None:
        """Keys and the mouse select only the current item. A screen reader selects another to choose it."""
        view = self.view()
        rows = [index.row() for index in view.selectionModel().selectedIndexes()]
        if view.isVisible() and rows and rows != [view.currentIndex().row()]:
            self.hidePopup()
            self.setCurrentIndex(rows[0])
            self.activated.emit(rows[0])

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Tick(Pressable, QCheckBox):
    edited = Signal(object)

    def __init__(self, text: str, value: bool = False, *, name: str = "", help: str = "") -> None:
        super().__init__(literal(text))
        self.setAccessibleName(name or text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setChecked(value)
        tip(self, help)
        self.clicked.connect(lambda: self.edited.emit(self.isChecked()))

    @property
    def value(self) -> bool:
        return self.isChecked()

    def set_value(self, value: bool) -> None:
        self.setChecked(value)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Its text ends in … when there is no room."""
        lacking = self.sizeHint().width() - self.width()
        if lacking <= 0:
            super().paintEvent(event)
            return
        from PySide6.QtWidgets import QStyle, QStyleOptionButton  # Their enums would cost every launch 7 ms.

        option, metrics = QStyleOptionButton(), self.fontMetrics()
        self.initStyleOption(option)
        room = metrics.horizontalAdvance(self.text()) - lacking
        option.text = metrics.elidedText(self.text(), Qt.TextElideMode.ElideRight, room)  # type: ignore[attr-defined]
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_CheckBox, option, painter, self)


def captioned(caption: str, field: QWidget, help: str = "") -> QWidget:
    """A field under its caption, with a line of help."""
    layout = column(Label(caption, "strong"), field, gap=4)
    if field.sizePolicy().horizontalPolicy() is QSizePolicy.Policy.Fixed:
        layout.setAlignment(field, Qt.AlignmentFlag.AlignLeft)  # Or its width would cut the caption.
    if help:
        layout.addWidget(hint(help))
    layout.setAlignment(Qt.AlignmentFlag.AlignTop)
    return boxed(layout)
