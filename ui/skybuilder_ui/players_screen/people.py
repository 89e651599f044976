"""People on the players' screen: their tracks, their cards and the strip of a fight's order."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from skybuilder.app.screenful import Person
from skybuilder.basics.words import shorter_names
from skybuilder.play.at_a_glance import Gauge
from skybuilder_ui.players_screen.lettering import (
    CENTRE,
    RIGHT,
    Style,
    band,
    panel,
    width_of,
    wrapped,
    write,
    write_lines,
)
from skybuilder_ui.theme import colors, mix
from skybuilder_ui.widgets.portrait import paint_face

_SMALLEST_MARK = 13  # A longer track is drawn as a bar.
_DOWN = 0.5  # The opacity of whoever is down or out.


def paint_gauge(painter: QPainter, box: QRectF, gauge: Gauge) -> None:
    """Its marks alone, from the left of the box."""
    c = colors()
    ink, step = (c.danger if gauge.tone == "danger" else c.accent), box.width() / max(1, gauge.total)
    if gauge.shape == "number":
        write(painter, box, gauge.reading, box.height(), ink, "bold")
    elif gauge.shape == "bar" or step < _SMALLEST_MARK:
        words = width_of("000/000" if gauge.total > 99 else "00/00", box.height() * 0.85, "bold") + 8
        bar = box.adjusted(0, box.height() * 0.2, -words, -box.height() * 0.2)
        painter.setPen(Qt.PenStyle.NoPen)
        for color, share in ((c.line, 1.0), (ink, min(1, gauge.value / max(1, gauge.total)))):
            painter.setBrush(QColor(color))
            painter.drawRoundedRect(QRectF(bar.x(), bar.y(), bar.width() * share, bar.height()), 4, 4)
        write(painter, box, f"{gauge.value}/{gauge.total}", box.height() * 0.85, "", "bold", RIGHT)
    else:
        step = min(step, box.height() + 5)
        side = step - 5
        for number in range(gauge.total):
            mark = QRectF(box.left() + 1 + number * step, box.center().y() - side / 2, side, side)
            painter.setPen(QPen(QColor(ink if number < gauge.value else c.edge), 2))
            painter.setBrush(QColor(ink) if number < gauge.value else Qt.BrushStyle.NoBrush)
            radius = side / 2 if gauge.shape == "dots" else 3
            painter.drawRoundedRect(mark, radius, radius)


def _paint_gauges(painter: QPainter, box: QRectF, gauges: Sequence[Gauge], row: float) -> None:
    """A line for each track, and then one for the plain numbers, as far as there is room."""
    tracks, numbers = ([g for g in gauges if (g.shape == "number") is plain] for plain in (False, True))
    fit, size = max(1, int(box.height() // row)), min(22, row * 0.62)
    tracks = tracks[:fit]
    numbers = numbers if len(tracks) < fit else []
    top = (box.height() - row * (len(tracks) + bool(numbers))) / 2
    names = min(box.width() * 0.36, max((width_of(each.name, size) for each in tracks), default=0))
    for gauge in tracks:
        line = band(box, top, row)
        write(painter, line.adjusted(0, 0, names - line.width(), 0), gauge.name, size, colors().muted)
        paint_gauge(painter, line.adjusted(names + 12, row * 0.16, 0, -row * 0.16), gauge)
        top += row
    is_tight = sum(width_of(f"{g.name} {g.value}", size) + 22 for g in numbers) > box.width() + 16
    line, size = band(box, top, row), size - 2 if is_tight and box.width() < 360 else size
    for gauge in numbers:
        name = gauge.name[:3] if is_tight else gauge.name
        widths = width_of(name, size) + 6, width_of(gauge.reading, size + 2, "bold") + 16
        if sum(widths) - 16 > line.width():
            break
        write(painter, line, name, size, colors().muted)
        write(painter, line.adjusted(widths[0], 0, 0, 0), gauge.reading, size + 2, "", "bold")
        line.adjust(sum(widths), 0, 0, 0)


def _paint_chips(painter: QPainter, box: QRectF, names: Sequence[str]) -> None:
    c, size, left = colors(), box.height() * 0.62, box.left()
    for number, name in enumerate(names):
        spare = box.right() - left - (44 if names[number + 1 :] else 0)
        width = width_of(name, size, "bold") + 22
        if number and width > spare:
            write(painter, QRectF(left, box.y(), 44, box.height()), f"+{len(names) - number}", size, c.danger)
            return
        chip = QRectF(left, box.top(), min(width, spare), box.height())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(mix(c.card, c.danger, 0.16)))
        painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2)
        write(painter, chip.adjusted(10, 0, -10, 0), name, size, c.danger, "bold", CENTRE)
        left = chip.right() + 6


def _paint_card(painter: QPainter, box: QRectF, who: Person) -> None:
    c, is_wide, height = colors(), box.width() > 640, box.height()
    panel(painter, box, lit=who.is_acting)
    painter.setOpacity(_DOWN if who.is_down else 1)
    side = min(height - 24, 120 if is_wide else 76 if box.width() > 360 else 48)
    paint_face(painter, QRectF(box.left() + 14, box.center().y() - side / 2, side, side), who.face)
    text = box.adjusted(side + 30, 6, -16, -6)
    state = who.glance if who.face.is_foe or who.is_down else who.summary
    chips = () if who.is_down and who.face.is_foe else who.conditions
    if is_wide:
        if who.gauges:
            _paint_gauges(painter, text.adjusted(text.width() * 0.5, 0, 0, 0), who.gauges, 42)
            text.setWidth(text.width() * 0.5 - 18)
        under = 40 if chips else 0
        fit = min(2, int((text.height() - 46 - under) // 28))
        about = wrapped(state, text.width(), 22, fit) if fit > 0 else []
        top = (text.height() - 46 - under - 28 * len(about)) / 2
        write(painter, band(text, top, 46), who.name, 36, "", "title")
        top += 46 + write_lines(painter, band(text, top + 46, 0), about, 22, c.muted)
        _paint_chips(painter, band(text, top + 6, 32), chips)
    else:
        row = min(38, text.height() / 2)
        lines = int(text.height() // min(row, 30))
        note = (chips or (who.face.is_foe and state)) and (lines > 2 or not who.gauges)
        count = min(2, len(who.gauges), lines - 1 - bool(note))
        row = min(row, text.height() / (1 + count + bool(note)))
        top = (text.height() - row * (1 + count + bool(note))) / 2
        name = who.name if width_of(who.name, 26, "title") < text.width() else who.short_name
        write(painter, band(text, top, row), name, 28, "", "title")
        if count:
            _paint_gauges(painter, band(text, top + row, row * count + 0.1), who.gauges, row)
        last = band(text, top + row * (1 + count), row)
        if note and chips:
            _paint_chips(painter, last.adjusted(0, 1, 0, -1), chips)
        elif note:
            write(painter, last, state, 22, c.muted)
    painter.setOpacity(1)


def _around_the_turn(people: Sequence[Person], most: int) -> Sequence[Person]:
    """The page of that many on which whoever acts is."""
    place = next((number for number, each in enumerate(people) if each.is_acting), 0)
    first = max(0, min(place // max(1, most - 1) * max(1, most - 1), len(people) - most))
    return people[first : first + most]


def paint_cards(painter: QPainter, box: QRectF, people: Sequence[Person], most_rows: int = 7) -> None:
    """In their order, down each column in turn."""
    cells = min(len(people), 3 * most_rows)
    shown = people if len(people) == cells else _around_the_turn(people, cells - 1)
    columns = max(ceil(cells / most_rows), 1 if cells <= 4 else 2 if cells <= 10 else 3)
    rows, gap = ceil(cells / columns) or 1, 12
    width = (box.width() + gap) / columns - gap
    height = min(190, (box.height() + gap) / rows - gap)
    for number in range(cells):
        column, row = divmod(number, rows)
        cell = QRectF(box.x() + column * (width + gap), box.y() + row * (height + gap), width, height)
        if number < len(shown):
            _paint_card(painter, cell, shown[number])
        else:
            write(painter, cell, f"and {len(people) - len(shown)} more", 26, colors().muted, align=CENTRE)


def _numbered(name: str) -> str:
    """Copies of one foe differ in nothing but their number, so that outlasts the rest of a long name."""
    rest, _, number = name.rpartition(" ")
    return f"{rest[:4].rstrip()}. {number}" if rest and number.isdigit() else name


def fitting_name(who: Person, width: float, size: float, style: Style) -> str:
    """The longest that fits: "Frightened villager 2", "Villager 2" or "Vill. 2"."""
    names = shorter_names(who.short_name, always=who.face.is_foe and who.short_name.istitle())
    return next((each for each in names if width_of(each, size, style) <= width + 1), _numbered(names[-1]))


def paint_order(painter: QPainter, box: QRectF, people: Sequence[Person]) -> None:
    """Where not all fit, those who are down give way first."""
    c, most = colors(), int(box.width() // 172)
    standing = people if len(people) <= most else [e for e in people if e.is_acting or not e.is_down]
    if len(standing) > most:
        box = box.adjusted(0, 0, -56, 0)
    shown = _around_the_turn(standing, most)
    if more := len(standing) - len(shown):
        write(painter, QRectF(box.right(), box.y(), 56, box.height()), f"+{more}", 24, c.muted, "bold", RIGHT)

    def glance(who: Person) -> str:
        is_reading = who.gauges and who.gauges[0].has_limit and who.glance.endswith(who.gauges[0].reading)
        return who.gauges[0].reading if is_reading else who.glance

    wanted = [min(260, 78 + max(width_of(e.short_name, 22, "bold"), width_of(glance(e), 19))) for e in shown]
    widest = max(wanted, default=0)
    while sum(min(each, widest) for each in wanted) > box.width():
        widest -= 2
    left, widths = box.left(), [min(each, widest) for each in wanted]
    gap = min(18, (box.width() - sum(widths)) / max(1, len(shown)))
    for who, width in zip(shown, widths, strict=True):
        chip = QRectF(left, box.top(), width, box.height())
        if who.is_acting:
            panel(painter, chip, lit=True)
        painter.setOpacity(_DOWN if who.is_down else 1)
        paint_face(painter, QRectF(left + 9, chip.center().y() - 24, 48, 48), who.face)
        words = chip.adjusted(66, 0, -8, 0)
        name = fitting_name(who, words.width(), 22, "bold")
        write(painter, band(words, chip.height() / 2 - 28, 29), name, 22, "", "bold")
        write(painter, band(words, chip.height() / 2, 26), glance(who), 19, c.muted)
        painter.setOpacity(1)
        left += width + gap
