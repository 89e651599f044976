"""The combat round."""

from collections.abc import Iterator

from skybuilder.campaign import Record
from skybuilder.draft import AnyDraft
from skybuilder.games.fragile_sky import actions
from skybuilder.games.fragile_sky.effects import Does
from skybuilder.games.fragile_sky.model import Fighter, Stance
from skybuilder.games.fragile_sky.npc import Foe
from skybuilder.games.fragile_sky.play.contests import GRAPPLED, escape
from skybuilder.games.fragile_sky.play.wounds import be_stabilized, stay_conscious
from skybuilder.games.fragile_sky.totals import in_force, movement
from skybuilder.play.script import Play, Roll
from skybuilder.words import count, dotted


def order(play: Play, present: list[Record]) -> list[str]:
    """Turn order. Ties keep the order of the list, for the GM to change."""
    first = play.pick("Who started it", present)
    rest = [record for record in present if record.id != first]
    if len(rest) > 1:
        play.note("Steps from the center of the action. The nearest goes next, and the order then stays.")
        steps = {r.id: play.number(r.title, 5, 0, 999, remember=f"center:{r.id}") for r in rest}
        rest.sort(key=lambda record: steps[record.id])
    return [first, *(record.id for record in rest)]


def dying(fighter: Fighter) -> bool:
    return fighter.critical and fighter.unconscious and (not isinstance(fighter, Foe) or fighter.clings)


def is_down(fighter: Fighter, _: object) -> bool:
    """The dying still get a turn, since that is when they die."""
    return fighter.helpless and not dying(fighter)


def start(draft: AnyDraft, record_id: str) -> None:
    """Action: Hold, and Going down and critical condition."""
    fighter = draft.record(record_id)
    assert isinstance(fighter, Fighter)
    fighter.stances = [stance for stance in fighter.stances if stance is Stance.BRACED]
    actions.expire(fighter, "turn")
    fighter.check_due = fighter.critical and not fighter.unconscious
    if dying(fighter):
        actions.die(fighter)
        draft.log(f"{fighter.title} dies: nobody stabilized them in time")


def end(draft: AnyDraft, ids: list[str]) -> None:
    for fighter in map(draft.record, ids):
        assert isinstance(fighter, Fighter)
        fighter.stances = []
        actions.expire(fighter, "turn", "hit", "attack")


def reminders(fighter: Fighter, _: object) -> Iterator[str | Roll]:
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
    steps = count(movement(fighter).value, "step")
    action = "the sprint is the action" if Stance.SPRINTING in fighter.stances else "take one action"
    yield dotted(f"Move {steps} and {action}. A step crawled, climbed or over rough ground costs 2.", *extras)
    yield from (f"{each.name}: {each.text or each.detail}".rstrip(": ") for each in fighter.conditions)
    if Stance.BRACED in fighter.stances:
        yield "Braced until the weapon moves."
    if Stance.HOLDING in fighter.stances:
        yield "Holding: name the action and its trigger. A held attack has −1D."
    if fighter.has(GRAPPLED):
        yield escape(fighter.id)
    if isinstance(fighter, Foe) and fighter.behaviour:
        yield fighter.behaviour
