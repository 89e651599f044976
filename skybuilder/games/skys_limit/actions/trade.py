"""Buying, selling and counting credits."""

from typing import Annotated

from pydantic import Field, PositiveInt

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count
from skybuilder.engine.action import on_record
from skybuilder.games.skys_limit import inventory
from skybuilder.games.skys_limit.content import AnyItem, Count
from skybuilder.games.skys_limit.model import Being
from skybuilder.games.skys_limit.money import asking_price, credits_text, is_outfitting

MOST_BOUGHT = 99
RESALE = 50  # The percentage of its price that a sale suggests.


def require_in_play(who: Being) -> None:
    if is_outfitting(who):
        raise NotPossible(
            f"Finish making {who.title} first. Until then, gear comes out of the starting budget."
        )


@on_record("Count credits", players=True, merge=True)
def set_credits(who: Being, credits: Count) -> None:
    who.credits = credits


@on_record(
    lambda _, items, *__, **___: f"Buy {items[0].name if len(items) == 1 else count(len(items), 'item')}",
    players=True,
)
def buy_gear(
    who: Being, items: list[AnyItem], number: Annotated[int, Field(ge=1, le=MOST_BOUGHT)], percent: Count
) -> None:
    """That many of each, at that percentage of the listed price."""
    require_in_play(who)
    if (price := asking_price(items, number, percent)) > who.credits:
        raise NotPossible(
            f"That costs {credits_text(price)}, and {who.title} has {credits_text(who.credits)}."
        )
    who.credits -= price
    for item in items * number:
        inventory.add(who, item)


@on_record(
    lambda who, possession_id, *_, **__: f"Sell {inventory.find(who, possession_id).item.name}", players=True
)
def sell_gear(who: Being, possession_id: str, number: PositiveInt, credits: Count) -> None:
    """`credits` is the price of them all."""
    require_in_play(who)
    held = inventory.find(who, possession_id)
    if inventory.natural(held):
        raise NotPossible(f"{held.item.name} is part of the body, and cannot be sold.")
    if number > held.count:
        raise NotPossible(f"{who.title} has only {held.count} to sell.")
    inventory.use_up(who, possession_id, number)
    who.credits += credits
