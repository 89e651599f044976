"""The open game's ornament, for under a title."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap

from skybuilder.basics.ornament import BAND, Ornament, Ring, Stroke, shapes_of
from skybuilder_ui.theme import colors, current_look, mix
from skybuilder_ui.widgets.assistive import Drawing

_SCALE = 2  # Pixels to a unit of the ornament.


@lru_cache(maxsize=8)
def ornament_pixmap(ornament: Ornament, color: str, width: int, ratio: float) -> QPixmap:
    pixmap, ink = QPixmap(QSize(width, BAND * _SCALE) * ratio), QColor(color)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_SCALE, _SCALE)
        for shape in shapes_of(ornament, width / _SCALE):
            outlined = isinstance(shape, Stroke) or (isinstance(shape, Ring) and not shape.filled)
            painter.setPen(QPen(ink, getattr(shape, "weight", 0)) if outlined else Qt.PenStyle.NoPen)
            painter.setBrush(Qt.BrushStyle.NoBrush if outlined else ink)
            if isinstance(shape, Ring):
                painter.drawEllipse(QPointF(*shape.centre), shape.radius, shape.radius)
            else:
                draw = painter.drawPolyline if outlined else painter.drawPolygon
                draw([QPointF(*point) for point in shape.points])
    return pixmap


class OrnamentBand(Drawing):
    """As wide as its room. It is drawn once for each width and look."""

    def __init__(self) -> None:
        super().__init__("Ornament")
        self.setFixedHeight(BAND * _SCALE)

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = mix(colors().page, colors().accent, 0.85)
        band = ornament_pixmap(current_look().game.ornament, ink, self.width(), self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, band)
