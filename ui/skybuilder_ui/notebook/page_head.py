"""What stands over a page's text: its kind, who knows it, its title and its tags."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent

from skybuilder.app.actions import pages
from skybuilder.model.notebook import Page
from skybuilder_ui.notebook.kinds import KINDS
from skybuilder_ui.text_size import px
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.show_to_players import SHOW, can_show
from skybuilder_ui.views.view import PageView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, menu_button
from skybuilder_ui.widgets.fields import LineField
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.ornament import OrnamentBand
from skybuilder_ui.widgets.secret_mark import GM_ONLY, SecretMark
from skybuilder_ui.widgets.text import Label, set_role

KNOWN = "Known to players"
_ROOMY = 520  # Any narrower, and the kind and the pin show only their icons.


class PageHead(PageView):
    named = Signal()  # Enter was pressed in the title.

    def __init__(self, desk: AnyDesk, turns: list[Button], menu: Callable[[], MenuItems]) -> None:
        """`turns` are the buttons for back and forward."""
        super().__init__(desk)

        def is_gm(_: Page) -> bool:
            return desk.viewer.is_gm

        self.title = LineField("Page title", "Untitled page")
        set_role(self.title, "title")
        self.sends_text(
            self.title, lambda p: p.title, lambda t: pages.type_page_title.request(self.page_id, t)
        )
        self.title.returnPressed.connect(self.named)
        self._tags = LineField("Tags", "none yet; put commas between them")
        set_role(self._tags, "tags")
        self.sends_text(
            self._tags, self._typed_tags, lambda t: pages.set_page_tags.request(self.page_id, t.split(","))
        )
        self._kind = menu_button("", self._kinds, "quiet", "Kind of page")
        self._mark = SecretMark(self.who_sees)
        self._pin = Button("", self.turn_pin, "small", icon="pin")
        self._words: dict[Button, str] = {}
        self.bind(self._mark, self._show)
        show = Button(
            "", lambda: desk.show_wanted.emit(self.page_id, ""), "small", name=SHOW, icon="monitor-up"
        )
        line = row(
            *turns,
            self._kind,
            None,
            self.only_if(self._mark, is_gm),
            self.only_if(show, lambda _: can_show(desk)),
            self.only_if(self._pin, is_gm),
            menu_button("•••", menu, "quiet", "More for this page"),
            gap=6,
        )
        self.setLayout(
            column(
                line,
                self.title,
                self.only_if(boxed(row(Label("Tags:", "small"), self._tags, gap=4, margin=(3, 0))), is_gm),
                OrnamentBand(),
                gap=1,
            )
        )

    def _typed_tags(self, page: Page) -> str:
        """What is in the field stays as it is typed for as long as it means the same tags."""
        typed = list(dict.fromkeys(filter(None, map(str.strip, self._tags.value.split(",")))))
        return self._tags.value if typed == page.tags and self._tags.hasFocus() else ", ".join(page.tags)

    def _show(self, page: Page) -> None:
        self.title.setReadOnly(not self.desk.viewer.is_gm)
        self._kind.rename("Kind of page", KINDS[page.kind].name)
        self._kind.show_icon(KINDS[page.kind].icon)
        self._mark.show_for("this page", KNOWN if page.is_known else GM_ONLY, secret=not page.is_known)
        self._pin.rename(
            "Unpin" if page.is_pinned else "Pin", "A pinned page stays open beside an encounter."
        )
        self._words = {self._kind: KINDS[page.kind].name, self._pin: self._pin.accessibleName()}
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        for button, words in self._words.items():
            button.setText(words if self.width() >= px(_ROOMY) else "")

    def _kinds(self) -> MenuItems:
        page, desk = self.subject, self.desk
        for kind, look in KINDS.items():
            change = partial(desk.send, pages.set_page_kind.request(page.id, kind), self._kind)
            yield MenuItem(look.name, change, desk.viewer.is_gm, checked=kind is page.kind)

    def who_sees(self) -> MenuItems:
        page = self.subject
        for text, known in ((KNOWN, True), (GM_ONLY, False)):
            change = partial(self.desk.send, pages.set_page_known.request(page.id, known), self._mark)
            yield MenuItem(text, change, checked=known == page.is_known)

    def turn_pin(self) -> None:
        self.desk.send(pages.pin_page.request(self.page_id, not self.subject.is_pinned), self._pin)
