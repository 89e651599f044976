"""Pieces to cut from a page: cards, and strips that fold to stand. Solid lines are cuts, and dashes folds."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from skybuilder.basics.frozen import frozen
from skybuilder.printing.boxes import EPSILON, Block, Box, PaintedBox, RowBox, StackBox
from skybuilder.printing.paper import SMALLEST_TEXT
from skybuilder.printing.pen import Pen
from skybuilder.printing.style import INK, MUTED, RULE, Footnote
from skybuilder.printing.text import Text
from skybuilder.printing.typesetter import Typesetter

_PAD = 8.0
_TICK = 3.0


class CutOut(ABC):
    @abstractmethod
    def boxes(self, setter: Typesetter) -> list[Box]:
        """One for each piece of paper. Its width is its `wanted`."""


def _cut_marks(pen: Pen, width: float, height: float) -> None:
    pen.rect(0, 0, width, height, stroke=RULE, weight=0.4)
    for x in (0, width):
        for y in (0, height):
            pen.line(x - _TICK, y, x + _TICK, y, stroke=INK, weight=0.4)
            pen.line(x, y - _TICK, x, y + _TICK, stroke=INK, weight=0.4)


def _legend(setter: Typesetter, signs: set[Footnote], width: float) -> Box:
    """A card leaves its page's footer behind, and so explains its own signs."""
    lines = "\n".join(f"{each.sign} {each.brief or each.meaning}" for each in sorted(signs))
    return Text(lines, size=SMALLEST_TEXT, colour=MUTED).layout(setter, width)


@frozen
class CutCard(CutOut):
    """The first of `bodies` that fits, over the `foot`. Else the last goes on over cards under `title`."""

    title: Text
    bodies: Sequence[Block]
    foot: Block
    width: float
    height: float

    def boxes(self, setter: Typesetter) -> list[Box]:
        inner = self.width - 2 * _PAD
        foot = self.foot.layout(setter, inner)
        for body in self.bodies:
            with setter.own_footnotes() as signs:
                rest = body.layout(setter, inner)
            room = self.height - 2 * _PAD - foot.height - 3 - _legend(setter, signs, inner).height
            if rest.height <= room + EPSILON:
                break
        with setter.own_footnotes():
            again = self.title.continued(setter, inner)
        cards: list[Box] = []
        while not cards or (rest.height and not rest.spare):
            head = [again] if cards else []
            left = room - sum(each.height + 3 for each in head)
            parts = (rest, StackBox([])) if rest.height <= left + EPSILON else rest.split(left, True)
            if parts is None:
                raise ValueError("A card has a block that is taller than the card and cannot be split.")
            cards.append(self._card(setter, StackBox([*head, parts[0]], 3), room, foot))
            rest = parts[1]
        return cards

    def _card(self, setter: Typesetter, body: Box, room: float, foot: Box) -> Box:
        def paint(pen: Pen, _: float) -> None:
            _cut_marks(pen, self.width, self.height)
            with setter.own_footnotes() as signs:
                body.draw(pen.at(_PAD, _PAD), room)
            legend = _legend(setter, signs, self.width - 2 * _PAD)
            legend.draw(pen.at(_PAD, _PAD + room + 1), legend.height)
            foot.draw(pen.at(_PAD, self.height - _PAD - foot.height), foot.height)

        box = PaintedBox(self.height, paint)
        box.wanted = self.width
        return box


@frozen
class Standing(CutOut):
    """Shows `side` both ways once it is folded, over two flaps for a base. Large type leaves its size alone.

    `side` is centred in `height`, and must fit it.
    """

    side: Block
    width: float
    height: float
    flap: float
    pad: float

    def boxes(self, setter: Typesetter) -> list[Box]:
        width, height, flap, pad = self.width, self.height, self.flap, self.pad
        with setter.true_size():
            side = self.side.layout(setter, width - 2 * pad)
        whole, shrink = 2 * (height + flap), 1 / setter.scale

        def paint(pen: Pen, _: float) -> None:
            with pen.scaled(shrink), setter.true_size():
                _cut_marks(pen, width, whole)
                for y in (flap, whole / 2, whole - flap):
                    pen.line(0, y, width, y, stroke=RULE, weight=0.5, dashed=True)
                front = pen.at(pad, whole / 2 + (height - side.height) / 2)
                side.draw(front, side.height)
                with pen.upside_down(width, whole):
                    side.draw(front, side.height)

        box = PaintedBox(whole * shrink, paint)
        box.wanted = width * shrink
        return [box]


@frozen
class CutOuts(Block):
    """Pieces of one size, edge to edge so that one cut serves two, in centred rows that are never split."""

    pieces: Sequence[CutOut]

    def layout(self, setter: Typesetter, width: float) -> Box:
        boxes = [box for piece in self.pieces for box in piece.boxes(setter)]
        pitch = boxes[0].wanted if boxes else width
        across = max(1, int(width // pitch))
        left = (width - across * pitch) / 2
        rows = (boxes[start : start + across] for start in range(0, len(boxes), across))
        placed = (RowBox([(left + place * pitch, box) for place, box in enumerate(row)]) for row in rows)
        return StackBox([PaintedBox(row.height, row.draw) for row in placed])
