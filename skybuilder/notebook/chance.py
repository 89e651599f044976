"""The dice in a page's text, and the results of a random table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.expression import MOST_SIDES, Expression, Term, parse
from skybuilder.model.notebook import Audience, Page
from skybuilder.notebook.blocks import Block, Shape, read_blocks
from skybuilder.notebook.spans import Span, Spans, joined

BETWEEN_CELLS = " · "

_DIE = r"\d{0,3}[dD](?:\d{1,4}|%)"
_DICE = re.compile(rf"(?<![\w/#^@=-])(?:\d{{1,4}}\+)?{_DIE}(?:(?: ?\+ ?|[-−])(?:{_DIE}|\d{{1,4}}))*(?!\w)")
_RANGE = r"\s*(\d{1,4})(?:\s*[-–—]\s*(\d{1,4}))?"
_RANGE_CELL = re.compile(rf"{_RANGE}\.?\s*")
_RANGE_FIRST = re.compile(rf"{_RANGE}(?:\s*[:.)]\s+|\s+[-–—]\s+|(?(2)\s+|(?!)))")  # "3 wolves" has none.


def dice_in(text: str) -> Iterator[re.Match[str]]:
    """Those that can be rolled."""
    for found in _DICE.finditer(text):
        try:
            parse(found[0])
        except NotPossible:
            continue
        yield found


@dataclass(frozen=True)
class Result:
    low: int
    high: int
    spans: Spans
    is_secret: bool = False  # It stands in a GM-only passage.


@dataclass(frozen=True)
class RandomTable:
    dice: Expression
    results: tuple[Result, ...]

    def result(self, total: int) -> Result | None:
        return next((each for each in self.results if each.low <= total <= each.high), None)

    def asides(self, result: Result) -> list[Result]:
        """Later rows with the same numbers say more of it, such as the truth behind a rumour."""
        return [each for each in self.results if (each.low, each.high) == (result.low, result.high)][1:]

    @property
    def has_only_secret_asides(self) -> bool:
        """Whether it has GM-only rows, and each only says more of an open one."""
        firsts = {(each.low, each.high): each for each in reversed(self.results)}
        return any(each.is_secret for each in self.results) and not any(f.is_secret for f in firsts.values())


def _plain(spans: Spans) -> str:
    return "".join(span.text for span in spans if not span.is_object)


def _row(row: Sequence[Spans]) -> tuple[re.Match[str] | None, Spans]:
    span = _RANGE_CELL.fullmatch(_plain(row[0])) if len(row) > 1 else None
    cells = [cell for cell in row[bool(span) :] if cell]
    return span, joined([each for cell in cells for each in (Span(BETWEEN_CELLS), *cell)][1:])


def _item(item: Block) -> tuple[re.Match[str] | None, Spans]:
    span = _RANGE_FIRST.match(item.text)
    return span, joined((Span(item.spans[0].text[span.end() :]), *item.spans[1:])) if span else item.spans


def random_table(page: Page) -> RandomTable:
    """From the rows of its tables, or if it has none, its lists. A row with no range takes the next number.

    Dice named in the first head cell or above the rows are used if they span the ranges, as 2d6 does 2–12.
    Raises `NotPossible` if there is nothing to roll.
    """
    read = [(b, each.audience is Audience.GM) for each in page.passages for b in read_blocks(each.text)[0]]
    blocks = [block for block, _ in read]
    tables = [block for block in blocks if block.shape is Shape.TABLE]
    rows: list[tuple[re.Match[str] | None, Spans, bool]] = []
    for block, is_secret in read:
        if block.shape is Shape.TABLE:
            rows += [(*_row(row), is_secret) for row in block.rows[1:]]
        elif not tables and block.shape is Shape.ITEM and not block.level and block.spans:
            rows.append((*_item(block), is_secret))
    results: list[Result] = []
    for span, spans, is_secret in (row for row in rows if row[1]):
        after = results[-1].high + 1 if results else 1
        ends = [100 if n == "00" else int(n) for n in span.groups() if n] if span else [after]
        results.append(Result(min(ends), max(ends), spans, is_secret))
    if not results:
        raise NotPossible("This table has no results yet. Write them as a list, or as the rows of a table.")
    low, high = min(each.low for each in results), max(each.high for each in results)
    heads = [_plain(table.rows[0][0]) for table in tables]
    prose = [_plain(block.spans) for block in blocks if block.shape is not Shape.ITEM]
    for dice in (parse(found[0]) for text in (*heads, page.title, *prose) for found in dice_in(text)):
        if (dice.lowest, dice.lowest + sum(dice.dice) - len(dice.dice)) == (low, high):
            return RandomTable(dice, tuple(results))
    if high - low >= MOST_SIDES:
        raise NotPossible(f"A table is rolled with one die of at most {MOST_SIDES:,} sides. Split it in two.")
    shift = [Term(1 if low else -1, abs(low - 1))] if low != 1 else []
    return RandomTable(Expression((Term(1, 1, high - low + 1), *shift)), tuple(results))
