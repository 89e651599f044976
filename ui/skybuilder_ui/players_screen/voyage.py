"""A voyage on the players' screen: the chart as they know it, and how far the ship has come."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from skybuilder.basics.words import dotted, first_name
from skybuilder.play.at_a_glance import Gauge, Voyage
from skybuilder_ui.players_screen.lettering import CENTRE, RIGHT, band, panel, width_of, write
from skybuilder_ui.players_screen.people import paint_gauge
from skybuilder_ui.theme import colors
from skybuilder_ui.widgets.icons import paint_icon


def paint_voyage(painter: QPainter, box: QRectF, voyage: Voyage) -> None:
    c, inner = colors(), box.adjusted(22, 12, -22, -12)
    panel(painter, box)
    write(painter, band(inner, 0, 44).adjusted(0, 0, -130, 0), voyage.title, 32, "", "title")
    way = Gauge("Progress", voyage.progress, voyage.distance, tone="accent")
    write(painter, band(inner, 0, 44), way.reading, 28, c.accent, "bold", RIGHT)
    foot = f"In sight: {voyage.sighting}" if voyage.sighting else ""
    posts = dotted(*(f"{post}: {first_name(who)}" for post, who in voyage.posts))
    last = band(inner, inner.height() - 30, 30)
    write(
        painter,
        last,
        foot or posts,
        24 if foot else 20,
        c.accent if foot else c.muted,
        "bold" if foot else "plain",
    )
    middle = inner.adjusted(0, 50, 0, -34)
    if voyage.ship_at:
        paint_gauge(painter, band(middle, 0, 22), way)
        _paint_chart(painter, middle.adjusted(90, 50, -90, -44), voyage)
        return
    line = QLineF(middle.left() + 30, middle.center().y(), middle.right() - 30, middle.center().y())
    painter.setPen(QPen(QColor(c.edge), 3, Qt.PenStyle.DashLine))
    painter.drawLine(line)
    here = line.pointAt(voyage.progress / voyage.distance)
    painter.setPen(QPen(QColor(c.accent), 5))
    painter.drawLine(line.p1(), here)
    for step in range(voyage.distance + 1):
        painter.setBrush(QColor(c.accent if step <= voyage.progress else c.card))
        painter.setPen(QPen(QColor(c.accent if step <= voyage.progress else c.edge), 3))
        radius = 16 if step == voyage.distance else 8
        painter.drawEllipse(line.pointAt(step / voyage.distance), radius, radius)
    _paint_ship(painter, here)


def _paint_chart(painter: QPainter, box: QRectF, voyage: Voyage) -> None:
    """The known ports are spread over the whole box."""
    c, xs, ys = colors(), [port.x for port in voyage.ports], [port.y for port in voyage.ports]

    def at(x: float, y: float) -> QPointF:
        across, down = (
            (value - min(among)) / span if (span := max(among) - min(among)) else 0.5
            for value, among in ((x, xs), (y, ys))
        )
        return QPointF(box.left() + across * box.width(), box.top() + down * box.height())

    for route in voyage.routes:
        style = Qt.PenStyle.SolidLine if route.is_on_course else Qt.PenStyle.DashLine
        painter.setPen(
            QPen(QColor(c.accent if route.is_on_course else c.edge), 4 if route.is_on_course else 2, style)
        )
        painter.drawLine(at(route.start.x, route.start.y), at(route.end.x, route.end.y))
    for port in voyage.ports:
        spot, width = at(port.x, port.y), min(216, width_of(port.name, 22, "bold") + 12)
        painter.setPen(QPen(QColor(c.accent if port.is_destination else c.text), 3))
        painter.setBrush(QColor(c.accent if port.is_destination else c.card))
        painter.drawEllipse(spot, 11, 11)
        name = QRectF(spot.x() - width / 2, spot.y() + 16, width, 28)
        painter.fillRect(name, QColor(c.card))
        write(painter, name, port.name, 22, c.accent if port.is_destination else c.text, "bold", CENTRE)
    if voyage.ship_at:
        _paint_ship(painter, at(*voyage.ship_at))


def _paint_ship(painter: QPainter, at: QPointF) -> None:
    c = colors()
    painter.setPen(QPen(QColor(c.card), 4))
    painter.setBrush(QColor(c.accent))
    painter.drawEllipse(at, 27, 27)
    paint_icon(painter, "train-front", QRectF(at.x() - 17, at.y() - 17, 34, 34), c.on_accent)
