"""A page's text, under whatever shows its title."""

from collections.abc import Callable, Container
from functools import partial
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QWidget

from skybuilder.app import sending
from skybuilder.app.actions.pages import check_page_size, mark_passage, set_passage_known, type_page
from skybuilder.basics.errors import SkybuilderError
from skybuilder.basics.typing_stops import TypingStops
from skybuilder.model.notebook import Audience, Page, PageKind, Passage
from skybuilder.notebook.blocks import write_blocks
from skybuilder.notebook.spans import Span, picture_span
from skybuilder.play.page_rolls import roll_in_page
from skybuilder.storage.picture_formats import SUFFIXES
from skybuilder_ui.notebook.editor.clipboard import MARKDOWN, SECRET, markdown_in, pictures_in, with_secrets
from skybuilder_ui.notebook.editor.cutting import cut_passage
from skybuilder_ui.notebook.editor.document import Showing
from skybuilder_ui.notebook.editor.link_picker import LinkPicker
from skybuilder_ui.notebook.editor.live import Live
from skybuilder_ui.notebook.editor.passage_box import PassageBox
from skybuilder_ui.notebook.editor.passage_column import PassageColumn
from skybuilder_ui.notebook.editor.passage_text import PassageText
from skybuilder_ui.notebook.editor.tools import ToolBar, context_items, tools
from skybuilder_ui.notebook.editor.withheld_note import WithheldNote
from skybuilder_ui.notebook.editor.writing import secret_callout
from skybuilder_ui.text_size import px, text_size
from skybuilder_ui.theme import colors, current_look
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.show_to_players import show_item
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, show_menu
from skybuilder_ui.widgets.dialog import ask_file
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.showing import set_shown

_HINT = "Write here. [[ links to anything, # makes a heading, and 2d6 rolls."
_TABLE_HINT = "Write the results as a list. Begin one with a range, such as 1–2, to make it likelier."


class PageEditor(CampaignView):
    """It scrolls by itself, so give it all the room that is left. Whoever shows it calls `refresh`."""

    target_wanted = Signal(object, str)  # A link's `Target`, and its heading or nothing.

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.page_id = ""
        self._made_for: tuple[object, ...] = ()
        self._is_sending, self._stops, self._picture_room = False, TypingStops(), px(480)
        self._live = Live(desk, lambda: self.page_id, lambda: self._picture_room, self.target_wanted.emit)
        self._tools = tools(lambda: self.current, self._choose_picture, self.mark_secret)
        self._bar = ToolBar(self._tools)
        self._roll = Button("Roll", self._roll_table, "primary", name="Roll on this table", icon="dices")
        self._picker = LinkPicker(desk, self)
        self._column = PassageColumn(self, self._picker, self._new_box)
        self._withheld = WithheldNote(desk)
        self.setLayout(column(row((self._bar, 1), self._roll), (self._column, 1), self._withheld, gap=2))
        self._refit = QTimer(self)
        self._refit.setSingleShot(True)
        self._refit.timeout.connect(self._fit_pictures)

    @property
    def page(self) -> Page | None:
        return next((page for page in self.desk.view.notebook.pages if page.id == self.page_id), None)

    @property
    def boxes(self) -> list[PassageBox]:
        return self._column.boxes

    @property
    def current(self) -> PassageText:
        return self._column.current

    def reveal(self, where: str) -> None:
        """Scrolls to a heading, or else to the first place with those words."""
        self._column.reveal(where)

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
            self._column.clear()
        secrets = {
            box.text.passage_id for box in self.boxes if box.audience is Audience.GM and box.text.markdown
        }
        self._column.show_passages(page.passages if page else [])
        self._withheld.show_for(page, self.boxes)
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

    def _new_box(self, passage_id: str) -> PassageBox:
        box = PassageBox(self, passage_id, self._turn)
        box.text.edited.connect(partial(self._commit, box.text))
        return box

    def _commit(self, text: PassageText) -> None:
        was, now = text.page.retyped or (None, None)
        stop = self._stops.stops_before(was.text, now.text, monotonic()) if was and now else True
        self._is_sending = True
        try:
            sending.send(self.desk.table, type_page.request(self.page_id, self._column.passages()), stop=stop)
        except SkybuilderError as error:
            self._is_sending = False
            self.refresh()
            self.desk.refuse(self._bar, str(error))
            return
        finally:
            self._is_sending = False
        self._withheld.follow(self.boxes)
        if text.has_just_typed and not text.is_secret and (callout := secret_callout(text.textCursor())):
            start, words, end = callout
            within = write_blocks(text.page.between(words, end)) if words < end else ""
            self._split(text, start, end, [Passage(text=within, audience=Audience.GM)])

    def _turn(self, box: PassageBox) -> None:
        self.desk.send(
            set_passage_known.request(self.page_id, box.text.passage_id, box.text.is_secret), box.turn
        )

    def mark_secret(self) -> None:
        """The selection, or else the block of the caret, becomes GM only. A revealed passage is hidden."""
        text = self.current
        box, cursor = self._column.box_of(text), text.textCursor()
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
        parts, made = cut_passage(text, start, end, pasted)
        passages = [
            each
            for box in self.boxes
            for each in (parts if box.text is text else [box.passage])
            if each.text or each.audience is not Audience.ALL
        ]

        def enter(_: None) -> None:
            self._column.enter(
                next(box.text for box in self.boxes if box.text.passage_id == made.id), at_end=True
            )

        self.desk.send(mark_passage.request(self.page_id, passages), self._bar, enter)

    def _fit_pictures(self) -> None:
        if (room := max(px(120), (self.width() - px(60)) // 40 * 40)) != self._picture_room:
            self._picture_room = room
            self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit.start(150)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange and self._made_for:
            QTimer.singleShot(0, self, self.refresh)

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

    def open_ids(self, text: PassageText) -> Container[str] | None:
        return self._withheld.open_ids(text.markdown, is_secret=text.is_secret)

    def widget(self, text: PassageText, span: Span) -> QWidget:
        return self._live.widget(span, text.passage_id)

    def use(self, text: PassageText, span: Span) -> None:
        self._live.use(span, text.passage_id, self._column)

    def roll(self, text: PassageText, dice: str) -> None:
        self.desk.roll(roll_in_page(dice, self.page_id, text.passage_id))

    def take(self, text: PassageText, data: QMimeData) -> None:
        """A paste or a drop. What was copied from a GM-only passage stays the GM's."""
        if pictures := pictures_in(data):
            for each in pictures:
                self._add_picture(text, each)
            return
        try:
            markdown = markdown_in(data)
            if not text.textCursor().hasSelection():
                check_page_size([*self._column.passages(), Passage(text=markdown)])
        except SkybuilderError as error:
            self.desk.refuse(self._bar, str(error))
            return
        if data.hasFormat(SECRET) and not text.is_secret:
            self._paste_passages(text, [Passage(text=markdown, audience=Audience.GM)])
            self.desk.say("That came from a GM-only passage, so it is GM only here too.")
        elif not (text.is_secret or data.hasFormat(MARKDOWN)) and (parts := with_secrets(markdown)):
            self._paste_passages(text, parts)
            self.desk.say("Its comments and secret callouts are GM only.")
        elif markdown:
            text.paste_markdown(markdown)

    def _paste_passages(self, text: PassageText, pasted: list[Passage]) -> None:
        cursor, box = text.textCursor(), self._column.box_of(text)
        if box.audience is Audience.ALL:
            self._split(text, cursor.selectionStart(), cursor.selectionEnd(), pasted)
        else:
            passages = self._column.passages()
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
        box = self._column.box_of(text)
        place = self.boxes.index(box) + way
        if way > 0 and text.page.has_more:
            text.load_more()
        elif 0 <= place < len(self.boxes):
            self._column.enter(self.boxes[place].text, at_end=way < 0)
            if erasing and box.audience is not Audience.ALL and not text.markdown.strip():
                others = [each for each in self._column.passages() if each.id != text.passage_id]
                sending.send(self.desk.table, type_page.request(self.page_id, others), stop=True)

    def show_menu(self, text: PassageText, at: QPoint) -> None:
        self._column.last_used = text
        found = text.object_at_caret()
        picture = found[0].picture if found else None
        show = show_item(self.desk, self.page_id, picture[1]) if picture else []
        show_menu(text, [*show, *context_items(text, self._tools)], at)
