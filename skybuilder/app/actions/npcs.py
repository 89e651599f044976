"""NPCs: their texts and the roster."""

from collections.abc import Iterable
from typing import Literal

from pydantic import JsonValue, ValidationError

from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count, names_in
from skybuilder.engine.action import on_campaign, on_record
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.revealing import editable_npc, reveal
from skybuilder.engine.table import AnyTable
from skybuilder.model.base import first_fault, new_id
from skybuilder.model.campaign import Npc
from skybuilder.model.face import npc_colour
from skybuilder.play import party
from skybuilder.play.foes import enter
from skybuilder.play.roster import called, from_template, has_tag, naming, tags_in

NpcData = dict[str, JsonValue]  # A whole NPC as JSON, since each game has a class of its own for them.
Description = Literal["behaviour", "look", "motive", "quirk"]


@on_record("Edit {part}", enforce=False, merge=True)
def type_description(who: Npc, part: Description, text: str) -> None:
    setattr(who, part, text)


@on_record("Change power", enforce=False)
def set_strength(who: Npc, strength: str) -> None:
    """Only the word for it. Their numbers stay as they are."""
    who.strength = strength.strip()


@on_record("Edit tags", enforce=False, merge=True)
def type_search_tags(who: Npc, text: str) -> None:
    """Takes them as they are typed, with commas between."""
    who.tags = names_in(text)


@on_campaign("New NPC", offers=lambda *_: ())
def new_npc(draft: AnyDraft) -> str:
    """A blank one in the roster. Returns its id."""
    return draft.add_npc(draft.game.npc.type()).id


@on_campaign(lambda _, template_ids: f"Add {count(len(template_ids), 'ready-made NPC')}")
def add_ready_mades(draft: AnyDraft, template_ids: list[str]) -> None:
    """A copy of each joins the roster."""
    if not template_ids:
        raise NotPossible("Choose an NPC from the list.")
    for template_id in template_ids:
        draft.add_npc(from_template(draft, template_id))


@on_campaign(lambda _, npcs, encounter_id="": f"Generate {_called(npcs)}")
def add_generated(draft: AnyDraft, npcs: list[NpcData], encounter_id: str = "") -> None:
    """Into that encounter as themselves, or with none, into the roster."""
    for data in npcs:
        if encounter_id:
            enter(draft, encounter_id, _made(draft, data))
        else:
            draft.add_npc(_made(draft, data))


@on_campaign("Make a passer-by")
def add_passer_by(draft: AnyDraft, npc: NpcData, known: bool = False) -> str:
    """One from `generator.passer_by` joins the roster, as having been in this session. Returns their id."""
    made = draft.add_npc(_made(draft, npc))
    if known:
        reveal(draft, made.id)
    elif draft.campaign.in_session:
        draft.note(f"{made.title} passes by", private=True)
    return made.id


@on_campaign(lambda _, npcs, source: f"Copy {_called(npcs)} from {source}")
def add_copied(draft: AnyDraft, npcs: list[NpcData], source: str) -> None:
    """Into the roster, from the campaign that is called `source`."""
    add_generated(draft, npcs)


@on_campaign(naming("Tag {}"))
def retag_npcs(draft: AnyDraft, npc_ids: list[str], add: list[str], remove: list[str]) -> None:
    """A tag that the roster has in another letter case keeps that spelling."""
    spelling = {tag.casefold(): tag for tag in tags_in(draft.campaign.roster())}
    gone = {tag.casefold() for tag in remove}
    for npc in (editable_npc(draft, each) for each in npc_ids):
        npc.tags = [tag for tag in npc.tags if tag.casefold() not in gone]
        npc.tags += [spelling.get(tag.casefold(), tag) for tag in add if not has_tag(npc, tag)]


@on_campaign(naming("Duplicate {}"))
def duplicate_npcs(draft: AnyDraft, npc_ids: list[str]) -> None:
    for npc_id in npc_ids:
        party.duplicate_npc(draft, editable_npc(draft, npc_id))


@on_campaign(naming("Delete {}"), enforce=False)
def discard_npcs(draft: AnyDraft, npc_ids: list[str]) -> None:
    """To the trash, which ends whatever depended on them."""
    for npc_id in npc_ids:
        party.discard(draft, editable_npc(draft, npc_id).id)


def copy_npcs(npcs: Iterable[Npc], source: AnyTable, target: AnyTable) -> None:
    """Into the other campaign's roster, with their portraits. A copy shares nothing with its original."""
    copies = []
    for npc in npcs:
        picture = source.portraits.get(npc.portrait)
        portrait = target.keep_portrait(picture) if picture else ""
        copies.append(npc.model_dump(mode="json") | {"portrait": portrait, "uncropped": None})
    send(target, add_copied.request(copies, source.campaign.title))


def _called(npcs: list[NpcData]) -> str:
    return called([Npc(name=str(data.get("name", ""))) for data in npcs])


def _made(draft: AnyDraft, data: NpcData) -> Npc:
    try:
        npc: Npc = draft.game.npc.type.model_validate(data)
    except ValidationError as error:
        raise NotPossible(f"That is no NPC of this game: {first_fault(error)}.") from error
    npc.colour = npc_colour(npc)  # The one that it was shown in, under its old id.
    npc.id, npc.name, npc.encounter, npc.figures_revealed = new_id(), npc.name.strip(), "", False
    npc.cut_ties()
    return npc
