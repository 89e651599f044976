"""Poisons ("Poisions" in the rulebook) and their antidotes."""

from fractions import Fraction

from skybuilder.basics.calls import best_of
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.needs import Best
from skybuilder.games.skys_limit import inventory, wording
from skybuilder.games.skys_limit.content import Antidote, Poison
from skybuilder.games.skys_limit.model import Being, Dose, Ongoing
from skybuilder.games.skys_limit.play.aims import every
from skybuilder.games.skys_limit.play.people import actor, opponent, patient, set_going, sufferer, tell
from skybuilder.play import budget
from skybuilder.play.odds import fold
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Chance, Forecast, Pool, highest


def either(chance: Fraction, good: str, bad: str) -> tuple[Chance, Chance]:
    return Chance(good, chance, "good"), Chance(bad, 1 - chance, "bad")


def at_work(who: Being) -> list[Ongoing]:
    return [each for each in who.ongoing if each.hp < 0]


def _measure(play: Play, poison: Poison) -> Dose:
    plan = Forecast("A d10 sets its severity")
    ((severity,),) = play.throw(Pool("Severity", (10,), every), forecast=plan, for_all=True)
    return Dose(poison=poison.clone(), severity=severity)


def is_resisted(best: int, dose: Dose) -> bool:
    return best >= dose.severity


def taking_hold(dose: Dose) -> Ongoing:
    return Ongoing(name=dose.poison.name, hp=-dose.poison.power, rounds=dose.poison.rounds)


def resist(play: Play, victim: Being | None, dose: Dose, owner: Being | None = None) -> None:
    """The higher of 2d10 against the severity. A tie resists. The dose is among its `owner`'s figures."""
    is_open = not (owner and play.veils(owner))
    poison, figures = dose.poison, wording.figures(dose.poison, {})
    chance = sum((p for best, p in fold([10, 10], 0, max).items() if is_resisted(best, dose)), Fraction())
    plan = Forecast(
        f"Best die {dose.severity} or more", (poison.name, figures), either(chance, "resists", "poisoned")
    )
    (faces,) = play.throw_or_call(
        Pool("Resist", (10, 10), highest, need=Best()), forecast=plan, for_all=is_open
    )
    if is_resisted(best_of(faces), dose):
        play.say(f"{poison.name} is resisted", "good")
        return
    text = f"{poison.name} takes hold" + (f": {figures}" if is_open else "")
    play.say(text, "bad", "An antidote stops it, and restores nothing.", for_all=True)
    if victim:
        set_going(play, victim, taking_hold(dose))


@a_roll
def poisoned(by: str) -> Roll:
    """A poison that nobody at the table carried."""

    def script(play: Play) -> None:
        who, known = sufferer(play, by), {poison.id: poison for poison in play.draft.content.all(Poison)}
        key = play.choice("Poison", {key: poison.name for key, poison in known.items()} | {"": "Another"})
        poison = known.get(key) or Poison(
            name="Poison", power=play.number("HP a round", 2, 1, 99), rounds=play.number("Rounds", 4, 1, 99)
        )
        resist(play, who, _measure(play, poison))

    return Roll("Resist a poison", script, by, "poison")


@a_roll
def use_poison(by: str, possession_id: str, name: str) -> Roll:
    def script(play: Play) -> None:
        who = actor(play, by)
        poison = inventory.item_of(who, possession_id, Poison)
        shown = (p for p in who.gear if play.may_offer(who) or inventory.ready(p))
        fit = {p.id: p.item.name for p in shown if inventory.takes_poison(p.item) and not p.dose}
        key = play.choice("Put it on", fit | {"": "Someone's meal or drink"})
        victim = None if key else opponent(play, who, "Who swallows it")
        budget.act_or_react(play, who)
        dose = _measure(play, poison)
        inventory.use_up(who, possession_id)
        if key:
            inventory.coat(who, key, dose)
            play.say(
                f"{fit[key]} is poisoned, severity {dose.severity}", "plain", "It lasts for one hit or meal."
            )
        else:
            resist(play, victim, dose, who)

    return Roll(f"Use {name}", script, by, "poison")


@a_roll
def use_antidote(by: str, possession_id: str, name: str) -> Roll:
    def script(play: Play) -> None:
        who = actor(play, by)
        antidote, target = inventory.item_of(who, possession_id, Antidote), patient(play, who, at_work)
        if not at_work(target):
            raise NotPossible(f"{target.title} is not poisoned, so {antidote.name} is kept.")
        budget.act_or_react(play, who)
        chance = fold([100], False, lambda _, face: face < antidote.chance).get(True, Fraction())
        plan = Forecast(f"Under {antidote.chance}", odds=either(chance, "works", "fails"))
        die = Pool("Antidote", (100,), lambda faces: [0] if faces[0] < antidote.chance else [])
        ((face,),) = play.throw(die, forecast=plan, for_all=not play.veils(who))
        inventory.use_up(who, possession_id)
        if face < antidote.chance:
            target.ongoing = [each for each in target.ongoing if each not in at_work(target)]
            tell(play, target, "The poison is stopped", "good", "The HP already lost stay lost.")
        else:
            play.say("The antidote fails", "bad")

    return Roll(f"Use {name}", script, by, "poison")
