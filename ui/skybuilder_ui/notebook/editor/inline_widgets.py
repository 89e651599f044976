"""The clocks, buttons and pictures that stand among a passage's words."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QSize
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QWidget

from skybuilder.notebook.spans import Span
from skybuilder_ui.notebook.editor.document import PassageDocument
from skybuilder_ui.notebook.editor.formats import NUMBER
from skybuilder_ui.notebook.editor.trimmings import letters_box
from skybuilder_ui.text_size import px


class InlineWidgets:
    def __init__(self, viewport: QWidget, make: Callable[[Span], QWidget]) -> None:
        self._viewport, self._make = viewport, make
        self._by_number: dict[int, QWidget] = {}

    def __iter__(self) -> Iterator[QWidget]:
        return iter(self._by_number.values())

    def add(self, span: Span, number: int) -> QSize:
        """For the object of that number. Returns the room that it needs."""
        widget = self._by_number[number] = self._make(span)
        widget.setParent(self._viewport)
        widget.ensurePolished()
        widget.adjustSize()
        return widget.size() + QSize(px(4), 0)

    def place(self, page: PassageDocument) -> None:
        """Each over its room. One whose room has been erased goes."""
        self._drop(page, [number for number, at in page.anchors.items() if not _holds(at, number)])
        for number, widget in self._by_number.items():
            at = page.anchors[number]
            room = letters_box(at.block(), at.positionInBlock() - 1, at.positionInBlock())
            widget.move(round(room.left()), round(room.center().y() - widget.height() / 2))
            widget.show()

    def clear(self, page: PassageDocument) -> None:
        self._drop(page, list(self._by_number))

    def _drop(self, page: PassageDocument, numbers: list[int]) -> None:
        for number in numbers:
            del page.anchors[number]
            widget = self._by_number.pop(number)
            widget.hide()
            widget.deleteLater()


def _holds(anchor: QTextCursor, number: int) -> bool:
    return not anchor.atBlockStart() and anchor.charFormat().intProperty(NUMBER) == number
