"""Figures in the players' words, the same on screen and on paper."""

from collections.abc import Mapping, Sequence

from skybuilder.basics.words import count, dotted, reading_order, signed
from skybuilder.games.skys_limit import inventory, scores
from skybuilder.games.skys_limit.content import (
    SPELL_REACH,
    Ability,
    Antidote,
    Armour,
    Band,
    Condition,
    Effect,
    EffectType,
    Food,
    Gear,
    Poison,
    Prices,
    Remedy,
    Ride,
    Skill,
    Spell,
    Weapon,
)
from skybuilder.games.skys_limit.model import (
    DAY,
    Being,
    Lasting,
    LedgerLine,
    Ongoing,
    Possession,
    Rules,
    Stranger,
    Traveller,
)
from skybuilder.model.content import Content, Entry

ABOUT_NO_AIR = "Roll what is owed, or reach air"
ABOUT_FOUND_GEAR = "For what is found or given. It costs nothing."
NO_LEDGER = "Nothing earned or spent in play yet."
NO_SPELLS = "None yet. Magic skills open them."
ABOUT_SPOILING = f"It goes off at {inventory.SHELF_LIFE}, which is five days."
STORED = "Properly stored, so it does not age"
MOST_MARKS = 12  # Uses a day that show as marks. More show as a number.
MOST_NAMES = 40
BANDS = {
    Band.MELEE: "Melee 3 m",
    Band.MEDIUM: "Medium 10 m",
    Band.LONG: "Long 15 m",
    Band.NO_RANGE: "No Range",
}
EFFECTS = {
    EffectType.SKILL_BONUS: "{amount} to {skill}",
    EffectType.MAX_HP: "{amount} maximum HP",
    EffectType.MAX_MP: "{amount} maximum MP",
    EffectType.HP_REGEN: "{amount} HP an hour",
    EffectType.ARMOUR: "{amount} armour",
    EffectType.UNARMED: "{amount} unarmed damage",
    EffectType.LANGUAGE: "{amount} language at 99",
    EffectType.NO_BREATH: "needs no air",
    EffectType.NO_FOOD: "needs no food",
    EffectType.REROLL: "rerolls a failure",
    EffectType.NIGHT_SIGHT: "{amount} against darkness",
    EffectType.HAND_ACTIONS: "{amount} hand action",
    EffectType.MOVEMENT: "{amount} m of movement",
    EffectType.SAFE_FALL: "falls safely",
    EffectType.SLEEP: "sleeps until hurt",
}


def some(names: Sequence[str]) -> str:
    """The first few in reading order, since a pack may offer thousands."""
    first, more = sorted(names, key=reading_order)[:MOST_NAMES], len(names) - MOST_NAMES
    return ", ".join(first) + (f" and {more} more" if more > 0 else "")


def skill_names(who: Being, content: Content) -> dict[str, str]:
    return {skill.id: skill.name for skill in scores.offered(who, content, Skill)}


def skill_name(skill_id: str, names: Mapping[str, str]) -> str:
    """A skill that is not on offer is named after its id."""
    return names.get(skill_id, skill_id.replace("-", " ").title())


def effect_text(effect: Effect, names: Mapping[str, str]) -> str:
    skill = skill_name(effect.skill, names) or "any skill"
    return EFFECTS[effect.type].format(amount=signed(effect.amount), skill=skill)


def figures(entry: Entry, names: Mapping[str, str], rolled: str = "") -> str:
    """`names` gives the skills' names by id. `rolled` takes the place of a weapon's or a spell's skill."""
    match entry:
        case Weapon():
            return dotted(
                entry.damage,
                rolled or skill_name(entry.skill, names),
                f"{signed(entry.accuracy)} to hit" if entry.accuracy and not rolled else "",
                BANDS[entry.reach],
                f"−{entry.loss} per 5 m" if entry.loss else "",
                entry.guard,
                "thrown" if entry.thrown else "",
                "plasma" if entry.plasma else "",
                "natural" if entry.natural else "two hands" if entry.hands == 2 else "",
                *(effect_text(effect, names) for effect in entry.effects),
            )
        case Armour():
            return dotted(f"Armour {entry.rating}", *(effect_text(effect, names) for effect in entry.effects))
        case Ride():
            return dotted(
                rolled or skill_name(entry.skill, names),
                f"{entry.speed} m a turn",
                count(entry.seats, "seat"),
                *(effect_text(effect, names) for effect in entry.effects),
            )
        case Food():
            return "A meal that keeps" if entry.keeps else "A meal"
        case Remedy() | Poison():
            sign = "+" if isinstance(entry, Remedy) else "−"
            return f"{sign}{entry.power} HP × {count(entry.rounds, 'round')}"
        case Antidote():
            return f"Works under {entry.chance}"
        case Spell():
            return dotted(
                f"{entry.mp} MP",
                rolled or (f"{skill_name(entry.skill, names)} {entry.needs}+" if entry.skill else ""),
                f"{entry.damage} damage" if entry.damage else "",
                f"heals {entry.healing}" if entry.healing else "",
                "ends a poison" if entry.cures else "",
                *(effect_text(effect, names) for effect in entry.effects),
                count(entry.turns, "turn") if entry.turns else "",
                ""
                if entry.reach == SPELL_REACH
                else f"range {entry.reach} m"
                if entry.reach
                else "any range",
                (f"all within {entry.radius} m" if entry.radius else "several targets") if entry.area else "",
                f"against {skill_name(entry.resisted, names)}" if entry.resisted else "",
            )
        case Ability() | Gear():
            daily = f"{entry.uses} a day" if isinstance(entry, Ability) and entry.uses else ""
            return dotted(daily, *(effect_text(effect, names) for effect in entry.effects))
        case Condition():
            return dotted(
                f"−{entry.penalty} to all rolls" if entry.penalty else "",
                *(effect_text(effect, names) for effect in entry.effects),
                count(entry.turns, "turn") if entry.turns else "",
            )
        case Prices():
            return (
                f"Stats start at {entry.stat_base} and cost {entry.stat} LP a point, up to {entry.stat_cap}. "
                f"Skills cost {entry.skill} LP a point, up to {entry.skill_cap}."
            )
    return ""


def wildness(item: Entry) -> str:
    """For a list of what is on offer."""
    return f"wild {item.wild}" if isinstance(item, Ride) and item.wild else ""


def state_of(possession: Possession) -> str:
    """Whether a ride is wild or under way, and how fresh food is."""
    if inventory.is_wild(possession):
        return dotted(wildness(possession.item), f"trust {possession.trust}" if possession.trust else "")
    if possession.under_way:
        return "under way"
    if not inventory.perishable(possession):
        return ""
    if inventory.spoiled(possession):
        return "gone off"
    days = -(-(inventory.SHELF_LIFE - possession.age) // DAY)
    return "stored" if possession.stored else f"{count(days, 'day')} left"


def item_name(possession: Possession) -> str:
    dose = possession.dose
    return possession.item.name + (f" with {dose.poison.name}, severity {dose.severity}" if dose else "")


def stack_name(possession: Possession) -> str:
    return item_name(possession) + (f" ×{possession.count}" if possession.count > 1 else "")


def condition_name(condition: Condition) -> str:
    return condition.name + (f" −{condition.penalty}" if condition.penalty else "")


def _for_turns(name: str, turns: int | None) -> str:
    return name if turns is None else f"{name}, {count(turns, 'turn') if turns else 'this turn'}"


def condition_state(condition: Condition) -> str:
    """'Dazed −10, 2 turns'."""
    return _for_turns(condition_name(condition), condition.turns_left)


def knockout(who: Being) -> str:
    return f"Knocked out, {count(who.wakes_in, 'round')}" if who.wakes_in else "Knocked out"


def ongoing_name(ongoing: Ongoing) -> str:
    return f"{ongoing.name} {signed(ongoing.hp)} HP × {count(ongoing.rounds, 'round')}"


def lasting_name(lasting: Lasting) -> str:
    return _for_turns(lasting.name, lasting.turns)


def troubles(who: Being) -> list[str]:
    """All that ails or mends them just now."""
    return [
        *([knockout(who)] if who.knocked_out else []),
        *(["Hungry"] if scores.hungry(who) else []),
        *([f"No air for {count(who.airless.rounds, 'round')}"] if who.airless else []),
        *map(condition_state, who.conditions),
        *map(ongoing_name, who.ongoing),
        *map(lasting_name, who.lasting),
    ]


def summarise_npc(npc: Stranger) -> str:
    best = sorted(npc.skills, key=lambda skill: -scores.roll_under(npc, skill))[:2]
    nature = "" if npc.wild is None else f"Loyal to {npc.tamed_by}" if npc.tamed_by else f"Wild {npc.wild}"
    left = f"{max(0, npc.max_hp - npc.damage)} of " if npc.damage else ""
    return dotted(
        f"{left}{npc.max_hp} HP", ", ".join(f"{s.name} {scores.roll_under(npc, s)}" for s in best), nature
    )


def left_over(who: Traveller, rules: Rules) -> str:
    left = scores.budget_left(who, rules)
    return f"{left} LP were left over from creation." if left > 0 else ""


def ledger_text(who: Traveller, line: LedgerLine) -> str:
    if not line.target:
        return line.reason or "Award"
    name = next((entry.name for entry in scores.held(who) if entry.id == line.target), line.target)
    return dotted(f"{name} +{line.points}" if line.points else name, line.reason)


def summarise(who: Traveller) -> str:
    spoken = [skill for skill in who.skills if not scores.given(who, skill) and scores.points(who, skill)]
    best = sorted(spoken, key=lambda skill: -scores.points(who, skill))[:2]
    return ", ".join(f"{skill.name} {scores.points(who, skill)}" for skill in best)
