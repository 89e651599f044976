"""The kinds of entry that a pack holds. Entries refer to each other by id."""

from collections.abc import Collection
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.expression import parse
from skybuilder.model.base import Model
from skybuilder.model.content import Entry


@lru_cache(maxsize=256)  # A party carries the same few weapons many times over.
def _canonical(text: str) -> str:
    try:
        return str(parse(text))
    except NotPossible as error:
        raise ValueError(str(error)) from error


Count = Annotated[int, Field(ge=0)]
Damage = Annotated[str, AfterValidator(_canonical)]


class EffectType(StrEnum):
    SKILL_BONUS = "skill_bonus"
    MAX_HP = "max_hp"
    MAX_MP = "max_mp"
    HP_REGEN = "hp_regen"
    ARMOUR = "armour"
    UNARMED = "unarmed"
    LANGUAGE = "language"
    NO_BREATH = "no_breath"
    NO_FOOD = "no_food"
    REROLL = "reroll"
    NIGHT_SIGHT = "night_sight"
    HAND_ACTIONS = "hand_actions"
    MOVEMENT = "movement"
    SAFE_FALL = "safe_fall"
    SLEEP = "sleep"


class Effect(Model):
    type: EffectType
    amount: int = 1
    skill: str = ""


class Prices(Entry):
    """What LP buy. A stat, skill or ability with a `cost` of its own overrides these."""

    kind: Literal["prices"] = "prices"
    stat: Count = 1
    skill: Count = 1
    ability: Count = 0
    stat_base: Count = 0
    stat_cap: Count = 99
    skill_cap: Count = 99


class Stat(Entry):
    kind: Literal["stat"] = "stat"
    short: str = ""
    cost: Count | None = None

    @model_validator(mode="after")
    def _abbreviate(self) -> Self:
        short = self.short.strip() or self.name[:3].upper()
        if short != self.short:  # This runs on a sealed stat too, as when a roll of it is stored.
            self.short = short
        return self


class Group(StrEnum):
    COMBAT = "combat"
    FIELD = "field"
    SOCIAL = "social"
    TECHNICAL = "technical"
    VEHICLE = "vehicle"
    MAGIC = "magic"
    LANGUAGE = "language"


Guard = Literal["", "parry", "block"]
Use = Literal["", "unarmed", "dodge", "parry", "block", "taming", "riding", "native"]


class Skill(Entry):
    """`use` names the rule that calls for this skill."""

    kind: Literal["skill"] = "skill"
    stat: str = ""
    group: Group = Group.FIELD
    use: Use = ""
    cost: Count | None = None


class Ability(Entry):
    kind: Literal["ability"] = "ability"
    cost: Count | None = None
    uses: Count = 0  # Each day. With none, it is always at work.
    effects: list[Effect] = []


SPELL_REACH = 15  # Ruling: magic is like combat, so a spell that lists no range works out to Long.


class Spell(Entry):
    kind: Literal["spell"] = "spell"
    skill: str = ""
    needs: Count = 1
    mp: Count = 0
    damage: Damage | None = None
    healing: Damage | None = None
    cures: bool = False  # It ends a poison.
    area: bool = False  # One roll catches several targets.
    reach: Count = SPELL_REACH  # In metres, which only a map holds it to. With 0, any distance.
    radius: Count = 0  # In metres around a spot, which a map measures for a spell with several targets.
    resisted: str = ""  # The skill that opposes it. Without one, only damage can be dodged.
    effects: list[Effect] = []  # What it leaves on its target.
    turns: Count = 0  # How many of the target's turns those last. With none, up to an hour.


class Condition(Entry):
    """Drink, hunger or an injury, as the GM names it."""

    kind: Literal["condition"] = "condition"
    penalty: Count = 0
    effects: list[Effect] = []
    turns: Count = 0  # How many of its bearer's turns it lasts. With none, until the GM ends it.
    turns_begun: Count = 0

    def state(self) -> Collection[str]:
        return ("turns_begun",)

    @property
    def turns_left(self) -> int | None:
        """Those that are still to start. At 0 it ends with the present one."""
        return max(0, self.turns - self.turns_begun) if self.turns else None


class Band(StrEnum):
    MELEE = "melee"
    MEDIUM = "medium"
    LONG = "long"
    NO_RANGE = "no_range"


REACH = {Band.MELEE: 3, Band.MEDIUM: 10, Band.LONG: 15}  # Metres.


class Item(Entry):
    """Whatever can be owned."""

    price: Count = 0  # In credits.


class Weapon(Item):
    kind: Literal["weapon"] = "weapon"
    skill: str = ""
    guard: Guard = ""
    damage: Damage = "1d6"
    band: Band = Band.MELEE
    loss: Count = 0  # Damage lost for each full 5 m.
    hands: Count = 1
    plasma: bool = False
    natural: bool = False  # Part of the body: always ready, and never handed over.
    thrown: bool = False  # An attack with it leaves the hand.
    accuracy: int = 0  # Added to the skill for an attack with it.
    effects: list[Effect] = []  # While it is ready.

    @property
    def ranged(self) -> bool:
        """Whether it is thrown, loses damage over distance, or is listed past a staff's reach."""
        return self.thrown or bool(self.loss) or self.band in (Band.LONG, Band.NO_RANGE)

    @property
    def reach(self) -> Band:
        """The furthest band that it works in. Ruling: for a ranged weapon, that is at least Long."""
        return Band.LONG if self.ranged and self.band is not Band.NO_RANGE else self.band

    def loss_at(self, metres: int) -> int:
        """The damage lost over that distance."""
        return metres // 5 * self.loss


class Armour(Item):
    kind: Literal["armour"] = "armour"
    rating: Count = 1
    effects: list[Effect] = []  # While it is worn.


class Food(Item):
    kind: Literal["food"] = "food"
    keeps: bool = False


class Remedy(Item):
    kind: Literal["remedy"] = "remedy"
    power: Count = 1
    rounds: Count = 1


class Poison(Item):
    kind: Literal["poison"] = "poison"
    power: Count = 1
    rounds: Count = 1


class Antidote(Item):
    kind: Literal["antidote"] = "antidote"
    chance: Count = 50


class Gear(Item):
    kind: Literal["gear"] = "gear"
    effects: list[Effect] = []


class Ride(Item):
    """A mount or a vehicle."""

    kind: Literal["ride"] = "ride"
    skill: str = ""
    speed: Count = 60  # Metres a turn.
    seats: Count = 1
    wild: Count = 0  # Of a mount that must be tamed before it is ridden.
    effects: list[Effect] = []  # While it is under way.


AnyItem = Weapon | Armour | Food | Remedy | Poison | Antidote | Gear | Ride
Buyable = Stat | Skill | Ability
