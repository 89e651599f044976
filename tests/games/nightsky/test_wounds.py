"""Starter wounds lower attributes, and each point comes back once."""

import json
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.games.nightsky.actions.figures import set_current
from skybuilder.games.nightsky.actions.rests import Share, rest, withdraw
from skybuilder.games.nightsky.actions.things import remove_thing
from skybuilder.games.nightsky.content import Attribute, Wound
from skybuilder.games.nightsky.kinds import KINDS
from skybuilder.games.nightsky.model import FoeTemplate
from skybuilder.games.nightsky.wording import what_changed
from skybuilder.model.campaign import Status
from skybuilder.play import encounters
from skybuilder.storage.sky_format import decode
from tests.games.nightsky.party import attack, edit, give, party
from tests.support.arranging import arranging
from tests.support.rolls import play_out, restarted

STR, VIT = Attribute.STRENGTH, Attribute.VITALITY


def vitality(table, who="Juno"):
    return table.campaign.find(who).current(VIT)


def first_wound(table, who="Juno"):
    return table.campaign.find(who).wounds[0].id


def heal(table, who="Juno"):
    send(table, remove_thing.request(who, first_wound(table, who)))


def arrows_to_kill(table, key, rng):
    """Wren has dexterity 13, and shoots from 5 m."""
    foe, arrows = table.content.take(FoeTemplate, key).make(), 0
    with table.change("Enter") as draft:
        encounters.enter(draft, "e", foe)
        draft.record("Wren").weapons[0].shots = 99
    while not table.campaign.find(foe.id).is_dead:
        play_out(table, attack(table, "Wren"), {"Target": foe.id}, [[rng.randint(1, 20)]])
        arrows += 1
    return arrows, len(table.campaign.find(foe.id).wounds)


@pytest.mark.parametrize(("key", "hits", "most"), [("bear", 5, 9), ("footpad", 2, 7)])
def test_a_few_arrows_end_a_fight(fight, key, hits, most):
    arrows, wounds = zip(*(arrows_to_kill(fight, key, Random(seed)) for seed in range(4)), strict=True)
    assert set(wounds) == {hits} and mean(arrows) <= most


def test_the_authors_wounds_say_that_their_figures_are_ours(table):
    give(table, "Juno", "batter")
    juno = table.campaign.find("Juno")
    assert (juno.current(STR), vitality(table)) == (14, 11)
    assert juno.wounds[0].figures == "−3 vitality, −1 strength (Starter)"


@pytest.mark.parametrize("setting", ["wounds_lower", "starter_content"])
def test_either_switch_leaves_a_wound_as_a_name(table, setting):
    with arranging(table) as campaign:
        setattr(campaign.rules, setting, False)
    give(table, "Juno", "pierce")
    assert (vitality(table), table.campaign.find("Juno").wounds[0].figures) == (14, "")
    with arranging(table) as campaign:
        setattr(campaign.rules, setting, True)
    heal(table)
    assert vitality(table) == 14


def test_it_is_off_in_a_file_from_format_1_and_stays_so(table):
    old = decode(json.loads((Path(__file__).parents[2] / "formats/1/nightsky.sky").read_bytes()), "Old")
    assert [each.campaign.rules.wounds_lower for each in (table, old, restarted(old))] == [True, False, False]


@pytest.mark.parametrize(("who", "whole"), [("Juno", 14), ("Thug", 10)])
def test_points_that_came_back_early_do_not_come_back_again(fight, who, whole):
    give(fight, who, "pierce")
    give(fight, who, "bruise")
    send(fight, set_current.request(who, VIT, whole - 3))
    table = restarted(fight)
    heal(table, who)
    assert vitality(table, who) == whole - 2
    heal(table, who)
    assert vitality(table, who) == whole


@pytest.mark.parametrize("values", [{}, {VIT: 14}])
def test_a_rest_gives_the_points_back_once_and_withdrawing_takes_them_again(table, values):
    give(table, "Juno", "pierce")
    send(table, rest.request("A week", {"Juno": Share(values=values, healed=[first_wound(table)])}))
    juno = table.campaign.find("Juno")
    assert (vitality(table), juno.best(VIT), juno.wounds) == (14, 14, [])
    send(table, withdraw.request("Juno", juno.changes[0].id))
    assert vitality(table) == 10
    heal(table)
    assert vitality(table) == 14


@pytest.mark.parametrize("is_withdrawn", [False, True])
def test_a_rest_that_restores_without_healing_leaves_nothing_to_give_back(table, is_withdrawn):
    give(table, "Juno", "pierce")
    send(table, rest.request("A week", {"Juno": Share(values={VIT: 14})}))
    if is_withdrawn:
        send(table, withdraw.request("Juno", table.campaign.find("Juno").changes[0].id))
    heal(table)
    assert vitality(table) == 14


def test_a_wound_takes_no_more_than_there_is(table):
    edit(table, "Juno", lambda hero: set_current(hero, VIT, 1))
    give(table, "Juno", "gash")
    assert table.campaign.find("Juno").status is Status.DEAD
    heal(table)
    assert (vitality(table), table.campaign.find("Juno").status) == (1, Status.ACTIVE)


def test_the_wizard_takes_attributes_as_they_stand(table):
    edit(table, "Juno", lambda hero: setattr(hero, "draft_step", "in-play"))
    give(table, "Juno", "gash")
    assert vitality(table) == 14 and table.content.take(Wound, "gash").lowers == {VIT: 5, STR: 1}


def test_a_table_lists_what_a_wound_lowers():
    (lowers,) = (column for kind in KINDS for column in kind.columns if column.heading == "Lowers")
    assert lowers.read("3 vitality, −1 STR, 1 vit") == {VIT: 4, STR: 1}
    assert lowers.read("none") == lowers.read("0 vitality") == {}
    for wrong in ("+2 vitality", "2 defence", "a lot"):
        with pytest.raises(NotPossible, match="such as 3 vitality"):
            lowers.read(wrong)


def test_a_healed_wound_can_leave_a_lasting_loss():
    table = party()
    give(table, "Juno", "bruise")
    (wound,) = table.campaign.find("Juno").wounds
    send(table, rest.request("A scar", {"Juno": Share(values={VIT: 12}, healed=[wound.id], lasting=True)}))
    juno = table.campaign.find("Juno")
    assert (juno.current(VIT), juno.best(VIT), juno.wounds) == (12, 12, [])
    assert "2 lost for good" in what_changed(juno.changes[0])
