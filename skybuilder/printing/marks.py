"""Dots, boxes, clocks, ticks and big numbers."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from functools import partial
from math import cos, pi, radians, sin, sqrt
from typing import Literal

from skybuilder.basics.frozen import frozen
from skybuilder.printing.boxes import Block, Box, FramedBox, StackBox
from skybuilder.printing.content import Content, as_block, labelled, styled
from skybuilder.printing.layout import Fixed, Row
from skybuilder.printing.paper import SMALLEST_TEXT
from skybuilder.printing.pen import Pen
from skybuilder.printing.piece import Piece
from skybuilder.printing.style import ACCENT, BODY_SIZE, INK, MUTED, RULE, WHITE, Align, Style
from skybuilder.printing.text import Inline, Run, Text, as_run
from skybuilder.printing.typesetter import Typesetter, clean
from skybuilder.printing.wrapping import width_of
from skybuilder.printing.writing import Editable

# How far above the baseline the middle of a mark sits, to line up with the words beside it.
_AXIS = 3.0


def _spaced(pieces: Sequence[Piece], gap: float) -> list[Piece]:
    return [each for piece in pieces for each in (Piece(gap), piece)][1:]


def _reach(size: float) -> tuple[float, float]:
    """Ascent and descent of a mark, with a point of air above and below."""
    return size / 2 + _AXIS + 1, size / 2 - _AXIS + 1


def _mark_size(setter: Typesetter, size: float) -> float:
    return max(setter.room(size), min(size, 7))


def _numbered(setter: Typesetter, count: int, label: str = "") -> list[str]:
    """What each mark of a track is called as a check box."""
    if not setter.fillable:
        return [""] * count
    return [setter.about(label, f"{number} of {count}") for number in range(1, count + 1)]


@frozen
class Dots(Inline):
    """A score. `divider` parts the first dot from the rest."""

    filled: int
    total: int
    _: KW_ONLY
    divider: bool = False
    size: float = 8
    shape: Literal["circle", "diamond"] = "circle"

    def parts(self, setter: Typesetter) -> Sequence[Run | Piece]:
        size, count = _mark_size(setter, self.size), max(self.total, self.filled)
        reach = _reach(size)
        pieces = [
            Piece(size, *reach, paint=partial(self._dot, size, index < self.filled, about))
            for index, about in enumerate(_numbered(setter, count))
        ]
        if self.divider and pieces:
            pieces.insert(1, Piece(1, *reach, paint=lambda pen: pen.line(0.5, 0, 0.5, size + 2)))
        return _spaced(pieces, size * 0.3)

    def _dot(self, size: float, filled: bool, about: str, pen: Pen) -> None:
        half, stroke = size / 2, ACCENT if filled and not pen.fillable else MUTED
        if self.shape == "diamond":
            pen.polygon(
                [(half, 1), (size, half + 1), (half, size + 1), (0, half + 1)], stroke=stroke, weight=0.7
            )
        else:
            pen.circle(half, half + 1, half - 0.35, stroke=stroke, weight=0.7)
        pen.check(0, 1, size, self.shape, filled, about)


@frozen
class Boxes(Inline):
    """A track. Short `labels` go under the boxes in order; `group` leaves a gap after every so many."""

    filled: int
    total: int
    _: KW_ONLY
    labels: Sequence[str] = ()
    size: float = 11
    group: int = 0

    def parts(self, setter: Typesetter) -> Sequence[Run | Piece]:
        size = _mark_size(setter, self.size)
        ascent, descent = _reach(size)
        pieces: list[Piece] = []
        for index, about in enumerate(_numbered(setter, max(self.total, self.filled))):
            text = clean(self.labels[index]).replace("\n", " ") if index < len(self.labels) else ""
            label = setter.pieces(text, Style(SMALLEST_TEXT, MUTED)) if text else []
            width = max(size, width_of(label))
            if index:
                pieces.append(Piece(2.5 + 4 * (self.group > 0 and index % self.group == 0)))
            paint = partial(self._box, size, index < self.filled, about, label, width)
            pieces.append(Piece(width, ascent, descent + 9 * bool(label), paint=paint))
        return pieces

    def _box(
        self, size: float, filled: bool, about: str, label: Sequence[Piece], width: float, pen: Pen
    ) -> None:
        left = (width - size) / 2
        pen.rect(left, 1, size, size, radius=size / 7, stroke=MUTED, weight=0.7)
        pen.check(left, 1, size, "square", filled, about)
        pen.write((width - width_of(label)) / 2, size + 9, label)


@frozen
class Scale(Inline):
    """A ring around each short label, with the one at `marked` filled in."""

    labels: Sequence[str]
    marked: int | None = None

    def parts(self, setter: Typesetter) -> Sequence[Run | Piece]:
        rings = [
            Piece(15, 11, 5, paint=partial(self._ring, label, index == self.marked, setter.about(label)))
            for index, label in enumerate(self.labels)
        ]
        return _spaced(rings, 3)

    def _ring(self, label: str, marked: bool, about: str, pen: Pen) -> None:
        solid = marked and not (pen.fillable or pen.saves_ink)
        pen.circle(7.5, 8, 7.5, stroke=ACCENT if solid else RULE, fill=ACCENT if solid else None)
        pen.text(7.5, 10.6, label, size=7, colour=WHITE if solid else MUTED, bold=solid, align="center")
        if not solid:
            pen.check(0, 0.5, 15, "ring", marked, about)


@frozen
class Clock(Inline):
    """A pie. As a block it is centred over its label."""

    filled: int
    segments: int
    label: str | Run = ""
    _: KW_ONLY
    size: float = 38

    def parts(self, setter: Typesetter) -> Sequence[Run | Piece]:
        size, label = _mark_size(setter, self.size), as_run(self.label)
        face = partial(self._face, size, _numbered(setter, max(self.segments, 1), label.words))
        return [Piece(size, *_reach(size), paint=face), Piece(4), label]

    def layout(self, setter: Typesetter, width: float) -> Box:
        face = Clock(self.filled, self.segments, size=min(self.size, width / setter.room(1)))
        top = labelled(setter, Text(face, align="center"), self.label).layout(setter, width)
        top.keep_with_next = True
        return StackBox([top, Text(self.label, size=7.5, bold=True, align="center").layout(setter, width)], 1)

    def _face(self, size: float, abouts: Sequence[str], pen: Pen) -> None:
        half, count = size / 2, len(abouts)
        pen, radius, step = pen.at(half, half + 1), half - 0.5, 360 / count
        for index in range(count):
            pen.arc(0, 0, radius, index * step, step, wedge=count > 1, stroke=RULE, weight=0.5)
        if pen.fillable or pen.saves_ink:
            # A dot in each segment, as large as leaves the check boxes clear of each other.
            reach = radius * (0.58 if count < 6 else 0.7)
            side = min(radius * 0.5, reach * sqrt(2) * sin(pi / max(count, 2)))
            for index, about in enumerate(abouts):
                angle = radians((index + 0.5) * step)
                x, y = reach * sin(angle) - side / 2, -reach * cos(angle) - side / 2
                pen.check(x, y, side, "circle", index < self.filled, about)
        else:
            for index in range(min(self.filled, count)):
                pen.arc(0, 0, radius, index * step, step, wedge=True, stroke=WHITE, fill=ACCENT, weight=0.9)
        pen.circle(0, 0, radius, weight=0.9)


@frozen
class Tick(Inline):
    """A tick box. As a block its label wraps beside it."""

    label: Content = None
    checked: bool = False
    _: KW_ONLY
    size: float = BODY_SIZE

    def parts(self, setter: Typesetter) -> Sequence[Run | Piece]:
        about = setter.about(as_block(self.label).words) if setter.fillable else ""
        box = Piece(8, 8.5, 2.5, paint=partial(self._box, about))
        if not self.label:
            return [box]
        if isinstance(self.label, str):
            return [box, Piece(3), Run(self.label, size=self.size)]
        if isinstance(self.label, Inline):
            return [box, Piece(3), *self.label.parts(setter)]
        raise TypeError("A Tick inside a Text takes a string or a run as its label.")

    def layout(self, setter: Typesetter, width: float) -> Box:
        box = Text(Tick(checked=self.checked))
        if not self.label:
            return box.layout(setter, width)
        return Row(box, styled(self.label, size=self.size), widths=[Fixed(8), 1], gap=4).layout(setter, width)

    def _box(self, about: str, pen: Pen) -> None:
        pen.rect(0.3, 1.7, 7.4, 7.4, radius=1.2, stroke=MUTED, weight=0.7)
        pen.check(0.3, 1.7, 7.4, "tick", self.checked, about)


@frozen
class BigNumber(Block):
    """A figure over its caption. An empty value leaves room to write one."""

    value: int | str | None
    caption: Content = None
    _: KW_ONLY
    size: float = 20
    align: Align = "center"
    boxed: bool = False

    def layout(self, setter: Typesetter, width: float) -> Box:
        value = "" if self.value is None else str(self.value)
        size, seen = self.size, setter.text_size(self.size)
        while True:
            text = Text(value, size=size, colour=INK, bold=True, serif=True, align=self.align)
            printed = text.layout(setter, width)
            if len(printed.lines) < 2 or size <= 9:
                break
            size = max(size * 0.85, 9)
        figure: Box = printed
        if setter.fillable and (setter.changing or not value):
            figure = labelled(setter, Editable(text), self.caption).layout(setter, width)

        def paint(pen: Pen, width: float, height: float) -> None:
            pen.rect(0, 0, width, height, radius=3, stroke=MUTED, weight=0.7)

        pad = 2 * self.boxed
        top = FramedBox(
            figure, width, paint if self.boxed else None, top=pad, bottom=pad, least=seen * 1.3 + 2 * pad
        )
        top.wanted = max(figure.wanted + 4 * pad, seen * 1.5)
        top.needed = max(figure.needed + 4 * pad, seen * 1.5)
        top.keep_with_next = True
        return StackBox(
            [top, styled(self.caption, size=7.5, colour=MUTED, align=self.align).layout(setter, width)], pad
        )
