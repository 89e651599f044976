"""Making a character: 3d6 five times in order, some gear and a name."""

from skybuilder.basics.words import count, dotted
from skybuilder.engine.game import Chooser, Opening, Step
from skybuilder.games.nightsky.actions.starting_rolls import roll_attribute
from skybuilder.games.nightsky.actions.things import take
from skybuilder.games.nightsky.content import Attribute, Carried, Item, Weapon
from skybuilder.games.nightsky.model import Adventurer, Rules
from skybuilder.games.nightsky.names import names
from skybuilder.games.nightsky.wording import carried, dice_line
from skybuilder.model.campaign import World

_LIGHT_ARMOUR = 1


def opening(rules: Rules) -> Opening:
    return Opening(
        "You say what your character tries in an open world, and the referee gives it lasting consequences.",
        "Roll a d20, add an attribute and take away 10, to beat the referee's target "
        f"({rules.moderate} for a moderate task).",
        "Beat it by more than 5 for a greater effect; a tie fails, and 5 or more short fails badly.",
    )


def _roll_the_rest(hero: Adventurer, chooser: Chooser[World, Rules]) -> None:
    for attribute in hero.unrolled():
        roll_attribute(hero, attribute, chooser.rng)
        chooser.log_dice(dice_line(hero, attribute))


def _pack(hero: Adventurer, chooser: Chooser[World, Rules]) -> None:
    if hero.weapons or hero.items:
        return
    weapons, items = chooser.content.all(Weapon), chooser.content.all(Item)
    wieldy = [weapon for weapon in weapons if weapon.heft <= hero.current(Attribute.STRENGTH)]
    light = [item for item in items if 0 < item.armour <= _LIGHT_ARMOUR]
    items = [item for item in items if not item.armour]
    held = [thing for other in chooser.others(Adventurer) for thing in other.things()]
    is_strong = hero.current(Attribute.STRENGTH) >= hero.current(Attribute.DEXTERITY)
    suited = [w for w in wieldy if (w.melee and not w.ammunition if is_strong else w.ranged)]
    drawn: list[Carried] = [*chooser.unlike(suited or weapons, held), *chooser.unlike(items, held, 4)]
    drawn += chooser.unlike(light, held)
    for entry in drawn:
        take(hero, entry, chooser.rules)


def _unpack(hero: Adventurer) -> None:
    hero.weapons, hero.items = [], []


def _name(hero: Adventurer, chooser: Chooser[World, Rules]) -> None:
    if not hero.name.strip():
        hero.name = chooser.name(names().given, names().family)
        taken = (other.concept for other in chooser.others(Adventurer))
        hero.concept = hero.concept or chooser.fresh(names().concepts, taken)


def _unname(hero: Adventurer) -> None:
    hero.name = ""
    if hero.concept in names().concepts:
        hero.concept = ""


def _history(hero: Adventurer) -> str:
    parts = ((len(hero.changes), "change"), (len(hero.wounds), "wound"))
    return dotted(*(count(number, noun) for number, noun in parts if number)) or "Optional"


def _scores(hero: Adventurer) -> str:
    return dotted(*(str(hero.rolled(a)) for a in Attribute if a in hero.rolls))


def _named_scores(hero: Adventurer) -> str:
    return dotted(*(f"{a.short} {hero.rolled(a)}" for a in Attribute if a in hero.rolls))


STEPS: tuple[Step[Adventurer], ...] = (
    # It has no `clear`, or "Choose for me" would be a reroll without the referee's leave.
    Step("attributes", "Attributes", _scores, _roll_the_rest, in_full=_named_scores),
    Step("gear", "Possessions", carried, _pack, _unpack),
    Step("name", "Name", lambda hero: hero.name, _name, _unname),
    Step("in-play", "Already in play", _history),
)
