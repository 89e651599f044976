"""Falls, lack of air, bad food, recovery items, and rounds that pass outside an encounter."""

from fractions import Fraction

from skybuilder.basics.calls import total_of
from skybuilder.basics.dice import MOST_DICE
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.needs import Total
from skybuilder.basics.words import count
from skybuilder.games.skys_limit import body, inventory, scores, wording
from skybuilder.games.skys_limit.content import Antidote, EffectType, Food, Poison, Remedy
from skybuilder.games.skys_limit.model import Being, Breath, Ongoing, Possession, Stranger
from skybuilder.games.skys_limit.play import poisons
from skybuilder.games.skys_limit.play.aims import every
from skybuilder.games.skys_limit.play.people import actor, hurt, patient, set_going, sufferer, tell
from skybuilder.play import budget
from skybuilder.play.odds import fold
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Forecast, Pool, at_least
from skybuilder.play.survey import FROM_THE_MAP

_MINUTES = {4: "1 min", 12: "3 min", 16: "4 min", 20: "5 min"}


def fall_dice(metres: int, soft: bool) -> tuple[int, ...]:
    """Falling: past 5 m, every whole 5 m costs a die."""
    return (3 if soft else 6,) * (metres // 5 if metres > 5 else 0)


def _suffer(play: Play, who: Being, dice: tuple[int, ...], why: str) -> None:
    spread = fold(dice, 0, lambda total, face: total + face)
    plan = Forecast(
        f"{len(dice)}d{dice[0]} damage", (why, "armour does not help"), spread=spread, spread_of="Damage"
    )
    (faces,) = play.throw_or_call(Pool("Damage", dice, every, need=Total()), forecast=plan, for_all=True)
    tell(play, who, f"{who.title} takes {total_of(faces)} damage", "bad")
    hurt(play, who, total_of(faces))


@a_roll
def fall(by: str, measured: int | None = None) -> Roll:
    """`measured` is the drop in metres, where a map gives it."""

    def script(play: Play) -> None:
        who = sufferer(play, by)
        presets, source = {m: f"{m} m" for m in (6, 10, 20, 50)}, FROM_THE_MAP if measured else ""
        metres = play.number(
            "Metres fallen", measured or 10, 0, 5 * MOST_DICE, presets=presets, source=source
        )
        dice = fall_dice(metres, play.tick("A soft landing", "d3 for d6"))
        if dice and scores.bonus(who, EffectType.SAFE_FALL) > 0:
            body.dispel(who, play.draft.rules, EffectType.SAFE_FALL)
            play.say(f"{who.title} drifts down unharmed", "good")
        elif dice:
            _suffer(play, who, dice, "A die for each full 5 m")
        else:
            play.say("No damage", "good", "Only a fall of over 5 m hurts.", for_all=True)

    return Roll("Fall", script, by, "falling")


def _choke(play: Play, who: Being) -> None:
    """Drowning/Suffocating: a d3 for each round past three minutes."""
    if (breath := who.airless) and breath.owed:
        dice = min(breath.owed, MOST_DICE)
        breath.owed -= dice
        _suffer(play, who, (3,) * dice, f"{count(dice, 'round')} past the first 3 minutes")
    elif breath:
        left = max(0, body.BREATH - breath.rounds)
        play.say(f"{who.title} has breath for {count(left, 'more round')}")


@a_roll
def suffocate(by: str) -> Roll:
    def script(play: Play) -> None:
        who = sufferer(play, by)
        if not scores.needs_air(who):
            who.airless = None
            play.say(f"{who.title} needs no air", "good")
            return
        breath = who.airless = who.airless or Breath()
        if fighting := body.in_encounter(who, play.draft.campaign):  # Only turns pass its rounds.
            so_far, most = breath.rounds, breath.rounds + MOST_DICE
            rounds = play.number("Rounds without air so far", so_far, so_far, most)
            body.hold_breath(who, rounds - so_far)
        else:
            rounds = play.number("Rounds that pass", 16, 0, MOST_DICE, presets=_MINUTES)
            body.let_rounds_pass(who, play.draft.rules, rounds)
        surfaces = play.tick("Reaches air afterwards", default=not fighting)
        _choke(play, who)
        if surfaces:
            who.airless = None

    return Roll("Go without air", script, by, "suffocation")


@a_roll
def pass_rounds() -> Roll:
    def script(play: Play) -> None:
        if (running := play.draft.campaign.board.running) and running.order:
            raise NotPossible(f"{running.title} is counting the rounds. Use Next turn, or end it first.")
        campaign = play.draft.campaign
        there = [*campaign.foes(running.id), *campaign.party()] if running else campaign.party()
        here = (
            each for each in there if isinstance(each, Being) and not (running and each.id in running.out)
        )
        affected = [each.id for each in here if body.counts_rounds(each)]
        if not affected and (play.draft.viewer.is_gm or not running):  # Or it would tell of the foes.
            raise NotPossible(
                "Nobody is poisoned, recovering, under a spell, knocked out or short of air, "
                "so rounds change nothing."
            )
        rounds = play.number("Rounds", 1, 1, MOST_DICE, presets={1: "One", **_MINUTES})
        play.say(f"{count(rounds, 'round')} of 15 seconds")
        for who in map(play.draft.character, affected):
            body.let_rounds_pass(who, play.draft.rules, rounds)
            if not isinstance(who, Stranger) or play.draft.campaign.is_seen(who):  # Else they stay owed.
                _choke(play, who)

    return Roll("Let rounds pass", script, topic="recovery")


def _risk_sickness(play: Play, who: Being) -> None:
    """Rotten Food."""
    plan = Forecast("Sick on a 1 or 2", odds=poisons.either(Fraction(8, 10), "no harm", "sick"))
    ((luck,),) = play.throw(Pool("Stomach", (10,), at_least(3)), forecast=plan, for_all=True)
    if luck > 2:
        play.say("It stays down", "good")
        return
    plan = Forecast("Sick: 1d6 damage over 1d10 hours")
    (damage,), (hours,) = play.throw(
        Pool("Damage", (6,), every), Pool("Hours", (10,), every), forecast=plan, for_all=True
    )
    body.sicken(who, damage, hours)
    play.say(
        f"{damage} damage over {count(hours, 'hour')}", "bad", "It is taken as time passes.", for_all=True
    )


@a_roll
def rotten_meal(by: str) -> Roll:
    def script(play: Play) -> None:
        who = actor(play, by)
        _risk_sickness(play, who)
        who.since_meal = 0

    return Roll("Eat rotten food", script, by, "food")


@a_roll
def eat_bad_food(by: str, possession_id: str, name: str) -> Roll:
    def script(play: Play) -> None:
        who = actor(play, by)
        held = inventory.find(who, possession_id)
        body.eat(who, play.draft.rules, held.id)
        if inventory.spoiled(held):
            _risk_sickness(play, who)
        if held.dose:
            poisons.resist(play, who, held.dose, who)

    return Roll(f"Eat {name}", script, by, "food")


@a_roll
def use_remedy(by: str, possession_id: str, name: str) -> Roll:
    """HP Recovery Items."""

    def script(play: Play) -> None:
        who = actor(play, by)
        remedy = inventory.item_of(who, possession_id, Remedy)
        target = patient(play, who, lambda each: each.damage)
        if not target.damage and not poisons.at_work(target):
            raise NotPossible(f"{target.title} is not hurt, so {remedy.name} is kept.")
        budget.act_or_react(play, who)
        inventory.use_up(who, possession_id)
        figures = "starts to mend" if play.veils(who) else wording.figures(remedy, {})
        play.say(f"{target.title}: {figures}", "good")
        set_going(play, target, Ongoing(name=remedy.name, hp=remedy.power, rounds=remedy.rounds))

    return Roll(f"Use {name}", script, by, "recovery")


def item_roll(by: str, held: Possession) -> Roll | None:
    """For what takes dice or rounds to use. Good food takes neither."""
    match held.item:
        case Remedy():
            return use_remedy(by, held.id, held.item.name)
        case Poison():
            return poisons.use_poison(by, held.id, held.item.name)
        case Antidote():
            return poisons.use_antidote(by, held.id, held.item.name)
        case Food() if held.dose or inventory.spoiled(held):
            return eat_bad_food(by, held.id, held.item.name)
    return None
