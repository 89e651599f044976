"""Magic: a spell is a skill roll that costs MP."""

from fractions import Fraction

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.expression import parse
from skybuilder.games.skys_limit import arms, body, scores, wording
from skybuilder.games.skys_limit.content import EffectType, Skill, Spell, Weapon
from skybuilder.games.skys_limit.model import Being, Lasting, Stranger
from skybuilder.games.skys_limit.play import aims, poisons, ranges
from skybuilder.games.skys_limit.play.aims import every
from skybuilder.games.skys_limit.play.attacks import Blow, strike, tell_damage
from skybuilder.games.skys_limit.play.people import actor, hurt, opponent, patient, tell
from skybuilder.games.skys_limit.play.skills import attempt
from skybuilder.games.skys_limit.resolver import Grade, Outcome, Result
from skybuilder.play import budget
from skybuilder.play.rules import TARGET
from skybuilder.play.script import Play, Roll, a_roll
from skybuilder.play.steps import Forecast, Pool
from skybuilder.play.survey import FROM_THE_MAP

_CAUGHT = f"{TARGET}s"


def _mend(play: Play, who: Being, target: Being, spell: Spell) -> None:
    if spell.healing:
        dice = parse(spell.healing)
        (faces,) = play.throw_or_call(
            Pool("Healing", tuple(dice.dice), every, need=dice.need(adds=not play.may_offer(who))),
            forecast=Forecast(f"Healing {dice}"),
            for_all=not play.veils(who),
        )
        healed = max(0, dice.total(faces))
        body.change_hp(target, play.draft.rules, healed)
        amount = "some" if play.veils(who) and play.veils(target) else f"up to {healed}"
        tell(play, target, f"{target.title} regains {amount} HP", "good")
    if spell.cures and (found := poisons.at_work(target)):
        worst = min(found, key=lambda poison: poison.hp * poison.rounds)
        target.ongoing.remove(worst)
        tell(play, target, f"{'A poison' if play.veils(target) else worst.name} is stopped", "good")


def _leave_on(play: Play, who: Being, target: Being, spell: Spell, outcome: Outcome = Outcome.FULL) -> None:
    """Opposing Rolls: a success halves each number, and shakes off sleep."""
    left = [effect.clone() for effect in spell.effects]
    if outcome is Outcome.REDUCED:
        left = [effect for effect in left if effect.type is not EffectType.SLEEP]
        for effect in left:
            effect.amount = scores.half(effect.amount) if effect.amount > 0 else -scores.half(-effect.amount)
    if left:
        lasting = Lasting(name=spell.name, effects=left, turns=spell.turns or None)
        body.leave_on(target, play.draft.rules, lasting)
        names = wording.skill_names(target, play.draft.content)
        effects = ", ".join(wording.effect_text(effect, names) for effect in left)
        if play.veils(who) and play.veils(target):
            effects = f"under {spell.name}"
        play.say(f"{target.title}: {effects}", "good")
    elif spell.effects:
        play.say(f"{target.title} shakes it off", "bad")


def _targets(play: Play, who: Being, spell: Spell, area: ranges.Area | None) -> list[Being]:
    if not spell.area:
        target = opponent(play, who, TARGET) or _stand_in(play, spell)
        ranges.note_distance(play, who, target)
        return [target]
    there = [each for each in play.present() if not (each.id == who.id and is_hostile(spell))]
    sides = (
        (title, {each.id: each.title for each in there if (type(each) is type(who)) is friends})
        for title, friends in (("Foes that it catches", False), ("Friends that it catches", True))
    )
    if area:
        source = f"{FROM_THE_MAP}: within {spell.radius} m"
        keys = play.ticks(_CAUGHT, sides, area.seen, apart=str(area.spot), source=source)
    else:
        keys = play.ticks(_CAUGHT, sides)
    caught = [play.get(Being, key) for key in keys]
    if is_hostile(spell) and play.tick(
        "It catches someone else", default=not play.draft.campaign.board.running
    ):
        caught.append(_stand_in(play, spell))
    if not (caught or area):
        raise NotPossible(f"Choose who {spell.name} catches.")
    return caught


def _unseen(play: Play, area: ranges.Area | None, targets: list[Being]) -> list[str]:
    """The ids of those whom it catches out of the players' sight. The GM, if alone, may spare each."""
    keys = [key for key in (area.unseen if area else ()) if all(each.id != key for each in targets)]
    if not play.draft.viewer.is_gm:
        return keys
    help = "Ruling: it makes no opposing roll, since the die would give it away."
    titles = {each.id: each.title for each in play.present()}
    return [key for key in keys if play.tick(f"It catches {titles[key]}", "hidden", default=True, help=help)]


def _catch_unseen(play: Play, target: Being, spell: Spell, damage: int) -> None:
    """In full, and without a word or a die."""
    rules = play.draft.rules
    body.change_hp(target, rules, -max(0, damage - scores.armour(target)))
    if spell.effects:
        effects = [effect.clone() for effect in spell.effects]
        body.leave_on(target, rules, Lasting(name=spell.name, effects=effects, turns=spell.turns or None))


def _stand_in(play: Play, spell: Spell) -> Being:
    """For someone who has no sheet. Nothing of it is kept, and its HP are unknown, so it never goes down."""
    target = Stranger(name="The target", max_hp=10**9, figures_revealed=True)
    skill = _opposing_skill(play, target, spell)
    target.start[skill.id] = play.number(f"Their {skill.name}", 25, 0, 199)
    if spell.damage:
        target.hide = play.number("Their armour", 0, 0, 99)
    return target


def is_hostile(spell: Spell) -> bool:
    return bool(spell.damage or spell.resisted)


def as_a_weapon(spell: Spell) -> Weapon | None:
    """For one that does nothing but hurt a single target, who may dodge it."""
    if spell.damage and not (spell.area or spell.resisted or spell.effects):
        return Weapon(name=spell.name, damage=spell.damage)
    return None


def as_a_blast(spell: Spell) -> Weapon | None:
    """For one that does nothing but hurt all within a radius, who may dodge it."""
    is_plain = not (spell.resisted or spell.effects or spell.healing or spell.cures)
    if spell.damage and spell.area and spell.radius and is_plain:
        return Weapon(name=spell.name, damage=spell.damage)
    return None


def _opposing_skill(play: Play, target: Being, spell: Spell) -> Skill:
    if spell.resisted:
        return arms.skill_by_id(target, play.draft.content, spell.resisted)
    return arms.skill_for(target, play.draft.content, "dodge")


def _opposition(play: Play, who: Being, target: Being, spell: Spell, result: Result) -> Outcome:
    if not is_hostile(spell) or scores.is_down(play.as_seen(target), play.draft.rules):
        return Outcome.FULL
    skill = _opposing_skill(play, target, spell)
    return aims.oppose(play, aims.take_aim(play, target, skill), who, result, target.title)


def _cast_at(play: Play, who: Being, skill: Skill, spell: Spell) -> None:
    """One roll to cast and one for damage. Each target opposes it, and has their armour, for themselves."""
    area = ranges.ask_area(play, who, spell) if spell.area else None
    targets = _targets(play, who, spell, area)
    if not area:
        ranges.require_reach(play, who, spell, targets)
    unseen = [key for key in _unseen(play, area, targets) if key != who.id] if is_hostile(spell) else []
    aim = aims.take_aim(play, who, skill)
    aims.ask_modifier(play, aim)
    result = aims.throw(play, aim)
    if result.grade is Grade.FAILURE:
        play.say("Failure", "bad")
        return
    play.say("Success, under half" if result.edge else "Success", "good")
    outcomes = [_opposition(play, who, target, spell, result) for target in targets]
    dice, total = parse(spell.damage) if spell.damage else None, 0
    if dice and (area or set(outcomes) - {Outcome.CANCELLED}):
        (faces,) = play.throw_or_call(
            Pool("Damage", tuple(dice.dice), every, need=dice.need(adds=not play.may_offer(who))),
            forecast=Forecast(f"Damage {dice}"),
            for_all=not play.veils(who),
        )
        total = dice.total(faces)
    for target, outcome in zip(targets, outcomes, strict=True):
        if outcome is Outcome.CANCELLED:
            play.say(f"{target.title} escapes it", "bad")
            continue
        if dice:
            blow = Blow(dice, 0, Fraction(play.draft.rules.opposed_damage), scores.armour(target))
            tell_damage(play, who, target, blow, total, outcome)
            hurt(play, target, blow.damage(total, outcome))
        _mend(play, who, target, spell)
        _leave_on(play, who, target, spell, outcome)
    for key in unseen:
        _catch_unseen(play, play.draft.character(key), spell, total)


@a_roll
def cast(by: str, spell: Spell) -> Roll:
    def script(play: Play) -> None:
        who = actor(play, by)
        skill, mp = arms.skill_by_id(who, play.draft.content, spell.skill), scores.mp(who, play.draft.rules)
        if spell.mp > mp and not play.may_offer(who):  # The note that warns the GM is veiled.
            raise NotPossible(f"{who.title} has too few MP for {spell.name}.")
        short = f" That is more than the {mp} left." if spell.mp > mp else ""
        if not play.veils(who):
            play.note(f"{spell.mp} MP, succeed or fail.{short} {spell.text}")
        budget.act_or_react(play, who)
        body.cast(who, spell)
        if weapon := as_a_weapon(spell):
            strike(play, who, skill, weapon, spell=spell)
        elif spell.area or is_hostile(spell):
            _cast_at(play, who, skill, spell)
        elif spell.healing or spell.cures or spell.effects:
            target = patient(
                play,
                who,
                lambda each: each.damage if spell.healing else spell.cures and poisons.at_work(each),
            )
            ranges.require_reach(play, who, spell, [target])
            if attempt(play, who, skill, opposed=False) is Outcome.FULL:
                _mend(play, who, target, spell)
                _leave_on(play, who, target, spell)
        else:
            attempt(play, who, skill)

    return Roll(f"Cast {spell.name}", script, by, "spells", enforce=True)
