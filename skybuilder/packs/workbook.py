"""Reading an xlsx workbook, and writing an empty table to fill in."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Font
from openpyxl.worksheet.cell_range import CellRange

from skybuilder.basics.errors import FileError
from skybuilder.basics.progress import STRIDE, Steps
from skybuilder.packs.grids import MOST_ROWS, CellGrid
from skybuilder.packs.kinds import EntryKind

MOST_UNPACKED = 60 * 2**20  # The markup of 20,000 rows with 40 columns comes to about 35 MB.
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s[^<>]*?\bref\s*=\s*["']([^"']+)""")
_DATE = "the spreadsheet has turned this into a date or a time. Format the column as text and type it again"
_UNCALCULATED = "the workbook holds no result for this formula. Open it in a spreadsheet and save it"


def read_workbook(raw: bytes, source: str) -> Steps[list[CellGrid]]:
    steps = _workbook(raw, source)
    while True:
        try:
            with warnings.catch_warnings(action="ignore"):  # They are about styles and drawings.
                done = next(steps)
        except StopIteration as end:
            return list(end.value)
        except (FileError, MemoryError):
            raise
        except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise.
            raise FileError(
                f"{source} is damaged, or is no .xlsx workbook. Save it as .xlsx or CSV."
            ) from error
        yield done


def _workbook(raw: bytes, source: str) -> Steps[list[CellGrid]]:
    with ZipFile(BytesIO(raw)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            raise FileError(f"{source} unpacks to more than {MOST_UNPACKED // 2**20} MB. Split it up.")
    formulas: dict[tuple[str, int, int], str] = {}
    grids = yield from _sheets(raw, source, formulas, results=False)
    return (yield from _sheets(raw, source, formulas, results=True)) if formulas else grids


def _sheets(
    raw: bytes, source: str, formulas: dict[tuple[str, int, int], str], results: bool
) -> Steps[list[CellGrid]]:
    def rows(sheet: Any, grid: CellGrid) -> Iterator[list[str]]:
        sheet.reset_dimensions()  # Some programs state them wrongly, which would cut rows off.
        for number, cells in enumerate(sheet.iter_rows(), 1):
            texts = [_text(cell) for cell in cells]
            for index, cell in enumerate(cells):
                place = (grid.sheet, number, index)
                if cell.data_type == "f":
                    formulas[place] = texts[index]
                elif isinstance(cell.value, date | time | timedelta):
                    grid.doubts[number, index] = _DATE
                elif cell.value is None and cell.data_type == "n" and place in formulas:
                    texts[index], grid.doubts[number, index] = formulas[place], _UNCALCULATED
            yield texts

    reader = ExcelReader(BytesIO(raw), read_only=True, data_only=results, keep_links=False)
    reader.read()
    book, parts = reader.wb, {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    try:
        grids = [CellGrid(source, sheet.title) for sheet in book.worksheets]
        for sheet, grid in zip(book.worksheets, grids, strict=True):
            stated = sheet.max_row or MOST_ROWS
            for number, texts in enumerate(rows(sheet, grid), 1):
                grid.fill([texts], number)
                if not number % STRIDE:
                    yield min(1, number / stated)
            grid.merge(_merged(reader.archive.read(parts[sheet.title])))
    finally:
        book.close()
    return [grid for grid in grids if grid.rows] or [CellGrid(source)]


def _merged(sheet: bytes) -> Iterator[tuple[range, range]]:
    """The rows and columns of each merged cell. openpyxl tells them only if it holds the whole workbook."""
    for reference in _MERGED.findall(sheet):
        block = CellRange(reference.decode())
        yield range(block.min_row, block.max_row + 1), range(block.min_col - 1, block.max_col)


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{value * 100:.15g}%" if "%" in cell.number_format else f"{value:.15g}"
    return "" if value is None else str(value).removesuffix(" 00:00:00").replace("_x000D_", "")


def empty_workbook(kind: EntryKind) -> bytes:
    """Its columns are formatted as text, so that `1/2` stays no date and `-/1H` no formula."""
    book = Workbook()
    table, guide = book.worksheets[0], book.create_sheet("Examples")
    table.title = kind.label[:31]
    guide.append(["Column", "May be empty", "Example"])
    for index, column in enumerate(kind.columns, 1):
        cell = table.cell(1, index, column.heading)
        cell.font = Font(bold=True)
        whole = table.column_dimensions[cell.column_letter]
        whole.width, whole.number_format = max(14, len(column.example) + 4), "@"
        guide.append([f"{index}. {column.heading}", "no" if column.required else "yes", column.example])
    for letter in "ABC":
        guide.column_dimensions[letter].width = 28
    table.freeze_panes = "A2"
    book.save(out := BytesIO())
    return out.getvalue()
