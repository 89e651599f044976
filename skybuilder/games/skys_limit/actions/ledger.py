"""Earning and spending LP. Rulebook: Experience."""

from typing import Annotated

from pydantic import Field, PositiveInt

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import for_party, shortened
from skybuilder.engine.action import on_campaign, on_record, on_record_in_campaign
from skybuilder.games.skys_limit import buying, wording
from skybuilder.games.skys_limit.content import Buyable, Count
from skybuilder.games.skys_limit.model import PlannedPurchase, Traveller, VoyageDraft
from skybuilder.games.skys_limit.planning import PLANNER
from skybuilder.model.base import by_id
from skybuilder.play import party

LARGEST_BONUS = 25


@on_campaign(lambda _, purchases, *rest, **more: for_party("Advancement", purchases))
def advance(
    draft: VoyageDraft, purchases: dict[str, list[tuple[Buyable, Count]]], award: Count = 0, reason: str = ""
) -> None:
    """Each character in `purchases` gets the award, and then buys so many points of each entry."""
    if not award and not any(purchases.values()):
        raise NotPossible("Award some LP, or choose what to spend them on.")
    for key, basket in purchases.items():
        who = draft.character(key)
        buying.award(who, award, reason, draft.campaign.session)
        for entry, points in basket:
            buying.buy(who, entry, points, draft.campaign.session)


@on_record_in_campaign("Spend LP on {entry.name}", players=True)
def spend_lp(draft: VoyageDraft, who: Traveller, entry: Buyable, points: PositiveInt = 1) -> None:
    """Out of what they have earned. Awards stay the GM's."""
    buying.buy(who, entry, points, draft.campaign.session)


@on_record_in_campaign("Plan {entry.name}", players=True)
def plan_purchase(draft: VoyageDraft, who: Traveller, entry: Buyable, score: Count = 0) -> None:
    """Plans an ability, or to bring a stat or a skill up to `score`."""
    draft.quiet = True
    PLANNER.add(who, PlannedPurchase(entry=entry, score=score), draft.campaign)


def _withdrawing(who: Traveller, line_id: str) -> str:
    line = by_id(who.ledger, line_id, "That line has left the ledger.")
    return f"Withdraw {shortened(wording.ledger_text(who, line), 40)}"


withdraw = on_record(_withdrawing, enforce=False)(buying.withdraw)


@on_campaign(lambda campaign, *rest, **more: f"End session {campaign.session}")
def end_session_with_lp(
    draft: VoyageDraft,
    lp: Count,
    bonuses: dict[str, tuple[Annotated[int, Field(ge=0, le=LARGEST_BONUS)], str]],
) -> None:
    """Each character in `bonuses` gets `lp`, and their own bonus for its reason."""
    party.end_session(draft)
    for key, (bonus, reason) in bonuses.items():
        who = draft.character(key)
        buying.award(who, lp, "End of session", draft.campaign.session)
        buying.award(who, bonus, reason.strip() or "Bonus", draft.campaign.session)
