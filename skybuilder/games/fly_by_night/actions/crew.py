"""The crew's terror, XP, harm, traumas and advances."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import dotted, for_party
from skybuilder.engine.action import on_campaign, on_record, on_record_in_campaign
from skybuilder.games.fly_by_night import recovery
from skybuilder.games.fly_by_night.advancement import advance
from skybuilder.games.fly_by_night.content import Ability, Trauma
from skybuilder.games.fly_by_night.forces import record_standings
from skybuilder.games.fly_by_night.inventory import pay
from skybuilder.games.fly_by_night.model import (
    TERROR,
    Advance,
    Boost,
    CrewDraft,
    Harm,
    Level,
    PlannedAdvance,
    Skyfarer,
)
from skybuilder.games.fly_by_night.planning import PLANNER
from skybuilder.games.fly_by_night.recovery import take_trauma as take_trauma
from skybuilder.games.fly_by_night.stats import Action, Stat
from skybuilder.model.base import Model, by_id
from skybuilder.play.party import end_session

CrewNumber = Literal["terror", "xp", "purse", "traumas_owed"]
ABOUT_TRAUMA = "It stays for good. A session in which it makes things worse earns 1 or 2 XP."
NO_TRAUMAS = "None yet. Full terror brings one."
_NOUNS = {"terror": "terror", "xp": "XP", "purse": "purse", "traumas_owed": "traumas owed"}
Face = Annotated[int, Field(ge=1, le=6)]


def _gain_or_erase(ticks: int, noun: str) -> str:
    return f"{'Gain' if ticks > 0 else 'Erase'} {abs(ticks)} {noun}"


@on_record(lambda _, field, number: f"Set {_NOUNS[field]} to {number}", players=True)
def set_crew_number(who: Skyfarer, field: CrewNumber, number: NonNegativeInt) -> None:
    """Copies a number in as it is, with no rule run."""
    setattr(who, field, number)


@on_record(
    lambda who, to: "Pass out" if to >= TERROR else _gain_or_erase(to - who.terror, "terror"), players=True
)
def mark_terror(who: Skyfarer, to: NonNegativeInt) -> None:
    """Sets the clock by hand. Lowering it is a correction, which earns no XP; filling it is passing out."""
    recovery.gain_terror(who, to - who.terror)


@on_record(lambda _, ticks: _gain_or_erase(ticks, "XP"), players=True)
def mark_xp(who: Skyfarer, ticks: int) -> None:
    """Adds XP, or erases it if `ticks` is negative."""
    who.xp = max(0, who.xp + ticks)


def _boost(who: Skyfarer, boost_id: str) -> Boost:
    return by_id(who.boosts, boost_id, "That bonus is already spent.")


@on_record(
    lambda who, boost_id: f"Drop {_boost(who, boost_id).label}",
    players=True,
    offers=lambda who, _: [(each.id,) for each in who.boosts],
)
def drop_boost(who: Skyfarer, boost_id: str) -> None:
    who.boosts.remove(_boost(who, boost_id))


@on_record_in_campaign(
    lambda who, stat, level, text="": f"Take {recovery.escalated(who, stat, level)} harm",
    players=True,
    enforce=False,
)
def suffer_harm(draft: CrewDraft, who: Skyfarer, stat: Stat, level: Level, text: str = "") -> None:
    """Rulebook: Harm. Deadly harm fills no slot, so the journal keeps what it was."""
    if recovery.escalated(who, stat, level) is Level.DEADLY:
        draft.log(dotted(f"Deadly harm to {stat.title()}", text.strip()))
    recovery.take_harm(who, stat, level, text)


@on_record("Erase harm", players=True, enforce=False)
def erase_harm(who: Skyfarer, harm: Harm) -> None:
    """For a mistake, so it costs no terror."""
    if harm not in who.harm:
        raise NotPossible(f"{who.title} has no such harm.")
    who.harm.remove(harm)


class Treatment(Model):
    harm: Harm
    fee: NonNegativeInt = 0
    soothed: bool = True  # By a crewmate with Soothing Tones, if there is one.


@on_record_in_campaign("Clear harm", players=True)
def take_care(draft: CrewDraft, who: Skyfarer, treatment: Treatment) -> None:
    """Rulebook: Clearing Harm."""
    soother = next(iter(recovery.soothers(draft.before, who)), None) if treatment.soothed else None
    pay(draft, who, treatment.fee)
    recovery.clear_harm(who, treatment.harm, soother)


@on_campaign("Clear harm")
def treat_crew(draft: CrewDraft, treatments: dict[str, Treatment]) -> None:
    """`take_care` for each character's id."""
    if not treatments:
        raise NotPossible("Nobody who is ticked has harm to clear.")
    for key, treatment in treatments.items():
        take_care(draft, draft.character(key), treatment)


@on_campaign(lambda _, dice: for_party("Shore leave", dice))
def take_shore_leave(draft: CrewDraft, dice: dict[str, list[Face] | recovery.BestOf]) -> None:
    """Rulebook: Clearing Terror. `dice` has a face for each coin, or the best, by a character's id."""
    if not dice:
        raise NotPossible("Nobody who is ticked can go ashore to clear terror.")
    for key, faces in dice.items():
        who = draft.character(key)
        if not faces:
            raise NotPossible(f"Roll for {who.title}, or type the dice in.")
        recovery.shore_leave(draft, who, faces)


def _trauma(who: Skyfarer, trauma_id: str) -> Trauma:
    return by_id(who.traumas, trauma_id, f"{who.title} no longer has that trauma.")


@on_record(
    lambda who, trauma_id: f"Remove {_trauma(who, trauma_id).name}",
    players=True,
    enforce=False,
    offers=lambda who, _: [(each.id,) for each in who.traumas],
)
def remove_trauma(who: Skyfarer, trauma_id: str) -> None:
    who.traumas.remove(_trauma(who, trauma_id))


@on_campaign("Trauma XP", enforce=False)
def award_trauma_xp(draft: CrewDraft, awards: dict[str, NonNegativeInt]) -> None:
    """Rulebook: Terror And Trauma. `awards` is the XP for each character's id."""
    for key, xp in awards.items():
        draft.character(key).xp += xp


@on_campaign(lambda campaign, awards: f"End session {campaign.session}", enforce=False)
def end_session_with_xp(draft: CrewDraft, awards: dict[str, NonNegativeInt]) -> None:
    award_trauma_xp(draft, awards)
    end_session(draft)


class Growth(Model):
    gain: Action | Ability
    story: str = ""  # The insight or the tale that goes with it.


@on_record_in_campaign("Advance", players=True)
def take_advance(draft: CrewDraft, who: Skyfarer, growth: Growth, paid: bool = True) -> None:
    """Rulebook: XP and Insights. One that is copied in from paper is not `paid`."""
    advance(who, growth.clone().gain, draft.rules.xp_clock if paid else 0, growth.story)
    if story := growth.story.strip():
        draft.log(f"{who.title} shares: {story}")


@on_campaign("Party advance")
def advance_crew(draft: CrewDraft, growths: dict[str, Growth]) -> None:
    """`take_advance` for each character's id."""
    if not growths:
        raise NotPossible("Tick at least one character.")
    for key, growth in growths.items():
        take_advance(draft, draft.character(key), growth)


@on_record_in_campaign("Plan an advance", players=True)
def plan_advance(draft: CrewDraft, who: Skyfarer, gain: Action | Ability) -> None:
    """A dot comes on top of those already planned for its action."""
    draft.quiet, step = True, PlannedAdvance(gain=gain)
    if isinstance(gain, Action):
        step.rating = who.rating(gain) + sum(each.gain is gain for each in who.plan) + 1
    PLANNER.add(who, step, draft.campaign)


def _advance(who: Skyfarer, advance_id: str) -> Advance:
    return by_id(who.advances, advance_id, "That advance is already withdrawn.")


@on_record_in_campaign(
    lambda who, advance_id: f"Withdraw {_advance(who, advance_id).label}", players=True, enforce=False
)
def withdraw_advance(draft: CrewDraft, who: Skyfarer, advance_id: str) -> None:
    """Gives back the XP that was paid, and takes back any reputation that it brought."""
    record_standings(draft.campaign)
    taken = _advance(who, advance_id)
    who.xp += taken.paid
    who.advances.remove(taken)
    record_standings(draft.campaign)
