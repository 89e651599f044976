"""Limits, and choices still to make."""

from collections.abc import Iterator

from skybuilder.basics.words import count
from skybuilder.games.skys_limit import inventory, money, scores, wording
from skybuilder.games.skys_limit.content import Group, Skill, Stat
from skybuilder.games.skys_limit.model import Place, Rules, Traveller, Voyage
from skybuilder.model.problems import Problem, broken, notice, todo


def check(who: Traveller, campaign: Voyage) -> Iterator[Problem]:
    yield from _choices(who, campaign.rules)
    yield from _scores(who, campaign.rules)
    yield from _state(who, campaign.rules)


def trained(who: Traveller) -> list[Skill]:
    return [s for s in who.skills if s.group is not Group.LANGUAGE and scores.points(who, s)]


def stats_untouched(who: Traveller) -> bool:
    return all(who.start.get(stat.id, 0) == scores.prices(who).stat_base for stat in who.stats)


def _choices(who: Traveller, rules: Rules) -> Iterator[Problem]:
    left = scores.budget_left(who, rules)
    if who.is_draft:
        if stats_untouched(who) and (who.as_is or any(scores.price(who, s) <= left for s in who.stats)):
            yield todo("stats", "Enter the stats" if who.as_is else "Raise your stats", "stats")
        if not trained(who):
            yield todo("skills", "Put points into a skill", "skills")
    if (places := scores.open_languages(who)) > 0:
        yield todo("language", "Choose a second language", "languages", places)
    elif places < 0:
        message = "A second language at 99 needs an ability that gives one, such as Bilingual."
        yield broken("fluent", message, "languages", -places)
    if not who.name.strip():
        yield todo("name", "Give a name", "name")


def _scores(who: Traveller, rules: Rules) -> Iterator[Problem]:
    if (over := -scores.budget_left(who, rules)) > 0:
        yield broken(
            "budget", f"That is {over} LP over the starting budget of {rules.budget}.", "skills", over
        )
    if (debt := -scores.lp(who, rules)) > 0:
        yield broken("lp", f"That spends {debt} LP more than {who.title} has earned.", "in-play", debt)
    if (over := money.kit_cost(who) - rules.starting_credits) > 0:
        amount, budget = money.credits_text(over), money.credits_text(rules.starting_credits)
        yield broken("kit", f"The first kit is {amount} over the starting budget of {budget}.", "gear", over)
    prices = scores.prices(who)
    entries: list[Stat | Skill] = [*who.stats, *who.skills]
    for entry in entries:
        cap, step = (prices.stat_cap, "stats") if isinstance(entry, Stat) else (prices.skill_cap, "skills")
        if isinstance(entry, Skill) and entry.group is Group.LANGUAGE:
            step = "languages"
        start, total = who.start.get(entry.id, 0), scores.bought(who, entry.id)
        if start > cap and not who.as_is:
            message = f"A new character's {entry.name} is at most {cap}, not {start}."
            yield broken(f"start:{entry.id}", message, step, start)
        if total > max(start, scores.HIGHEST):
            message = f"{entry.name} stops at {scores.HIGHEST}, and this makes it {total}."
            yield broken(f"highest:{entry.id}", message, "in-play", total)
    for spell in who.spells:
        if short := scores.points_short(who, spell):
            skill = wording.skill_name(spell.skill, {s.id: s.name for s in (*who.linked, *who.skills)})
            message = f"{spell.name} needs {count(spell.needs, 'point')} in {skill}."
            yield broken(f"spell:{spell.id}", message, "spells", short)


def _state(who: Traveller, rules: Rules) -> Iterator[Problem]:
    if (hands := inventory.hands_used(who)) > inventory.HANDS:
        yield broken("hands", f"Holding all that takes {hands} hands, and there are two.", "gear", hands)
    if (suits := len(inventory.at(who, Place.WORN))) > 1:
        yield broken("worn", f"One suit of armour is worn at a time, not {suits}.", "gear", suits)
    if (short := who.mp_spent - scores.max_mp(who, rules)) > 0:
        yield broken("mp", f"That takes {short} MP more than {who.title} has.", "vitals", short)
    for ability in who.abilities:
        if (used := who.used.get(ability.id, 0)) > ability.uses > 0:
            message = f"{ability.name} has {ability.uses} a day, and this is use {used}."
            yield broken(f"uses:{ability.id}", message, "abilities", used)
    if not scores.hp(who, rules):
        yield notice("down", "Down at 0 HP. Whether that is death is the GM's call.", "vitals")
    if scores.hungry(who):
        yield notice("hungry", f"A day without a meal: −{rules.hunger_penalty} to all rolls.", "vitals")
    for possession in filter(inventory.spoiled, who.gear):
        yield notice(f"spoiled:{possession.id}", f"Gone off: {possession.item.name}.", "gear")
