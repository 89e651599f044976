"""A file or pasted text, as grids: CSV and TSV here, and Markdown and xlsx by their own readers."""

import csv
import re
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import Literal

from skybuilder.basics.errors import FileError
from skybuilder.basics.progress import Steps
from skybuilder.packs.encodings import decoded
from skybuilder.packs.grids import HEAD_ROWS, MOST_COLUMNS, MOST_ROWS, CellGrid, Fit, too_long

MOST_BYTES = 20 * 2**20
_NOTES = (".md", ".markdown")
SUFFIXES = (".csv", ".tsv", ".txt", *_NOTES, ".xlsx")
_MARKDOWN_ROW = re.compile(r"^[> \t]*(?:\||:?-+:? *\|)", re.MULTILINE)


def _too_large(source: str) -> FileError:
    return FileError(f"{source} is larger than {MOST_BYTES // 2**20} MB. Split it into smaller tables.")


def file_grids(path: Path, fit: Fit, encoding: str = "") -> Steps[list[CellGrid]]:
    """One for each sheet or table, and at least one. The encoding of text is detected unless given."""
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise FileError(f"{path} cannot be read: {error.strerror}.") from error
    if len(raw) > MOST_BYTES:
        raise _too_large(path.name)
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise FileError(f"{path.name} is an old .xls workbook, or has a password. Save it as plain .xlsx.")
    if raw.startswith(b"PK\x03\x04") or path.suffix.lower() == ".xlsx":
        from skybuilder.packs.workbook import read_workbook  # openpyxl is slow to import.

        return (yield from read_workbook(raw, path.name))
    text, encoding = decoded(raw, path.name, encoding)
    grids = yield from text_grids(text, path.name, fit, note=path.suffix.lower() in _NOTES)
    for grid in grids:
        grid.encoding = encoding
    return grids


def text_grids(text: str, source: str, fit: Fit, *, note: bool = False) -> Steps[list[CellGrid]]:
    """At least one. Unless the text is known to be a Markdown `note`, its headings tell what it is."""
    if len(text) > MOST_BYTES:
        raise _too_large(source)
    if "\x00" in text:
        raise FileError(f"{source} is not a table. Skybuilder reads CSV, TSV, Markdown and .xlsx.")
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    tables: list[CellGrid] = []
    if rows := len(_MARKDOWN_ROW.findall(text)):
        from skybuilder.packs.markdown import read_markdown  # markdown-it is slow to import.

        if rows > 2 * MOST_ROWS:  # The parser cannot be stopped part of the way.
            raise too_long(source)
        tables = yield from read_markdown(text, source)
    if note and not tables:
        raise FileError(f"{source} has no table in it. A Markdown table has a | between its cells.")
    if tables:  # They may be only part of a cell in a CSV, or a pipe-separated file with an empty first cell.
        known = max(table.fit(fit) for table in tables)
        if note or all(_merit(text, separator, fit)[0] <= known for separator in "\t;,|"):
            return tables
    return [_delimited(text, source, fit)]


def _merit(text: str, separator: str, fit: Fit) -> tuple[int, int]:
    """How many headings the separator brings out, and how wide their row is."""
    lines = islice(csv.reader(StringIO(text[:100_000]), delimiter=separator), 4 * HEAD_ROWS)
    sample = CellGrid("").fill(line[:MOST_COLUMNS] for line in lines)
    known = sample.fit(fit)
    widths = (len(cells) for _, cells in sample.head() if known and fit(cells) == known)
    return known, next(widths, 0) or sample.usual_width()


def _delimited(text: str, source: str, fit: Fit) -> CellGrid:
    """The separator is the one that a `sep=` line names, or else the one that brings out the headings."""
    text = re.sub(r"\A\s*```\w*\n(.*)\n```\s*\Z", r"\1", text, flags=re.DOTALL)  # As copied from a chat.
    stated = re.match(r'"?sep=([^"\n])"?[,;\t]*\n', text, re.IGNORECASE)
    text = text[stated.end() :] if stated else text
    separator = stated[1] if stated else max("\t;,|", key=lambda each: _merit(text, each, fit))
    # A spreadsheet quotes its cells. A web page does not, so there a stray quote is only a quote.
    for quoted in (True, False) if separator in "\t|" else (True,):
        quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
        grid = CellGrid(source)
        lines = csv.reader(
            StringIO(text), delimiter=separator, quoting=quoting, strict=True, skipinitialspace=True
        )
        try:
            grid.fill(lines)
        except csv.Error as error:
            cause = "a cell is too long" if "limit" in str(error) else "a quotation mark is out of place"
        else:
            if quoted and separator == "\t" and any("\t" in c for row in grid.rows.values() for c in row):
                continue  # Two stray quotes have paired up, and swallowed the cells between them.
            return grid
    raise FileError(f"{source} cannot be read after row {max(grid.rows, default=0)}: {cause}.")
