"""Duels whose every course can be followed, with figures of their own."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from math import sqrt

import pytest

from skybuilder.basics.progress import finish
from skybuilder.forecast.combatant import Turn
from skybuilder.forecast.fights import Forecaster, forecast
from skybuilder.forecast.snapshot import Snapshot
from skybuilder.games.fragile_sky import content as sky
from skybuilder.games.fragile_sky import model as sky_model
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.npc import Foe as SkyFoe
from skybuilder.games.nightsky import content as night
from skybuilder.games.nightsky import model as night_model
from skybuilder.games.skys_limit import content as limit
from skybuilder.games.skys_limit import model as limit_model
from skybuilder.games.skys_limit.resolver import Outcome, opposed_odds
from skybuilder.maps.paths import Gait
from skybuilder.model.board import Encounter
from skybuilder.model.maps import BLANK, Cover, Map, Obstacle, Token

FIGHTS = 4000


def duel(game_id, rules, hero, foe, apart, entries=()):
    encounter = Encounter()
    tokens = {hero.id: Token(at=(0, 0)), foe.id: Token(at=(apart, 0))}
    plan = Map(encounter=encounter.id, columns=apart + 1, rows=1, tokens=tokens)
    return Snapshot(game_id, rules, (hero,), (), encounter, plan, entries).with_foes(foe)


def agree(snapshot, start, a_round):
    """`a_round` gives each state that a round may lead to, or who wins in it, with the chance of that."""
    states, wins, moments = start, 0, [0, 0]
    a_round = cache(lambda state, leads_to=a_round: list(leads_to(state)))
    for number in range(1, 51):
        following = Counter()
        for state, chance in states.items():
            for after, further in a_round(state):
                following[after] += chance * further
        won, lost = following.pop("won", 0), following.pop("lost", 0)
        wins, states = wins + won, following
        moments = [moments[0] + number * (won + lost), moments[1] + number**2 * (won + lost)]
    assert sum(states.values()) < 1e-4 and 0.15 < wins < 0.85
    estimate = forecast(snapshot, FIGHTS)
    assert estimate.party_wins == pytest.approx(wins, abs=3 * sqrt(wins * (1 - wins) / FIGHTS))
    assert estimate.rounds == pytest.approx(moments[0], abs=3 * sqrt((moments[1] - moments[0] ** 2) / FIGHTS))
    assert estimate.fates[0].drops == pytest.approx(1 - estimate.party_wins - estimate.stalled)


def in_turn(state, *turns):
    states = Counter({state: 1})
    for turn in turns:
        before, states = states, Counter()
        for each, chance in before.items():
            for after, further in [(each, 1)] if isinstance(each, str) else turn(each):
                states[after] += chance * further
    return states.items()


def shot(dice, difficulty, bonus, armor):
    """Of each amount of harm, over every throw of the pool and the drama die."""
    harms = Counter()
    for *faces, drama in product(range(1, 7), repeat=dice + 1):
        hits = sum(face >= difficulty for face in faces)
        harms[hits and max(0, hits + bonus + (drama == 6) - armor)] += 6 ** -(dice + 1)
    return harms.items()


@pytest.mark.parametrize(("cover", "difficulty"), [(Cover.NONE, 4), (Cover.PARTIAL, 5)])
def test_a_gunfight_in_this_fragile_sky(cover, difficulty):
    gun = sky.Weapon(name="Gun", dice=1, harm=1, range=10, ammo=sky.Ammo.CELL, approaches=[Approach.FINESSE])
    hero = sky_model.Survivor(
        harm=4,
        spark=0,
        belongings=[sky_model.Belonging(gear=gun, place=sky_model.Place.WEAPON)],
        rounds=[sky_model.Rounds(ammo=gun.ammo, place=sky_model.Place.AMMO, units=99)],
    )
    foe = SkyFoe(harm_slots=3, armor=1, scores={Approach.FINESSE: 1})
    foe.equip(gun, 99)
    fight = duel("fragile-sky", sky_model.Rules(), hero, foe, 6)
    obstacle = next(each for each in Obstacle if each.cover is cover)
    fight = replace(fight, plan=fight.plan.model_copy(update={"obstacles": BLANK * 6 + obstacle}))
    ours = shot(2, difficulty, 1, 1)
    theirs = shot(2, 4, 1, 0)  # The foe stands in the cover, so there is none for the hero to step into.

    def hold_on(state):
        return [(state, 1 / 6), ("lost", 5 / 6)] if state[1] == 9 else [(state, 1)]

    def hero_fires(state):
        first, own, other = state
        return [("won" if other + harm >= 3 else (first, own, other + harm), p) for harm, p in ours]

    def foe_fires(state):
        first, own, other = state
        for harm, chance in theirs:
            after = first, min(9, own + harm), other
            yield from ((each, chance * p) for each, p in (hold_on(after) if harm else [(after, 1)]))

    orders = {"hero": (hold_on, hero_fires, foe_fires), "foe": (foe_fires, hold_on, hero_fires)}
    agree(fight, {(first, 4, 0): 0.5 for first in orders}, lambda state: in_turn(state, *orders[state[0]]))


def test_a_sword_fight_in_the_skys_limit():
    blade, dodge = limit.Skill(id="blade", name="Blade"), limit.Skill(id="dodge", name="Dodge", use="dodge")
    sword = limit.Weapon(name="Sword", skill="blade", damage="6+1d4")
    gear = [limit_model.Possession(item=sword, place=limit_model.Place.HANDS)]
    hero = limit_model.Traveller(skills=[blade, dodge], start={"blade": 50, "dodge": 30}, gear=gear)
    foe = limit_model.Stranger(
        skills=[blade, dodge], start={"blade": 45, "dodge": 40}, gear=gear, max_hp=14, hide=2, untrained=0
    )

    def blow(under, opposing, armour, victim):
        odds, damages = opposed_odds(under, opposing), Counter()
        for total in range(7, 11):
            damages[total - armour] += float(odds[Outcome.FULL]) / 4
            damages[(total + 1) // 2 - armour] += float(odds[Outcome.REDUCED]) / 4
        damages[0] += float(odds[Outcome.CANCELLED] + odds[Outcome.FAILED])

        def turn(state):
            for damage, chance in damages.items():
                after = tuple(hp - damage * (place == victim) for place, hp in enumerate(state))
                yield after if after[victim] > 0 else ("lost", "won")[victim], chance

        return turn

    ours, theirs = blow(50, 40, 2, 1), blow(45, 30, 0, 0)
    fight = duel("skys-limit", limit_model.Rules(starting_hp=20), hero, foe, 1)
    agree(fight, {(20, 14): 1}, lambda state: in_turn(state, theirs, theirs, ours, ours))


def test_a_brawl_in_nightsky():
    strength, dexterity, vitality, *_ = night.Attribute
    wounds = tuple(
        night.Wound(name=name, lowers={vitality: points}) for name, points in (("Bruise", 2), ("Batter", 5))
    )
    scores = {strength: 12, dexterity: 11, vitality: 9}
    hero = night_model.Adventurer(rolls={key: night_model.StartingRoll(total=n) for key, n in scores.items()})
    foe = night_model.Foe(scores={strength: 13, dexterity: 9, vitality: 8})

    def punch(score, defence, victim):
        def turn(state):
            *left, has_attacked = state
            for face in range(1, 21):
                margin = face + score - 10 - (defence - 2 * (victim in has_attacked))
                after = [
                    n - (5 if margin >= 5 else 2 * (margin > 0)) * (i == victim) for i, n in enumerate(left)
                ]
                alive = (*after, has_attacked | {1 - victim})
                yield alive if after[victim] > 0 else ("lost", "won")[victim], 1 / 20

        return turn

    ours, theirs = punch(12, 9, 1), punch(13, 11, 0)
    leads = sum(own + 11 >= other + 9 for own, other in product(range(20), repeat=2)) / 400

    def a_round(state):
        for order, chance in (((ours, theirs), leads), ((theirs, ours), 1 - leads)):
            yield from ((after, chance * further) for after, further in in_turn(state, *order))

    agree(duel("nightsky", night_model.Rules(), hero, foe, 1, wounds), {(9, 8, frozenset()): 1}, a_round)


@pytest.mark.parametrize(("apart", "leaves"), [(5, False), (11, True)])
def test_cover_is_left_only_for_a_far_better_shot(apart, leaves):
    gun = sky.Weapon(name="Gun", dice=2, harm=1, range=5, properties=[sky.Property.SPREAD], ammo=sky.Ammo.S)
    hero = sky_model.Survivor(
        belongings=[sky_model.Belonging(gear=gun, place=sky_model.Place.WEAPON)],
        rounds=[sky_model.Rounds(ammo=gun.ammo, place=sky_model.Place.AMMO, units=5)],
    )
    fight = duel("fragile-sky", sky_model.Rules(), hero, SkyFoe(), apart)
    obstacles = BLANK + Obstacle.CRATES + BLANK * (apart - 1)
    forecaster = Forecaster(replace(fight, plan=fight.plan.model_copy(update={"obstacles": obstacles})))
    (ours,), (theirs,) = forecaster.party, forecaster.foes
    ours.enter()
    theirs.enter()
    walk, aim = finish(ours.plan(theirs, Turn(6, 1, Gait()), 6))
    assert aim and bool(walk.steps) == leaves
