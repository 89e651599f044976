"""The notebook's pages, as they are stored. `skybuilder.notebook` reads them."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from hashlib import sha256

from pydantic import Field

from skybuilder.basics.words import signed
from skybuilder.model.base import Model, Origin, new_id

MOST_PAGES = 10_000
MOST_PAGE_BYTES = 2_000_000
MOST_STANDING = 3
STANDINGS = {number: signed(number) for number in range(-MOST_STANDING, MOST_STANDING + 1)}
STARTER_NOTE = "*Starter: by Skybuilder, not the author.*"  # In the text, so that every outlet has it.

_LONGEST_KEPT = 4000
_PICTURE = re.compile(r"\(picture:([0-9a-f]{64})")


class PageKind(StrEnum):
    PLAN = "plan"
    RECAP = "recap"
    PLACE = "place"
    FACTION = "faction"
    HANDOUT = "handout"
    TABLE = "table"  # A random table.
    PLAIN = "plain"


# What one and several are called, in the order that they are listed.
KIND_NAMES = {
    PageKind.PLAN: ("Session plan", "Session plans"),
    PageKind.RECAP: ("Recap", "Recaps"),
    PageKind.PLACE: ("Place", "Places"),
    PageKind.FACTION: ("Faction", "Factions"),
    PageKind.HANDOUT: ("Handout", "Handouts"),
    PageKind.TABLE: ("Random table", "Tables"),
    PageKind.PLAIN: ("Page", "Pages"),
}
# Lucide's names, for the window and for phones.
KIND_ICONS = {
    PageKind.PLAN: "list-checks",
    PageKind.RECAP: "history",
    PageKind.PLACE: "map-pin",
    PageKind.FACTION: "flag",
    PageKind.HANDOUT: "mail",
    PageKind.TABLE: "dices",
    PageKind.PLAIN: "file-text",
}


class Audience(StrEnum):
    """Who reads a passage of a page that the players know."""

    ALL = "all"
    GM = "gm"
    REVEALED = "revealed"  # It was the GM's, and can be again.


class Passage(Model):
    """A run of Markdown. Secrecy is in this structure and never in the text, so no typing can undo it.

    A link is `[[@ID]]`, with `#Heading` and `|label` if it has them, and a live embed is `![[@ID]]`.
    A picture is `![words](picture:KEY)`.
    """

    id: str = Field(default_factory=new_id)
    text: str = ""
    audience: Audience = Audience.ALL


class Member(Model):
    id: str  # Of a character or an NPC.
    is_known: bool = False  # Whether the players know that they belong.


class Faction(Model):
    """What a faction has beside its page's text. The ids of whatever is in the trash stay, for its return."""

    goal: str = ""
    is_goal_known: bool = False
    standing: int = 0  # With the party.
    plans: list[str] = []  # The ids of clocks on the board.
    members: list[Member] = []
    force: str = ""  # Where the game's world holds its name, standing and secrecy: its id there.


class NoteSource(Model):
    """The note that a page was imported from. The digests tell which of the two has changed since."""

    vault: str = ""
    path: str = ""  # Within the vault.
    digest: str = ""
    page_digest: str = ""
    pictures: dict[str, str] = {}  # Their file names, by key. A name could give a secret away.


class Drafted(Model):
    """Which game session a page is the recap of."""

    session: int
    digest: str  # Of its latest draft.


def digest_of(text: str) -> str:
    return sha256(text.strip().encode(errors="replace")).hexdigest()[:16]


def draft_digest(text: str, unseen: str) -> str:
    """Of a recap's open text, and of the GM-only passage under it, if any."""
    return digest_of(text) + (digest_of(unseen) if unseen.strip() else "")


class Page(Model):
    id: str = Field(default_factory=new_id)
    kind: PageKind = PageKind.PLAIN
    title: str = ""
    tags: list[str] = []
    passages: list[Passage] = []
    is_known: bool = False
    is_pinned: bool = False  # It stays open beside an encounter. One page at most is.
    properties: str = ""  # An imported note's YAML, as it was typed.
    source: NoteSource | None = None
    faction: Faction | None = None  # It outlives a change of kind, and counts only on a faction's page.
    drafted: Drafted | None = None
    origin: Origin = Origin.YOURS

    @property
    def name(self) -> str:
        return self.title.strip() or "Untitled page"

    @property
    def text(self) -> str:
        return "\n\n".join(passage.text for passage in self.passages)

    @property
    def is_as_drafted(self) -> bool:
        """Whether it is a recap whose text nobody has changed, revealed or made secret."""
        if self.drafted is None or any(each.audience is Audience.REVEALED for each in self.passages):
            return False
        text, unseen = (
            "\n\n".join(each.text for each in self.passages if each.audience is audience)
            for audience in (Audience.ALL, Audience.GM)
        )
        return self.drafted.digest == draft_digest(text, unseen)

    def open_faction(self) -> Faction:
        """For a copy that is being changed."""
        self.faction = self.faction or Faction()
        return self.faction

    def picture_keys(self) -> list[str]:
        return [key for passage in self.passages for key in _picture_keys(passage.text)]


def recap_page(pages: Iterable[Page], session: int) -> Page | None:
    """The first, should one come back from the trash beside a newer."""
    return next((page for page in pages if page.drafted and page.drafted.session == session), None)


@lru_cache(maxsize=4 * MOST_PAGES)
def _keys_in(text: str) -> tuple[str, ...]:
    return tuple(_PICTURE.findall(text))


def _picture_keys(text: str) -> tuple[str, ...]:
    """A long text is not kept, or each state of it that was saved while typing would be."""
    if "(picture:" not in text:
        return ()
    return _keys_in(text) if len(text) < _LONGEST_KEPT else tuple(_PICTURE.findall(text))
