"""Shading the words of an open passage that the players do not get."""

from collections.abc import Container, Iterable, Iterator
from itertools import groupby

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTextBlock

from skybuilder.notebook.withholding import left_out
from skybuilder_ui.notebook.editor.document import pieces
from skybuilder_ui.notebook.editor.formats import LINE_BREAK, NUMBER, OBJECT, units
from skybuilder_ui.notebook.editor.trimmings import letters_box
from skybuilder_ui.theme import colors


def withheld_places(line: QTextBlock, known_ids: Container[str]) -> Iterator[tuple[int, int]]:
    """The start and end, within the block, of each run that is left out."""
    parts: list[str] = []
    ends = [0]
    for number, same in groupby(pieces(line), lambda run: run.format.intProperty(NUMBER)):
        runs = list(same)
        if number:
            parts.append(runs[0].format.stringProperty(OBJECT))
            ends.append(runs[-1].end - line.position())
        else:
            for letter in "".join(run.text for run in runs).replace(LINE_BREAK, "\n"):
                parts.append(letter)
                ends.append(ends[-1] + units(letter))
    gone = left_out(parts, known_ids) if any(part[1:] for part in parts) else set()
    for is_gone, run in groupby(range(len(parts)), gone.__contains__):
        if is_gone:
            places = list(run)
            yield ends[places[0]], ends[places[-1] + 1]


def paint_withheld(painter: QPainter, lines: Iterable[QTextBlock], known_ids: Container[str]) -> None:
    """In the colour of secrets, over a dotted rule so that colour is not the only sign."""
    c = colors()
    painter.setPen(QPen(QColor(c.secret), 2, Qt.PenStyle.DotLine))
    for line in lines:
        for start, end in withheld_places(line, known_ids):
            rows = map(line.layout().lineAt, range(line.layout().lineCount()))
            for first in (start, *(row.textStart() for row in rows if start < row.textStart() < end)):
                box = letters_box(line, first, end)
                painter.fillRect(box, QColor(c.secret_tint))
                painter.drawLine(QLineF(box.bottomLeft(), box.bottomRight()))
