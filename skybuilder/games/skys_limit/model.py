"""What is saved: characters, NPCs, the time of day and the house rules."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from skybuilder.engine.draft import Draft
from skybuilder.games.skys_limit.content import (
    Ability,
    AnyItem,
    Buyable,
    Condition,
    Count,
    Effect,
    Poison,
    Prices,
    Skill,
    Spell,
    Stat,
)
from skybuilder.model.base import Model, Origin, new_id
from skybuilder.model.campaign import Campaign, Npc, Record, World
from skybuilder.model.content import NpcTemplate
from skybuilder.model.house_rules import HouseRules, Setting
from skybuilder.model.loadouts import Outfitted
from skybuilder.model.plans import PlanStep

DAY = 30
PERIOD = 6


class Place(StrEnum):
    HANDS = "hands"
    WORN = "worn"
    CARRIED = "carried"


class Dose(Model):
    poison: Poison
    severity: Count


class Possession(Model):
    id: str = Field(default_factory=new_id)
    item: AnyItem = Field(discriminator="kind")
    place: Place = Place.CARRIED
    count: int = Field(default=1, ge=1)
    age: Count = 0  # Hours that food has spent out of proper storage.
    stored: bool = False
    dose: Dose | None = None  # On a blade, or in food.
    under_way: bool = False  # A ride that they are on.
    trust: Count = 0  # A wild mount's successful taming rolls so far.
    tamed: bool = False


class LedgerLine(Model):
    """An award of LP or, with a `target`, a purchase at the price paid."""

    id: str = Field(default_factory=new_id)
    lp: int
    target: str = ""
    points: Count = 0
    reason: str = ""
    session: Count = 0


class PlannedPurchase(PlanStep):
    entry: Buyable = Field(discriminator="kind")
    score: Count = 0  # The points to reach in a stat or a skill.


class Ongoing(Model):
    """A recovery item at work or, with `hp` below zero, a poison."""

    name: str
    hp: int  # Each round.
    rounds: Count


class Lasting(Model):
    """What a spell or a use of an ability leaves on someone. An hour ends it, if its turns have not."""

    name: str
    effects: list[Effect]
    turns: Count | None = None  # Those of its bearer that are still to start.


class Breath(Model):
    rounds: Count = 0  # Without air so far.
    owed: Count = 0  # Dice of damage not yet thrown.


class Being(Record):
    """What the rules of play ask of characters and NPCs alike."""

    stats: list[Stat] = []
    skills: list[Skill] = []
    linked: list[Skill] = []  # Untrained skills from a pack that its gear, powers or the rules call for.
    abilities: list[Ability] = []
    spells: list[Spell] = []
    start: dict[str, Count] = {}  # Points at creation, by the id of the stat or skill.
    gear: list[Possession] = []
    thrown: list[Possession] = []  # Lying where they fell, until they are picked up.
    credits: Count = 0
    damage: Count = 0
    mp_spent: Count = 0
    hp_accrued: Count = 0
    since_meal: Count = 0
    sickness: list[Count] = []  # Damage still to come from rotten food, hour by hour.
    used: dict[str, Count] = {}  # Today's uses, by the id of the ability.
    conditions: list[Condition] = []
    ongoing: list[Ongoing] = []
    lasting: list[Lasting] = []
    airless: Breath | None = None
    knocked_out: bool = False
    wakes_in: Count = 0  # Rounds. With none, a knockout lasts until an hour passes.


class Traveller(Outfitted, Being):
    story: str = ""
    as_is: bool = False  # The numbers come from paper, so no budget applies to them.
    paper_hp: Count | None = None
    paper_mp: Count | None = None
    prices: Prices | None = None
    paid: dict[str, Count] = {}  # LP spent at creation, by id.
    kit_cost: Count | None = 0  # Credits spent at creation. None while the first kit is still being chosen.
    fluent: list[str] = []  # Languages that an ability gives at 99.
    ledger: list[LedgerLine] = []
    plan: list[PlannedPurchase] = []


class Stranger(Npc, Being):
    """A person or, with a wild value, a creature."""

    max_hp: Count = 30
    max_mp: Count = 0
    hide: Count = 0  # Armour of its own, under whatever it wears.
    untrained: Count = 25  # Stands in for every skill that is not listed.
    needs_air: bool = True
    wild: Count | None = None
    trust: Count = 0  # Successful taming rolls so far.
    tamed_by: str = ""
    seats: Count = 0  # The riders that a creature carries once it is tame.


class ReadyMade(NpcTemplate):
    npc: Stranger


class Calendar(World):
    hours: Count = 0  # Since the first day began.
    stash: list[Possession] = []
    credits: Count = 0  # In the stash.

    @property
    def day(self) -> int:
        return self.hours // DAY + 1

    @property
    def period(self) -> int:
        return self.hours % DAY // PERIOD + 1

    def __str__(self) -> str:
        return f"Day {self.day}, period {self.period}, {self.hours % DAY:02}:00"


class Rules(HouseRules):
    budget: Annotated[
        int,
        Setting(
            "Starting LP", "What a new character has to spend.", Origin.STARTER, 0, 9999, group="Creation"
        ),
    ] = 450
    starting_hp: Annotated[
        int, Setting("Starting HP", "Maximum HP before abilities.", Origin.STARTER, 1, 999, group="Creation")
    ] = 45
    starting_mp: Annotated[
        int, Setting("Starting MP", "Maximum MP before abilities.", Origin.STARTER, 0, 999, group="Creation")
    ] = 25
    starting_credits: Annotated[
        int,
        Setting(
            "Starting credits",
            "What a new character has for gear. They keep the rest.",
            Origin.STARTER,
            0,
            99999,
            group="Creation",
        ),
    ] = 600
    session_lp: Annotated[
        int, Setting("LP per session", "The award offered when a game session ends.", Origin.RULEBOOK, 0, 999)
    ] = 10
    opposed_damage: Annotated[
        Literal["1/4", "1/3", "1/2", "2/3", "3/4"],
        Setting(
            "Damage after an opposing success",
            "The share that gets through a successful Dodge, Parry or Block. Armour then applies.",
            Origin.RULING,
            choices={
                "1/4": "A quarter",
                "1/3": "A third",
                "1/2": "Half",
                "2/3": "Two thirds",
                "3/4": "Three quarters",
            },
        ),
    ] = "1/2"
    hunger_penalty: Annotated[
        int,
        Setting(
            "Hunger penalty", "Taken from skill and stat rolls after a day without a meal.", Origin.RULING
        ),
    ] = 5


Voyage = Campaign[Traveller, Calendar, Rules]
VoyageDraft = Draft[Traveller, Calendar, Rules]
