"""What is copied out of a passage, and what a paste or a drop brings to one."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QImage, QTextCursor

from skybuilder.app.actions.pages import check_page_size
from skybuilder.model.notebook import Audience, Passage
from skybuilder.notebook.blocks import write_blocks
from skybuilder.storage.picture_formats import HEIC_SUFFIXES, SUFFIXES
from skybuilder_ui.notebook.editor.document import PassageDocument
from skybuilder_ui.notebook.editor.formats import IMAGE
from skybuilder_ui.widgets.portrait import files_in

MARKDOWN, SECRET = "text/markdown", "application/x-skybuilder-gm-only"


def copied(page: PassageDocument, cursor: QTextCursor, *, is_secret: bool) -> QMimeData:
    data, start, end = QMimeData(), cursor.selectionStart(), cursor.selectionEnd()
    data.setText(cursor.selection().toPlainText().replace(IMAGE, ""))
    lead = " " if data.text().startswith(" ") else ""
    data.setData(MARKDOWN, (lead + write_blocks(page.between(start, end))).encode(errors="replace"))
    if is_secret:
        data.setData(SECRET, b"1")
    return data


def can_take(data: QMimeData) -> bool:
    """Files other than pictures are left to the window, which opens them."""
    if files := files_in(data):
        return all(path.suffix.lower() in (*SUFFIXES, *HEIC_SUFFIXES) for path in files)
    return data.hasText() or data.hasHtml() or data.hasImage()


def pictures_in(data: QMimeData) -> list[Path | bytes]:
    """None where the picture only comes along with formatted text."""
    if files := files_in(data):
        return [*files]
    if not data.hasImage() or (data.hasText() and data.hasHtml()):
        return []
    png = QBuffer()
    QImage(data.imageData()).save(png, "PNG")  # type: ignore[call-overload]
    return [bytes(png.data().data())]


def with_secrets(markdown: str) -> list[Passage]:
    """Its passages as an import would part them, or none if it keeps nothing for the GM."""
    from skybuilder.exchange.vault.passages import passages_of

    parts = passages_of(markdown.replace("\r\n", "\n"))
    return parts if any(each.audience is Audience.GM for each in parts) else []


def markdown_in(data: QMimeData) -> str:
    if data.hasFormat(MARKDOWN):
        return bytes(data.data(MARKDOWN).data()).decode(errors="replace")
    check_page_size([Passage(text=data.text())])
    if data.hasHtml():
        from skybuilder.notebook.pasted import markdown_of_html

        return markdown_of_html(data.html()) or data.text()
    return data.text()
