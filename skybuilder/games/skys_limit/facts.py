"""A character's state, for the journal and for previews."""

from collections import Counter
from collections.abc import Iterator

from skybuilder.games.skys_limit import inventory, money, scores, wording
from skybuilder.games.skys_limit.content import Antidote, Food, Poison, Remedy, Ride, Skill, Stat
from skybuilder.games.skys_limit.model import Being, Place, Stranger, Traveller, Voyage
from skybuilder.model.facts import BECOMES, GAINS, LEARNS, STASHED, Fact, counted

_PLACES = {
    Place.HANDS: ("In hand", "takes {} in hand"),
    Place.WORN: ("Worn", "puts on {}"),
    Place.CARRIED: ("Carried", "packs {}"),
}


def facts(who: Being, campaign: Voyage) -> Iterator[Fact]:
    rules = campaign.rules
    yield Fact(
        "HP", scores.hp(who, rules), scores.max_hp(who, rules), voice=counted("HP", "regains", "loses")
    )
    yield Fact("MP", scores.mp(who, rules), scores.max_mp(who, rules), voice=counted("MP", "regains"))
    yield Fact("Maximum HP", scores.max_hp(who, rules), voice=counted("maximum HP", less="loses"))
    yield Fact("Maximum MP", scores.max_mp(who, rules), voice=counted("maximum MP", less="loses"))
    yield Fact("HP due", who.hp_accrued, minor=True)
    if isinstance(who, Traveller):
        yield Fact("LP", scores.lp(who, rules), voice=counted("LP"))
    yield Fact("Credits", money.purse(who, rules), voice=counted("credits", less="parts with"))
    if isinstance(who, Stranger):
        yield Fact("Other skills", who.untrained)
        yield Fact("Wild value", who.wild or 0)
        yield Fact("Trust", who.trust, minor=True)
        yield Fact("Loyal to", who.tamed_by, minor=True)
    yield Fact("Armour", scores.armour(who), minor=True)
    yield Fact("Hours since a meal", who.since_meal, minor=True)
    yield Fact("Hunger", "hungry" if scores.hungry(who) else "fed", voice=BECOMES)
    yield Fact("Sickness to come", sum(who.sickness), minor=True)
    entries: list[Stat | Skill] = [*who.stats, *who.skills]
    for entry in entries:
        yield Fact(
            f"{entry.name} {entry.kind}",
            scores.points(who, entry),
            voice=counted(f"in {entry.name}", less="loses"),
        )
    yield Fact("Abilities", tuple(ability.name for ability in who.abilities), voice=GAINS)
    for ability in who.abilities:
        yield Fact(
            f"{ability.name}, used today",
            who.used.get(ability.id, 0),
            ability.uses,
            voice=(f"uses {ability.name}", f"has {ability.name} back"),
        )
    yield Fact("Spells", tuple(spell.name for spell in who.spells), voice=LEARNS)
    yield Fact("Conditions", tuple(map(wording.condition_name, who.conditions)), voice=BECOMES)
    poisons = tuple(each.name for each in who.ongoing if each.hp < 0)
    yield Fact("Poisons", poisons, voice=("is poisoned by {}", "is rid of {}"))
    yield Fact("Mending with", tuple(each.name for each in who.ongoing if each.hp >= 0), minor=True)
    own = {ability.name for ability in who.abilities}  # Their use is told already.
    spells = tuple(each.name for each in who.lasting if each.name not in own)
    yield Fact("Under a spell", spells, voice=("comes under {}", "is no longer under {}"))
    states = {"down": not scores.hp(who, rules), "knocked out": who.knocked_out, "without air": who.airless}
    yield Fact("State", tuple(word for word, holds in states.items() if holds), voice=BECOMES)
    yield Fact("Rounds until waking", who.wakes_in, minor=True)
    yield Fact("Rounds without air", who.airless.rounds if who.airless else 0, minor=True)
    yield from _gear(who)


def _gear(who: Being) -> Iterator[Fact]:
    """Supplies are counted, since no one verb fits a meal that is eaten, dropped or handed over."""
    supplies: Counter[str] = Counter()
    kept: dict[Place, list[str]] = {place: [] for place in Place}
    rides: list[str] = []
    for held in (*who.gear, *who.thrown):
        if isinstance(held.item, Food | Remedy | Poison | Antidote):
            supplies[held.item.name] += held.count
        elif isinstance(held.item, Ride):
            rides.append(held.item.name)
        else:
            kept[held.place] += [held.item.name] * min(held.count, 999)
    for place, (label, deed) in _PLACES.items():
        yield Fact(label, tuple(kept[place]), voice=(deed, "parts with {}"))
    for name, number in supplies.items():
        yield Fact(f"{name} carried", f"×{number}", voice=(f"now has {name} {{}}", f"has no {name} left"))
    yield Fact("Mounts and vehicles", tuple(rides), voice=("now owns {}", "parts with {}"))
    yield Fact(
        "Riding", tuple(p.item.name for p in who.gear if p.under_way), voice=("rides {}", "gets off {}")
    )
    yield Fact("Tamed", tuple(p.item.name for p in who.gear if p.tamed), minor=True)
    yield Fact("Mounts' trust", sum(p.trust for p in who.gear if inventory.is_wild(p)), minor=True)
    yield Fact("Thrown", tuple(p.item.name for p in who.thrown), voice=("throws {}", "picks up {}"))
    yield Fact("Poison on", tuple(p.item.name for p in who.gear if p.dose), minor=True)
    stored = tuple(p.item.name for p in who.gear if p.stored)
    yield Fact("Stored food", stored, voice=("stores {}", "takes {} out of storage"))
    spoiled = tuple(p.item.name for p in who.gear if inventory.spoiled(p))
    yield Fact("Gone off", spoiled, voice=("finds {} gone off", "has no spoiled {} left"))


def world_facts(campaign: Voyage) -> list[Fact]:
    stash = tuple(p.item.name for p in campaign.world.stash for _ in range(min(p.count, 999)))
    return [
        Fact("Time", str(campaign.world), voice=("It is now {}", "")),
        Fact("Credits in the stash", campaign.world.credits),
        Fact("Party stash", stash, voice=STASHED),
    ]
