"""Combat: weapons, bare hands and spells."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from skybuilder.basics.expression import Expression, parse
from skybuilder.basics.words import dotted
from skybuilder.games.skys_limit import arms, body, inventory, scores, wording
from skybuilder.games.skys_limit.content import Condition, Skill, Spell, Use, Weapon
from skybuilder.games.skys_limit.model import Being, Place, Stranger
from skybuilder.games.skys_limit.play import aims, poisons, ranges
from skybuilder.games.skys_limit.play.aims import every
from skybuilder.games.skys_limit.play.people import actor, hurt, opponent, tell
from skybuilder.games.skys_limit.resolver import Grade, Outcome, opposed_odds
from skybuilder.play import budget, survey
from skybuilder.play.rules import TARGET
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Chance, Forecast, Pool

_KNOCKOUTS = {4: "1 min", 20: "5 min", 0: "An hour"}  # By rounds.
_WORDS = {Outcome.FULL: "full hit", Outcome.FAILED: "miss"}
_WIDEST_SPREAD = 2000  # Totals; past that, working out the spread would hold up the roll.


@dataclass(frozen=True)
class Blow:
    dice: Expression
    loss: int
    through: Fraction  # The share that an opposing success lets by.
    armour: int

    def damage(self, total: int, outcome: Outcome) -> int:
        """Distance comes off first, then the defence takes its share, then armour."""
        if outcome in (Outcome.CANCELLED, Outcome.FAILED):
            return 0
        left = max(0, total - self.loss)
        if outcome is Outcome.REDUCED:
            left = scores.share(left * self.through.numerator, self.through.denominator)
        return max(0, left - self.armour)

    def spread(self, odds: Mapping[Outcome, Fraction]) -> dict[int, Fraction]:
        spread: dict[int, Fraction] = defaultdict(Fraction)
        totals = self.dice.distribution() if sum(self.dice.dice) <= _WIDEST_SPREAD else {}
        for total, ways in totals.items():
            for outcome, chance in odds.items():
                spread[self.damage(total, outcome)] += chance * Fraction(ways, self.dice.outcomes)
        return {damage: chance for damage, chance in spread.items() if chance}

    def parts(self, outcome: Outcome = Outcome.FULL) -> tuple[str, ...]:
        return (
            f"distance −{self.loss}" if self.loss else "",
            f"× {self.through}" if outcome is Outcome.REDUCED else "",
            f"armour −{self.armour}" if self.armour else "",
        )

    def working(self, total: int, outcome: Outcome) -> str:
        return dotted(f"{self.dice} gives {total}", *self.parts(outcome))


def ask_defence(play: Play, target: Being | None, *, dodge_only: bool) -> aims.Aim | None:
    if target is None:
        under = play.number(
            "Their defence", 25, 0, 199, help="Dodge, Parry or Block. With 0 they do not roll."
        )
        return aims.plain_aim("Defence", under) if under else None
    if scores.is_down(play.as_seen(target), play.draft.rules):
        return None
    skills = {
        u: s for u, s in arms.defences(target, play.draft.content).items() if u == "dodge" or not dodge_only
    }
    if not (play.speaks_for(target) or isinstance(target, Stranger)):  # No player lowers another's guard.
        return aims.take_aim(play, target, next(iter(skills.values())))
    options: dict[Use, str] = {use: arms.rating(target, skill) for use, skill in skills.items()}
    if not play.may_offer(target):
        defends = play.choice("Defence", {"best": "Their best", "": "None"})
        return aims.take_aim(play, target, next(iter(skills.values()))) if defends else None
    options[""] = "None"
    use = play.choice("Defence", options)
    return aims.take_aim(play, target, skills[use]) if use else None


def tell_damage(
    play: Play, who: Being, target: Being | None, blow: Blow, total: int, outcome: Outcome
) -> None:
    """Says what `who` deals. Of a blow at a veiled foe, players get the figure before its armour."""
    unknown = target is not None and play.veils(target)
    shown = replace(blow, armour=0) if unknown else blow
    damage = shown.damage(total, outcome)
    text = (
        f"{damage} damage"
        + (f" to {target.title}" if target else "")
        + (", less any armour" if unknown else "")
    )
    tell(
        play,
        target,
        text,
        "good" if damage else "mixed",
        "" if play.veils(who) else shown.working(total, outcome),
    )


def _ask_effect(play: Play, target: Being) -> Condition:
    content = play.draft.content
    examples = ", ".join(each.name for each in content.all(Condition)[-3:]) or "Half speed"
    name = play.text("Effect", f"{examples}…") or "Injured"
    if known := content.named(Condition, name):
        play.note(
            dotted(known.name, wording.figures(known, wording.skill_names(target, content)), known.text)
        )
        return known
    penalty = play.number("Penalty to rolls", 0, 0, 99)
    turns = play.number("Turns that it lasts", 0, 0, 99, help="With 0, until the GM ends it.")
    return Condition(name=name, penalty=penalty, turns=turns)


def _deal(play: Play, who: Being, target: Being | None, blow: Blow, outcome: Outcome) -> None:
    bare = replace(blow, armour=0)
    plan = Forecast(f"Damage {blow.dice}", (bare if target and play.veils(target) else blow).parts(outcome))
    need = blow.dice.need(adds=not play.may_offer(who))
    (faces,) = play.throw_or_call(
        Pool("Damage", tuple(blow.dice.dice), every, need=need), forecast=plan, for_all=not play.veils(who)
    )
    total = blow.dice.total(faces)
    damage = blow.damage(total, outcome)
    tell_damage(play, who, target, blow, total, outcome)
    if target is None:
        return
    effect = None  # Damage Alternatives.
    help = "The GM may lessen the damage and name an injury."
    if not play.draft.viewer.character and play.tick("Trade damage for an effect", help=help):
        most = damage if play.may_offer(target) else bare.damage(total, outcome)
        damage = min(damage, play.number("Damage that stays", 0, 0, most))
        effect = _ask_effect(play, target)
        play.draft.log("The GM trades damage for an effect")
    hurt(play, target, damage)
    if effect:
        body.afflict(target, play.draft.rules, effect)


def strike(
    play: Play, who: Being, skill: Skill, weapon: Weapon, *, spell: Spell | None = None, actions: int = 1
) -> tuple[Being | None, Grade]:
    """Returns the target, and the attack's grade: a failure unless it landed. Spells have no range band."""
    target = opponent(play, who, TARGET)
    line = survey.line_to(play, who.id, target.id) if target else None
    if spell and target:
        ranges.note_distance(play, who, target)
        ranges.require_reach(play, who, spell, [target])
    loss = 0 if spell else weapon.loss_at(ranges.ask_distance(play, who, target, weapon, line))
    survey.require_way(play, None if spell else line)
    cover = ranges.ask_cover(play, who, target, line, shot=bool(spell) or weapon.ranged)
    defence = ask_defence(play, target, dodge_only=bool(spell))
    armour = scores.armour(target) if target else play.number("Their armour", 0, 0, 99)
    aim = aims.take_aim(play, who, skill)
    aim.add(weapon.name, weapon.accuracy)
    aim.add("cover", -cover)
    aim.add("high ground", ranges.high_ground(play, line))
    aims.ask_modifier(play, aim, presets=False)
    if not spell:
        budget.act_or_react(play, who, actions)
    blow = Blow(parse(weapon.damage), loss, Fraction(play.draft.rules.opposed_damage), armour)
    forecast = aim.forecast()
    if not (aim.veiled or (target and play.veils(target))):
        odds = opposed_odds(aim.under, defence.under if defence else None)
        forecast = replace(
            forecast,
            odds=tuple(Chance(_WORDS.get(o, o), p, aims.OUTCOME_MOODS[o]) for o, p in odds.items()),
            spread=blow.spread(odds),
            spread_of=dotted(str(blow.dice), *blow.parts()),
        )
    if target:
        play.draft.log(f"Against {target.title}")
    result = aims.throw(play, aim, "Attack", forecast)
    if result.grade is Grade.FAILURE:
        play.say("Miss", "bad")
        return target, Grade.FAILURE
    play.say("Hit, under half" if result.edge else "Hit", "good")
    outcome = aims.oppose(play, defence, who, result, "Defence") if defence else Outcome.FULL
    if defence and outcome is Outcome.CANCELLED:
        play.say(f"{defence.name} under half: no damage", "bad")
        return target, Grade.FAILURE
    if defence and outcome is Outcome.REDUCED:
        play.say(f"{defence.name} softens it", "mixed")
    _deal(play, who, target, blow, outcome)
    return target, result.grade


@a_roll
def weapon_attack(by: str, possession_id: str, name: str) -> Roll:
    """`name` is the weapon's, for the title."""

    def script(play: Play) -> None:
        who = actor(play, by)
        possession, weapon = inventory.find(who, possession_id), inventory.item_of(who, possession_id, Weapon)
        is_packed, is_fighting = not inventory.ready(possession), body.in_encounter(who, play.draft.campaign)
        if is_packed:
            play.note("It is not in hand. Drawing it takes a hand action.")
        skill = arms.weapon_skill(who, play.draft.content, weapon)
        target, grade = strike(play, who, skill, weapon, actions=2 if is_packed else 1)
        if grade is not Grade.FAILURE and (dose := possession.dose):
            possession.dose = dose if weapon.natural else None
            poisons.resist(play, target, dose, who)
        if is_fighting and weapon.thrown and not weapon.natural:
            inventory.throw(who, possession_id)
        elif is_fighting and is_packed and inventory.fits_in_hand(who, weapon):
            inventory.move(who, possession_id, Place.HANDS)

    return Roll(f"Attack · {name}", script, by, "attacks")


@a_roll
def unarmed_attack(by: str) -> Roll:
    def script(play: Play) -> None:
        who, rules = actor(play, by), play.draft.rules
        fists = arms.bare_hands(who, rules)
        target, grade = strike(play, who, arms.weapon_skill(who, play.draft.content, fists), fists)
        critical = grade is Grade.UNDER_HALF and not (target and scores.is_down(play.as_seen(target), rules))
        if critical and play.offer("Knock them out", "A critical, so the GM may allow it."):
            if target:  # The journal tells it from their state.
                help = "Ruling: the rulebook gives no time. With 0, until an hour passes."
                rounds = play.number("Rounds until they wake", 4, 0, 240, presets=_KNOCKOUTS, help=help)
                target.knocked_out, target.wakes_in = True, rounds
                play.show("Knocked out", "good")
            else:
                play.say("Knocked out", "good")

    return Roll("Attack · Unarmed", script, by, "attacks")


def attacks(who: Being) -> dict[str, Roll]:
    return {
        name: weapon_attack(who.id, held.id, held.item.name) if held else unarmed_attack(who.id)
        for name, held in arms.weapons(who).items()
    }
