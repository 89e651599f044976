"""A game's adventure as `adventures/<game>.toml` has it. docs/adventures.md describes the file."""

import tomllib
from functools import cache
from typing import Any

from skybuilder.model.base import Model
from skybuilder.model.notebook import digest_of
from skybuilder_resources import RESOURCES


class WrittenCharacter(Model):
    name: str
    pronouns: str
    notes: str  # Their stake in the story, which their player reads.
    choices: dict[str, str]  # For the game's `ready_made.choose`.
    emblem: str = ""  # Where their role's is another character's too.


class Figures(Model):
    """Where an NPC's numbers come from, so that they follow the packs and the generator."""

    template: str = ""
    role: str = ""
    strength: str = ""  # Of a role. Without one, it is the weakest.
    figures: dict[str, Any] = {}  # Fields of the game's NPC, in place of the template's.


class WrittenNpc(Figures):
    name: str
    look: str
    motive: str
    quirk: str = ""
    behaviour: str = ""
    gm_notes: str = ""
    home: str = ""  # A page's title.
    ties: dict[str, str] = {}  # By a ready character's name.


class WrittenFoe(Figures):
    npc: str = ""  # The name of one who takes part as themselves. Otherwise these are copies.
    name: str = ""
    number: int = 1
    arrives: int | None = None


class WrittenEncounter(Model):
    name: str
    gm_notes: str
    foes: list[WrittenFoe] = []
    clocks: dict[str, int] = {}  # Their sizes, by name.
    threats: dict[str, int] = {}  # Clocks that the party is not out to fill.
    map: dict[str, Any] = {}  # Drawn as a Starter map is.


class WrittenClock(Model):
    name: str
    size: int


class WrittenCache(Model):
    name: str
    gm_notes: str
    finds: dict[str, int]
    encounter: str = ""


class WrittenRoute(Model):
    start: str  # The title of a place's page, as `end` is.
    end: str
    length: int


class Adventure(Model):
    title: str
    pitch: str  # It gives nothing away.
    rules: dict[str, Any] = {}  # House rules, for a campaign that is made for it.
    world: dict[str, str] = {}  # What comes with the characters, for the game's `ready_made.choose_world`.
    route: list[WrittenRoute] = []  # For the game's `ready_made.chart_routes`.
    character: list[WrittenCharacter]
    npc: list[WrittenNpc]
    clock: list[WrittenClock]
    encounter: list[WrittenEncounter]
    cache: list[WrittenCache]
    page: list[dict[str, Any]]  # As in an example's notebook. The first says how to run it.

    def id_of(self, name: str) -> str:
        """The same in every campaign, so a part is found again after a renaming. It spells no secret."""
        return digest_of(f"{self.title}\n{name}")

    @property
    def page_ids(self) -> list[str]:
        return [self.id_of(each["title"]) for each in self.page]

    @property
    def ids(self) -> dict[str, str]:
        """Of all its named parts but the characters, by name."""
        names = [
            *(each["title"] for each in self.page),
            *(each.name for each in self.npc),
            *(each.name for each in self.clock),
            *(each.name for each in self.cache),
            *(name for each in self.encounter for name in (each.name, *each.clocks, *each.threats)),
        ]
        return {name: self.id_of(name) for name in names}


@cache
def adventure_of(game_id: str) -> Adventure | None:
    """It is shared, so only read it. A game need not have one."""
    file = RESOURCES / "adventures" / f"{game_id}.toml"
    return Adventure.model_validate(tomllib.loads(file.read_text("utf-8"))) if file.exists() else None
