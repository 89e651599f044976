"""An action's dots, with the rulebook's line after the first: those to its left are a stat's dice."""

from PySide6.QtCore import QPoint, QPointF, QSize
from PySide6.QtGui import QColor, QPainter, QPen

from skybuilder_ui.theme import colors
from skybuilder_ui.widgets.marks import Dots

_GAP = 4


class ActionDots(Dots):
    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(_GAP, 0)

    def centre_of(self, number: int) -> QPoint:
        return super().centre_of(number) + QPoint(_GAP if number > 1 else 0, 0)

    def paint_marks(self, painter: QPainter) -> None:
        super().paint_marks(painter)
        x = (self.centre_of(1).x() + self.centre_of(2).x()) / 2
        painter.setPen(QPen(QColor(colors().edge), 1))
        painter.drawLine(QPointF(x, 2), QPointF(x, self.height() - 2))
