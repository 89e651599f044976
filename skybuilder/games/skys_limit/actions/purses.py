"""The party's money: pay, expenses, and selling what is in the stash."""

from typing import Annotated

from pydantic import Field, PositiveInt

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import for_party
from skybuilder.engine.action import on_campaign
from skybuilder.games.skys_limit.actions.trade import require_in_play
from skybuilder.games.skys_limit.content import Count
from skybuilder.games.skys_limit.model import Calendar, VoyageDraft
from skybuilder.games.skys_limit.money import asking_price, credits_text
from skybuilder.model.base import by_id

Party = Annotated[list[str], Field(min_length=1)]


def _share(draft: VoyageDraft, ids: list[str], total: int, sign: int = 1) -> None:
    """Evenly. An odd credit goes to whoever has least, or comes from whoever has most."""
    party = [draft.character(key) for key in dict.fromkeys(ids)]
    each, odd = divmod(total, len(party))
    for place, who in enumerate(sorted(party, key=lambda who: sign * who.credits)):
        require_in_play(who)
        amount = each + (place < odd)
        if sign < 0 and amount > who.credits:
            raise NotPossible(
                f"{who.title} owes {credits_text(amount)}, and has {credits_text(who.credits)}."
            )
        who.credits += sign * amount


@on_campaign(lambda _, ids, amount, *rest, **more: for_party("Pay" if amount >= 0 else "Expense", ids))
def pay(draft: VoyageDraft, ids: Party, amount: int, is_shared: bool = False, reason: str = "") -> None:
    """That much each, or between them. Below 0 it is an expense."""
    if not amount:
        raise NotPossible("Give an amount.")
    _share(draft, ids, abs(amount) * (1 if is_shared else len(set(ids))), 1 if amount > 0 else -1)
    if reason.strip():
        draft.log(reason.strip())


def proceeds(world: Calendar, numbers: dict[str, int], percent: int) -> int:
    """For that many of each of the stash's possessions, by their ids."""
    total = 0
    for key, number in numbers.items():
        held = by_id(world.stash, key, "That is no longer in the stash.")
        if number > held.count:
            raise NotPossible(f"The stash has only {held.count} of {held.item.name}.")
        total += asking_price([held.item], number, percent)
    return total


@on_campaign("Sell from the stash")
def sell_from_stash(
    draft: VoyageDraft, numbers: dict[str, PositiveInt], percent: Count, is_shared: bool
) -> None:
    """At that percentage of the listed prices. The credits go to everyone in play, or stay in the stash."""
    if not numbers:
        raise NotPossible("Tick what to sell.")
    world, party = draft.world, [who.id for who in draft.campaign.party()]
    total = proceeds(world, numbers, percent)
    for held in world.stash:
        held.count -= numbers.get(held.id, 0)
    world.stash = [held for held in world.stash if held.count]
    if is_shared and party:
        _share(draft, party, total)
    else:
        world.credits += total
