"""What keys and tools do to the text at a cursor. Each that returns False has changed nothing."""

import re
from dataclasses import replace

from PySide6.QtGui import QTextBlock, QTextCursor

from skybuilder.notebook.blocks import Block, Shape, read_blocks
from skybuilder.notebook.spans import BOLD, CODE, ITALIC, STRUCK, Span
from skybuilder_ui.notebook.editor import formats
from skybuilder_ui.notebook.editor.document import KEEP, PassageDocument, pieces, spans_of
from skybuilder_ui.notebook.editor.formats import IMAGE, LINE_BREAK, outline, units

PARAGRAPH, QUOTE = Block(), Block(Shape.QUOTE)
BULLET, NUMBERED = Block(Shape.ITEM, marker="-"), Block(Shape.ITEM, marker="1.")
CHECKLIST = replace(BULLET, ticked=False)

_Move = QTextCursor.MoveOperation
_INNER = rf"([^\s*~`{IMAGE}](?:[^*~`{IMAGE}]*[^\s*~`{IMAGE}])?)"
_CALLOUT = re.compile(rf"(?:^|{LINE_BREAK})[> ]*\[!([^\]]+)\][+-]? *")
_CLOSED = {
    m: re.compile(rf"(?<![\w*~`\\]){re.escape(m)}{_INNER}{re.escape(m)}$")
    for m in (BOLD, ITALIC, STRUCK, CODE)
}


def heading(level: int) -> Block:
    return Block(Shape.HEADING, level=level)


def before(cursor: QTextCursor) -> str:
    """The letters of its block up to it."""
    return formats.letters(cursor.block().text(), cursor.positionInBlock())


def erase(cursor: QTextCursor, text: str) -> None:
    """That text, which stands just before it."""
    cursor.setPosition(cursor.position() - units(text), KEEP)
    cursor.removeSelectedText()


def reshape(page: PassageDocument, line: QTextBlock, block: Block) -> None:
    page.shape(QTextCursor(line), block, line.blockFormat().intProperty(formats.ORIGIN))


def _selected(page: PassageDocument, cursor: QTextCursor) -> list[QTextBlock]:
    lines = page.lines(cursor.selectionStart(), cursor.selectionEnd())
    return [line for line in lines if not QTextCursor(line).currentTable()]


def toggle_shape(page: PassageDocument, cursor: QTextCursor, wanted: Block) -> None:
    """Blocks that all have it already become paragraphs."""

    def kind(block: Block) -> tuple[object, ...]:
        return (
            block.shape,
            block.is_numbered,
            block.ticked is None,
            block.shape is Shape.HEADING and block.level,
        )

    lines = _selected(page, cursor)
    wanted = PARAGRAPH if all(kind(outline(line)) == kind(wanted) for line in lines) else wanted
    for line in lines:
        was = outline(line)
        reshape(
            page,
            line,
            replace(wanted, level=was.level) if was.shape is wanted.shape is Shape.ITEM else wanted,
        )


def toggle_mark(page: PassageDocument, start: int, end: int, mark: str, *, on: bool = False) -> None:
    runs = [
        (replace(run, start=max(run.start, start), end=min(run.end, end)), page.outline_at(QTextCursor(line)))
        for line in page.lines(start, end)
        for run in pieces(line)
        if run.start < end and run.end > start and outline(line).shape is not Shape.SOURCE
    ]
    on = on or not all(mark in formats.marks_of(run.format) for run, _ in runs)
    for run, block in runs:
        marks = formats.marks_of(run.format)
        page.restyle(run, block, marks | {mark} if on else marks - {mark})


def tick(page: PassageDocument, line: QTextBlock) -> bool:
    if (block := outline(line)).ticked is not None:
        reshape(page, line, replace(block, ticked=not block.ticked))
    return block.ticked is not None


def begin_block(page: PassageDocument, cursor: QTextCursor) -> bool:
    """After a space: `# `, `- `, `1. `, `[] ` or `> ` at the start of a block."""
    typed, was = before(cursor), outline(cursor.block())
    if cursor.currentTable() or was.shape not in (Shape.PARAGRAPH, Shape.ITEM):
        return False
    if typed in ("[] ", "[ ] ", "[x] "):
        block = replace(was if was.shape is Shape.ITEM else BULLET, ticked=typed == "[x] ")
    elif was.shape is Shape.ITEM:
        return False
    elif re.fullmatch(r"#{1,6} ", typed):
        block = heading(len(typed) - 1)
    elif re.fullmatch(r"([-+*]|[0-9]{1,9}[.)]) ", typed):
        block = replace(BULLET, marker=typed[:-1])
    elif typed == "> ":
        block = QUOTE
    else:
        return False
    erase(cursor, typed)
    reshape(page, cursor.block(), block)
    return True


def secret_callout(cursor: QTextCursor) -> tuple[int, int, int] | None:
    """Of one that is headed in its block: where its marker starts, where its words do, and where they end."""
    line = last = cursor.block()
    found = _CALLOUT.search(line.text())
    if not found or cursor.currentTable() or outline(line).shape is Shape.SOURCE:
        return None
    from skybuilder.exchange.vault.passages import is_secret_callout

    if not is_secret_callout(found[1], line.text()[found.end() :]):
        return None
    while outline(last).shape is Shape.QUOTE and last.next().isValid():
        if outline(last.next()).shape is not Shape.QUOTE:
            break
        last = last.next()
    start, words = (line.position() + units(line.text()[:place]) for place in found.span())
    return start, words, last.position() + last.length() - 1


def close_emphasis(page: PassageDocument, cursor: QTextCursor) -> str:
    """After the last letter of `**bold**` and its like. Returns the mark, or nothing."""
    typed, end = before(cursor), cursor.position()
    for mark, pattern in _CLOSED.items() if outline(cursor.block()).shape is not Shape.SOURCE else ():
        if found := pattern.search(typed):
            start, opening = end - units(found[0]), QTextCursor(cursor)
            erase(cursor, mark)
            opening.setPosition(start + len(mark))
            erase(opening, mark)
            toggle_mark(page, start, cursor.position(), mark, on=True)
            return mark
    return ""


def enter(page: PassageDocument, cursor: QTextCursor) -> None:
    cursor.removeSelectedText()
    line, block = cursor.block(), outline(cursor.block())
    if table := cursor.currentTable():
        cell = table.cellAt(cursor)
        y, is_last = cell.row(), cell.row() == table.rows() - 1
        cells = (table.cellAt(y, x) for x in range(table.columns()))
        if is_last and y and all(each.firstPosition() == each.lastPosition() for each in cells):
            table.removeRows(y, 1)
            cursor.setPosition(table.lastPosition() + 1)
            return
        if is_last:
            change_table(page, cursor, "add row")
        cursor.setPosition(table.cellAt(y + 1, 0 if is_last else cell.column()).lastPosition())
    elif block.shape is Shape.SOURCE and not (cursor.atBlockEnd() and line.text().endswith(LINE_BREAK)):
        page.insert_spans(cursor, (Span("\n"),), block)
    elif line.length() == 1 and block.shape in (Shape.ITEM, Shape.QUOTE):
        unshape(page, cursor)
    elif block.shape is Shape.PARAGRAPH and re.fullmatch(r"```\w*", line.text()) and cursor.atBlockEnd():
        reshape(page, line, source := Block(Shape.SOURCE))
        page.insert_spans(cursor, (Span("\n\n```"),), source)
        cursor.setPosition(cursor.position() - 4)
    else:
        if block.shape is Shape.SOURCE:
            cursor.deletePreviousChar()
        elif block.shape is Shape.PARAGRAPH and line.text() == "---" and cursor.atBlockEnd():
            erase(cursor, "---")
            reshape(page, line, Block(Shape.RULE))
        _split(page, cursor, block)


def _split(page: PassageDocument, cursor: QTextCursor, block: Block) -> None:
    is_above = cursor.atBlockStart() and not cursor.atBlockEnd()
    fresh = block if block.shape in (Shape.ITEM, Shape.QUOTE) else PARAGRAPH
    fresh = replace(fresh, ticked=None if fresh.ticked is None else False)
    fresh = QUOTE if fresh.callout else fresh
    cursor.insertBlock()
    if fresh.is_numbered and not is_above:
        fresh = replace(fresh, marker=f"{int(fresh.marker[:-1]) % 999_999_999 + 1}{fresh.marker[-1]}")
    page.shape(QTextCursor(cursor.block().previous() if is_above else cursor.block()), fresh)


def unshape(page: PassageDocument, cursor: QTextCursor) -> bool:
    """An item moves out a step, and anything else becomes a paragraph."""
    block = outline(cursor.block())
    if block.shape is Shape.PARAGRAPH or (block.shape is Shape.SOURCE and cursor.block().length() > 1):
        return False
    is_nested = block.shape is Shape.ITEM and block.level
    reshape(page, cursor.block(), replace(block, level=block.level - 1) if is_nested else PARAGRAPH)
    return True


def tab(page: PassageDocument, cursor: QTextCursor, way: int) -> bool:
    """To the next cell, or an item a step in or out. Elsewhere Tab is left to move the focus."""
    if table := cursor.currentTable():
        cell = table.cellAt(cursor)
        y, x = divmod(cell.row() * table.columns() + cell.column() + way, table.columns())
        if y == table.rows():
            change_table(page, cursor, "add row")
        if y >= 0:
            cursor.setPosition(table.cellAt(y, x).firstPosition())
            cursor.setPosition(table.cellAt(y, x).lastPosition(), KEEP)
        return y >= 0
    moved = False
    for line in _selected(page, cursor):
        block, above = outline(line), outline(line.previous())
        deepest = min(8, above.level + 1) if above.shape is Shape.ITEM else 0
        if block.shape is Shape.ITEM and block.level + way >= 0 and (way < 0 or block.level < deepest):
            marker = "1." if block.is_numbered else block.marker
            reshape(page, line, replace(block, level=block.level + way, marker=marker))
            moved = True
    return moved


TABLE_CHANGES = {
    "add row": "Add a row below",
    "add column": "Add a column to the right",
    "remove row": "Remove this row",
    "remove column": "Remove this column",
    "remove": "Remove the table",
}


def change_table(page: PassageDocument, cursor: QTextCursor, change: str) -> None:
    if not (table := cursor.currentTable()):
        return
    y, x, rows = table.cellAt(cursor).row(), table.cellAt(cursor).column(), table.rows()
    if change == "remove" or (change, 1) in (("remove row", rows), ("remove column", table.columns())):
        table.removeRows(0, rows)
        return
    if change == "add row":
        table.insertRows(y + 1, 1)
    elif change == "add column":
        table.insertColumns(x + 1, 1)
    elif change == "remove row":
        table.removeRows(y, 1)
    else:
        table.removeColumns(x, 1)
    page.dress(table)


def add_table(page: PassageDocument, cursor: QTextCursor) -> None:
    if not cursor.currentTable():
        cursor.movePosition(_Move.EndOfBlock)
        (number,) = page.insert_blocks(cursor, [Block(Shape.TABLE, rows=(((), ()),) * 3)])
        cursor.setPosition(page.findBlockByNumber(number).position())


def paste(page: PassageDocument, cursor: QTextCursor, markdown: str) -> None:
    cursor.removeSelectedText()
    here = page.outline_at(cursor)
    if here.shape is Shape.SOURCE or markdown.isspace():
        page.insert_spans(cursor, (Span(markdown.replace("\r\n", "\n")),), here)
        return
    blocks = [replace(block, serial=0) for block in read_blocks(markdown)[0]]
    is_inline = len(blocks) == 1 and blocks[0].shape is not Shape.TABLE and cursor.block().length() > 1
    if is_inline or cursor.currentTable() or [block.shape for block in blocks] == [Shape.PARAGRAPH]:
        cells = (cell for block in blocks for row in block.rows or [[block.spans]] for cell in row)
        spans = [span for cell in cells for span in (Span(" "), *cell)]
        page.insert_spans(cursor, tuple(spans[not markdown.startswith(" ") :]), here)
        return
    after = spans_of(cursor.block(), cursor.position())
    cursor.movePosition(_Move.EndOfBlock, KEEP)
    cursor.removeSelectedText()
    if cursor.block().length() == 1:
        reshape(page, cursor.block(), PARAGRAPH)
    page.insert_blocks(cursor, blocks)
    end = cursor.position()
    page.insert_blocks(cursor, [replace(here, spans=after)] if after else [])
    cursor.setPosition(end)
