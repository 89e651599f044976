"""What can be found, and where there is room for it. Only the ship has limits."""

from collections.abc import Iterator

from skybuilder.basics.errors import NotPossible
from skybuilder.games.fly_by_night.content import Item
from skybuilder.games.fly_by_night.inventory import acquired
from skybuilder.games.fly_by_night.model import CrewDraft
from skybuilder.games.fly_by_night.play.goods import COIN_NAME, stores_of
from skybuilder.model.content import Content
from skybuilder.play.goods import holders
from skybuilder.play.rules import STASH, Fit, Good, LootRules, Ware


def _wares(_: object, content: Content) -> Iterator[Ware]:
    yield Ware(COIN_NAME, "Coin", usual=(1, 4))
    for item in content.one_of_each_name(Item):  # No random cache holds a grand piano.
        yield Ware(item, "Freight", weight=0) if item.freight else Ware(item, "Items")


def _give(draft: CrewDraft, taker: str, good: Good) -> None:
    store = stores_of(*holders(draft, taker))[0]
    if isinstance(good.entry, Item):
        store.items.extend(acquired(good.entry.clone()) for _ in range(good.amount))
    elif good.name == COIN_NAME:
        store.add_coin(good.amount)
    else:
        raise NotPossible(f"{good.name} is neither an item nor coin.")


def _fit(draft: CrewDraft, taker: str, good: Good, _: object) -> Fit:
    """Ruling: coin belongs to the ship. Bulky things go to the hold, and the rest to whoever has least."""
    item = good.entry if isinstance(good.entry, Item) else None
    if taker == STASH:
        if not (ship := draft.campaign.world.launched):
            return Fit()
        free = ship.cargo_space - ship.load if item else ship.coin_space - ship.coin
        taken = good.amount * (item.units if item else 1)
        return Fit(f"room for {free}" if free > 0 else "", has_room=taken <= max(0, free))
    who = draft.campaign.character(taker)
    if item is None:
        return Fit()
    if any(each.name == item.name for each in who.items):
        return Fit("has one")
    return Fit(need=1 / (1 + len(who.items)) if item.units <= 1 else 0)


LOOT = LootRules(_wares, lambda _, item: item.text, _give, _fit)
