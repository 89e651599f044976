"""Telling from its headings which column of a table is which."""

import csv
import re
from collections.abc import Sequence
from io import StringIO
from pathlib import Path

from skybuilder.basics.words import listed, shortened
from skybuilder.packs.grids import CellGrid, Fit
from skybuilder.packs.kinds import EntryKind
from skybuilder.packs.notation import bare
from skybuilder.storage.writing import write_safely

_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")  # "Range (steps)"


def match(kind: EntryKind, cells: Sequence[str]) -> dict[str, int]:
    """The place of each of the kind's columns that the row names. A proper heading beats a synonym."""
    free = {index: bare(_ASIDE.sub("", cell[:80])).removesuffix("s") for index, cell in enumerate(cells)}
    wanted = [(rank, c.heading, word) for c in kind.columns for rank, word in enumerate(c.headings)]
    places: dict[str, int] = {}
    for _, heading, word in sorted(wanted, key=lambda each: each[0]):
        place = next((index for index, text in free.items() if text and text == word.removesuffix("s")), None)
        if place is not None and heading not in places:
            places[heading] = place
            del free[place]
    return places


def fit_of(*kinds: EntryKind) -> Fit:
    return lambda cells: max(len(match(kind, cells)) for kind in kinds)


def heading_row(kind: EntryKind, grid: CellGrid) -> int:
    """The row with the most known headings, or else the first that is as wide as most."""
    usual = grid.usual_width()

    def merit(row: tuple[int, list[str]]) -> tuple[int, bool]:
        known, wide = len(match(kind, row[1])), len(row[1]) >= usual
        return known if wide or known > 1 else 0, wide  # A title such as "Weapons" is no heading.

    return max(grid.head(), key=merit, default=(0, []))[0]


def likeliest_kind(kinds: Sequence[EntryKind], grids: Sequence[CellGrid]) -> EntryKind:
    """Of those whose headings fit equally well, the first that has every column that it needs."""

    def merit(kind: EntryKind, grid: CellGrid) -> tuple[int, bool]:
        places = match(kind, grid.rows.get(heading_row(kind, grid), []))
        return grid.fit(fit_of(kind)), all(c.heading in places for c in kind.columns if c.required)

    return max(kinds, key=lambda kind: max(merit(kind, grid) for grid in grids))


def likeliest_sheet(kind: EntryKind, grids: Sequence[CellGrid]) -> CellGrid:
    def merit(grid: CellGrid) -> tuple[bool, int]:
        return bare(grid.sheet).removesuffix("s") in map(bare, kind.names), grid.fit(fit_of(kind))

    return max(grids, key=merit)


def unread_sheets(kind: EntryKind, grids: Sequence[CellGrid], read: CellGrid) -> list[str]:
    """A note that names the other sheets or tables which could hold this kind, if there are any."""
    fit = fit_of(kind)
    enough = max(1, min(2, read.fit(fit)))
    others = [f"“{grid.sheet}”" for grid in grids if grid is not read and grid.fit(fit) >= enough]
    note = f"Only the {read.part} “{read.sheet}” was read, not {shortened(listed(others), 200)}."
    return [note] if others else []


def write_template(kind: EntryKind, path: Path) -> None:
    """An empty table: xlsx, TSV or CSV, by the extension."""
    if path.suffix.lower() == ".xlsx":
        from skybuilder.packs.workbook import empty_workbook  # openpyxl is slow to import.

        write_safely(path, empty_workbook(kind))
        return
    text = StringIO()
    dialect = "excel-tab" if path.suffix.lower() == ".tsv" else "excel"
    csv.writer(text, dialect).writerow(column.heading for column in kind.columns)
    write_safely(path, text.getvalue().encode("utf-8-sig"))  # The mark makes Excel save it as UTF-8 again.
