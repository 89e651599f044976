"""The whole journal, by game session, with search and filters."""

from collections.abc import Callable
from itertools import groupby, islice

from PySide6.QtCore import QUrl

from skybuilder.app.actions import notes
from skybuilder.journal.entry import Happening, JournalEntry, session_title
from skybuilder.journal.search import Query
from skybuilder.model.notebook import KIND_ICONS, PageKind
from skybuilder.model.viewer import PLAYERS, Viewer
from skybuilder_ui.exports.discord_copy import copy_roll
from skybuilder_ui.journal.entry_html import full_row, session_row, small, table
from skybuilder_ui.journal.note_box import NoteBox, UnsentNote
from skybuilder_ui.soon import soon
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import Button, Segments
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.fields import Choice, LineField
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.page import MARGIN, page_head, still_page
from skybuilder_ui.widgets.prose import Prose
from skybuilder_ui.widgets.text import Label

PAGE = 40  # Entries at a time, so that drawing costs the same anywhere in any journal.
_READ_AHEAD = 1000  # Entries made ready for searching in each idle moment.
_KINDS: dict[str, tuple[Happening, ...]] = {
    "All": (),
    "Rolls": (Happening.ROLL,),
    "Changes": (Happening.CHANGE,),
    "Notes": (Happening.NOTE,),
    "Encounters": (Happening.ENCOUNTER_BEGINS, Happening.ENCOUNTER_ENDS, Happening.ROUND),
    "Waivers": (Happening.WAIVER,),
}


class JournalPage(CampaignView):
    def __init__(self, desk: AnyDesk, note: UnsentNote, recap: Callable[[int | None], object]) -> None:
        super().__init__(desk)
        self._recap, self._index, self._skipped = recap, desk.journal_search, 0
        self._shown: tuple[list[tuple[int, JournalEntry]], Viewer] | None = None
        self._search = LineField("Search the journal", "Search…")
        self._search.setClearButtonEnabled(True)
        self._who: Choice[str] = Choice("Character", {})
        self._who.setMaximumWidth(190)
        self._session: Choice[int] = Choice("Session", {})
        self._kind = Segments({kind: kind for kind in _KINDS}, "All", "Kind")
        for signal in (self._search.edited, self._who.edited, self._session.edited, self._kind.picked):
            signal.connect(lambda _: self._turn_to(0))
        self._entries = Prose("Journal entries", self._html)
        self._entries.anchorClicked.connect(self._follow)
        self._newer = Button("‹ Newer", lambda: self._turn_to(self._skipped - PAGE), "small")
        self._earlier = Button("Earlier ›", lambda: self._turn_to(self._skipped + PAGE), "small")
        self._place = Label(role="small")
        self._pager = boxed(row(None, self._newer, self._place, self._earlier, None))
        self._note = NoteBox(desk, note, roomy=True)
        to_recap = Button(
            "Recap…",
            lambda: recap(self._session.value),
            help="The evening, for the players",
            icon=KIND_ICONS[PageKind.RECAP],
        )
        head = page_head("Journal", (self._search, 1), to_recap)
        filters = row((self._kind, 1), self._who, self._session)
        book = frame("card", column(self._entries, margin=(10, 2)))
        self.setLayout(still_page(column(head, filters, self._note, (book, 1), self._pager, margin=MARGIN)))
        soon(self, self._read_ahead)

    def _read_ahead(self) -> None:
        if not self._index.prepare(_READ_AHEAD):
            soon(self, self._read_ahead)

    def _query(self) -> Query:
        campaign = self.desk.campaign
        people = {record.id: record.title for record in campaign.records()}
        people |= {npc.id: npc.title for npc in campaign.npcs}
        self._who.set_options({"": "Everyone", **people})
        sessions = {number: session_title(number) for number in range(campaign.session, -1, -1)}
        self._session.set_options({-1: "All sessions", **sessions})
        who, session = self._who.value, self._session.value
        kinds = _KINDS[self._kind.value]
        return Query(
            self._search.value,
            who,
            people.get(who, ""),
            None if session < 0 else session,
            kinds,
            self.desk.viewer,
        )

    def reveal(self, where: str) -> None:
        """Searches all of it for those words."""
        self._search.setText(where)
        self._who.set_value("")
        self._session.set_value(-1)
        self._kind.set_value("All")
        self._turn_to(0)

    def _turn_to(self, skipped: int) -> None:
        self._skipped = max(0, skipped)
        self.refresh()
        self._entries.verticalScrollBar().setValue(0)

    def refresh(self) -> None:
        self._note.refresh()
        if self._shown and self._shown[1].is_gm and not self.desk.viewer.is_gm:
            self._search.clear()  # What the GM was looking for is theirs too.
        first = self._skipped
        places = list(islice(self._index.find(self._query()), first, first + PAGE + 1))
        if first and not places:
            self._turn_to(0)
            return
        shown = ([(n, entry) for n in places[:PAGE] if (entry := self.desk.view.entry(n))], self.desk.viewer)
        if shown != self._shown:
            self._shown = shown
            self._entries.redraw()
        self._newer.setEnabled(first > 0)
        self._earlier.setEnabled(len(places) > PAGE)
        self._place.setText(f"{first + 1:,} to {first + len(shown[0]):,}")
        self._pager.setVisible(first > 0 or len(places) > PAGE)

    def _html(self) -> str:
        entries, viewer = self._shown or ([], PLAYERS)
        rows = []
        for _, run in groupby(entries, lambda placed: placed[1].session):
            session = list(run)
            rows += [session_row(session[0][1]), *(full_row(*placed, gm=viewer.is_gm) for placed in session)]
        if rows:
            return table("".join(rows))
        empty = (
            "Nothing matches."
            if any(self.desk.view.latest_entries())
            else "Every roll and change will be written here."
        )
        return f"<br>{small(empty)}"

    def _follow(self, link: QUrl) -> None:
        action, number = link.scheme(), int(link.path())
        if action == "recap":
            self._recap(number)
            return
        entry = self.desk.table.journal[number]
        if action == "discord":
            copy_roll(self.desk, entry)
            return
        private, retracted = entry.private != (action == "private"), entry.retracted != (action == "strike")
        self.desk.send(notes.mark_note.request(number, private, retracted), self._entries)
