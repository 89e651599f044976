"""How NPCs become known to the players, and are hidden again."""

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import untaken
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.numbering import number_as_met
from skybuilder.maps.fog import is_token_fogged
from skybuilder.model.campaign import Npc, ToPlayers
from skybuilder.model.maps import Map


def reveal(draft: AnyDraft, npc_id: str) -> None:
    """The players get to know them, and see them in the running encounter if they take part in it."""
    npc = editable_npc(draft, npc_id)
    if not npc.was_met:
        number_as_met(draft, npc)
    npc.to_players = ToPlayers.KNOWN
    running = draft.campaign.board.running
    if running and npc_id in running.unseen and npc_id not in running.out:
        running = draft.board.encounter(running.id)
        running.unseen.remove(npc_id)
        running.lurking = [each for each in running.lurking if each != npc_id]
        draft.about.append(npc_id)
    tell_apart(draft, npc)


def hide(npc: Npc) -> None:
    """It stays secret, even in a running encounter, until the GM reveals it."""
    npc.to_players = ToPlayers.HIDDEN if npc.was_met else ToPlayers.LURKING


def stop_lurking(npc: Npc) -> None:
    """One that was hidden before it was ever met is to be met like any other."""
    if npc.to_players is ToPlayers.LURKING:
        npc.to_players = ToPlayers.UNMET


def tell_apart(draft: AnyDraft, npc: Npc) -> None:
    """Numbers a public name that the players have for another beside it. Secret ones take no number."""
    if npc.is_known and npc.public_name:
        campaign = draft.campaign
        beside = campaign.foes(npc.encounter)
        if not npc.encounter and campaign.is_seen(npc) and (encounter := campaign.encounter_of(npc)):
            beside += campaign.foes(encounter.id)
        seen = (each for each in beside if (campaign.is_seen(each) if npc.encounter else each.is_known))
        others = (each for each in seen if each.id != npc.id)
        npc.public_name = untaken(npc.public_name, (each.name_for_players for each in others))


def meet_those_present(draft: AnyDraft) -> None:
    """Reveals the foes who take part in the running encounter, but for those hidden or under the fog.

    On a map with any fog, a foe without a token may be meant for there, and so waits until it is placed.
    """
    if running := draft.campaign.board.running:
        plan = draft.campaign.map_of(running.id)
        for foe in draft.campaign.foes(running.id):
            is_new = foe.to_players is ToPlayers.UNMET or (foe.is_known and foe.id in running.unseen)
            if is_new and foe.id not in (*running.out, *running.lurking) and _is_in_view(plan, foe):
                reveal(draft, foe.id)


def _is_in_view(plan: Map | None, foe: Npc) -> bool:
    if plan is None or not plan.fog:
        return True
    return foe.id in plan.tokens and not is_token_fogged(plan, plan.tokens[foe.id])


def editable_npc(draft: AnyDraft, npc_id: str) -> Npc:
    """The copy to change. It refuses any other kind of record."""
    npc = draft.record(npc_id)
    if not isinstance(npc, Npc):
        raise NotPossible(f"{npc.title} is no NPC.")
    return npc
