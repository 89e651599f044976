"""A page's text, under whatever shows its title."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QBuffer, QEvent, QMimeData, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QKeyEvent, QKeySequence, QMouseEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from skybuilder.app import sending
from skybuilder.app.actions.pages import check_page_size, mark_passage, set_passage_known, type_page
from skybuilder.basics.errors import SkybuilderError
from skybuilder.basics.typing_stops import TypingStops
from skybuilder.model.base import new_id
from skybuilder.model.notebook import Audience, Page, PageKind, Passage
from skybuilder.notebook.blocks import Shape, write_blocks
from skybuilder.notebook.spans import Span, picture_span
from skybuilder.play.page_rolls import roll_in_page
from skybuilder.storage.picture_formats import SUFFIXES
from skybuilder_ui.notebook.editor.document import Showing
from skybuilder_ui.notebook.editor.formats import outline
from skybuilder_ui.notebook.editor.link_picker import LinkPicker
from skybuilder_ui.notebook.editor.live import Live, LiveClock
from skybuilder_ui.notebook.editor.passage_box import PassageBox
from skybuilder_ui.notebook.editor.passage_text import MARKDOWN, SECRET, PassageText
from skybuilder_ui.notebook.editor.tools import ToolBar, context_items, tools
from skybuilder_ui.notebook.editor.writing import secret_callout
from skybuilder_ui.text_size import px, text_size
from skybuilder_ui.theme import colors, current_look
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.show_to_players import show_item
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, show_menu
from skybuilder_ui.widgets.dialog import ask_file
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.portrait import files_in
from skybuilder_ui.widgets.showing import set_shown

_HINT = "Write here. [[ links to anything, # makes a heading, and 2d6 rolls."
_TABLE_HINT = "Write the results as a list. Begin one with a range, such as 1–2, to make it likelier."


class PageEditor(CampaignView):
    """It scrolls by itself, so give it all the room that is left. Whoever shows it calls `refresh`."""

    target_wanted = Signal(object, str)  # A link's `Target`, and its heading or nothing.

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.page_id = ""
        self.boxes: list[PassageBox] = []
        self._made_for: tuple[object, ...] = ()
        self._current: PassageText | None = None
        self._is_sending, self._stops, self._picture_room = False, TypingStops(), px(480)
        self._live = Live(desk, lambda: self.page_id, lambda: self._picture_room, self.target_wanted.emit)
        self._tools = tools(lambda: self.current, self._choose_picture, self.mark_secret)
        self._bar = ToolBar(self._tools)
        self._roll = Button("Roll", self._roll_table, "primary", name="Roll on this table", icon="dices")
        self._paper, self._column = QWidget(), column(None, gap=8, margin=(0, 6))
        self._paper.setLayout(self._column)
        self._paper.installEventFilter(self)
        self._scroll = QScrollArea()
        self._scroll.setWidgetResizable(True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setWidget(self._paper)
        self._paper.setAutoFillBackground(False)
        self._scroll.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.setLayout(column(row((self._bar, 1), self._roll), (self._scroll, 1), gap=2))
        self._picker = LinkPicker(desk, self)
        self._follow, self._refit = QTimer(self), QTimer(self)
        self._follow.setSingleShot(True)
        self._refit.setSingleShot(True)
        self._follow.timeout.connect(self._show_caret)
        self._refit.timeout.connect(self._fit_pictures)

    @property
    def page(self) -> Page | None:
        return next((page for page in self.desk.view.notebook.pages if page.id == self.page_id), None)

    @property
    def current(self) -> PassageText:
        """The passage that last had the caret."""
        return next((box.text for box in self.boxes if box.text is self._current), self.boxes[0].text)

    def show_page(self, page_id: str) -> None:
        self.page_id = page_id
        self.refresh()

    def refresh(self) -> None:
        if self._is_sending:
            return
        page, is_gm = self.page, self.desk.viewer.is_gm
        made_for = page and page.id, is_gm, colors(), current_look(), text_size()
        if is_new := made_for != self._made_for:
            self._made_for, had_focus = made_for, any(box.text.hasFocus() for box in self.boxes)
            self._arrange([])
            self._scroll.verticalScrollBar().setValue(0)
        secrets = {
            box.text.passage_id for box in self.boxes if box.audience is Audience.GM and box.text.markdown
        }
        self._show(page.passages if page else [])
        if is_new and had_focus:
            self.current.setFocus()
        if (
            page
            and page.is_known
            and any(p.id in secrets and p.audience is not Audience.GM for p in page.passages)
        ):
            self.desk.say("That passage is no longer GM only: the players can read it.")
        is_table = bool(page and page.kind is PageKind.TABLE)
        set_shown(self._bar, is_gm and page is not None)
        set_shown(self._roll, is_table)
        hint = (_TABLE_HINT if is_table else _HINT) if is_gm and page and len(self.boxes) == 1 else ""
        for box in self.boxes:
            box.text.setPlaceholderText("What only you know" if box.audience is Audience.GM else hint)
            box.text.setReadOnly(not (is_gm and page))
            if not is_gm:
                box.text.setTextInteractionFlags(
                    Qt.TextInteractionFlag.TextSelectableByMouse
                    | Qt.TextInteractionFlag.TextSelectableByKeyboard
                )

    def _show(self, passages: Sequence[Passage]) -> None:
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
            for widget in box.text.widgets.values():
                if isinstance(widget, LiveClock):
                    widget.refresh()
            boxes.append(box)
        if not boxes or boxes[-1].audience is not Audience.ALL:
            add_blank(boxes[-1] if boxes else None)
        if boxes != self.boxes:
            self._arrange(boxes)

    def _new_box(self, passage_id: str) -> PassageBox:
        box = PassageBox(self, passage_id, self._turn)
        box.setParent(self._paper)
        box.text.edited.connect(partial(self._commit, box.text))
        box.text.moved.connect(partial(self._moved, box.text))
        box.text.focus_changed.connect(partial(self._focus_changed, box.text))
        return box

    def _arrange(self, boxes: list[PassageBox]) -> None:
        self._picker.close_list()
        self.setFocusProxy(None)  # type: ignore[arg-type]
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
                    self._enter(boxes[max(0, min(place, len(boxes)) - 1)].text, at_end=True)
                self._column.removeWidget(box)
                box.hide()
                box.deleteLater()
        if boxes:
            self.setFocusProxy(next((box.text for box in boxes if box.text.markdown), boxes[-1].text))

    def _passages(self) -> list[Passage]:
        return [box.passage for box in self.boxes if box.text.markdown or box.audience is not Audience.ALL]

    def _commit(self, text: PassageText) -> None:
        was, now = text.page.retyped or (None, None)
        stop = self._stops.stops_before(was.text, now.text, monotonic()) if was and now else True
        self._is_sending = True
        try:
            sending.send(self.desk.table, type_page.request(self.page_id, self._passages()), stop=stop)
        except SkybuilderError as error:
            self._is_sending = False
            self.refresh()
            self.desk.refuse(self._bar, str(error))
            return
        finally:
            self._is_sending = False
        if text.has_just_typed and not text.is_secret and (callout := secret_callout(text.textCursor())):
            start, words, end = callout
            within = write_blocks(text.page.between(words, end)) if words < end else ""
            self._split(text, start, end, [Passage(text=within, audience=Audience.GM)])

    def _box(self, text: PassageText) -> PassageBox:
        return next(box for box in self.boxes if box.text is text)

    def _turn(self, box: PassageBox) -> None:
        self.desk.send(
            set_passage_known.request(self.page_id, box.text.passage_id, box.text.is_secret), box.turn
        )

    def mark_secret(self) -> None:
        """The selection, or else the block of the caret, becomes GM only. A revealed passage is hidden."""
        text = self.current
        box, cursor = self._box(text), text.textCursor()
        if box.audience is Audience.REVEALED:
            self._turn(box)
        elif box.audience is Audience.GM:
            self.desk.say("This passage is GM only already. Reveal lets the players read it.")
        else:
            start, end = cursor.selectionStart(), cursor.selectionEnd()
            if start == end:
                start, end = (
                    cursor.block().position(),
                    cursor.block().position() + cursor.block().length() - 1,
                )
            self._split(text, start, end, None)

    def _split(self, text: PassageText, start: int, end: int, pasted: list[Passage] | None) -> None:
        """That part becomes a GM-only passage, or if `pasted` is given, those take its place."""
        page, cursor = text.page, QTextCursor(text.page)
        for place in (start, end):
            cursor.setPosition(place)
            if table := cursor.currentTable():  # It stays in one piece, and only marking moves it.
                past = table.lastPosition() + 1
                start, end = (
                    (min(start, table.firstPosition() - 1), max(end, past))
                    if pasted is None
                    else (past, past)
                )
        above, within = write_blocks(page.between(0, start)), write_blocks(page.between(start, end))
        below = write_blocks(page.between(end, page.characterCount() - 1), page.rest)
        middle = pasted or [Passage(text=within, audience=Audience.GM)]
        made, parts = middle[-1], [Passage(text=above), *middle, Passage(text=below)]
        parts = [each for each in parts if each is made or each.text.strip()]
        # What is marked keeps the id, so that an undo which lays it open is noticed.
        told = (each for each in parts if pasted and each.audience is Audience.ALL)
        next(told, made).id = text.passage_id
        passages = [
            each
            for box in self.boxes
            for each in (parts if box.text is text else [box.passage])
            if each.text or each.audience is not Audience.ALL
        ]

        def enter(_: None) -> None:
            self._enter(next(box.text for box in self.boxes if box.text.passage_id == made.id), at_end=True)

        self.desk.send(mark_passage.request(self.page_id, passages), self._bar, enter)

    def _enter(self, text: PassageText, *, at_end: bool) -> None:
        text.put_caret(text.page.characterCount() if at_end else 0)
        text.setFocus()
        self._moved(text)

    def _moved(self, text: PassageText) -> None:
        if text.hasFocus():
            self._current = text
            self._picker.follow(text)
            self._follow.start()

    def _focus_changed(self, text: PassageText) -> None:
        if text.hasFocus():
            self._current = text
        else:
            self._picker.close_list()

    def _show_caret(self) -> None:
        text = self.current
        at = text.viewport().mapTo(self._paper, text.cursorRect().center())
        self._scroll.ensureVisible(0, round(at.y()), 0, px(36))
        if not self._picker.isHidden():
            self._picker.follow(text)

    def _scrolled(self, top: int) -> None:
        for box in self.boxes:
            if box.geometry().bottom() < top + 3 * self._scroll.height():
                box.text.load_more()

    def _fit_pictures(self) -> None:
        if (room := max(px(120), (self.width() - px(60)) // 40 * 40)) != self._picture_room:
            self._picture_room = room
            self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit.start(150)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self._made_for:
            QTimer.singleShot(0, self, self.refresh)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A click under the text puts the caret at its end."""
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress and self.boxes:
            place = self._paper.mapFromGlobal(event.globalPosition())
            if place.y() > self.boxes[-1].geometry().bottom():
                self._enter(self.boxes[-1].text, at_end=True)
        return False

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
            is_text, self._current, at = min(found, key=lambda each: each[0])
            self._current.put_caret(at.selectionEnd())
            if is_text:
                self._current.setTextCursor(at)
            self._follow.start()

    def commands(self) -> MenuItems:
        if not self._roll.isHidden():
            yield MenuItem("Roll on this table", self._roll_table)
        if not self._bar.isHidden():
            yield from (MenuItem(each.name, each.run, keys=each.keys) for each in self._tools)

    def _roll_table(self) -> None:
        self._live.roll(self.page_id, "")

    def _choose_picture(self) -> None:
        kinds = f"Pictures ({' '.join(f'*{suffix}' for suffix in SUFFIXES)})"
        ask_file(self, "Add a picture", kinds, lambda path: self._add_picture(self.current, path))

    def _add_picture(self, text: PassageText, source: Path | bytes) -> None:
        """A file's name is left out, since it may tell what the picture does not."""
        from skybuilder.storage.picture_reading import read_large_picture

        try:
            key = self.desk.table.pictures.add(read_large_picture(source).data)
        except SkybuilderError as error:
            self.desk.refuse(self._bar, str(error))
        else:
            text.insert(picture_span("", key))

    # What a passage asks of its page.

    def look_of(self, span: Span) -> Showing:
        return self._live.showing(span)

    def widget(self, text: PassageText, span: Span) -> QWidget:
        return self._live.widget(span, text.passage_id)

    def use(self, text: PassageText, span: Span) -> None:
        self._live.use(span, text.passage_id, self._scroll)

    def roll(self, text: PassageText, dice: str) -> None:
        self.desk.roll(roll_in_page(dice, self.page_id, text.passage_id))

    def take(self, text: PassageText, data: QMimeData) -> None:
        """A paste or a drop. What was copied from a GM-only passage stays the GM's."""
        if files := files_in(data):
            for path in files:
                self._add_picture(text, path)
        elif data.hasImage() and not (data.hasText() and data.hasHtml()):
            png = QBuffer()
            QImage(data.imageData()).save(png, "PNG")  # type: ignore[call-overload]
            self._add_picture(text, bytes(png.data().data()))
        else:
            try:
                markdown, cursor = _markdown_in(data), text.textCursor()
                if not cursor.hasSelection():
                    check_page_size([*self._passages(), Passage(text=markdown)])
            except SkybuilderError as error:
                self.desk.refuse(self._bar, str(error))
                return
            if data.hasFormat(SECRET) and not text.is_secret:
                self._paste_passages(text, [Passage(text=markdown, audience=Audience.GM)])
                self.desk.say("That came from a GM-only passage, so it is GM only here too.")
            elif not (text.is_secret or data.hasFormat(MARKDOWN)) and (parts := _with_secrets(markdown)):
                self._paste_passages(text, parts)
                self.desk.say("Its comments and secret callouts are GM only.")
            elif markdown:
                text.paste_markdown(markdown)

    def _paste_passages(self, text: PassageText, pasted: list[Passage]) -> None:
        cursor, box = text.textCursor(), self._box(text)
        if box.audience is Audience.ALL:
            self._split(text, cursor.selectionStart(), cursor.selectionEnd(), pasted)
        else:
            passages = self._passages()
            after = passages.index(box.passage) + 1
            passages[after:after] = pasted
            self.desk.send(mark_passage.request(self.page_id, passages), self._bar)

    def key_action(self, text: PassageText, event: QKeyEvent) -> Callable[[], object] | None:
        if act := self._picker.key_action(event):
            return act
        if text.isReadOnly() or not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return None
        pressed = QKeySequence(event.keyCombination())
        return next(
            (each.run for each in self._tools if each.keys and QKeySequence(each.keys) == pressed), None
        )

    def step_out(self, text: PassageText, way: int, *, erasing: bool = False) -> None:
        """The caret leaves for the next passage. Backspace removes an empty one, and never joins two."""
        box = self._box(text)
        place = self.boxes.index(box) + way
        if way > 0 and text.page.has_more:
            text.load_more()
        elif 0 <= place < len(self.boxes):
            self._enter(self.boxes[place].text, at_end=way < 0)
            if erasing and box.audience is not Audience.ALL and not text.markdown.strip():
                others = [each for each in self._passages() if each.id != text.passage_id]
                sending.send(self.desk.table, type_page.request(self.page_id, others), stop=True)

    def show_menu(self, text: PassageText, at: QPoint) -> None:
        self._current = text
        found = text.object_at_caret()
        picture = found[0].picture if found else None
        show = show_item(self.desk, self.page_id, picture[1]) if picture else []
        show_menu(text, [*show, *context_items(text, self._tools)], at)


def _with_secrets(markdown: str) -> list[Passage]:
    """Its passages as an import would part them, or none if it keeps nothing for the GM."""
    from skybuilder.exchange.vault.passages import passages_of

    parts = passages_of(markdown.replace("\r\n", "\n"))
    return parts if any(each.audience is Audience.GM for each in parts) else []


def _markdown_in(data: QMimeData) -> str:
    if data.hasFormat(MARKDOWN):
        return bytes(data.data(MARKDOWN).data()).decode(errors="replace")
    check_page_size([Passage(text=data.text())])
    if data.hasHtml():
        from skybuilder.notebook.pasted import markdown_of_html

        return markdown_of_html(data.html()) or data.text()
    return data.text()
