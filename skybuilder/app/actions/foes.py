"""Reserves, named NPCs in an encounter, and duplicates of one."""

from skybuilder.app.actions.encounters import Round
from skybuilder.app.actions.maps import reuse_map
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import untaken
from skybuilder.engine.action import on_campaign
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.revealing import meet_those_present
from skybuilder.model.base import by_id, new_id
from skybuilder.model.board import Encounter, Stage
from skybuilder.model.campaign import Npc, ToPlayers
from skybuilder.model.face import npc_colour
from skybuilder.play import foes
from skybuilder.play.rules import play_rules

_GONE = "They are no longer in that encounter."


@on_campaign("Hold in reserve", enforce=False)
def hold_in_reserve(draft: AnyDraft, encounter_id: str, foe_id: str, arrives: Round = 0) -> None:
    """Out until the start of that round, or with 0, until the GM brings it in."""
    foe = by_id(draft.campaign.foes(encounter_id), foe_id, _GONE)
    foes.hold_back(draft, encounter := draft.board.encounter(encounter_id), foe.id, arrives)
    if encounter.stage is Stage.RUNNING:
        play_rules(draft.campaign.game).leave(draft, foe.id)
    draft.quiet = True


@on_campaign("Keep in the roster", enforce=False)
def keep_in_roster(draft: AnyDraft, npc_id: str, name: str = "") -> None:
    """Players who have met it keep the name that they know it by."""
    foes.keep_in_roster(draft, npc_id, name)
    draft.is_private_note = True


@on_campaign("Remove from the encounter", enforce=False)
def remove_from_cast(draft: AnyDraft, encounter_id: str, npc_id: str) -> None:
    """A named NPC who has had no turn in it. They stay in the roster."""
    encounter = draft.board.encounter(encounter_id)
    if npc_id not in encounter.cast:
        raise NotPossible(_GONE)
    if encounter.has_had_turn(npc_id) or encounter.acting == npc_id:
        raise NotPossible("They have had a turn in this encounter. Take them out of it instead.")
    if encounter.stage is Stage.RUNNING:
        play_rules(draft.campaign.game).leave(draft, npc_id)
    for ids in (encounter.cast, encounter.unseen, encounter.lurking, encounter.out):
        ids[:] = [each for each in ids if each != npc_id]
    encounter.turn -= npc_id in encounter.order[: encounter.turn]
    encounter.orders = [[each for each in order if each != npc_id] for order in encounter.orders]
    encounter.arrivals.pop(npc_id, None)
    encounter.spotlight = "" if encounter.spotlight == npc_id else encounter.spotlight
    if draft.campaign.map_of(encounter_id):
        plan = draft.map(encounter_id)
        plan.tokens = {owner: token for owner, token in plan.tokens.items() if owner != npc_id}
    draft.quiet = True


@on_campaign(
    lambda _, encounter_id, npc_id, lurks: "Keep hidden at the start" if lurks else "Show at the start",
    enforce=False,
)
def set_lurking(draft: AnyDraft, encounter_id: str, npc_id: str, lurks: bool) -> None:
    """Whether a named NPC's presence stays secret until the GM reveals it. They stay known, if they are."""
    encounter, draft.quiet = draft.board.encounter(encounter_id), True
    if npc_id not in encounter.unseen:
        raise NotPossible("The players have seen them there already.")
    encounter.lurking = [each for each in encounter.lurking if each != npc_id] + ([npc_id] if lurks else [])
    meet_those_present(draft)


@on_campaign("Duplicate encounter", enforce=False)
def duplicate_encounter(draft: AnyDraft, encounter_id: str) -> str:
    """A prepared one with the same notes, clocks, caches, map, named NPCs and reserves. Returns its id.

    If the original has been played, its clocks are empty and its rank and file are as they entered it.
    """
    board = draft.board
    source = board.encounter(encounter_id)
    is_played = source.stage is not Stage.PREPARED
    name = untaken(f"{source.title} (copy)", (each.title for each in board.encounters))
    board.encounters.append(copy := Encounter(name=name, gm_notes=source.gm_notes))
    fresh = {npc.id: npc for npc in draft.campaign.foes_as_entered if npc.encounter == source.id}
    twins = {
        foe.id: _twin(draft, source, copy, foe, fresh.get(foe.id)) for foe in draft.campaign.foes(source.id)
    }
    for old, new in twins.items():
        arrives = foes.rounds_of_arrival(source).get(old, 0)
        if arrives or (old in source.out and not is_played):
            foes.hold_back(draft, copy, new, arrives)
    board.clocks += [
        each.model_copy(update={"id": new_id(), "encounter": copy.id} | ({"filled": 0} if is_played else {}))
        for each in board.clocks
        if each.encounter == source.id
    ]
    if caches := [each for each in draft.campaign.caches if each.encounter == source.id and each.finds]:
        anew = {"encounter": copy.id, "is_found": False}
        copies = (each.model_copy(update={"id": new_id(), **anew}).clone() for each in caches)
        draft.campaign.caches = [*draft.campaign.caches, *copies]
    if plan := draft.campaign.map_of(source.id):
        reuse_map(draft, copy.id, source.id)
        if not is_played:
            draft.map(copy.id).tokens = {twins.get(key, key): token for key, token in plan.tokens.items()}
    draft.lines.clear()
    draft.log(name, about=copy.id)
    return copy.id


def _twin(draft: AnyDraft, source: Encounter, copy: Encounter, foe: Npc, as_entered: Npc | None) -> str:
    """Puts the foe, or its like, into the duplicate. Returns the id that it has there."""
    if not (foe.encounter or as_entered):
        foes.cast(draft, copy.id, foe, hidden=foe.id in source.lurking)
        return foe.id
    twin = (as_entered or foe).clone()
    twin.id, twin.colour, twin.figures_revealed = new_id(), npc_colour(foe), False
    twin.portrait, twin.uncropped = foe.portrait, foe.clone().uncropped
    foes.enter(draft, copy.id, twin, hidden=twin.to_players is ToPlayers.LURKING)
    return twin.id
