"""The palette itself: a search box and its hits, over the dimmed window."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from skybuilder.basics.words import dotted
from skybuilder_ui.palette.button import SEARCH, TITLE
from skybuilder_ui.palette.hits import Hit, Texts, with_texts
from skybuilder_ui.soon import soon
from skybuilder_ui.text_size import px
from skybuilder_ui.theme import colors
from skybuilder_ui.widgets.announcing import announce
from skybuilder_ui.widgets.assistive import PressList
from skybuilder_ui.widgets.buttons import ENTER
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.dialog import enter_typing
from skybuilder_ui.widgets.fields import LineField
from skybuilder_ui.widgets.focus import give_focus_back
from skybuilder_ui.widgets.layout import column
from skybuilder_ui.widgets.marks import paint_line
from skybuilder_ui.widgets.text import Label

_ROW, _ROWS, _WIDTH = 34, 11, 680
_STEPS_AT_A_KEY = 8  # Of reading the campaign's text. A larger campaign is read between keys.
_STEPS: dict[int, int] = {
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_PageDown: _ROWS,
    Qt.Key.Key_PageUp: -_ROWS,
}


class Palette(QWidget):
    def __init__(
        self,
        window: QMainWindow,
        hits: Sequence[Hit],
        prompt: str,
        more: Iterable[Hit],
        texts: Texts | None = None,
    ) -> None:
        """`more` is read only once something is typed, so that opening does not wait for it."""
        enter_typing()
        super().__init__(window)
        self._hits, self._more, self._came_from = list(hits), iter(more), window.focusWidget()
        self.found: list[Hit] = []
        self._texts, self._is_waiting = texts, False
        self.setAccessibleName("Palette")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._search = LineField("What to find", prompt)
        self._search.edited.connect(self._filter)
        self._list = PressList("Found")
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setUniformItemSizes(True)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setItemDelegate(_Painter(self, self._list))
        self._list.setMouseTracking(True)
        self._list.itemEntered.connect(lambda item: self._list.point_at(self._list.row(item)))
        self._list.currentTextChanged.connect(lambda text: announce(self, text))  # The focus stays above.
        self._list.itemClicked.connect(self._run)
        self._note = Label(role="small")
        self._card = frame("popup", column(self._search, self._list, self._note, margin=12))
        self._card.setParent(self)
        # Its hits are those of the moment: a command, such as hiding the GM's material, outdates them.
        window.menuBar().triggered.connect(self._outdated)
        window.windowTitleChanged.connect(self._outdated)
        window.installEventFilter(self)
        self._filter()
        self.show()
        self._search.setFocus()
        soon(self, self._read_ahead)

    def _read_ahead(self) -> None:
        if self._texts and not self._texts.prepare(1):
            soon(self, self._read_ahead)
        elif self._is_waiting:
            chosen = self.found[self._list.currentRow()] if self._list.currentRow() > 0 else None
            self._filter()
            self._list.point_at(self.found.index(chosen) if chosen in self.found else 0)

    def _filter(self) -> None:
        if self._search.value:
            self._hits += self._more
        query, texts = self._search.value.strip(), self._texts
        self._is_waiting = bool(query and texts and not texts.prepare(_STEPS_AT_A_KEY))
        in_texts = texts.find(query) if query and texts and not self._is_waiting else []
        self.found = with_texts(self._hits, in_texts, query)
        self._list.clear()
        self._list.addItems([dotted(hit.title, hit.kind, str(hit.excerpt or "")) for hit in self.found])
        self._list.point_at(0)
        keys = "↑ ↓ to choose · Enter to go · Esc to close"
        nothing = "Nothing matches. Try fewer words, or another word for it." if query else "Esc to close"
        self._note.setText("Reading the campaign…" if self._is_waiting else keys if self.found else nothing)
        self._place()

    def _place(self) -> None:
        self.setGeometry(self.parentWidget().rect())
        top, width = self.height() // 8, min(px(_WIDTH), self.width() - 32)
        rows = min(len(self.found), _ROWS, max(1, (self.height() - top - px(110)) // px(_ROW)))
        self._list.setVisible(bool(rows))
        self._list.setFixedHeight(rows * px(_ROW))
        self._card.layout().activate()
        self._card.setGeometry((self.width() - width) // 2, top, width, self._card.sizeHint().height())

    def _run(self) -> None:
        if self.found:
            hit = self.found[self._list.currentRow()]
            self.put_away()
            hit.run()

    def _outdated(self, cause: object) -> None:
        if self.isVisible() and getattr(cause, "text", str)() not in (f"{TITLE}…", SEARCH):
            self.put_away()

    def put_away(self) -> None:
        if self._search.hasFocus():
            give_focus_back(self, self._came_from)
        self.hide()
        self.deleteLater()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.put_away()
        elif event.key() in ENTER:
            self._run()
        elif (step := _STEPS.get(event.key())) and self.found:
            row, last = self._list.currentRow() + step, len(self.found) - 1
            self._list.point_at(row % (last + 1) if abs(step) == 1 else max(0, min(row, last)))

    def focusNextPrevChild(self, forward: bool) -> bool:
        return True  # What is under it is out of reach.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._card.geometry().contains(event.position().toPoint()):
            self.put_away()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(0, 0, 0, 130 if colors().is_dark else 80))


class _Painter(QStyledItemDelegate):
    def __init__(self, palette: Palette, found: PressList) -> None:
        super().__init__(palette)
        self._palette, self._list = palette, found

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(10, px(_ROW))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        c, hit, box = colors(), self._palette.found[index.row()], option.rect  # type: ignore[attr-defined]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == self._list.currentRow():
            painter.setPen(QColor(c.accent))
            painter.setBrush(QColor(c.tint))
            painter.drawRoundedRect(box.toRectF().adjusted(0.5, 1.5, -0.5, -1.5), 7, 7)
        room = box.adjusted(10, px(9), -10, 0)
        paint_line(painter, hit.kind, room, 12, c.accent)
        room.setLeft(room.left() + px(76))
        if hit.keys:
            width = painter.fontMetrics().horizontalAdvance(hit.keys) + 2
            paint_line(painter, hit.keys, room.adjusted(room.width() - width, 0, 0, 0), 12, c.muted)
            room.setRight(room.right() - width - 12)
        paint_line(painter, hit.title, room.translated(0, -1), 13, c.text, bold=True)
        room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(hit.title) + 12)
        if hit.excerpt:
            for text, is_found in zip(astuple(hit.excerpt), (False, True, False), strict=True):
                if room.width() > 20:
                    paint_line(painter, text, room, 12, c.text if is_found else c.muted, bold=is_found)
                    room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(text))
        elif room.width() > 40:
            paint_line(painter, hit.detail, room, 12, c.muted)
        painter.restore()
