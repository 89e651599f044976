"""Each row of a table as it was understood, with cells that can be fixed."""

from html import escape
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractItemView, QTableView

from skybuilder.basics.words import shortened
from skybuilder.model.base import Origin
from skybuilder.packs.importing import ImportedRow, Reading
from skybuilder.packs.kinds import Column
from skybuilder_ui.theme import colors, font, mix

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class _Rows(QAbstractTableModel):
    """The first column takes a row or leaves it out, and says what becomes of it."""

    edited = Signal()
    reading: Reading | None = None

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.reading.rows) if self.reading and not parent.isValid() else 0

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.reading.kind.columns) + 1 if self.reading else 0

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role != Role.DisplayRole or not self.reading:
            return None
        return self.reading.kind.columns[section - 1].heading if section else "Row"

    def flags(self, index: Index) -> Qt.ItemFlag:
        own = Qt.ItemFlag.ItemIsEditable if index.column() else Qt.ItemFlag.ItemIsUserCheckable
        return super().flags(index) | own

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        assert self.reading is not None
        reading, c = self.reading, colors()
        row = reading.rows[index.row()]
        column = reading.kind.columns[index.column() - 1] if index.column() else None
        out = row.number in reading.left_out
        fault = "" if out else row.faults.get(column.heading if column else "", "")
        text = reading.text(row.number, column) if column else ""
        is_default = column is not None and not text
        if role == Role.DisplayRole:
            if column is None:
                return f"{row.number}  {'Left out' if out else _fate(row)}"
            words = self._words(row, column) if row.entry else text
            return f"! {words}" if fault else f"({words})" if is_default and words else shortened(words, 200)
        if role == Role.CheckStateRole and column is None:
            return Qt.CheckState.Unchecked if out else Qt.CheckState.Checked
        if role == Role.ForegroundRole:
            wrong = fault or (column is None and row.faults and not out)
            return QColor(c.danger if wrong else c.muted if out or is_default else c.text)
        if role == Role.BackgroundRole and fault:
            return QColor(mix(c.card, c.danger, 0.1))
        if role == Role.ToolTipRole and column:
            about = fault or (f"In the table: {shortened(text, 400)}" if text else "Not in the table")
            return f"<qt>{escape(about)}</qt>"
        return text if role == Role.EditRole else None

    def _words(self, row: ImportedRow, column: Column) -> str:
        assert self.reading is not None and row.entry is not None
        words = column.words(row.entry)
        named = self.reading.known.find(column.refers, words) if column.refers else None
        return named.name if named else words

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        assert self.reading is not None
        reading, number = self.reading, self.reading.rows[index.row()].number
        if index.column():
            column = reading.kind.columns[index.column() - 1]
            if value.strip() == reading.text(number, column):
                return True
            reading.fixes[number, column.heading] = value.strip()
        else:
            reading.left_out ^= {number}
        reading.read(only=number)
        self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))
        self.edited.emit()
        return True


def _fate(row: ImportedRow) -> str:
    if row.entry is None or row.replaces is None:
        return "New" if row.entry else "Needs a fix"
    if row.replaces.origin is not Origin.YOURS:
        return f"Replaces {row.replaces.origin.title()}"
    return "Same as before" if row.entry == row.replaces else "Updates yours"


class ImportPreview(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self._rows = _Rows(self)
        self.edited = self._rows.edited
        self.setModel(self._rows)
        self.setAccessibleName("Preview")
        self.setFont(font(12))
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(27)
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(20)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)

    def show_reading(self, reading: Reading | None) -> None:
        self._rows.beginResetModel()
        self._rows.reading = reading
        self._rows.endResetModel()
        for place in range(self._rows.columnCount()):
            self.resizeColumnToContents(place)
            self.setColumnWidth(place, min(max(self.columnWidth(place) + 8, 0 if place else 160), 190))

    def go_to_fault(self, row: ImportedRow) -> None:
        reading = self._rows.reading
        assert reading is not None
        places = (i for i, column in enumerate(reading.kind.columns, 1) if column.heading in row.faults)
        self.setCurrentIndex(self._rows.index(reading.rows.index(row), next(places, 0)))
        self.setFocus()

    def enter_typing(self) -> None:
        """A cell that is still being typed in counts now."""
        if editor := self.indexWidget(self.currentIndex()):
            self.commitData(editor)
