"""Cutting an open passage around a part that becomes GM only, or around pasted passages."""

from PySide6.QtGui import QTextCursor

from skybuilder.model.notebook import Audience, Passage
from skybuilder.notebook.blocks import write_blocks
from skybuilder_ui.notebook.editor.passage_text import PassageText


def cut_passage(
    text: PassageText, start: int, end: int, pasted: list[Passage] | None
) -> tuple[list[Passage], Passage]:
    """The passages that take its place, and the one among them that gets the caret."""
    page, cursor = text.page, QTextCursor(text.page)
    for place in (start, end):
        cursor.setPosition(place)
        if table := cursor.currentTable():  # It stays in one piece, and only marking moves it.
            past = table.lastPosition() + 1
            start, end = (
                (min(start, table.firstPosition() - 1), max(end, past)) if pasted is None else (past, past)
            )
    above, within = write_blocks(page.between(0, start)), write_blocks(page.between(start, end))
    below = write_blocks(page.between(end, page.characterCount() - 1), page.rest)
    middle = pasted or [Passage(text=within, audience=Audience.GM)]
    made, parts = middle[-1], [Passage(text=above), *middle, Passage(text=below)]
    parts = [each for each in parts if each is made or each.text.strip()]
    # What is marked keeps the id, so that an undo which lays it open is noticed.
    told = (each for each in parts if pasted and each.audience is Audience.ALL)
    next(told, made).id = text.passage_id
    return parts, made
