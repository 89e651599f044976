"""NightSky's characters and NPCs, and the game's house rules."""

from abc import abstractmethod
from enum import StrEnum
from typing import Annotated, ClassVar

from pydantic import Field

from skybuilder.games.nightsky.content import Attribute, Carried, Item, Points, Weapon, Wound
from skybuilder.model.base import Model, Origin, new_id
from skybuilder.model.campaign import Campaign, Character, Npc, Record, Status, World
from skybuilder.model.content import NpcTemplate
from skybuilder.model.house_rules import HouseRules, Setting


class StartingRoll(Model):
    total: int = Field(ge=1)
    faces: list[int] = []  # Empty where only the total was typed.
    typed: bool = False


class Change(Model):
    """One character's share of a rest or of growth. It holds all that withdrawing it needs."""

    history: ClassVar = ("healed",)

    id: str = Field(default_factory=new_id)
    reason: str
    session: int = Field(default=0, ge=0)
    shifts: dict[Attribute, int] = {}
    growth: dict[Attribute, int] = {}  # How each best moved: up by a shift past it, or down for good.
    healed: list[Wound] = []
    eased: dict[str, Points] = {}  # What it made good of the losses to wounds that stayed, by their ids.


class Guard(StrEnum):
    READY = "ready"
    ATTACKED = "just attacked"
    RECKLESS = "after a reckless attack"
    OPEN = "not defending"
    UNAWARE = "unaware"


class Kit(Model):
    weapons: list[Weapon] = []
    items: list[Item] = []


class Camp(World, Kit):
    """The party's stash."""


class Figure(Record, Kit):
    """Whoever makes tests and takes wounds: a player character or an NPC."""

    concept: str = ""
    wounds: list[Wound] = []
    stance: Guard = Guard.READY  # Or not defending, or unaware.
    exposure: Guard = Guard.READY  # Or what their own attack costs them until their next turn.

    @abstractmethod
    def current(self, attribute: Attribute) -> int: ...

    def best(self, attribute: Attribute) -> int:
        """An NPC keeps no earlier value, but for what its wounds have taken."""
        return self.current(attribute) + self.lost_to_wounds(attribute)

    def lost_to_wounds(self, attribute: Attribute) -> int:
        return sum(wound.taken.get(attribute, 0) for wound in self.wounds)

    def is_spent(self, attribute: Attribute) -> bool:
        return not self.current(attribute)

    @property
    def is_dead(self) -> bool:
        return self.is_spent(Attribute.VITALITY)

    def things(self) -> list[Carried]:
        return [*self.weapons, *self.items, *self.wounds]

    def conditions(self) -> list[Guard]:
        return [guard for guard in (self.exposure, self.stance) if guard is not Guard.READY]


class Foe(Npc, Figure):
    scores: dict[Attribute, Annotated[int, Field(ge=0)]] = {}  # One that is left out is 10.

    def current(self, attribute: Attribute) -> int:
        return self.scores.get(attribute, 10)


class FoeTemplate(NpcTemplate):
    npc: Foe


AnyEntry = Annotated[Item | Weapon | Wound | FoeTemplate, Field(discriminator="kind")]


class Adventurer(Character, Figure):
    rolls: dict[Attribute, StartingRoll] = {}
    rerolls: int = Field(default=0, ge=0)
    swaps: int = Field(default=0, ge=0)
    drift: dict[Attribute, int] = {}  # The rises and falls marked on the sheet in play.
    changes: list[Change] = []

    def rolled(self, attribute: Attribute) -> int:
        return self.rolls[attribute].total if attribute in self.rolls else 0

    def best(self, attribute: Attribute) -> int:
        """The roll, with all growth and lasting loss since: what a full rest brings it back to."""
        growth = sum(change.growth.get(attribute, 0) for change in self.changes)
        return max(0, self.rolled(attribute) + growth)

    def tally(self, attribute: Attribute) -> int:
        """It is below 0 only once a gain that was since spent has been withdrawn."""
        shifts = sum(change.shifts.get(attribute, 0) for change in self.changes)
        return self.rolled(attribute) + shifts + self.drift.get(attribute, 0)

    def current(self, attribute: Attribute) -> int:
        return max(0, self.tally(attribute))

    def is_spent(self, attribute: Attribute) -> bool:
        return attribute in self.rolls and not self.current(attribute)

    @property
    def is_dead(self) -> bool:
        """By vitality 0, or by the referee's word."""
        return super().is_dead or self.status is Status.DEAD

    def unrolled(self) -> list[Attribute]:
        return [attribute for attribute in Attribute if attribute not in self.rolls]


def _difficulty(label: str, example: str) -> Setting:
    return Setting(label, f"The target for {example}.", Origin.STARTER, high=40, group="Difficulty table")


class Rules(HouseRules):
    combat: Annotated[
        bool,
        Setting(
            "Combat rules",
            "Attacks, defence and turn order, as Ben Bridle gives them in “Nerves and steel”.",
            Origin.RULING,
        ),
    ] = True
    wounds_lower: Annotated[
        bool,
        Setting(
            "Wounds lower attributes",
            "A wound takes the points that it lists until it heals, so that a fight can end.",
            Origin.STARTER,
        ),
    ] = True
    ammunition: Annotated[
        int,
        Setting("Starting ammunition", "What comes with a bow or sling from the list.", Origin.RULING),
    ] = 12
    easy: Annotated[int, _difficulty("Easy", "what most people manage, such as scaling a fence")] = 5
    moderate: Annotated[int, _difficulty("Moderate", "an even chance, such as forcing a stuck door")] = 10
    hard: Annotated[int, _difficulty("Hard", "what takes talent, such as swimming a river in flood")] = 15
    extreme: Annotated[int, _difficulty("Extreme", "a feat, such as staring down a bear")] = 20

    def losses(self, wound: Wound) -> Points:
        """What a new wound takes. Our figures are hidden with the rest of the Starter content."""
        counts = self.wounds_lower and (self.starter_content or wound.origin is Origin.YOURS)
        return wound.lowers if counts else {}

    def difficulties(self) -> tuple[dict[str, int], Origin]:
        """The table and whose it is. Ours is hidden with the rest of the Starter content."""
        fields = type(self).model_fields
        table = {name: getattr(self, name) for name in ("easy", "moderate", "hard", "extreme")}
        if any(target != fields[name].default for name, target in table.items()):
            return table, Origin.YOURS
        return table if self.starter_content else {}, Origin.STARTER


Night = Campaign[Adventurer, Camp, Rules]
