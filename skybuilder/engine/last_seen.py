"""NPCs whom the players know and cannot see, and how each was when they last could."""

from collections.abc import Collection, Iterable
from typing import Any

from skybuilder.maps.fog import is_token_fogged
from skybuilder.model.board import Stage
from skybuilder.model.campaign import Campaign, Npc, Record
from skybuilder.model.maps import Map

_AnyCampaign = Campaign[Any, Any, Any]


def is_in_fog(campaign: _AnyCampaign, npc: Record) -> bool:
    """Whether the fog keeps how they fare from the players, who know that they are or were in it.

    Revealed figures still show. The end of a fight lifts no fog: of several, the last in the list counts.
    """
    if not isinstance(npc, Npc) or npc.figures_revealed or not campaign.maps:
        return False
    plan = _last_map(campaign, npc)
    return plan is not None and is_token_fogged(plan, plan.tokens[npc.id])


def _last_map(campaign: _AnyCampaign, npc: Npc) -> Map | None:
    """That of the last fight in which the players saw them, if they have a token on it."""
    board = campaign.board
    over = (each for each in reversed(board.encounters) if each.stage is Stage.OVER)
    fights = filter(None, (board.running, *over))
    last = next((each for each in fights if each.holds(npc) and npc.id not in each.unseen), None)
    plan = campaign.map_of(last.id) if last else None
    return plan if plan and npc.id in plan.tokens else None


def is_out_of_sight(campaign: _AnyCampaign, record: Record) -> bool:
    """Whether it is an NPC whom the players know, with no way to tell how it fares just now."""
    if not (isinstance(record, Npc) and record.is_known):
        return False
    is_kept = any(each.id == record.id for each in campaign.last_seen)
    return is_kept or not campaign.is_seen(record) or is_in_fog(campaign, record)


def as_last_seen(campaign: _AnyCampaign, npc: Npc) -> Npc:
    was = next((each for each in campaign.last_seen if each.id == npc.id), None)
    return in_condition_of(npc, was) if was else npc


def in_condition_of(npc: Npc, was: Npc) -> Npc:
    """With the game's own fields as they were. Its name and face are the present ones."""
    return npc.model_copy(update=_condition(was))


def last_seen_after(
    before: _AnyCampaign, after: _AnyCampaign, changed: Iterable[Record], chosen: Collection[str]
) -> list[Npc]:
    """`Campaign.last_seen` once a change is made. `chosen` has the ids that the user picked for it."""
    if after.board is before.board and after.npcs == before.npcs and after.maps == before.maps:
        return before.last_seen
    kept = {each.id: each for each in before.last_seen}
    altered = set()
    for npc in changed:
        old = before.find(npc.id) if isinstance(npc, Npc) else None
        if isinstance(old, Npc) and _condition(old) != _condition(npc):
            altered.add(npc.id)
            if is_out_of_sight(before, old):
                kept.setdefault(npc.id, old)
    for old in _taken_off_unseen(before, after):  # Changed or not, or being kept would tell of a change.
        kept.setdefault(old.id, old)
    stay = [
        each
        for key, each in kept.items()
        if not _is_found(before, after, key, key in altered and key in chosen)
    ]
    return before.last_seen if stay == before.last_seen else stay


def _taken_off_unseen(before: _AnyCampaign, after: _AnyCampaign) -> list[Npc]:
    """The known NPCs whose tokens were under the fog, and are gone."""
    gone: set[str] = set()
    for plan in before.maps if after.maps != before.maps else ():
        if plan.fog and (now := after.map_of(plan.encounter)) is not plan:
            gone |= plan.tokens.keys() - (now.tokens if now else ())
    return [npc for npc in before.npcs if npc.id in gone and npc.is_known and is_in_fog(before, npc)]


def _condition(npc: Record) -> dict[str, Any]:
    shared = Npc.model_fields
    return {name: value for name, value in vars(npc).items() if name not in shared}


def _is_found(before: _AnyCampaign, after: _AnyCampaign, npc_id: str, is_dealt_with: bool) -> bool:
    """In a fight it takes a sight of them. Outside one, it is enough that the GM changes them."""
    npc = after.find(npc_id)
    if not isinstance(npc, Npc):
        return all(each.id != npc_id for each in after.npc_trash)
    if not after.is_seen(npc) or is_in_fog(after, npc):
        return False
    old = next((each for each in before.npcs if each.id == npc_id), npc)  # Or it comes from the trash.
    if npc.figures_revealed and not old.figures_revealed:
        return True
    running, plan = after.board.running, after.map_in_play()
    if running and running.holds(npc):
        is_placed = not (plan and plan.fog) or npc.id in plan.tokens or npc.figures_revealed
        return is_placed and npc.id not in running.out
    was_fighting = before.board.running is not None and before.board.running.holds(old)
    was_on, is_on = _last_map(before, old), _last_map(after, npc)
    is_same_map = was_on is not None and is_on is not None and was_on.encounter == is_on.encounter
    is_uncovered = is_same_map and is_in_fog(before, old)
    return not was_fighting and (is_dealt_with or is_uncovered)
