"""What the journal and the previews compare, before and after a change."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from skybuilder.basics.words import count, dotted
from skybuilder.games.nightsky.content import Attribute, Item
from skybuilder.games.nightsky.model import Adventurer, Figure, Foe, Kit, Night
from skybuilder.games.nightsky.resolver import defence_now, worn
from skybuilder.model.facts import BECOMES, CARRIES, NO_VOICE, STASHED, SUFFERS, Fact, counted

_MOST_PIECES = 999
_NOUNS = ("bruise", "burn", "chill", "concussion", "cut", "fracture", "gash", "maiming", "sprain", "tangle")
_WOUNDS = {
    "batter": "a battering",
    "pierce": "a piercing wound",
    "shaken": "shaken nerves",
    "lamed": "a laming wound",
    "winded": "a winding blow",
    "sundering": "a sundering blow",
    "venom": "a dose of venom",
} | {noun: f"a {noun}" for noun in _NOUNS}


def a_wound(name: str) -> str:
    """As a sentence has it. The rulebook names wounds by verbs, and a user's may be any part of speech."""
    return _WOUNDS.get(name.strip().casefold(), f"a wound ({name.strip()})")


def facts(hero: Figure, campaign: Night) -> Iterator[Fact]:
    yield Fact("Concept", hero.concept)
    for attribute in Attribute:
        yield Fact(attribute.title(), hero.current(attribute), voice=counted(attribute.title(), less="loses"))
        if isinstance(hero, Adventurer):
            yield Fact(f"Rolled {attribute}", hero.rolled(attribute))
            yield Fact(
                f"{attribute.title()} growth", hero.best(attribute) - hero.rolled(attribute), minor=True
            )
    if campaign.rules.combat:
        yield Fact("Defence", defence_now(hero), minor=True)
        yield Fact("Guard", tuple(guard.value for guard in hero.conditions()), minor=True)
    yield Fact("Wounds", tuple(a_wound(wound.name) for wound in hero.wounds), voice=SUFFERS)
    yield from _kit(hero)
    suit = worn(hero)
    yield Fact("Wearing", (suit.name,) if suit else (), voice=("puts on {}", "takes off {}"))
    thrown = tuple(weapon.name for weapon in hero.weapons if weapon.thrown)
    yield Fact("Thrown", thrown, voice=("throws {}", "picks up {}"))
    yield from _shots(hero, "")
    if isinstance(hero, Adventurer):
        yield Fact("History", tuple(change.reason for change in hero.changes), minor=True)
    else:
        yield Fact("Status", "dead" if hero.is_dead else "", voice=BECOMES)


def stash_facts(campaign: Night) -> Iterator[Fact]:
    for fact in _kit(campaign.world):
        yield Fact(f"Stash · {fact.label}", fact.value, voice=STASHED if fact.voice is CARRIES else NO_VOICE)
    for fact in _shots(campaign.world, "The stash "):
        yield replace(fact, label=f"Stash · {fact.label}")


def _kit(kit: Kit) -> Iterator[Fact]:
    pieces = (name for item in kit.items for name in _pieces(item))
    yield Fact("Gear", (*(weapon.name for weapon in kit.weapons), *pieces), voice=CARRIES)
    yield Fact(
        "Broken",
        tuple(weapon.name for weapon in kit.weapons if weapon.broken),
        voice=("breaks {}", "no longer has a broken {}"),
    )


def _shots(kit: Kit, subject: str) -> Iterator[Fact]:
    """Told as where the count stands, which is true of a shot, a gift and loot alike."""
    shots: Counter[str] = Counter()
    for weapon in filter(lambda w: w.ammunition, kit.weapons):
        shots[weapon.ammunition.lower()] += weapon.shots
    for name, number in shots.items():
        some = f"now has {{}} {name}" if number > 1 else f"now has just {{}} of their {name}"
        voice = (subject + some, f"{subject}has no {name} left to shoot")
        yield Fact(name.capitalize(), str(number) if number else "", voice=voice)


def _pieces(item: Item) -> list[str]:
    """A name for each piece, so that only the difference is told. A hoard is told by its count."""
    return [item.name] * item.quantity if item.quantity <= _MOST_PIECES else [item.label]


def summarise(hero: Figure) -> str:
    return dotted(hero.concept, count(len(hero.wounds), "wound") if hero.wounds else "")


def summarise_foe(foe: Foe) -> str:
    """With enough for the referee to pick one for a fight."""
    if foe.is_spent(Attribute.VITALITY):
        return dotted("Dead", summarise(foe))
    attacks_with = foe.weapons[0].usual_attribute if foe.weapons else Attribute.STRENGTH
    might = (f"{each.value} {foe.current(each)}" for each in (attacks_with, Attribute.VITALITY))
    return dotted(summarise(foe), *might, ", ".join(weapon.name for weapon in foe.weapons))
