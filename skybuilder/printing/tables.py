"""Tables and slot grids."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from itertools import accumulate, chain, repeat

from skybuilder.basics.frozen import frozen
from skybuilder.printing.boxes import (
    EPSILON,
    NOTHING,
    Block,
    Box,
    FramedBox,
    HeadedBox,
    RowBox,
    StackBox,
    underline,
)
from skybuilder.printing.content import Content, labelled, styled
from skybuilder.printing.layout import (
    FIT,
    Divider,
    Row,
    Stack,
    Width,
    column_needs,
    column_widths,
    row_box,
    widened,
)
from skybuilder.printing.panels import Heading, Panel
from skybuilder.printing.pen import Pen
from skybuilder.printing.reflow import in_lines, measured
from skybuilder.printing.style import FAINT, MUTED, RULE, TINT, Align
from skybuilder.printing.text import Text
from skybuilder.printing.typesetter import Typesetter
from skybuilder.printing.writing import Blank, Editable, Field, Lines, LinesBox

_CELL_GAP, _CELL_SIDE, _SLOT_GAP = 8, 3, 4
_TALLEST_REPEATED_HEADER = 45
_WIDEST_FIGURE = 62.0
_LEAST_SLOT = 62.0  # In large type.
_LEFT: Align = "left"


@frozen
class Table(Block):
    """Rows under a header that repeats after a break. `blank` and `grow` add ruled rows."""

    header: Sequence[Content]
    rows: Sequence[Sequence[Content]]
    _: KW_ONLY
    widths: Sequence[Width] | None = None
    align: Sequence[Align] = ()
    blank: int = 0
    grow: bool = False
    size: float = 8.5

    def layout(self, setter: Typesetter, width: float) -> Box:
        count = max(map(len, [self.header, self.widths or (), *self.rows]))

        def cells(row: Sequence[Content], size: float, *, bold: bool = False) -> list[Block]:
            padded = [*row, *[None] * (count - len(row))]
            aligns = chain(self.align, repeat(_LEFT))
            return [
                styled(cell, size=size, bold=bold, align=side)
                for cell, side in zip(padded, aligns, strict=False)
            ]

        def band(pen: Pen, width: float, height: float) -> None:
            if pen.saves_ink:
                pen.line(0, height, width, height, stroke=MUTED)
            else:
                pen.rect(0, 0, width, height, radius=2, stroke=None, fill=TINT)

        rule = underline(FAINT, 0.5)

        header, rows = cells(self.header, 7.5, bold=True), [cells(row, self.size) for row in self.rows]
        specs, gap, inner = self.widths or [1] * count, setter.room(_CELL_GAP), width - 2 * _CELL_SIDE
        widths, needed = column_widths(setter, specs, [header, *rows], inner, gap), 0.0
        if setter.large_type:
            needs, room = column_needs(setter, specs, [header, *rows]), inner - gap * (count - 1)
            needed = sum(needs) + width - room
            if needed > width + EPSILON and count > 1:
                box = self._narrowed(rows, needs, inner, gap).layout(setter, width)
                box.needed = needed
                return box
            widths = widened(widths, needs, room)
        columns: list[Blank] = []
        if setter.fillable:
            rows = [_fillable(setter, header, row) for row in rows]
            edges = accumulate((across + gap for across in widths), initial=float(_CELL_SIDE))
            columns = [
                (x, across, setter.about(cell.words))
                for x, across, cell in zip(edges, widths, header, strict=False)
            ]
        head: Box = NOTHING
        if any(self.header):
            head = FramedBox(
                row_box(setter, header, widths, gap), width, band, side=_CELL_SIDE, top=1.5, bottom=1.5
            )
        body = [
            FramedBox(
                row_box(setter, row, widths, gap),
                width,
                rule,
                side=_CELL_SIDE,
                top=2,
                bottom=1.5,
                least=setter.room(14),
            )
            for row in rows
        ]
        blanks = LinesBox(self.blank, width, setter.room(15), self.grow, columns)
        again = head if head.height <= _TALLEST_REPEATED_HEADER else NOTHING
        box = HeadedBox(head, StackBox([*body, blanks]), again, 0)
        # Empty rows need room to write in, which their header does not tell.
        box.needed = max(needed, 40.0 * count)
        return box

    def _narrowed(
        self, rows: Sequence[Sequence[Block]], needs: Sequence[float], width: float, gap: float
    ) -> Block:
        """For large type. A table of figures is parted into several; in others, each row is set apart."""
        header = [*self.header, *[None] * (len(needs) - len(self.header))]
        aligns = [*self.align, *[_LEFT] * (len(needs) - len(self.align))]
        parts = in_lines(needs[1:], width - needs[0] - gap, gap)
        is_matrix = not header[0] or (len(parts) == 2 and max(needs[1:]) <= _WIDEST_FIGURE)
        if any(header) and is_matrix and len(parts) > 1:
            tables = []
            for part in parts:
                kept = [0, *(index + 1 for index in part)]
                some = [[row[index] for index in kept] for row in rows]
                tables.append(
                    Table(
                        [header[i] for i in kept],
                        some,
                        widths=[FIT, *[1] * len(part)],
                        align=[aligns[i] for i in kept],
                        blank=self.blank,
                    )
                )
            return Stack(*tables, gap=7)

        def entry(row: Sequence[Block]) -> Block:
            if not any(header):
                return Stack(Row(*row, widths=self.widths), Divider())
            first, *rest = row
            cells = (
                Stack(styled(title, size=7, colour=MUTED, align=side), cell, gap=0)
                for title, side, cell in zip(header[1:], aligns[1:], rest, strict=False)
            )
            return Panel("", first, Row(*cells), Divider(), frame="open")  # A panel stays on one page.

        empty = Stack(Field(header[0]), Row(*(Field(title, above=True) for title in header[1:])))
        blanks = [empty] * self.blank if any(header) else [Lines(self.blank)]
        return Stack(Heading(header[0]) if header[0] else None, *map(entry, rows), *blanks)


def _fillable(setter: Typesetter, header: Sequence[Block], row: Sequence[Block]) -> list[Block]:
    """The cells, named by their row and column. An empty first cell is there to be filled in."""
    first = row[0]
    if isinstance(first, Text) and first.is_empty:
        row = [Editable(first), *row[1:]]
    return [labelled(setter, cell, first, title) for title, cell in zip(header, row, strict=True)]


class Tile:
    """What lies in `span` slots, its name first. An `empty` tile is dashed, and its text is a hint."""

    def __init__(self, *blocks: Content, span: int = 1, empty: bool = False) -> None:
        self.span, self.empty = max(span, 1), empty
        self.content = Stack(
            *(
                styled(block, size=7, colour=MUTED) if index or empty else styled(block, size=8, bold=True)
                for index, block in enumerate(blocks)
            ),
            gap=0.5,
        )


@frozen
class SlotGrid(Block):
    """Tiles, each in the first row with room for it, then dashed slots until there are `slots` in all."""

    tiles: Sequence[Tile]
    columns: int
    _: KW_ONLY
    slots: int = 0
    height: float = 32

    def layout(self, setter: Typesetter, width: float) -> Box:
        columns = self.columns
        if setter.large_type:
            needs = (
                (measured(setter, tile.content).needed + 8 + _SLOT_GAP) / tile.span for tile in self.tiles
            )
            columns = max(1, min(columns, int((width + _SLOT_GAP) / max([_LEAST_SLOT, *needs]))))
        pitch = (width + _SLOT_GAP) / columns
        rows: list[list[tuple[float, Box]]] = []
        used: list[int] = []
        free = self.slots - sum(tile.span for tile in self.tiles)
        for tile in [*self.tiles, *[Tile(empty=True)] * free]:
            # A tile wider than the grid goes on in the next row.
            for start in range(0, tile.span, columns):
                span = min(tile.span - start, columns)
                first = len(rows) - 1 if start else 0
                row = next((row for row in range(first, len(rows)) if used[row] + span <= columns), len(rows))
                if row == len(rows):
                    rows.append([])
                    used.append(0)
                content = Text("continued", size=7, colour=MUTED) if start else tile.content
                rows[row].append((used[row] * pitch, self._tile(setter, content, span, pitch, tile.empty)))
                used[row] += span
        box = StackBox([RowBox(row) for row in rows], _SLOT_GAP)
        box.needed = _LEAST_SLOT * self.columns
        return box

    def _tile(self, setter: Typesetter, content: Block, span: int, pitch: float, empty: bool) -> Box:
        width = span * pitch - _SLOT_GAP
        if setter.fillable:
            content = labelled(
                setter,
                Stack(content, Editable(Text()) if empty else None, gap=0),
                "empty slot" if empty else content,
            )

        def paint(pen: Pen, width: float, height: float) -> None:
            pen.rect(
                0,
                0,
                width,
                height,
                radius=3,
                stroke=RULE if empty else MUTED,
                weight=0.5 if empty else 0.7,
                dashed=empty,
            )
            # Notches show how many slots the tile fills.
            for slot in range(1, span):
                x = slot * pitch - _SLOT_GAP / 2
                pen.line(x, height - 2.5, x, height, stroke=MUTED)

        return FramedBox(
            content.layout(setter, width - 8),
            width,
            paint,
            side=4,
            top=2.5,
            bottom=3,
            least=setter.room(self.height),
        )
