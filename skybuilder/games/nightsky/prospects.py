"""What a weapon or a possession does in this character's hands."""

from collections.abc import Iterator

from skybuilder.basics.words import in_lines
from skybuilder.games.nightsky.content import Attribute, Carried, DefenceEffect, Item, Weapon, Wound
from skybuilder.games.nightsky.model import Figure, Rules
from skybuilder.games.nightsky.resolver import chance_to_pass, defence, in_effect, usual_score, worn
from skybuilder.games.nightsky.wording import die
from skybuilder.games.nightsky.worked_out import attacks_with
from skybuilder.play.odds import percent

USUAL_DEFENCE = 10


def _attacks(who: Figure, weapon: Weapon) -> Iterator[str]:
    for attack in attacks_with(who, weapon):
        _, score = attack.bands[0]
        chance = percent(chance_to_pass(score, USUAL_DEFENCE))
        yield f"{attack.attribute.title()} {die(score)}: {chance} to hit"


def _tests(who: Figure, item: Item, target: int) -> Iterator[str]:
    suit = worn(who) if item.armour else None  # Which this would take the place of.
    for attribute in Attribute:
        if (amount := item.modifier(attribute)) and who.current(attribute):
            score = usual_score(who, attribute) - (suit.modifier(attribute) if suit else 0)
            before, after = (percent(chance_to_pass(score + more, target)) for more in (0, amount))
            yield f"{attribute.title()} {before} → {after} to beat {target}"


def for_thing(who: Figure, thing: Carried, rules: Rules) -> str:
    """Its attacks at close range, the tests that it helps, and defence without it and with it.

    A roll is left out while its attribute is unrolled or at 0.
    """
    if isinstance(thing, Wound):
        return ""
    if isinstance(thing, Weapon):
        lines = list(_attacks(who, thing)) if rules.combat else []
    else:
        lines = list(_tests(who, thing, rules.moderate))
    if isinstance(thing, Item) and thing.armour and rules.combat and rules.wounds_lower:
        lines.append(f"A wound of 4 vitality takes {max(1, 4 - thing.armour)}")
    guard = sum(effect.amount for effect in thing.effects if isinstance(effect, DefenceEffect))
    if guard and rules.combat and who.current(Attribute.DEXTERITY):
        without = defence(who) - (guard if any(held.id == thing.id for held in in_effect(who)) else 0)
        lines.append(f"Defence {without} → {without + guard}")
    return in_lines(*lines)
