"""Items and coin changing hands. The stash is the ship's hold and coin, once there is a ship."""

from collections.abc import Iterator
from dataclasses import dataclass

from skybuilder.basics.errors import NotPossible
from skybuilder.games.fly_by_night.content import Item
from skybuilder.games.fly_by_night.inventory import acquired, take_out
from skybuilder.games.fly_by_night.model import CrewCampaign, CrewDraft, Ship, Skies, Skyfarer
from skybuilder.games.fly_by_night.npc import Fate, Figure
from skybuilder.play.goods import holder_of, holders
from skybuilder.play.rules import Good, Goods

COIN, COIN_NAME = "coin", "Coin"


@dataclass(frozen=True)
class _Store:
    items: list[Item]
    keeper: object
    coin_field: str

    @property
    def coin(self) -> int:
        return int(getattr(self.keeper, self.coin_field))

    def add_coin(self, coin: int) -> None:
        setattr(self.keeper, self.coin_field, self.coin + coin)


def stores_of(holder: object) -> list[_Store]:
    """The first takes in what is given. What was stashed before there was a ship stays within reach."""
    match holder:
        case Skies():
            return [*stores_of(holder.launched), _Store(holder.stash, holder, "stash_coin")]
        case Ship():
            return [_Store(holder.cargo, holder, "coin")]
        case Skyfarer():
            return [_Store(holder.items, holder, "purse")]
        case Figure():
            return [_Store(holder.items, holder, "coin")]
    return []


def _held(campaign: CrewCampaign, holder: str) -> Iterator[Good]:
    stores = stores_of(holder_of(campaign, holder))
    if coin := sum(store.coin for store in stores):
        yield Good(COIN, COIN_NAME, amount=coin, counted=True)
    yield from (Good(item.id, item.name, item.text, entry=item) for store in stores for item in store.items)


def _move(draft: CrewDraft, giver: str, taker: str, key: str, amount: int) -> None:
    sources, (target, *_) = map(stores_of, holders(draft, giver, taker))
    if key != COIN:
        source = next((s for s in sources if any(item.id == key for item in s.items)), sources[0])
        target.items.append(acquired(take_out(source.items, key)))
        return
    if amount > sum(source.coin for source in sources):
        raise NotPossible(f"There is less than {amount} coin to hand over.")
    target.add_coin(amount)
    for source in reversed(sources):
        taken = min(amount, source.coin)
        source.add_coin(-taken)
        amount -= taken


GOODS = Goods(
    _held,
    _move,
    stash=lambda campaign: "Ship's hold and coin" if campaign.world.launched else "Crew's stash",
    is_beaten=lambda foe: foe.fate is not Fate.AT_LARGE,
)
