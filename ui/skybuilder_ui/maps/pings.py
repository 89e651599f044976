"""Rings that draw the eye to a point of a map, and fade."""

from PySide6.QtCore import QAbstractAnimation, QObject, Qt, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from skybuilder.model.maps import Point
from skybuilder_ui.maps.camera import Camera
from skybuilder_ui.maps.overlays import faded, pen
from skybuilder_ui.theme import colors

_MILLISECONDS = 1800
_RINGS = 3


class Pings(QObject):
    """It repaints its widget for as long as a ping lasts. A new one takes the place of the last."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._at: Point = (0, 0)
        self._spread = QVariantAnimation(self)
        self._spread.setDuration(_MILLISECONDS)
        self._spread.setStartValue(0.0)
        self._spread.setEndValue(1.0)
        self._spread.valueChanged.connect(lambda _: widget.update())

    @property
    def at(self) -> Point | None:
        """Where one is showing."""
        return self._at if self._spread.state() == QAbstractAnimation.State.Running else None

    def add(self, point: Point) -> None:
        self._at = point
        self._spread.stop()
        self._spread.start()

    def stop(self) -> None:
        self._spread.stop()

    def paint(self, painter: QPainter, camera: Camera) -> None:
        if self.at is None:
            return
        at, c = camera.on_screen(self._at), colors()
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for ring in range(_RINGS):
            if 0 <= (age := self._spread.currentValue() * 2 - ring / 2) < 1:
                radius = 8 + age * max(44, camera.space * 1.4)
                for color, width in ((c.page, 7), (c.accent, 3.5)):
                    painter.setPen(pen(faded(color, 1 - age * age), width))
                    painter.drawEllipse(at, radius, radius)
