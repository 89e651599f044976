"""Blocks that arrange other blocks."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from skybuilder.basics.frozen import frozen
from skybuilder.printing.boxes import EPSILON, NOTHING, Block, Box, PaintedBox, Painter, RowBox, StackBox
from skybuilder.printing.content import Changing, Content, as_block, labelled
from skybuilder.printing.reflow import at_least, columns_for, in_lines, measured
from skybuilder.printing.style import FAINT
from skybuilder.printing.text import Text
from skybuilder.printing.typesetter import Typesetter

GAP = 7.0


@frozen
class Fixed:
    """A column's width in points."""

    points: float


# A column as wide as its content, up to half the row.
FIT: Literal["fit"] = "fit"
Width = float | Fixed | Literal["fit"]


def column_widths(
    setter: Typesetter, widths: Sequence[Width], rows: Sequence[Sequence[Block]], width: float, gap: float
) -> list[float]:
    """Fixed and fitted columns take theirs first, shrinking if they must. Plain numbers share the rest."""
    room = width - gap * (len(widths) - 1)
    taken = [0.0] * len(widths)
    for index, spec in enumerate(widths):
        if isinstance(spec, Fixed):
            taken[index] = spec.points
        elif spec == FIT:
            wanted = max((row[index].layout(setter, room / 2).wanted for row in rows), default=0)
            taken[index] = min(wanted + EPSILON, room / 2)
    weights = [spec if isinstance(spec, int | float) else 0 for spec in widths]
    most = max(room - 30 * sum(map(bool, weights)), room / 2)
    scale = min(1, most / (sum(taken) or 1))
    share = (room - sum(taken) * scale) / (sum(weights) or 1)
    return [points * scale + weight * share for points, weight in zip(taken, weights, strict=True)]


def column_needs(setter: Typesetter, widths: Sequence[Width], rows: Sequence[Sequence[Block]]) -> list[float]:
    """For large type, the least that each column can do with. A drawing keeps its fixed width."""

    def needed(spec: Width, cell: Block) -> float:
        box = measured(setter, cell)
        if not isinstance(spec, Fixed):
            return box.needed
        return max(box.needed, setter.room(spec.points)) if box.needed else spec.points

    return [max((needed(spec, row[index]) for row in rows), default=0) for index, spec in enumerate(widths)]


def widened(widths: Sequence[float], needs: Sequence[float], room: float) -> list[float]:
    """The widths, with each given what it needs, from any room that is left or else from the others."""
    wide = list(map(max, widths, needs))
    return wide if sum(wide) <= room + EPSILON else at_least([w * room / sum(wide) for w in wide], needs)


def row_box(
    setter: Typesetter,
    cells: Sequence[Block],
    widths: Sequence[float],
    gap: float,
    *,
    middle: bool = False,
    whole: float = 0,
) -> RowBox:
    placed, x = [], 0.0
    for cell, width in zip(cells, widths, strict=True):
        placed.append((x, cell.layout(setter, width)))
        x += width + gap
    return RowBox(placed, middle=middle, width=whole)


class Stack(Block):
    def __init__(self, *blocks: Content, gap: float = 3) -> None:
        self._blocks, self._gap = [as_block(block) for block in blocks], gap

    def layout(self, setter: Typesetter, width: float) -> Box:
        blocks = list(self._labelled(setter)) if setter.fillable else self._blocks
        boxes = [block.layout(setter, width) for block in blocks]
        for block, box in zip(blocks, boxes, strict=True):
            if box is not NOTHING:
                box.relayout = partial(block.layout, setter)
        return StackBox(boxes, setter.room(self._gap))

    @property
    def words(self) -> str:
        first = self._blocks[0] if self._blocks else None
        heads = isinstance(first, Changing) or (isinstance(first, Text) and first.is_bold)
        return first.words if first and heads else ""

    def _labelled(self, setter: Typesetter) -> Iterator[Block]:
        """A heading, or bold words that open the stack, name the fields that follow."""
        title = self.words
        for block in self._blocks:
            title = block.heading or title
            yield labelled(setter, block, title)


class Row(Block):
    """Columns of equal height; with `middle`, each is centred in the row's height."""

    def __init__(
        self, *cells: Content, widths: Sequence[Width] | None = None, gap: float = GAP, middle: bool = False
    ) -> None:
        self._cells = [as_block(cell) for cell in cells]
        self._widths = widths or [1] * len(cells)
        self._gap, self._middle = gap, middle
        if len(self._widths) != len(cells):
            raise ValueError(f"A row of {len(cells)} cells was given {len(self._widths)} widths.")

    def layout(self, setter: Typesetter, width: float) -> Box:
        if setter.large_type or setter.ink_saver:
            kept = [i for i, cell in enumerate(self._cells) if not isinstance(cell, Ornament) or cell.plain]
            if 0 < len(kept) < len(self._cells):
                cells, specs = [self._cells[i] for i in kept], [self._widths[i] for i in kept]
                return Row(*cells, widths=specs, gap=self._gap, middle=self._middle).layout(setter, width)
        if setter.large_type:
            return self._reflowed(setter, width)
        widths = column_widths(setter, self._widths, [self._cells], width, self._gap)
        return row_box(setter, self._labelled(setter), widths, self._gap, middle=self._middle, whole=width)

    def _labelled(self, setter: Typesetter) -> Sequence[Block]:
        """The first words in the row name its fields."""
        if not setter.fillable:
            return self._cells
        title = next((cell.words for cell in self._cells if cell.words), "")
        return [labelled(setter, cell, title) for cell in self._cells]

    def _reflowed(self, setter: Typesetter, width: float) -> Box:
        """Cells that would be cramped go on to further lines."""
        cells, gap = self._labelled(setter), setter.room(self._gap)
        needs = column_needs(setter, self._widths, [self._cells])
        rows: list[Box] = []
        for line in in_lines(needs, width, gap):
            specs = [self._widths[index] for index in line] if len(line) > 1 or len(cells) == 1 else [1]
            specs = [
                Fixed(needs[i]) if isinstance(each, Fixed) else each
                for i, each in zip(line, specs, strict=True)
            ]
            usual = column_widths(setter, specs, [[self._cells[index] for index in line]], width, gap)
            widths = widened(usual, [needs[index] for index in line], width - gap * (len(line) - 1))
            some = [cells[index] for index in line]
            rows.append(row_box(setter, some, widths, gap, middle=self._middle, whole=width))
        box = rows[0] if len(rows) == 1 else StackBox(rows, min(self._gap, GAP))
        box.needed = sum(needs) + gap * (len(needs) - 1)
        return box


class Grid(Block):
    """Any number of blocks, read across in rows of equal columns."""

    def __init__(
        self, blocks: Sequence[Content], columns: int, *, gap: float = GAP, row_gap: float | None = None
    ) -> None:
        self._blocks, self._columns = [as_block(block) for block in blocks], columns
        self._gap, self._row_gap = gap, gap if row_gap is None else row_gap

    def layout(self, setter: Typesetter, width: float) -> Box:
        columns, gap = self._columns, self._gap
        if setter.large_type:
            columns = columns_for(setter, self._blocks, columns, width, gap)
        padded = [*self._blocks, *[None] * (-len(self._blocks) % columns)]
        rows = [Row(*padded[start : start + columns], gap=gap) for start in range(0, len(padded), columns)]
        return Stack(*rows, gap=self._row_gap).layout(setter, width)


class Columns(Block):
    """Any number of blocks, read downwards in columns of about the same height."""

    def __init__(
        self, blocks: Sequence[Content], columns: int, *, gap: float = 12, row_gap: float = 3
    ) -> None:
        self._blocks = [as_block(block) for block in blocks]
        self._count, self._gap, self._row_gap = columns, gap, row_gap

    def layout(self, setter: Typesetter, width: float) -> Box:
        if setter.large_type:
            # Columns that are read downwards would part at every page's end.
            return Stack(*self._blocks, gap=self._row_gap + 1).layout(setter, width)
        pitch = (width + self._gap) / self._count
        boxes = [block.layout(setter, pitch - self._gap) for block in self._blocks]
        low, high = 0.0, sum(box.height + self._row_gap for box in boxes) + 1
        while high - low > 0.5:
            middle = (low + high) / 2
            low, high = (low, middle) if len(self._fill(boxes, middle)) <= self._count else (middle, high)
        columns = self._fill(boxes, max(high, *(box.height + self._row_gap for box in boxes), 0))
        return RowBox(
            [(index * pitch, StackBox(column, self._row_gap)) for index, column in enumerate(columns)]
        )

    def _fill(self, boxes: Sequence[Box], limit: float) -> list[list[Box]]:
        columns: list[list[Box]] = [[]]
        used = 0.0
        for box in boxes:
            if used and used + box.height + self._row_gap > limit and not columns[-1][-1].keep_with_next:
                columns.append([])
                used = 0
            columns[-1].append(box)
            used += box.height + self._row_gap
        return columns


@frozen
class Space(Block):
    height: float = 0
    grow: bool = False

    def layout(self, setter: Typesetter, width: float) -> Box:
        return PaintedBox(self.height, grows=self.grow)


@frozen
class Drawing(Block):
    """A game's own picture. `draw(pen, width, height)` must stay inside that area."""

    height: float
    draw: Painter

    def layout(self, setter: Typesetter, width: float) -> Box:
        return PaintedBox(self.height, lambda pen, _: self.draw(pen, width, self.height))


@frozen
class Ornament(Block):
    """What large type and ink saver leave out. `plain` stands in for it, if it told anything."""

    full: Content
    plain: Content = None

    def chosen(self, setter: Typesetter) -> Content:
        return self.plain if setter.large_type or setter.ink_saver else self.full

    def layout(self, setter: Typesetter, width: float) -> Box:
        return as_block(self.chosen(setter)).layout(setter, width)


class Divider(Drawing):
    def __init__(self, colour: str = FAINT, weight: float = 0.5) -> None:
        super().__init__(2, lambda pen, width, _: pen.line(0, 1, width, 1, stroke=colour, weight=weight))
