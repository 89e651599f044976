"""Credits, and the budget for a first kit. The rules that we have name no money, so all of it is Starter."""

from collections.abc import Iterable

from skybuilder.games.skys_limit.content import Item
from skybuilder.games.skys_limit.model import Being, Rules, Traveller, Voyage


def credits_text(amount: int) -> str:
    return f"{amount:,} cr"


def price_text(item: Item) -> str:
    return credits_text(item.price) if item.price else ""


def asking_price(items: Iterable[Item], number: int = 1, percent: int = 100) -> int:
    """For that many of each. Rounding: halves go up."""
    return (sum(item.price for item in items) * number * percent + 50) // 100


def is_outfitting(who: Being) -> bool:
    """Whether their gear counts against the starting budget, as it does in the wizard's point-buy."""
    return isinstance(who, Traveller) and who.is_draft and who.kit_cost is None and not who.as_is


def _unpaid(who: Traveller) -> int:
    return sum(held.item.price * held.count for held in who.gear) - who.credits


def kit_cost(who: Traveller) -> int:
    """What the first kit takes of the starting budget. Credits earned since creation pay for any more."""
    if not is_outfitting(who):
        return who.kit_cost or 0
    return _unpaid(who)


def purse(who: Being, rules: Rules) -> int:
    """What they have to spend. It is below 0 for a first kit that is over the budget."""
    if isinstance(who, Traveller) and is_outfitting(who):
        return rules.starting_credits - kit_cost(who)
    return who.credits


def settle(who: Traveller, campaign: Voyage) -> None:
    """As creation ends, what the kit has left of the budget becomes their money."""
    if who.kit_cost is None and not who.as_is:
        cost = _unpaid(who)
        who.credits, who.kit_cost = max(0, campaign.rules.starting_credits - cost), max(0, cost)
    who.kit_cost = who.kit_cost or 0
