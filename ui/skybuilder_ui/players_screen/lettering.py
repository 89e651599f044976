"""Words and panels on the players' screen, which is laid out as if it were 1280 by 720."""

from typing import Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from skybuilder_ui.theme import colors, corner_radii, current_look, font, title_font

Style = Literal["plain", "bold", "title"]
LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
LEADING = 1.28


def typeface(size: float, style: Style = "plain") -> QFont:
    """The GM's text size has no bearing on it."""
    face = title_font(10) if style == "title" else font(bold=style == "bold")
    face.setPixelSize(round(size * (current_look().game.title_scale if style == "title" else 1)))
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return face


def width_of(text: str, size: float, style: Style = "plain") -> float:
    return QFontMetricsF(typeface(size, style)).horizontalAdvance(text) + 1


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    color: str = "",
    style: Style = "plain",
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, in the middle of the box's height. A long title shrinks a little before it is cut short."""
    text = " ".join(text.split())
    if style == "title" and (needed := width_of(text, size, style)) > box.width():
        size = max(size * 0.7, size * box.width() / needed - 1)
    face = typeface(size, style)
    painter.setFont(face)
    painter.setPen(QColor(color or colors().text))
    shown = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)


def wrapped(text: str, width: float, size: float, most: int, style: Style = "plain") -> list[str]:
    """At most that many lines. The last holds all that is left, for `write` to cut short."""
    metrics, lines = QFontMetricsF(typeface(size, style)), list[str]()
    for word in text.split():
        if lines and (len(lines) == most or metrics.horizontalAdvance(f"{lines[-1]} {word}") < width - 1):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def write_lines(
    painter: QPainter, box: QRectF, lines: list[str], size: float, color: str = "", style: Style = "plain"
) -> float:
    """From the top of the box. Returns their height."""
    for number, line in enumerate(lines):
        row = QRectF(box.left(), box.top() + number * size * LEADING, box.width(), size * LEADING)
        write(painter, row, line, size, color, style)
    return len(lines) * size * LEADING


def panel(painter: QPainter, box: QRectF, *, lit: bool = False) -> None:
    c = colors()
    painter.setPen(QPen(QColor(c.accent if lit else c.line), 3 if lit else 1.2))
    painter.setBrush(QColor(c.tint if lit else c.card))
    painter.drawRoundedRect(box, *corner_radii())


def band(box: QRectF, top: float, height: float) -> QRectF:
    """As wide as the box, from that far down it."""
    return QRectF(box.left(), box.top() + top, box.width(), height)
