"""Who an encounter's foes are: named NPCs as themselves, and copies for the rank and file."""

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.numbering import names_for_copies
from skybuilder.engine.revealing import editable_npc, hide, meet_those_present
from skybuilder.model.base import new_id
from skybuilder.model.board import Encounter, Stage
from skybuilder.model.campaign import Npc
from skybuilder.model.face import npc_colour
from skybuilder.play.rules import play_rules


def add_foes(
    draft: AnyDraft,
    encounter_id: str,
    original: Npc,
    number: int = 1,
    *,
    hidden: bool = False,
    arrives: int | None = None,
) -> None:
    """Copies, which share nothing with the original. Their figures start as the GM's."""
    for name in names_for_copies(draft, encounter_id, original.title, number):
        foe = original.clone()
        foe.id, foe.name, foe.figures_revealed = new_id(), name, False
        foe.cut_ties()
        if draft.campaign.find(original.id):  # Someone from the roster keeps their face.
            foe.colour = npc_colour(original)
        enter(draft, encounter_id, foe, hidden=hidden, arrives=arrives)


def enter(
    draft: AnyDraft, encounter_id: str, foe: Npc, *, hidden: bool = False, arrives: int | None = None
) -> None:
    """A new NPC joins that encounter alone. `arrives` makes it a reserve, as for `hold_back`."""
    encounter = draft.board.encounter(encounter_id)
    foe.encounter = encounter_id
    draft.add_npc(foe)
    if hidden:
        hide(foe)
    if encounter.stage is not Stage.PREPARED:
        keep_as_entered(draft, [foe])
    _join(draft, encounter, foe.id, arrives)


def cast(
    draft: AnyDraft, encounter_id: str, npc: Npc, *, hidden: bool = False, arrives: int | None = None
) -> None:
    """Someone from the roster joins as themselves. Even players who know them must still see them there."""
    encounter = draft.board.encounter(encounter_id)
    if encounter.holds(npc):
        raise NotPossible(f"{npc.title} is in {encounter.title} already. Add copies to have more like them.")
    encounter.cast.append(npc.id)
    encounter.unseen.append(npc.id)
    encounter.lurking += [npc.id] if hidden else []
    _join(draft, encounter, npc.id, arrives)
    if not draft.is_veiled or (encounter.stage is Stage.RUNNING and npc.id not in encounter.unseen):
        draft.log(npc.title, about=npc.id)


def _join(draft: AnyDraft, encounter: Encounter, foe_id: str, arrives: int | None) -> None:
    """Latecomers act last."""
    if arrives is not None:
        hold_back(draft, encounter, foe_id, arrives)
    for order in encounter.orders[encounter.round - 1 :]:
        order.append(foe_id)
    meet_those_present(draft)


def hold_back(draft: AnyDraft, encounter: Encounter, foe_id: str, arrives: int) -> None:
    """Makes a foe a reserve until the start of that round, or with 0, until the GM brings it in."""
    if arrives and not play_rules(draft.campaign.game).turns:
        raise NotPossible("This game has no rounds. Bring a reserve in when its moment comes.")
    if 0 < arrives < encounter.next_round:
        raise NotPossible(f"A reserve can arrive in round {encounter.next_round} at the earliest.")
    encounter.out = [*(each for each in encounter.out if each != foe_id), foe_id]
    encounter.arrivals.pop(foe_id, None)
    encounter.arrivals |= {foe_id: arrives} if arrives else {}


def bring_in_reserves(draft: AnyDraft, encounter: Encounter, beginning: int) -> None:
    """Those that are due in that round. If it has an order already, one with no place in it acts last."""
    foes = {foe.id for foe in draft.campaign.foes(encounter.id)}
    due = [key for key, number in encounter.arrivals.items() if number <= beginning and key in foes]
    if not due:
        return
    encounter.out = [each for each in encounter.out if each not in due]
    for order in encounter.orders[beginning - 1 :]:
        order += [each for each in due if each not in order]
    meet_those_present(draft)
    for foe in draft.campaign.foes(encounter.id):
        if foe.id in due:
            encounter.remembered[arrival_key(foe.id)] = encounter.arrivals.pop(foe.id)
            draft.log(f"{foe.title} arrives", about=foe.id)
            draft.quiet = False


def arrival_key(foe_id: str) -> str:
    """Under which an encounter remembers the round in which a reserve came."""
    return f"arrived:{foe_id}"


def rounds_of_arrival(encounter: Encounter) -> dict[str, int]:
    """By id, for the reserves that have come and those that are still to."""
    prefix = arrival_key("")
    come = (key for key in encounter.remembered if key.startswith(prefix))
    return {key.removeprefix(prefix): int(encounter.remembered[key]) for key in come} | encounter.arrivals


def keep_as_entered(draft: AnyDraft, foes: list[Npc]) -> None:
    """Remembers the copies among them as they are now, for a duplicate of their encounter."""
    if copies := [foe.clone() for foe in foes if foe.encounter]:
        draft.campaign.foes_as_entered = [*draft.campaign.foes_as_entered, *copies]


def keep_in_roster(draft: AnyDraft, npc_id: str, name: str) -> None:
    """A copy becomes a named NPC, as it stands, and still has its part in its encounter."""
    npc = editable_npc(draft, npc_id)
    if not npc.encounter:
        raise NotPossible(f"{npc.title} is in the roster already.")
    encounter = draft.board.encounter(npc.encounter)
    encounter.cast.append(npc.id)
    encounter.unseen += [] if npc.is_known else [npc.id]
    if name.strip() and name.strip() != npc.name:
        # A name given behind the screen is no news to the players, so they keep the face too.
        npc.emblem = npc.emblem or npc.emblem_for_players
        npc.public_name, npc.name = npc.name_for_players if npc.was_met else npc.public_name, name.strip()
    npc.encounter, npc.colour = "", npc_colour(npc)
