"""The combat round."""

import re
from collections.abc import Iterator
from math import inf

from skybuilder.basics.words import count, dotted, listed
from skybuilder.games.fragile_sky import grapples, vitals
from skybuilder.games.fragile_sky.content import GRAPPLED, Lasts
from skybuilder.games.fragile_sky.effects import Does
from skybuilder.games.fragile_sky.model import Fighter, SkyCampaign, SkyDraft, Stance
from skybuilder.games.fragile_sky.npc import Foe
from skybuilder.games.fragile_sky.play.contests import escape
from skybuilder.games.fragile_sky.play.wounds import (
    be_stabilized,
    drop_stun_check,
    owes_stun_check,
    resist_stun,
    stay_conscious,
)
from skybuilder.games.fragile_sky.totals import in_force, is_inert
from skybuilder.maps.grids import under
from skybuilder.maps.sight import distance
from skybuilder.model.campaign import Character, Npc, Record
from skybuilder.model.maps import Map
from skybuilder.play import survey
from skybuilder.play.rules import Decision
from skybuilder.play.script import Play, Roll

WHO_STARTED = "Who started it"


def _apart(plan: Map | None, first_id: str, other_id: str) -> int | None:
    """In steps, if both have a token."""
    if plan is None or first_id not in plan.tokens or other_id not in plan.tokens:
        return None
    here, there = (under(plan, plan.tokens[each]) for each in (first_id, other_id))
    return min(distance(plan, start, end) for start in here for end in there)


def order(play: Play, present: list[Record]) -> list[str]:
    """Turn order. Ties keep the order of the list, for the GM to change.

    Ruling: on a map, the center of the action is whoever started it. Nothing is asked about a secret foe,
    which acts last unless the map places it.
    """
    whole, known = survey.whole_map(play), survey.known_map(play)
    seen = {each.id for each in present if not isinstance(each, Npc) or play.draft.campaign.is_seen(each)}
    starters = [each for each in present if each.id in seen or (whole and each.id in whole.tokens)]
    first = play.pick(WHO_STARTED, starters)
    rest = [record for record in present if record.id != first]
    measured = {each.id: steps for each in rest if (steps := _apart(whole, first, each.id)) is not None}
    typed = [each for each in rest if each.id in seen and each.id not in measured]
    if typed and len(seen) > 2:
        play.note("Steps from the center of the action. The nearest goes next, and the order then stays.")
        measured |= {r.id: play.number(r.title, 5, 0, 999, remember=f"center:{r.id}") for r in typed}
    for each in (each for each in rest if each.id in seen):
        if (steps := _apart(known, first, each.id)) is not None:
            measured[each.id] = play.number(
                each.title, steps, 0, 999, remember=f"center:{first}", rare=True, source=survey.FROM_THE_MAP
            )
    rest.sort(key=lambda each: (measured.get(each.id, inf), each.id not in seen))
    return [first, *(record.id for record in rest)]


def last_turn_is_next(fighter: Fighter) -> bool:
    """Going down and critical condition. Whether they die as their next turn starts."""
    return fighter.dying and fighter.unconscious


def is_down(fighter: Fighter, _: object) -> bool:
    """The dying still get a turn, since that is when they die."""
    return fighter.helpless and not last_turn_is_next(fighter)


def _lapse(fighter: Fighter) -> None:
    """What their turn coming round ends, or sets to end with it."""
    fighter.stances = [stance for stance in fighter.stances if stance is Stance.BRACED]
    vitals.expire(fighter, "turn")
    for condition in fighter.conditions:
        vitals.begin_last_turn(condition)


def begin(fighter: Fighter) -> None:
    """All that their turn's start does to someone who lives to see it."""
    _lapse(fighter)
    fighter.check_due = fighter.critical and not fighter.unconscious


def start(draft: SkyDraft, record_id: str) -> None:
    """Action: Hold, and Going down and critical condition."""
    fighter = vitals.editable(draft, record_id)
    begin(fighter)
    if last_turn_is_next(fighter):
        vitals.die(fighter)
        draft.log(f"Nobody stabilized {fighter.title} in time", about=record_id)
    grapples.release_lapsed(draft)


def finish(draft: SkyDraft, record_id: str) -> None:
    """Ends a sprint, the conditions that were to last for this turn, and a stun that was never checked."""
    drop_stun_check(draft, record_id)
    fighter = vitals.editable(draft, record_id)
    vitals.set_stance(fighter, Stance.SPRINTING, False)
    vitals.expire(fighter, "turn end")


def skip(draft: SkyDraft, record_id: str) -> None:
    """A turn that is not taken still wears off whatever was to last until then, and brings waking nearer."""
    fighter = vitals.editable(draft, record_id)
    _lapse(fighter)
    finish(draft, record_id)
    if fighter.wakes_in and (running := draft.board.running):
        counted = running.remembered.get(key := f"slept:{record_id}", 0)
        if isinstance(counted, int) and counted < running.round:  # The GM may have gone back a turn.
            running.remembered[key] = running.round
            vitals.sleep_a_round(fighter, draft.rules.rounds_in_a_minute)
    vitals.release_holds(draft)


def fate(fighter: Fighter) -> Decision | None:
    """Once turns stop passing, whoever is dying is stabilized or dies."""
    if not fighter.dying:
        return None

    def carry_out(draft: SkyDraft, outcome: str) -> None:
        if outcome == "stabilized":
            vitals.stabilize(vitals.editable(draft, fighter.id))
        else:
            vitals.die(vitals.editable(draft, fighter.id))
            grapples.release_lapsed(draft)

    outcomes = {"stabilized": "Stabilized", "dies": "Dies"}
    plight, refusal = f"{fighter.title} is dying", vitals.still_dying(fighter)
    return Decision(fighter, plight, outcomes, carry_out, refusal, be_stabilized(fighter.id))


def owed(fighter: Fighter, campaign: SkyCampaign) -> Iterator[Roll]:
    """The checks that the end of their turn would let them off."""
    if fighter.check_due and not fighter.helpless:
        yield stay_conscious(fighter.id)
    if owes_stun_check(campaign, fighter.id) and not fighter.helpless:
        yield resist_stun(fighter.id)


def reminders(fighter: Fighter, campaign: SkyCampaign) -> Iterator[str | Roll]:
    if fighter.helpless:
        yield "Dead." if fighter.dead else "Unconscious."
        return
    if fighter.check_due:
        yield stay_conscious(fighter.id)
    elif fighter.critical:
        yield be_stabilized(fighter.id)
    extras = (
        f"{source.name}: {effect}"
        for source in in_force(fighter)
        for effect in source.effects
        if effect.type is Does.MOVEMENT and effect.when
    )
    if owes_stun_check(campaign, fighter.id):
        yield resist_stun(fighter.id)
    is_mapped = (plan := campaign.map_in_play()) is not None and fighter.id in plan.tokens
    if costs := dotted("" if is_mapped else "A step crawled, climbed or over rough ground costs 2.", *extras):
        yield costs
    for held in grapples.held_by(campaign, fighter.id):
        yield f"Drags {held.title} along, for up to half their movement."
    for each in fighter.conditions:
        name = f"{each.name}, {each.duration}" if each.duration else each.name
        detail = "" if is_inert(each, campaign.rules) else each.detail
        yield f"{name}: {dotted(detail, each.text)}".rstrip(": ")
    if Stance.BRACED in fighter.stances:
        yield "Braced until they move or sprint."
    if Stance.HOLDING in fighter.stances:
        yield "Holding an action. A held attack has −1D."
    if fighter.has(GRAPPLED):
        yield escape(fighter.id)
    if isinstance(fighter, Foe) and fighter.behaviour:
        yield fighter.behaviour


def _their(fighter: Fighter) -> str:
    pronouns = fighter.pronouns if isinstance(fighter, Character) else ""
    first = next(iter(re.findall(r"\w+", pronouns.lower())), "")
    return {"he": "his", "she": "her", "it": "its"}.get(first, "their")


def warnings(fighter: Fighter, campaign: SkyCampaign) -> Iterator[str]:
    """What the others should know in their turns, the gravest first."""
    name, their = fighter.title, _their(fighter)
    if last_turn_is_next(fighter):
        yield f"{name} dies at the start of {their} turn unless stabilized"
    elif fighter.dying:
        yield f"{name} is critical, and rolls to stay conscious at the start of {their} turn"
    if rounds := vitals.rounds_until_waking(fighter, campaign.rules.rounds_in_a_minute):
        yield f"{name} wakes in {count(rounds, 'round')}"
    brief = [each for each in fighter.conditions if each.span is Lasts.NEXT_TURN and each.until is None]
    if brief and not fighter.helpless:
        yield f"{name} is {listed(each.name.lower() for each in brief)} until {their} next turn ends"
