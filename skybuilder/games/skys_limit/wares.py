"""What LP and credits can buy, in the order and the words of a list to choose from."""

from collections.abc import Iterator

from skybuilder.basics.words import dotted
from skybuilder.games.skys_limit import arms, buying, scores, wording
from skybuilder.games.skys_limit.content import (
    Ability,
    Antidote,
    AnyItem,
    Armour,
    Buyable,
    Food,
    Gear,
    Poison,
    Remedy,
    Ride,
    Skill,
    Stat,
    Weapon,
)
from skybuilder.games.skys_limit.model import Being, Traveller
from skybuilder.games.skys_limit.money import price_text
from skybuilder.model.content import Content

SHELVES: dict[type[AnyItem], str] = {
    Weapon: "Weapon",
    Armour: "Armour",
    Food: "Food",
    Remedy: "Recovery item",
    Poison: "Poison",
    Antidote: "Antidote",
    Gear: "Other gear",
    Ride: "Mount or vehicle",
}
_USUAL_RISE = 5


def for_credits(who: Being, content: Content) -> Iterator[tuple[AnyItem, str]]:
    """Each with its figures. A weapon shows their number for its skill, and the best handled come first."""
    names, samples = wording.skill_names(who, content), {w.skill: w for w in content.all(Weapon)}
    skills = {key: arms.weapon_skill(who, content, weapon) for key, weapon in samples.items()}
    weapons = sorted(content.all(Weapon), key=lambda weapon: -scores.usual_under(who, skills[weapon.skill]))
    others = (item for kind in SHELVES if kind is not Weapon for item in content.all(kind))
    for item in (*weapons, *others):
        rolled = arms.rating(who, skills[item.skill], item.accuracy) if isinstance(item, Weapon) else ""
        yield item, dotted(price_text(item), wording.figures(item, names, rolled), wording.wildness(item))


def for_lp(who: Traveller, content: Content) -> list[Buyable]:
    skills = [s for s in scores.offered(who, content, Skill) if not scores.given(who, s)]
    return [
        *(skill for skill in skills if scores.points(who, skill)),
        *who.stats,
        *(ability for ability in content.all(Ability) if not buying.has(who, ability)),
        *(skill for skill in skills if not scores.points(who, skill)),
    ]


def lp_offer(who: Traveller, entry: Buyable, names: dict[str, str]) -> tuple[str, str]:
    """Its price and figures, and the heading that it comes under."""
    cost = scores.price(who, entry)
    if isinstance(entry, Ability):
        return dotted(f"{cost} LP", wording.figures(entry, names)), "Abilities"
    now = scores.points(who, entry)
    if isinstance(entry, Stat):
        return f"Now {now} · {cost} LP a point", "Stats"
    floor = "" if now >= (under := scores.roll_under(who, entry)) else f"counts as {under}"
    return dotted(f"Now {now}", floor, f"{cost} LP a point"), "Your skills" if now else "New skills"


def fewest_points(who: Traveller, entry: Buyable) -> int:
    """For a skill, those that beat half its stat, since fewer would change no roll."""
    return 1 + (scores.roll_under(who, entry) - scores.points(who, entry) if isinstance(entry, Skill) else 0)


def usual_goal(who: Traveller, entry: Stat | Skill) -> int:
    """The score that a plan suggests."""
    return min(scores.points(who, entry) + fewest_points(who, entry) - 1 + _USUAL_RISE, scores.HIGHEST)
