"""The evening that the window's test plays, through actions and rolls alone."""

from functools import partial

from skybuilder.app.actions import encounters as scenes
from skybuilder.app.actions.goods import hand_over
from skybuilder.app.actions.npcs import new_npc
from skybuilder.app.actions.texts import type_name
from skybuilder.app.catalogue import actions_of, arguments_model
from skybuilder.games.fractal.actions import foes, hindrances, sessions, tracks
from skybuilder.games.fractal.content import Wound
from skybuilder.games.fractal.model import Outcome, Reflection
from skybuilder.games.fractal.play.consequences import threat_roll
from skybuilder.games.fractal.play.risks import flaw_roll, risk_roll
from tests.games.fractal.evening import EXPECTED, numbers
from tests.games.fractal.party import party
from tests.support.rolls import play_out
from tests.support.without_qt import assert_plays_without_qt, send_as_data


def play():
    table = party()
    do, roll = partial(send_as_data, table), partial(play_out, table)
    do(sessions.begin_session.request(["Ada", "Bo"]))
    do(tracks.change_xp.request("Ada", "Thief", 2))
    answers = {"Tags": "Locks\nKnots", "Spend a Grit": True, "Where the xp goes": "Thief"}
    (evolve,) = roll(risk_roll("Ada"), answers, [[1, 3, 2, 3]]).follow_ups
    roll(evolve, {"New tag": "Patient"})
    do(type_name.request(original := do(new_npc.request()), "Bailiff"))
    do(foes.resize_track.request(original, 3))
    do(foes.add_knacks.request(original, ["Burly", "Loud"]))
    do(foes.favor_knack.request(original, table.campaign.find(original).knacks[0].id, True))
    do(foes.add_loot.request(original, ["Warrant"]))
    do(hindrances.add_threat.request(original, table.content.take(Wound, "deep-cut")))
    do(scenes.start_encounter.request(do(scenes.prepare_with_foes.request("The quay", [original]))))
    bailiff = table.campaign.npcs[-1]
    roll(risk_roll("Ada", "Brawls"), {"Target": bailiff.id, "Consequence": "Deep cut"}, [[5], [4]])
    roll(threat_roll(bailiff, bailiff.threats[0]), {"Target": "Bo"})
    table.undo()
    roll(risk_roll("Ada", "Brawls"), {}, [[5]])
    do(hand_over.request(bailiff.id, "Ada", {bailiff.extras[0].id: 1}))
    roll(flaw_roll("Bo"), {"Which flaw": "Greedy"})
    do(scenes.end_encounter.request({}))
    do(hindrances.recover_party.request({"Ada": [table.campaign.find("Ada").hindrances[0].id]}))
    do(sessions.reflect_and_end.request({"Bo": [Reflection(outcome=Outcome.THEME_XP, target="Thief")]}))
    return table


def test_the_journal_tells_each_event_once():
    table = play()
    told = "\n".join(line for entry in table.journal if not entry.retracted for line in entry.lines)
    assert numbers(table.campaign) == EXPECTED
    assert [told.count(words) for words in ("overcome", "1 box", "suffers Deep cut")] == [1, 1, 1]
    assert "Bailiff favors “Burly”" in told


def test_the_evening_needs_no_qt():
    assert_plays_without_qt(__name__)


def test_every_action_takes_plain_data():
    for action in actions_of("fractal").values():
        assert arguments_model(action).model_json_schema()["title"] == action.id
