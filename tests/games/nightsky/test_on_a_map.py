"""Fights in metres: what the map suggests, stray shots, thrown weapons, and a turn's action."""

import pytest

from skybuilder.app.actions.tokens import move_token
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.games.nightsky.actions.rests import Share, rest
from skybuilder.games.nightsky.actions.things import pick_up
from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.model import Foe
from skybuilder.games.nightsky.play.deeds import wait_for
from skybuilder.model.campaign import ToPlayers
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.play import budget, encounters
from skybuilder.play.deeds import aim, deeds, usual_attack, watch_for
from skybuilder.play.rules import TARGET
from tests.games.nightsky.party import attack, edit, give
from tests.support.mapped_fights import lay_map, layer, question, wall_before
from tests.support.rolls import last_throw, plan, play_out, restarted, verdicts

pytestmark = pytest.mark.usefixtures("fight")
THUG = {TARGET: "Thug"}


def shot(table, answers=None, faces=()):
    return plan(table, attack(table, "Wren"), THUG | (answers or {}), faces)


def wounds(table, who):
    return [wound.name for wound in table.campaign.find(who).wounds]


def take_turns(table):
    """Wren, Juno, and then the thug."""
    play_out(table, encounters.order_roll(), {}, [[20], [15], [1]])


@pytest.mark.parametrize(
    ("spaces", "metres", "score"),
    [
        (25, None, "Dexterity 13, range −4"),
        (9, None, "Dexterity 13"),
        (10, None, "Dexterity 13, range −2"),
        (10, 2, "Dexterity 13, range −4"),
        (2, None, "Strength 12"),
        (1, 5, "Strength 12"),
    ],
)
def test_the_map_gives_the_increment_and_the_reach(table, spaces, metres, score):
    lay_map(table, {"Wren": (0, 0), "Thug": (spaces, 0)}, metres=metres)
    assert last_throw(shot(table)).forecast.parts[0] == score


def test_a_suggestion_is_overruled_for_one_roll_only(table):
    lay_map(table, {"Wren": (0, 0), "Thug": (25, 0)}, obstacles=layer({(24, 0): "c"}))
    assert question(shot(table), "Their cover").source == "From the map: behind the crates (a ruling)"
    overruled = play_out(table, attack(table, "Wren"), THUG | {"Distance, m": 5, "Their cover": 0}, [[1]])
    assert last_throw(overruled).forecast.parts == ("Dexterity 13", "Defence 10")
    assert last_throw(shot(table)).forecast.parts == ("Dexterity 13, range −4", "Defence 10, cover +2")


def test_a_wall_stops_a_shot_unless_the_referee_says_otherwise(table):
    lay_map(table, {"Wren": (0, 0), "Thug": (8, 0)}, walls=wall_before(4))
    assert shot(table).fault == "A wall is in the way."
    assert last_throw(shot(table, {"Attack anyway": True})).forecast.parts[1] == "Defence 10, cover +4"


def test_an_ordinary_attack_waits_for_nothing_but_its_target(table):
    lay_map(table, {"Wren": (0, 0), "Thug": (12, 0), "Juno": (11, 0)})
    take_turns(table)
    offered = deeds(table, GM, "Wren")
    assert [deed.label for deed in offered if deed.is_main] == ["Bow · 12", "Hold"]
    assert aim(table, GM, usual_attack(offered), "Thug").words == "12 m · d20+1 to beat 10: needs 10+ · 55%"


@pytest.mark.parametrize(
    ("metres", "face", "hit"), [(8, 15, []), (8, 16, ["Pierce"]), (25, 15, []), (25, 16, ["Pierce"])]
)
def test_a_miss_hits_whoever_is_beside_the_target_one_time_in_four(table, metres, face, hit):
    lay_map(table, {"Wren": (0, 0), "Thug": (metres, 0), "Juno": (metres + 1, 1)})
    play_out(table, attack(table, "Wren"), THUG, [[1], [face]])
    assert (wounds(table, "Juno"), wounds(table, "Thug")) == (hit, [])
    assert table.campaign.find("Juno").current(Attribute.VITALITY) == 14 - 4 * len(hit)


@pytest.mark.parametrize(
    ("juno", "answers", "face"),
    [((10, 0), {}, 1), ((9, 0), {}, 20), ((9, 0), {"Others are near them": False}, 1)],
)
def test_no_shot_strays_from_a_hit_or_with_nobody_near(table, juno, answers, face):
    lay_map(table, {"Wren": (0, 0), "Thug": (8, 0), "Juno": juno})
    assert shot(table, answers, [[face]]).complete


def test_without_a_map_the_referee_says_who_is_near_and_a_die_picks_among_them(table):
    with table.change("Join") as draft:
        encounters.enter(draft, "e", Foe(id="Cur", name="Cur"))
    assert shot(table, {}, [[1]]).complete
    answers = THUG | {"Others are near them": True, "Who is near": "Juno\nCur"}
    stray = play_out(table, attack(table, "Wren"), answers, [[1], [17], [2]])
    assert last_throw(stray).forecast.parts == ("1: Cur", "2: Juno")
    assert verdicts(stray)[-1] == "The stray shot hits Juno, dealing a piercing wound: 7 against 5"


def test_a_hidden_foe_is_in_danger_only_if_the_referee_says_so(table):
    with table.change("Lurk") as draft:
        draft.add_npc(Foe(id="Spy", name="Spy", encounter="e")).to_players = ToPlayers.HIDDEN
    lay_map(table, {"Wren": (0, 0), "Thug": (8, 0), "Spy": (9, 0)})
    miss = shot(table, {}, [[1]])
    assert miss.complete and "A hidden foe is near" in str(miss.steps)
    assert "hidden" not in str(plan(table, attack(table, "Wren"), THUG, [[1]], gm=False).steps)
    play_out(
        table, attack(table, "Wren"), THUG | {"Others are near them": True, "Who is near": "Spy"}, [[1], [19]]
    )
    assert wounds(table, "Spy") == ["Pierce"]


def end_fight(table):
    with table.change("End") as draft:
        encounters.end(draft)


@pytest.mark.parametrize(
    "fetch",
    [lambda table: send(table, pick_up.request("Juno", "hatchet")), end_fight, lambda table: table.undo()],
)
def test_a_thrown_weapon_is_gone_until_it_is_picked_up(table, fetch):
    play_out(table, attack(table, "Juno"), THUG | {"Distance, m": 3}, [[1]])
    assert "throws Hatchet" in table.journal[-1].lines[-1]
    later = restarted(table)
    assert "Pick it up first" in plan(later, attack(later, "Juno")).fault
    assert [deed.label for deed in deeds(later, GM, "Juno") if deed.is_main] == [
        "Bare hands",
        "Pick up Hatchet",
    ]
    fetch(table)
    assert not table.campaign.find("Juno").weapons[0].thrown


def test_a_throw_outside_an_encounter_is_not_counted(table):
    end_fight(table)
    play_out(table, attack(table, "Juno"), {TARGET: "Someone else", "Distance, m": 3}, [[1]])
    assert not table.campaign.find("Juno").weapons[0].thrown


def test_a_turn_has_one_attack_and_going_back_gives_no_other(table):
    take_turns(table)
    play_out(table, attack(table, "Wren"), THUG, [[1]])
    for step in (encounters.next_turn, encounters.previous_turn):
        send(table, step.request())
    assert "no action left" in shot(restarted(table)).fault
    play_out(table, attack(table, "Wren"), THUG | {budget.ANOTHER_ACTION: True}, [[1]])
    assert table.campaign.find("Wren").weapons[0].shots == 10


def test_a_held_action_keeps_its_trigger_until_it_is_taken(table):
    take_turns(table)
    send(table, wait_for.request("Wren", "when it leaves the door"))
    assert "no action left" in shot(table).fault
    send(table, encounters.next_turn.request())
    with pytest.raises(NotPossible, match="not their turn"):
        send(table, wait_for.request("Wren", "again"))
    assert [each.text for each in watch_for(restarted(table), GM)] == [
        "Wren holds: “when it leaves the door”"
    ]
    play_out(table, attack(table, "Wren"), THUG, [[1]])
    assert (watch_for(table, GM), budget.left(table.campaign, table.campaign.find("Juno")).actions) == ([], 1)


def test_movement_has_no_limit_and_a_long_drop_offers_a_test(table):
    lay_map(table, {"Wren": (0, 0)}, heights=layer({(0, 0): "3"}))
    take_turns(table)
    assert [roll.title for roll in send(table, move_token.request("Wren", (1, 0), True))] == [
        "Test · Dexterity"
    ]
    assert send(table, move_token.request("Wren", (29, 7))) == []
    assert budget.spent(table.campaign, "Wren").movement == 29


def test_low_vitality_is_a_warning_until_a_rest(table):
    give(table, "Wren", "pierce")
    assert watch_for(table, GM) == []
    give(table, "Wren", "bruise")
    assert [each.text for each in watch_for(table, GM)] == ["Wren has 4 vitality left, and dies at 0"]
    send(table, rest.request("A bandage", {"Wren": Share(healed=[table.campaign.find("Wren").wounds[0].id])}))
    assert watch_for(table, GM) == []


def test_the_players_see_a_foe_attack_without_a_list_of_its_weapons(table):
    give(table, "Thug", "bow")
    lay_map(table, {"Wren": (0, 0), "Thug": (12, 0)})
    theirs = deeds(table, PLAYERS, "Thug")
    assert [deed.label for deed in theirs if deed.is_main] == ["Attack"] and "Bow" not in str(theirs)
    play_out(table, usual_attack(theirs), {TARGET: "Wren"}, [[20]], gm=False)
    assert wounds(table, "Wren") == ["Pierce"]


def test_a_foe_at_vitality_0_is_dead_and_skipped(table):
    edit(table, "Thug", lambda foe: foe.scores.update({Attribute.VITALITY: 4}))
    take_turns(table)
    assert verdicts(play_out(table, attack(table, "Wren"), THUG, [[20]]))[-1] == "Thug dies"
    send(table, encounters.next_turn.request())
    assert encounters.needs_order(table.campaign) and deeds(table, GM, "Thug") == []


def test_the_chance_told_of_an_attack_is_that_of_any_hit(table):
    lay_map(table, {"Juno": (0, 0), "Thug": (1, 0)})
    assert aim(table, GM, attack(table, "Juno"), "Thug").odds.endswith("needs 6+ · 75%")


def test_a_second_throw_says_what_it_is_for(table):
    lay_map(table, {"Wren": (0, 0), "Thug": (8, 0), "Juno": (9, 0)})
    assert shot(table, faces=[[1]]).waiting_throw.forecast.summary.startswith("Stray shot: d20")
