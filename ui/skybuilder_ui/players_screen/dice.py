"""The dice of the last roll, on the players' screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from skybuilder.app.screenful import Person
from skybuilder.journal.entry import ThrownPool
from skybuilder_ui.players_screen.lettering import CENTRE, width_of, write
from skybuilder_ui.theme import colors

_MOST_DICE = 16
_LINE, _SMALL_DIE, _NAME = 35, 30, 18  # Where dice are named: a line's height, a die's, and the type's size.


@dataclass(frozen=True)
class Die:
    box: QRectF
    face: str
    is_hit: bool = False
    is_dashed: bool = False

    def paint(self, painter: QPainter, origin: QPointF) -> None:
        c, box = colors(), self.box.translated(origin)
        style = Qt.PenStyle.DashLine if self.is_dashed and not self.is_hit else Qt.PenStyle.SolidLine
        painter.setPen(QPen(QColor(c.accent if self.is_hit else c.edge), 2, style))
        painter.setBrush(QColor(c.accent if self.is_hit else c.page))
        painter.drawRoundedRect(box, box.height() / 6, box.height() / 6)
        size = box.height() * (0.6 if len(self.face) < 3 else 0.44)
        write(painter, box, self.face, size, c.on_accent if self.is_hit else c.text, "bold", CENTRE)


@dataclass(frozen=True)
class Caption:
    box: QRectF
    text: str

    def paint(self, painter: QPainter, origin: QPointF) -> None:
        write(painter, self.box.translated(origin), self.text, _NAME)


Laid = tuple[list[Die | Caption], float]  # And their height.


def lay_out(pools: Sequence[ThrownPool], width: float, room: float, people: Sequence[Person]) -> Laid:
    """Where several people threw, as for a turn order, each one's dice have their name beside them."""
    short = {each.name: each.short_name for each in people}
    thrown = [pool for pool in pools if pool.faces]
    if len(pools) > 1 and thrown and any(pool.name in short for pool in pools):
        return _named([(short.get(pool.name, pool.name), pool) for pool in thrown], width, room)
    return _together(pools, width)


def _together(pools: Sequence[ThrownPool], width: float) -> Laid:
    """The first pool's dice are solid, and those of the others dashed."""
    dice = [
        (str(face), place in pool.hits, number > 0)
        for number, pool in enumerate(pools)
        for place, face in enumerate(pool.faces)
    ]
    if len(dice) > _MOST_DICE:
        dice[_MOST_DICE - 1 :] = [("…", False, False)]
    across = 5 if len(dice) <= 5 else 6 if len(dice) <= 6 else 8
    step = width / across
    boxes = (QRectF(n % across * step, n // across * step, step - 7, step - 7) for n in range(len(dice)))
    return [Die(box, *die) for box, die in zip(boxes, dice, strict=True)], ceil(len(dice) / across) * step


def _named(pools: Sequence[tuple[str, ThrownPool]], width: float, room: float) -> Laid:
    """Two to a line if no name is cut by that. Those that the room cannot hold are counted."""
    most = max(len(pool.faces) for _, pool in pools)
    step = min(_SMALL_DIE + 4, width * 0.65 / most)
    names = most * step + 3
    across = 2 if names + max(width_of(name, _NAME) for name, _ in pools) <= width / 2 else 1
    places = max(2, int(room // _LINE)) * across
    shown = pools if len(pools) <= places else pools[: places - 1]
    laid: list[Die | Caption] = []

    def cell(number: int) -> QRectF:
        return QRectF(number % across * width / across, number // across * _LINE, width / across, _SMALL_DIE)

    for number, (name, pool) in enumerate(shown):
        for place, face in enumerate(pool.faces):
            box = QRectF(0, 0, step * 0.88, step * 0.88)
            box.moveCenter(QPointF(cell(number).left() + (place + 0.44) * step, cell(number).center().y()))
            laid.append(Die(box, str(face), place in pool.hits))
        laid.append(Caption(cell(number).adjusted(names, 0, 0, 0), name))
    if more := len(pools) - len(shown):
        laid.append(Caption(cell(len(shown)), f"and {more} more"))
    return laid, ceil(min(len(pools), places) / across) * _LINE + 2
