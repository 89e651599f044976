"""Hands, armour and what is carried."""

from skybuilder.basics.errors import NotPossible
from skybuilder.games.skys_limit.content import AnyItem, Armour, Food, Ride, Weapon
from skybuilder.games.skys_limit.model import DAY, Being, Dose, Place, Possession
from skybuilder.model.base import by_id, new_id
from skybuilder.model.content import E

HANDS = 2
SHELF_LIFE = 5 * DAY


def at(who: Being, place: Place) -> list[Possession]:
    return [possession for possession in who.gear if possession.place is place]


def find(who: Being, possession_id: str) -> Possession:
    return by_id(who.gear, possession_id, f"{who.title} no longer has that.")


def item_of(who: Being, possession_id: str, kind: type[E]) -> E:
    """Raises `NotPossible` unless they have it and it is of that kind."""
    item = find(who, possession_id).item
    if not isinstance(item, kind):
        raise NotPossible(f"{item.name} cannot be used like that.")
    return item


def hands_for(item: AnyItem) -> int:
    return item.hands if isinstance(item, Weapon) else 1


def hands_used(who: Being) -> int:
    return sum(hands_for(possession.item) for possession in at(who, Place.HANDS))


def natural(possession: Possession) -> bool:
    return isinstance(possession.item, Weapon) and possession.item.natural


def ready(possession: Possession) -> bool:
    return possession.place is Place.HANDS or natural(possession)


def is_wild(possession: Possession) -> bool:
    return isinstance(possession.item, Ride) and bool(possession.item.wild) and not possession.tamed


def in_use(who: Being) -> list[Armour | Ride | Weapon]:
    """The armour worn, the weapons ready and the ride under way. Two of a name count once."""
    found: dict[str, Armour | Ride | Weapon] = {}
    for held in who.gear:
        match held.item:
            case Armour() if held.place is Place.WORN:
                found[held.item.name] = held.item
            case Weapon() if ready(held):
                found[held.item.name] = held.item
            case Ride() if held.under_way:
                found[held.item.name] = held.item
    return list(found.values())


def takes_poison(item: AnyItem) -> bool:
    """Poisions: food, and melee weapons that are not plasma."""
    if isinstance(item, Weapon):
        return not (item.plasma or item.ranged)
    return isinstance(item, Food)


def coat(who: Being, possession_id: str, dose: Dose) -> None:
    """Poisons one of a stack."""
    possession = find(who, possession_id)
    if possession.count > 1:
        possession.count -= 1
        possession = possession.model_copy(update={"id": new_id(), "count": 1}).clone()
        who.gear.append(possession)
    possession.dose = dose


def perishable(possession: Possession) -> bool:
    return isinstance(possession.item, Food) and not possession.item.keeps


def spoiled(possession: Possession) -> bool:
    """Rotten Food: five days out of proper storage."""
    return perishable(possession) and possession.age >= SHELF_LIFE


def stack(gear: list[Possession], new: Possession) -> None:
    """Each mount or vehicle stands apart."""
    for old in gear if new.place is Place.CARRIED and not isinstance(new.item, Ride) else ():
        if old.model_dump(exclude={"id", "count"}) == new.model_dump(exclude={"id", "count"}):
            old.count += new.count
            return
    gear.append(new)


def add(who: Being, item: AnyItem, count: int = 1) -> None:
    """A weapon goes to free hands and armour on to a bare back. The rest is carried."""
    place = Place.CARRIED
    if count == 1 and isinstance(item, Weapon) and not item.natural:
        place = Place.HANDS if hands_used(who) + item.hands <= HANDS else place
    elif count == 1 and isinstance(item, Armour) and not at(who, Place.WORN):
        place = Place.WORN
    stack(who.gear, Possession(item=item.clone(), place=place, count=count))


def use_up(who: Being, possession_id: str, count: int = 1) -> None:
    possession = find(who, possession_id)
    possession.count -= count
    if possession.count < 1:
        who.gear.remove(possession)


def throw(who: Being, possession_id: str) -> None:
    """One of a stack leaves their gear, until `pick_up`."""
    possession = find(who, possession_id)
    one = possession.clone()
    one.id, one.count = new_id() if possession.count > 1 else possession.id, 1
    use_up(who, possession_id)
    who.thrown.append(one)


def fits_in_hand(who: Being, item: AnyItem) -> bool:
    return hands_used(who) + hands_for(item) <= HANDS


def pick_up(who: Being) -> None:
    """All that they have thrown. What was in hand goes back there, if a hand is free."""
    for each in who.thrown:
        each.place = each.place if fits_in_hand(who, each.item) else Place.CARRIED
        stack(who.gear, each)
    who.thrown = []


def move(who: Being, possession_id: str, place: Place) -> None:
    """Moves one of a stack. Armour that is put on changes places with what was worn."""
    possession = find(who, possession_id)
    if place is Place.WORN and not isinstance(possession.item, Armour):
        raise NotPossible(f"{possession.item.name} is not armour, so it cannot be worn.")
    if possession.place is place:
        return
    if isinstance(possession.item, Ride):
        raise NotPossible(f"{possession.item.name} is for riding, and cannot be held.")
    one = possession.clone()
    one.id, one.place, one.count = new_id() if possession.count > 1 else possession.id, place, 1
    use_up(who, possession_id)
    for worn in at(who, place) if place is Place.WORN else ():
        move(who, worn.id, Place.CARRIED)
    stack(who.gear, one)
