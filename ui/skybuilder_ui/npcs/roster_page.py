"""All of the campaign's NPCs, to search, and to act on several at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from skybuilder.app.actions.npcs import discard_npcs, duplicate_npcs
from skybuilder.basics.words import count, dotted, reading_order, shortened
from skybuilder.model.campaign import Npc
from skybuilder.play.connections import Grouping, grouped
from skybuilder.play.roster import called, has_tag, tags_in
from skybuilder_ui.npcs import roster_dialogs as dialogs
from skybuilder_ui.npcs.npc_card import Billing, NpcCard
from skybuilder_ui.npcs.revealing import NpcMark, alias_of, reveal_menu
from skybuilder_ui.play.add_foes import send_to_encounter
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import CampaignView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, Segments, Toggle, menu_button
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.fields import LineField, Tick
from skybuilder_ui.widgets.layout import boxed, column, row, scrolling
from skybuilder_ui.widgets.page import Vacancy, page_head, still_page
from skybuilder_ui.widgets.portrait import FaceIcon
from skybuilder_ui.widgets.search import matches
from skybuilder_ui.widgets.text import Label

PAGE = 30
_MOST_TAGS = 16
_MOST_FACES = 10
_GROUPINGS: dict[Grouping, str] = {"": "Newest", "faction": "Faction", "place": "Place", "tag": "Tag"}
_Group = tuple[str, str]  # Its title, and its page's id if it has one.
_ICONS = {"New NPC": "plus", "Generate…": "dices", "Ready-made…": "package"}


class RosterPage(CampaignView):
    """What is chosen is always among what the search finds, so no action touches an NPC out of sight."""

    def __init__(self, desk: AnyDesk, here: Callable[[], Path]) -> None:
        super().__init__(desk)
        self._here = here
        self._found: list[Npc] = []
        self._groups: dict[_Group, list[Npc]] = {}
        self._shown: dict[_Group, list[Npc]] = {}  # Those that have a card.
        self._chosen: set[str] = set()
        self._tag, self._last, self._most = "", "", PAGE
        self._known: set[str] | None = None
        self._search = LineField("Search the roster", "Search names, tags, looks and notes…")
        self._search.setClearButtonEnabled(True)
        self._search.edited.connect(self.refresh)
        adding = (
            Button(
                way.text,
                way.run,
                "primary" if way.text == "Generate…" else "normal",
                icon=_ICONS.get(way.text, ""),
            )
            for way in dialogs.ways_to_add(desk, self)
        )
        head = page_head("NPCs", (self._search, 1), *adding)
        tags = self.rows(self._tags, self._tag_chip, wrap=True, gap=4)
        self._by = Segments(_GROUPINGS, "", "Group by")
        self._by.picked.connect(lambda _: self.refresh())
        grouping = self.only_if(boxed(row(Label("Group by", "strong"), (self._by, 1))), lambda _: self._known)
        cards = self.rows(lambda _: self._shown, self._group, gap=14)
        more = self.only_if(
            Button("Show more", self._show_more), lambda _: sum(map(len, self._groups.values())) > self._most
        )
        body = column(cards, self.showing(Vacancy("contact"), self._empty), more, None, margin=(16, 2))
        top = column(head, grouping, self.only_if(tags, self._tags), margin=(16, 0))
        self.setLayout(still_page(column(top, (scrolling(body), 1), self._bar(), margin=(0, 14))))

    def commands(self) -> MenuItems:
        on_ticked = (MenuItem(text, partial(self._run, run)) for text, run in self._actions.items())
        everyone = [MenuItem("Choose all", partial(self._choose_all, True))] if self._found else []
        return [*dialogs.ways_to_add(self.desk, self), *everyone, *(on_ticked if self._chosen else ())]

    def _bar(self) -> QWidget:
        """It comes in under the cards, so that none moves from under the pointer that ticks it."""
        self._all = Tick("", name="Choose all")
        self._all.edited.connect(self._choose_all)
        self.showing(self._all, lambda _: bool(self._found) and len(self._chosen) == len(self._found))
        desk = self.desk
        self._actions: dict[str, Callable[[Sequence[Npc]], object]] = {
            "Add to encounter": partial(send_to_encounter, desk),
            "Tag…": partial(dialogs.tag, desk),
            "Duplicate": self._duplicate,
            "Print…": lambda npcs: desk.print_wanted.emit([npc.id for npc in npcs]),
            "Move to trash": self._delete,
        }
        buttons = [Button(text, partial(self._run, run), "small") for text, run in self._actions.items()]
        reuse = [
            MenuItem("Copy to another campaign…", lambda: self._run(self._copy)),
            MenuItem("Save as template", lambda: self._run(partial(dialogs.save_as_templates, desk))),
        ]
        buttons.insert(3, menu_button("Reuse…", lambda: reuse, "small"))
        buttons.insert(
            1, menu_button("Reveal…", lambda: reveal_menu(desk, self._ticked(), self._all), "small")
        )
        tools = row(self._all, (self.label(self._tally, "strong"), 1), *buttons, gap=5, margin=(10, 7))
        return self.only_if(boxed(column(frame("chosen", tools), margin=(16, 0))), lambda _: self._chosen)

    def refresh(self) -> None:
        roster, summarise = self.desk.campaign.roster(), self.desk.table.game.npc.summarise
        ids = {npc.id for npc in roster}
        if self._known is not None and ids - self._known:
            self._tag = ""  # No filter may hide whoever has just been added.
            self._search.clear()
        self._known = ids
        if not any(has_tag(npc, self._tag) for npc in roster):
            self._tag = ""
        query = self._search.value

        def fits(n: Npc) -> bool:
            texts = (n.title, *n.tags, n.look, n.motive, n.quirk, n.behaviour, n.notes, n.gm_notes)
            return (not self._tag or has_tag(n, self._tag)) and (
                not query or matches(query, summarise(n), *texts)
            )

        groups = grouped(self.desk.view, list(filter(fits, reversed(roster))), self._by.value)
        self._groups = {(title, page_id): npcs for title, page_id, npcs in groups}
        self._found = list({npc.id: npc for npcs in self._groups.values() for npc in npcs}.values())
        self._shown, room = {}, self._most
        for group, npcs in self._groups.items():
            self._shown |= {group: npcs[:room]} if room > 0 and npcs else {}
            room -= len(npcs)
        self._chosen &= {npc.id for npc in self._found}
        super().refresh()

    def _group(self, group: _Group) -> QWidget:
        desk, (title, page_id) = self.desk, group
        cards = self.rows(lambda _: map(self._billing, self._shown[group]), self._card, columns=3, gap=10)
        if not title:
            return boxed(column(cards))
        faces = self.rows(
            lambda _: map(desk.view.face, self._groups[group][:_MOST_FACES]),
            partial(FaceIcon, 22),
            wrap=True,
            gap=2,
        )
        page = (
            Button("Its page", partial(desk.link_followed.emit, page_id, ""), "link", name=f"Open {title}")
            if page_id
            else None
        )
        number = self.label(lambda _: str(len(self._groups[group])), "muted")
        head = row(Label(shortened(title, 40), "heading"), number, (faces, 1), *filter(None, [page]), gap=8)
        return boxed(column(head, cards, gap=6))

    def _tags(self, _: object) -> list[str]:
        return sorted(tags_in(self.desk.campaign.roster())[:_MOST_TAGS], key=reading_order)

    def _tag_chip(self, tag: str) -> QWidget:
        def pick(on: bool) -> None:
            self._tag = tag if on else ""
            self.refresh()

        chip = Toggle(tag, pick)
        chip.setAccessibleName(f"Tagged {tag}")
        return self.showing(chip, lambda _: self._tag == tag)

    def _tally(self, _: object) -> str:
        return f"{len(self._chosen)} of {count(len(self._found), 'NPC')} chosen"

    def _empty(self, _: object) -> tuple[str, str] | None:
        if self._known:
            return None if self._found else ("Nobody matches", "Try fewer words, or another tag.")
        return "No NPCs yet", "Generate a few in seconds, take a ready-made one, or write your own."

    def _billing(self, npc: Npc) -> Billing:
        summary, face = self.desk.table.game.npc.summarise(npc), self.desk.view.face(npc)
        about = dotted(alias_of(npc, 40), shortened(dotted(npc.look, npc.motive) or npc.behaviour, 110))
        return Billing(
            npc.id, npc.title, shortened(summary, 110), about, ", ".join(npc.tags), npc.origin, face
        )

    def _card(self, billing: Billing) -> QWidget:
        mark = self.embed(NpcMark(self.desk, billing.id, longest=0))
        card = NpcCard(billing, mark, lambda: self.desk.page_wanted.emit(billing.id, ""))
        card.tick.edited.connect(lambda on: self._tick(billing.id, on))
        return self.showing(card, lambda _: billing.id in self._chosen)

    def _tick(self, npc_id: str, on: bool) -> None:
        """With Shift, all from the one ticked before."""
        ids, ends = [npc.id for npc in self._found], [npc_id, npc_id]
        if QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier and self._last in ids:
            ends[0] = self._last
        first, last = sorted(map(ids.index, ends))
        self._last = npc_id
        self._choose(ids[first : last + 1], on)

    def _choose_all(self, on: bool) -> None:
        self._choose([npc.id for npc in self._found], on)

    def _choose(self, ids: list[str], on: bool) -> None:
        self._chosen = self._chosen | set(ids) if on else self._chosen - set(ids)
        self.refresh()

    def _show_more(self) -> None:
        self._most += PAGE
        self.refresh()

    def _run(self, action: Callable[[Sequence[Npc]], object]) -> None:
        action(self._ticked())

    def _ticked(self) -> list[Npc]:
        return [npc for npc in reversed(self._found) if npc.id in self._chosen]

    def _duplicate(self, npcs: Sequence[Npc]) -> None:
        self.desk.send(duplicate_npcs.request([npc.id for npc in npcs]), self._all)

    def _delete(self, npcs: Sequence[Npc]) -> None:
        done = f"Moved {called(npcs)} to this campaign's trash."
        self.desk.send(
            discard_npcs.request([npc.id for npc in npcs]), self._all, lambda _: self.desk.say(done)
        )

    def _copy(self, npcs: Sequence[Npc]) -> None:
        dialogs.copy_to_campaign(self.desk, npcs, self._here())
