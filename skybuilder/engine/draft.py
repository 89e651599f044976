"""A campaign in the middle of a change."""

from collections.abc import Callable, Collection, Sequence
from itertools import zip_longest
from typing import Any, Generic

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import untaken
from skybuilder.engine.game import ContentSource, Game
from skybuilder.engine.last_seen import is_out_of_sight, last_seen_after
from skybuilder.journal.entry import Happening, Thrown
from skybuilder.model.base import by_id
from skybuilder.model.board import Board
from skybuilder.model.campaign import C, Campaign, Npc, R, Record, ToPlayers, W
from skybuilder.model.content import Content
from skybuilder.model.face import dealt_colours, rarest_colour
from skybuilder.model.maps import Map
from skybuilder.model.milestones import Milestone
from skybuilder.model.notebook import MOST_PAGES, Page, PageKind
from skybuilder.model.sealing import is_sealed
from skybuilder.model.viewer import GM, Viewer

_LISTS = ("characters", "npcs", "trash", "npc_trash", "maps")


class Draft(Generic[C, W, R]):
    """Hands out copies to change, and only of what is asked for, so a click costs the same in any campaign.

    `campaign` is the result so far. Its own plain fields may be set; change what it holds only through
    the copies that `character`, `record`, `party`, `world`, `board`, `map`, `page` and `edit_rules` give.
    """

    def __init__(self, game: Game[C, W, R], before: Campaign[C, W, R], content_source: ContentSource) -> None:
        self.game = game
        self.content_source = content_source
        self.before = before
        self.campaign = before.model_copy(update={name: list(getattr(before, name)) for name in _LISTS})
        self.campaign.model_fields_set.clear()  # Nothing reads it, and each undo step would keep a copy.
        self.lines: list[str | Thrown] = []
        self.kind = Happening.CHANGE
        self.who = ""  # The name of whoever rolls.
        self.purpose = ""  # What the roll is for.
        self.applied = True
        self.headline = ""  # The journal's words, where the name of the undo step will not do.
        self.about: list[str] = []  # Ids of whoever it concerns without changing them.
        self.milestones: list[Milestone] = []  # For the recap, where no change of marks tells them.
        self.quiet = False  # It leaves no journal entry, unless there is something to tell.
        self.says_all = False  # Its lines tell all that changed, which the journal then does not repeat.
        self.is_private_note = False
        self.is_news = False  # The players are told of it, though only their notebook changes.
        self.marks: dict[int, dict[str, bool]] = {}  # New values for entries in the journal, by their place.
        self.viewer: Viewer = GM  # Who watches, and so which choices a roll may offer.
        self.secret_ids: Collection[str] = ()  # Known only to a draft that players watch or read.
        self.is_veiled = False  # Whether its words are for the players.
        # The rest is for `telling`.
        self.name = ""
        self.title: Callable[[Campaign[C, W, R]], str] = lambda _: self.name
        self.rule: Callable[[Draft[C, W, R]], object] | None = None  # Gives the same words again.
        self.subject = ""  # The id of the record that an action is for.
        self.named: set[str] = set()  # Ids that the user chose. One secret among them hides its words.
        self.waiver = ""
        self._copied: set[str] = set()

    def afresh(
        self, before: Campaign[C, W, R], secret_ids: Collection[str] | None = None
    ) -> "Draft[C, W, R]":
        """An empty draft for the same viewer. With `secret_ids`, its words are for the players."""
        draft = Draft(self.game, before, self.content_source)
        draft.viewer, draft.is_veiled = self.viewer, self.is_veiled or secret_ids is not None
        draft.secret_ids = self.secret_ids if secret_ids is None else secret_ids
        return draft

    @property
    def content(self) -> Content:
        return self.content_source(self.game, self.campaign)

    @property
    def rules(self) -> R:
        return self.campaign.rules

    def edit_rules(self) -> R:
        if self.campaign.rules is self.before.rules:
            self.campaign.rules = self.before.rules.clone()
        return self.campaign.rules

    @property
    def world(self) -> W:
        if self.campaign.world is self.before.world:
            self.campaign.world = self.before.world.clone()
        return self.campaign.world

    @property
    def board(self) -> Board:
        if self.campaign.board is self.before.board:
            self.campaign.board = self.before.board.clone()
        return self.campaign.board

    def map(self, encounter_id: str) -> Map:
        """An encounter's map, with only its top open: replace its lists and dicts to change them."""
        maps = self.campaign.maps
        for index, each in enumerate(maps):
            if each.encounter == encounter_id:
                maps[index] = each.model_copy() if is_sealed(each) else each
                return maps[index]
        raise NotPossible("That encounter has no map.")

    def page(self, page_id: str) -> Page:
        """Change its title, its standing and whether it is known through `game.factions`."""
        is_stored = any(each.id == page_id for each in self.campaign.pages)
        if not is_stored and (blank := self.game.factions.blank_page(self.campaign, page_id)):
            self.campaign.pages = [*self.campaign.pages, blank]
        page = by_id(self.campaign.pages, page_id, "That page is no longer in the notebook.")
        if is_sealed(page):
            original, page = page, page.clone()
            self.campaign.pages = [page if each is original else each for each in self.campaign.pages]
        return page

    def read_page(self, page_id: str) -> Page:
        """As the notebook shows it. To read only."""
        return by_id(
            self.game.factions.pages(self.campaign), page_id, "That page is no longer in the notebook."
        )

    def discard_page(self, page_id: str) -> None:
        self.game.factions.hand_back(self, page := self.page(page_id))
        self.campaign.pages = [each for each in self.campaign.pages if each is not page]
        self.campaign.page_trash = [*self.campaign.page_trash, page]

    def add_pages(self, pages: Collection[Page]) -> None:
        if len(self.campaign.pages) + len(pages) > MOST_PAGES:
            raise NotPossible(f"A notebook holds at most {MOST_PAGES:,} pages.")
        self.campaign.pages = [*self.campaign.pages, *pages]
        for page in pages:
            if page.kind is PageKind.FACTION:
                self.game.factions.take_over(self, self.page(page.id))

    def tell_of_page(self, page: Page, headline: str) -> None:
        """Tells the players of a page that they now know, or know more of."""
        self.headline = headline
        self.about.append(page.id)
        self.log(page.name, Happening.REVEALED)

    def character(self, character_id: str) -> C:
        character: C = self._copy(character_id)
        return character

    def record(self, record_id: str) -> Record:
        """A character, an NPC, or one that the world holds."""
        if any(record.id == record_id for record in self.campaign.world.records()):
            return next(record for record in self.world.records() if record.id == record_id)
        record: Record = self._copy(record_id)
        return record

    def party(self) -> list[C]:
        return [self.character(character.id) for character in self.campaign.party()]

    def add(self, character: C) -> C:
        self.add_all([character])
        return character

    def add_all(self, characters: Sequence[C]) -> None:
        self.keep_colours()
        self.campaign.characters += characters
        self.keep_colours()
        self._copied.update(character.id for character in characters)
        if self.campaign.solo and len(self.campaign.characters) > 1:
            self.campaign.solo = False  # A second character makes it a campaign.
            self.campaign.name = self.campaign.name or f"{self.campaign.characters[0].title} and company"

    def keep_colours(self) -> None:
        """Stores the colours that the characters have been dealt, so that what follows moves none."""
        self.campaign.colours = dealt_colours(self.campaign)

    def add_npc(self, npc: Npc) -> Npc:
        """Whoever is new is the GM's, even a copy of someone that the players know."""
        npc.to_players = ToPlayers.UNMET
        if not (npc.colour or npc.encounter):
            npc.colour = rarest_colour(npc, self.campaign)
        self.campaign.npcs.append(npc)
        self._copied.add(npc.id)
        return npc

    def discard(self, record_id: str) -> None:
        records, index = self._place(record_id)
        if records is self.campaign.characters:
            self.keep_colours()
        trash = self.campaign.npc_trash if records is self.campaign.npcs else self.campaign.trash
        trash.append(records.pop(index))
        self._copied.discard(record_id)
        self.about.append(record_id)

    def restore(self, record_id: str) -> None:
        for character in [c for c in self.campaign.trash if c.id == record_id]:
            self.add(character.clone())
            self.campaign.trash.remove(character)
        for npc in [n for n in self.campaign.npc_trash if n.id == record_id]:
            self.campaign.npc_trash.remove(npc)
            restored = npc.clone()
            if all(encounter.id != npc.encounter for encounter in self.campaign.board.encounters):
                restored.encounter = ""  # Its encounter has gone, so it joins the roster.
            if restored.name:
                beside = self.campaign.foes(restored.encounter)
                restored.name = untaken(restored.name, (other.name for other in beside))
            self.campaign.npcs.append(restored)
            self._copied.add(restored.id)

    def log(self, line: str | Thrown, kind: Happening | None = None, *, about: str = "") -> None:
        """Adds what the facts cannot tell, such as dice or a reason, to this change's journal entry.

        A line `about` an id that is secret or out of sight is for the GM alone. The rest may be told to all.
        """
        if not (self.is_veiled and about and self._is_unseen(about)):
            self.lines.append(line)
        self.kind = kind or self.kind

    def _is_unseen(self, record_id: str) -> bool:
        states = ((each, each.find(record_id)) for each in (self.before, self.campaign))
        return record_id in self.secret_ids or all(who and is_out_of_sight(each, who) for each, who in states)

    def note(self, text: str, *, private: bool = False) -> None:
        self.headline, self.kind, self.is_private_note = text, Happening.NOTE, private

    def mark_note(self, place: int, *, private: bool, retracted: bool) -> None:
        """Second thoughts about the note at that place in the journal, however old it is."""
        self.marks[place], self.quiet = {"private": private, "retracted": retracted}, True

    def concerned(self) -> list[str]:
        """The ids of all the characters and NPCs that were asked for, changed or not."""
        return [*self.about, *sorted(self._copied)]

    def settle(self) -> list[Record]:
        """Validates the copies, drops those that came out the same, and returns the records changed."""
        campaign, before = self.campaign, self.before
        changed: list[Record] = []
        for name in ("characters", "npcs"):
            records, earlier = getattr(campaign, name), getattr(before, name)
            # Looking into every record of a large party would take longer than the rest of a click.
            unlike = [
                (i, *pair) for i, pair in enumerate(zip_longest(records, earlier)) if pair[0] is not pair[1]
            ]
            was = {old.id: old for _, _, old in unlike if old is not None}
            for index, record, _ in unlike:
                if record is not None and record.id in self._copied:
                    if self.game.keep_links and record != was.get(record.id):
                        self.game.keep_links(record, self.content)
                    if name == "characters" and self.game.planner:
                        self.game.planner.tidy(record)
                    records[index] = _settled(record, was.get(record.id))
                    if records[index] is not was.get(record.id):
                        changed.append(records[index])
        for index, each in enumerate(campaign.maps):
            if not is_sealed(each):
                campaign.maps[index] = _settled(each, before.map_of(each.encounter))
        if campaign.pages is not before.pages:
            campaign.pages = [each if is_sealed(each) else each.clone() for each in campaign.pages]
        campaign.rules = _settled(campaign.rules, before.rules)
        campaign.board = _settled(campaign.board, before.board)
        campaign.world = _settled(campaign.world, before.world)
        if campaign.world is not before.world:
            changed += campaign.world.records()
        campaign.last_seen = last_seen_after(before, campaign, changed, self.named)
        return changed

    def _copy(self, record_id: str) -> Any:
        records, index = self._place(record_id)
        if record_id not in self._copied:
            self._copied.add(record_id)
            records[index] = records[index].clone()
        return records[index]

    def _place(self, record_id: str) -> tuple[list[Any], int]:
        lists: tuple[list[Any], ...] = (self.campaign.characters, self.campaign.npcs)
        for records in lists:
            for index, record in enumerate(records):
                if record.id == record_id:
                    return records, index
        raise NotPossible("That character is no longer in the campaign.")


def _settled(copy: Any, original: Any) -> Any:
    if copy is original or copy == original:
        return original
    settled = copy.clone()
    settled.model_fields_set.clear()
    # Undo keeps hundreds of states, so they share what is the same. Waivers are still added after this.
    for name, was in vars(original).items() if original is not None else ():
        if name != "waivers" and vars(settled).get(name) == was:
            waivable = isinstance(was, Record)  # Such as a ship, which the world holds.
            vars(settled)[name] = was.model_copy(update={"waivers": [*was.waivers]}) if waivable else was
    return settled


AnyDraft = Draft[Any, Any, Any]
