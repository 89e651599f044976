"""A page on the players' screen, in large type and in as many leaves as it takes."""

from collections.abc import Iterator
from html import escape

from PySide6.QtCore import QBuffer, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QImage,
    QImageReader,
    QPainter,
    QPalette,
    QTextDocument,
)

from skybuilder.app.screenful import Handout
from skybuilder.notebook.blocks import Block, Shape
from skybuilder.notebook.spans import BOLD, CODE, ITALIC, STRUCK, Spans
from skybuilder_ui.players_screen.lettering import typeface
from skybuilder_ui.theme import colors

_SIZES = (40, 34, 30, 27)  # The largest at which it fits one leaf, or else the last.
_TAGS = {BOLD: "b", ITALIC: "i", STRUCK: "s", CODE: "code"}
_MISSING = "This picture is missing"


class _Document(QTextDocument):
    def loadResource(self, type: int, name: QUrl | str) -> None:
        """Nothing is ever read. Its pictures are added beforehand."""


def lone_picture(handout: Handout) -> bytes | None:
    """Of a page that holds nothing else."""
    spans = [span for block in handout.blocks for span in block.spans if span.text.strip()]
    found = spans[0].picture if len(spans) == len(handout.blocks) == 1 else None
    return handout.pictures.get(found[1]) if found else None


def read_picture(data: bytes, room: QSizeF, ratio: float) -> QImage:
    """As large as fits the room. It is null if the picture is damaged."""
    buffer = QBuffer()
    buffer.setData(data)
    reader = QImageReader(buffer)
    reader.setScaledSize(reader.size().scaled((room * ratio).toSize(), Qt.AspectRatioMode.KeepAspectRatio))
    image = reader.read()
    image.setDevicePixelRatio(ratio)
    return image


class Leaves:
    def __init__(self, handout: Handout, room: QSizeF, ratio: float) -> None:
        self._room, self._document, self._sizes = room, _Document(), dict[str, QSizeF]()
        document = self._document
        document.setDocumentMargin(0)
        for key, data in handout.pictures.items():
            image = read_picture(data or b"", QSizeF(room.width(), room.height() * 0.72), ratio)
            if not image.isNull():
                document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(key), image)
                self._sizes[key] = image.deviceIndependentSize()
        is_long = sum(len(block.text) for block in handout.blocks) > 1500
        for size in _SIZES[-1:] if is_long else _SIZES:
            document.setDefaultFont(typeface(size))
            document.setHtml("".join(self._block(each, size) for each in handout.blocks))
            document.setPageSize(room)
            if document.pageCount() == 1:
                break
        self.count = document.pageCount()

    def paint(self, painter: QPainter, box: QRectF, leaf: int) -> None:
        context = QAbstractTextDocumentLayout.PaintContext()
        palette, top = QPalette(), leaf * self._room.height()
        palette.setColor(QPalette.ColorRole.Text, QColor(colors().text))
        clip = QRectF(0, top, self._room.width(), self._room.height())
        context.palette, context.clip = palette, clip  # type: ignore[attr-defined]
        painter.save()
        painter.translate(box.left(), box.top() - top)
        painter.setClipRect(clip)
        self._document.documentLayout().draw(painter, context)
        painter.restore()

    def _words(self, spans: Spans) -> Iterator[str]:
        for span in spans:
            if picture := span.picture:
                size = self._sizes.get(picture[1])
                yield (
                    f"<img src='{picture[1]}' width={size.width():.0f} height={size.height():.0f}>"
                    if size
                    else f"<i>[{_MISSING}]</i>"
                )
                continue
            words = escape(span.text).replace("\n", "<br>")
            for tag in sorted(_TAGS[mark] for mark in span.marks if mark in _TAGS):
                words = f"<{tag}>{words}</{tag}>"
            yield words

    def _block(self, block: Block, size: int) -> str:
        c, words, gap = colors(), "".join(self._words(block.spans)), f"margin: 0 0 {size // 2}px"
        match block.shape:
            case Shape.HEADING:
                larger = round(size * (1.25 if block.level < 3 else 1.05))
                return f"<p style='{gap} 0; color: {c.accent}; font-size: {larger}px'><b>{words}</b></p>"
            case Shape.ITEM:
                mark = escape(block.marker) if block.is_numbered else "•"
                mark = mark if block.ticked is None else "☑" if block.ticked else "☐"
                indent = size * (1 + min(block.level, 5))
                style = f"margin: 0 0 {size // 4}px {indent}px; text-indent: -{size * 0.65:.0f}px"
                return f"<p style='{style}'>{mark} {words}</p>"
            case Shape.QUOTE:
                return f"<p style='{gap} {size}px'><i>{words}</i></p>"
            case Shape.RULE:
                return f"<p align=center style='{gap} 0; color: {c.accent}'>• • •</p>"
            case Shape.TABLE:
                rule = f"border-bottom: 1px solid {c.edge}"
                rows = (
                    "".join(
                        f"<{tag} align=left style='{rule}'>{''.join(self._words(cell))}</{tag}>"
                        for cell in row
                    )
                    for number, row in enumerate(block.rows)
                    for tag in ["td" if number else "th"]
                )
                style = f"{gap} 0; border-collapse: collapse"
                cells = "".join(f"<tr>{row}</tr>" for row in rows)
                return f"<table width='100%' cellpadding=6 style='{style}'>{cells}</table>"
        align = " align=center" if all(span.picture for span in block.spans) else ""
        return f"<p{align} style='{gap} 0'>{words}</p>"
