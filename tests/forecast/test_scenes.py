"""The forecast of a scene, against the tray's own pools and plain dice."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import cycle, product
from random import Random

import pytest

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.basics.errors import NotPossible
from skybuilder.forecast.scene import Goal, scene_at, scene_rules
from skybuilder.forecast.scene_outlook import outlook
from skybuilder.games import load_game
from skybuilder.games.fly_by_night.content import Ability
from skybuilder.games.fly_by_night.effects import Procedure, Rule
from skybuilder.games.fly_by_night.model import Harm, Level
from skybuilder.games.fly_by_night.play.actions import action_roll
from skybuilder.games.fly_by_night.play.consequences import resist_roll
from skybuilder.games.fly_by_night.recovery import clear_terror, gain_terror, take_harm
from skybuilder.games.fly_by_night.stats import Action, Stat
from skybuilder.games.fractal.content import Effect, Hindrance
from skybuilder.games.fractal.growth import themes
from skybuilder.games.fractal.play.risks import risk_roll
from tests.support.arranging import arranging
from tests.support.rolls import in_a_fight, last_throw, plan

TRIALS = 2500


def scene(table, **choices):
    return scene_at(table, table.campaign.board.encounters[0].id, choices)


def crew_pool(table, roll):
    return int(last_throw(plan(table, roll)).forecast.summary.split("d")[0])


def crew_throw(pool, rng):
    """The die that counts, with 7 for a critical."""
    faces = [rng.randint(1, 6) for _ in range(pool or 2)]
    return min(faces) if not pool else 7 if faces.count(6) > 1 else max(faces)


@pytest.mark.parametrize("response", ["resist", "take"])
def test_fly_by_night_agrees_with_the_scene_played_die_by_die(response):
    table, rng = in_a_fight("fly-by-night"), Random(1)
    with arranging(table) as campaign:
        for who in campaign.characters:
            who.boosts, who.advances, who.ability = [], [], None
        campaign.characters[0].harm = [Harm(stat=Stat.IRON, level=Level.MINOR)]
    asked = scene(table, **{"They roll": "skirmish", "Consequences": response})
    asked = replace(asked, goals=(*asked.goals, Goal("door", "The door", 4)))
    pools = {who.id: crew_pool(table, action_roll(who.id, Action.SKIRMISH)) for who in asked.party}
    guards = {(w.id, s): crew_pool(table, resist_roll(w.id, s)) for w in asked.party for s in Stat}
    rolls, terror, harm, lost = 0, Counter(), Counter(), Counter()
    for _ in range(TRIALS):
        crew = [who.model_copy(update={"harm": list(who.harm)}) for who in asked.party]
        turns = cycle(crew)
        for goal in asked.goals:
            empty = goal.segments
            stat, usual = (goal.foe.stat, goal.foe.level) if goal.foe else (Stat.IRON, Level.MINOR)
            while empty > 0:
                who, level, rolls = next(turns), usual, rolls + 1
                die = crew_throw(pools[who.id], rng)
                empty -= {7: 5, 6: 3, 5: 2, 4: 2}.get(die, 0)
                if die < 6 and response == "resist":
                    cost = 6 - crew_throw(guards[who.id, stat], rng)
                    (gain_terror if cost > 0 else clear_terror)(who, abs(cost))
                    terror[who.id] += max(0, cost)
                    level = {Level.DEADLY: Level.MAJOR, Level.MAJOR: Level.MINOR}.get(level)
                if die < 6 and level:
                    take_harm(who, stat, level)
                    harm[who.id] += 1
        lost.update(who.id for who in crew if who.down)
    found = outlook(asked)
    assert found.rolls == pytest.approx(rolls / TRIALS, rel=0.03)
    assert sum(found.lengths.values()) == pytest.approx(1) and len(found.tolls) == len(asked.party)
    for toll in found.tolls:
        assert toll.pool == f"Skirmish {pools[toll.id]}d"
        assert toll.costs["terror"] == pytest.approx(terror[toll.id] / TRIALS, rel=0.05)
        assert toll.costs["harm"] == pytest.approx(harm[toll.id] / TRIALS, rel=0.05)
        assert toll.risk == pytest.approx(lost[toll.id] / TRIALS, abs=0.03)


def test_fractal_agrees_with_every_throw_of_the_trays_pools():
    table = in_a_fight("fractal")
    with arranging(table) as campaign:
        campaign.characters[0].hindrances = [Hindrance(name="Cut", effect=Effect.MEDIUM)]
        for who in campaign.characters:
            who.advances = []
    asked = scene(table, **{"Tags in a roll": "1"})
    sizes = [
        len(last_throw(plan(table, risk_roll(who.id, themes(who)[0].tags[0].id))).pools[0].dice)
        for who in asked.party
    ]

    @cache
    def ahead(made, index, empty):
        """The rolls still to come, the first hero's wounds in them, and their chance to have none."""
        if empty <= 0 and index + 1 < len(asked.goals):
            return ahead(made, index + 1, asked.goals[index + 1].segments)
        if empty <= 0 or made > 70:
            return 0, 0, 1
        who, foe = made % len(sizes), asked.goals[index].foe
        wounding = [each.effect.is_wound for each in foe.threats] if foe and foe.threats else [False]
        ends = []
        for best in map(max, product(range(1, 7), repeat=sizes[who])):
            rolls, wounds, unhurt = ahead(made + 1, index, empty - {6: 2, 5: 1, 4: 1}.get(best, 0))
            hurt = sum(wounding) / len(wounding) if best < 6 and who == 0 else 0
            ends.append((rolls + 1, wounds + hurt, unhurt * (1 - hurt)))
        return tuple(sum(each) / len(ends) for each in zip(*ends, strict=True))

    found, (rolls, wounds, unhurt) = outlook(asked), ahead(0, 0, asked.goals[0].segments)
    first = found.tolls[0]
    assert (found.rolls, first.costs["wounds"], first.risk) == pytest.approx((rolls, wounds, 1 - unhurt))
    assert sizes[0] == 1 and wounds > 0


def test_a_favored_tag_is_used_first():
    table = in_a_fight("fractal")
    with arranging(table) as campaign:
        who = campaign.characters[0]
        who.hindrances, who.advances, who.starting_themes[-1].tags[-1].favored = [], [], True
    assert outlook(scene(table)).tolls[0].pool == "3 dice, 1 favored"


def test_extra_ticks_count_on_foes_alone_and_major_harm_bars_an_action():
    table = in_a_fight("fly-by-night")
    with arranging(table) as campaign:
        brute, hurt = campaign.characters[:2]
        brute.advances, brute.harm, hurt.harm = [], [], [Harm(stat=Stat.HEARTS, level=Level.MAJOR)]
        brute.ability = Ability(name="Heavy hands", effects=[Procedure(rule=Rule.EXTRA_TICKS, amount=1)])
    asked = scene(table, **{"They roll": "brawl"})
    roller = scene_rules(asked.game).roller(asked.party[0], asked)
    assert {filled for filled, _ in roller.moves(asked.goals[0])} >= {0, 3, 4}
    assert {filled for filled, _ in roller.moves(Goal("door", "The door", 4))} <= {0, 2, 3, 5}
    assert hurt.id not in [toll.id for toll in outlook(asked).tolls]
    assert hurt.id in [toll.id for toll in outlook(scene(table)).tolls]


@pytest.mark.parametrize("game_id", ["fly-by-night", "fractal"])
def test_it_changes_nothing_and_says_why_it_has_no_forecast(game_id):
    table = example_campaign(load_game(game_id))
    before, asked = table.campaign.model_dump(), scene(table)
    assert outlook(replace(asked, goals=asked.goals[:1])).rolls < outlook(asked).rolls
    assert table.campaign.model_dump() == before
    for changed, words in (({"goals": ()}, "No clock or foe"), ({"party": ()}, "No character can roll")):
        with pytest.raises(NotPossible, match=words):
            outlook(replace(asked, **changed))
