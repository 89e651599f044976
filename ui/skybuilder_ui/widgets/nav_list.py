"""A list of places to go: the party, the NPCs, or a wizard's steps."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import field
from html import escape
from typing import TYPE_CHECKING, Any, Literal

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QContextMenuEvent, QCursor, QFocusEvent, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from skybuilder.basics.frozen import frozen
from skybuilder.basics.words import dotted
from skybuilder_ui.text_size import follow_text_size, px
from skybuilder_ui.theme import colors, font
from skybuilder_ui.widgets.assistive import PressList
from skybuilder_ui.widgets.buttons import ENTER
from skybuilder_ui.widgets.icons import paint_icon
from skybuilder_ui.widgets.marks import Glance, paint_bar, paint_focus, paint_line, paint_mark

if TYPE_CHECKING:
    from skybuilder.basics.face import Face

_MARK = 10  # From one box of a glance to the next.


@frozen
class Nav:
    key: str
    text: str
    glance: Glance = field(default_factory=Glance)
    mark: str = ""
    kind: Literal["place", "heading", "action"] = "place"
    face: Face | None = None
    icon: str = ""  # Lucide's name.
    label: str = ""  # For an `IconRail`, where `text` is too long.

    @property
    def height(self) -> int:
        if self.face:
            return 50 if self.glance.text or self.glance.total else 30
        return 50 if self.glance.text or self.glance.total else 38 if self.mark else 33

    @property
    def outline(self) -> tuple[str, str, int]:
        return self.key, self.text, self.height


class NavList(PressList):
    chosen = Signal(str)
    menu_wanted = Signal(str, object)  # The key, and where on the screen.
    inset = 10  # At each side of a row.
    _is_size_kept = False

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.entries: list[Nav] = []
        self.current = ""
        self.keyboard = False
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_Painter(self))
        self.itemClicked.connect(lambda item: self._choose(self.row(item)))
        follow_text_size(self, self._measure)

    def _measure(self) -> None:
        for index, entry in enumerate(self.entries):
            self._describe(self.item(index), entry)

    def show_items(self, entries: Sequence[Nav], current: str) -> None:
        old, self.entries = self.entries, list(entries)
        with QSignalBlocker(self):
            while self.count() > len(entries):
                self.takeItem(self.count() - 1)
            for index, entry in enumerate(entries):
                if index >= len(old):
                    self.addItem(QListWidgetItem())
                elif entry is old[index] or entry == old[index]:
                    continue
                elif entry.outline == old[index].outline:
                    self._is_size_kept = True
                    self._describe(self.item(index), entry)
                    self._is_size_kept = False
                    self.update(self.indexFromItem(self.item(index)))
                    continue
                self._describe(self.item(index), entry)
            if current != self.current or [each.key for each in old] != [each.key for each in entries]:
                keys = [entry.key for entry in entries]
                # Not while hidden, as at launch: PySide's first `viewport` loads all its widget classes.
                for key in {self.current, current}.intersection(keys) if self.isVisible() else ():
                    self.viewport().update(self.visualItemRect(self.item(keys.index(key))))
                self.current = current
                self.select_row(keys.index(current) if current in keys else -1)

    def dataChanged(self, *change: Any) -> None:
        """Qt would lay out and paint every row again."""
        if not self._is_size_kept:
            super().dataChanged(*change)

    def _describe(self, item: QListWidgetItem, entry: Nav) -> None:
        glance = entry.glance
        track = f"{glance.value} of {glance.total}" if glance.total else ""
        mark = "Needs attention" if entry.mark == "!" else entry.mark
        item.setText(entry.text)
        item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, dotted(mark, track, glance.text))
        item.setSizeHint(QSize(10, px(self.height_of(entry))))
        # Such a name may be cut short.
        item.setToolTip(f"<qt>{escape(entry.text)}</qt>" if entry.face or entry.label else "")
        live = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        item.setFlags(Qt.ItemFlag.NoItemFlags if entry.kind == "heading" else live)

    def _choose(self, index: int) -> None:
        if index >= 0 and self.entries[index].kind != "heading":
            self.chosen.emit(self.entries[index].key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.keyboard = True
        if event.key() in (*ENTER, Qt.Key.Key_Space):
            self._choose(self.currentRow())
        else:
            super().keyPressEvent(event)
        self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.keyboard = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        super().focusInEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()).row() if by_mouse else self.currentRow()
        if index >= 0:
            self.menu_wanted.emit(self.entries[index].key, event.globalPos())

    def height_of(self, entry: Nav) -> int:
        """At the normal text size."""
        return entry.height

    def paint_entry(self, painter: QPainter, entry: Nav, row: QRect, *, hovered: bool, focused: bool) -> None:
        c, box = colors(), row.adjusted(self.inset, 1, -self.inset, -1)
        if entry.kind == "heading":
            paint_line(painter, entry.text.upper(), box.adjusted(6, px(13), 0, 0), 11, c.muted, bold=True)
            return
        current = entry.key == self.current and entry.kind == "place"
        if current or hovered:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(c.card if current else c.page))
            painter.drawRoundedRect(box, 7, 7)
        if current:
            painter.setBrush(QColor(c.accent))
            painter.drawRoundedRect(QRectF(box.x(), box.y() + 5, 3, box.height() - 10), 1.5, 1.5)
        if focused:
            paint_focus(painter, QRectF(box), 7)
        room = box.adjusted(11, px({38: 9, 30: 5}.get(entry.height, 6)), -4, 0)
        if entry.face or entry.icon:
            room.setLeft(_paint_picture(painter, entry, box))
        _paint_words(painter, entry, room, current)


def _paint_picture(painter: QPainter, entry: Nav, box: QRect) -> int:
    """Its face or icon. Returns where the words start."""
    side = px(34 if entry.height == 50 else 24)
    square = QRectF(box.x() + 7, box.y() + (box.height() - side) / 2, side, side)
    if entry.face:
        from skybuilder_ui.widgets.portrait import paint_face  # The library opens without pydantic.

        paint_face(painter, square, entry.face)
    else:
        paint_icon(painter, entry.icon, square.adjusted(px(4), px(4), -px(4), -px(4)), colors().muted)
    return box.x() + 14 + side


def _paint_words(painter: QPainter, entry: Nav, room: QRect, current: bool) -> None:
    c, glance = colors(), entry.glance
    if entry.mark:
        paint_line(painter, entry.mark, room, 13, c.danger if entry.mark == "!" else c.accent, bold=True)
    indent = px(9 if entry.face else 21) if entry.mark else 0
    ink = c.muted if entry.kind == "action" else c.text
    paint_line(painter, entry.text, room.adjusted(indent, 0, 0, 0), 13, ink, bold=current)
    room = room.adjusted(0 if entry.face else indent, px(19), 0, 0)
    track = room.width() - (QFontMetrics(font(12)).horizontalAdvance(glance.text) + 4 if glance.text else 0)
    if glance.total and glance.shape != "bar" and glance.total * _MARK <= track:
        for number in range(glance.total):
            mark = QRectF(room.x() + 0.5 + number * _MARK, room.y() + px(8) - 3, _MARK - 3, _MARK - 3)
            paint_mark(painter, mark, number < glance.value, glance.tone, square=glance.shape == "boxes")
        room.setLeft(room.left() + glance.total * _MARK + 3)
    elif glance.total:
        share, width = max(0, min(1, glance.value / glance.total)), max(28, min(76, track - 2))
        paint_bar(painter, QRectF(room.x(), room.y() + px(6), width, 6), share, glance.tone)
        room.setLeft(room.left() + width + 5)
    paint_line(painter, glance.text, room, 12, c.muted)


class _Painter(QStyledItemDelegate):
    def __init__(self, nav: NavList) -> None:
        super().__init__(nav)
        self._nav = nav

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        nav, row = self._nav, index.row()
        # The option's state would tell too, but makes PySide build all of QStyle's enums at launch.
        hovered = nav.underMouse() and nav.indexAt(nav.mapFromGlobal(QCursor.pos())).row() == row
        focused = nav.keyboard and nav.hasFocus() and row == nav.currentRow()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        nav.paint_entry(painter, nav.entries[row], nav.visualRect(index), hovered=hovered, focused=focused)
        painter.restore()
