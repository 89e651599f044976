"""What keys, clicks and drops do in one passage. No selection or key reaches past it, into another."""

from collections.abc import Callable, Container
from typing import Protocol

from PySide6.QtCore import QEvent, QMimeData, QPoint, QRect, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragLeaveEvent,
    QDropEvent,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from skybuilder.notebook.blocks import Shape
from skybuilder.notebook.spans import Span
from skybuilder_ui.notebook.editor import formats, writing
from skybuilder_ui.notebook.editor.clipboard import can_take, copied
from skybuilder_ui.notebook.editor.document import KEEP, Showing
from skybuilder_ui.notebook.editor.passage_field import PassageField
from skybuilder_ui.notebook.editor.trimmings import dice_places, letters_box, marker_box, paint_trimmings
from skybuilder_ui.notebook.editor.withheld import paint_withheld
from skybuilder_ui.text_size import px
from skybuilder_ui.widgets.buttons import ENTER

_Key, _Held, _Standard = Qt.Key, Qt.KeyboardModifier, QKeySequence.StandardKey
_Move = QTextCursor.MoveOperation
Act = Callable[[], object]


class Host(Protocol):
    """The page around a passage."""

    def look_of(self, span: Span) -> Showing: ...
    def open_ids(self, text: "PassageText") -> Container[str] | None: ...
    def widget(self, text: "PassageText", span: Span) -> QWidget: ...
    def use(self, text: "PassageText", span: Span) -> None: ...
    def roll(self, text: "PassageText", dice: str) -> None: ...
    def take(self, text: "PassageText", data: QMimeData) -> None: ...
    def key_action(self, text: "PassageText", event: QKeyEvent) -> Act | None: ...
    def step_out(self, text: "PassageText", way: int, *, erasing: bool = False) -> None: ...
    def show_menu(self, text: "PassageText", at: QPoint) -> None: ...


class PassageText(PassageField):
    def __init__(self, host: Host, passage_id: str) -> None:
        super().__init__(host.look_of, lambda span: host.widget(self, span))
        self.host, self.passage_id = host, passage_id
        self._pressed: QPoint | None = None

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            if event.matches(_Standard.Undo) or event.matches(_Standard.Redo):
                return False  # They are the campaign's.
            if self.host.key_action(self, event):
                event.accept()
                return True
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if act := self.host.key_action(self, event):
                act()
                return True
            if event.key() in (_Key.Key_Tab, _Key.Key_Backtab) and self._tab(event):
                return True
        return super().event(event)

    def _tab(self, event: QKeyEvent) -> bool:
        if self.isReadOnly() or event.modifiers() & _Held.ControlModifier:
            return False
        is_back = event.key() == _Key.Key_Backtab or event.modifiers() & _Held.ShiftModifier
        with self.editing() as cursor:
            return writing.tab(self.page, cursor, -1 if is_back else 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, held, text = event.key(), event.modifiers(), event.text()
        # AltGr comes as Ctrl and Alt together.
        is_command = bool(held & _Held.ControlModifier) != bool(held & _Held.AltModifier)
        if key in ENTER and held & _Held.ControlModifier:
            if act := self.action_at_caret():
                act()
        elif self.isReadOnly():
            self._move(event)
        elif key in ENTER and held & _Held.ShiftModifier and not self.textCursor().currentTable():
            self._type("\n" if formats.outline(self.textCursor().block()).shape is Shape.SOURCE else "  \n")
        elif key in ENTER:
            with self.editing() as cursor:
                writing.enter(self.page, cursor)
        elif key in (_Key.Key_Backspace, _Key.Key_Delete) and not event.matches(_Standard.Cut):
            self._erase(-1 if key == _Key.Key_Backspace else 1, by_word=is_command)
        elif text and text.isprintable() and not is_command:
            self.write(text)
        else:
            self._move(event)

    def _erase(self, way: int, *, by_word: bool) -> None:
        cursor = self.textCursor()
        if not cursor.hasSelection():
            if way < 0 and cursor.atBlockStart():
                with self.editing() as cursor:
                    is_done = writing.unshape(self.page, cursor)
                if is_done:
                    return
                if cursor.atStart():
                    self.host.step_out(self, -1, erasing=True)
                    return
            if by_word or self.page.object_at(cursor.position() - (way < 0)):
                steps = (
                    (_Move.PreviousWord, _Move.NextWord)
                    if by_word
                    else (_Move.PreviousCharacter, _Move.NextCharacter)
                )
                cursor.movePosition(steps[way > 0], KEEP)
                self.setTextCursor(cursor)
        with self.editing() as cursor:
            (cursor.deletePreviousChar if way < 0 else cursor.deleteChar)()

    def _move(self, event: QKeyEvent) -> None:
        wholes = (_Standard.SelectAll, _Standard.MoveToEndOfDocument, _Standard.SelectEndOfDocument)
        if any(map(event.matches, wholes)):
            self.load_more(None)
        if event.key() in (_Key.Key_PageUp, _Key.Key_PageDown):
            event.ignore()  # The page scrolls.
            return
        was, had_selection = self.textCursor().position(), self.textCursor().hasSelection()
        super().keyPressEvent(event)
        now = self.textCursor().position()
        self._snap(now - was)
        ways = {_Key.Key_Up: -1, _Key.Key_Left: -1, _Key.Key_Down: 1, _Key.Key_Right: 1}
        way = next((way for key, way in ways.items() if event.key() == key), 0)
        if way and now == was and not had_selection and not event.modifiers() & _Held.ShiftModifier:
            event.accept()
            self.host.step_out(self, way)
        elif now != was:
            self.moved.emit()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if not self.textCursor().hasSelection():
            block = self.page.outline_at(self.textCursor())
            self.setCurrentCharFormat(formats.letter_format(block, self._next_span()))
        super().inputMethodEvent(event)

    def object_at_caret(self) -> tuple[Span, int, int] | None:
        place = self.textCursor().selectionStart()
        return self.page.object_at(place) or self.page.object_at(place - 1)

    def action_at_caret(self) -> Act | None:
        """Opens the link or rolls the dice that the caret touches, or else ticks its item."""
        cursor = self.textCursor()
        if found := self.object_at_caret():
            return lambda: self.host.use(self, found[0])
        for dice, start, end in dice_places(cursor.block()):
            if start <= cursor.positionInBlock() <= end:
                return lambda: self.host.roll(self, dice)
        return None if self.isReadOnly() else lambda: self._tick(cursor)

    def _tick(self, at: QTextCursor) -> None:
        with self.editing():
            writing.tick(self.page, at.block())

    def _action_at(self, point: QPoint) -> Act | None:
        cursor = self.cursorForPosition(point)
        line, place = cursor.block(), self.page.documentLayout().hitTest(point, Qt.HitTestAccuracy.ExactHit)
        if formats.outline(line).ticked is not None and marker_box(line).contains(point):
            return None if self.isReadOnly() else lambda: self._tick(cursor)
        if found := self.page.object_at(place):
            return (lambda: self.host.use(self, found[0])) if found[0].link else None
        hit = [
            dice for dice, start, end in dice_places(line) if letters_box(line, start, end).contains(point)
        ]
        return (lambda: self.host.roll(self, hit[0])) if hit else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers() & _Held.ShiftModifier
        self._pressed = event.position().toPoint() if is_plain else None
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        is_live = not event.buttons() and self._action_at(event.position().toPoint())
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if is_live else Qt.CursorShape.IBeamCursor
        )
        if event.buttons():
            self.moved.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        pressed, self._pressed = self._pressed, None
        act = (
            self._action_at(pressed) if pressed is not None and not self.textCursor().hasSelection() else None
        )
        self._snap(0)
        self.moved.emit()
        if act:
            act()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse and not self.textCursor().hasSelection():
            self.setTextCursor(self.cursorForPosition(event.pos()))
        self.setFocus()
        self.host.show_menu(self, event.globalPos())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def createMimeDataFromSelection(self) -> QMimeData:
        return copied(self.page, self.textCursor(), is_secret=self.is_secret)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return can_take(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if not self.isReadOnly():
            self.host.take(self, source)

    def dropEvent(self, event: QDropEvent) -> None:
        """Only text that is moved within the passage leaves where it was. A file never does."""
        if event.source() in (self, self.viewport()):
            self._busy += 1
            super().dropEvent(event)
            self._busy -= 1
            self._settle()
            return
        self.dragLeaveEvent(QDragLeaveEvent())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.setTextCursor(self.cursorForPosition(event.position().toPoint()))
        self.setFocus()
        self.insertFromMimeData(event.mimeData())

    def paintEvent(self, event: QPaintEvent) -> None:
        seen: QRect = event.rect().adjusted(0, -px(30), 0, px(30))
        start, end = (self.cursorForPosition(at).position() for at in (seen.topLeft(), seen.bottomRight()))
        with QPainter(self.viewport()) as painter:
            if (known_ids := self.host.open_ids(self)) is not None:
                paint_withheld(painter, self.page.lines(start, end), known_ids)
            paint_trimmings(painter, self.page.lines(start, end), self.viewport().width())
        super().paintEvent(event)
