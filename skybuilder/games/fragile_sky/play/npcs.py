"""NPCs by role and strength. Every figure here is Starter content."""

from typing import Any

from skybuilder.basics.words import dotted
from skybuilder.engine.game import Chooser
from skybuilder.games.fragile_sky.content import Action, Weapon
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.names import names
from skybuilder.games.fragile_sky.npc import Foe
from skybuilder.games.fragile_sky.play.armory import issue
from skybuilder.games.fragile_sky.play.roles import Build, npc_words
from skybuilder.games.fragile_sky.totals import armor, movement
from skybuilder.model.base import Origin
from skybuilder.model.word_lists import LazyMapping
from skybuilder.play.rules import NpcRules, Role, StatBlock, titled

_STRENGTHS = {"green": "Green", "seasoned": "Seasoned", "veteran": "Veteran", "legend": "Feared"}
_PEACEFUL = (Approach.CHARM, Approach.KNOW_HOW)


def build(role: str, strength: str, picks: Chooser[Any, Any]) -> Foe:
    plan, rank, rng = npc_words().builds[role], list(_STRENGTHS).index(strength), picks.rng
    ways = npc_words().ways(plan)
    foe = Foe(
        origin=Origin.STARTER,
        # A role's own count three times, so that they tend to come before those that suit anyone.
        behaviour=rng.choice(plan.behaviours * 3 + ways.behaviours),
        clings=rank == 3 and not plan.machine,
    )
    foe.harm_slots = plan.slots[rank] + rng.randint(0, 1)
    foe.armor = max(plan.armor, (rank + rng.randint(0, 1)) // 3)
    foe.movement = 6 - foe.armor // 2 + rng.randint(-1, 2) * plan.machine
    main, *rest = plan.arms
    for key in (rng.choice(main[rank : rank + 2]), *map(rng.choice, rest)):
        foe.equip(issue(key, picks), 3 + rank // 2 + rng.randint(0, 1))
    weapon = foe.belongings[0].gear
    assert isinstance(weapon, Weapon)
    foe.scores = {approach: 1 + rng.randint(0, 1) for approach in Approach}
    foe.scores |= {each: 2 + rank if each in _PEACEFUL else plan.scores[rank] for each in plan.good_at}
    foe.scores[max(weapon.approaches, key=plan.good_at.count)] = plan.scores[rank]
    if plan.machine:
        foe.scores[Approach.CHARM] = 1
    tricks = rng.sample(list(ways.tricks.items()), (rank + 1) // 2)
    foe.actions = [
        Action(name=name, text=text, origin=Origin.STARTER, effects=ways.trick_effects.get(name, [])).clone()
        for name, text in tricks
    ]
    return foe


def block(foe: Foe, _: object) -> StatBlock:
    vitals = (("Armor", armor(foe).value), ("Movement", movement(foe).value))
    numbers = (*((approach.label, foe.score(approach)) for approach in Approach), *vitals)
    gear = [held.gear for held in foe.belongings]
    clings = [("Hard to kill", "Rolls to stay conscious on a full track.")] * foe.clings
    sections = {
        "Attacks": [(each.name, each.detail) for each in gear if each.kind in ("weapon", "grenade")],
        "Actions": [*((action.name, dotted(action.text, action.detail)) for action in foe.actions), *clings],
        "Carries": [
            *((each.name, each.detail) for each in gear if each.kind in ("armor", "item")),
            *((ammo.label, f"×{units}") for ammo, units in foe.ammo.items() if units),
        ],
    }
    return StatBlock(
        tuple((name, str(number)) for name, number in numbers),
        (("Harm", foe.harm, foe.harm_slots),),
        titled(sections),
    )


def _role(plan: Build) -> Role:
    words, ways = npc_words(), npc_words().ways(plan)

    def name(picks: Chooser[Any, Any]) -> str:
        if plan.machine:
            return picks.name(words.machine_names)
        return picks.name(words.road_names if plan.road_name else names().given, names().family)

    return Role(plan.label, name, plan.looks + ways.looks, ways.motives, ways.quirks)


_ROLES = LazyMapping(lambda: {key: _role(plan) for key, plan in npc_words().builds.items()})
NPCS = NpcRules(block, _ROLES, _STRENGTHS, build, passers_by=("trader", "medic", "soldier"))
