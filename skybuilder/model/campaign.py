"""A campaign and the parts of a character that all games share."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import Field

from skybuilder.model.base import Model, Origin, new_id
from skybuilder.model.board import Board, Encounter, Stage
from skybuilder.model.caches import Cache
from skybuilder.model.house_rules import HouseRules
from skybuilder.model.maps import Map
from skybuilder.model.notebook import Page
from skybuilder.model.problems import Waiver
from skybuilder.model.versions import Version


class Square(Model):
    """A part of a picture, in its pixels."""

    left: int = Field(ge=0)
    top: int = Field(ge=0)
    side: int = Field(ge=1)


class Uncropped(Model):
    """The picture that a portrait was cut from, so that it can be cut again. It never reaches the players."""

    picture: str  # Like `portrait`, a key of the table's portraits.
    portrait: str  # What was cut from it. It no longer applies once the record has another.
    square: Square


class Record(Model):
    """Whatever has a wizard and a sheet of its own: a character, or a ship."""

    noun: ClassVar[str] = "character"

    id: str = Field(default_factory=new_id)
    name: str = ""
    notes: str = ""
    gm_notes: str = ""
    portrait: str = ""  # A key of the table's portraits, which stay out of undo's snapshots.
    uncropped: Uncropped | None = None
    emblem: str = ""  # One that was chosen. Without it, the emblem follows from the role.
    colour: str = ""  # Likewise. See `model/face.py`.
    draft_step: str = ""  # The wizard step last seen. Empty once creation has ended.
    waivers: list[Waiver] = []

    @property
    def title(self) -> str:
        return self.name.strip() or f"Unnamed {self.noun}"

    @property
    def is_draft(self) -> bool:
        return bool(self.draft_step)

    @property
    def whole_picture(self) -> Uncropped | None:
        """What the present portrait was cut from, if that is kept."""
        return self.uncropped if self.uncropped and self.uncropped.portrait == self.portrait else None


class Status(StrEnum):
    ACTIVE = "active"
    ABSENT = "absent"
    RETIRED = "retired"
    DEAD = "dead"


class Character(Record):
    pronouns: str = ""
    status: Status = Status.ACTIVE

    @property
    def in_play(self) -> bool:
        """Party actions skip drafts and whoever is absent, retired or dead."""
        return self.status is Status.ACTIVE and not self.is_draft


class ToPlayers(StrEnum):
    UNMET = "unmet"  # Secret until it takes part in a running encounter, or the GM reveals it.
    KNOWN = "known"
    LURKING = "lurking"  # Never met, and secret until the GM reveals it.
    HIDDEN = "hidden"  # Once known, and secret until the GM reveals it again.


class Tie(Model):
    """What an NPC is to one of the party."""

    id: str = Field(default_factory=new_id)
    character: str = ""  # An id. Without one, it is to the whole party.
    text: str = ""
    is_known: bool = False


class Npc(Record):
    """Free of the limits on player characters. A game's subclass adds its few numbers, all with defaults."""

    noun: ClassVar[str] = "NPC"

    origin: Origin = Origin.YOURS
    encounter: str = ""  # The id of the encounter that this copy is in. Empty in the roster.
    tags: list[str] = []
    strength: str = ""  # In words, such as one of the generator's. No rule reads it.
    behaviour: str = ""
    look: str = ""
    motive: str = ""
    quirk: str = ""
    to_players: ToPlayers = ToPlayers.UNMET
    public_name: str = ""  # What the players call it, if not by its name.
    figures_revealed: bool = False
    role_emblem: str = ""  # From its template or its role in the generator.
    home: str = ""  # The id of a place's page.
    is_home_known: bool = False
    ties: list[Tie] = []

    def cut_ties(self) -> None:
        """For a copy, which has no part in its original's story."""
        self.home, self.is_home_known, self.ties = "", False, []

    @property
    def was_met(self) -> bool:
        return self.to_players in (ToPlayers.KNOWN, ToPlayers.HIDDEN)

    @property
    def is_known(self) -> bool:
        return self.to_players is ToPlayers.KNOWN

    @property
    def emblem_for_players(self) -> str:
        """Its role's emblem, unless a public name disguises it."""
        return "" if self.public_name.strip() else self.role_emblem

    @property
    def name_for_players(self) -> str:
        return self.public_name.strip() or self.name


class World(Model):
    """What a game keeps for the whole table, such as a ship or the time of day."""

    def records(self) -> Sequence[Record]:
        return ()

    def shelved(self) -> list[Any]:
        """Its own list of records put aside, such as a ship given up: saved, but never handed out."""
        return []


C = TypeVar("C", bound=Character)
W = TypeVar("W", bound=World)
R = TypeVar("R", bound=HouseRules)


class Campaign(Model, Generic[C, W, R]):
    """One state of a campaign. Once a table holds it, it is never changed, only replaced."""

    game: str
    id: str = Field(default_factory=new_id)
    name: str = ""
    solo: bool = False  # A character on its own is a campaign of one.
    received: str = ""  # The digest of the outside file that this was copied from, if any.
    exchanges: dict[str, list[Version]] = {}  # By character: the latest seen from each other copy.
    colours: dict[str, str] = {}  # By character: the one dealt on joining, for while none is chosen.
    session: int = Field(default=0, ge=0)
    in_session: bool = False
    packs: dict[str, bool] = {}  # The user's packs that have been switched on or off here, by id.
    rules: R
    world: W
    characters: list[C] = []
    trash: list[C] = []
    board: Board = Field(default_factory=Board)
    maps: list[Map] = []  # Apart from the board, which each of its changes copies whole.
    caches: list[Cache] = []  # A game's own campaign type narrows their gear.
    cache_trash: list[Cache] = []
    pages: list[Page] = []  # The notebook. Players get theirs from `View.notebook`.
    page_trash: list[Page] = []
    npcs: list[Npc] = []  # A game's own campaign type narrows these four to its kind of NPC.
    npc_trash: list[Npc] = []
    foes_as_entered: list[Npc] = []  # Copies before their fight, for a duplicate of its encounter.
    last_seen: list[Npc] = []  # Known NPCs who have changed out of the players' sight, as they were before.

    @classmethod
    def model_rebuild(cls, **how: Any) -> bool | None:
        """pydantic would build this class too, at every launch, though only a game's own is validated."""
        return None if cls is Campaign else super().model_rebuild(**how)

    @property
    def title(self) -> str:
        if self.solo and self.characters:
            return self.characters[0].title
        return self.name.strip() or "Unnamed campaign"

    def party(self) -> list[C]:
        return [character for character in self.characters if character.in_play]

    def records(self) -> list[Record]:
        """Those that belong to the players. NPCs are not among them."""
        return [*self.characters, *self.world.records()]

    def at_the_table(self) -> list[Record]:
        """The party, and then what the world holds that is finished, such as a ship."""
        return [*self.party(), *(record for record in self.world.records() if not record.is_draft)]

    def roster(self) -> list[Npc]:
        return self.foes("")

    def foes(self, encounter_id: str) -> list[Npc]:
        """Its copies, and the roster's NPCs who are in it as themselves."""
        cast = next((each.cast for each in self.board.encounters if each.id == encounter_id), ())
        return [npc for npc in self.npcs if npc.encounter == encounter_id or npc.id in cast]

    def encounter_of(self, npc: Npc) -> Encounter | None:
        """A copy's own, or the running one if a named NPC is in it."""
        own = (e for e in self.board.encounters if e.id == npc.encounter or e.stage is Stage.RUNNING)
        return next((each for each in own if each.holds(npc)), None)

    def is_seen(self, npc: Npc) -> bool:
        """Whether the players know of them, and if they are in the running encounter, that they are there."""
        running = self.board.running
        return npc.is_known and not (running and npc.id in running.unseen)

    def map_of(self, encounter_id: str) -> Map | None:
        return next((each for each in self.maps if each.encounter == encounter_id), None)

    def map_in_play(self) -> Map | None:
        running = self.board.running
        return self.map_of(running.id) if running else None

    def picture_keys(self) -> list[str]:
        """Of all the large pictures that it names, each once."""
        on_pages = (key for page in (*self.pages, *self.page_trash) for key in page.picture_keys())
        return sorted({*(each.picture.key for each in self.maps if each.picture), *on_pages} - {""})

    def find(self, record_id: str) -> Record | None:
        for records in (self.characters, self.world.records(), self.npcs):
            for record in records:
                if record.id == record_id:
                    return record
        return None

    def character(self, character_id: str) -> C:
        for character in self.characters:
            if character.id == character_id:
                return character
        raise KeyError(character_id)
