"""Keeping the user's typing as it is while the page is redrawn for someone else's change."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QSpinBox, QWidget
from shiboken6 import isValid

from skybuilder.basics.typing_stops import Splice


@contextmanager
def undisturbed() -> Iterator[None]:
    """The caret and the selection stay with their words, and a half-typed number stays half typed."""
    field = QApplication.focusWidget()
    restore = _noted(field)
    yield
    if restore and field and isValid(field):
        restore()


def _noted(field: QWidget | None) -> Callable[[], None] | None:
    if isinstance(field, QSpinBox):
        line = field.findChild(QLineEdit)
        if isinstance(line, QLineEdit) and line.isModified():
            return partial(_retype, line, line.text(), *_ends(line))
    elif isinstance(field, QLineEdit):
        return partial(_follow_line, field, field.text(), *_ends(field))
    elif isinstance(field, QPlainTextEdit):
        cursor, top = field.textCursor(), field.verticalScrollBar().value()
        return partial(_follow_area, field, field.toPlainText(), cursor.anchor(), cursor.position(), top)
    return None


def _ends(line: QLineEdit) -> tuple[int, int]:
    """The selection's anchor, and the caret."""
    caret = line.cursorPosition()
    return line.selectionStart() + line.selectionEnd() - caret if line.hasSelectedText() else caret, caret


def _retype(line: QLineEdit, text: str, anchor: int, caret: int) -> None:
    if line.text() != text:
        line.selectAll()
        line.insert(text)
        line.setSelection(anchor, caret - anchor)


def _follow_line(line: QLineEdit, old: str, anchor: int, caret: int) -> None:
    if (new := line.text()) != old:
        anchor, caret = _moved(anchor, old, new), _moved(caret, old, new)
        line.setSelection(anchor, caret - anchor)


def _follow_area(area: QPlainTextEdit, old: str, anchor: int, caret: int, top: int) -> None:
    if (new := area.toPlainText()) != old:
        cursor = area.textCursor()
        cursor.setPosition(_moved(anchor, old, new))
        cursor.setPosition(_moved(caret, old, new), QTextCursor.MoveMode.KeepAnchor)
        area.setTextCursor(cursor)
        area.verticalScrollBar().setValue(top)


def _moved(place: int, old: str, new: str) -> int:
    """Where a place in the old text is in the new. Qt counts in UTF-16."""
    splice = Splice.between(old, new)
    start, removed, added = (
        len(text.encode("utf-16-le", "surrogatepass")) // 2
        for text in (old[: splice.place], splice.removed, splice.added)
    )
    return place if place <= start else max(place - removed, start) + added
