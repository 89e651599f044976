"""Breaks measured words into lines, and draws them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from skybuilder.printing.boxes import EPSILON, Box
from skybuilder.printing.direction import visual_order
from skybuilder.printing.pen import Pen
from skybuilder.printing.piece import Piece
from skybuilder.printing.style import RULE, Align, indent
from skybuilder.printing.typesetter import Typesetter, clusters

Word = list[Piece]
_PILL = attrgetter("pill")

# Large type gives a text room for a short phrase, or to end within three lines, up to a limit.
_PHRASE, _MOST_NEEDED = 44.0, 165.0


def width_of(pieces: Sequence[Piece]) -> float:
    return pieces[0].width if len(pieces) == 1 else sum([piece.width for piece in pieces])


def is_gap(piece: Piece) -> bool:
    return piece.text in ("", " ") and not piece.paint and not piece.ascent


class Line:
    def __init__(self, pieces: Sequence[Piece], blank: float, ends_paragraph: bool = True) -> None:
        self.untrimmed, self.ends_paragraph = pieces, ends_paragraph
        self.pieces = list(pieces)
        while self.pieces and is_gap(self.pieces[-1]):
            self.pieces.pop()
        self.width = width_of(self.pieces)
        self.ascent = max([piece.ascent for piece in self.pieces], default=blank)
        self.height = self.ascent + max([piece.descent for piece in self.pieces], default=0)
        self._ordered: Sequence[Piece] | None = None

    def draw(self, pen: Pen) -> None:
        if self._ordered is None:  # Most lines are drawn on every sheet.
            self._ordered = visual_order(self.pieces)
        pieces, x = self._ordered, 0.0
        for pill, group in groupby(pieces, _PILL) if any(map(_PILL, pieces)) else ():
            run = list(group)
            width = width_of(run)
            if pill:
                size = max(piece.style.size for piece in run)
                # A pill that wraps has lost its padding on one side or both.
                left, right = (2.0 * bool(piece.text) for piece in (run[0], run[-1]))
                pen.rect(
                    x - left,
                    self.ascent - size * 1.08,
                    width + left + right,
                    size * 1.46,
                    radius=2 if left or right else size,
                    stroke=RULE,
                    weight=0.5,
                )
            x += width
        pen.write(0, self.ascent, pieces)


def paragraph(setter: Typesetter, words: Sequence[Word], width: float, blank: float) -> list[Line]:
    """The lines of one paragraph. If it is empty, it is one line `blank` high."""
    filled = list(_wrap(setter, words, width)) or [[]]
    return [Line(pieces, blank, pieces is filled[-1]) for pieces in filled]


def _wrap(setter: Typesetter, words: Sequence[Word], width: float) -> Iterator[list[Piece]]:
    """Fill lines with whole words. Only a word wider than a line is broken."""
    line: list[Piece] = []
    room = width + EPSILON
    for word in words:
        needed = width_of(word)
        if all(map(is_gap, word)):
            if not line:
                continue
        elif needed > width + EPSILON:
            for whole in word:
                piece: Piece | None = whole
                while piece and piece.width > room:
                    head, piece = _cut(setter, piece, room, at_least_one=not line)
                    yield [*line, head] if head else line
                    line, room = [], width + EPSILON
                if piece:
                    line.append(piece)
                    room -= piece.width
            continue
        elif needed > room:
            yield line
            line, room = [], width + EPSILON
        line += word
        room -= needed
    if line:
        yield line


def _cut(
    setter: Typesetter, piece: Piece, room: float, *, at_least_one: bool
) -> tuple[Piece | None, Piece | None]:
    def part(letters: list[str]) -> Piece:
        text = "".join(letters)
        measured = setter.piece(text, piece.style, piece.font)
        return replace(piece, text=text, width=measured.width, outline=measured.outline)

    letters = clusters(piece.text)
    if len(letters) < 2:
        return (piece, None) if at_least_one else (None, piece)
    count = min(len(letters) - 1, max(0, int(len(letters) * room / piece.width) + 1))
    while count > at_least_one and part(letters[:count]).width > room:
        count -= 1
    count = max(count, at_least_one)
    return (part(letters[:count]), part(letters[count:])) if count else (None, piece)


def _needed(line: Line) -> float:
    if not line.ends_paragraph or any(piece.paint for piece in line.pieces):
        return line.width
    longest = max((width_of(list(word)) for _, word in groupby(line.pieces, is_gap)), default=0)
    return max(longest, min(line.width, _PHRASE), line.width / 2)


class TextBox(Box):
    def __init__(self, setter: Typesetter, lines: Sequence[Line], width: float, align: Align) -> None:
        self._setter, self.lines, self._width, self._align = setter, lines, width, align
        for line in lines:
            self.height += line.height
            self.wanted = max(self.wanted, line.width)
        if setter.large_type:
            self.needed = min(max(map(_needed, lines), default=0), _MOST_NEEDED) + EPSILON

    def draw(self, pen: Pen, height: float) -> None:
        y = 0.0
        for line in self.lines:
            line.draw(pen.at(indent(self._align, self._width - line.width), y))
            y += line.height

    def split(self, room: float, force: bool) -> tuple[Box, Box] | None:
        lines, count = self.lines, 0
        while count < len(lines) - 1 and lines[count].height <= room + EPSILON:
            room -= lines[count].height
            count += 1
        # Neither page should be left with a single line.
        if len(lines) >= 4:
            count = min(count, len(lines) - 2)
        if count < (1 if force else 2):
            return None
        rest = next((index for index in range(count, len(lines)) if lines[index].pieces), len(lines))
        head, tail = (
            TextBox(self._setter, part, self._width, self._align) for part in (lines[:count], lines[rest:])
        )
        return head, tail

    def _widen(self, width: float) -> Box | None:
        lines: list[Line] = []
        pieces: list[Piece] = []
        for line in self.lines:
            pieces += line.untrimmed
            if line.ends_paragraph or line is self.lines[-1]:
                words = [list(word) for _, word in groupby(pieces, is_gap)]
                lines += paragraph(self._setter, words, width, line.height)
                pieces = []
        return TextBox(self._setter, lines, width, self._align)
