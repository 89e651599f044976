"""Rests, and the end of a session."""

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import for_party
from skybuilder.engine.action import on_campaign, on_record_in_campaign
from skybuilder.engine.loadouts import is_fighting
from skybuilder.engine.view import View
from skybuilder.games.fragile_sky import aftermath, rests, vitals
from skybuilder.games.fragile_sky.actions.advances import grant_level
from skybuilder.games.fragile_sky.facts import GRANTED, LEVEL
from skybuilder.games.fragile_sky.model import Rules, SkyDraft, Stash, Survivor
from skybuilder.model.base import Model
from skybuilder.play import encounters, party
from skybuilder.play.rules import Outcomes


class Resting(Model):
    """How one survivor spends a rest."""

    takes_part: bool = True
    bonus: bool = False  # The GM awards a bonus spark.
    use_kit: bool | None = None  # Left unsaid, it is as `rests.uses_kit_unasked` has it.
    wakes: bool = False  # They come round before it starts.


@on_campaign(
    lambda _, resting, long, outcomes: for_party("Long rest" if long else "Rest", resting), enforce=False
)
def take_rest(draft: SkyDraft, resting: dict[str, Resting], long: bool, outcomes: Outcomes) -> None:
    """Rests these survivors, by id, once `outcomes` have settled the dying. Whoever dies so is left out."""
    encounters.settle(draft, outcomes)
    alive = [key for key in resting if not (key in outcomes and draft.character(key).dead)]
    for key in alive:
        if key in outcomes:  # The rest ends that state again, so no fact would tell of it.
            draft.log(f"{draft.character(key).title} is stabilized first")
    aftermath.begin_rest(draft, alive)
    for key in alive:
        survivor, how = draft.character(key), resting[key]
        if how.wakes:
            vitals.wake(survivor)
        if long:
            rests.long_rest(survivor, takes_part=how.takes_part, bonus=how.bonus)
        else:
            rests.rest(survivor, takes_part=how.takes_part, use_kit=how.use_kit, bonus=how.bonus)


@on_record_in_campaign("Rest", players=True, enforce=False)
def rest_alone(draft: SkyDraft, who: Survivor, takes_part: bool, use_kit: bool) -> None:
    """A player's own rest. The long rest, a bonus spark and the fate of the dying stay the GM's."""
    if is_fighting(who, draft.campaign):
        raise NotPossible("There is no resting until the encounter is over.")
    take_rest(
        draft, {who.id: Resting(takes_part=takes_part, use_kit=use_kit, wakes=who.stabilized)}, False, {}
    )


@on_campaign(lambda campaign, *rest, **more: f"End session {campaign.session}", enforce=False)
def close_session(draft: SkyDraft, outcomes: Outcomes, grant: bool = False) -> None:
    """Ends the session, once `outcomes` have settled the dying. `grant` gives the party a level."""
    encounters.settle(draft, outcomes)
    for survivor in draft.party() if grant else ():
        grant_level(survivor)
    party.end_session(draft)


def sessions_without_a_level(view: View[Survivor, Stash, Rules]) -> int:
    """Since anyone last gained one, or since the campaign began. A granted one counts from its grant."""
    for entry in view.latest_entries():
        for changes in entry.changes:
            survivor = view.campaign.find(changes.id)
            granted = survivor.granted_level if isinstance(survivor, Survivor) else 0
            for d in (each for each in changes.differences if each.label in (LEVEL, GRANTED)):
                was, now = int(str(d.before or 0)), int(str(d.after or 0))
                if now > was and (now > granted if d.label == LEVEL else now <= granted):
                    return view.campaign.session - entry.session
    return view.campaign.session
