"""Revealing NPCs and their figures to the players, and hiding them again."""

from typing import Any

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import listed
from skybuilder.engine import revealing
from skybuilder.engine.action import on_campaign
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.revealing import editable_npc
from skybuilder.model.campaign import Campaign, Npc
from skybuilder.play.roster import naming


@on_campaign(naming("Reveal {}"), enforce=False)
def reveal(draft: AnyDraft, npc_ids: list[str]) -> None:
    """Players get the name, or the public name, and the portrait. A foe's encounter must have begun."""
    npcs = [npc for npc in (editable_npc(draft, each) for each in npc_ids) if not draft.campaign.is_seen(npc)]
    for npc in npcs:
        if npc.encounter and not draft.campaign.board.has_begun(npc.encounter):
            raise NotPossible(f"{npc.title} is in an encounter that has not started. Start that first.")
        revealing.reveal(draft, npc.id)
    if npcs:
        draft.headline = "Now known"
        draft.log(listed(npc.title for npc in npcs))


@on_campaign(naming("Hide {}"), enforce=False)
def hide(draft: AnyDraft, npc_ids: list[str]) -> None:
    """What the players have read in their journal stays there."""
    for npc_id in npc_ids:
        revealing.hide(editable_npc(draft, npc_id))


@on_campaign(naming("Show {} at the start"), enforce=False)
def stop_lurking(draft: AnyDraft, npc_ids: list[str]) -> None:
    """Takes back `hide` for foes that were never met: they become known as they take part."""
    for npc_id in npc_ids:
        revealing.stop_lurking(editable_npc(draft, npc_id))
    revealing.meet_those_present(draft)


def _each_apart(draft: AnyDraft, npc_ids: list[str]) -> list[Npc]:
    """Copies to change. Players are told of those that they know, so the title must name and count none."""
    draft.named.difference_update(npc_ids)
    return [editable_npc(draft, each) for each in npc_ids]


@on_campaign("Reveal figures", enforce=False)
def reveal_figures(draft: AnyDraft, npc_ids: list[str]) -> None:
    """Players get the stat block of each, for as long as they know it."""
    for npc in _each_apart(draft, npc_ids):
        npc.figures_revealed = True


@on_campaign("Hide figures", enforce=False)
def hide_figures(draft: AnyDraft, npc_ids: list[str]) -> None:
    for npc in _each_apart(draft, npc_ids):
        npc.figures_revealed = False


def _naming_title(_: Campaign[Any, Any, Any], npc_ids: list[str], name: str) -> str:
    return "Give a public name" if name.strip() else "Reveal a name"


@on_campaign(_naming_title, enforce=False)
def set_public_name(draft: AnyDraft, npc_ids: list[str], name: str) -> None:
    """What the players call them. An empty one gives the players their true names, and tells them so."""
    npcs = _each_apart(draft, npc_ids)
    for npc in npcs:
        if npc.public_name and not name.strip():
            draft.log(f"{npc.public_name} turns out to be {npc.title}", about=npc.id)
        npc.public_name = ""
    for npc in npcs:
        npc.public_name = name.strip()
        revealing.tell_apart(draft, npc)
