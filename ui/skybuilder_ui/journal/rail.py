"""The journal's latest entries, in the right rail."""

from functools import lru_cache
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent

from skybuilder.journal.entry import JournalEntry
from skybuilder_ui.journal.entry_html import short_row, small, table
from skybuilder_ui.journal.note_box import NoteBox, UnsentNote
from skybuilder_ui.text_size import px
from skybuilder_ui.theme import Colors, colors
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.layout import column
from skybuilder_ui.widgets.prose import Prose
from skybuilder_ui.widgets.text import Label

LATEST = 6


@lru_cache(2 * LATEST)
def _row(entry: JournalEntry, _: Colors) -> str:
    return short_row(entry)


class JournalRail(CampaignView):
    def __init__(self, desk: AnyDesk, note: UnsentNote) -> None:
        super().__init__(desk)
        self._latest: list[JournalEntry] | None = None
        self._entries = Prose("Latest in the journal", self._html)
        self._entries.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._entries.setMinimumHeight(px(48))  # One entry, which fits under a roll's result in a fight.
        self.note_box = NoteBox(desk, note)
        self.setLayout(column(Label("Journal", "caps"), self.note_box, (self._entries, 1), gap=6))

    def refresh(self) -> None:
        self.note_box.refresh()
        if self._latest is None and not self.isVisible():  # A small window opens with the rail folded.
            return
        if (latest := list(islice(self.desk.view.latest_entries(), LATEST))) != self._latest:
            self._latest = latest
            self._entries.redraw(from_the_top=True)

    def showEvent(self, event: QShowEvent) -> None:
        if self._latest is None:
            self.refresh()

    def _html(self) -> str:
        rows = "".join(_row(entry, colors()) for entry in self._latest or ())
        return table(rows) if rows else small("What happens at the table is written down here.")
