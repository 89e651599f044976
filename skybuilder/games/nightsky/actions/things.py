"""Taking, editing and dropping weapons, possessions and wounds."""

from pydantic import NonNegativeInt

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import Request, on_record, on_record_in_campaign
from skybuilder.games.nightsky.actions import NightDraft
from skybuilder.games.nightsky.actions.figures import put_current
from skybuilder.games.nightsky.content import Attribute, Carried, Item, Weapon, Wound
from skybuilder.games.nightsky.model import Figure, Rules
from skybuilder.games.nightsky.resolver import worn
from skybuilder.model.base import by_id, new_id


def take(hero: Figure, entry: Carried, rules: Rules, saved: int = 0) -> None:
    """A copy of a listed entry. More of a possession joins what is there; all else stands apart.

    `saved` is the vitality that armour keeps from a wound.
    """
    thing = entry.clone()
    twin = next((each for each in hero.things() if each.id == thing.id), None)
    if isinstance(twin, Item) and isinstance(thing, Item):
        twin.quantity += thing.quantity
        return
    if twin or isinstance(thing, Wound):
        thing.id = new_id()
    if isinstance(thing, Weapon) and thing.ammunition:
        thing.shots = rules.ammunition
    if isinstance(thing, Wound):
        lower(hero, thing, rules, saved)
    keep_thing(hero, thing)


def lower(who: Figure, wound: Wound, rules: Rules, saved: int) -> None:
    """The wizard takes a character's attributes as they stand, wounds and all."""
    losses = {} if who.draft_step else dict(rules.losses(wound))
    if Attribute.VITALITY in losses:
        losses[Attribute.VITALITY] -= saved
    wound.taken = {
        each: min(points, who.current(each)) for each, points in losses.items() if who.current(each)
    }
    for attribute, points in wound.taken.items():
        put_current(who, attribute, who.current(attribute) - points)


def _keeping(hero: Figure, thing: Carried) -> str:
    if any(each.id == thing.id for each in hero.things()):
        return f"Edit {thing.name}"
    return f"{'Suffer' if isinstance(thing, Wound) else 'Take'} {thing.name}"


@on_record(_keeping, players=True)
def keep_thing(hero: Figure, thing: Carried) -> None:
    """Adds it, or puts it in the place of the one with its id. It lowers no attribute."""
    thing = thing.clone()
    if isinstance(thing, Weapon):
        hero.weapons = list(({w.id: w for w in hero.weapons} | {thing.id: thing}).values())
    elif isinstance(thing, Item):
        hero.items = list(({i.id: i for i in hero.items} | {thing.id: thing}).values())
    else:
        hero.wounds = list(({w.id: w for w in hero.wounds} | {thing.id: thing}).values())


def held(hero: Figure, thing_id: str) -> Carried:
    return by_id(hero.things(), thing_id, "That is no longer on the sheet.")


def _removing(hero: Figure, thing_id: str) -> str:
    thing = held(hero, thing_id)
    return f"{'Heal' if isinstance(thing, Wound) else 'Drop'} {thing.name}"


@on_record(_removing, players=True, offers=lambda hero, _: [(thing.id,) for thing in hero.things()])
def remove_thing(hero: Figure, thing_id: str) -> None:
    """A wound gives back what it took."""
    for wound in (each for each in hero.wounds if each.id == thing_id):
        for attribute, points in wound.taken.items():
            put_current(hero, attribute, hero.current(attribute) + points)
    hero.weapons = [weapon for weapon in hero.weapons if weapon.id != thing_id]
    hero.items = [item for item in hero.items if item.id != thing_id]
    hero.wounds = [wound for wound in hero.wounds if wound.id != thing_id]


@on_record_in_campaign("Take {weapon.name}", players=True)
def take_weapon(draft: NightDraft, hero: Figure, weapon: Weapon) -> None:
    """From a list, and so with its starting ammunition."""
    take(hero, weapon, draft.rules)


@on_record_in_campaign("Take {item.name}", players=True)
def take_possession(draft: NightDraft, hero: Figure, item: Item) -> None:
    take(hero, item, draft.rules)


@on_record_in_campaign("Suffer {wound.name}", players=True)
def suffer_wound(draft: NightDraft, hero: Figure, wound: Wound) -> None:
    take(hero, wound, draft.rules)


def taking(record_id: str, entry: Carried) -> Request[None]:
    """For an entry of any kind from a list."""
    if isinstance(entry, Weapon):
        return take_weapon.request(record_id, entry)
    if isinstance(entry, Item):
        return take_possession.request(record_id, entry)
    return suffer_wound.request(record_id, entry)


def _counting(hero: Figure, thing_id: str, number: int) -> str:
    thing = held(hero, thing_id)
    return f"Count {thing.ammunition if isinstance(thing, Weapon) else thing.name}"


@on_record(_counting, players=True, merge=True)
def count_thing(hero: Figure, thing_id: str, number: NonNegativeInt) -> None:
    """Sets how many there are of a possession, or how many shots a weapon has."""
    thing = held(hero, thing_id)
    if isinstance(thing, Wound):
        raise NotPossible("A wound has no count.")
    if isinstance(thing, Weapon):
        thing.shots = number
    else:
        thing.quantity = number


def held_weapon(hero: Figure, weapon_id: str) -> Weapon:
    return by_id(hero.weapons, weapon_id, "That is no longer on the sheet.")


@on_record(
    lambda hero, weapon_id, broken: f"{'Break' if broken else 'Mend'} {held_weapon(hero, weapon_id).name}",
    players=True,
    offers=lambda hero, _: [(weapon.id, not weapon.broken) for weapon in hero.weapons],
)
def set_broken(hero: Figure, weapon_id: str, broken: bool) -> None:
    held_weapon(hero, weapon_id).broken = broken


@on_record(
    lambda hero, weapon_id: f"Pick up {held_weapon(hero, weapon_id).name}",
    players=True,
    offers=lambda hero, _: [(weapon.id,) for weapon in hero.weapons if weapon.thrown],
)
def pick_up(hero: Figure, weapon_id: str) -> None:
    """Ruling: it takes no action, and the referee says whether they can get to it."""
    held_weapon(hero, weapon_id).thrown = False


@on_record(
    lambda hero, item_id, on: f"{'Put on' if on else 'Take off'} {held(hero, item_id).name}",
    players=True,
    offers=lambda hero, _: [(item.id, item is not worn(hero)) for item in hero.items if item.armour],
)
def wear_armour(hero: Figure, item_id: str, on: bool) -> None:
    """Any other suit comes off."""
    suit = held(hero, item_id)
    if not isinstance(suit, Item) or not suit.armour:
        raise NotPossible(f"{suit.name} is not armour.")
    if on and not suit.quantity:
        raise NotPossible(f"{hero.title} has no {suit.name} left.")
    for item in (each for each in hero.items if each.armour):
        item.packed = not (on and item is suit)
