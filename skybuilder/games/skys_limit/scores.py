"""Numbers that follow from what a character has."""

from collections.abc import Iterable
from typing import TypeVar

from skybuilder.games.skys_limit import inventory
from skybuilder.games.skys_limit.content import (
    Ability,
    Armour,
    Buyable,
    Condition,
    EffectType,
    Gear,
    Prices,
    Ride,
    Skill,
    Spell,
    Stat,
    Weapon,
)
from skybuilder.games.skys_limit.model import DAY, Being, Lasting, Place, Rules, Stranger, Traveller
from skybuilder.model.campaign import Status
from skybuilder.model.content import Content, Entry

FLUENT = 99
HIGHEST = 99
E = TypeVar("E", bound=Entry)
Source = Ability | Armour | Condition | Gear | Lasting | Ride | Weapon  # Of effects.

_NO_PRICES = Prices(id="none", name="No price list")


def share(number: int, parts: int) -> int:
    """Rounding: halves go up, which `round` does not do."""
    return (2 * number + parts) // (2 * parts)


def half(number: int) -> int:
    return share(number, 2)


def held(who: Being) -> list[Entry]:
    return [*who.stats, *who.skills, *who.abilities, *who.spells]


def offered(who: Being, content: Content, kind: type[E]) -> list[E]:
    """What the packs offer, with the character's own copies in their place."""
    own = (entry for entry in (*who.linked, *held(who)) if isinstance(entry, kind))
    return list({entry.id: entry for entry in (*content.all(kind), *own)}.values())


def prices(who: Being) -> Prices:
    return who.prices if isinstance(who, Traveller) and who.prices else _NO_PRICES


def price(who: Being, entry: Buyable) -> int:
    """Of one point, or of an ability."""
    listed: int = getattr(prices(who), entry.kind)
    return listed if entry.cost is None else entry.cost


def given(who: Being, entry: Stat | Skill) -> bool:
    """Languages: Standard is at 99, and so is the one that Bilingual gives."""
    if not isinstance(who, Traveller) or not isinstance(entry, Skill):
        return False
    return entry.use == "native" or entry.id in who.fluent


def bought(who: Being, entry_id: str) -> int:
    ledger = who.ledger if isinstance(who, Traveller) else []
    return who.start.get(entry_id, 0) + sum(line.points for line in ledger if line.target == entry_id)


def points_short(who: Traveller, spell: Spell) -> int:
    """How many more they must buy in its skill, to learn it."""
    return max(0, spell.needs - bought(who, spell.skill)) if spell.skill and not who.as_is else 0


def points(who: Being, entry: Stat | Skill) -> int:
    return max(bought(who, entry.id), FLUENT if given(who, entry) else 0)


def linked_stat(who: Being, skill: Skill) -> Stat | None:
    return next((stat for stat in who.stats if stat.id == skill.stat), None)


def roll_under(who: Being, skill: Skill) -> int:
    """Skill Rolls without a Skill: half the linked stat stands in, wherever that is higher."""
    if isinstance(who, Stranger):
        return who.start.get(skill.id, who.untrained)
    stat = linked_stat(who, skill)
    return max(points(who, skill), half(points(who, stat)) if stat else 0)


def bonus(who: Being, effect_type: EffectType, abilities: Iterable[Ability] | None = None) -> int:
    """From gear, from conditions, from spells that last, and from abilities that are always at work."""
    sources: list[Source] = [a for a in (who.abilities if abilities is None else abilities) if not a.uses]
    sources += [possession.item for possession in who.gear if isinstance(possession.item, Gear)]
    sources += [*inventory.in_use(who), *who.lasting, *who.conditions]
    return sum(e.amount for source in sources for e in source.effects if e.type is effect_type)


def skill_bonus(source: Source, entry: Skill | Stat) -> int:
    """What it adds to a roll of that skill. A stat gains nothing."""
    effects = source.effects if isinstance(entry, Skill) else []
    return sum(e.amount for e in effects if e.type is EffectType.SKILL_BONUS and e.skill in ("", entry.id))


def helps(who: Being, skill: Skill) -> list[tuple[str, int]]:
    """What their tools, the gear in use, and the abilities that are always at work, add to a skill."""
    tools = {each.item.name: each.item for each in who.gear if isinstance(each.item, Gear)}
    sources: list[Source] = [
        *(a for a in who.abilities if not a.uses),
        *tools.values(),
        *inventory.in_use(who),
    ]
    return [(each.name, amount) for each in sources if (amount := skill_bonus(each, skill))]


def usual_under(who: Being, skill: Skill) -> int:
    """What a roll of it starts from, before conditions, spells and uses a day."""
    return roll_under(who, skill) + sum(amount for _, amount in helps(who, skill))


def movement(who: Being) -> int:
    """Time: 30 m a turn. Ruling: a ride that is under way moves them at its own speed."""
    ride = next((item for item in inventory.in_use(who) if isinstance(item, Ride)), None)
    return ride.speed if ride else max(0, 30 + bonus(who, EffectType.MOVEMENT))


def hand_actions(who: Being) -> int:
    """Time: two a turn."""
    return max(0, 2 + bonus(who, EffectType.HAND_ACTIONS))


def learnt_in_play(who: Traveller, entry_id: str) -> bool:
    return any(line.target == entry_id for line in who.ledger)


def pool(who: Being, rules: Rules, effect_type: EffectType) -> tuple[int, int]:
    """The base of maximum HP or MP, and what abilities add. A figure from paper has its abilities in it."""
    is_hp = effect_type is EffectType.MAX_HP
    if isinstance(who, Stranger):
        return who.max_hp if is_hp else who.max_mp, bonus(who, effect_type)
    assert isinstance(who, Traveller)
    paper = who.paper_hp if is_hp else who.paper_mp
    if who.as_is and paper is not None:
        return paper, bonus(who, effect_type, (a for a in who.abilities if learnt_in_play(who, a.id)))
    return rules.starting_hp if is_hp else rules.starting_mp, bonus(who, effect_type)


def max_hp(who: Being, rules: Rules) -> int:
    return max(1, sum(pool(who, rules, EffectType.MAX_HP)))


def max_mp(who: Being, rules: Rules) -> int:
    return max(0, sum(pool(who, rules, EffectType.MAX_MP)))


def hp(who: Being, rules: Rules) -> int:
    return max(0, max_hp(who, rules) - who.damage)


def mp(who: Being, rules: Rules) -> int:
    return max(0, max_mp(who, rules) - who.mp_spent)


def hp_per_hour(who: Being) -> int:
    return max(0, 1 + bonus(who, EffectType.HP_REGEN))


def mp_per_hour(who: Being, rules: Rules) -> int:
    """Regeneration: a tenth of the maximum."""
    return max(1, share(max_mp(who, rules), 10))


def armour(who: Being) -> int:
    worn = sum(p.item.rating for p in who.gear if p.place is Place.WORN and isinstance(p.item, Armour))
    hide = who.hide if isinstance(who, Stranger) else 0
    return max(0, worn + hide + bonus(who, EffectType.ARMOUR))


def unarmed_damage(who: Being, rules: Rules) -> str:
    """Combat: a tenth of maximum HP, and a d6."""
    return f"{max(0, share(max_hp(who, rules), 10) + bonus(who, EffectType.UNARMED))}+1d6"


def needs_food(who: Being) -> bool:
    return bonus(who, EffectType.NO_FOOD) <= 0


def needs_air(who: Being) -> bool:
    return bonus(who, EffectType.NO_BREATH) <= 0 and (not isinstance(who, Stranger) or who.needs_air)


def why_down(who: Being, rules: Rules) -> str:
    """What keeps them from acting, such as "knocked out". It is empty if nothing does."""
    if isinstance(who, Traveller) and who.status is Status.DEAD:
        return "dead"
    if not hp(who, rules):
        return "down at 0 HP"
    if who.knocked_out:
        return "knocked out"
    return "asleep" if bonus(who, EffectType.SLEEP) > 0 else ""


def is_down(who: Being, rules: Rules) -> bool:
    return bool(why_down(who, rules))


def hungry(who: Being) -> bool:
    """Food and Drink: a meal a day."""
    return who.since_meal >= DAY and needs_food(who)


def uses_left(who: Being, ability: Ability) -> int:
    return max(0, ability.uses - who.used.get(ability.id, 0))


def used_in_a_roll(ability: Ability) -> bool:
    """Whether a roll offers it and spends the use, so that using it beforehand would be a waste."""
    kinds = {effect.type for effect in ability.effects}
    return bool(kinds) and kinds <= {EffectType.SKILL_BONUS, EffectType.REROLL}


def open_languages(who: Traveller) -> int:
    return max(0, bonus(who, EffectType.LANGUAGE)) - len(who.fluent)


def budget_left(who: Traveller, rules: Rules) -> int:
    return 0 if who.as_is else rules.budget - sum(who.paid.values())


def lp(who: Traveller, rules: Rules) -> int:
    """Experience: what is there to spend, including what creation left over."""
    return max(0, budget_left(who, rules)) + sum(line.lp for line in who.ledger)
