"""What the tray and the journal say about a roll."""

import pytest

from skybuilder.games.fly_by_night import journey
from skybuilder.games.fly_by_night.content import Part
from skybuilder.games.fly_by_night.model import Journey
from skybuilder.games.fly_by_night.npc import Fate
from skybuilder.games.fly_by_night.play.actions import action_roll
from skybuilder.games.fly_by_night.play.consequences import consequence_roll, fuel_roll
from skybuilder.games.fly_by_night.play.shopping import shopping_roll
from skybuilder.games.fly_by_night.play.travel import travel_roll
from skybuilder.games.fly_by_night.ship import take_damage
from skybuilder.games.fly_by_night.stats import Action, Duty
from skybuilder.journal.narration import sentence, worth_telling
from skybuilder.play.steps import Question
from tests.games.fly_by_night.crew import arrange, crew, fit, member, scene
from tests.support.rolls import plan, play_out, verdicts


@pytest.fixture
def table():
    return crew("steel", ship=True)


def questions(rolling):
    return {step.label: step for step in rolling.steps if isinstance(step, Question)}


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Ramkin and Foolhardy's Blunderbuss", "Blunderbuss"),
        ("Thornibrook 'Needle-eye' Sniper Rifle", "Sniper Rifle"),
        ("Crow's Nest", "Crow's Nest"),
        ("A very long name with no maker", "A very long name with no maker"),
        ("The lamp that they call 'Hope'", "The lamp that they call 'Hope'"),
    ],
)
def test_a_long_part_goes_by_its_noun(name, short):
    assert Part(name=name).short_name == short


@pytest.mark.parametrize(("kind", "offered"), [("ship", True), ("harm", False), ("terror", False)])
def test_shielding_is_offered_against_ship_damage_alone(table, kind, offered):
    fit(table, "shielding")
    rolling = plan(table, consequence_roll(member(table).id, kind), {"Response": "Resist"})
    assert ("Shielding, against damage to the ship" in questions(rolling)) is offered


@pytest.mark.parametrize(
    ("level", "left"),
    [("Minor", None), ("Major", "Reduced to minor harm"), ("Deadly", "Reduced to major harm")],
)
def test_resisting_says_what_is_left(table, level, left):
    arrange(table, dots={Action.COMMAND: 1}, playbook=None)
    rolling = plan(table, consequence_roll(member(table).id), {"Level": level, "Response": "Resist"}, [[5]])
    choice = questions(rolling).get("It is")
    assert (choice and dict(choice.options)["reduced"]) == left


def test_the_calmest_resists_the_lack_of_fuel_with_their_best_stat(table):
    fit(table, supplies=0)
    arrange(table, terror=5)
    arrange(table, 1, dots={Action.SKULK: 1, Action.DECEIVE: 1}, playbook=None)
    asked = questions(plan(table, fuel_roll()))
    assert (asked["Who resists"].value, asked["Resist with"].value) == (member(table, 1).id, "veils")


def test_a_ship_that_makes_port_on_her_last_supply_is_not_stranded(table):
    fit(table, supplies=1)
    with table.change("Embark") as draft:
        draft.world.journey = Journey(destination="Port", distance=4, progress=2)
        journey.assign(draft.world, Duty.NAVIGATOR, member(table).id)
    arrange(table, dots={Action.STUDY: 1}, playbook=None)
    rolling = play_out(table, travel_roll(), faces=[[6]])
    assert "The ship reaches Port" in verdicts(rolling) and not rolling.follow_ups


def test_a_purchase_is_named(table):
    rolling = play_out(table, shopping_roll(member(table).id), {"Looking for": "Supplies"}, [(2, 1)])
    assert verdicts(rolling)[-1] == "Ada pays for 4 supplies"


def test_a_foe_is_beaten_while_its_damage_clock_is_full(table):
    foe = scene(table)
    arrange(table, dots={Action.BRAWL: 2}, playbook=None)
    clock = table.campaign.find(foe).clocks[0].id
    rolling = play_out(
        table, action_roll(member(table).id, Action.BRAWL), {"Clock": f"{foe}/{clock}"}, [[6, 6]]
    )
    assert verdicts(rolling)[-1].endswith("is beaten") and table.campaign.find(foe).fate is Fate.BEATEN
    figure = table.campaign.find(foe).clone()
    figure.set_clock(clock, 3)
    assert figure.fate is Fate.AT_LARGE
    figure.fate = Fate.DEAD
    figure.set_clock(clock, 4)
    assert figure.fate is Fate.DEAD


def test_a_broken_part_that_is_thrown_out_is_not_said_to_work(table):
    fit(table, "shielding")
    with table.change("Break") as draft:
        take_damage(draft.world.ship, "shielding", 4)
    with table.change("Discard") as draft:
        draft.world.ship.parts.clear()
    (told,) = worth_telling(list(table.journal)[-1].changes)
    assert sentence(told) == "The Kettle parts with Thornibrook 'Indefatigable' Shielding"
