"""The column at the right of the players' screen: whose turn it is, the last roll, tracks and clocks."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from skybuilder.app.screenful import Fight, LastRoll, Person, Screenful
from skybuilder.basics.words import dotted
from skybuilder.model.board import Clock
from skybuilder_ui.players_screen.dice import lay_out
from skybuilder_ui.players_screen.lettering import (
    LEADING,
    band,
    panel,
    width_of,
    wrapped,
    write,
    write_lines,
)
from skybuilder_ui.players_screen.people import fitting_name, paint_gauge
from skybuilder_ui.theme import colors

_TRACK_ROW, _SMALL_CLOCK, _LARGE_CLOCK = 34, 54, 88


def paint_side(painter: QPainter, box: QRectF, shown: Screenful) -> None:
    """Clocks keep some room at the foot. The party's tracks get what the roll leaves."""
    box, fight = QRectF(box), shown.fight
    if fight:
        box.adjust(0, _paint_turn(painter, box, fight) + 12, 0, 0)
    kept = min(len(shown.clocks), 2) * _SMALL_CLOCK
    tracked = [each for each in shown.party if each.gauges] if fight and fight.scene else []
    if shown.last_roll:
        room = box.adjusted(0, 0, 0, -kept - min(len(tracked), 4) * _TRACK_ROW - 14)
        people = (*shown.party, *(fight.order if fight else ()))
        box.adjust(0, _paint_roll(painter, room, shown.last_roll, people) + 14, 0, 0)
    tracked = tracked[: max(0, int((box.height() - kept) // _TRACK_ROW))]
    _paint_tracks(painter, box, tracked)
    box.adjust(0, len(tracked) * _TRACK_ROW, 0, 0)
    _paint_clocks(painter, box, shown.clocks, at_foot=bool(fight))


def _paint_turn(painter: QPainter, box: QRectF, fight: Fight) -> float:
    c, acting = colors(), fight.acting
    if not (acting or fight.scene):
        return -12
    round_ = f"Round {fight.round}" if fight.round else ""
    over = dotted(round_, "now" if round_ else "In the spotlight") if acting else round_ or "Encounter"
    write(painter, band(box, 0, 24), over.upper(), 18, c.muted, "bold")
    title = fitting_name(acting, box.width(), 44, "title") if acting else fight.title
    write(painter, band(box, 24, 54), title, 44, "", "title")
    if following := fight.following:
        write(painter, band(box, 78, 28), f"then {following.short_name}", 22, c.muted)
    return 106 if fight.round else 80


def _paint_roll(painter: QPainter, box: QRectF, roll: LastRoll, people: Sequence[Person]) -> float:
    """Returns its height."""
    c, inner = colors(), box.adjusted(14, 12, -14, -12)
    width = inner.width()
    heading = wrapped(dotted(roll.who, roll.title), width, 21, 2)
    called = wrapped(dotted(*(str(pool.called) for pool in roll.pools if pool.called)), width, 22, 2, "bold")
    height = len(heading) * 21 * LEADING + 8 + len(called) * 22 * LEADING
    dice, dice_height = lay_out(roll.pools, width, inner.height() - height - 22 * LEADING, people)
    height += dice_height
    told: list[tuple[list[str], int, str, bool]] = []
    for number, words in enumerate((roll.outcome, *roll.details)):
        size = 19 if number else 28 if len(words) < 18 else 22
        if (fit := min(3, int((inner.height() - height) // (size * LEADING)))) < 1 and number:
            break
        lines = wrapped(words, width, size, max(1, fit), "plain" if number else "bold")
        told.append((lines, size, c.muted if number else c.accent, not number))
        height += len(lines) * size * LEADING + 2
    panel(painter, band(box, 0, height + 24))
    inner.adjust(0, write_lines(painter, inner, heading, 21) + 8, 0, 0)
    for die in dice:
        die.paint(painter, inner.topLeft())
    inner.adjust(0, dice_height, 0, 0)
    inner.adjust(0, write_lines(painter, inner, called, 22, "", "bold"), 0, 0)
    for lines, size, ink, is_bold in told:
        inner.adjust(
            0, write_lines(painter, inner, lines, size, ink, "bold" if is_bold else "plain") + 2, 0, 0
        )
    return height + 24


def _paint_tracks(painter: QPainter, box: QRectF, people: Sequence[Person]) -> None:
    names = min(110, max((width_of(each.short_name, 21, "bold") for each in people), default=0))
    for number, who in enumerate(people):
        line = band(box, number * _TRACK_ROW, _TRACK_ROW)
        write(painter, line.adjusted(0, 0, names - line.width(), 0), who.short_name, 21, "", "bold")
        paint_gauge(painter, line.adjusted(names + 12, 5, 0, -5), who.gauges[0])


def _paint_clocks(painter: QPainter, box: QRectF, clocks: Sequence[Clock], *, at_foot: bool) -> None:
    """Where not all fit, those nearest to full are shown."""
    c, fit = colors(), int((box.height() + 1) // _SMALL_CLOCK)
    if not (clocks and fit > 0):
        return
    urgent = sorted(clocks, key=lambda each: each.size - each.filled)[:fit]
    shown = [each for each in clocks if each in urgent]
    row = min(_LARGE_CLOCK, box.height() / len(shown))
    top = box.height() - row * len(shown) if at_foot else 0
    for number, clock in enumerate(shown):
        line = band(box, top + number * row, row)
        pie, span = QRectF(line.left(), line.top() + 5, row - 10, row - 10), 360 * 16 / clock.size
        painter.setPen(QPen(QColor(c.muted), 2 if clock.size <= 12 else 1, j=Qt.PenJoinStyle.RoundJoin))
        for segment in range(clock.size):
            painter.setBrush(QColor(c.accent if segment < clock.filled else c.card))
            painter.drawPie(pie, round(90 * 16 - segment * span), -round(span))
        words, size = line.adjusted(row + 4, 0, 0, 0), 22 if row > 64 else 19
        lines = wrapped(clock.name, words.width(), size, 2, "bold")
        write_lines(
            painter, band(words, (row - len(lines) * size * LEADING) / 2, row), lines, size, "", "bold"
        )
