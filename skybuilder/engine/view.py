"""What one viewer may see of an open campaign. Every outlet for players is made from it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic

from skybuilder.basics.face import Face
from skybuilder.basics.frozen import frozen
from skybuilder.engine.game import Game
from skybuilder.engine.pictures import Pictures
from skybuilder.journal.book import Journal
from skybuilder.journal.entry import JournalEntry
from skybuilder.model.campaign import C, Campaign, Npc, R, Record, W
from skybuilder.model.content import Content, Entry, Pack
from skybuilder.model.face import dealt_colours, face_of
from skybuilder.model.maps import Map
from skybuilder.model.notebook import Page, PageKind
from skybuilder.model.viewer import Viewer

if TYPE_CHECKING:
    from skybuilder.notebook.book import Notebook
    from skybuilder.notebook.mentions import Mention


@frozen
class View(Generic[C, W, R]):
    """The players' `campaign` lacks whatever is secret, and has defaults in place of a foe's figures."""

    game: Game[C, W, R]
    viewer: Viewer
    campaign: Campaign[C, W, R]
    state: Callable[[str], str]  # From an NPC's id: "unhurt", "hurt" or "down", in the game's words.
    undo_name: str  # Empty if there is no step, or if its name is not for this viewer.
    redo_name: str
    _journal: Journal
    _portraits: Mapping[str, bytes]
    _content: Callable[[], Content]
    _whole_maps: Sequence[Map]
    _pictures: Pictures
    _whole_pages: Callable[[], Sequence[Page]]

    @cached_property
    def notebook(self) -> Notebook:
        from skybuilder.notebook.book import Notebook, for_players
        from skybuilder.notebook.links import targets_beside_pages

        others = targets_beside_pages(self.campaign, self.content)
        if self.viewer.is_gm:
            return Notebook(self._whole_pages(), self.campaign.page_trash, others)
        return for_players(self._whole_pages(), others)

    @cached_property
    def open_link_ids(self) -> set[str]:
        """Of the players' view: all that their `notebook` can link to, without building it."""
        from skybuilder.notebook.book import ids_for_players
        from skybuilder.notebook.links import targets_beside_pages

        return ids_for_players(self._whole_pages(), targets_beside_pages(self.campaign, self.content))

    def mentions(self, target_id: str) -> list[Mention]:
        """The viewer's pages that link to something, and none if they do not know it."""
        from skybuilder.notebook.mentions import mentions_of

        found = mentions_of(self._whole_pages(), target_id, self.viewer)
        return found if not found or self.viewer.is_gm or target_id in self.notebook.targets else []

    def page_counts(self) -> Counter[PageKind]:
        """Of the viewer's pages, without building the `notebook`."""
        return Counter(page.kind for page in self._whole_pages() if page.is_known or self.viewer.is_gm)

    def with_page_known(self, page_id: str) -> View[C, W, R]:
        """As it would be once that page is revealed."""
        pages = [
            p.model_copy(update={"is_known": True}) if p.id == page_id else p for p in self._whole_pages()
        ]
        return replace(self, _whole_pages=lambda: pages)

    def page_picture(self, key: str) -> bytes | None:
        """None while it is missing, and for players, unless a page shows it to them."""
        if self.viewer.is_gm or any(key in page.picture_keys() for page in self.notebook.pages):
            return self._pictures.get(key)
        return None

    def has_figures(self, record: Record) -> bool:
        """Whether the record's numbers are its own, and so may be shown."""
        return self.viewer.is_gm or not isinstance(record, Npc) or record.figures_revealed

    def portrait(self, record: Record) -> bytes | None:
        return self._portraits.get(record.portrait)

    def map_picture(self, plan: Map, *, fogged: bool = False) -> bytes | None:
        """A PNG or JPEG that fills `plan.picture`: the same object while unchanged, and None while missing.

        It holds nothing from under the fog if it is for players, if the map is as they get it (even that of
        a prepared encounter), or if `fogged` asks for that.
        """
        if plan.picture and not (self.viewer.is_gm and plan.picture.key):
            plan, fogged = next((each for each in self._whole_maps if each.id == plan.id), Map()), True
        data = self._pictures.get(plan.picture.key) if plan.picture and plan.picture.key else None
        if data and fogged and plan.fog:
            from skybuilder.maps.masking import fogged_picture  # It brings in Pillow.

            return fogged_picture(data, plan)
        return data

    def face(self, record: Record) -> Face:
        """The same for every viewer, so an NPC's initials are those of its public name."""
        dealt = "" if isinstance(record, Npc) else self.campaign.colours.get(record.id)
        if dealt is None:
            dealt = self._colours.get(record.id, "")
        return face_of(record, self.game.role_emblem(record), dealt, self.portrait(record))

    @cached_property
    def _colours(self) -> dict[str, str]:
        return dealt_colours(self.campaign)

    def sees_kind(self, kind: type[Entry]) -> bool:
        """Whether a pack's entries of that kind are for this viewer."""
        return self.viewer.is_gm or not issubclass(kind, self._gm_content)

    @property
    def content(self) -> Content:
        return self.part_of(self._content())

    def part_of(self, content: Content) -> Content:
        """What this viewer may see of any content."""
        return content if self.viewer.is_gm else content.without(self._gm_content)

    def pack(self, pack: Pack[Entry]) -> Pack[Entry] | None:
        """With the entries that this viewer may see. None if it holds only others, and so is a secret."""
        entries = [entry for entry in pack.entries if self.sees_kind(type(entry))]
        return pack.model_copy(update={"entries": entries}) if entries or not pack.entries else None

    @property
    def _gm_content(self) -> tuple[type[Entry], ...]:
        return self.game.secrecy.gm_kinds

    def entry(self, place: int) -> JournalEntry | None:
        """The journal's entry at that place, as this viewer may read it."""
        return self._journal[place].told_to(self.viewer)

    def latest_entries(self) -> Iterator[JournalEntry]:
        """Newest first, without those that were undone."""
        told = (entry.told_to(self.viewer) for entry in reversed(self._journal) if not entry.retracted)
        return filter(None, told)

    def session_entries(self, session: int) -> list[JournalEntry]:
        """Oldest first, without those that were undone."""
        told = filter(None, map(self.entry, self._journal.places_in(session)))
        return [entry for entry in told if not entry.retracted]


AnyView = View[Any, Any, Any]
