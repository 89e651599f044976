"""Moves that are the same in every game."""

from typing import TYPE_CHECKING

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.draft import AnyDraft, Draft
from skybuilder.journal.entry import Happening
from skybuilder.model.base import new_id
from skybuilder.model.campaign import C, Npc, R, Status, W
from skybuilder.model.face import npc_colour, rarest_colour

if TYPE_CHECKING:
    from skybuilder.play.rules import PlayRules


def _rules(draft: AnyDraft) -> "PlayRules":
    from skybuilder.play.rules import play_rules  # The first sheet does not wait for it.

    return play_rules(draft.campaign.game)


def duplicate(draft: Draft[C, W, R], character_id: str) -> C:
    copy = draft.campaign.character(character_id).clone()
    copy.id, copy.name = new_id(), f"{copy.title} (copy)"
    copy.colour = ""  # It is dealt another.
    draft.add(copy)
    _rules(draft).leave(draft, copy.id)  # It has no part in whatever its original is caught up in.
    return copy


def duplicate_npc(draft: AnyDraft, npc: Npc) -> Npc:
    """Into the roster. The copy shares nothing with its original."""
    copy = npc.clone()
    copy.id, copy.encounter, copy.name = new_id(), "", f"{npc.title} (copy)"
    copy.cut_ties()
    copy.colour = npc_colour(npc)
    copy.colour = rarest_colour(copy, draft.campaign)
    draft.add_npc(copy)
    _rules(draft).leave(draft, copy.id)
    return copy


def discard(draft: AnyDraft, record_id: str) -> None:
    """Moves a character or NPC to the trash, and ends whatever depended on their being there."""
    _rules(draft).leave(draft, record_id)
    draft.discard(record_id)


def set_status(draft: AnyDraft, character_id: str, status: Status) -> None:
    """Marks a character active, absent, retired or dead, and ends whatever depended on their being there."""
    if status is not Status.ACTIVE:
        _rules(draft).leave(draft, character_id)
    draft.character(character_id).status = status


def start_session(draft: AnyDraft) -> None:
    if draft.campaign.in_session:
        raise NotPossible(f"Session {draft.campaign.session} has not ended yet.")
    draft.campaign.session += 1
    draft.campaign.in_session = True
    draft.headline, draft.kind = f"Session {draft.campaign.session} begins", Happening.SESSION


def end_session(draft: AnyDraft) -> None:
    if not draft.campaign.in_session:
        raise NotPossible("No session is running.")
    _rules(draft).end_session(draft)
    draft.campaign.in_session = False
    draft.headline, draft.kind = f"Session {draft.campaign.session} ends", Happening.SESSION
