"""Taking harm and dying, falls, and stun."""

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import count
from skybuilder.games.fragile_sky import grapples, vitals
from skybuilder.games.fragile_sky.content import GRAPPLED, STUNNED
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.effects import Roll as Kind
from skybuilder.games.fragile_sky.model import Fighter, SkyCampaign, SkyDraft
from skybuilder.games.fragile_sky.play.boosts import Hand
from skybuilder.games.fragile_sky.play.checks import able, act, announce, fighter, opponent, others, passes
from skybuilder.games.fragile_sky.play.distance import within_reach
from skybuilder.games.fragile_sky.resolver import HARD, NORMAL
from skybuilder.model.content import name_key
from skybuilder.play import budget
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Forecast, Pool
from skybuilder.play.survey import FROM_THE_MAP


def hurt(play: Play, target: Fighter, harm: int) -> None:
    """Marks the harm, and offers the check to stay conscious if that is now due."""
    was_up, was_critical = not target.helpless, target.critical
    vitals.take_harm(target, harm)
    if harm and target.check_due:
        if play.sees(target):
            play.show(f"{target.title} is {'still critical' if was_critical else 'critical'}", "bad")
        play.follow_up(stay_conscious(target.id))
    elif was_up and target.helpless:
        if play.sees(target):
            play.show(f"{target.title} goes down")
        grapples.release_lapsed(play.draft)


def strike(play: Play, target: Fighter, harm: int, inflicts: list[str], stuns: bool) -> None:
    """All that a hit or a blast does."""
    vitals.expire(target, "hit")
    hurt(play, target, harm)
    for name in inflicts:
        if not (target.helpless and name_key(name) == GRAPPLED):
            vitals.inflict(target, name, play.draft.content)
    if stuns and not target.helpless:
        play.follow_up(resist_stun(target.id))
        if not budget.is_acting(play.draft.campaign, target.id):
            _put_off_stun(play, target)


@a_roll
def stay_conscious(by: str) -> Roll:
    """Going down and critical condition."""

    def script(play: Play) -> None:
        who = able(play, by)
        if not who.critical:
            raise NotPossible(f"{who.title} is not in critical condition.")
        if passes(play, Hand(who, Approach.GRIT), HARD, ("No bonus or penalty counts.",)):
            who.check_due = False
            play.say(
                "Stays conscious",
                "good",
                "Again every turn and whenever hurt, until stabilized.",
                for_all=True,
            )
        else:
            vitals.fall_unconscious(who)
            grapples.release_lapsed(play.draft)
            then = "Dies on their next turn unless stabilized first."
            announce(play, "Falls unconscious", "bad", then, "Cannot hold on")

    return Roll("Stay conscious", script, by, "dying")


def _put_off_stun(play: Play, target: Fighter) -> None:
    """Unless it has been made by then, the GM is reminded of the check in their next turn."""
    if running := play.draft.board.running:
        running.remembered[f"stun:{target.id}"] = 1


def owes_stun_check(campaign: SkyCampaign, record_id: str) -> bool:
    running = campaign.board.running
    return running is not None and f"stun:{record_id}" in running.remembered


def drop_stun_check(draft: SkyDraft, record_id: str) -> None:
    if owes_stun_check(draft.campaign, record_id) and (running := draft.board.running):
        del running.remembered[f"stun:{record_id}"]


@a_roll
def resist_stun(by: str) -> Roll:
    """Stun."""

    def script(play: Play) -> None:
        is_late = owes_stun_check(play.draft.campaign, by)
        drop_stun_check(play.draft, by)
        if fighter(play, by).helpless:
            play.say("Already out cold")
            return
        hand = Hand(fighter(play, by), Approach.GRIT)
        hand.boost(play, Kind.GRIT)
        if passes(play, hand, NORMAL):
            play.say("Shakes it off", "good")
        else:
            vitals.inflict(hand.fighter, STUNNED, play.draft.content)
            if is_late and budget.is_acting(play.draft.campaign, by):
                vitals.begin_last_turn(hand.fighter.conditions[-1])
            announce(
                play, "Stunned", "bad", "It lasts until the end of their next turn.", "Cannot shake it off"
            )

    return Roll("Resist stun", script, by, "properties")


def _first_aid(play: Play, medic: Fighter, patient: Fighter | None) -> None:
    """Stabilizing."""
    if patient and not patient.critical:
        raise NotPossible(f"{patient.title} is not in critical condition.")
    if patient:
        play.sign(medic, "Stabilize" if patient is medic else f"Stabilize {patient.title}")
    act(play, medic)
    if patient and patient is not medic:
        within_reach(play, medic, patient, "First aid")
    hand = Hand(medic, Approach.KNOW_HOW)
    hand.boost(play, Kind.STABILIZE)
    hand.ask_other_dice(play)
    if not passes(play, hand, HARD if patient is medic else NORMAL):
        play.say("Still critical", "bad", "The attempt takes the action.", for_all=True)
        return
    announce(
        play, "Stabilized", "good", "One harm clears, and critical condition ends.", "The first aid works"
    )
    minutes = 0
    if patient.unconscious if patient else play.tick("They are unconscious"):
        ((minutes,),) = play.throw(
            Pool("Minutes", (6,)), forecast=Forecast("Minutes until they wake"), for_all=True
        )
        (play.show if patient else play.say)(f"Wakes in {count(minutes, 'minute')}")
    if patient:
        vitals.stabilize(patient, minutes)


@a_roll
def stabilize(by: str) -> Roll:
    def script(play: Play) -> None:
        medic = able(play, by)
        dying = sorted(
            (f for f in (*others(play, medic), medic) if f.critical), key=lambda f: type(f) is not type(medic)
        )
        _first_aid(play, medic, opponent(play, "Patient", dying, dying[0].id if dying else ""))

    return Roll("Stabilize", script, by, "dying")


@a_roll
def be_stabilized(patient_id: str) -> Roll:
    """The same roll, begun from the patient's side."""

    def script(play: Play) -> None:
        patient = fighter(play, patient_id)
        medics = [each for each in (*others(play, patient), patient) if not each.helpless]
        if not medics:
            raise NotPossible("Nobody is able to give first aid.")
        if not (medics := list(filter(play.speaks_for, medics))):
            raise NotPossible("Someone who is up must roll Stabilize, from their own sheet.")
        skill = {each.id: each.score(Approach.KNOW_HOW) if play.may_offer(each) else 0 for each in medics}
        medics.sort(key=lambda each: (type(each) is not type(patient), each is patient, -skill[each.id]))
        medic = fighter(play, play.choice("Who gives first aid", {each.id: each.title for each in medics}))
        _first_aid(play, medic, patient)

    return Roll("Be stabilized", script, patient_id, "dying")


@a_roll
def treat(by: str, belonging_id: str, name: str) -> Roll:
    """Uses the item of that id and name, which clears harm, on its owner or on someone adjacent."""

    def script(play: Play) -> None:
        medic = able(play, by)
        held = vitals.remedy(medic, belonging_id)
        wounded = [each for each in (medic, *others(play, medic)) if each.harm]
        if not wounded:
            raise NotPossible("Nobody has harm to clear.")
        act(play, medic)
        patient = fighter(play, play.pick("Patient", wounded))
        if patient is not medic:
            within_reach(play, medic, patient, held.gear.name)
        vitals.take_harm(patient, -vitals.healing(held.gear))
        medic.belongings.remove(held)
        clears = "" if play.veils(medic) else f"It clears up to {vitals.healing(held.gear)} harm."
        play.say(f"Treats {patient.title}", "good", clears, for_all=True)

    return Roll(f"Use {name}", script, by, "dying")


@a_roll
def fall(by: str, jumped: int = 0) -> Roll:
    """Fall damage. `jumped` is the drop of a jump on the map."""

    def script(play: Play) -> None:
        who = fighter(play, by)
        source = f"{FROM_THE_MAP}: a drop of {count(jumped, 'step')}" if jumped else ""
        harm = steps = play.number(
            "Steps fallen", jumped or 2, 1, 999, help="A step is 5 feet.", source=source
        )
        willing = bool(jumped) and not who.is_held
        if not who.helpless and play.tick("On purpose", "check for half", default=willing):
            hand = Hand(who, Approach.FINESSE)
            hand.boost(play, Kind.FINESSE)
            if passes(play, hand, NORMAL, (f"{harm // 2} harm on a success, and {harm} otherwise.",)):
                harm //= 2
        fell = f"Falls {count(steps, 'step')}{', and lands well' if harm < steps else ''}"
        announce(
            play, f"Lands for {harm} harm", "bad" if harm else "good", "Armor does not soften a fall.", fell
        )
        vitals.unbrace(who)
        hurt(play, who, harm)

    return Roll("Fall", script, by, "falls")
