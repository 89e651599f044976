"""A card of controls that floats over something."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFrame, QWidget

from skybuilder_ui.widgets.layout import column, flow
from skybuilder_ui.widgets.text import set_role


class WrappingBar(QFrame):
    """One line no wider than its controls, or as many as its room calls for."""

    def __init__(self, *controls: QWidget, gap: int, margin: int) -> None:
        super().__init__()
        set_role(self, "card")
        self._room = 0
        self._line = flow(*controls, gap=gap)
        self.setLayout(column(self._line, margin=margin))

    def keep_within(self, room: int) -> None:
        self._room = room
        self.ensurePolished()
        items = (self._line.itemAt(index) for index in range(self._line.count()))
        widths = [item.sizeHint().width() for item in items if item and not item.isEmpty()]
        margins = self.contentsMargins() + self.layout().contentsMargins()
        sides, gaps = margins.left() + margins.right(), self._line.spacing() * (len(widths) - 1)
        width = max(min(sum(widths) + gaps + sides, room), max(widths, default=0) + sides)
        self.setFixedSize(width, self.heightForWidth(width))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # A control has come or gone, or changed its size.
            self.keep_within(self._room)
        return super().event(event)
