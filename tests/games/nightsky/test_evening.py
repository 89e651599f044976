"""The evening that the window's test plays, through actions and rolls alone."""

from functools import partial

from skybuilder.app.actions import encounters as scenes
from skybuilder.app.actions.npcs import new_npc
from skybuilder.app.actions.sessions import end_session, start_session
from skybuilder.app.actions.texts import type_name
from skybuilder.app.catalogue import actions_of, arguments_model
from skybuilder.games.nightsky.actions.rests import Share, rest
from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.play.trials import attribute_roll
from skybuilder.play.encounters import next_turn, order_roll
from tests.games.nightsky.evening import EXPECTED, numbers
from tests.games.nightsky.party import attack, party
from tests.support.rolls import play_out
from tests.support.without_qt import assert_plays_without_qt, send_as_data


def play():
    table = party()
    do, roll = partial(send_as_data, table), partial(play_out, table)
    do(start_session.request())
    roll(attribute_roll("Juno", Attribute.STRENGTH), {"Target": 15, "Favourable": 1, "Crowbar": True}, [[7]])
    fall = {"Change an attribute": True, "Which": "VIT", "By": -2, "Suffer a wound": True, "Wound": "sprain"}
    roll(attribute_roll("Wren", Attribute.DEXTERITY), fall, [[2]])
    do(type_name.request(original := do(new_npc.request()), "Wrecker"))
    do(scenes.start_encounter.request(do(scenes.prepare_with_foes.request("The stair", [original]))))
    wrecker = table.campaign.npcs[-1].id
    roll(order_roll(next_round=True), {}, [[12], [13], [5]])
    roll(attack(table, "Wren"), {"Target": wrecker, "Distance, m": 20, "Their cover": 1}, [[16]])
    do(next_turn.request())
    roll(attack(table, "Juno"), {"Target": wrecker, "Reckless": True}, [[11], [8]])
    do(next_turn.request())
    roll(attack(table, wrecker), {"Target": "Juno"}, [[15]])
    table.undo()
    roll(attack(table, wrecker), {"Target": "Juno"}, [[6]])
    roll(order_roll(next_round=True), {}, [[20], [3], [2]])
    roll(attack(table, "Wren"), {"Distance, m": 1}, [[7], [8]])
    do(scenes.end_encounter.request({}))
    bruise = table.campaign.find("Juno").wounds[0].id
    shares = {"Wren": Share(values={Attribute.VITALITY: 9}), "Juno": Share(healed=[bruise])}
    do(rest.request("A night by the stove", shares))
    do(end_session.request())
    return table


def test_the_journal_tells_each_event_once():
    table = play()
    told = "\n".join(line for entry in table.journal if not entry.retracted for line in entry.lines)
    assert numbers(table.campaign) == EXPECTED
    assert [told.count(words) for words in ("a gash", "breaks", "Wren now has 11 arrows")] == [1, 1, 1]


def test_the_evening_needs_no_qt():
    assert_plays_without_qt(__name__)


def test_every_action_takes_plain_data():
    for action in actions_of("nightsky").values():
        assert arguments_model(action).model_json_schema()["title"] == action.id
