"""Weapons, possessions and wounds, with their figures and effects."""

from collections.abc import Collection
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from skybuilder.basics.words import dotted, signed
from skybuilder.model.base import Model, Origin
from skybuilder.model.content import Entry


class Attribute(StrEnum):
    """The core rules. They are rolled in this order."""

    STRENGTH = "strength"
    DEXTERITY = "dexterity"
    VITALITY = "vitality"
    INTUITION = "intuition"
    PRESENCE = "presence"

    @property
    def short(self) -> str:
        return self[:3].upper()


USES = {
    Attribute.STRENGTH: "Heave, haul, hit and force",
    Attribute.DEXTERITY: "Jump, climb, throw and aim",
    Attribute.VITALITY: "Endure, strain and survive",
    Attribute.INTUITION: "Notice, deduce and keep watch",
    Attribute.PRESENCE: "Daunt, sway and keep your nerve",
}


class DefenceEffect(Model):
    """Always counts towards defence."""

    type: Literal["defence"] = "defence"
    amount: int

    def __str__(self) -> str:
        return f"{signed(self.amount)} defence"


class RollEffect(Model):
    """Modifies a test of one attribute, where the referee agrees that it applies."""

    type: Literal["test"] = "test"
    attribute: Attribute
    amount: int

    def __str__(self) -> str:
        return f"{signed(self.amount)} on {self.attribute} tests"


Effect = Annotated[DefenceEffect | RollEffect, Field(discriminator="type")]


class Thing(Entry):
    """Anything that a character carries, gladly or not."""

    effects: list[Effect] = []

    @property
    def figures(self) -> str:
        return dotted(*map(str, self.effects))

    def modifier(self, attribute: Attribute) -> int:
        return sum(e.amount for e in self.effects if isinstance(e, RollEffect) and e.attribute is attribute)


class Item(Thing):
    kind: Literal["item"] = "item"
    quantity: int = Field(default=1, ge=0)
    armour: int = Field(default=0, ge=0)  # The vitality that it saves from each weapon's wound, while worn.
    packed: bool = False  # Armour that has been taken off.

    def state(self) -> Collection[str]:
        return ("quantity", "packed")

    @property
    def figures(self) -> str:
        return dotted(f"armour {self.armour}" if self.armour else "", super().figures)

    @property
    def label(self) -> str:
        return self.name if self.quantity == 1 else f"{self.name} ×{self.quantity}"


Points = dict[Attribute, Annotated[int, Field(ge=1)]]


def loss_words(points: Points) -> str:
    return ", ".join(f"{signed(-amount)} {attribute}" for attribute, amount in points.items())


class Wound(Thing):
    kind: Literal["wound"] = "wound"
    lowers: Points = {}  # What it takes as it is suffered, where the house rule is on.
    taken: Points = {}  # What it has taken from whoever has it, and will give back as it heals.

    def state(self) -> Collection[str]:
        return ("taken",)

    def loss_text(self, points: Points) -> str:
        """'−4 vitality'. The author gives his wounds no figures, so ours are marked."""
        losses = loss_words(points)
        return f"{losses} (Starter)" if losses and self.origin is Origin.RULEBOOK else losses

    @property
    def figures(self) -> str:
        return dotted(self.loss_text(self.taken), super().figures)

    def listed_figures(self, lowers: Points) -> str:
        """For one that nobody has suffered yet."""
        return dotted(self.loss_text(lowers), super().figures)


class Strike(Model):
    """Nerves and steel. `metres` is the reach in melee, and the increment at range."""

    metres: int = Field(ge=1)
    wound: str
    worse: str = ""

    def __str__(self) -> str:
        """As tables and forms write it."""
        return f"{self.metres} m, {'/'.join(filter(None, (self.wound, self.worse)))}"

    @property
    def wounds(self) -> str:
        return f"{self.wound} or {self.worse}" if self.worse else self.wound


TOO_HEAVY = -3  # To hit, for someone with less strength than a weapon's heft.


class Weapon(Thing):
    kind: Literal["weapon"] = "weapon"
    melee: Strike | None = None
    ranged: Strike | None = None
    ammunition: str = ""
    shots: int = Field(default=0, ge=0)
    break_target: int = Field(default=0, ge=0)  # Of the strength test after a melee hit; 0 for none.
    to_hit: int = 0
    heft: int = Field(default=0, ge=0)  # The strength that it takes to use it well.
    piercing: int = Field(default=0, ge=0)  # The armour that it ignores.
    broken: bool = False
    thrown: bool = False  # It lies where it fell, until it is picked up.
    natural: bool = False  # Teeth or claws, which cannot be looted.

    def state(self) -> Collection[str]:
        return ("shots", "broken", "thrown")

    @property
    def out_of_use(self) -> str:
        """'broken', 'thrown' or nothing."""
        return "broken" if self.broken else "thrown" if self.thrown else ""

    @property
    def ways(self) -> list[str]:
        strikes = {"reach": self.melee, "range": self.ranged}
        return [f"{measure} {it.metres} m, {it.wounds}" for measure, it in strikes.items() if it]

    @property
    def qualities(self) -> list[str]:
        """All that sets it apart, beyond its reach and wounds."""
        own = {
            f"{signed(self.to_hit)} to hit": self.to_hit,
            f"{signed(TOO_HEAVY)} under strength {self.heft}": self.heft,
            f"ignores {self.piercing} armour": self.piercing,
        }
        return [*(words for words, value in own.items() if value), *map(str, self.effects)]

    @property
    def figures(self) -> str:
        return dotted(*self.ways, *self.qualities)

    @property
    def ranged_verb(self) -> str:
        return "Shoot" if self.ammunition else "Throw"

    @property
    def is_for_a_distance(self) -> bool:
        """First of all, that is. A knife can be thrown, but is not."""
        return bool(self.ranged and (self.ammunition or not self.melee))

    @property
    def usual_attribute(self) -> Attribute:
        return Attribute.DEXTERITY if self.is_for_a_distance else Attribute.STRENGTH

    @property
    def icon(self) -> str:
        return "bow-arrow" if self.is_for_a_distance else "hand-fist" if self.natural else "sword"

    @property
    def frailty(self) -> str:
        if not self.break_target:
            return ""
        return f"A blow that lands breaks it, unless strength beats {self.break_target}."


Carried = Weapon | Item | Wound

BARE_HANDS = Weapon(
    id="bare-hands",
    name="Bare hands",
    origin=Origin.RULING,
    melee=Strike(metres=1, wound="bruise", worse="batter"),
    natural=True,
)
