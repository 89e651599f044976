"""A table as rows of cells, whatever it was read from."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from skybuilder.basics.errors import FileError

MOST_ROWS = 20_000
MOST_COLUMNS = 200
HEAD_ROWS = 50  # Titles and headings are looked for this far down, and come on top of the limit.
_MOST_LINES = 2**20  # Empty ones too: as many as a spreadsheet has.
_UNSEEN = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f\xad\u200b\ufeff]")  # Terminal colours too.

Fit = Callable[[Sequence[str]], int]  # How many of a row's cells are known headings.


@dataclass
class CellGrid:
    """The rows that hold anything, by their number in the source. `doubts` has cells not to be trusted.

    `sheet` names it among the other parts of its source. `spans` has the columns of each row's merged cells,
    whose text is in the first of them. `encoding` is that of a text file.
    """

    source: str
    sheet: str = ""
    rows: dict[int, list[str]] = field(default_factory=dict)
    doubts: dict[tuple[int, int], str] = field(default_factory=dict)
    spans: dict[int, list[range]] = field(default_factory=dict)
    part: str = "sheet"  # What its source calls such a part.
    encoding: str = ""

    def fill(self, rows: Iterable[Iterable[str]], first: int = 1) -> "CellGrid":
        for number, row in enumerate(rows, first):
            cells = [_tidy(cell) if cell else "" for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if len(cells) > MOST_COLUMNS:
                raise FileError(f"{self.source}, row {number}, has more than {MOST_COLUMNS} columns.")
            if cells:
                self.rows[number] = cells
            if len(self.rows) > MOST_ROWS + HEAD_ROWS or number > _MOST_LINES:
                raise too_long(self.source)
        return self

    def merge(self, blocks: Iterable[tuple[range, range]]) -> None:
        """Gives each block of rows and columns its first cell. Rows with nothing of their own stay out."""
        numbers = list(self.rows)
        for rows, columns in blocks:
            top, left = rows.start, columns.start
            if not (text := self.cell(top, left)):
                continue
            for number in numbers[bisect_left(numbers, top) : bisect_right(numbers, rows.stop - 1)]:
                cells = self.rows[number]
                cells += [""] * (left + 1 - len(cells))
                cells[left] = text
                if doubt := self.doubts.get((top, left)):
                    self.doubts[number, left] = doubt
                if len(columns) > 1:
                    self.spans.setdefault(number, []).append(columns)

    def origin(self, number: int, place: int) -> int:
        """The place whose text shows at this one: itself, unless it is part of a merged cell."""
        return next((span.start for span in self.spans.get(number, ()) if place in span), place)

    def cell(self, number: int, place: int) -> str:
        cells = self.rows.get(number, [])
        return cells[place] if place < len(cells) else ""

    def head(self) -> list[tuple[int, list[str]]]:
        return list(islice(self.rows.items(), HEAD_ROWS))

    def fit(self, fit: Fit) -> int:
        return max((fit(cells) for _, cells in self.head()), default=0)

    def usual_width(self) -> int:
        widths = Counter(len(cells) for _, cells in self.head())
        return max(widths, key=lambda width: (widths[width], width), default=0)


def _tidy(cell: str) -> str:
    return _UNSEEN.sub("", unicodedata.normalize("NFC", cell)).replace("\xa0", " ").strip()


def too_long(source: str) -> FileError:
    return FileError(f"{source} has more than {MOST_ROWS:,} rows. Split it into smaller tables.")
