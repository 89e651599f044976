"""Encounters and their foes. The moves within a running one are in `play/encounters.py`."""

from typing import Annotated

from pydantic import Field

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import on_campaign
from skybuilder.engine.draft import AnyDraft
from skybuilder.model.board import MOST_ROUNDS, Encounter, Stage
from skybuilder.play import encounters, foes
from skybuilder.play.roster import original_of
from skybuilder.play.rules import Outcomes

MOST_AT_ONCE = 30
HowMany = Annotated[int, Field(ge=1, le=MOST_AT_ONCE)]
Round = Annotated[int, Field(ge=0, le=MOST_ROUNDS)]


@on_campaign("Prepare an encounter")
def prepare_encounter(draft: AnyDraft, name: str) -> str:
    """Returns its id."""
    draft.board.encounters.append(encounter := Encounter(name=name))
    draft.log(name, about=encounter.id)
    return encounter.id


@on_campaign("Rename encounter", enforce=False)
def rename_encounter(draft: AnyDraft, encounter_id: str, name: str) -> None:
    draft.board.encounter(encounter_id).name = name


@on_campaign("Edit encounter notes", enforce=False, merge=True)
def type_encounter_notes(draft: AnyDraft, encounter_id: str, notes: str) -> None:
    draft.board.encounter(encounter_id).gm_notes = notes


@on_campaign("Start encounter")
def start_encounter(draft: AnyDraft, encounter_id: str) -> None:
    """Or resumes one that is over. The players meet the foes that are neither out nor hidden."""
    encounters.start(draft, encounter_id)


@on_campaign("Start encounter", offers=lambda *_: ())
def start_new_encounter(draft: AnyDraft) -> str:
    """One that was not prepared, with no foes yet. Returns its id."""
    begun = sum(each.stage is not Stage.PREPARED for each in draft.board.encounters)
    draft.board.encounters.append(encounter := Encounter(name=f"Encounter {begun + 1}"))
    encounters.start(draft, encounter.id)
    return encounter.id


@on_campaign("End encounter", enforce=False)
def end_encounter(draft: AnyDraft, outcomes: Outcomes) -> None:
    """The running one, once `outcomes` settle all of its `decisions`."""
    encounters.settle(draft, outcomes)
    encounters.end(draft)


@on_campaign("Delete encounter", enforce=False)
def delete_encounter(draft: AnyDraft, encounter_id: str, outcomes: Outcomes) -> None:
    """To the trash. One that is running needs `outcomes`, as for `end_encounter`."""
    encounters.settle(draft, outcomes)
    encounters.remove(draft, encounter_id)


@on_campaign("Add foes")
def add_foes(
    draft: AnyDraft,
    encounter_id: str,
    original_ids: list[str],
    number: HowMany = 1,
    name: str = "",
    hidden: bool = False,
    copies: bool = False,
    arrives: Round | None = None,
) -> None:
    """That many of each NPC or template, and of a blank NPC called `name` if that is given.

    One of the roster enters as themselves, unless `copies` or more than one are asked for. With `arrives`
    they are reserves until that round, or with 0, until the GM brings them in.
    """
    originals = [original_of(draft, each) for each in original_ids]
    originals += [draft.game.npc.type(name=name.strip())] if name.strip() else []
    if not originals:
        raise NotPossible("Type a name, or choose an NPC from the list.")
    draft.named.difference_update(original_ids)  # The journal names only those who are seen to enter.
    for original in originals:
        if number == 1 and not (copies or original.encounter) and draft.campaign.find(original.id):
            foes.cast(draft, encounter_id, original, hidden=hidden, arrives=arrives)
        else:
            foes.add_foes(draft, encounter_id, original, number, hidden=hidden, arrives=arrives)


@on_campaign("Add foes")
def prepare_with_foes(
    draft: AnyDraft, name: str, original_ids: list[str], number: HowMany = 1, copies: bool = False
) -> str:
    """`add_foes`, to a new encounter of that name. Returns its id."""
    encounter_id = prepare_encounter(draft, name)
    add_foes(draft, encounter_id, original_ids, number, copies=copies)
    return encounter_id
