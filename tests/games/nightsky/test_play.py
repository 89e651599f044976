import json
from fractions import Fraction

import pytest

from skybuilder.games.nightsky.actions.figures import set_current
from skybuilder.games.nightsky.content import Attribute, Strike
from skybuilder.games.nightsky.model import Guard
from skybuilder.games.nightsky.play.npcs import NPCS
from skybuilder.games.nightsky.play.rules import PLAY
from skybuilder.games.nightsky.play.trials import anyones_roll, attribute_roll
from skybuilder.games.nightsky.resolver import blow_odds, defence_now, odds
from skybuilder.model.board import Clock
from skybuilder.model.campaign import Status
from skybuilder.play import encounters
from skybuilder_ui.cli import main
from tests.games.nightsky.party import attack, edit, give
from tests.support.rolls import last_throw, plan, play_out, verdicts

STR, DEX, VIT, INT, PRE = Attribute
MORE = {"Hold back, conditions, gear…": True}


def wounds(table, who):
    return [wound.name for wound in table.campaign.find(who).wounds]


def summary(rolling):
    return last_throw(rolling).forecast.summary


def test_odds_equal_a_plain_enumeration():
    for score in range(-5, 31):
        for target in range(-5, 31):
            totals = [face + score - 10 for face in range(1, 21)]
            top, over, under = (sum(t > target + n for t in totals) for n in (5, 0, -5))
            assert [20 * p for p in odds(score, target).values()] == [
                top,
                over - top,
                under - over,
                20 - under,
            ]
            for worse, bad in (("batter", sum(t >= target + 5 for t in totals)), ("", 0)):
                found = blow_odds(score, target, Strike(metres=1, wound="bruise", worse=worse))
                assert [20 * p for p in found.values()] == [bad, over - bad, 20 - over]


def test_the_command(capsys):
    assert main(["roll", "nightsky", "--attribute", "12", "--target", "10", "--faces", "3", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["outcome"] == "worse"
    assert printed["odds"] == {"greater": "7/20", "success": "1/4", "failure": "1/4", "worse": "3/20"}


def test_conditions_wounds_and_gear_are_itemised(table):
    give(table, "Juno", "fracture")
    answers = {"Favourable": 2, "Unfavourable": 1, "Crowbar": True, "Other modifier": -1}
    forecast = last_throw(plan(table, attribute_roll("Juno", STR), answers)).forecast
    assert forecast.summary == "d20+2 to beat 8: needs 7+"
    assert forecast.parts == (
        "Strength 13, Fracture −2, Crowbar +2, other −1",
        "Target 10, 2 favourable conditions −4, 1 unfavourable condition +2",
    )
    assert summary(plan(table, attribute_roll("Juno", STR))) == "d20+1 to beat 10: needs 10+"


def test_consequences_are_one_step(table):
    with table.change("Clock") as draft:
        draft.board.clocks.append(Clock(id="c", name="Tide"))
    before = table.campaign
    answers = {"Clock": "c", "Change an attribute": True, "Which": VIT, "By": -10, "Suffer a wound": True}
    rolling = play_out(table, attribute_roll("Wren", STR), answers | {"Wound": "batter"}, [[3]])
    assert verdicts(rolling) == ["Worse failure: 5 against 10", "Wren dies"]
    assert (table.campaign.find("Wren").status, wounds(table, "Wren")) == (Status.DEAD, ["Batter"])
    assert table.campaign.board.clocks[0].filled == 2
    assert "is dead" in plan(table, attribute_roll("Wren", DEX)).fault
    table.undo()
    assert table.campaign == before


def test_an_attribute_at_0_cannot_be_used(table):
    edit(table, "Juno", lambda hero: set_current(hero, STR, 0))
    assert "cannot use strength" in plan(table, attribute_roll("Juno", STR)).fault
    assert "cannot use strength" in plan(table, attack(table, "Juno"), {"Target": "Wren"}).fault


def test_someone_with_no_sheet(table):
    assert verdicts(play_out(table, anyones_roll(), {"Attribute": 12}, [[14]])) == [
        "Greater effect: 16 against 10"
    ]


@pytest.mark.parametrize(("face", "dealt"), [(5, []), (6, ["Cut"]), (9, ["Cut"]), (10, ["Gash"])])
def test_a_margin_of_5_deals_the_worse_wound(fight, face, dealt):
    play_out(fight, attack(fight, "Juno"), {"Target": "Thug"}, [[face]])
    assert (wounds(fight, "Thug"), defence_now(fight.campaign.find("Juno"))) == (dealt, 9)


def test_a_shot_at_25_metres_into_cover_is_remembered(fight):
    rolling = play_out(
        fight, attack(fight, "Wren"), {"Target": "Thug", "Distance, m": 25, "Their cover": 1}, [[20]]
    )
    assert last_throw(rolling).forecast.parts == ("Dexterity 13, range −4", "Defence 10, cover +2")
    assert (wounds(fight, "Thug"), fight.campaign.find("Wren").weapons[0].shots) == (["Pierce"], 11)
    assert summary(plan(fight, attack(fight, "Wren"))) == "d20−1 to beat 11: needs 13+"
    assert "reaches 1 m" in plan(fight, attack(fight, "Thug"), {"Target": "Wren"}).fault
    give(fight, "Thug", "bow")
    back = plan(fight, attack(fight, "Thug"), {"Target": "Wren"})
    assert last_throw(back).forecast.parts == ("Dexterity 9, range −4", "Defence 13, just attacked −2")


def test_an_empty_bow_still_strikes(fight):
    edit(fight, "Wren", lambda hero: setattr(hero.weapons[0], "shots", 0))
    assert "no arrows left" in plan(fight, attack(fight, "Wren"), {"Target": "Thug"}).fault
    assert plan(fight, attack(fight, "Wren"), {"Target": "Thug", "Distance, m": 2}).waiting_throw


@pytest.mark.parametrize(("faces", "broken"), [([[8]], False), ([[9], [9]], False), ([[9], [8]], True)])
def test_a_bow_is_tested_after_a_melee_hit(fight, faces, broken):
    play_out(fight, attack(fight, "Wren"), {"Target": "Thug", "Distance, m": 2}, faces)
    bow = fight.campaign.find("Wren").weapons[0]
    assert (bow.broken, bow.shots) == (broken, 12)
    assert ("is broken" in plan(fight, attack(fight, "Wren")).fault) is broken


@pytest.mark.parametrize(("nerve", "dealt", "defence"), [(11, ["Cut"], 4), (10, [], 9)])
def test_a_reckless_attack(fight, nerve, dealt, defence):
    play_out(fight, attack(fight, "Juno"), {"Target": "Thug", "Reckless": True}, [[nerve], [4]])
    assert (wounds(fight, "Thug"), defence_now(fight.campaign.find("Juno"))) == (dealt, defence)


def test_nerve_and_breaking_are_pass_or_fail(fight):
    def chances(rolling):
        return [(each.label, each.chance * 20) for each in last_throw(rolling).forecast.odds]

    nerve = plan(fight, attack(fight, "Wren"), {"Target": "Thug", "Reckless": True})
    assert chances(nerve) == [("nerve holds", 8), ("it fails", 12)]
    swung = play_out(fight, attack(fight, "Wren"), {"Target": "Thug", "Distance, m": 2}, [[20], [20]])
    assert chances(swung) == [("Bow holds", 12), ("it breaks", 8)]


def test_holding_back_spares_the_worse_wound(fight):
    rolling = play_out(fight, attack(fight, "Juno"), {"Target": "Thug", **MORE, "Hold back": -5}, [[14]])
    assert wounds(fight, "Thug") == ["Cut"]
    assert [c.chance for c in last_throw(rolling).forecast.odds] == [Fraction(n, 20) for n in (6, 4, 10)]


@pytest.mark.parametrize("stays", [False, True])
def test_an_unaware_target(fight, stays):
    edit(fight, "Wren", lambda hero: setattr(hero, "stance", Guard.UNAWARE))
    rolling = play_out(fight, attack(fight, "Thug"), {"Target": "Wren", "They stay unaware": stays}, [[3]])
    assert verdicts(rolling) == ["Misses Wren: 3 against 3"]
    assert defence_now(fight.campaign.find("Wren")) == (3 if stays else 13)


def test_an_attack_outside_an_encounter_marks_no_lasting_penalty(table):
    answers = {"Target": "Someone else", "Their defence": 14, **MORE, "The target is": Guard.OPEN}
    assert verdicts(play_out(table, attack(table, "Wren"), answers, [[7]])) == [
        "Hits, dealing a piercing wound: 10 against 9"
    ]
    wren = table.campaign.find("Wren")
    assert (wren.weapons[0].shots, defence_now(wren)) == (11, 13)


def test_turn_order_and_the_penalty_that_ends_with_it(fight):
    rolling = play_out(fight, encounters.order_roll(), faces=[[10], [14], [13]])
    assert last_throw(rolling).forecast.parts == ("Wren (d20+3)", "Juno (d20)", "Thug (d20)")
    assert fight.campaign.board.running.order == ["Juno", "Wren", "Thug"]
    play_out(fight, attack(fight, "Juno"), {"Target": "Thug"}, [[1]])
    edit(fight, "Thug", lambda foe: set_current(foe, DEX, 0))
    play_out(fight, encounters.order_roll(next_round=True), faces=[[1], [1]])
    assert fight.campaign.board.running.order == ["Wren", "Juno", "Thug"]
    assert defence_now(fight.campaign.find("Juno")) == 9
    with fight.change("Next") as draft:
        encounters.next_turn(draft)
    assert defence_now(fight.campaign.find("Juno")) == 11


def test_without_the_combat_rules(fight):
    with fight.change("House rule") as draft:
        draft.edit_rules().combat = False
    assert verdicts(play_out(fight, attack(fight, "Wren"), {"Target": 15}, [[13]])) == [
        "Success: 16 against 15"
    ]
    wren = fight.campaign.find("Wren")
    assert (wren.weapons[0].shots, wren.conditions()) == (11, [])
    assert "Defence" not in PLAY.watch(wren, fight.campaign)
    play_out(fight, encounters.order_roll())
    assert fight.campaign.board.running.order == ["Wren", "Juno", "Thug"]
    for _ in range(3):
        with fight.change("Next turn") as draft:
            assert not encounters.needs_order(draft.campaign)
            encounters.next_turn(draft)
    assert fight.campaign.board.running.round == 2


def test_without_the_combat_rules_a_stat_block_has_no_reach_or_range(fight):
    give(fight, "Thug", "bow")
    with fight.change("House rule") as draft:
        draft.edit_rules().combat = False
    block = NPCS.block(fight.campaign.find("Thug"), fight.campaign)
    assert block.sections == (("Weapons", (("Bow", "arrows: 12"),)),)


def test_a_foe_at_vitality_0_is_down_and_no_longer_a_target(fight):
    answers = {"Target": "Thug", "Lower one of their attributes": True, "Points lost": 10}
    assert verdicts(play_out(fight, attack(fight, "Juno"), answers, [[20]]))[-1] == "Thug dies"
    assert PLAY.turns.is_down(fight.campaign.find("Thug"), fight.campaign)
    assert [text for _, text in plan(fight, attack(fight, "Juno")).steps[0].options] == [
        "Wren",
        "Someone else",
    ]
