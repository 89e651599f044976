"""Taking in a character from another file. Each action returns the character as the campaign now has them."""

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import on_campaign
from skybuilder.engine.draft import AnyDraft
from skybuilder.engine.sections import sections_of
from skybuilder.exchange import arrival
from skybuilder.exchange.arrival import Parcel
from skybuilder.model.campaign import Character


@on_campaign("Receive {parcel.title}", enforce=False)
def receive_newcomer(draft: AnyDraft, parcel: Parcel) -> Character:
    """One whose id is taken here joins as someone else, which leaves the known one as they are."""
    return arrival.add(draft, parcel.opened(draft))


@on_campaign("Receive {parcel.title}", enforce=False)
def receive_changes(
    draft: AnyDraft,
    parcel: Parcel,
    sections: list[str],
    rules: bool = False,
    gm_notes: bool = False,
    joined: list[str] | None = None,
) -> Character:
    """Replaces the known character's sections that have those keys, and joins those in `joined`.

    With `rules` the house rules are replaced too, and with `gm_notes` those that came are added to ours.
    """
    came = parcel.opened(draft)
    if arrival.known(draft.campaign, came.character.id) is None:
        raise NotPossible(f"{parcel.title} is no longer in the campaign.")
    taken = [section for section in sections_of(draft.game) if section.key in sections]
    both = [section for section in sections_of(draft.game) if section.key in (joined or ())]
    character = arrival.take(draft, came, taken, rules=rules, joined=both)
    if gm_notes and came.character.gm_notes not in character.gm_notes:
        character.gm_notes = f"{character.gm_notes}\n\n{came.character.gm_notes}".strip()
    return character
