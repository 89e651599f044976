"""An NPC's stat block, and the generator's builds."""

from typing import Any

from skybuilder.basics.words import dotted, numeral
from skybuilder.engine.game import Chooser
from skybuilder.games.nightsky.actions.things import take
from skybuilder.games.nightsky.content import Attribute, Item, Strike, Weapon
from skybuilder.games.nightsky.model import Foe, Night
from skybuilder.games.nightsky.names import names
from skybuilder.games.nightsky.play.roles import Build, npc_words
from skybuilder.games.nightsky.resolver import defence
from skybuilder.games.nightsky.wording import weapon_line, wearing
from skybuilder.model.base import Origin
from skybuilder.model.word_lists import LazyMapping
from skybuilder.play.rules import NpcRules, Role, StatBlock, titled

_STRENGTHS = {"weak": 7, "ordinary": 8, "tough": 9, "fearsome": 10}  # The middle of their lesser attributes.
_SHOOTING = -2  # Dexterity defends as well, so one who attacks with it needs less.

# It deals only the author's wounds, for a campaign that hides the Starter weapons.
_CUDGEL = Weapon(
    id="cudgel", name="Cudgel", origin=Origin.STARTER, melee=Strike(metres=1, wound="bruise", worse="batter")
)


def _build(role: str, strength: str, chooser: Chooser[Any, Any]) -> Foe:
    build, rng, rank = npc_words().builds[role], chooser.rng, list(_STRENGTHS).index(strength)
    foe = Foe(origin=Origin.STARTER, behaviour=rng.choice(build.behaviours))
    for attribute in Attribute:
        foe.scores[attribute] = _STRENGTHS[strength] + build.leanings.get(attribute, 0) + rng.randint(-1, 1)
    foe.scores[Attribute.VITALITY] = build.vitality[rank] + rng.randint(0, 1)
    attack = build.attack[rank] + rng.randint(-1, 1)
    if not build.weapons:
        foe.scores[Attribute.STRENGTH] = attack
        beast = rng.choice(npc_words().species[rank])
        foe.concept = beast.name
        strike = Strike(metres=1 + rank // 3, wound=beast.wound, worse=beast.worse)
        foe.weapons.append(Weapon(name=beast.weapon, melee=strike, natural=True, origin=Origin.STARTER))
        return foe
    foe.concept = rng.choice(build.trades)
    weapons = [
        found for key in build.weapons[rank : rank + 2] if (found := chooser.content.find(Weapon, key))
    ]
    take(foe, weapon := rng.choice(weapons or [_CUDGEL]), chooser.rules)
    if weapon.is_for_a_distance:
        foe.scores[Attribute.DEXTERITY] = attack + _SHOOTING
        foe.scores[Attribute.STRENGTH] = max(foe.scores[Attribute.STRENGTH], weapon.heft)
    else:
        foe.scores[Attribute.STRENGTH] = attack
    first, *rest = build.tools
    for key in (first, *rng.sample(rest, min(rank, 2)), "coins"):
        if item := chooser.content.find(Item, key):
            item = item.clone()
            item.quantity = max(1, item.quantity * (rank + 1) * rng.randint(1, 4) // 8)
            take(foe, item, chooser.rules)
    return foe


def _role(build: Build) -> Role:
    words = npc_words()
    said = words.people if build.weapons else words.beasts
    lists = (names().given, names().family) if build.weapons else (words.beast_names,)
    looks, motives = build.looks + said.looks, build.motives + said.motives
    return Role(build.label, lambda chooser: chooser.name(*lists), looks, motives, said.quirks)


def _block(foe: Foe, campaign: Night) -> StatBlock:
    scores = ((attribute.title(), str(foe.current(attribute))) for attribute in Attribute)
    sections = {
        "Weapons": tuple((w.name, weapon_line(w, campaign.rules)) for w in foe.weapons),
        "Wounds": tuple((wound.name, wound.figures) for wound in foe.wounds),
        "Possessions": tuple((item.label, dotted(wearing(foe, item), item.figures)) for item in foe.items),
    }
    vitality = foe.best(Attribute.VITALITY)
    return StatBlock(
        (*scores, *[("Defence", numeral(defence(foe)))] * campaign.rules.combat),
        sections=titled(sections),
        concept=foe.concept,
        to_mark=(("Vitality lost", vitality - foe.current(Attribute.VITALITY), vitality),),
    )


_ROLES = LazyMapping(lambda: {key: _role(build) for key, build in npc_words().builds.items()})
NPCS = NpcRules(
    _block,
    _ROLES,
    {key: key.title() for key in _STRENGTHS},
    _build,
    passers_by=("local", "talker", "scholar", "guard"),
)
