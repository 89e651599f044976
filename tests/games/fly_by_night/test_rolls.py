import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from skybuilder.games.fly_by_night.actions.crew import mark_terror
from skybuilder.games.fly_by_night.content import Item
from skybuilder.games.fly_by_night.model import Boost, Harm, Level
from skybuilder.games.fly_by_night.npc import Fate
from skybuilder.games.fly_by_night.play.actions import action_roll, fortune_roll, setup_roll
from skybuilder.games.fly_by_night.play.consequences import (
    complication_roll,
    consequence_roll,
    defend_roll,
    resist_roll,
)
from skybuilder.games.fly_by_night.play.group import group_roll
from skybuilder.games.fly_by_night.play.rules import PLAY
from skybuilder.games.fly_by_night.play.shopping import shopping_roll
from skybuilder.games.fly_by_night.play.upkeep import caper_roll, repair_roll
from skybuilder.games.fly_by_night.resolver import group_odds, odds
from skybuilder.games.fly_by_night.stats import Action, Stat
from skybuilder.model.board import Clock
from skybuilder.model.campaign import Status
from skybuilder.model.problems import Refused
from skybuilder.play.steps import Question
from skybuilder_ui.cli import main
from tests.games.fly_by_night.crew import arrange, crew, fit, hand, member, scene
from tests.support.rolls import last_throw, plan, play_out, verdicts

RIBS = Harm(stat=Stat.IRON, level=Level.MINOR, text="Ribs")
RANKS = ["failure", "complication", "success", "critical"]


@pytest.fixture
def table():
    return crew("steel", "sap", ship=True)


def named(table, index, title):
    return next(
        roll for roll in PLAY.rolls(member(table, index), table.campaign) if roll.title.startswith(title)
    )


def summary(table, roll, answers=None):
    return last_throw(plan(table, roll, answers)).forecast.summary


def enumerated(pool):
    for faces in product(range(1, 7), repeat=pool or 2):
        kept = max(faces) if pool else min(faces)
        yield RANKS[(kept > 3) + (kept > 5) + (pool > 0 and faces.count(6) > 1)]


def shares(results):
    ways = Counter(results)
    return {key: Fraction(number, ways.total()) for key, number in ways.items()}


@pytest.mark.parametrize("pool", range(7))
def test_odds_equal_an_enumeration(pool):
    assert {key: chance for key, chance in odds(pool).items() if chance} == shares(enumerated(pool))


def test_group_odds_equal_an_enumeration():
    throws = product(*(list(enumerated(pool)) for pool in (0, 1, 2)))
    expected = shares((max(each, key=RANKS.index), each.count("failure")) for each in throws)
    assert {key: chance for key, chance in group_odds((0, 1, 2)).items() if chance} == expected


def test_the_command(capsys):
    assert main(["roll", "fly-by-night", "--dice", "2", "--faces", "6,6", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["outcome"] == "critical"
    assert answer["odds"] == {"critical": "1/36", "success": "5/18", "complication": "4/9", "failure": "1/4"}
    main(["roll", "fly-by-night", "--dice", "0", "--faces", "6,6", "--json"])
    assert json.loads(capsys.readouterr().out)["outcome"] == "success"


@pytest.mark.parametrize(("faces", "after"), [((4, 2), (5, 0)), ((6, 6), (2, 1))])
def test_resistance(table, faces, after):
    arrange(table, terror=3)
    play_out(table, resist_roll(member(table).id, Stat.HEARTS), faces=[faces])
    assert (member(table).terror, member(table).xp) == after


def test_passing_out_leads_to_a_trauma(table):
    arrange(table, terror=6)
    (trauma,) = play_out(table, resist_roll(member(table).id, Stat.HEARTS), faces=[(4, 2)]).follow_ups
    play_out(table, trauma, {"Trauma": "Soft"})
    who = member(table)
    assert (who.terror, who.xp, who.traumas_owed, who.traumas[0].name) == (0, 0, 0, "Soft")


def test_harm_costs_a_die_or_needs_help(table):
    arrange(table, harm=[RIBS, Harm(stat=Stat.MIRRORS, level=Level.MAJOR, text="Blind")])
    helm, study = (action_roll(member(table).id, action) for action in (Action.HELM, Action.STUDY))
    assert last_throw(plan(table, helm)).forecast.parts == ("Helm 2d", "Ribs −1d")
    assert "without help" in plan(table, study).fault
    assert summary(table, study, {"Someone helps": True}) == "2d"


def test_only_working_parts_add_dice(table):
    fit(table, "braking-thrusters")
    helm = action_roll(member(table).id, Action.HELM)
    assert summary(table, helm, {"Braking Thrusters, in manoeuvres": True}) == "3d"
    for _ in range(2):
        play_out(table, consequence_roll(kind="ship"), {"What is hit": "Braking Thrusters"})
    assert [step.label for step in plan(table, helm).steps if isinstance(step, Question)] == ["Other dice"]


def test_substitutions_and_standing_bonuses(table):
    by = hand(table, 0, "hearts-desire", "logical-explanation", "peer-review", study=3, reason=1)
    assert summary(table, action_roll(by, Action.RELATE), {"Heart's desire": True}) == "3d"
    assert summary(table, resist_roll(by, Stat.HEARTS), {"Logical Explanation": True}) == "1d"
    assert summary(table, resist_roll(by, Stat.MIRRORS)) == "3d"


@pytest.mark.parametrize(
    ("ability", "asked", "name", "dice"),
    [
        ("hearts-desire", Action.RELATE, "Heart's desire", 2),
        ("flexible-form", Action.SCRAMBLE, "Flexible form", 1),
    ],
)
def test_a_substitute_action_is_the_one_rolled(table, ability, asked, name, dice):
    by = hand(table, 0, ability, study=2, skulk=1)
    assert verdicts(play_out(table, action_roll(by, asked), {name: True}, [[6, 1][:dice]])) == ["Success"]


@pytest.mark.parametrize(
    ("ability", "title"),
    [
        ("starry-eyed", "Starry Eyed · Study"),
        ("smoke-bomb", "Smoke Bomb · Skulk"),
        ("connections-in-high-places", "Connections in high places · Relate"),
    ],
)
def test_an_ability_opens_a_roll_of_its_action(table, ability, title):
    hand(table, 0, ability, **{title.split()[-1].lower(): 1})
    assert verdicts(play_out(table, named(table, 0, title), faces=[[6]])) == ["Success"]


def test_logical_explanation_resists_with_reason(table):
    by = hand(table, 0, "logical-explanation", reason=3)
    play_out(table, resist_roll(by, Stat.HEARTS), {"Logical Explanation": True}, [[5, 1, 1]])
    assert member(table).terror == 1


@pytest.mark.parametrize("ability", ["md", "organic-mechanic"])
def test_a_healer_clears_harm_with_tinker(table, ability):
    hand(table, 1, ability, tinker=1)
    arrange(table, harm=[RIBS])
    play_out(table, named(table, 1, "Treat harm"), faces=[[6]])
    assert (member(table).harm, member(table).terror) == ([], 3)


def test_a_group_action(table):
    by, *_ = (hand(table, index, skulk=1) for index in range(3))
    rolling = play_out(table, group_roll(by), faces=[[4], [2], [3]])
    assert (verdicts(rolling)[0], member(table).terror) == ("Success with a complication", 2)


def test_form_rank_helps_all_but_the_leader(table):
    by, *_ = (hand(table, index, "form-rank", skirmish=1) for index in range(3))
    assert [len(pool.dice) for pool in last_throw(plan(table, group_roll(by))).pools] == [1, 2, 2]
    assert verdicts(play_out(table, group_roll(by), faces=[[4], [1, 6], [1, 4]])) == ["Success"]


@pytest.mark.parametrize(("abilities", "dice"), [((), "2d"), (("explosives-specialist",), "3d")])
def test_a_setup_waits_for_its_action_and_is_spent(table, abilities, dice):
    by, mate = hand(table, 0, *abilities, tinker=1), hand(table, 1, sabotage=1, helm=1)
    play_out(table, setup_roll(by), {"Sets up": "Bram", "For": "Sabotage"}, [[4]])
    play_out(table, action_roll(mate, Action.HELM), faces=[[1]])
    assert summary(table, action_roll(mate, Action.SABOTAGE)) == dice
    play_out(table, action_roll(mate, Action.SABOTAGE), faces=[[1] * int(dice[0])])
    play_out(table, setup_roll(by), {"Sets up": "Bram"}, [[3]])
    assert member(table, 1).boosts == []


def test_battlefield_comrades_calms_whoever_is_defended(table):
    by = hand(table, 1, skirmish=1)
    hand(table, 0, "battlefield-comrades")
    arrange(table, terror=3)
    play_out(table, defend_roll(by), {"Whom": "Ada"}, [[6]])
    assert (member(table).terror, member(table).xp) == (2, 1)


def test_a_defender_takes_what_is_left_and_comrades_are_calmed(table):
    by = hand(table, 1, "battlefield-comrades", skirmish=1)
    arrange(table, 1, terror=3)
    play_out(table, defend_roll(by), {"Whom": "Ada", "The consequence": "Harm", "Level": "Major"}, [[4]])
    bram = member(table, 1)
    assert (bram.terror, bram.xp, [h.label for h in bram.harm], member(table).harm) == (
        4,
        1,
        ["Minor Iron"],
        [],
    )


def test_an_npcs_harm_escalates_and_says_so_first(table):
    arrange(table, harm=[RIBS, Harm(stat=Stat.IRON, level=Level.MAJOR)])
    rolling = play_out(table, complication_roll(scene(table), "Stab"))
    assert (verdicts(rolling), member(table).status) == (["Stab", "Ada dies"], Status.DEAD)


@pytest.mark.parametrize(
    ("abilities", "action", "answers", "faces", "filled"),
    [
        ((), "brawl", {}, (6, 6), 5),
        ((), "brawl", {}, (6, 1), 3),
        ((), "brawl", {}, (4, 1), 2),
        ((), "brawl", {"The failure still moves the clock": True}, (3, 1), 1),
        (("brutal-blows",), "brawl", {}, (3, 1), 0),
        (("brutal-blows",), "brawl", {}, (6, 1), 4),
        (("devilish-strikes",), "skulk", {}, (4, 1), 3),
        (
            (),
            "skirmish",
            {"Hull Mounted Autorifle, when firing from the ship": True},
            (4, 1),
            3,
        ),
    ],
)
def test_a_foes_clock(table, abilities, action, answers, faces, filled):
    fit(table, "autorifle")
    by, foe = hand(table, 0, *abilities, **{action: 2}), scene(table, "raider-engine")
    play_out(table, action_roll(by, Action(action)), {"Clock": "Damage to Raider engine", **answers}, [faces])
    assert table.campaign.find(foe).clocks[0].filled == filled


@pytest.mark.parametrize(("choice", "fate"), [("Kill", Fate.DEAD), ("At your mercy", Fate.AT_MERCY)])
def test_devilish_strikes_can_settle_a_foe(table, choice, fate):
    by, foe = hand(table, 0, "devilish-strikes", skulk=1), scene(table)
    play_out(table, action_roll(by, Action.SKULK), {"Devilish Strikes": choice, "Victim": foe}, [[6]])
    assert table.campaign.find(foe).fate is fate


def test_fortune_winds_a_secret_clock_in_private(table):
    with table.change("Clock") as draft:
        draft.board.clocks.append(Clock(name="Air", filled=6, secret=True))
    play_out(table, fortune_roll(), {"Clock": "Air", "Wind it back": True}, [[2]])
    assert (table.campaign.board.clocks[0].filled, table.journal[-1].private) == (5, True)


@pytest.mark.parametrize(("faces", "terror"), [((6, 6), 3), ((6, 1), 3), ((4, 1), 2), ((3, 1), 1)])
def test_forbidden_study(table, faces, terror):
    hand(table, 0, "forbidden-study", study=2)
    play_out(table, named(table, 0, "Forbidden Study"), faces=[faces])
    assert member(table).terror == terror


def test_powerful_words_at_terror_7(table):
    hand(table, 0, "powerful-words")
    arrange(table, terror=7)
    assert summary(table, named(table, 0, "Powerful Words")) == "3d"
    assert verdicts(play_out(table, named(table, 0, "Powerful Words"), faces=[[6, 6, 1]])) == [
        "Critical success"
    ]


def test_coin_drink_and_advice_buy_dice(table):
    by = hand(table, 0, "savvy-spender", "tactical-drinker", relate=1)
    hand(table, 1, "words-of-wisdom")
    arrange(table, items=[Item(name="Gin", alcohol=True)])
    fit(table, coin=9)
    play_out(table, named(table, 0, "Tactical Drinker"))
    play_out(table, named(table, 1, "Words of Wisdom"), {"Who asks": "Ada"})
    answers = {"Savvy spender: coin": 9, "Words of Wisdom, when following the advice": True}
    play_out(table, action_roll(by, Action.RELATE), answers, [[1] * 6])
    assert (table.campaign.world.ship.coin, member(table).items, member(table).boosts) == (6, [], [])


@pytest.mark.parametrize(
    ("answers", "faces", "cost"),
    [
        ({"Size": "Middling"}, [(5, 2)], 5),
        ({"Size": "Middling", "Haggle": True}, [(5, 2), [4]], 3),
        ({"Size": "Middling", "Haggle": True}, [(5, 2), [3]], 5),
        ({"Size": "Big"}, [(6, 6, 1)], 8),
    ],
)
def test_shopping(table, answers, faces, cost):
    fit(table, coin=10)
    play_out(table, shopping_roll(member(table).id), {"What it is": "A hat", **answers}, faces)
    assert (table.campaign.world.ship.coin, member(table).items[-1].name) == (10 - cost, "A hat")


@pytest.mark.parametrize(("lot", "bought"), [(4, 4), (6, 6)])
def test_one_price_buys_one_lot_of_supplies(table, lot, bought):
    with table.change("Rule") as draft:
        draft.edit_rules().supply_lot = lot
    play_out(table, shopping_roll(), {"Looking for": "Supplies", "How many": 24}, [(1, 1)])
    assert (table.campaign.world.ship.supplies, table.campaign.world.ship.coin) == (4 + bought, 1)


def test_the_lot_on_offer_is_what_the_hold_has_room_for(table):
    fit(table, supplies=10)
    play_out(table, shopping_roll(), {"Looking for": "Supplies"}, [(1, 1)])
    assert table.campaign.world.ship.supplies == 12


@pytest.mark.parametrize(
    ("answers", "faces"),
    [
        ({"Looking for": "Supplies"}, (1, 1)),
        ({"Looking for": "A ship's part", "Part": "Sanctum"}, (1, 1, 1)),
    ],
)
def test_buying_past_the_hold_is_warned_of_and_refused(table, answers, faces):
    fit(table, "cabins", "autorifle", "shielding", "blunderbuss", "ship-safe", supplies=12)
    assert "The hold has room for 0 more" in plan(table, shopping_roll(), answers).steps[3].detail
    with pytest.raises(Refused, match="The hold takes 12 cargo, not 13"):
        play_out(table, shopping_roll(), answers, [faces])


@pytest.mark.parametrize("helps", [None, [*Action]], ids=["made now", "as format 1 stored it"])
def test_a_setup_reaches_powerful_words(table, helps):
    by, _ = hand(table, 1, helm=1), hand(table, 0, "powerful-words")
    if helps:
        arrange(table, boosts=[Boost(source="Setup", helps=helps)])
    else:
        play_out(table, setup_roll(by), {"Sets up": "Ada"}, [[6]])
    arrange(table, terror=4)
    resist = resist_roll(member(table).id, Stat.HEARTS)
    assert [summary(table, resist, ticks)[:2] for ticks in ({}, {"Setup": True})] == ["0d", "1d"]
    play_out(table, named(table, 0, "Powerful Words"), faces=[[6, 1, 1]])
    assert member(table).boosts == []


def test_clearing_terror_earns_xp_and_correcting_it_does_not(table):
    arrange(table, terror=5)
    with table.change("Slip") as draft:
        mark_terror(draft.party()[0], 3)
    assert (member(table).terror, member(table).xp) == (3, 0)
    play_out(table, named(table, 0, "Clear terror"), {"Terror cleared": 7})
    assert (member(table).terror, member(table).xp) == (0, 3)


def test_what_is_too_dear_is_not_bought(table):
    play_out(table, shopping_roll(), {"Looking for": "A ship's part", "Part": "Sanctum"}, [(5, 1, 1)])
    assert (table.campaign.world.ship.coin, len(table.campaign.world.ship.parts)) == (2, 2)


def test_a_repair_brings_its_own_dice(table):
    by = hand(table, 0, tinker=1)
    fit(table, "skywork-rigging", damage=4)
    play_out(table, repair_roll(by), faces=[(6, 1)])
    assert (table.campaign.world.ship.damage, table.campaign.world.ship.supplies) == (1, 4)


def test_shore_leave_and_a_caper(table):
    arrange(table, terror=3)
    play_out(table, named(table, 0, "Shore leave"), {"Coin to spend": 2}, [(5, 1)])
    play_out(table, caper_roll(), {"The caper": "Crossed them"})
    assert (member(table).terror, member(table).xp, table.campaign.world.standings[0].reputation) == (
        0,
        3,
        -1,
    )
