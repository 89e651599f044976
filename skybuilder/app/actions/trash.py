"""Bringing back what was deleted from a campaign."""

from typing import Any

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import on_campaign
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.revealing import editable_npc, tell_apart
from skybuilder.model.campaign import Campaign, Npc
from skybuilder.play import caches, encounters


def _title(campaign: Campaign[Any, Any, Any], deleted_id: str) -> str:
    board = campaign.board
    titles = {record.id: record.title for record in (*campaign.trash, *campaign.npc_trash)}
    titles |= {each.encounter.id: each.encounter.title for each in board.encounter_trash}
    titles |= {clock.id: clock.name for clock in board.clocks_to_restore()}
    titles |= {cache.id: cache.title for cache in campaign.cache_trash}
    if deleted_id not in titles:
        raise NotPossible("That is no longer in the trash.")
    return f"Restore {titles[deleted_id]}"


@on_campaign(_title, enforce=False)
def restore(draft: AnyDraft, deleted_id: str) -> None:
    """The character, NPC, encounter, clock or cache with that id."""
    draft.restore(deleted_id)
    if isinstance(npc := draft.campaign.find(deleted_id), Npc):
        tell_apart(draft, editable_npc(draft, npc.id))
    draft.board.restore_clock(deleted_id)
    encounters.restore(draft, deleted_id)
    caches.restore(draft, deleted_id)
