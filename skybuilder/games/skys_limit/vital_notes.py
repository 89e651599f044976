"""The lines that a sheet has beside HP, MP, armour and meals."""

from skybuilder.basics.words import dotted, signed
from skybuilder.games.skys_limit import scores
from skybuilder.games.skys_limit.content import EffectType
from skybuilder.games.skys_limit.model import Being, Rules


def _parts(who: Being, rules: Rules, effect: EffectType) -> str:
    base, bonus = scores.pool(who, rules, effect)
    return f"Base {base}, bonus {signed(bonus)}" if bonus else ""


def hp_note(who: Being, rules: Rules) -> str:
    hourly = f"+{scores.hp_per_hour(who)} an hour if hurt"
    due = f"+{who.hp_accrued} at the next rest" if who.hp_accrued else hourly
    sick = f"−{sum(who.sickness)} to come from bad food" if any(who.sickness) else ""
    return dotted(_parts(who, rules, EffectType.MAX_HP), due, sick)


def mp_note(who: Being, rules: Rules) -> str:
    return dotted(_parts(who, rules, EffectType.MAX_MP), f"+{scores.mp_per_hour(who, rules)} an hour")


def meal_note(who: Being, rules: Rules) -> str:
    if not scores.needs_food(who):
        return "Needs no food"
    if scores.hungry(who):
        return f"Hungry: −{rules.hunger_penalty} to rolls"
    return f"Ate {who.since_meal} h ago" if who.since_meal else "Has just eaten"


def armour_note(who: Being) -> str:
    total, bonus = scores.armour(who), scores.bonus(who, EffectType.ARMOUR)
    return f"Armour {total}" + (f" (worn {total - bonus}, bonus {signed(bonus)})" if bonus else "")
