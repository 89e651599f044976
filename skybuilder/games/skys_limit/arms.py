"""What someone attacks and defends with, and at which skill. A sheet shows it without loading any roll."""

from skybuilder.basics.words import dotted
from skybuilder.games.skys_limit import inventory, scores, wording
from skybuilder.games.skys_limit.content import Condition, Ride, Skill, Spell, Use, Weapon
from skybuilder.games.skys_limit.model import Being, Lasting, Possession, Rules, Stranger
from skybuilder.model.content import Content, Entry

_NAMES = {"unarmed": "Martial Arts", "taming": "Animal Lore"}


def skill_for(who: Being, content: Content, use: Use) -> Skill:
    """The best of the skills that a rule calls for. Where no pack has one, it stands at nothing."""
    skills = [skill for skill in scores.offered(who, content, Skill) if skill.use == use]
    missing = Skill(id=use, name=_NAMES.get(use, use.title()))
    return max(skills, key=lambda skill: scores.roll_under(who, skill), default=missing)


def skill_by_id(who: Being, content: Content, skill_id: str) -> Skill:
    missing = Skill(id=skill_id, name=wording.skill_name(skill_id, {}) or "No skill")
    return next((skill for skill in scores.offered(who, content, Skill) if skill.id == skill_id), missing)


def rating(who: Being, skill: Skill, accuracy: int = 0) -> str:
    """With their gear and abilities, as on paper."""
    return f"{skill.name} {scores.usual_under(who, skill) + accuracy}"


def defences(who: Being, content: Content) -> dict[Use, Skill]:
    """Best first. Parry and Block need a fitting weapon in hand."""
    guards = [p.item.guard for p in who.gear if isinstance(p.item, Weapon) and inventory.ready(p)]
    uses: list[Use] = ["dodge", *guards]
    skills = {use: skill_for(who, content, use) for use in uses if use}

    def now(skill: Skill) -> int:
        passing: list[Condition | Lasting] = [*who.conditions, *who.lasting]
        return scores.usual_under(who, skill) + sum(scores.skill_bonus(each, skill) for each in passing)

    return dict(sorted(skills.items(), key=lambda pair: -now(pair[1])))


def defence_text(who: Being, content: Content) -> str:
    return dotted(*(rating(who, s) for s in defences(who, content).values()))


def weapon_skill(who: Being, content: Content, weapon: Weapon) -> Skill:
    if weapon.skill:
        return skill_by_id(who, content, weapon.skill)
    return skill_for(who, content, "unarmed")


def figures_for(who: Being, content: Content, entry: Entry) -> str:
    """`wording.figures`, with their own number for the skill of a weapon or a spell."""
    rolled = ""
    if isinstance(entry, Weapon):
        rolled = rating(who, weapon_skill(who, content, entry), entry.accuracy)
    elif isinstance(entry, Ride | Spell) and entry.skill:
        rolled = rating(who, skill_by_id(who, content, entry.skill))
    return wording.figures(entry, wording.skill_names(who, content), rolled)


def bare_hands(who: Being, rules: Rules) -> Weapon:
    return Weapon(name="An unarmed attack", damage=scores.unarmed_damage(who, rules))


def weapons(who: Being) -> dict[str, Possession | None]:
    """By name, what is ready first. None is bare hands, which a creature with weapons does not use."""
    owned = sorted((p for p in who.gear if isinstance(p.item, Weapon)), key=lambda p: not inventory.ready(p))
    found: dict[str, Possession | None] = {}
    for held in owned:
        poisoned = held.dose and not inventory.natural(held)
        found.setdefault(held.item.name + (", poisoned" if poisoned else ""), held)
    if not (owned and isinstance(who, Stranger) and who.wild is not None):
        found.setdefault("Unarmed", None)
    return found


def weapon_of(who: Being, rules: Rules, held: Possession | None) -> Weapon:
    """For a value of `weapons`."""
    return held.item if held and isinstance(held.item, Weapon) else bare_hands(who, rules)
