"""The arithmetic of tests and of combat."""

from collections.abc import Callable
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import TypeVar

from skybuilder.games.nightsky.content import TOO_HEAVY, Attribute, DefenceEffect, Item, Strike, Thing, Weapon
from skybuilder.games.nightsky.model import Figure, Guard
from skybuilder.play.odds import fold

V = TypeVar("V", bound=StrEnum)


class Outcome(StrEnum):
    GREATER = "greater effect"
    SUCCESS = "success"
    FAILURE = "failure"
    WORSE = "worse failure"

    @property
    def passed(self) -> bool:
        return self in (Outcome.GREATER, Outcome.SUCCESS)


class Blow(StrEnum):
    WORSE = "worse wound"
    WOUND = "wound"
    MISS = "miss"


# A reckless attacker has also just attacked, and whoever is unaware is not defending either.
GUARDS = {Guard.READY: 0, Guard.ATTACKED: -2, Guard.OPEN: -5, Guard.RECKLESS: -7, Guard.UNAWARE: -10}


def shifted_target(target: int, favourable: int, unfavourable: int) -> int:
    """Actions: each condition moves the target by two."""
    return target + 2 * (unfavourable - favourable)


def total(face: int, score: int) -> int:
    """The core rules. `score` is the attribute with its modifiers."""
    return face + score - 10


def outcome(face: int, score: int, target: int) -> Outcome:
    """Actions."""
    margin = total(face, score) - target
    if margin > 0:
        return Outcome.GREATER if margin > 5 else Outcome.SUCCESS
    return Outcome.WORSE if margin <= -5 else Outcome.FAILURE


def blow(face: int, score: int, target: int, strike: Strike) -> Blow:
    """Nerves and steel: the worse wound takes a margin of 5, one less than a greater effect does."""
    margin = total(face, score) - target
    return Blow.WORSE if margin >= 5 and strike.worse else Blow.WOUND if margin > 0 else Blow.MISS


def _on_a_d20(results: type[V], resolve: Callable[[int], V]) -> dict[V, Fraction]:
    found = fold((20,), "", lambda _, face: resolve(face).value)
    return {result: found.get(result.value, Fraction()) for result in results}


def odds(score: int, target: int) -> dict[Outcome, Fraction]:
    return _on_a_d20(Outcome, lambda face: outcome(face, score, target))


def blow_odds(score: int, target: int, strike: Strike) -> dict[Blow, Fraction]:
    return _on_a_d20(Blow, lambda face: blow(face, score, target, strike))


@cache
def chance_to_pass(score: int, target: int) -> Fraction:
    return sum((chance for result, chance in odds(score, target).items() if result.passed), Fraction())


def worn(who: Figure) -> Item | None:
    """Starter: one suit of armour counts, the best that they have not taken off."""
    suits = (item for item in who.items if item.armour and item.quantity and not item.packed)
    return max(suits, key=lambda suit: suit.armour, default=None)


def armour_against(who: Figure, weapon: Weapon) -> int:
    suit = worn(who)
    return max(0, suit.armour - weapon.piercing) if suit else 0


def burdens(who: Figure) -> list[Thing]:
    """Wounds and worn armour, whose modifiers count unless the referee says otherwise."""
    suit = worn(who)
    return [*who.wounds, suit] if suit else [*who.wounds]


def hindrances(who: Figure, attribute: Attribute) -> list[tuple[str, int]]:
    return [(each.name, amount) for each in burdens(who) if (amount := each.modifier(attribute))]


def handling(who: Figure, weapon: Weapon) -> list[tuple[str, int]]:
    """Starter: what the weapon adds to an attack in their hands."""
    is_heavy = who.current(Attribute.STRENGTH) < weapon.heft
    parts = ((weapon.name, weapon.to_hit), ("too heavy", TOO_HEAVY if is_heavy else 0))
    return [(name, amount) for name, amount in parts if amount]


def usual_score(who: Figure, attribute: Attribute) -> int:
    """What a test starts from in the tray."""
    return who.current(attribute) + sum(amount for _, amount in hindrances(who, attribute))


def attack_score(who: Figure, weapon: Weapon, attribute: Attribute) -> int:
    """What an attack with it starts from in the tray, before range."""
    handled = sum(amount for _, amount in handling(who, weapon))
    return usual_score(who, attribute) + weapon.modifier(attribute) + handled


def range_penalty(increment: int, metres: int) -> int:
    """Nerves and steel: −2 for each full increment."""
    return -2 * (metres // increment)


def at_hand(who: Figure) -> list[Weapon]:
    return [weapon for weapon in who.weapons if not weapon.out_of_use]


def in_effect(hero: Figure) -> list[Thing]:
    """A broken or thrown weapon does nothing, and nor does spare armour or a possession that has run out."""
    return [*burdens(hero), *at_hand(hero), *(i for i in hero.items if i.quantity and not i.armour)]


def defence_effects(hero: Figure) -> list[tuple[str, int]]:
    return [
        (thing.name, effect.amount)
        for thing in in_effect(hero)
        for effect in thing.effects
        if isinstance(effect, DefenceEffect)
    ]


def defence(hero: Figure, guard: Guard = Guard.READY) -> int:
    """Nerves and steel: dexterity, less what the character's guard costs."""
    effects = sum(amount for _, amount in defence_effects(hero))
    return hero.current(Attribute.DEXTERITY) + effects + GUARDS[guard]


def defence_now(hero: Figure) -> int:
    """Nerves and steel: what attacking costs adds to what not defending costs."""
    return defence(hero, hero.stance) + GUARDS[hero.exposure]
