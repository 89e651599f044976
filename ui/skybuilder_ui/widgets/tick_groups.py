"""Any number of chips from several groups, in little room."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import shortened
from skybuilder_ui.widgets.buttons import Button, Toggle
from skybuilder_ui.widgets.layout import column, flow

_MOST_UNFOLDED = 9


class TickGroups(QWidget):
    """A folded group shows only what is ticked in it. The value is the ticked keys, a line each."""

    edited = Signal(object)

    def __init__(
        self, options: Mapping[str, str], groups: Sequence[tuple[str, Sequence[str]]], *, folded: bool = False
    ) -> None:
        super().__init__()
        self._groups = groups
        self._open: set[int] | None = set() if folded else None  # Or else settled by the first value.
        self._chips = {key: self._chip(key, text) for key, text in options.items()}
        self._heads = [self._head(index, title) for index, (title, _) in enumerate(groups)]
        layout = column(gap=2)
        for head, (_, keys) in zip(self._heads, groups, strict=True):
            layout.addWidget(head)
            layout.addLayout(flow(*(self._chips[key] for key in keys), gap=3))
        self.setLayout(layout)

    def _chip(self, key: str, text: str) -> Toggle:
        return Toggle(text, lambda _: self.edited.emit("\n".join(sorted(self._ticked() ^ {key}))), help=text)

    def _head(self, index: int, title: str) -> Button:
        head = Button("", lambda: self._fold(index), "link", name=f"Fold or unfold {title}")
        head.setMinimumWidth(40)  # Or a long title would widen the tray.
        return head

    def _ticked(self) -> set[str]:
        return {key for key, chip in self._chips.items() if chip.isChecked()}

    def _fold(self, index: int) -> None:
        opened = self._open or set()
        crowded = len(self._chips) > _MOST_UNFOLDED
        self._open = ({index} - opened) if crowded else opened ^ {index}
        self.edited.emit("\n".join(sorted(self._ticked())))  # Whoever holds it makes room.

    def set_value(self, value: str) -> None:
        ticked = set(value.split("\n"))
        if self._open is None:
            every = range(len(self._groups))
            first = next((index for index in every if ticked & {*self._groups[index][1]}), 0)
            self._open = {first} if len(self._chips) > _MOST_UNFOLDED else set(every)
        for index, (title, keys) in enumerate(self._groups):
            is_open = index in self._open
            self._heads[index].setText(f"{'▾' if is_open else '▸'} {shortened(title, 32)}")
            for key in keys:
                self._chips[key].setChecked(key in ticked)
                self._chips[key].setVisible(is_open or key in ticked)
