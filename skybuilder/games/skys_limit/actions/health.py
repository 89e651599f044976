"""HP, MP, meals and whatever ails someone."""

from typing import Literal, get_args

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import on_record, on_record_in_campaign
from skybuilder.games.skys_limit import body, scores
from skybuilder.games.skys_limit.content import Condition, Count
from skybuilder.games.skys_limit.model import Being, Lasting, Ongoing, Rules, Voyage, VoyageDraft

Vital = Literal["HP", "MP"]
Tally = Literal["since_meal", "hp_accrued"]
TroubleList = Literal["conditions", "ongoing", "lasting"]
TALLIES: dict[Tally, str] = {"since_meal": "Hours since a meal", "hp_accrued": "HP due"}


def reading(who: Being, rules: Rules, gauge: Vital) -> tuple[int, int]:
    """What they have now, and their maximum."""
    if gauge == "HP":
        return scores.hp(who, rules), scores.max_hp(who, rules)
    return scores.mp(who, rules), scores.max_mp(who, rules)


@on_record_in_campaign("Set {gauge}", players=True, enforce=False, merge=True)
def set_gauge(draft: VoyageDraft, who: Being, gauge: Vital, value: int) -> None:
    """The value is kept between 0 and the maximum."""
    (body.set_hp if gauge == "HP" else body.set_mp)(who, draft.rules, value)


@on_record_in_campaign(
    lambda _, gauge, amount: f"{'Regain' if amount > 0 else 'Lose'} {abs(amount)} {gauge}",
    players=True,
    enforce=False,
    offers=lambda *_: ((gauge, amount) for gauge in get_args(Vital) for amount in (-1, 1)),
)
def change_gauge(draft: VoyageDraft, who: Being, gauge: Vital, amount: int) -> None:
    set_gauge(draft, who, gauge, reading(who, draft.rules, gauge)[0] + amount)


@on_record(lambda _, tally, number: f"Set {TALLIES[tally]}", players=True, merge=True)
def set_tally(who: Being, tally: Tally, number: Count) -> None:
    setattr(who, tally, number)


@on_record_in_campaign("Have a meal", players=True)
def have_meal(draft: VoyageDraft, who: Being) -> None:
    """Rulebook: Food and Drink. It takes nothing from their gear."""
    body.require_able(who, draft.rules)
    who.since_meal = 0


@on_record_in_campaign("Add {condition.name}", players=True)
def add_condition(draft: VoyageDraft, who: Being, condition: Condition) -> None:
    body.afflict(who, draft.rules, condition)


def _trouble(who: Being, among: TroubleList, place: int) -> Condition | Ongoing | Lasting:
    troubles: list[Condition | Ongoing | Lasting] = getattr(who, among)
    if not 0 <= place < len(troubles):
        raise NotPossible("That has ended already.")
    return troubles[place]


def trouble_places(who: Being, _: Voyage | None = None) -> list[tuple[TroubleList, int]]:
    """The arguments of `end_trouble` for all that is on them."""
    return [(among, place) for among in get_args(TroubleList) for place in range(len(getattr(who, among)))]


@on_record_in_campaign(
    lambda who, among, place: f"End {_trouble(who, among, place).name}", players=True, offers=trouble_places
)
def end_trouble(draft: VoyageDraft, who: Being, among: TroubleList, place: int) -> None:
    """Ends the condition, poison, recovery or spell at that place in its list."""
    trouble = _trouble(who, among, place)
    if isinstance(trouble, Lasting):
        body.end_lasting(who, draft.rules, lambda each: each is trouble)
    elif isinstance(trouble, Condition):
        body.end_conditions(who, draft.rules, lambda each: each is trouble)
    else:
        del who.ongoing[place]


@on_record("End the knockout", players=True, offers=lambda who, _: [()] if who.knocked_out else [])
def end_knockout(who: Being) -> None:
    body.wake(who)
