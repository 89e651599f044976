"""What each choice of the wizard does to this character."""

from functools import cache

from skybuilder.basics.words import count, dotted, in_lines
from skybuilder.games.skys_limit import arms, scores
from skybuilder.games.skys_limit.content import (
    Ability,
    Armour,
    EffectType,
    Skill,
    Spell,
    Stat,
    Weapon,
)
from skybuilder.games.skys_limit.model import Place, Possession, Rules, Traveller
from skybuilder.games.skys_limit.resolver import Grade, grade_odds
from skybuilder.games.skys_limit.worked_out import target
from skybuilder.model.content import Content, Entry
from skybuilder.play.odds import percent
from skybuilder.play.prospects import changes


@cache
def _chance(under: int) -> str:
    return percent(1 - grade_odds(under)[Grade.FAILURE])


def chance(who: Traveller, score: Skill | Stat, bonus: int = 0) -> str:
    """Of a success, such as '44%', before any modifier, condition or opposing roll."""
    under = target(who, score).under if isinstance(score, Skill) else scores.points(who, score)
    return _chance(under + bonus)


def _figures(who: Traveller, rules: Rules) -> dict[str, object]:
    return {
        "HP": scores.max_hp(who, rules),
        "MP": scores.max_mp(who, rules),
        "Armour": scores.armour(who),
        "Unarmed damage": scores.unarmed_damage(who, rules),
        "HP an hour": scores.hp_per_hour(who),
        "MP an hour": scores.mp_per_hour(who, rules),
    }


def _spell(who: Traveller, rules: Rules, content: Content, spell: Spell) -> str:
    skill, mp = arms.skill_by_id(who, content, spell.skill), scores.max_mp(who, rules)
    casts = f"{count(mp // spell.mp, 'cast')} from your {mp} MP" if spell.mp else ""
    return dotted(f"{chance(who, skill)} to cast" if spell.skill else "", casts)


def _ability(who: Traveller, rules: Rules, content: Content, ability: Ability) -> str:
    rest = [held for held in who.abilities if held.id != ability.id]
    without, having = (who.model_copy(update={"abilities": held}) for held in (rest, [*rest, ability]))
    lines = changes(_figures(without, rules), _figures(having, rules))
    for effect in ability.effects:
        if effect.type is EffectType.SKILL_BONUS and effect.skill:
            skill = arms.skill_by_id(who, content, effect.skill)
            lines.append(f"{skill.name} {chance(without, skill)} → {chance(without, skill, effect.amount)}")
    return in_lines(*lines)


def for_entry(who: Traveller, rules: Rules, content: Content, entry: Entry) -> str:
    """The same whether they have it yet or not. Nothing if it changes none of their numbers."""
    match entry:
        case Ability():
            return _ability(who, rules, content, entry)
        case Spell():
            return _spell(who, rules, content, entry)
        case Weapon():
            skill = arms.weapon_skill(who, content, entry)
            return f"{chance(who, skill, entry.accuracy)} to hit, before any defence"
        case Armour():
            rest = [held for held in who.gear if held.place is not Place.WORN]
            kits = (rest, [*rest, Possession(item=entry, place=Place.WORN)])
            dodge, (bare, clad) = (
                arms.skill_for(who, content, "dodge"),
                (who.model_copy(update={"gear": kit}) for kit in kits),
            )
            return dotted(
                *changes(
                    *(_figures(each, rules) | {dodge.name: chance(each, dodge)} for each in (bare, clad))
                )
            )
    return ""
