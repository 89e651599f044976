"""A text field that keeps one passage's Markdown in step with its words, and is as tall as they are."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QFrame, QTextEdit, QWidget

from skybuilder.basics.typing_stops import Splice
from skybuilder.notebook.blocks import Shape
from skybuilder.notebook.spans import Span
from skybuilder_ui.notebook.editor import formats, writing
from skybuilder_ui.notebook.editor.document import AT_ONCE, KEEP, PassageDocument, Showing
from skybuilder_ui.notebook.editor.inline_widgets import InlineWidgets
from skybuilder_ui.text_size import px


class PassageField(QTextEdit):
    edited = Signal()
    moved = Signal()  # The user has moved the caret, or typed.
    focus_changed = Signal()

    def __init__(self, look_of: Callable[[Span], Showing], make_widget: Callable[[Span], QWidget]) -> None:
        super().__init__()
        self.is_secret = self.is_slim = self.has_just_typed = False
        self.markdown = ""
        self.widgets = InlineWidgets(self.viewport(), make_widget)
        self._busy = 0
        self._marks: tuple[int, frozenset[str]] | None = None  # For what is typed next at that place.
        self.page = PassageDocument(self, look_of, self.widgets.add)
        self.setDocument(self.page)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QTextEdit { background: transparent; border: none; }")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabChangesFocus(True)
        self.setAcceptRichText(False)
        self.viewport().setMouseTracking(True)
        self.verticalScrollBar().valueChanged.connect(lambda: self.verticalScrollBar().setValue(0))
        self.page.documentLayout().documentSizeChanged.connect(self._resized)
        self.textChanged.connect(self._settle)

    def load(self, markdown: str) -> None:
        """The caret goes to where the words changed, or stays where it is."""
        old, caret = self.page.toRawText(), self.textCursor().position()
        laid_out = len(self.markdown) - len(self.page.rest)
        self._busy += 1
        self.widgets.clear(self.page)
        self.page.load(markdown, max(AT_ONCE, laid_out + 2000))
        self.markdown, new = markdown, self.page.toRawText()
        if not old:
            caret = formats.units(new) if self.hasFocus() else 0
        elif old != new and not self.page.has_more:
            splice = Splice.between(old.rstrip("\u2029"), new)
            caret = formats.units(new[: splice.place + len(splice.added)])
        self.put_caret(caret)
        self._busy -= 1
        self.fit()

    def load_more(self, about: int | None = AT_ONCE) -> None:
        if self.page.has_more:
            self._busy += 1
            caret = self.textCursor().position()
            self.page.load_more(about)
            if self.textCursor().position() != caret:
                self.put_caret(caret)
            self._busy -= 1
            self.fit()

    def put_caret(self, place: int) -> None:
        cursor = QTextCursor(self.page)
        cursor.setPosition(max(0, min(place, self.page.characterCount() - 1)))
        self.setTextCursor(cursor)

    @contextmanager
    def editing(self) -> Iterator[QTextCursor]:
        """Whatever is done with the cursor is one edit, and leaves the caret where the cursor is."""
        self._busy += 1
        self._snap(0)
        cursor = self.textCursor()
        cursor.beginEditBlock()
        try:
            yield cursor
        finally:
            cursor.endEditBlock()
            self.setTextCursor(cursor)
            self._busy -= 1
        self._settle()

    def _settle(self) -> None:
        if self._busy or self.isReadOnly():
            return
        self._busy += 1
        self.page.tidy()
        self._busy -= 1
        self.fit()
        self.viewport().update()
        if (markdown := self.page.markdown()) != self.markdown:
            self.markdown = markdown
            self.edited.emit()
        self.moved.emit()

    def insert(self, *spans: Span, instead_of: str = "") -> None:
        with self.editing() as cursor:
            cursor.removeSelectedText()
            writing.erase(cursor, instead_of)
            self.page.insert_spans(cursor, spans, self.page.outline_at(cursor))

    def paste_markdown(self, markdown: str) -> None:
        """Much text at the end is laid out as it comes into view."""
        cursor = self.textCursor()
        is_at_end = cursor.atEnd() and not (cursor.hasSelection() or self.page.has_more)
        if len(markdown) > AT_ONCE and is_at_end:
            self.load("\n\n".join(filter(None, (self.markdown, markdown))))
            self.edited.emit()
            return
        with self.editing() as cursor:
            writing.paste(self.page, cursor, markdown)

    def _next_span(self, text: str = "") -> Span:
        """Letters take after those before them, but never become part of a link."""
        cursor = self.textCursor()
        kept, ahead = cursor.charFormat(), QTextCursor(cursor)
        ahead.movePosition(QTextCursor.MoveOperation.NextCharacter)
        address = kept.stringProperty(formats.ADDRESS)
        is_within = not cursor.atBlockEnd() and ahead.charFormat().stringProperty(formats.ADDRESS) == address
        chosen = self._marks[1] if self._marks and self._marks[0] == cursor.position() else None
        return Span(text, formats.marks_of(kept) if chosen is None else chosen, address if is_within else "")

    def toggle_mark(self, mark: str) -> None:
        cursor = self.textCursor()
        if not cursor.hasSelection():
            self._marks = cursor.position(), self._next_span().marks ^ {mark}
            return
        with self.editing() as cursor:
            writing.toggle_mark(self.page, cursor.selectionStart(), cursor.selectionEnd(), mark)

    def write(self, text: str) -> None:
        """As if typed, which may open the list of links."""
        self.has_just_typed = True
        self._type(text)
        self.has_just_typed = False

    def _type(self, text: str) -> None:
        with self.editing() as cursor:
            span, self._marks = self._next_span(text), None
            cursor.removeSelectedText()
            if formats.outline(cursor.block()).shape is Shape.RULE:
                writing.unshape(self.page, cursor)
            self.page.insert_spans(cursor, (span,), self.page.outline_at(cursor))
            if text == " ":
                writing.begin_block(self.page, cursor)
            elif text in "*~`" and (mark := writing.close_emphasis(self.page, cursor)):
                self._marks = cursor.position(), span.marks - {mark}

    def _snap(self, way: int) -> None:
        """A link is one thing: the caret stands at either end of it, and a selection takes all of it."""
        cursor = self.textCursor()
        ends = anchor, caret = cursor.anchor(), cursor.position()

        def outside(place: int, way: int) -> int:
            found = self.page.object_at(place)
            return place if not found or found[1] == place else found[1] if way < 0 else found[2]

        if anchor == caret:
            anchor = caret = outside(caret, way)
        else:
            anchor, caret = outside(anchor, anchor - caret), outside(caret, way or caret - anchor)
        if (anchor, caret) != ends:
            cursor.setPosition(anchor)
            cursor.setPosition(caret, KEEP)
            self.setTextCursor(cursor)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.fit()
        self.focus_changed.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.focus_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def _resized(self, _: QSizeF) -> None:
        if not self._busy:
            self.fit()

    def fit(self) -> None:
        """It is as tall as its text. An empty one between secret passages is a sliver until it is used."""
        is_sliver = self.is_slim and self.page.characterCount() == 1 and not self.hasFocus()
        self._busy += 1
        height = px(6) if is_sliver else round(self.page.size().height()) + px(2)
        self._busy -= 1
        self.setFixedHeight(height)
        self.widgets.place(self.page)
