"""The numbers of an encounter's rank and file, which never tell of a foe that the players have not met."""

import re

from skybuilder.engine.draft import AnyDraft
from skybuilder.model.campaign import Npc

_NUMBERED = re.compile(r"(.*) ([0-9]{1,6})")


def _numbered(npcs: list[Npc], encounter_id: str, stem: str) -> dict[int, Npc]:
    found = ((_NUMBERED.fullmatch(npc.name), npc) for npc in npcs if npc.encounter == encounter_id)
    return {int(name[2]): npc for name, npc in found if name and name[1] == stem}


def _lone(draft: AnyDraft, encounter_id: str, stem: str) -> Npc | None:
    return next((n for n in draft.campaign.npcs if n.encounter == encounter_id and n.name == stem), None)


def names_for_copies(draft: AnyDraft, encounter_id: str, stem: str, number: int) -> list[str]:
    """A lone one has no number. One that was alone becomes the first, but if met, only once another is."""
    taken, lone = _numbered(draft.campaign.npcs, encounter_id, stem), _lone(draft, encounter_id, stem)
    # A copy that was kept in the roster still holds its number, if only in its public name.
    names = {name for foe in draft.campaign.foes(encounter_id) for name in (foe.name, foe.public_name)}
    used = [int(found[2]) for found in map(_NUMBERED.fullmatch, names) if found and found[1] == stem]
    if number == 1 and not used and stem not in names:
        return [stem]
    if lone and not lone.was_met and 1 not in taken:
        draft.record(lone.id).name = f"{stem} 1"
    last = max(used, default=1 if lone else 0)
    return [f"{stem} {last + offset}" for offset in range(1, number + 1)]


def number_as_met(draft: AnyDraft, npc: Npc) -> None:
    """For a copy that is about to be met: it takes the lowest number of those that never were.

    The first to be met has none until a second is, or "Wolf 1" would tell of "Wolf 2".
    """
    if not (npc.encounter and (own := _NUMBERED.fullmatch(npc.name))):
        return
    stem, campaign = own[1], draft.campaign
    alike = _numbered(campaign.npcs, npc.encounter, stem)
    lowest = min((n for n, each in alike.items() if not each.was_met), default=int(own[2]))
    if lowest < int(own[2]):
        first = draft.record(alike[lowest].id)
        npc.name, first.name = first.name, npc.name
    if lone := _lone(draft, npc.encounter, stem):
        if lone.was_met and 1 not in alike:
            draft.record(lone.id).name = f"{stem} 1"
    elif lowest == 1 and not any(each.was_met for each in alike.values()):
        had_company = len(alike) > 1 or _numbered(campaign.npc_trash, npc.encounter, stem)
        npc.name = stem if had_company else npc.name  # Otherwise the 1 is part of its name.
