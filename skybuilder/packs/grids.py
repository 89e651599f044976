"""Pasted text, CSV, TSV and xlsx, as rows of cells."""

import csv
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from io import StringIO
from itertools import islice
from pathlib import Path
from typing import Literal

from skybuilder.errors import FileError
from skybuilder.packs.progress import Steps, finish

MOST_BYTES = 20 * 2**20
MOST_ROWS = 20_000
MOST_COLUMNS = 200
HEAD_ROWS = 50  # Titles and headings are looked for this far down, and come on top of the limit.
_MOST_LINES = 2**20  # Empty ones too: as many as a spreadsheet has.
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f\xad\u200b\ufeff]")

# What Excel's plain "CSV" and "Text" are written in. Nothing in such a file tells which it is.
ENCODINGS = {
    "cp1252": "Windows, Western European",
    "cp1250": "Windows, Central European",
    "cp1251": "Windows, Cyrillic",
    "cp1253": "Windows, Greek",
    "cp1254": "Windows, Turkish",
    "cp1255": "Windows, Hebrew",
    "cp1256": "Windows, Arabic",
    "cp1257": "Windows, Baltic",
    "cp932": "Windows, Japanese",
    "cp936": "Windows, Simplified Chinese",
    "cp950": "Windows, Traditional Chinese",
    "cp949": "Windows, Korean",
    "mac_roman": "Macintosh",
    "cp850": "MS-DOS",
}

Fit = Callable[[Sequence[str]], int]  # How many of a row's cells are known headings.


class UnknownEncoding(FileError):
    """The user has to say which encoding the file is in."""


@dataclass
class Grid:
    """The rows that hold anything, by their number in the source. `doubts` has cells not to be trusted."""

    source: str
    sheet: str = ""
    rows: dict[int, list[str]] = field(default_factory=dict)
    doubts: dict[tuple[int, int], str] = field(default_factory=dict)

    def fill(self, rows: Iterable[Iterable[str]], first: int = 1) -> "Grid":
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


def _too_large(source: str) -> FileError:
    return FileError(f"{source} is larger than {MOST_BYTES // 2**20} MB. Split it into smaller tables.")


def open_grids(path: Path, fit: Fit, encoding: str = "") -> list[Grid]:
    return finish(opening(path, fit, encoding))


def opening(path: Path, fit: Fit, encoding: str = "") -> Steps[list[Grid]]:
    """One for each sheet. Without `encoding`, text is UTF-8, or what its byte-order mark says."""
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
    try:
        text = raw.decode(encoding or json.detect_encoding(raw))
    except LookupError as error:
        raise FileError(
            f"“{encoding}” is no text encoding. Windows in Western Europe uses cp1252."
        ) from error
    except UnicodeError as error:
        raise UnknownEncoding(
            f"{path.name} is not {encoding or 'UTF-8'} text, and does not say what it is. "
            "Save it as “CSV UTF-8” or .xlsx, or choose its encoding."
        ) from error
    return [text_grid(text, path.name, fit)]


def text_grid(text: str, source: str, fit: Fit) -> Grid:
    """The separator is the one that a `sep=` line names, or else the one that brings out the headings."""
    if len(text) > MOST_BYTES:
        raise _too_large(source)
    if "\x00" in text:
        raise FileError(f"{source} is not a table. Skybuilder reads CSV, TSV and .xlsx.")
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = re.sub(r"\A\s*```\w*\n(.*)\n```\s*\Z", r"\1", text, flags=re.DOTALL)  # As copied from a chat.
    stated = re.match(r'"?sep=([^"\n])"?[,;\t]*\n', text, re.IGNORECASE)
    text = text[stated.end() :] if stated else text

    def merit(separator: str) -> tuple[int, int]:
        lines = islice(csv.reader(StringIO(text[:100_000]), delimiter=separator), 4 * HEAD_ROWS)
        sample = Grid(source).fill(line[:MOST_COLUMNS] for line in lines)
        known = sample.fit(fit)
        return known, next(
            (len(cells) for _, cells in sample.head() if known and fit(cells) == known), 0
        ) or (sample.usual_width())

    separator = stated[1] if stated else max("\t;,|", key=merit)
    # A spreadsheet quotes its cells. A web page does not, so there a stray quote is only a quote.
    for quoted in (True, False) if separator in "\t|" else (True,):
        quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
        grid = Grid(source)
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
            if separator == "|":  # Markdown rules off its headings, and often sets names in bold.
                grid.rows = {
                    number: [_BOLD.sub(r"\1", cell) for cell in cells]
                    for number, cells in grid.rows.items()
                    if "".join(cells).strip(":- ")
                }
            return grid
    raise FileError(f"{source} cannot be read after row {max(grid.rows, default=0)}: {cause}.")
