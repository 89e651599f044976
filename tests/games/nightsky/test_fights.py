"""Who may act, and how long a guard or a cover lasts."""

import pytest

from skybuilder.engine.table import view
from skybuilder.games.nightsky.actions.figures import set_current
from skybuilder.games.nightsky.actions.rests import Share, rest
from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.model import Foe, Guard
from skybuilder.games.nightsky.play.rules import PLAY
from skybuilder.games.nightsky.play.trials import attribute_roll
from skybuilder.model.campaign import Status
from skybuilder.model.viewer import PLAYERS
from skybuilder.play import encounters
from skybuilder.play.party import end_session
from tests.games.nightsky.party import attack, edit, give
from tests.support.arranging import arranging
from tests.support.rolls import last_throw, plan, play_out

pytestmark = pytest.mark.usefixtures("fight")


def goal(table, who, answers):
    return last_throw(plan(table, attack(table, who), answers)).forecast.parts[1]


def take_out(table, who, out=True):
    with table.change("Out") as draft:
        encounters.set_out(draft, "e", who, out)


@pytest.mark.parametrize(
    "kill",
    [
        lambda hero: set_current(hero, Attribute.VITALITY, 0),
        lambda hero: setattr(hero, "status", Status.DEAD),
    ],
)
def test_the_dead_are_refused_before_anything_is_asked(table, kill):
    edit(table, "Wren", kill)
    for roll in PLAY.rolls(table.campaign.find("Wren"), table.campaign):
        rolling = plan(table, roll)
        assert rolling.impossible and rolling.fault.startswith("Wren is dead"), roll.title


@pytest.mark.parametrize("combat", [True, False])
def test_a_foe_that_is_out_of_the_fight_tests_but_does_not_attack(table, combat):
    with arranging(table) as campaign:
        campaign.rules.combat = combat
    take_out(table, "Thug")
    refused = plan(table, attack(table, "Thug"))
    assert (refused.impossible, refused.fault) == (
        True,
        "Thug is out of the fight. Bring them back in first.",
    )
    assert plan(table, attribute_roll("Thug", Attribute.DEXTERITY)).waiting_throw
    take_out(table, "Thug", False)
    assert not plan(table, attack(table, "Thug")).fault


def test_a_character_who_is_out_of_the_fight_attacks_nobody_in_it(table):
    take_out(table, "Juno")
    assert [text for _, text in plan(table, attack(table, "Juno")).steps[0].options] == ["Someone else"]


def test_cover_stays_with_the_target_and_is_no_help_in_melee(table):
    give(table, "Juno", "bow")
    edit(table, "Juno", lambda hero: hero.weapons.reverse())
    play_out(table, attack(table, "Wren"), {"Target": "Thug", "Distance, m": 25, "Their cover": 2}, [[1]])
    assert goal(table, "Juno", {"Target": "Thug"}) == "Defence 10, cover +4"
    blow = play_out(table, attack(table, "Wren"), {"Distance, m": 1}, [[1]])
    assert last_throw(blow).forecast.parts[1] == "Defence 10"
    assert goal(table, "Juno", {"Target": "Thug"}) == "Defence 10, cover +4"
    assert goal(table, "Wren", {"Their cover": 1}) == "Defence 10, cover +2"


@pytest.mark.parametrize("status", [Status.ABSENT, Status.DEAD])
def test_the_guard_of_someone_who_left_the_order_ends_with_the_encounter(table, status):
    play_out(table, attack(table, "Juno"), {"Target": "Thug"}, [[1]])
    edit(table, "Juno", lambda hero: setattr(hero, "stance", Guard.OPEN))
    edit(table, "Juno", lambda hero: setattr(hero, "status", status))
    with table.change("End") as draft:
        encounters.end(draft)
    assert table.campaign.find("Juno").conditions() == []


@pytest.mark.parametrize(("fighting", "left"), [(True, [Guard.UNAWARE]), (False, [])])
@pytest.mark.parametrize(
    "pause",
    [lambda draft: rest(draft, "Sleep", {"Juno": Share(values={Attribute.VITALITY: 15})}), end_session],
)
def test_a_rest_or_a_session_s_end_lifts_a_guard_outside_an_encounter(table, fighting, left, pause):
    with arranging(table) as campaign:
        campaign.in_session = True
    if not fighting:
        with table.change("End") as draft:
            encounters.end(draft)
    edit(table, "Juno", lambda hero: setattr(hero, "stance", Guard.UNAWARE))
    with table.change("Pause") as draft:
        pause(draft)
    assert table.campaign.find("Juno").conditions() == left


@pytest.mark.parametrize(("who", "whom"), [("Thug", "Juno"), ("Juno", "Thug")])
def test_a_guard_does_not_wait_out_the_encounter_in_the_trash(table, who, whom):
    play_out(table, attack(table, who), {"Target": whom}, [[1]])
    for step in (lambda draft: draft.discard(who), encounters.end, lambda draft: draft.restore(who)):
        with table.change("Step") as draft:
            step(draft)
    assert table.campaign.find(who).conditions() == []
    table.undo()
    table.undo()
    assert [*table.campaign.trash, *table.campaign.npc_trash][-1].exposure is Guard.ATTACKED


@pytest.mark.parametrize("gm", [True, False])
def test_a_reserve_rolls_for_the_order_of_the_round_in_which_it_arrives(table, gm):
    with table.change("Reserves") as draft:
        encounters.enter(draft, "e", Foe(id="Wolf", name="Werewolf", public_name="Wolf"), arrives=2)
        encounters.enter(draft, "e", Foe(id="Spy", name="Spy"), arrives=2, hidden=True)
    play_out(table, encounters.order_roll(), {}, [[9], [5], [1]])
    told = list(view(table, PLAYERS).latest_entries())
    plan(table, encounters.order_roll(next_round=True), {}, [[2], [2], [2], [19]], gm).set_aside()
    assert list(view(table, PLAYERS).latest_entries()) == told
    rolling = play_out(table, encounters.order_roll(next_round=True), {}, [[1], [1], [1], [20]], gm)
    order = table.campaign.board.running.order
    assert (order[0], order[-1]) == ("Wolf", "Spy")
    read = str([entry.lines for entry in view(table, PLAYERS).latest_entries()])
    read += "" if gm else str(rolling.steps)
    assert "Wolf arrives" in read and "Werewolf" not in read and "Spy" not in read
