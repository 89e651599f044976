"""The Notebook place: the list of pages, and the page that is open."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget

from skybuilder.app.actions import pages
from skybuilder.basics.words import folded, reading_order
from skybuilder.model.notebook import Page, PageKind
from skybuilder.notebook.search import PageSearch, page_excerpt
from skybuilder_ui.notebook.editor.editor import PageEditor
from skybuilder_ui.notebook.kinds import KINDS
from skybuilder_ui.notebook.page_head import PageHead
from skybuilder_ui.notebook.page_list import PageList, Row, rows_of
from skybuilder_ui.notebook.side_panels import SidePanels
from skybuilder_ui.text_size import fix_width
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.show_to_players import show_item
from skybuilder_ui.views.view import AroundDice, CampaignView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, menu_button, show_menu
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.fields import Choice, LineField
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.page import Vacancy
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import Label

_LIST_WIDTH, _NARROWEST_PAGE = 236, 280
_LONGEST_HISTORY = 100
_FIRST_KINDS = (PageKind.PLAN, PageKind.PLACE, PageKind.HANDOUT)
_EMPTY = (
    "Your world starts here",
    "Write a session plan, a place or a handout. Type [[ in a page to link to anyone or anything. "
    "A page is yours alone until you reveal it.",
)
_NOTHING_KNOWN = "Nothing is written here yet", "Places, handouts and recaps appear as you learn of them."


class NotebookScreen(CampaignView):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.page_id = ""
        self._viewer = desk.viewer
        self._behind: list[str] = []
        self._ahead: list[str] = []
        self._pages: Sequence[Page] = ()  # Those that `_rows` was made from, with `_filter`.
        self._filter = ("", "")
        self._rows: list[Row] = []
        self._search = LineField("Search the notebook", "Search pages")
        self._search.setClearButtonEnabled(True)
        self._search.returnPressed.connect(self._open_first)
        self._tag: Choice[str] = Choice("Tag", {"": "All tags"})
        self._tag.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for field in (self._search, self._tag):
            field.edited.connect(lambda _: self.refresh())
        self._new = menu_button("", self._new_items, "primary", "New page", icon="plus")
        self._none = Label(role="small", wrap=True)
        self._list = PageList()
        self._list.chosen.connect(self._choose)
        self._list.menu_wanted.connect(self._show_menu)
        top = column(row((self._search, 1), self._new, gap=6), self._tag, self._none, gap=6, margin=(8, 0))
        left = frame("left", column(top, (self._list, 1), gap=2, margin=(0, 10)))
        fix_width(left, _LIST_WIDTH)
        self._back = self._turner("Back", "Alt+Left", "arrow-left", self._behind, self._ahead)
        self._forward = self._turner("Forward", "Alt+Right", "arrow-right", self._ahead, self._behind)
        self._head = PageHead(desk, [self._back, self._forward], lambda: self._page_items(self.page_id))
        self.editor = PageEditor(desk)
        self.editor.target_wanted.connect(lambda target, heading: desk.link_followed.emit(target.id, heading))
        for signal in (self._head.named, self._list.entered_page):
            signal.connect(self.editor.setFocus)
        self._side = SidePanels(desk)
        self._side.setParent(self)
        self._side.hide()
        self._vacancy = Vacancy("book-open")
        starts = (Button(f"New {k}", partial(self._add, k), icon=KINDS[k].icon) for k in _FIRST_KINDS)
        bring = Button("Import notes from Obsidian…", self._import, "link")
        ready = Button("Add the Starter adventure…", self._add_adventure, "link")
        self._starts = boxed(column(row(None, *starts, None), row(None, bring, ready, None), gap=14))
        self._stack = QStackedWidget()
        self._stack.setMinimumWidth(_NARROWEST_PAGE)  # Or its hint would widen every other place too.
        self._stack.addWidget(boxed(column(self._vacancy, self._starts, None, gap=14, margin=32)))
        self._stack.addWidget(boxed(column(self._head, (self.editor, 1), gap=6, margin=(24, 12))))
        self.setLayout(row(left, (self._stack, 1), gap=0))

    def _turner(self, name: str, keys: str, icon: str, source: list[str], other: list[str]) -> Button:
        def turn() -> None:
            if page_id := self._next_in(source):
                while source.pop() != page_id:
                    pass
                other.append(self.page_id)
                self.page_id = page_id
                self.refresh()

        QShortcut(QKeySequence(keys), self).activated.connect(turn)
        return Button("", turn, "quiet", name=f"{name} a page", help=f"{name} ({keys})", icon=icon)

    def _next_in(self, history: list[str]) -> str:
        """It passes over pages that have been deleted or hidden."""
        return next((each for each in reversed(history) if each != self.page_id and self._find(each)), "")

    def _find(self, page_id: str) -> Page | None:
        return next((page for page in self.desk.view.notebook.pages if page.id == page_id), None)

    def reveal(self, where: str) -> None:
        """`where` is a page's id, and after a "#", a heading or some words of it."""
        page_id, _, words = where.partition("#")
        if all(row.id != page_id for row in self._rows):
            self._clear_filter()
        self._open(page_id, words)

    def _open(self, page_id: str, words: str = "") -> None:
        if page_id != self.page_id:
            self._behind[:] = [*self._behind, self.page_id][-_LONGEST_HISTORY:]
            self._ahead.clear()
            self.page_id = page_id
        self.refresh()
        if words.strip() and self.page_id == page_id:
            self.editor.reveal(words)

    def _choose(self, page_id: str) -> None:
        """Opens it at the words that are being searched for. The list keeps the focus, for the arrow keys."""
        notebook, query = self.desk.view.notebook, self._search.value.strip()
        self._open(page_id, page_excerpt(notebook, notebook.page(page_id), query).words if query else "")
        self._list.setFocus(Qt.FocusReason.MouseFocusReason)

    def _open_first(self) -> None:
        """One with the words in its title comes before those that only mention them."""
        words, found = folded(self._search.value).split(), [row for row in self._rows if row.id]
        titled = (row for row in found if all(word in folded(row.text) for word in words))
        if first := next(titled, found[0] if found else None):
            self._choose(first.id)

    def _clear_filter(self) -> None:
        self._search.clear()
        self._tag.set_value("")

    def refresh(self) -> None:
        desk = self.desk
        if self._viewer.is_gm and not desk.viewer.is_gm:  # Where the GM has been is theirs too.
            self._clear_filter()
            self._behind.clear()
            self._ahead.clear()
        self._viewer = desk.viewer
        self._list_pages()
        page = self._find(self.page_id) or self._find(self._next_in(self._behind))
        page = page or self._find(next((row.id for row in self._rows if row.id), ""))
        page = page or next(iter(self._pages), None)
        self.page_id = page.id if page else ""
        self._list.show_rows(self._rows, self.page_id)
        self._none.say("No page matches." if self._pages and not self._rows else "")
        set_shown(self._new, desk.viewer.is_gm)
        set_shown(self._starts, desk.viewer.is_gm)
        self._vacancy.set_value(None if page else _EMPTY if desk.viewer.is_gm else _NOTHING_KNOWN)
        self._back.setEnabled(bool(self._next_in(self._behind)))
        self._forward.setEnabled(bool(self._next_in(self._ahead)))
        if page:
            self.editor.show_page(page.id)
            self._head.show_page(page.id)
            self._side.show_page(page)
        if self._stack.currentIndex() != bool(page):
            self._stack.setCurrentIndex(bool(page))

    def _list_pages(self) -> None:
        """Typing in a page's text makes no new list, unless that is what is being searched."""
        notebook, before = self.desk.view.notebook, self._pages
        self._pages = now = notebook.pages
        is_same = len(now) == len(before) and all(
            a is b or _listed(a) == _listed(b) for a, b in zip(now, before, strict=True)
        )
        if not is_same:
            tags = sorted({tag for page in now for tag in page.tags}, key=reading_order)
            self._tag.set_options({"": "All tags", **{tag: tag for tag in tags}})
        set_shown(self._tag, self._tag.count() > 1)
        query, tag = wanted = self._search.value.strip(), self._tag.value
        if not is_same or wanted != self._filter or (query and now is not before):
            self._filter = wanted
            found = PageSearch(notebook).find(query) if query else now
            self._rows = rows_of([page for page in found if tag in page.tags] if tag else found)

    def around_dice(self) -> AroundDice | None:
        return self._side.around if self.page_id else None

    def _new_items(self) -> MenuItems:
        new = (MenuItem(f"New {look.name.lower()}", partial(self._add, kind)) for kind, look in KINDS.items())
        tables = [MenuItem("Add a Starter table…", self._add_table)] if self._has_starter_tables() else []
        return [*new, None, *tables, MenuItem("Import notes from Obsidian…", self._import)]

    def _has_starter_tables(self) -> bool:
        from skybuilder.notebook.starter_tables import tables_on_offer

        return bool(tables_on_offer(self.desk.campaign))

    def _add_table(self) -> None:
        from skybuilder_ui.notebook.random_tables import starter_tables_dialog

        starter_tables_dialog(self.desk)

    def _add_adventure(self) -> None:
        from skybuilder_ui.adventures.in_campaign import ask_to_add

        ask_to_add(self.desk)

    def _import(self) -> None:
        from skybuilder_ui.notebook.vault_dialogs import ask_for_notes

        ask_for_notes(self.desk)

    def _add(self, kind: PageKind) -> None:
        add_page(self.desk, kind)

    def _show_menu(self, page_id: str, at: QPoint) -> None:
        show_menu(self._list, self._page_items(page_id), at)

    def _page_items(self, page_id: str) -> MenuItems:
        desk, page = self.desk, self.desk.view.notebook.page(page_id)
        yield from show_item(desk, page_id)
        yield MenuItem("Print this page…", partial(desk.print_wanted.emit, [page_id]))
        yield MenuItem("Save this page as a picture…", partial(desk.picture_wanted.emit, page_id))
        if not desk.viewer.is_gm:
            return
        known = pages.set_page_known.request(page_id, not page.is_known)
        pinned = pages.pin_page.request(page_id, not page.is_pinned)
        yield MenuItem("See it as players would…", partial(self._preview, page_id))
        yield MenuItem(
            "Hide this page" if page.is_known else "Reveal this page", partial(desk.send, known, self._head)
        )
        yield MenuItem(
            "Unpin this page" if page.is_pinned else "Pin beside encounters",
            partial(desk.send, pinned, self._head),
        )
        yield None
        yield MenuItem("Move this page to trash", partial(self._delete, page))

    def _preview(self, page_id: str) -> None:
        from skybuilder_ui.notebook.preview import show_as_players_would

        show_as_players_would(self.desk, page_id)

    def _delete(self, page: Page) -> None:
        done = f"{page.name} is in this campaign's trash."
        self.desk.send(pages.delete_page.request(page.id), self._list, lambda _: self.desk.say(done))

    def commands(self) -> MenuItems:
        if self.page_id:
            yield from self._page_items(self.page_id)
            yield from self.editor.commands()
            yield from self._side.commands()

    def name_page(self) -> None:
        self._head.title.setFocus(Qt.FocusReason.OtherFocusReason)


def _listed(page: Page) -> tuple[object, ...]:
    return page.id, page.title, page.kind, page.is_known, page.tags


def add_page(desk: AnyDesk, kind: PageKind) -> None:
    """Opens a new page, ready for its title to be typed."""

    def opened(page_id: str) -> None:
        desk.page_wanted.emit("notebook", page_id)
        if screen := desk.screen.findChild(NotebookScreen):
            screen.name_page()

    desk.send(pages.new_page.request(kind), desk.screen, opened)
