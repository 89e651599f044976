"""Coin, possessions and the hold (Ships, Supplies)."""

from skybuilder.basics.errors import NotPossible
from skybuilder.games.fly_by_night.content import Item, Job
from skybuilder.games.fly_by_night.model import CrewCampaign, CrewDraft, Ship, Skies, Skyfarer
from skybuilder.model.base import Origin, by_id, new_id
from skybuilder.model.content import Content, name_key


def ship_of(draft: CrewDraft) -> Ship:
    if ship := draft.world.launched:
        return ship
    raise NotPossible("The crew has no ship yet.")


def funds(campaign: CrewCampaign, who: Skyfarer) -> int:
    ship = campaign.world.launched
    return who.purse + (ship.coin if ship else 0)


def pay(draft: CrewDraft, who: Skyfarer, coin: int) -> None:
    """From the purse first, if anything is in it, and then from the ship."""
    ship = draft.world.launched
    to_hand = funds(draft.campaign, who)
    if coin > to_hand:
        raise NotPossible(f"{who.title} needs {coin} coin, and has {to_hand} to spend.")
    own = min(coin, who.purse)
    who.purse -= own
    if ship:
        ship.coin -= coin - own


def acquired(item: Item) -> Item:
    """A copy that is a thing of its own, and none of creation's three."""
    return item.model_copy(update={"id": new_id(), "personal": False})


def item_called(content: Content, name: str, origin: Origin = Origin.YOURS) -> Item:
    """With a pack's figures, if one has an item of that name."""
    return acquired(content.named(Item, name) or Item(name=name, origin=origin))


def jobs_needing(world: Skies, item: Item) -> list[Job]:
    return [job for job in world.jobs if name_key(job.cargo) == name_key(item.name)]


def item_among(items: list[Item], item_id: str) -> Item:
    return by_id(items, item_id, "That item is no longer there.")


def take_out(items: list[Item], item_id: str) -> Item:
    return items.pop(items.index(item_among(items, item_id)))
