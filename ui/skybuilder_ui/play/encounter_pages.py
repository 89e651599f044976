"""What an encounter has of the notebook: the plan at its side, and the pages that mention it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skybuilder.app.actions.pages import pin_page
from skybuilder.model.board import Encounter
from skybuilder.model.notebook import PageKind
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import PageView
from skybuilder_ui.widgets.buttons import MenuItem, MenuItems, Toggle, menu_button
from skybuilder_ui.widgets.layout import column
from skybuilder_ui.widgets.rows import chain_tabs
from skybuilder_ui.widgets.showing import set_shown


class EncounterPages(QWidget):
    """It is the plan's place, which takes no room while none is open. `buttons` are for the top line."""

    holds_stops = True  # See chain_tabs.
    opened = Signal()  # By its button.

    def __init__(
        self, desk: AnyDesk, encounter: Callable[[], Encounter], has_room: Callable[[], bool]
    ) -> None:
        super().__init__()
        self._desk, self._encounter, self._has_room = desk, encounter, has_room
        self._folded = ""  # The id of the pinned page, while it is folded away.
        self._pinned = self._newest_plan = ""
        self._looked_at: object = None
        self._page: PageView | None = None
        self._box = column()
        self.setLayout(self._box)
        self._plan = Toggle("", self._turn, icon="list-checks")
        self._plan.rename("Plan", "Plan: the pinned page, at the side")
        self._plan.setMinimumHeight(24)  # Lower than twice its radius, a chip is drawn square.
        self._mentions = menu_button("", self._mention_items, "small", "Mentioned in", icon="book-open")
        self.buttons = self._mentions, self._plan

    def refresh(self) -> None:
        desk = self._desk
        if (pages := desk.campaign.pages) is not self._looked_at:  # The players' campaign has none.
            self._looked_at = pages
            self._pinned = next((page.id for page in pages if page.is_pinned), "")
            self._newest_plan = next((page.id for page in reversed(pages) if page.kind is PageKind.PLAN), "")
        is_open = self._pinned not in ("", self._folded) and self._has_room()
        if is_open and self._page is None:
            from skybuilder_ui.notebook.pinned import PinnedPage

            self._page = PinnedPage(desk)
            self._box.addWidget(self._page)
            chain_tabs(self, [self._page])
        if is_open and self._page:
            self._page.show_page(self._pinned)
        set_shown(self, is_open)
        self._plan.setChecked(is_open)
        set_shown(self._plan, bool(self._pinned or self._newest_plan))
        mentions = len(desk.mentions(self._encounter().id))
        self._mentions.setText(str(mentions))
        set_shown(self._mentions, bool(mentions))

    def _turn(self, wanted: bool) -> None:
        self._folded = "" if wanted else self._pinned
        if wanted:
            self.opened.emit()
        if wanted and not self._pinned:
            self._desk.send(pin_page.request(self._newest_plan, True), self._plan)
        self.refresh()

    def _mention_items(self) -> MenuItems:
        from skybuilder_ui.notebook.mentions import TITLE, mention_items

        encounter = self._encounter()
        pages = mention_items(self._desk, self._desk.mentions(encounter.id), encounter.title)
        return [MenuItem(TITLE, lambda: None, enabled=False), *pages]

    def commands(self) -> MenuItems:
        text = "Fold the plan away" if self._plan.isChecked() else "Open the plan at the side"
        return [MenuItem(text, partial(self._turn, not self._plan.isChecked()), not self._plan.isHidden())]
