"""The words of an aim or a move on the players' map, clear of tokens and names."""

from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen

from skybuilder.app.aiming import ShownAim
from skybuilder_ui.players_screen.lettering import RIGHT, width_of, write
from skybuilder_ui.theme import colors

_HEIGHT, _CLEARANCE = 36, 4
_ACROSS, _DOWN = 24, 10  # Between the places that are tried.
_TIED_FROM = 30  # Further than this from its line, a thread leads to it.


def _nearest(box: QRectF, to: QPointF) -> QPointF:
    return QPointF(max(box.left(), min(to.x(), box.right())), max(box.top(), min(to.y(), box.bottom())))


def clear_place(size: QSizeF, room: QRectF, line: QLineF, covered: Sequence[QRectF]) -> QRectF:
    """The nearest to the line's middle that covers neither it nor anything else, or else the least."""
    middle, dots = line.center(), int(line.length() // 16) + 1
    along = [QRectF(line.pointAt(n / dots) - QPointF(8, 8), QSizeF(16, 16)) for n in range(dots + 1)]
    avoided = [each.adjusted(-_CLEARANCE, -_CLEARANCE, _CLEARANCE, _CLEARANCE) for each in covered] + along
    lefts = range(round(room.left()), round(room.right() - size.width()) + 1, _ACROSS)
    tops = range(round(room.top()), round(room.bottom() - size.height()) + 1, _DOWN)
    best = middle.x() - size.width() / 2, middle.y() - size.height() / 2
    corners = sorted(
        product(lefts, tops), key=lambda at: ((at[0] - best[0]) / 2) ** 2 + (at[1] - best[1]) ** 2
    )
    places = (QRectF(QPointF(*each), size) for each in corners)
    if free := next((box for box in places if not any(map(box.intersects, avoided))), None):
        return free
    sparse = [QRectF(QPointF(*each), size) for each in corners[::7]] or [QRectF(room.topLeft(), size)]
    return min(sparse, key=lambda box: sum(map(box.intersects, covered)))


def paint_aim_label(
    painter: QPainter, room: QRectF, line: QLineF, aiming: ShownAim, covered: Sequence[QRectF]
) -> None:
    if not (aiming.where or aiming.odds):
        return
    c = colors()
    odds = min(width_of(aiming.odds, 19, "bold") + 14, room.width() / 2) if aiming.odds else 0
    width = min(room.width(), width_of(aiming.where, 19) + odds + 24)
    box = clear_place(QSizeF(width, _HEIGHT), room, line, covered)
    painter.setPen(QPen(QColor(c.accent if aiming.is_clear else c.danger), 1.5))
    thread = QLineF(line.center(), _nearest(box, line.center()))
    dots = (thread.pointAt(n / 20) for n in range(21))
    if thread.length() > _TIED_FROM and not any(each.contains(dot) for dot in dots for each in covered):
        painter.drawLine(thread)
    painter.setBrush(QColor(c.page if c.is_dark else c.card))
    painter.drawRoundedRect(box, 5, 5)
    write(painter, box.adjusted(12, 0, -11 - odds, 0), aiming.where, 19)
    write(painter, box.adjusted(width - 12 - odds, 0, -12, 0), aiming.odds, 19, c.accent, "bold", RIGHT)
