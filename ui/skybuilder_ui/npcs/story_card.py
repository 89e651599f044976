"""On a named NPC's sheet: their factions, home, ties to the party, encounters and sessions."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from skybuilder.app.actions import factions, ties
from skybuilder.basics.words import listed, reading_order, shortened
from skybuilder.engine.action import Request
from skybuilder.journal.appearances import sessions_with
from skybuilder.model.board import Stage
from skybuilder.model.campaign import Npc, Tie
from skybuilder.model.notebook import Page, PageKind
from skybuilder.play.connections import WHOLE_PARTY, factions_of, home_of, ties_of
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, menu_button
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.dialog import ask_name
from skybuilder_ui.widgets.fields import LineField
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.portrait import FaceIcon
from skybuilder_ui.widgets.secret_mark import GM_ONLY, SecretMark
from skybuilder_ui.widgets.text import Label

_Link = tuple[str, str, bool]  # A page's id and name, and whether that it is theirs is revealed.


class StoryCard(RecordView[Npc]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        here = Button("In this one too", self._note_appearance, "link")
        self.only_if(
            here, lambda npc: desk.campaign.in_session and desk.campaign.session not in self._sessions(npc)
        )
        parts: dict[str, tuple[QWidget, QWidget | None]] = {
            "Faction": (
                self.rows(self._factions, self._faction, wrap=True, empty="None."),
                menu_button("", self._faction_items, "quiet", "Join a faction", icon="plus"),
            ),
            "Home": (
                self.rows(self._home, self._place, wrap=True, empty="Nowhere yet."),
                menu_button("", self._home_items, "quiet", "Choose a home", icon="map-pin"),
            ),
            "Ties": (
                self.rows(self._ties, self._tie, gap=4, empty="None to the party yet."),
                menu_button("", self._tie_items, "quiet", "Add a tie", icon="plus"),
            ),
            "Encounters": (self.rows(self._encounters, self._encounter, wrap=True, empty="None yet."), None),
            "Sessions": (boxed(row(self.label(self._session_words, wrap=False), here, None)), None),
        }
        lines = QGridLayout()
        lines.setSpacing(6)
        lines.setColumnStretch(2, 1)
        for line, (title, (held, add)) in enumerate(parts.items()):
            lines.addWidget(Label(title, "strong"), line, 0)
            if add:
                lines.addWidget(add, line, 1)
            lines.addWidget(held, line, 2, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(column(Card("In the story", lines, icon="waypoints")))

    def commands(self) -> MenuItems:
        for verb, items in (
            ("Join", self._faction_items),
            ("Home:", self._home_items),
            ("Tie to", self._tie_items),
        ):
            yield from (MenuItem(f"{verb} {i.text}", i.run) for i in items() if i and i.enabled)

    def _item(self, text: str, request: Request[Any]) -> MenuItem:
        return MenuItem(shortened(text, 50), partial(self.desk.send, request, self))

    def _pages(self, kind: PageKind) -> list[Page]:
        pages = (page for page in self.desk.view.notebook.pages if page.kind is kind)
        return sorted(pages, key=lambda page: reading_order(page.name))

    def _link(self, link: _Link, icon: str, items: Callable[[], MenuItems]) -> QWidget:
        page_id, name, is_known = link
        go = Button(
            shortened(name, 40), partial(self.desk.link_followed.emit, page_id, ""), "chip", icon=icon
        )
        mark = SecretMark(items)
        mark.show_for(name, "Revealed" if is_known else GM_ONLY, secret=not is_known)
        return boxed(row(go, mark, gap=3))

    def _factions(self, npc: Npc) -> list[_Link]:
        return [(page.id, page.name, member.is_known) for page, member in factions_of(self.desk.view, npc)]

    def _faction(self, link: _Link) -> QWidget:
        def items() -> MenuItems:
            known = factions.set_member_known.request(link[0], self.record_id, not link[2])
            yield self._item(f"{'Hide' if link[2] else 'Reveal'} that they belong", known)
            yield self._item(
                "Remove from the faction", factions.remove_member.request(link[0], self.record_id)
            )

        return self._link(link, "flag", items)

    def _faction_items(self) -> MenuItems:
        own = {page_id for page_id, _, _ in self._factions(self.subject)}
        others = [page for page in self._pages(PageKind.FACTION) if page.id not in own]
        joins = [
            self._item(page.name, factions.add_member.request(page.id, self.record_id)) for page in others
        ]
        return joins or [MenuItem("Add a faction in the Notebook first", lambda: None, False)]

    def _home(self, npc: Npc) -> list[_Link]:
        return [(page.id, page.name, npc.is_home_known)] if (page := home_of(self.desk.view, npc)) else []

    def _place(self, link: _Link) -> QWidget:
        def items() -> MenuItems:
            known = ties.set_home_known.request(self.record_id, not link[2])
            yield self._item(f"{'Hide' if link[2] else 'Reveal'} that they live there", known)
            yield self._item("No longer their home", ties.set_home.request(self.record_id, ""))

        return self._link(link, "house", items)

    def _home_items(self) -> MenuItems:
        def found(title: str) -> None:
            self.desk.send(ties.set_new_home.request(self.record_id, title), self)

        for page in self._pages(PageKind.PLACE):
            yield self._item(page.name, ties.set_home.request(self.record_id, page.id))
        yield MenuItem("A new place…", lambda: ask_name(self, "A new place", found, confirm="Add"))

    def _ties(self, npc: Npc) -> list[tuple[str, str, str]]:
        """The NPC's id, the tie's, and whose it is; or for one by rule, a character's id and its words."""
        view = self.desk.view
        by_rule = [(key, "", words) for key, words in view.game.ties(npc, view.campaign)]
        return [*by_rule, *((npc.id, tie.id, name) for name, tie in ties_of(view, npc))]

    def _tie_by_rule(self, character_id: str, words: str) -> QWidget:
        who = self.desk.campaign.character(character_id)
        face, name = FaceIcon(26, self.desk.view.face(who)), Label(shortened(who.title, 24))
        return boxed(row(face, name, (Label(words, "muted", wrap=True), 1), gap=6))

    def _tie(self, key: tuple[str, str, str]) -> QWidget:
        npc_id, tie_id, name = key
        if not tie_id:
            return self._tie_by_rule(key[0], key[2])

        def tie(npc: Npc) -> Tie:
            return next(each for each in npc.ties if each.id == tie_id)

        def items() -> MenuItems:
            is_known = tie(self.subject).is_known
            known = ties.set_tie_known.request(npc_id, tie_id, not is_known)
            yield self._item(f"{'Hide' if is_known else 'Reveal'} this tie", known)
            yield self._item("Remove this tie", ties.remove_tie.request(npc_id, tie_id))

        def show(npc: Npc) -> None:
            is_known = tie(npc).is_known
            mark.show_for(f"the tie to {name}", "Revealed" if is_known else GM_ONLY, secret=not is_known)

        text, mark = LineField(f"Tie to {name}", "A debt, a grudge, a shared past…"), SecretMark(items)
        self.sends_text(text, lambda npc: tie(npc).text, partial(ties.type_tie.request, npc_id, tie_id))
        who = self.desk.campaign.find(tie(self.subject).character)
        faces = [FaceIcon(26, self.desk.view.face(who))] if who else []
        return boxed(row(*faces, Label(shortened(name, 24)), (text, 1), self.bind(mark, show), gap=6))

    def _tie_items(self) -> MenuItems:
        names = {"": WHOLE_PARTY} | {c.id: c.title for c in self.desk.campaign.characters if not c.is_draft}
        return [self._item(name, ties.add_tie.request(self.record_id, key)) for key, name in names.items()]

    def _encounters(self, npc: Npc) -> list[tuple[str, str]]:
        return [
            (each.id, shortened(each.title, 40) + ("" if each.stage is Stage.OVER else f" ({each.stage})"))
            for each in self.desk.campaign.board.encounters
            if each.holds(npc)
        ]

    def _encounter(self, pair: tuple[str, str]) -> QWidget:
        return Button(
            pair[1], partial(self.desk.page_wanted.emit, "encounters", pair[0]), "chip", icon="swords"
        )

    def _sessions(self, npc: Npc) -> list[int]:
        return sessions_with(self.desk.table.journal, npc.id)

    def _session_words(self, npc: Npc) -> str:
        return listed(map(str, self._sessions(npc))) or "None yet."

    def _note_appearance(self) -> None:
        self.desk.send(ties.note_appearance.request(self.record_id), self)
