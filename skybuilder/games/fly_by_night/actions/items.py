"""Possessions, cargo and coin."""

from collections.abc import Callable

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import Request, on_record, on_record_in_campaign
from skybuilder.games.fly_by_night.content import Item
from skybuilder.games.fly_by_night.effects import Rule
from skybuilder.games.fly_by_night.inventory import acquired, item_among, pay, ship_of, take_out
from skybuilder.games.fly_by_night.model import CrewCampaign, CrewDraft, Ship, Skyfarer
from skybuilder.games.fly_by_night.npc import Figure

Holder = Skyfarer | Ship | Figure


def _items(holder: Holder) -> list[Item]:
    return holder.cargo if isinstance(holder, Ship) else holder.items


def _name(holder: Holder, item_id: str) -> str:
    return item_among(_items(holder), item_id).name


def _gaining(holder: Holder, item: Item) -> str:
    if isinstance(holder, Skyfarer):
        return f"Gain {item.name}"
    return f"{'Load' if isinstance(holder, Ship) else 'Add'} {item.name}"


@on_record(_gaining, players=True)
def gain_item(holder: Holder, item: Item) -> None:
    """Something found or given, at no cost."""
    _items(holder).append(acquired(item))


@on_record(
    lambda holder, item_id: (
        f"{'Remove' if isinstance(holder, Figure) else 'Discard'} {_name(holder, item_id)}"
    ),
    players=True,
    enforce=False,
    offers=lambda holder, _: [(item.id,) for item in _items(holder)],
)
def discard_item(holder: Holder, item_id: str) -> None:
    take_out(_items(holder), item_id)


@on_record_in_campaign("Gain {item.name}", players=True)
def find_in_supplies(draft: CrewDraft, who: Skyfarer, item: Item) -> None:
    """Rulebook: Supplies. It costs one."""
    who.require_awake()
    ship = ship_of(draft)
    if not ship.supplies:
        raise NotPossible("There are no supplies left to rummage through.")
    ship.supplies -= 1
    gain_item(who, item)


@on_record_in_campaign("Gain {item.name}", players=True)
def find_in_pockets(draft: CrewDraft, who: Skyfarer, item: Item) -> None:
    """Bulging Pockets."""
    who.require_awake()
    pockets = who.procedure(Rule.COIN_FOR_ITEM)
    if pockets is None:
        raise NotPossible(f"{who.title} has no ability that turns coin into an item.")
    pay(draft, who, pockets.amount)
    gain_item(who, item)


def ways_to_gain(campaign: CrewCampaign, who: Skyfarer) -> dict[Callable[[str, Item], Request[None]], str]:
    """What makes each request that brings them an item, with its label."""
    ways: dict[Callable[[str, Item], Request[None]], str] = {gain_item.request: "Found or given"}
    if campaign.world.launched:
        ways[find_in_supplies.request] = "Spend 1 supply"
    if pockets := who.procedure(Rule.COIN_FOR_ITEM):
        ways[find_in_pockets.request] = f"From your pockets, for {pockets.amount} coin"
    return ways


@on_record_in_campaign(lambda who, item_id: f"Stow {_name(who, item_id)}", players=True)
def stow(draft: CrewDraft, who: Skyfarer, item_id: str) -> None:
    gain_item(ship_of(draft), take_out(who.items, item_id))


@on_record_in_campaign(lambda ship, item_id, who_id: f"Fetch {_name(ship, item_id)}", players=True)
def fetch(draft: CrewDraft, ship: Ship, item_id: str, who_id: str) -> None:
    """From the hold to that character."""
    draft.character(who_id).items.append(take_out(ship.cargo, item_id))


@on_record_in_campaign("Pay in the purse", players=True)
def pay_in_purse(draft: CrewDraft, who: Skyfarer) -> None:
    if not who.purse:
        raise NotPossible(f"{who.title}'s purse is empty.")
    ship_of(draft).coin += who.purse
    who.purse = 0
