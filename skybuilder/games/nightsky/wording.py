"""Figures put into words, for screen and paper."""

from skybuilder.basics.dice import show_faces
from skybuilder.basics.words import dotted, listed, signed
from skybuilder.games.nightsky.content import Attribute, Item, Weapon
from skybuilder.games.nightsky.model import Adventurer, Change, Figure, Guard, Rules
from skybuilder.games.nightsky.resolver import (
    GUARDS,
    chance_to_pass,
    defence_effects,
    hindrances,
    total,
    worn,
)

NO_CHANGES = "Nothing yet. The referee decides what a rest mends and what experience teaches."
FOR_GOOD = "What is lowered is lost for good"
REASON_PROMPT = "A week at the inn, a winter hauling nets…"
WEAPON_KEY = (
    "Within reach, you strike with strength. Shots and throws use dexterity, at −2 for each full range to "
    "the target. A hit leaves the first wound, or the second if it beats defence by 5."
)


def dice_line(hero: Adventurer, attribute: Attribute) -> str:
    """'Strength 12 (6, 4, 2; typed)'."""
    roll = hero.rolls[attribute]
    how = "; ".join(filter(None, (show_faces(roll.faces), "typed" if roll.typed else "")))
    return f"{attribute.title()} {roll.total} ({how})"


def die(score: int) -> str:
    """'d20+3' for a score of 13."""
    bonus = total(0, score)
    return f"d20{signed(bonus) if bonus else ''}"


def prospects(score: int, target: int) -> str:
    """'d20+2 · 60% to beat 10'."""
    return dotted(die(score), f"{100 * chance_to_pass(score, target)}% to beat {target}")


def defence_parts(who: Figure) -> str:
    """'dexterity 13, Shield +1'."""
    effects = (f"{name} {signed(amount)}" for name, amount in defence_effects(who))
    return ", ".join((f"dexterity {who.current(Attribute.DEXTERITY)}", *effects))


def against_rolled(hero: Adventurer, attribute: Attribute) -> str:
    """'rolled 12', or 'rolled 12 · best 13' after growth."""
    if attribute not in hero.rolls:
        return "not rolled"
    rolled, best = hero.rolled(attribute), hero.best(attribute)
    return dotted(f"rolled {rolled}", f"best {best}" if best != rolled else "")


def at_zero(attribute: Attribute) -> str:
    """The core rules."""
    return "At 0: dead" if attribute is Attribute.VITALITY else f"At 0: no {attribute} actions"


def score_note(who: Figure, attribute: Attribute) -> str:
    """What has become of the attribute, if anything has."""
    if who.is_spent(attribute):
        return at_zero(attribute)
    notes = [f"{name} {signed(amount)}" for name, amount in hindrances(who, attribute)]
    if isinstance(who, Adventurer) and not who.current(attribute) == who.best(attribute) == who.rolled(
        attribute
    ):
        notes.insert(0, against_rolled(who, attribute))
    return dotted(*notes)


def with_cost(guard: Guard) -> str:
    return f"{guard.capitalize()} {signed(GUARDS[guard])}"


def defence_working(who: Figure) -> str:
    return ", ".join((defence_parts(who), *(with_cost(guard).lower() for guard in who.conditions())))


def what_changed(change: Change) -> str:
    """'Strength +1 (growth) · Vitality +3 (1 is growth) · Batter healed'."""

    def moved(attribute: Attribute) -> str:
        shift, gain = change.shifts.get(attribute, 0), change.growth.get(attribute, 0)
        if gain < 0:
            lasting = "for good" if gain == shift else f"{-gain} lost for good"
            return f"{attribute.title()} {signed(shift)} ({lasting})"
        lasting = " (growth)" if gain == shift else f" ({gain} is growth)" if gain else ""
        return f"{attribute.title()} {signed(shift)}{lasting}"

    healed = listed(wound.name for wound in change.healed)
    return dotted(*map(moved, change.shifts | change.growth), healed and f"{healed} healed")


def carried(who: Figure) -> str:
    return ", ".join(thing.name for thing in (*who.weapons, *who.items))


def supply(weapon: Weapon) -> str:
    return f"{weapon.ammunition}: {weapon.shots}" if weapon.ammunition else ""


def weapon_line(weapon: Weapon, rules: Rules) -> str:
    """Reach, range and wounds mean nothing without the combat rules."""
    figures = weapon.figures if rules.combat else dotted(*map(str, weapon.effects))
    return dotted(weapon.out_of_use, figures, supply(weapon))


def wearing(who: Figure, item: Item) -> str:
    """'worn' or 'not worn', for armour."""
    return "" if not item.armour else "worn" if item is worn(who) else "not worn"


def item_line(item: Item, who: Figure) -> str:
    return dotted(f"×{item.quantity}" if item.quantity != 1 else "", wearing(who, item), item.figures)
