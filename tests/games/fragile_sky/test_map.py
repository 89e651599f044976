"""What the map fills in: distance, cover, sight, arcs, blasts, smoke, falls and turn order."""

import pytest

from skybuilder.app.actions import maps, tokens
from skybuilder.basics.errors import NotPossible
from skybuilder.games.fragile_sky import grapples
from skybuilder.games.fragile_sky.actions import fighters
from skybuilder.games.fragile_sky.content import GRAPPLED
from skybuilder.games.fragile_sky.model import Stance
from skybuilder.games.fragile_sky.play import contests, skills, wounds
from skybuilder.games.fragile_sky.play.attacks import pick_up
from skybuilder.games.fragile_sky.play.grenade import MARK
from skybuilder.games.fragile_sky.play.menu import wield
from skybuilder.model.maps import Grid, Layer
from skybuilder.play import encounters
from tests.games.fragile_sky.fight import Fight, asked, dice
from tests.support.rolls import last_throw, plan, verdicts

WALL = "4000 0 4000 9000"


def test_twelve_steps_cost_a_medium_gun_a_die():
    rolling = Fight("assault-rifle").on_map(ada=(0, 0), x=(12, 4)).aim()
    assert (asked(rolling, "Distance in steps").value, dice(rolling)) == (12, 2)
    assert "range −1D" in last_throw(rolling).forecast.parts and rolling.awaited is None


@pytest.mark.parametrize(
    "crates, cover, source", [((7, 0), "Partial", "behind the crates"), ((1, 0), "None", "in the open")]
)
def test_cover_counts_beside_the_target_and_not_beside_the_shooter(crates, cover, source):
    fight = Fight("carbine").on_map(ada=(0, 0), x=(8, 0)).paint(Layer.OBSTACLES, "c", crates)
    question = asked(fight.aim(), "Cover")
    assert (question.value, question.source) == (cover, f"From the map: {source}")


def test_a_wall_leaves_no_line_unless_the_user_says_so():
    fight = Fight("carbine").on_map(ada=(0, 0), x=(8, 0), walls=WALL)
    assert fight.aim().fault == "A wall is in the way."
    forced = fight.aim(**{"No line to X: try anyway": True})
    assert last_throw(forced).forecast.summary == "4D at difficulty 6"


def test_overruling_the_map_holds_for_one_roll_and_one_target():
    fight = Fight("carbine").on_map(ada=(0, 0), x=(8, 0), y=(0, 3))

    def line(rolling):
        return asked(rolling, "Distance in steps").value, asked(rolling, "Cover").value

    rolling = fight.aim(Distance_in_steps=25, Cover="Heavy")
    assert (line(rolling), dice(rolling)) == ((25, "Heavy"), 2)
    rolling.aim_at("y")
    assert line(rolling) == (3, "None")
    fight.attack([1, 1], [3], Distance_in_steps=25, Cover="Heavy")
    assert line(fight.aim()) == (8, "None")


def test_point_blank_and_reach():
    assert dice(Fight("carbine").on_map(ada=(0, 0), x=(1, 1)).aim()) == 3
    spear = Fight("spear").on_map(ada=(0, 0), x=(2, 0), y=(3, 0))
    assert spear.aim().waiting_throw
    assert spear.aim(Target="y").fault == "Spear reaches 2 steps, and Y is 3 away. Move closer first."
    assert spear.aim(Target="y", Distance_in_steps=2).waiting_throw
    assert "2 away" in plan(spear.table, contests.grapple("ada"), {"Target": "x"}).fault
    assert Fight("knife").on_map(ada=(3, 0), x=(4, 0), walls=WALL).aim().fault == "A wall is in the way."


def test_first_aid_needs_the_patient_beside_the_medic():
    fight = Fight().on_map(ada=(0, 0), bo=(3, 0))
    fight.send(fighters.mark_harm.request("bo", 9))
    assert "Bo is 3 away" in plan(fight.table, wounds.stabilize("ada")).fault
    fight.place("ada", (2, 0))
    assert plan(fight.table, wounds.stabilize("ada")).waiting_throw


@pytest.mark.parametrize("second, fault", [((1, 5), ""), ((0, 5), "The targets are more than 90° apart.")])
def test_area_denial_keeps_to_a_right_angle(second, fault):
    fight = Fight("machine-gun").on_map(ada=(1, 0), x=(6, 0), y=second)
    assert fight.aim(Area_denial=True, Target="x\ny").fault == fault
    if fault:
        rolling = fight.aim(Area_denial=True, Target="x\ny", Sweep_that_wide_anyway=True)
        assert rolling.awaited.label == "X’s response"


def throw(fight, at, *faces, **answers):
    return plan(fight.table, wield("ada", fight.held), {MARK: f"{at[0]},{at[1]}", **answers}, faces)


@pytest.mark.parametrize("grid, spaces", [(Grid.SQUARES, 49), (Grid.HEXES, 37)])
def test_a_blast_of_radius_three(grid, spaces):
    fight = Fight("frag-grenade").on_map(ada=(0, 5), x=(9, 5), y=(10, 5), grid=grid)
    rolling = throw(fight, (6, 5), [6, 1, 1])
    assert len(rolling.shaded) == spaces
    rolling.apply()
    assert [fight[key].harm for key in ("ada", "x", "y")] == [0, 4, 0]


def test_throwing_range_and_walls():
    fight = Fight("frag-grenade").on_map(ada=(0, 0))
    assert [dice(throw(fight, (steps, 0))) for steps in (7, 8, 21)] == [3, 2, 2]
    assert throw(fight, (22, 0)).fault == "Ada can throw 21 steps at most."
    assert plan(fight.table, wield("ada", fight.held), {MARK: "99,99"}).awaited.label == MARK
    fight = Fight("frag-grenade").on_map(ada=(0, 8), x=(4, 0), y=(2, 0), walls=WALL)
    assert throw(fight, (6, 0)).fault == "A wall is in the way."
    throw(fight, (3, 0), [6, 1]).apply()
    assert (fight["x"].harm, fight["y"].harm) == (0, 4)


def test_a_miss_moves_the_blast_and_keeps_what_the_user_overruled():
    fight = Fight("frag-grenade").on_map(ada=(0, 5), x=(3, 5), y=(10, 5), z=(7, 5))
    rolling = throw(fight, (6, 5), [1, 1, 1], [3], Z=False)
    assert "Lands one step east" in verdicts(rolling) and (10, 5) in rolling.shaded
    rolling.apply()
    assert [fight[key].harm for key in "xyz"] == [0, 4, 0]


def test_a_stray_grenade_passes_no_wall():
    fight = Fight("frag-grenade").on_map(ada=(0, 8), x=(5, 2), y=(0, 2), walls=WALL)
    throw(fight, (3, 2), [1, 1, 1], [3]).apply()
    assert (fight["x"].harm, fight["y"].harm) == (0, 4)


def test_smoke_stops_sight_through_a_restart_until_it_clears():
    fight = Fight("smoke-grenade").on_map(ada=(0, 0), x=(12, 0)).begin("ada")
    throw(fight, (6, 0), [6, 1, 1]).apply()
    fight.table.undo()
    assert not fight.table.campaign.map_in_play().clouds
    fight.table.redo()
    fight.restart()
    shot = fight.give("ada", "carbine")
    fight.next_turn(15)
    assert (fight.running.round, plan(fight.table, shot, {"Target": "x"}).fault) == (
        4,
        "Smoke is in the way.",
    )
    fight.next_turn(5)
    assert plan(fight.table, shot, {"Target": "x"}).waiting_throw


def test_a_smoke_grenade_saved_without_its_effect_can_still_leave_smoke():
    fight = Fight("smoke-grenade", effects=[]).on_map(ada=(0, 0))
    throw(fight, (6, 0), [6, 1, 1], **{"It leaves smoke": True}).apply()
    assert len(fight.table.campaign.map_in_play().clouds) == 1


def test_a_jump_is_followed_by_its_fall_which_takes_no_action():
    fight = Fight().on_map(ada=(0, 0)).paint(Layer.HEIGHTS, "7", (0, 0)).begin("ada")
    (fall,) = fight.move("ada", (1, 0), jump=True)
    fight.play(fall, {}, [6, 1, 1])
    assert (fight["ada"].harm, fight.left("ada")) == (3, (5, 1))


def test_turn_order_is_one_choice():
    fight = Fight().on_map(ada=(0, 0), bo=(2, 0), x=(10, 0), y=(20, 0), z=(9, 1))
    fight.order("x")
    assert fight.running.order == ["x", "z", "bo", "ada", "y"]
    fight.order("x", Y=0)
    assert fight.running.order == ["x", "y", "z", "bo", "ada"]


def test_whoever_has_no_token_is_asked_about_as_without_a_map():
    fight = Fight().on_map(ada=(0, 0), x=(10, 0), y=(2, 0), z=(3, 0))
    fight.order("ada", Bo=4)
    assert fight.running.order == ["ada", "y", "z", "bo", "x"]
    assert not asked(fight.aim(Target="bo"), "Distance in steps").source


def test_take_aim_follows_the_move_and_can_be_overruled():
    fight = Fight(skill="take-aim").on_map(ada=(0, 0), x=(4, 0)).begin("ada")
    assert dice(fight.aim()) == 4
    fight.move("ada", (1, 0))
    label = "Take Aim, if you have not moved"
    assert (dice(fight.aim()), asked(fight.aim(), label).source) == (
        3,
        "From the map: moved 1 step this turn",
    )
    assert dice(fight.aim(**{label: True})) == 4
    fight.next_turn(5)
    assert dice(fight.aim()) == 4


@pytest.mark.parametrize("start, charges", [((0, 0), True), ((1, 0), False)])
def test_a_charge_counts_steps_and_not_their_cost(start, charges):
    fight = Fight("knife", "charge").on_map(ada=start, x=(4, 0), rows=1).paint(Layer.GROUND, "R", (2, 0))
    fight.begin("ada").move("ada", (3, 0))
    assert asked(fight.aim(), "Charge, after moving 3 steps").value is charges


def test_last_turns_target_and_the_flank():
    fight = Fight("carbine", "walk-the-fire").begin("ada")
    fight.attack([1] * 4, [3])
    fight.next_turn(5)
    assert (dice(fight.aim()), dice(fight.aim(Target="y"))) == (5, 4)
    fight.next_turn(5)
    assert dice(fight.aim()) == 4
    fight = Fight("carbine", "flanker").on_map(ada=(0, 5), x=(6, 5)).paint(Layer.OBSTACLES, "c", (5, 5))
    assert dice(fight.aim()) == 4
    fight.place("ada", (6, 0))
    assert dice(fight.aim()) == 5


def test_a_skill_for_someone_adjacent_finds_them():
    fight = Fight(skill="body-block").on_map(ada=(0, 0), bo=(1, 1))
    rolling = plan(fight.table, skills.use_skill("ada", "body-block", "Body Block"))
    assert asked(rolling, "Ally who is adjacent").source == "From the map: beside Bo"


def test_a_thrown_weapon_lies_where_its_target_stood():
    fight = Fight("throwing-knife").on_map(ada=(0, 0), x=(4, 0)).begin("ada")
    fight.attack([1, 1, 1], [3])
    assert "has been thrown" in plan(fight.table, wield("ada", fight.held)).fault
    fetch = pick_up("ada", fight.held.id, "Throwing knife")
    assert plan(fight.table, fetch).fault == "It lies 4 steps away."
    fight.move("ada", (3, 0))
    fight.play(fetch)
    assert fight["ada"].at_hand() == [fight.held]


def test_a_held_shot_takes_the_cover_of_the_moment():
    fight = Fight("carbine").on_map(ada=(0, 0), x=(8, 0)).paint(Layer.OBSTACLES, "O", (7, 0))
    fight.order("ada", Bo=9, Y=9, Z=9)
    fight.send(fighters.hold_action.request("ada", "X breaks cover"))
    fight.next_turn()
    assert last_throw(fight.aim()).forecast.summary == "3D at difficulty 6"
    fight.move("x", (8, 4))
    fight.attack([4, 1, 1], [3])
    assert (fight["x"].harm, fight.running.held, fight.left("x")) == (2, {}, (2, 1))
    assert Stance.HOLDING not in fight["ada"].stances


def test_once_the_map_is_gone_distances_are_typed_again():
    fight = Fight().on_map(ada=(0, 0), x=(12, 0))
    fight.send(maps.remove_map.request("fight"))
    assert asked(fight.aim(), "Distance in steps").value == 5
    assert plan(fight.table, encounters.order_roll(), {"Who started it": "ada", "X": 2}).complete


def test_movement_toward_a_critical_ally_is_counted_for_that_way_only():
    fight = Fight(skill="drag-clear").on_map(ada=(10, 5), bo=(22, 5)).begin("ada")
    assert fight.left("ada") == (6, 1)
    fight.do(lambda draft: setattr(draft.record("bo"), "harm", 9))
    with pytest.raises(NotPossible, match="only toward a critical ally"):
        fight.move("ada", (3, 5))
    fight.move("ada", (4, 5))
    fight.table.undo()
    fight.move("ada", (18, 5))
    assert fight.left("ada") == (0, 1)


def test_the_tray_says_when_the_map_has_not_measured():
    def notes(fight):
        return [step.detail for step in fight.aim().steps if "Not measured" in getattr(step, "detail", "")]

    fight = Fight()
    assert notes(fight) == []
    assert notes(fight.on_map(ada=(0, 0))) == ["Not measured: the map does not show X."]
    assert notes(fight.place("x", (3, 0))) == []


def grappling():
    """Ada holds X, and it is X's turn."""
    fight = Fight().on_map(ada=(0, 0), x=(1, 0))
    fight.order("x", Bo=9, Y=9, Z=9)
    fight.do(lambda draft: grapples.seize(draft, "ada", "x"))
    return fight


def test_a_held_token_that_is_put_out_of_reach_is_free():
    fight = grappling().place("x", (1, 1))
    assert fight["x"].is_held
    fight.place("x", (4, 1))
    assert not (fight["x"].has(GRAPPLED) or fight["x"].grappled_by)
    assert "grappled" in str(fight.table.journal[-1]).lower()
    fight.table.undo()
    assert fight["x"].is_held


def test_so_is_one_that_the_gm_lets_walk_away():
    fight = grappling()
    fight.send(tokens.move_token_anyway.request("x", (3, 0)))
    assert not fight["x"].is_held


def test_a_holder_that_is_put_elsewhere_keeps_hold():
    fight = grappling().place("ada", (6, 3))
    assert fight["x"].is_held


def test_whoever_is_dragged_away_loses_their_own_hold():
    fight = grappling().place("bo", (2, 0))
    fight.do(lambda draft: grapples.seize(draft, "x", "bo"))
    fight.place("ada", (8, 5))
    assert fight["x"].is_held and not fight["bo"].is_held


def test_a_held_token_that_is_taken_off_and_put_down_far_away_is_free():
    fight = grappling()
    fight.send(tokens.remove_token.request("x", "fight"))
    assert not fight.place("x", (6, 6))["x"].is_held
