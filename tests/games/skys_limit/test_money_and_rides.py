"""Prices, the starting budget, drawbacks, and mounts and vehicles to own."""

import json
from pathlib import Path
from random import Random

import pytest

from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.creation import finish, random_characters, start_character
from skybuilder.engine.table import Table
from skybuilder.games.skys_limit import inventory, money, scores
from skybuilder.games.skys_limit.actions.gear import move_gear, stop_ride
from skybuilder.games.skys_limit.actions.trade import buy_gear, sell_gear
from skybuilder.games.skys_limit.checks import check
from skybuilder.games.skys_limit.content import Item, Skill, Weapon
from skybuilder.games.skys_limit.game import GAME
from skybuilder.games.skys_limit.hours import pass_time
from skybuilder.games.skys_limit.model import Place
from skybuilder.games.skys_limit.play import goods
from skybuilder.games.skys_limit.worked_out import attack_with
from skybuilder.play.rules import STASH
from skybuilder.storage.packs import campaign_content
from skybuilder.storage.sky_format import decode
from tests.games.skys_limit.scene import CONTENT, THUG, take
from tests.support.rolls import last_throw, plan, restarted


def new_table(credits=600):
    campaign = GAME.new_campaign()
    campaign.rules.starting_credits = credits
    return Table(GAME, campaign, campaign_content)


def kit_problems(who, campaign):
    return [problem.message for problem in check(who, campaign) if problem.rule == "kit"]


def outfit(kit, **fields):
    table = new_table()
    with table.change("Make", enforce=False) as draft:
        who = start_character(draft)
        for name, value in fields.items():
            setattr(who, name, value)
        for key, number in kit.items():
            inventory.add(who, take(Item, key), number)
        during = kit_problems(who, draft.campaign)
        finish(draft, who)
    campaign = restarted(table).campaign
    assert kit_problems(campaign.characters[0], campaign) == during
    return campaign.characters[0].credits, during


@pytest.mark.parametrize(
    ("kit", "fields", "left", "over"),
    [
        ({"sword": 1, "red-tonic": 2}, {}, 360, ""),
        ({"nanite-gel": 5}, {}, 0, ""),
        ({"siege-harness": 1, "nanite-gel": 99}, {}, 0, "13,680 cr"),
        ({"patrol-shell": 1}, {"credits": 150}, 50, ""),
        ({"siege-harness": 1}, {"as_is": True, "credits": 7}, 7, ""),
    ],
)
def test_a_first_kit_keeps_to_the_budget_and_the_rest_is_kept(kit, fields, left, over):
    problems = [f"The first kit is {over} over the starting budget of 600 cr."] if over else []
    assert outfit(kit, **fields) == (left, problems)


@pytest.mark.parametrize("budget", [0, 90, 600])
def test_random_characters_keep_to_it(budget):
    table = new_table(budget)
    with table.change("Gather") as draft:
        random_characters(draft, 8, Random(budget))
    for who in table.campaign.characters:
        assert sum(held.item.price * held.count for held in who.gear) + who.credits == budget
        assert any(isinstance(held.item, Weapon) for held in who.gear) == bool(budget)


@pytest.mark.parametrize("name", ["skys-limit.sky", "skys-limit-single.sky"])
def test_characters_from_format_1_stay_legal_whatever_they_carry(name):
    table = decode(json.loads((Path(__file__).parents[2] / "formats/1" / name).read_bytes()), "Old")
    with table.change("Find a hoard") as draft:
        draft.campaign.rules = draft.rules.model_copy(update={"starting_credits": 0})
        for who in draft.campaign.characters:
            inventory.add(draft.character(who.id), take(Item, "nanite-gel"), 99)
    characters = table.campaign.characters
    assert characters and not any(kit_problems(who, table.campaign) for who in characters)


def test_all_starter_gear_has_a_price():
    assert [item.name for item in CONTENT.all(Item) if not item.price] == []


def test_buying_selling_and_undoing(scene):
    scene.put(credits=100)
    tonic = take(Item, "red-tonic")
    with pytest.raises(NotPossible, match="That costs 135 cr, and Ana has 100 cr"):
        send(scene.table, buy_gear.request("ana", [tonic], 3, 100))
    send(scene.table, buy_gear.request("ana", [tonic], 3, 70))
    assert (scene.ana.credits, scene.ana.gear[0].count) == (5, 3)
    with pytest.raises(NotPossible, match="only 3"):
        send(scene.table, sell_gear.request("ana", scene.ana.gear[0].id, 4, 1))
    send(scene.table, sell_gear.request("ana", scene.ana.gear[0].id, 2, 46))
    assert (money.purse(scene.ana, scene.table.campaign.rules), scene.ana.gear[0].count) == (51, 1)
    scene.table.undo()
    assert (scene.ana.credits, scene.ana.gear[0].count) == (5, 3)


def test_drawbacks_count_in_rolls_only_while_the_gear_is_in_use(scene):
    def dodge():
        rolling = plan(scene.table, scene.roll("Skill or stat roll"), {"Skill or stat": "dodge"})
        return last_throw(rolling).forecast.summary, scores.movement(scene.ana)

    scene.learn(take(Skill, "dodge"), 50)
    scene.give("patrol-shell", "greatsword")
    assert dodge() == ("Under 30, half 15", 25)
    for held in scene.ana.gear:
        send(scene.table, move_gear.request("ana", held.id, Place.CARRIED))
    assert dodge() == ("Under 50, half 25", 30)


def test_accuracy_is_the_same_in_the_tray_and_on_paper(scene):
    scene.give("plasma-sabre")
    scene.fight()
    forecast = last_throw(plan(scene.table, scene.roll("Attack · Plasma Sabre"), THUG)).forecast
    assert forecast.parts == ("Long Blade 30", "Plasma Sabre +10")
    assert attack_with(scene.ana, CONTENT, scene.ana.gear[0].item).target.under == 40


def test_a_vehicle_starts_by_the_rule_and_carries_them_until_they_get_off(scene):
    scene.learn(take(Skill, "hover-craft"), 50)
    scene.give("hover-bike")
    scene.play("Set off · Hover Bike", faces=[[40]])
    assert scores.movement(scene.ana) == 30
    scene.play("Set off · Hover Bike", faces=[[39]])
    assert scores.movement(restarted(scene.table).campaign.find("ana")) == 220
    send(scene.table, stop_ride.request("ana", scene.ana.gear[0].id))
    assert scores.movement(scene.ana) == 30
    scene.learn(take(Skill, "hover-craft"), 51)
    scene.play("Set off · Hover Bike")
    assert scene.ana.gear[0].under_way
    with scene.change() as draft:
        pass_time(draft, 1, 1, {})
    assert not scene.ana.gear[0].under_way


def test_a_wild_mount_is_tamed_before_it_is_ridden_and_stays_tame_in_other_hands(scene):
    scene.give("unbroken-strider", "unbroken-strider")
    scene.learn(take(Skill, "animal-lore"), 25)
    assert "wild value of 25" in plan(scene.table, scene.roll("Tame · Unbroken Strider")).fault
    scene.learn(take(Skill, "animal-lore"), 26)
    for face in (10, 90, 10):
        assert not scene.ana.gear[0].tamed
        scene.play("Tame · Unbroken Strider", {"Successes needed": 2}, [[face]])
    assert [held.tamed for held in scene.ana.gear] == [True, False]
    scene.play("Set off · Unbroken Strider", faces=[[1]])
    with scene.change() as draft:
        goods.move(draft, "ana", "thug", scene.ana.gear[0].id, 1)
    assert (scene.thug.gear[0].tamed, scene.thug.gear[0].under_way, len(scene.ana.gear)) == (True, False, 1)


def test_a_tamed_creature_that_carries_riders_can_be_kept(scene):
    scene.put("thug", wild=5, seats=2)
    scene.fight()
    scene.play("Tame a creature", {"Creature": "Thug", "Successes needed": 1}, [[1]])
    (mount,) = (held.item for held in scene.ana.gear)
    assert (mount.name, mount.skill, mount.seats) == ("Thug", "riding", 2)


def test_credits_change_hands(scene):
    scene.put("thug", credits=30)
    with scene.change() as draft:
        goods.move(draft, "thug", STASH, goods.CREDITS, 30)
        goods.move(draft, STASH, "ana", goods.CREDITS, 12)
    held = [[good.amount for good in goods.held(scene.table.campaign, key)] for key in ("thug", STASH, "ana")]
    assert held == [[], [18], [12]]
    with pytest.raises(NotPossible, match="that many credits"), scene.change() as draft:
        goods.move(draft, "ana", STASH, goods.CREDITS, 13)
