"""Gear, ammunition and coin changing hands."""

from typing import Any

from pydantic import ValidationError

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import listed
from skybuilder.engine.action import on_campaign, on_record_in_campaign
from skybuilder.engine.draft import AnyDraft
from skybuilder.model.base import first_fault
from skybuilder.model.campaign import Campaign, Character, Npc
from skybuilder.play.goods import holder_name, holders, require_held
from skybuilder.play.rules import STASH, play_rules


def _title(campaign: Campaign[Any, Any, Any], giver: str, taker: str, amounts: dict[str, int]) -> str:
    return "Loot" if isinstance(campaign.find(giver), Npc) else "Hand over"


@on_campaign(_title)
def hand_over(draft: AnyDraft, giver: str, taker: str, amounts: dict[str, int]) -> None:
    """Each end is a record's id or `STASH`. `amounts` are by the keys of the goods that the giver holds."""
    if giver == taker:
        raise NotPossible("Choose someone else to take it.")
    if not amounts:
        raise NotPossible("Tick what changes hands.")
    rules = play_rules(draft.campaign.game).goods
    ends = f"from {holder_name(draft.campaign, giver)} to {holder_name(draft.campaign, taker)}"
    held = list(rules.held(draft.campaign, giver))
    for key, amount in amounts.items():
        require_held(held, key, amount)
    chosen = [(good, amounts[good.key]) for good in held if good.key in amounts]
    goods = listed(f"{good.name} ×{amount}" if amount > 1 else good.name for good, amount in chosen)
    draft.log(f"{goods}, {ends}")
    draft.says_all = True
    for good, amount in reversed(chosen):  # A key may be a place in a list.
        rules.move(draft, giver, taker, good.key, amount)


@on_record_in_campaign("Hand over", players=True)
def give(draft: AnyDraft, who: Character, taker: str, amounts: dict[str, int]) -> None:
    """`hand_over`, of their own goods, to one of the party or the stash."""
    if taker != STASH and all(each.id != taker for each in draft.campaign.party()):
        raise NotPossible("Choose one of the party, or the stash.")
    hand_over(draft, who.id, taker, amounts)


@on_record_in_campaign("Take from the stash", players=True)
def take_from_stash(draft: AnyDraft, who: Character, amounts: dict[str, int]) -> None:
    hand_over(draft, STASH, who.id, amounts)


@on_campaign("Edit the stash", enforce=False)
def edit_in_stash(draft: AnyDraft, key: str, entry_json: str) -> None:
    """For a thing that was put there while its form was open. Its entry is of any game, so comes as JSON."""
    holders(draft, STASH)  # So that its goods are copies.
    goods = play_rules(draft.campaign.game).goods.held(draft.campaign, STASH)
    if (entry := next((good.entry for good in goods if good.key == key), None)) is None:
        raise NotPossible("That is no longer in the stash.")
    try:
        written = entry.model_validate_json(entry_json)
    except ValidationError as error:
        raise NotPossible(f"{entry.name} cannot be like that: {first_fault(error)}.") from error
    for name, value in written:
        setattr(entry, name, value)
    draft.name = f"Edit {entry.name}"
