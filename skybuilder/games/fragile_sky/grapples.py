"""Who holds whom. Rulebook: Action: Grapple."""

from skybuilder.basics.errors import NotPossible
from skybuilder.games.fragile_sky import vitals
from skybuilder.games.fragile_sky.content import GRAPPLED
from skybuilder.games.fragile_sky.model import Fighter, SkyCampaign, SkyDraft, fighters
from skybuilder.games.fragile_sky.npc import Foe
from skybuilder.model.campaign import Character
from skybuilder.play import budget


def holder(campaign: SkyCampaign, held: Fighter) -> Fighter | None:
    """Whoever has hold of them. None if they are free, or held by someone with no stat block."""
    found = campaign.find(held.grappled_by) if held.is_held else None
    return found if isinstance(found, Fighter) else None


def held_by(campaign: SkyCampaign, holder_id: str) -> list[Fighter]:
    return [each for each in fighters(campaign) if each.grappled_by == holder_id and each.is_held]


def locked(first: Fighter, second: Fighter) -> bool:
    """Whether either has hold of the other."""
    return any(a.grappled_by == b.id and a.is_held for a, b in ((first, second), (second, first)))


def can_wrestle(campaign: SkyCampaign, who: Fighter) -> bool:
    """Whether they are up and on the scene, as both sides of a grapple must be."""
    return not who.helpless and _is_there(campaign, who)


def _is_there(campaign: SkyCampaign, who: Fighter) -> bool:
    running = campaign.board.running
    if running and who.id in running.out:
        return False
    if isinstance(who, Foe):
        return not who.encounter or (running is not None and running.id == who.encounter)
    return isinstance(who, Character) and who.in_play


def could_hold(campaign: SkyCampaign, held: Fighter) -> list[Fighter]:
    """Everyone else on the scene who is up. Of the roster, that is only those whom the players know."""
    there = (
        each
        for each in fighters(campaign)
        if not isinstance(each, Foe) or each.is_known or campaign.encounter_of(each)
    )
    return [each for each in there if each.id != held.id and can_wrestle(campaign, each)]


def seize(draft: SkyDraft, holder_id: str, held_id: str) -> None:
    """Starts a grapple, in place of any other hold on the same person."""
    held = vitals.editable(draft, held_id)
    for who in (draft.campaign.find(holder_id), held):
        if not (isinstance(who, Fighter) and can_wrestle(draft.campaign, who)):
            raise NotPossible(f"{who.title if who else 'The holder'} is out of the fight.")
    vitals.inflict(held, GRAPPLED, draft.content)
    _take(draft, holder_id, held)


def take_hold(draft: SkyDraft, holder_id: str, held_id: str) -> None:
    """Ruling: someone helpless is dragged without a grapple."""
    held = vitals.editable(draft, held_id)
    if not held.helpless:
        raise NotPossible(f"{held.title} is up, so it takes a grapple.")
    if not _is_there(draft.campaign, held):
        raise NotPossible(f"{held.title} is out of the fight.")
    _take(draft, holder_id, held)


def _take(draft: SkyDraft, holder_id: str, held: Fighter) -> None:
    if budget.is_acting(draft.campaign, holder_id) and not held_by(draft.campaign, holder_id):
        used = budget.tally(draft, holder_id)
        used.before_dragging = used.movement
    held.grappled_by = holder_id


def let_go(draft: SkyDraft, holder_id: str) -> None:
    """Frees everyone whom they hold."""
    for held in held_by(draft.campaign, holder_id):
        vitals.clear(vitals.editable(draft, held.id), GRAPPLED)


def release_lapsed(draft: SkyDraft) -> None:
    """Ends every grapple of which either side has dropped, left or been deleted, and lapsed holds."""
    campaign = draft.campaign
    for held in fighters(campaign):
        if held.grappled_by:
            gripper = holder(campaign, held)
            if not (gripper and can_wrestle(campaign, gripper) and _is_there(campaign, held)):
                vitals.clear(vitals.editable(draft, held.id), GRAPPLED)
    vitals.release_holds(draft)
