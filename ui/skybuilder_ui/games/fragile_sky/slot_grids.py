"""Slots in lines that come out full and even."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from skybuilder_ui.widgets.layout import boxed, column, grid
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.slots import SlotZone

_BESIDE = 2  # Armor slots share the loadout's line up to this many, and have their own beyond it.


def _spread(layout: QGridLayout, columns: int) -> None:
    for index in range(max(columns, layout.columnCount())):
        layout.setColumnStretch(index, int(index < columns))


def fit_columns(zone: SlotZone, slots: int) -> None:
    """So that the zone's last line is full, where the number of slots allows it."""
    columns = max(1, slots) if slots <= 7 else next((n for n in (6, 5, 7, 8) if not slots % n), 6)
    if columns != zone.columns:
        layout = zone.layout()
        assert isinstance(layout, QGridLayout)
        zone.show_tiles(())
        zone.columns = columns
        _spread(layout, columns)


def _cell(zone: SlotZone) -> QWidget:
    cell = boxed(column(zone, None, gap=0))
    cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return cell


class LoadoutGrid(QWidget):
    """The places that everyone has, and then the worn armor's slots."""

    def __init__(self, places: Sequence[SlotZone], pockets: SlotZone) -> None:
        super().__init__()
        self._places, self._pockets, self._room = len(places), _cell(pockets), -1
        self._grid = grid([*map(_cell, places), self._pockets], len(places), 5)
        self.setLayout(self._grid)

    def set_value(self, room: int) -> None:
        """`room` is the number of armor slots."""
        if room == self._room:
            return
        self._room, beside = room, room if room <= _BESIDE else 0
        place = (0, self._places, 1, beside) if beside else (1, 0, 1, self._places)
        self._grid.removeWidget(self._pockets)
        self._grid.addWidget(self._pockets, *place)
        set_shown(self._pockets, bool(room))
        _spread(self._grid, self._places + beside)
