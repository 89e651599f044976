"""A table on its way to becoming entries, with all that the user has said about it."""

from collections.abc import Iterable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from string import digits
from typing import Any

from pydantic import ValidationError

from skybuilder.basics.errors import NotPossible, SkybuilderError
from skybuilder.basics.progress import STRIDE, Steps, finish
from skybuilder.basics.words import listed, shortened
from skybuilder.model.content import Content, Entry, id_for, identity_of
from skybuilder.packs.grids import MOST_ROWS, CellGrid, too_long
from skybuilder.packs.headings import heading_row, match
from skybuilder.packs.kinds import Column, EntryKind
from skybuilder.packs.notation import bare, is_none

_SPREADSHEET_ERRORS = ("#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!")


@dataclass
class ImportedRow:
    """It has an entry or faults. A fault stands under its column's heading, or "" for the whole row."""

    number: int
    entry: Entry | None = None
    faults: dict[str, str] = field(default_factory=dict)
    replaces: Entry | None = None

    def complaints(self) -> list[str]:
        return [
            f"Row {self.number}{f', column {heading}' if heading else ''}: {fault}."
            for heading, fault in self.faults.items()
        ]


class Reading:
    """`built_in` has the entries that a row may replace, `known` those that it may refer to, and `existing`
    those of the pack that it goes into. Call `read` after changing `places`, `fixes` or `left_out`.
    """

    def __init__(
        self,
        kind: EntryKind,
        grid: CellGrid,
        built_in: Content,
        known: Content,
        existing: Iterable[Entry] = (),
    ) -> None:
        self.kind, self.grid, self.known, self._built_in = kind, grid, known, built_in
        self.existing = Content(existing)
        self.fixes: dict[tuple[int, str], str] = {}
        self.left_out: set[int] = set()
        self._rows: list[ImportedRow] | None = None
        self._sound: dict[int, ImportedRow] = {}  # Those that need not be read again.
        self._scope = next((c for c in kind.columns if c.paths == [[kind.type.scope]]), None)
        self._parsed: dict[tuple[str, str], Any] = {}
        self.head_at(heading_row(kind, grid))

    def head_at(self, number: int) -> None:
        """Row 0 is for a table without headings."""
        if sum(each > number for each in self.grid.rows) > MOST_ROWS:
            raise too_long(self.grid.source)
        self.head, self.headings = number, self.grid.rows.get(number, [])
        self.places = match(self.kind, self.headings)
        self.read()

    def carry_on(self, earlier: "Reading") -> None:
        """Takes over what the user said about the same table, read in another encoding."""
        if earlier.grid.rows.keys() == self.grid.rows.keys() and earlier.width() == self.width():
            self.head_at(earlier.head)
            self.places, self.fixes, self.left_out = earlier.places, earlier.fixes, earlier.left_out

    def read(self, only: int | None = None) -> None:
        """`only` is the number of the one row that has changed."""
        self._sound = {
            row.number: row for row in self._rows or () if row.entry and only not in (None, row.number)
        }
        self._rows = None

    @property
    def rows(self) -> list[ImportedRow]:
        return finish(self.steps()) if self._rows is None else self._rows

    def steps(self) -> Steps[list[ImportedRow]]:
        """Works out `rows` ahead of their use."""
        below = (n for n, cells in self.grid.rows.items() if n > self.head and cells != self.headings)
        numbers = [number for number in below if not self._is_banner(number)]
        first: dict[str, int] = {}
        rows = []
        for done, number in enumerate(numbers, 1):
            rows.append(row := self._sound.get(number) or self._row(number))
            taken = row.entry is not None and row.number not in self.left_out
            if row.entry and taken and (other := first.setdefault(row.entry.id, row.number)) != row.number:
                row.entry, row.faults["Name"] = None, f"row {other} has the same name"
            if not done % STRIDE:
                yield done / len(numbers)
        self._rows = rows
        return rows

    def _is_banner(self, number: int) -> bool:
        """Whether the row is one cell merged across the name and other columns, such as "Pistols"."""
        if number not in self.grid.spans or "Name" not in self.places or len(self.places) < 2:
            return False
        return len({self.grid.origin(number, place) for place in self.places.values()}) == 1

    def text(self, number: int, column: Column) -> str:
        cells = (self.grid.cell(number, place) for place in self._origins(number, column))
        found = "; ".join(filter(None, cells))
        return self.fixes.get((number, column.heading), found)

    def _origins(self, number: int, column: Column) -> list[int]:
        places = self._places_of(column)
        if number not in self.grid.spans:
            return places
        return list(dict.fromkeys(self.grid.origin(number, place) for place in places))

    def _places_of(self, column: Column) -> list[int]:
        place = self.places.get(column.heading)
        return [] if place is None else self._run_from(column, place)

    def _run_from(self, column: Column, place: int) -> list[int]:
        words = [bare(heading) for heading in self.headings] if column.numbered else []
        if place >= len(words) or not words[place].endswith("1"):
            return [place]
        stem = words[place][:-1]
        return [i for i, word in enumerate(words) if word != stem == word.rstrip(digits)] or [place]

    def place_name(self, place: int) -> str:
        heading = self.headings[place] if place < len(self.headings) else ""
        return shortened(heading, 30) or f"Column {place + 1}"

    def source_name(self, column: Column, place: int) -> str:
        """What the column reads if it is matched to that place: "Tag 1 to Tag 5"."""
        places = self._run_from(column, place)
        return " to ".join(self.place_name(each) for each in dict.fromkeys((places[0], places[-1])))

    def width(self) -> int:
        return max(map(len, self.grid.rows.values()), default=0)

    def missing(self) -> list[str]:
        return [c.heading for c in self.kind.columns if c.required and c.heading not in self.places]

    def faulty(self) -> list[ImportedRow]:
        return [row for row in self.rows if row.faults and row.number not in self.left_out]

    def entries(self) -> list[Entry]:
        return [row.entry for row in self.rows if row.entry and row.number not in self.left_out]

    def notes(self) -> list[str]:
        """All in the table that becomes no part of an entry."""
        rows, used = self.grid.rows, {i for column in self.kind.columns for i in self._places_of(column)}
        filled = {i for row in self.rows for i, cell in enumerate(rows[row.number]) if cell}
        titles = [f"row {n} (“{shortened(' '.join(rows[n]), 40)}”)" for n in rows if n < self.head]
        again = [f"row {n}" for n, cells in rows.items() if n > self.head and cells == self.headings]
        banners = [f"row {n}" for n in sorted(self.grid.spans) if n > self.head and self._is_banner(n)]
        parts = {
            "Columns not used": [self.place_name(place) for place in sorted(filled - used)],
            "Above the headings, so left out": titles,
            "The headings again, so left out": again,
            "Merged across the table, so left out": banners,
        }
        return [f"{what}: {shortened(listed(which), 200)}." for what, which in parts.items() if which]

    def _row(self, number: int) -> ImportedRow:
        kind, row = self.kind, ImportedRow(number)
        identity = self._identity(row)
        mine, ours = (side.matching(kind.type, identity) for side in (self.existing, self._built_in))
        row.replaces = mine or ours
        values: dict[str, Any] = deepcopy(dict(kind.blank or {}))
        if row.replaces:
            inherits = kind.inherits(row.replaces) if callable(kind.inherits) else kind.inherits
            values |= row.replaces.model_dump(include=None if mine else {"id", *inherits})
        for column in kind.columns:
            try:
                self._cell(number, column, values)
            except SkybuilderError as error:
                text = shortened(self.text(number, column), 40)
                cause = str(error).rstrip(".")
                row.faults[column.heading] = f"“{text}”: {cause}" if text else cause
        width = max(len(self.headings), max(self.places.values(), default=0) + 1)
        if self.head and len(self.grid.rows[number]) > width and all(n != number for n, _ in self.fixes):
            row.faults[""] = "it has more cells than there are headings, so they may have slipped sideways"
        if not row.faults:
            try:
                row.entry = kind.type.model_validate({"id": id_for(kind.key, *identity), **values})
            except ValidationError as error:
                fault = error.errors()[0]
                at = (c for c in kind.columns if any(p == list(fault["loc"][: len(p)]) for p in c.paths))
                row.faults[next((column.heading for column in at), "")] = fault["msg"]
        return row

    def _identity(self, row: ImportedRow) -> tuple[str, ...]:
        name, scope = self.text(row.number, self.kind.columns[0]), ""
        if column := self._scope:
            text = self.text(row.number, column)
            with suppress(SkybuilderError):  # Reading the cell itself reports it.
                scope = self._value(column, text) if text else ""
            sides = (side.namesakes(self.kind.type, name) for side in (self.existing, self._built_in))
            if not text and any(len(found) > 1 for found in sides):
                row.faults[column.heading] = "several entries have this name, so say which is meant"
        return identity_of(name, scope)

    def _cell(self, number: int, column: Column, values: dict[str, Any]) -> None:
        text, place = self.text(number, column), self.places.get(column.heading)
        fixed = (number, column.heading) in self.fixes
        for each in self._origins(number, column):
            if not fixed and (doubt := self.grid.doubts.get((number, each))):
                raise NotPossible(doubt)
        if text in _SPREADSHEET_ERRORS:
            raise NotPossible("the spreadsheet took this for a formula. Format the column as text")
        if text:
            _put(values, column, self._value(column, text))
            return
        if column.required:
            raise NotPossible("it is empty" if place is not None else "no column is matched to it")
        if place is not None or fixed:
            for *parents, last in column.paths:
                _within(values, parents).pop(last, None)
        if column.default and column.paths[0][-1] not in _within(values, column.paths[0][:-1]):
            _put(values, column, column.default(values))

    def _value(self, column: Column, text: str) -> Any:
        if column.refers and not is_none(text):
            kind = column.refers
            found = self.known.named(kind, text) or self.known.find(kind, text)
            short = (e for e in reversed(self.known.all(kind)) if bare(getattr(e, "short", "")) == bare(text))
            if not (found := found or next(short, None)):
                raise NotPossible(f"no {kind.__name__.lower()} has this name. Add that one first")
            return found.id
        if (key := (column.heading, text)) not in self._parsed:
            self._parsed[key] = "" if column.refers else column.read(text)
        return column.link(self._parsed[key], self.known) if column.link else self._parsed[key]


def _within(values: dict[str, Any], path: list[str]) -> dict[str, Any]:
    for step in path:
        values[step] = values.get(step) or {}
        values = values[step]
    return values


def _put(values: dict[str, Any], column: Column, value: Any) -> None:
    for (*parents, last), part in zip(column.paths, value if len(column.paths) > 1 else [value], strict=True):
        _within(values, parents)[last] = part
