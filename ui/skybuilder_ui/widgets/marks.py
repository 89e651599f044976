"""Dots, boxes, pies and bars: numbers as a character sheet shows them."""

import math
from typing import Literal

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QSlider

from skybuilder.basics.frozen import frozen
from skybuilder_ui.text_size import px
from skybuilder_ui.theme import colors, font
from skybuilder_ui.widgets.assistive import Drawing, within_reach

Tone = Literal["accent", "danger", "good", "muted", "secret"]


def paint_mark(painter: QPainter, box: QRectF, filled: bool, tone: Tone, *, square: bool) -> None:
    c = colors()
    ink = QColor(getattr(c, tone))
    painter.setPen(QPen(ink if filled else QColor(c.edge), 1.2))
    painter.setBrush(ink if filled else Qt.BrushStyle.NoBrush)
    radius = box.width() / (5 if square else 2)
    painter.drawRoundedRect(box, radius, radius)


def paint_focus(painter: QPainter, box: QRectF, radius: float = 5) -> None:
    painter.setPen(QPen(QColor(colors().text), 1, Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def paint_line(painter: QPainter, text: str, room: QRect, size: int, color: str, bold: bool = False) -> None:
    """At the top left of `room`, ending in … if it is too long."""
    painter.setFont(font(size, bold=bold))
    painter.setPen(QColor(color))
    line = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room.width())
    # By its baseline, which the taller fonts of other scripts would otherwise push down.
    painter.drawText(room.x(), room.y() + painter.fontMetrics().ascent(), line.replace("\n", " "))


class Marks(QSlider):
    """A count from 0 to `total`. A slider underneath, which gives screen readers its name and value.

    A click on a mark asks for that many; on the last one filled, for one fewer. The arrow keys, digits
    and a screen reader ask too. `picked` only asks: `set_value` shows the answer, so a refused move never
    shows. Marks that are not `editable` are disabled, and look the same.
    """

    picked = Signal(int)

    def __init__(
        self,
        name: str,
        total: int,
        value: int = 0,
        *,
        size: int,
        tone: Tone = "accent",
        editable: bool = True,
    ) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._size, self.tone = size, tone
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setRange(0, total)
        self.set_value(value, total)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if editable else Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not editable)
        self.setEnabled(editable)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.valueChanged.connect(self._set_from_outside)

    @property
    def mark_size(self) -> int:
        return px(self._size)

    def set_value(self, value: int, total: int | None = None) -> None:
        """A value past the total, as the GM may allow, adds marks."""
        self._total: int = self._total if total is None else total
        self._value = value
        with QSignalBlocker(self):
            if (most := max(self._total, value)) != self.maximum():
                self.setMaximum(most)
                self.updateGeometry()
            self.setValue(value)

    def _set_from_outside(self, asked: int) -> None:
        """Only a screen reader moves the slider itself."""
        self.set_value(self._value)
        if within_reach(self):
            self.picked.emit(asked)

    def centre_of(self, number: int) -> QPoint:
        """Where the mark with that number, from 1, is."""
        raise NotImplementedError

    def paint_marks(self, painter: QPainter) -> None:
        raise NotImplementedError

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint_marks(painter)
            if self.hasFocus():
                paint_focus(painter, QRectF(self.rect()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or not self.maximum():
            event.ignore()
            return
        here = event.position().toPoint().toTuple()
        number = min(
            range(1, self.maximum() + 1),
            key=lambda n: math.dist(here, self.centre_of(n).toTuple()),  # type: ignore[arg-type]
        )
        self.picked.emit(number - 1 if number == self.value() else number)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second half would clear the mark that the first has just filled."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, now = Qt.Key, self.value()
        asked = {
            **dict.fromkeys((key.Key_Right, key.Key_Up, key.Key_Plus, key.Key_Space), now + 1),
            **dict.fromkeys((key.Key_Left, key.Key_Down, key.Key_Minus, key.Key_Backspace), now - 1),
            key.Key_Home: 0,
            key.Key_End: self.maximum(),
            **{key(key.Key_0 + digit): digit for digit in range(10)},
        }.get(key(event.key()))
        if asked is None:
            event.ignore()
        elif asked != now and 0 <= asked <= self.maximum():
            self.picked.emit(asked)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Dots(Marks):
    square = False

    def __init__(
        self,
        name: str,
        total: int,
        value: int = 0,
        *,
        size: int = 14,
        tone: Tone = "accent",
        editable: bool = True,
    ) -> None:
        super().__init__(name, total, value, size=size, tone=tone, editable=editable)

    def sizeHint(self) -> QSize:
        return QSize(self.maximum() * (self.mark_size + 4) + 2, self.mark_size + 6)

    def centre_of(self, number: int) -> QPoint:
        return QPoint(3 + (number - 1) * (self.mark_size + 4) + self.mark_size // 2, self.height() // 2)

    def paint_marks(self, painter: QPainter) -> None:
        side = self.mark_size - 1
        for number in range(1, self.maximum() + 1):
            box = QRectF(0, 0, side, side)
            box.moveCenter(QPointF(self.centre_of(number)))
            paint_mark(painter, box, number <= self.value(), self.tone, square=self.square)


class Track(Dots):
    """Boxes, as for harm."""

    square = True


class Clock(Marks):
    def __init__(
        self,
        name: str,
        total: int,
        value: int = 0,
        *,
        size: int = 56,
        tone: Tone = "accent",
        editable: bool = True,
    ) -> None:
        super().__init__(name, total, value, size=size, tone=tone, editable=editable)

    def set_value(self, value: int, total: int | None = None) -> None:
        """A pie keeps its segments: what is past a full one is for its caption to tell."""
        self._total = self._total if total is None else total
        super().set_value(min(value, self._total))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.mark_size + 6, self.mark_size + 6)

    def centre_of(self, number: int) -> QPoint:
        angle, reach = math.tau * (number - 0.5) / self.maximum(), self.mark_size * 0.36
        return self.rect().center() + QPoint(round(reach * math.sin(angle)), round(-reach * math.cos(angle)))

    def paint_marks(self, painter: QPainter) -> None:
        c, total = colors(), self.maximum()
        box = QRectF(3, 3, self.mark_size, self.mark_size)
        # The filled segments go last, so that their pale spokes are not drawn over.
        for index in reversed(range(total)):
            filled = index < self.value()
            painter.setPen(QPen(QColor(c.card if filled else c.edge), 1.2))
            painter.setBrush(QColor(getattr(c, self.tone)) if filled else Qt.BrushStyle.NoBrush)
            painter.drawPie(box, round(90 * 16 - index * 5760 / total), round(-5760 / total))
        painter.setPen(QPen(QColor(c.edge), 1.2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(box)


class Meter(Drawing):
    """A bar, for counts too large for boxes. Put the figures beside it."""

    def __init__(self, name: str, tone: Tone = "accent") -> None:
        super().__init__(name)
        self.tone, self._share = tone, 0.0
        self._shown: tuple[float, float, Tone] | None = None
        self.setFixedHeight(8)
        self.setMinimumWidth(40)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set_value(self, value: float, total: float) -> None:
        if self._shown != (value, total, self.tone):
            self._shown = value, total, self.tone
            self._share = max(0.0, min(1.0, value / total)) if total > 0 else 0.0
            self.setAccessibleDescription(f"{value:g} of {total:g}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_bar(painter, QRectF(self.rect()), self._share, self.tone)


def paint_bar(painter: QPainter, box: QRectF, share: float, tone: Tone) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for color, part in ((colors().line, 1.0), (getattr(colors(), tone), share)):
        painter.setBrush(QColor(color))
        bar = QRectF(box.x(), box.y(), box.width() * part, box.height())
        painter.drawRoundedRect(bar, box.height() / 2, box.height() / 2)


@frozen
class Glance:
    """The second line of a record in the list of the party: a small track, a few words, or both."""

    text: str = ""
    value: int = 0
    total: int = 0
    shape: Literal["boxes", "dots", "bar"] = "boxes"
    tone: Tone = "danger"
    counts: str = ""  # Names the track, where it is told in words.
