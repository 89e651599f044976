"""The steps of the Starter point-buy, and how each is chosen at random."""

from collections.abc import Iterable
from typing import TypeVar

from skybuilder.engine.game import Chooser, Opening, Step, clear_name
from skybuilder.games.skys_limit import buying, scores, wording
from skybuilder.games.skys_limit.checks import stats_untouched, trained
from skybuilder.games.skys_limit.content import (
    Ability,
    Group,
    Prices,
    Skill,
    Spell,
    Stat,
    Weapon,
)
from skybuilder.games.skys_limit.first_kit import fill_gear
from skybuilder.games.skys_limit.model import Calendar, Rules, Traveller, Voyage
from skybuilder.games.skys_limit.names import names
from skybuilder.model.base import Origin
from skybuilder.model.content import Content, Entry

Chance = Chooser[Calendar, Rules]
E = TypeVar("E", bound=Entry)
_WEAPON_POINTS, _OTHER_POINTS = range(50, 65, 5), range(35, 60, 5)
MOST_STATS = 30  # That a character starts with. More can be added.


def opening(rules: Rules) -> Opening:
    return Opening(
        "You travel among far planets where guns and spells meet, and a day has 30 hours.",
        "Roll a d100 under your skill, or under half its stat if you are untrained.",
        "Under half your skill also hampers an opponent; 1 to 4 always succeeds, and 96 up always fails.",
    )


def _handed_on(held: Iterable[E], content: Content, kind: type[E]) -> list[E]:
    """What was written on the last sheet, and the rest of its entries as they are on offer now."""
    found = (e if e.origin is Origin.YOURS and not e.pack else content.find(kind, e.id) for e in held)
    return [entry for entry in found if entry]


def new_traveller(campaign: Voyage, content: Content) -> Traveller:
    """It starts from the last character's stats and prices, so that a group enters its own only once.

    Stats in the user's packs are always among them, and the user's prices come before Starter ones.
    """
    last = campaign.characters[-1] if campaign.characters else Traveller()
    lists = [*_handed_on([last.prices] if last.prices else [], content, Prices), *content.all(Prices)[::-1]]
    prices = min(lists, key=lambda each: each.origin is Origin.STARTER, default=None)
    who = Traveller(prices=prices.clone() if prices else None, kit_cost=None)
    stats, offered = _handed_on(last.stats, content, Stat), content.all(Stat)
    whole_set = len(stats) == len(last.stats) > 0
    for stat in (*stats, *(s for s in offered if s.origin is Origin.YOURS or not whole_set)):
        if len(who.stats) < MOST_STATS and not buying.has(who, stat):
            buying.take(who, stat)
    for skill in content.all(Skill):
        if skill.use == "native":
            buying.take(who, skill)
    return who


def set_prices(who: Traveller, prices: Prices) -> None:
    """Prices the choices of creation afresh. A stat left at the old base moves to the new one."""
    old, who.prices = scores.prices(who).stat_base, prices
    for stat in who.stats:
        if who.start.get(stat.id) == old and not who.as_is:
            who.start[stat.id] = prices.stat_base
    for entry in scores.held(who):
        buying.take(who, entry)


def _purse(who: Traveller, chance: Chance) -> int:
    return chance.rules.budget - sum(who.paid.values())


def _raise(who: Traveller, entry: Stat | Skill, points: int, lp: int) -> None:
    """By as many of those points as the LP and the cap allow."""
    prices, now = scores.prices(who), who.start.get(entry.id, 0)
    cap = prices.stat_cap if isinstance(entry, Stat) else prices.skill_cap
    room = min(cap - now, scores.HIGHEST - scores.bought(who, entry.id))
    if (gain := min(points, room, lp // max(1, scores.price(who, entry)))) > 0:
        buying.set_start(who, entry, now + gain)


def _best_stat(who: Traveller) -> str:
    return max(who.stats, key=lambda stat: scores.points(who, stat)).id


def _fill_stats(who: Traveller, chance: Chance) -> None:
    if who.stats and stats_untouched(who):
        reserve = chance.rules.budget * 7 // 10 if not trained(who) else 0
        reserve = reserve if _purse(who, chance) > reserve else _purse(who, chance) // 2
        strengths = (_best_stat(other) for other in chance.others(Traveller) if other.stats)
        strength = chance.rarest(who.stats, strengths, lambda stat: stat.id)[0]
        rest = [stat for stat in who.stats if stat is not strength] or who.stats
        for stat in (*[strength] * 5, *chance.some(rest * 3, 9)):
            _raise(who, stat, 5, _purse(who, chance) - reserve)


def _clear_stats(who: Traveller) -> None:
    for stat in who.stats:
        buying.set_start(who, stat, scores.prices(who).stat_base)


def _fill_abilities(who: Traveller, chance: Chance) -> None:
    if not who.abilities and not who.as_is:
        choices = chance.content.all(Ability)
        for ability in chance.unlike(choices, (a for o in chance.others(Traveller) for a in o.abilities), 2):
            if scores.price(who, ability) <= _purse(who, chance) // (1 if trained(who) else 3):
                buying.take(who, ability)


def _clear_abilities(who: Traveller) -> None:
    for ability in [a for a in who.abilities if not scores.learnt_in_play(who, a.id)]:
        buying.give_up(who, ability)
    if scores.open_languages(who) < 0:
        _clear_languages(who)


def _fill_skills(who: Traveller, chance: Chance) -> None:
    if who.as_is and trained(who):
        return
    rng = chance.rng
    skills = {s.id: s for s in scores.offered(who, chance.content, Skill) if s.group is not Group.LANGUAGE}
    for spell in who.spells:
        if spell.skill in skills:
            _raise(
                who, skills[spell.skill], spell.needs - scores.bought(who, spell.skill), _purse(who, chance)
            )
    armed = {weapon.skill for weapon in chance.content.all(Weapon)}
    wanted = [
        [s for s in skills.values() if s.id in armed],
        [s for s in skills.values() if s.use == "dodge"],
        [s for s in skills.values() if s.group is Group.MAGIC and rng.random() < 0.15],
        *([s for s in skills.values() if s.group is g] for g in (Group.SOCIAL, Group.FIELD, Group.TECHNICAL)),
        [s for s in skills.values() if s.group not in (Group.COMBAT, Group.MAGIC)],
    ]
    known = [skill for other in chance.others(Traveller) for skill in trained(other)]
    for choices in wanted:
        if choices and _purse(who, chance) >= 25 * bool(trained(who)):
            skill = chance.unlike(choices, known)[0]
            if not who.start.get(skill.id):
                points = _WEAPON_POINTS if skill.id in armed else _OTHER_POINTS
                _raise(who, skill, rng.choice(points), _purse(who, chance))
    for skill in trained(who) * 8:
        _raise(who, skill, 5, _purse(who, chance))


def _clear_skills(who: Traveller) -> None:
    for skill in trained(who):
        buying.set_start(who, skill, 0)


def _fill_languages(who: Traveller, chance: Chance) -> None:
    skills = scores.offered(who, chance.content, Skill)
    choices = [s for s in skills if s.group is Group.LANGUAGE and not scores.points(who, s)]
    for language in chance.some(choices, scores.open_languages(who)):
        buying.toggle_fluent(who, language)


def _clear_languages(who: Traveller) -> None:
    for language in [skill for skill in who.skills if skill.id in who.fluent]:
        buying.toggle_fluent(who, language)


def _fill_spells(who: Traveller, chance: Chance) -> None:
    if not who.spells and not who.as_is:
        choices = [s for s in chance.content.all(Spell) if scores.bought(who, s.skill) >= s.needs]
        for spell in chance.some(choices, 2):
            buying.take(who, spell)


def _fill_name(who: Traveller, chance: Chance) -> None:
    if not who.name.strip():
        who.name = chance.name(names().given, names().family)


def _named(entries: Iterable[Entry]) -> str:
    return ", ".join(entry.name for entry in entries)


def _stat_line(who: Traveller) -> str:
    moved = [stat for stat in who.stats if scores.points(who, stat) != scores.prices(who).stat_base]
    moved.sort(key=lambda stat: -scores.points(who, stat))
    return ", ".join(f"{stat.short} {scores.points(who, stat)}" for stat in moved)


def _skill_line(who: Traveller) -> str:
    ranked = sorted(trained(who), key=lambda skill: -scores.points(who, skill))
    return ", ".join(f"{skill.name} {scores.points(who, skill)}" for skill in ranked)


STEPS: tuple[Step[Traveller], ...] = (
    Step("method", "Method", lambda who: "Numbers as they are" if who.as_is else "Point-buy"),
    Step("stats", "Stats", _stat_line, _fill_stats, _clear_stats),
    Step("abilities", "Abilities", lambda who: _named(who.abilities), _fill_abilities, _clear_abilities),
    Step("skills", "Skills", _skill_line, _fill_skills, _clear_skills),
    Step(
        "languages",
        "Languages",
        lambda who: _named(s for s in who.skills if s.group is Group.LANGUAGE and scores.points(who, s)),
        _fill_languages,
        _clear_languages,
    ),
    Step("spells", "Spells", lambda who: _named(who.spells), _fill_spells, lambda who: who.spells.clear()),
    Step(
        "gear",
        "Equipment",
        lambda who: ", ".join(map(wording.stack_name, who.gear)),
        fill_gear,
        lambda who: who.gear.clear(),
    ),
    Step("name", "Name", lambda who: who.name, _fill_name, clear_name),
    Step("in-play", "Already in play", lambda who: f"{len(who.ledger)} in the ledger" if who.ledger else ""),
)
