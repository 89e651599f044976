"""A page's passages one under another, and the caret's way among them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from skybuilder.model.base import new_id
from skybuilder.model.notebook import Audience, Passage
from skybuilder.notebook.blocks import Shape
from skybuilder_ui.notebook.editor.formats import outline
from skybuilder_ui.notebook.editor.link_picker import LinkPicker
from skybuilder_ui.notebook.editor.live import LiveClock
from skybuilder_ui.notebook.editor.passage_box import PassageBox
from skybuilder_ui.notebook.editor.passage_text import PassageText
from skybuilder_ui.text_size import px
from skybuilder_ui.widgets.layout import column


class PassageColumn(QScrollArea):
    def __init__(self, editor: QWidget, picker: LinkPicker, make_box: Callable[[str], PassageBox]) -> None:
        """The editor's focus goes to a passage. `make_box` gets a passage's id."""
        super().__init__()
        self._editor, self._picker, self._make_box = editor, picker, make_box
        self.boxes: list[PassageBox] = []
        self.last_used: PassageText | None = None
        self._paper, self._column = QWidget(), column(None, gap=8, margin=(0, 6))
        self._paper.setLayout(self._column)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(self._paper)  # Its events now pass through `eventFilter`.
        self._paper.setAutoFillBackground(False)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self._follow = QTimer(self)
        self._follow.setSingleShot(True)
        self._follow.timeout.connect(self._show_caret)

    def clear(self) -> None:
        self._arrange([])
        self.verticalScrollBar().setValue(0)

    @property
    def current(self) -> PassageText:
        """The passage that last had the caret."""
        return next((box.text for box in self.boxes if box.text is self.last_used), self.boxes[0].text)

    def box_of(self, text: PassageText) -> PassageBox:
        return next(box for box in self.boxes if box.text is text)

    def show_passages(self, passages: Sequence[Passage]) -> None:
        """There is always open text to write in before, between and after the boxed passages."""
        old, stored = {box.text.passage_id: box for box in self.boxes}, {each.id for each in passages}
        boxes: list[PassageBox] = []

        def add_blank(after: PassageBox | None) -> None:
            place = self.boxes.index(after) + 1 if after in self.boxes else len(self.boxes) if after else 0
            box = self.boxes[place] if place < len(self.boxes) else None
            if (
                box is None
                or box.audience is not Audience.ALL
                or box.text.passage_id in stored
                or box in boxes
            ):
                box = self._new_box(new_id())
            if box.text.markdown or box.text.page.isEmpty():
                box.text.load("")
            boxes.append(box)

        for passage in passages:
            if passage.audience is not Audience.ALL and (not boxes or boxes[-1].audience is not Audience.ALL):
                add_blank(boxes[-1] if boxes else None)
            box = old.pop(passage.id, None) or self._new_box(passage.id)
            if box.audience is not passage.audience:
                box.show_audience(passage.audience)
            if box.text.markdown != passage.text or box.text.page.is_outdated() or not passage.text:
                box.text.load(passage.text)
            for widget in box.text.widgets:
                if isinstance(widget, LiveClock):
                    widget.refresh()
            boxes.append(box)
        if not boxes or boxes[-1].audience is not Audience.ALL:
            add_blank(boxes[-1] if boxes else None)
        if boxes != self.boxes:
            self._arrange(boxes)

    def _new_box(self, passage_id: str) -> PassageBox:
        box = self._make_box(passage_id)
        box.setParent(self._paper)
        box.text.moved.connect(partial(self._moved, box.text))
        box.text.focus_changed.connect(partial(self._focus_changed, box.text))
        return box

    def _arrange(self, boxes: list[PassageBox]) -> None:
        self._picker.close_list()
        self._editor.setFocusProxy(None)  # type: ignore[arg-type]
        old, self.boxes = self.boxes, boxes
        for place, box in enumerate(boxes):
            self._column.removeWidget(box)
            self._column.insertWidget(place, box)
            box.text.is_slim = box.audience is Audience.ALL and box is not boxes[-1]
            box.text.fit()
            box.show()
            if place:
                QWidget.setTabOrder(boxes[place - 1].text, box.turn)
            QWidget.setTabOrder(box.turn, box.text)
        for place, box in enumerate(old):
            if box not in boxes:
                if box.text.hasFocus() and boxes:
                    self.enter(boxes[max(0, min(place, len(boxes)) - 1)].text, at_end=True)
                self._column.removeWidget(box)
                box.hide()
                box.deleteLater()
        if boxes:
            self._editor.setFocusProxy(next((box.text for box in boxes if box.text.markdown), boxes[-1].text))

    def passages(self) -> list[Passage]:
        return [box.passage for box in self.boxes if box.text.markdown or box.audience is not Audience.ALL]

    def enter(self, text: PassageText, *, at_end: bool) -> None:
        text.put_caret(text.page.characterCount() if at_end else 0)
        text.setFocus()
        self._moved(text)

    def _moved(self, text: PassageText) -> None:
        if text.hasFocus():
            self.last_used = text
            self._picker.follow(text)
            self._follow.start()

    def _focus_changed(self, text: PassageText) -> None:
        if text.hasFocus():
            self.last_used = text
        else:
            self._picker.close_list()

    def _show_caret(self) -> None:
        text = self.current
        at = text.viewport().mapTo(self._paper, text.cursorRect().center())
        self.ensureVisible(0, round(at.y()), 0, px(36))
        if not self._picker.isHidden():
            self._picker.follow(text)

    def _scrolled(self, top: int) -> None:
        for box in self.boxes:
            if box.geometry().bottom() < top + 3 * self.height():
                box.text.load_more()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click under the text puts the caret at its end."""
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress and self.boxes:
            place = self._paper.mapFromGlobal(event.globalPosition())
            if place.y() > self.boxes[-1].geometry().bottom():
                self.enter(self.boxes[-1].text, at_end=True)
        return super().eventFilter(watched, event)

    def reveal(self, where: str) -> None:
        """Scrolls to a heading, or else to the first place with those words."""
        wanted, found = where.strip().casefold(), []
        for text in (box.text for box in self.boxes if wanted and wanted in box.text.markdown.casefold()):
            while text.page.has_more and text.page.find(where.strip()).isNull():
                text.load_more()
            at = text.page.find(where.strip())
            while not at.isNull():
                found.append((outline(at.block()).shape is not Shape.HEADING, text, at))
                at = text.page.find(where.strip(), at)
        if found:
            is_text, self.last_used, at = min(found, key=lambda each: each[0])
            self.last_used.put_caret(at.selectionEnd())
            if is_text:
                self.last_used.setTextCursor(at)
            self._follow.start()
