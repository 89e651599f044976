"""What a turn allows, what counts down, and what to watch for. The thug acts first, and then Ana."""

import pytest

from skybuilder.app.sending import send
from skybuilder.games.skys_limit import arms, inventory, scores, worked_out
from skybuilder.games.skys_limit.actions.calendar import pass_time
from skybuilder.games.skys_limit.actions.gear import pick_up_thrown
from skybuilder.games.skys_limit.actions.health import add_condition
from skybuilder.games.skys_limit.content import Ability, Condition, Effect, EffectType, Gear, Item, Spell
from skybuilder.games.skys_limit.model import Breath, Ongoing, Place
from skybuilder.games.skys_limit.play.deeds import hold_hand_action, retrieve, use_talk_action
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.play import budget, encounters, offers
from skybuilder.play.deeds import deeds, watch_for
from tests.games.skys_limit.scene import CONTENT, THUG, take
from tests.support.rolls import last_throw, plan, restarted

MISS = [[90]]


@pytest.fixture
def turn(fight):
    fight.turns(1)
    return fight


def left(scene):
    rest = budget.left(scene.table.campaign, scene.ana)
    return rest.movement, rest.actions


def main_deeds(scene):
    return [deed.label for deed in deeds(scene.table, GM, "ana") if deed.is_main]


def watched(scene, viewer=GM):
    return [each.text for each in watch_for(scene.table, viewer)]


def end_fight(scene):
    with scene.change() as draft:
        encounters.end(draft)


def rest(scene):
    send(scene.table, pass_time.request(0, 1, {}))


def test_a_turn_has_two_hand_actions_and_going_back_gives_no_more(turn):
    turn.give("red-tonic")
    turn.put(damage=5, spells=[take(Spell, "ember-dart")])
    turn.play("Use Red Tonic")
    turn.play("Cast Ember Dart", THUG, MISS)
    turn.turns(1)
    send(turn.table, encounters.previous_turn.request())
    turn.table = restarted(turn.table)
    assert "no action left" in plan(turn.table, turn.roll("Attack · Unarmed"), THUG).fault
    turn.play("Attack · Unarmed", THUG | {budget.ANOTHER_ACTION: True}, MISS)
    turn.turns(2)
    assert left(turn) == (30, 2)


def test_drawing_takes_a_hand_action_once(turn):
    turn.give("sword")
    with turn.change() as draft:
        inventory.move(draft.record("ana"), turn.ana.gear[0].id, Place.CARRIED)
    turn.play("Attack · Sword", THUG, MISS)
    assert (left(turn), turn.ana.gear[0].place) == ((30, 0), Place.HANDS)


def test_deeds_hold_all_that_they_can_do_with_the_best_weapon_first(turn):
    turn.give("riot-shield", "sword", "red-tonic", "rail-rifle")
    turn.put(damage=5, spells=[take(Spell, "ember-dart")], abilities=[take(Ability, "adrenaline")])
    assert main_deeds(turn) == [
        "Sword",
        "Riot Shield",
        "Ember Dart · 3 MP",
        "Use Red Tonic",
        "Talk · 1",
        "Hold",
    ]
    assert {"Rail Rifle", "Unarmed", "Adrenaline · 2", "Fall"} <= {
        d.label for d in deeds(turn.table, GM, "ana")
    }
    send(turn.table, use_talk_action.request("ana"))
    assert "Talk · 1" not in main_deeds(turn) and left(turn) == (25, 2)  # The shield costs 5 m.
    assert offers.reminders(turn.table, PLAYERS, "ana") == ["The talk action is used."]
    turn.turns(2)
    assert "Talk · 1" in main_deeds(turn)


@pytest.mark.parametrize(
    "then", [lambda s: s.play("Attack · Unarmed", THUG, MISS), lambda s: s.turns(1), end_fight]
)
def test_a_held_hand_action_is_offered_until_it_is_taken_or_lapses(turn, then):
    send(turn.table, hold_hand_action.request("ana", "if he draws"))
    turn.play("Attack · Unarmed", THUG, MISS)
    assert left(turn) == (30, 0)
    turn.turns(1)
    assert watched(turn, PLAYERS) == ["Ana holds: “if he draws”"]
    then(turn)
    assert watched(turn) == []


@pytest.mark.parametrize(
    "fetch",
    [
        lambda s: send(s.table, retrieve.request("ana")),
        lambda s: send(s.table, pick_up_thrown.request("ana")),
        lambda s: s.table.undo(),
        end_fight,
        rest,
    ],
)
def test_a_thrown_weapon_is_spent_and_never_lost(turn, fetch):
    turn.give("throwing-knife")
    before = turn.ana.gear
    turn.play("Attack · Throwing Knife", THUG, MISS)
    assert turn.table.journal[-1].lines[-1] == "Ana throws Throwing Knife"
    assert (restarted(turn.table).campaign.find("ana").gear, main_deeds(turn)[0]) == ([], "Unarmed")
    fetch(turn)
    assert (turn.ana.gear, turn.ana.thrown) == (before, [])


def test_a_stack_is_thrown_one_at_a_time(fight):
    with fight.change() as draft:
        inventory.add(draft.record("ana"), take(Item, "throwing-knife"), 3)
    for _ in range(2):
        fight.play("Attack · Throwing Knife", THUG, MISS)
    assert main_deeds(fight)[0] == "Throwing Knife · 1"
    end_fight(fight)
    assert [held.count for held in fight.ana.gear] == [3]


def test_the_players_see_only_the_weapons_that_a_foe_has_ready(fight):
    fight.give("sword", "rail-rifle", "red-tonic", to="thug")
    fight.put("thug", spells=[take(Spell, "ember-dart")], abilities=[take(Ability, "adrenaline")])
    labels = [deed.label for deed in deeds(fight.table, PLAYERS, "thug")]
    assert labels[:3] == ["Sword", "Unarmed", "Spell or item by name"]
    assert not any(word in str(labels) for word in ("Rail", "Tonic", "Ember", "Adrenaline"))


def knock_out(scene, answers):
    scene.play("Attack · Unarmed", THUG | {"Knock them out": True} | answers, [[3], [90], [1]])


def test_waking_counts_down_once_a_round(turn):
    knock_out(turn, {"Rounds until they wake": 2})
    turn.turns(1)
    for step in (encounters.previous_turn, encounters.next_turn):
        send(turn.table, step.request())
    assert (watched(turn), watched(turn, PLAYERS)) == (["Thug wakes in 1 round"], [])
    turn.turns(1)
    assert not turn.thug.knocked_out and turn.table.campaign.board.running.acting == "ana"
    turn.turns(1)
    assert turn.table.campaign.board.running.acting == "thug"


def test_a_knockout_without_a_count_lasts_until_an_hour_passes(turn):
    knock_out(turn, {"Rounds until they wake": 0})
    turn.turns(6)
    assert turn.thug.knocked_out
    rest(turn)
    assert not turn.thug.knocked_out


def afflict(scene, key):
    send(scene.table, add_condition.request("ana", take(Condition, key)))


def test_a_condition_has_its_effects_for_its_turns(fight):
    afflict(fight, "winded")
    afflict(fight, "winded")
    afflict(fight, "hurt-arm")
    fight.turns(1)
    assert left(fight) == (15, 0)
    fight.turns(2)
    assert (left(fight), [each.name for each in fight.ana.conditions]) == ((30, 1), ["Hurt Arm"])


@pytest.mark.parametrize("pause", [end_fight, rest])
def test_only_a_condition_that_counts_turns_ends_with_the_encounter_or_an_hour(fight, pause):
    afflict(fight, "dazed")
    afflict(fight, "limping")
    pause(fight)
    assert [each.name for each in fight.ana.conditions] == ["Limping"]


def test_damage_is_traded_for_a_listed_condition_with_its_effects(turn):
    answers = THUG | {"Trade damage for an effect": True, "Effect": "limping"}
    turn.play("Attack · Unarmed", answers, [[20], [90], [6]])
    assert (turn.thug.damage, scores.movement(turn.thug)) == (0, 15)


@pytest.mark.parametrize(
    ("fields", "warning"),
    [
        (
            {"ongoing": [Ongoing(name="Venom", hp=-3, rounds=2)]},
            "Ana loses 3 HP to Venom at the start of their turn",
        ),
        (
            {"ongoing": [Ongoing(name="Venom", hp=-3, rounds=2)], "damage": 42},
            "Ana goes down to Venom at the start of their turn",
        ),
        ({"airless": Breath(rounds=11)}, "Ana has breath for 1 more round"),
        ({"airless": Breath(rounds=12)}, "Ana is suffocating, at 1d3 a round"),
    ],
)
def test_warnings_come_on_anothers_turn(fight, fields, warning):
    fight.put(**fields)
    assert watched(fight, PLAYERS) == [warning]


def test_screen_paper_and_tray_agree_on_an_attacks_number(fight):
    sight = Gear(name="Sight", effects=[Effect(type=EffectType.SKILL_BONUS, amount=5, skill="pistol")])
    with fight.change() as draft:
        inventory.add(draft.record("ana"), sight)
    fight.give("slug-pistol")
    pistol = take(Item, "slug-pistol")
    assert "Pistol 35" in arms.figures_for(fight.ana, CONTENT, pistol)
    assert "Pistol 35" in worked_out.figures(fight.ana, CONTENT, pistol)
    shot = plan(fight.table, fight.roll("Attack · Slug Pistol"), THUG)
    assert last_throw(shot).forecast.summary.startswith("Under 35")
