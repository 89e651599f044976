"""An ability works in a group action, travel included, for whichever member has it."""

import pytest

from skybuilder.games.fly_by_night import journey
from skybuilder.games.fly_by_night.content import Ability
from skybuilder.games.fly_by_night.effects import Bonus, RollKind
from skybuilder.games.fly_by_night.game import GAME
from skybuilder.games.fly_by_night.model import Boost, Harm, Journey, Level
from skybuilder.games.fly_by_night.npc import Fate
from skybuilder.games.fly_by_night.play.actions import action_roll, setup_roll
from skybuilder.games.fly_by_night.play.group import group_roll
from skybuilder.games.fly_by_night.play.travel import travel_roll
from skybuilder.games.fly_by_night.stats import Action, Duty, Stat
from skybuilder.storage.packs import built_in_content
from tests.games.fly_by_night.crew import arrange, crew, fit, hand, member, scene
from tests.support.rolls import last_throw, plan, play_out

DAMAGE = {"Clock": "Damage to Raider engine"}
BONUSES = [
    pytest.param(ability, effect, id=ability.id)
    for ability in built_in_content(GAME).all(Ability)
    for effect in ability.effects
    if isinstance(effect, Bonus) and effect.roll is not RollKind.RESISTANCE
]


@pytest.fixture
def table():
    return crew("steel", ship=True)


def together(table, action, bram=(), ada=()):
    """Ada leads Bram, each with one dot in the action."""
    hand(table, 1, *bram, **{action: 1})
    return group_roll(hand(table, 0, *ada, **{action: 1}))


def under_way(table, *abilities):
    """Ada is captain and at the tiller; Bram navigates."""
    ada, bram = hand(table, 0, helm=1, command=1), hand(table, 1, *abilities, study=1)
    with table.change("Embark") as draft:
        draft.world.journey = Journey(destination="Port")
        journey.assign(draft.world, Duty.NAVIGATOR, bram)
        journey.assign(draft.world, Duty.TILLER, ada)
    return travel_roll()


def sizes(table, roll, answers=None):
    return [len(pool.dice) for pool in last_throw(plan(table, roll, answers)).pools]


@pytest.mark.parametrize(("ability", "bonus"), BONUSES)
def test_a_bonus_goes_to_the_member_who_has_it(table, ability, bonus):
    roll = together(table, (bonus.actions or [Action.HELM])[0], [ability.id])
    assert sizes(table, roll, {f"Bram: {ability.name}, {bonus.when}": True}) == [1, 2]


@pytest.mark.parametrize(
    ("action", "bram", "ada", "filled"),
    [
        ("brawl", ["brutal-blows"], [], 3),
        ("brawl", ["brutal-blows"], ["brutal-blows"], 4),
        ("skulk", ["devilish-strikes"], [], 3),
        ("skulk", [], ["devilish-strikes"], 3),
    ],
)
def test_extra_ticks(table, action, bram, ada, filled):
    foe = scene(table, "raider-engine")
    play_out(table, together(table, action, bram, ada), DAMAGE, [[4], [4]])
    assert table.campaign.find(foe).clocks[0].filled == filled


def test_a_part_adds_its_tick_once(table):
    fit(table, "autorifle")
    foe, firing = scene(table, "raider-engine"), "Hull Mounted Autorifle, when firing from the ship"
    rolling = play_out(table, together(table, "skirmish"), DAMAGE | {firing: True}, [[4], [4]])
    assert [getattr(step, "label", "") for step in rolling.steps].count(firing) == 1
    assert table.campaign.find(foe).clocks[0].filled == 3


@pytest.mark.parametrize(("face", "fate"), [(6, Fate.DEAD), (3, Fate.AT_LARGE)])
def test_devilish_strikes_kills_unless_the_group_fails(table, face, fate):
    foe, roll = scene(table), together(table, "skulk", ["devilish-strikes"])
    play_out(table, roll, {"Bram: Devilish Strikes": "Kill", "Bram: Victim": foe}, [[face], [1]])
    assert table.campaign.find(foe).fate is fate


def test_devilish_strikes_is_settled_before_the_throw_and_shown_in_the_odds(table):
    by, _ = hand(table, 0, "devilish-strikes", skulk=1), scene(table, "raider-engine")
    roll = action_roll(by, Action.SKULK)
    assert plan(table, roll, {"Devilish Strikes": "Kill"}).awaited.label == "Victim"
    assert set(last_throw(plan(table, roll, DAMAGE)).forecast.spread) == {0, 3, 4}


@pytest.mark.parametrize(
    ("faces", "terror"), [([[6], [4]], (0, 3)), ([[4], [1]], (1, 2)), ([[1], [1]], (2, 1))]
)
@pytest.mark.parametrize("travel", [False, True])
def test_forbidden_study_costs_the_reader_by_the_groups_outcome(table, travel, faces, terror):
    roll = under_way(table, "forbidden-study") if travel else together(table, "study", ["forbidden-study"])
    play_out(table, roll, {"Bram: Forbidden Study: read a celestial text": True}, faces)
    assert (member(table).terror, member(table, 1).terror) == terror


def test_a_leader_who_reads_sees_the_whole_cost_and_passes_out_once(table):
    roll = together(table, "study", ada=["forbidden-study"])
    arrange(table, terror=7)
    rolling = play_out(table, roll, {"Ada: Forbidden Study: read a celestial text": True}, [[6], [1]])
    assert set(last_throw(rolling).forecast.spread) == {2, 3, 4}
    assert (member(table).terror, member(table).traumas_owed) == (0, 1)


def test_forbidden_study_costs_in_a_setup_too(table):
    by = hand(table, 0, "forbidden-study", study=1)
    play_out(table, setup_roll(by), {"Forbidden Study: read a celestial text": True}, [[6]])
    assert (member(table).terror, len(member(table).boosts)) == (3, 1)


@pytest.mark.parametrize("travel", [False, True])
@pytest.mark.parametrize(
    ("ability", "answers", "dice", "coin"),
    [
        ("powerful-words", {"Bram: Powerful Words instead": True}, 4, 2),
        ("savvy-spender", {"Bram: Savvy spender: coin": 2}, 4, 0),
    ],
)
def test_terror_coin_and_a_setup_give_dice(table, travel, ability, answers, dice, coin):
    roll = under_way(table, ability) if travel else together(table, "study", [ability])
    arrange(table, 1, terror=6, boosts=[Boost(source="Setup")])
    play_out(table, roll, answers, [[6] * dice, [6]] if travel else [[6], [6] * dice])
    assert (table.campaign.world.ship.coin, member(table, 1).boosts) == (coin, [])


def test_a_member_substitutes_an_action(table):
    roll = together(table, "relate")
    hand(table, 1, "hearts-desire", study=3)
    assert sizes(table, roll, {"Bram: Heart's desire": True}) == [1, 3]


def test_a_captain_may_form_rank(table):
    roll = under_way(table)
    hand(table, 0, "form-rank", helm=1, command=1)
    ticked = {"Form Rank, in an armed group action": True}
    assert (sizes(table, roll), sizes(table, roll, ticked)) == ([1, 1], [2, 1])


@pytest.mark.parametrize(("ability", "name"), [("md", "M.D."), ("organic-mechanic", "Organic Mechanic")])
def test_a_healer_treats_with_the_groups_outcome(table, ability, name):
    arrange(table, harm=[Harm(stat=Stat.IRON, level=Level.MINOR)])
    play_out(table, together(table, "tinker", [ability]), {f"Bram: {name}: treat a harm": True}, [[6], [4]])
    assert (member(table).harm, member(table).terror) == ([], 3)


def test_a_scavenger_repairs_with_the_groups_outcome(table):
    fit(table, damage=4)
    roll = together(table, "tinker", ["fencing-wire-and-baling-twine"])
    play_out(table, roll, {"Bram: Fencing Wire and Baling Twine: repair the ship": True}, [[6], [4, 1]])
    assert (table.campaign.world.ship.damage, table.campaign.world.ship.supplies) == (1, 3)
