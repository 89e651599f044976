"""Gear, rides and credits that change hands."""

from collections.abc import Iterator

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import dotted
from skybuilder.games.skys_limit import inventory, wording
from skybuilder.games.skys_limit.model import Being, Calendar, Place, Possession, Voyage, VoyageDraft
from skybuilder.model.base import new_id
from skybuilder.play.goods import holders
from skybuilder.play.rules import STASH, Good

CREDITS_NAME = "Credits"
CREDITS = "credits"


def held(campaign: Voyage, holder: str) -> Iterator[Good]:
    who = campaign.find(holder)
    for each in who.gear if isinstance(who, Being) else campaign.world.stash if holder == STASH else ():
        if not inventory.natural(each):
            detail = dotted(wording.figures(each.item, {}), wording.state_of(each))
            name, is_sound = wording.item_name(each), not inventory.spoiled(each)
            yield Good(each.id, name, detail, each.count, entry=each.item, is_sound=is_sound)
    purse = campaign.world if holder == STASH else who
    if isinstance(purse, Being | Calendar) and purse.credits:
        yield Good(CREDITS, CREDITS_NAME, amount=purse.credits, counted=True)


def _pay(draft: VoyageDraft, giver: str, taker: str, amount: int) -> None:
    source, goal = holders(draft, giver, taker)
    if amount > source.credits:
        raise NotPossible("There are no longer that many credits to hand over.")
    source.credits -= amount
    goal.credits += amount


def _gear(draft: VoyageDraft, holder: str) -> list[Possession]:
    gear: list[Possession] = draft.world.stash if holder == STASH else draft.character(holder).gear
    return gear


def move(draft: VoyageDraft, giver: str, taker: str, key: str, amount: int) -> None:
    if key == CREDITS:
        _pay(draft, giver, taker, amount)
        return
    source = _gear(draft, giver)
    given = next((each for each in source if each.id == key and each.count >= amount), None)
    if given is None:
        raise NotPossible("That is no longer there to hand over.")
    taken = given.model_copy(update={"id": new_id(), "place": Place.CARRIED, "count": amount}).clone()
    taken.under_way = False
    given.count -= amount
    source[:] = [each for each in source if each.count]
    inventory.stack(_gear(draft, taker), taken)
