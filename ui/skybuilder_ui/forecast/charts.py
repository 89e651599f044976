"""The forecast's small charts. Each tells a screen reader its figures in words."""

from collections.abc import Mapping
from math import ceil

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from skybuilder.basics.face import Face
from skybuilder.basics.frozen import frozen
from skybuilder.basics.text_direction import directed
from skybuilder.basics.words import dotted
from skybuilder.forecast.estimate import Estimate
from skybuilder.forecast.proposals import Difficulty, difficulty_of
from skybuilder.forecast.wording import chance_text, share
from skybuilder_ui.text_size import follow_text_size, px
from skybuilder_ui.theme import colors, font, mix
from skybuilder_ui.widgets.assistive import Drawing
from skybuilder_ui.widgets.portrait import paint_face
from skybuilder_ui.widgets.text import tip

_MOST_BARS, _MOST_SPANS = 12, 7  # A bar for several lengths needs room for both ends.
_TAIL = 0.005  # Lengths at either end that are rarer than this get no bar.
_CENTRE = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def _fill(painter: QPainter, box: QRectF, ink: str, radius: float = 2) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink))
    painter.drawRoundedRect(box, radius, radius)


def _gauge(painter: QPainter, box: QRectF, filled: float, ink: str) -> None:
    _fill(painter, box, mix(colors().card, colors().text, 0.14), box.height() / 2)
    _fill(painter, box.adjusted(0, 0, (filled - 1) * box.width(), 0), ink, box.height() / 2)


def _write(painter: QPainter, box: QRectF, text: str, ink: str, align: Qt.AlignmentFlag) -> None:
    painter.setPen(QColor(ink))
    cut = painter.fontMetrics().elidedText(directed(text), Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, align, cut)


class WinChart(Drawing):
    """The chance with its margin, over a scale from deadly to easy."""

    def __init__(self) -> None:
        super().__init__("Chance of winning")
        self._estimate: Estimate | None = None
        follow_text_size(self, lambda: self.setFixedHeight(px(34)))

    def set_value(self, estimate: Estimate) -> None:
        self._estimate = estimate
        tip(self, f"The party wins {chance_text(estimate)}: {difficulty_of(estimate.party_wins)}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (estimate := self._estimate) is None:
            return
        c, width, bar = colors(), self.width() - 2, QRectF(1, px(4), self.width() - 2, px(9))
        with QPainter(self) as painter:
            _gauge(painter, bar, estimate.party_wins, c.accent)
            low, high = (1 + end * width for end in estimate.win_range)
            painter.setPen(QPen(QColor(c.text), 1.5))
            painter.drawLine(QLineF(low, bar.center().y(), high, bar.center().y()))
            for x in (low, high):
                painter.drawLine(QLineF(x, bar.top() - px(3), x, bar.bottom() + px(3)))
            for each in Difficulty:
                is_it, x = each is difficulty_of(estimate.party_wins), 1 + each.party_wins * width
                painter.fillRect(QRectF(x - 0.5, bar.bottom() + px(3), 1, px(3)), QColor(c.edge))
                painter.setFont(font(11, bold=is_it))
                room = painter.fontMetrics().horizontalAdvance(each.title()) + 2
                box = QRectF(min(x - room / 2, self.width() - room), px(19), room, px(15))
                _write(painter, box, each.title(), c.text if is_it else c.muted, _CENTRE)


def _span(lengths: range) -> str:
    return f"{lengths[0]}–{lengths[-1]}" if lengths[1:] else str(lengths[0])


class LengthChart(Drawing):
    """How likely each number of rounds or rolls is. The usual range stands out."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._bars: list[tuple[range, float]] = []
        self._usual = (0, 0)
        follow_text_size(self, lambda: self.setFixedHeight(px(44)))

    def show_lengths(self, lengths: Mapping[int, float], usual: tuple[int, int]) -> None:
        """`lengths` has a weight for each, such as a count of fights."""
        total = sum(lengths.values())
        ends = [*usual, *(length for length, weight in lengths.items() if weight >= _TAIL * total)]
        number = max(ends) - min(ends) + 1
        step = 1 if number <= _MOST_BARS else ceil(number / _MOST_SPANS)
        groups = (range(start, start + step) for start in range(min(ends), max(ends) + 1, step))
        self._bars = [(group, sum(lengths.get(each, 0) for each in group) / total) for group in groups]
        self._usual = usual
        tip(self, ", ".join(f"{_span(group)}: {share(chance)}" for group, chance in self._bars if chance))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._bars:
            return
        c, (low, high), floor = colors(), self._usual, self.height() - px(14)
        width, tallest = min(px(40), self.width() / len(self._bars)), max(p for _, p in self._bars)
        with QPainter(self) as painter:
            painter.setFont(font(10))
            for index, (group, chance) in enumerate(self._bars):
                is_usual, height = group[-1] >= low and group[0] <= high, max(1, floor * chance / tallest)
                ink = c.accent if is_usual else mix(c.card, c.accent, 0.4)
                _fill(painter, QRectF(index * width + 1, floor - height, width - 2, height), ink)
                label = QRectF(index * width - 2, floor, width + 4, px(14))
                _write(painter, label, _span(group), c.text if is_usual else c.muted, _CENTRE)


@frozen
class Risk:
    """What may befall one character."""

    name: str
    face: Face
    chance: float
    of: str  # Such as "drops".
    detail: str


class RiskChart(Drawing):
    def __init__(self, risk: Risk) -> None:
        super().__init__("")
        follow_text_size(self, lambda: self.setFixedHeight(px(30)))
        self.set_value(risk)

    def set_value(self, risk: Risk) -> None:
        self._risk = risk
        self.setAccessibleName(f"Forecast for {risk.name}")
        tip(self, dotted(f"{risk.name} {risk.of} {share(risk.chance)}", risk.detail))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, risk, left, line = colors(), self._risk, px(32), px(16)
        figure = QRectF(self.width() - px(38), 0, px(38), line)
        bar = QRectF(figure.left() - px(54), px(5), px(54), px(6))
        with QPainter(self) as painter:
            paint_face(painter, QRectF(0, px(2), px(26), px(26)), risk.face)
            _gauge(painter, bar, risk.chance, c.danger)
            painter.setFont(font(12, bold=True))
            _write(painter, QRectF(left, 0, bar.left() - left - 4, line), risk.name, c.text, _LEFT)
            _write(painter, figure, share(risk.chance), c.text, _RIGHT)
            painter.setFont(font(11))
            _write(painter, QRectF(left, line, self.width() - left, px(14)), risk.detail, c.muted, _LEFT)
