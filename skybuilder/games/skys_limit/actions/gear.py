"""What someone holds, wears and carries."""

from collections.abc import Callable

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count
from skybuilder.engine.action import on_record, on_record_in_campaign
from skybuilder.games.skys_limit import body, inventory
from skybuilder.games.skys_limit.content import AnyItem, Count, Food, Ride
from skybuilder.games.skys_limit.first_kit import KIT_MEALS
from skybuilder.games.skys_limit.model import Being, Place, VoyageDraft
from skybuilder.model.base import by_id

_MOVES = {Place.HANDS: "Take {} in hand", Place.WORN: "Put on {}", Place.CARRIED: "Pack {}"}


def _naming(words: str) -> Callable[[Being, str], str]:
    return lambda who, possession_id: words.format(inventory.find(who, possession_id).item.name)


@on_record(
    lambda _, items: f"Add {items[0].name if len(items) == 1 else count(len(items), 'item')}", players=True
)
def add_gear(who: Being, items: list[AnyItem]) -> None:
    for item in items:
        inventory.add(who, item)


@on_record("Choose {item.name}", players=True)
def pack_kit(who: Being, item: AnyItem) -> None:
    """For a first kit, in which food comes by three meals."""
    inventory.add(who, item, KIT_MEALS if isinstance(item, Food) else 1)


def _unpacking(who: Being, item_id: str) -> str:
    return f"Take back {by_id((held.item for held in who.gear), item_id, 'That is not packed.').name}"


@on_record(_unpacking, players=True, enforce=False)
def unpack_kit(who: Being, item_id: str) -> None:
    """Takes back all that they have of one entry."""
    who.gear = [held for held in who.gear if held.item.id != item_id]


@on_record_in_campaign(
    lambda who, possession_id, place: _naming(_MOVES[place])(who, possession_id), players=True
)
def move_gear(draft: VoyageDraft, who: Being, possession_id: str, place: Place) -> None:
    """Taking a thing in hand or putting it on is their own action. Anyone can pack it for them."""
    if place is not Place.CARRIED:
        body.require_able(who, draft.rules)
    inventory.move(who, possession_id, place)


@on_record_in_campaign(_naming("Eat {}"), players=True)
def eat_food(draft: VoyageDraft, who: Being, possession_id: str) -> None:
    """For good food. What has gone off or is poisoned takes a roll, and is refused here."""
    held = inventory.find(who, possession_id)
    if held.dose or inventory.spoiled(held):
        raise NotPossible(f"Eating {held.item.name} takes a roll.")
    body.eat(who, draft.rules, possession_id)


@on_record(_naming("Take the poison off {}"), players=True)
def remove_poison(who: Being, possession_id: str) -> None:
    inventory.find(who, possession_id).dose = None


@on_record(_naming("One more: {}"), players=True)
def one_more(who: Being, possession_id: str) -> None:
    held = inventory.find(who, possession_id)
    if isinstance(held.item, Ride):
        inventory.add(who, held.item)
    else:
        held.count += 1


@on_record(_naming("One fewer: {}"), players=True)
def one_fewer(who: Being, possession_id: str) -> None:
    inventory.use_up(who, possession_id)


@on_record(_naming("Drop {}"), players=True)
def drop_gear(who: Being, possession_id: str) -> None:
    """The whole stack."""
    who.gear.remove(inventory.find(who, possession_id))


@on_record("Pick up what was thrown", players=True, offers=lambda who, _: [()] if who.thrown else [])
def pick_up_thrown(who: Being) -> None:
    """From the sheet, where it costs nothing."""
    inventory.pick_up(who)


@on_record("Edit {item.name}", players=True)
def edit_gear(who: Being, possession_id: str, item: AnyItem) -> None:
    inventory.find(who, possession_id).item = item.clone()


@on_record("Update {item.name}", enforce=False)
def update_gear(who: Being, possession_id: str, item: AnyItem) -> None:
    """To the entry as its pack now has it. What that breaks is flagged."""
    edit_gear(who, possession_id, item)


@on_record("Store food", players=True, enforce=False)
def store_food(who: Being, possession_id: str, stored: bool, age: Count) -> None:
    """`age` is the hours that it has spent out of storage."""
    food = inventory.find(who, possession_id)
    food.stored, food.age = stored, age


@on_record(
    _naming("Get off {}"), players=True, offers=lambda who, _: [(p.id,) for p in who.gear if p.under_way]
)
def stop_ride(who: Being, possession_id: str) -> None:
    inventory.find(who, possession_id).under_way = False
