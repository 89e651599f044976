"""Riding along on a map."""

import pytest

from skybuilder.app.actions.tokens import move_token, place_token
from skybuilder.app.sending import send
from skybuilder.games.skys_limit import buying
from skybuilder.games.skys_limit.actions.gear import stop_ride
from skybuilder.games.skys_limit.content import Skill
from skybuilder.games.skys_limit.play.passengers import take_passengers
from skybuilder.model.viewer import Viewer
from skybuilder.play.rolling import Rolling
from skybuilder.play.steps import Question
from tests.games.skys_limit.scene import take
from tests.support.mapped_fights import lay_map
from tests.support.rolls import plan, play_out, restarted

SET_OFF = "Set off · Pack Ox"


def place_of(scene, key):
    return scene.table.campaign.map_in_play().tokens[key].at


@pytest.fixture
def riding(scene):
    """Ana is to act, on an ox with two seats, and has the thug behind her."""
    scene.give("pack-ox")
    with scene.change() as draft:
        buying.set_start(draft.record("ana"), take(Skill, "riding"), 60)
    scene.fight()
    scene.turns(1)
    lay_map(scene.table, {"ana": (2, 4), "thug": (1, 4)})
    scene.play(SET_OFF)
    play_out(scene.table, take_passengers("ana"), {"Who rides along": "thug"})
    return scene


def test_a_passenger_follows_in_the_same_step_until_they_move_by_themselves(riding):
    riding.table = restarted(riding.table)
    send(riding.table, move_token.request("ana", (12, 4)))
    assert place_of(riding, "thug")[0] == 11
    riding.table.undo()
    assert place_of(riding, "thug") == (1, 4)
    riding.turns(1)
    send(riding.table, move_token.request("thug", (0, 4)))
    riding.turns(1)
    send(riding.table, move_token.request("ana", (12, 4)))
    assert place_of(riding, "thug") == (0, 4)


def test_a_new_start_has_empty_seats_and_a_player_cannot_carry_off_a_foe(riding):
    send(riding.table, stop_ride.request("ana", riding.ana.gear[0].id))
    assert "spare seat" in plan(riding.table, take_passengers("ana")).fault
    riding.play(SET_OFF)
    send(riding.table, move_token.request("ana", (12, 4)))
    assert place_of(riding, "thug") == (1, 4)
    riding.table.undo()
    steps = Rolling(riding.table, take_passengers("ana"), viewer=Viewer(False, "ana")).steps
    assert [step.options for step in steps if isinstance(step, Question)] == [()]


def test_a_passenger_follows_a_driver_whom_the_gm_places_until_they_are_put_down_elsewhere(riding):
    def put(key, at):
        send(riding.table, place_token.request(key, riding.table.campaign.board.running.id, at))

    riding.turns(1)
    put("thug", (3, 4))
    put("ana", (20, 4))
    assert place_of(riding, "thug")[0] == 19
    put("thug", (10, 4))
    put("ana", (25, 4))
    assert place_of(riding, "thug") == (10, 4)
