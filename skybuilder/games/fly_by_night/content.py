"""The kinds of entry in this game's packs."""

import re
from collections.abc import Collection
from typing import Annotated, Literal, TypeVar

from pydantic import Field, NonNegativeInt

from skybuilder.basics.words import dotted
from skybuilder.games.fly_by_night.effects import Effect, Rule, procedures
from skybuilder.games.fly_by_night.stats import Action
from skybuilder.model.base import Origin
from skybuilder.model.content import Content, Entry, id_for, name_key

Dots = dict[Action, Annotated[int, Field(ge=0, le=12)]]
_MAKER, _LONG_NAME = re.compile(r"^.*\S['’]s? +(?=\S)"), 24


ABOUT_OTHER_PLAYBOOKS = "Taking one of theirs needs the GM's leave."


class Playbook(Entry):
    """It opens the abilities and contacts that point to it, and also those that it names."""

    kind: Literal["playbook"] = "playbook"
    question: str = ""
    dots: Dots = {}
    abilities: list[str] = []
    contacts: list[str] = []

    def names(self, kind: type[Entry]) -> list[str]:
        return self.abilities if kind is Ability else self.contacts

    def opens(self, entry: "Ability | Contact") -> bool:
        if entry.playbook_id in ("", self.id):
            return True
        return any(name_key(name) == name_key(entry.name) for name in self.names(type(entry)))


class Force(Entry):
    kind: Literal["force"] = "force"
    inhuman: bool = False
    complications: list[str] = []


class Ability(Entry):
    """One with no playbook is open to all. `force` and `follower` are filled in on a character's copy."""

    kind: Literal["ability"] = "ability"
    playbook_id: str = ""
    effects: list[Effect] = []
    force: Force | None = None
    follower: str = ""

    def state(self) -> Collection[str]:
        return ("force", "follower")

    @property
    def reputation(self) -> int:
        """What the crew gains with the ability's force."""
        return sum(effect.amount for effect in procedures(self.effects, Rule.PATRON, Rule.FAMILY))

    def has(self, rule: Rule) -> bool:
        return bool(procedures(self.effects, rule))


class Contact(Entry):
    scope = "playbook_id"

    kind: Literal["contact"] = "contact"
    playbook_id: str = ""


class Part(Entry):
    kind: Literal["part"] = "part"
    effects: list[Effect] = []

    @property
    def short_name(self) -> str:
        """A long name without its maker: "Ramkin and Foolhardy's Blunderbuss" is the Blunderbuss."""
        return _MAKER.sub("", self.name) if len(self.name) > _LONG_NAME else self.name


class Trauma(Entry):
    kind: Literal["trauma"] = "trauma"


class Obligation(Entry):
    kind: Literal["obligation"] = "obligation"


class Discovery(Entry):
    kind: Literal["discovery"] = "discovery"
    complications: list[str] = []


class ReadyPort(Entry):
    """What a port's page is written from, when it is put on the chart."""

    kind: Literal["port"] = "port"
    trade: str = ""
    secret: str = ""


class Job(Entry):
    """`cargo` names an item that the crew is given to deliver."""

    kind: Literal["job"] = "job"
    pay: NonNegativeInt = 0
    cargo: str = ""
    twist: str = ""


class Item(Entry):
    """`units` is the room that it takes in the hold. `personal` marks one chosen at creation.

    `freight` is offered for the hold, and not for anyone's pockets.
    """

    kind: Literal["item"] = "item"
    units: NonNegativeInt = 1
    alcohol: bool = False
    freight: bool = False
    personal: bool = False

    def state(self) -> Collection[str]:
        return ("personal",)


class Look(Entry):
    kind: Literal["look"] = "look"


Tied = TypeVar("Tied", Ability, Contact)


def on_offer(content: Content, kind: type[Tied], book: Playbook | None) -> list[Tied]:
    """All of the kind. A name in the playbook that no pack describes is offered as just that name."""
    entries = content.all(kind)
    if book:
        bare = {name_key(name): name for name in book.names(kind) if not content.named(kind, name)}
        for key, name in bare.items():
            # It has the id that a table would give it, so a description imported later finds its copies.
            entry_id = id_for(kind.model_fields["kind"].default, key)
            entries.append(kind(id=entry_id, name=name, playbook_id=book.id, pack=book.pack))
    return entries


def figures(entry: Entry) -> str:
    """An entry's numbers in a line. The descriptions in packs already say when an effect applies."""
    if isinstance(entry, Playbook):
        return dotted(*(f"{action.title()} {dots}" for action, dots in entry.dots.items()))
    if isinstance(entry, Ability | Part):
        own = entry.origin is Origin.YOURS
        return dotted(*(f"{e.label} {e.when if own else ''}".strip() for e in entry.effects))
    if isinstance(entry, Force):
        return "Non-human" if entry.inhuman else ""
    if isinstance(entry, ReadyPort):
        return entry.trade
    if isinstance(entry, Job):
        return dotted(f"Pays {entry.pay} coin" if entry.pay else "Pays no coin", entry.cargo)
    return "Alcohol" if isinstance(entry, Item) and entry.alcohol else ""
