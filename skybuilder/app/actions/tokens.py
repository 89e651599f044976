"""Placing and moving tokens. None of it is journalled."""

from typing import Annotated

from pydantic import Field

from skybuilder.engine.action import on_campaign, on_record_in_campaign
from skybuilder.engine.draft import AnyDraft
from skybuilder.model.campaign import Record
from skybuilder.model.maps import LARGEST_TOKEN, Space
from skybuilder.play import tokens
from skybuilder.play.script import Roll

Size = Annotated[int, Field(ge=1, le=LARGEST_TOKEN)]


@on_record_in_campaign("Place {who.title}", enforce=False)
def place_token(draft: AnyDraft, who: Record, encounter_id: str, at: Space, size: Size | None = None) -> None:
    """At no cost, and whatever lies between."""
    draft.quiet = True
    tokens.place_by_hand(draft, encounter_id, who.id, at, size)


@on_campaign("Place everyone", enforce=False)
def place_everyone(draft: AnyDraft, encounter_id: str) -> None:
    """Those who have no token yet."""
    draft.quiet = True
    tokens.place_the_rest(draft, encounter_id, with_reserves=True)


@on_record_in_campaign("Take {who.title} off the map", enforce=False)
def remove_token(draft: AnyDraft, who: Record, encounter_id: str) -> None:
    draft.quiet, plan = True, draft.map(encounter_id)
    plan.tokens = {owner: token for owner, token in plan.tokens.items() if owner != who.id}


@on_record_in_campaign("Move {who.title}", players=True, enforce=False)
def move_token(draft: AnyDraft, who: Record, to: Space, jump: bool = False) -> list[Roll]:
    """In their own turn, out of their movement. Returns the rolls that follow, such as for a fall."""
    draft.quiet = True
    return tokens.move(draft, who, to, jump=jump)


@on_record_in_campaign("Move {who.title}", players=True, enforce=False)
def move_token_freely(draft: AnyDraft, who: Record, to: Space) -> None:
    """At any time, in a game that measures nothing."""
    draft.quiet = True
    tokens.move_freely(draft, who, to)


@on_record_in_campaign("Move {who.title} anyway", enforce=False)
def move_token_anyway(draft: AnyDraft, who: Record, to: Space, jump: bool = False) -> list[Roll]:
    """`move_token`, with the GM's leave for whatever would refuse it but a lack of a way."""
    draft.quiet = True
    return tokens.move(draft, who, to, jump=jump, anyway=True)
