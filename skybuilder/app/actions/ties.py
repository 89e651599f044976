"""An NPC's place in the story: their home, their ties to the party and the sessions that they were in."""

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import on_record_in_campaign, unlisted
from skybuilder.engine.draft import AnyDraft
from skybuilder.model.base import by_id
from skybuilder.model.campaign import Npc, Tie
from skybuilder.model.notebook import Page, PageKind


def _tie(who: Npc, tie_id: str) -> Tie:
    return by_id(who.ties, tie_id, "That tie is no longer on the sheet.")


@on_record_in_campaign("Change a home", enforce=False)
def set_home(draft: AnyDraft, who: Npc, page_id: str) -> None:
    """A place in the notebook, or with no id, none. A new home is a secret until it is revealed."""
    if page_id and draft.read_page(page_id).kind is not PageKind.PLACE:
        raise NotPossible("A home is one of the notebook's places.")
    who.is_home_known &= page_id == who.home
    who.home, draft.quiet = page_id, True


@on_record_in_campaign("Change a home", enforce=False)
def set_new_home(draft: AnyDraft, who: Npc, title: str) -> None:
    """Adds that place to the notebook."""
    draft.add_pages([page := Page(kind=PageKind.PLACE, title=title.strip())])
    set_home(draft, who, page.id)


@on_record_in_campaign(lambda _, known: f"{'Reveal' if known else 'Hide'} a home", enforce=False)
def set_home_known(draft: AnyDraft, who: Npc, known: bool) -> None:
    """The players see it once they know both the NPC and the place."""
    who.is_home_known, draft.quiet = known, True


@on_record_in_campaign("Add a tie", enforce=False)
def add_tie(draft: AnyDraft, who: Npc, character_id: str) -> None:
    """To one character, or with no id, to the whole party."""
    if character_id:
        by_id(draft.campaign.characters, character_id, "That character is no longer in the campaign.")
    who.ties.append(Tie(character=character_id))
    draft.quiet = True


@on_record_in_campaign("Edit a tie", enforce=False, merge=True)
def type_tie(draft: AnyDraft, who: Npc, tie_id: str, text: str) -> None:
    _tie(who, tie_id).text, draft.quiet = text, True


@on_record_in_campaign(lambda _, tie_id, known: f"{'Reveal' if known else 'Hide'} a tie", enforce=False)
def set_tie_known(draft: AnyDraft, who: Npc, tie_id: str, known: bool) -> None:
    _tie(who, tie_id).is_known, draft.quiet = known, True


@on_record_in_campaign("Remove a tie", enforce=False)
def remove_tie(draft: AnyDraft, who: Npc, tie_id: str) -> None:
    who.ties.remove(_tie(who, tie_id))
    draft.quiet = True


@on_record_in_campaign("Note an appearance", enforce=False, offers=unlisted)
def note_appearance(draft: AnyDraft, who: Npc) -> None:
    """For a scene with no roll in it: a private note that puts this session on their sheet."""
    if not draft.campaign.in_session:
        raise NotPossible("No session is running.")
    draft.note(f"{who.title} appears", private=True)
    draft.about.append(who.id)
