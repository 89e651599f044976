"""`skybuilder forecast`."""

import json

import pytest

from skybuilder.app.actions.encounters import prepare_encounter
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.sending import send
from skybuilder.forecast.fights import forecast
from skybuilder.forecast.scene import scene_at
from skybuilder.forecast.scene_outlook import outlook
from skybuilder.games import load_game
from skybuilder.play.rules import play_rules
from skybuilder.storage.sky_format import encode
from tests.forecast.fights import FIGHTING_GAMES, prepared, snapshot
from tests.support.disk import contents


@pytest.mark.parametrize("game_id", FIGHTING_GAMES)
def test_it_prints_the_cores_forecast_and_writes_nothing(run, here, game_id):
    table = prepared(game_id, 1)
    (here / "a.sky").write_bytes(encode(table))
    before, estimate = contents(here), forecast(snapshot(table), 30, seed=4)
    status, out, _ = run("forecast a.sky --encounter ambush --fights 30 --seed 4 --json")
    told = json.loads(out)
    assert (status, told["fights"], told["party_wins"]) == (0, 30, estimate.party_wins)
    assert told["rounds"] == estimate.rounds
    assert [each["drops"] for each in told["characters"]] == [each.drops for each in estimate.fates]
    out = run("forecast a.sky --fights 30 --seed 4")[1]
    assert out.startswith("Ambush: an estimate from 30 fights\nThe party wins ")
    assert all(each in out for each in (*estimate.names.values(), *told["tactics"]))
    assert contents(here) == before


@pytest.mark.parametrize("game_id", ["fly-by-night", "fractal"])
def test_a_game_without_fights_gets_its_rolls_and_their_cost(run, here, game_id):
    table = example_campaign(load_game(game_id))
    (here / "a.sky").write_bytes(encode(table))
    found = outlook(scene_at(table, table.campaign.board.encounters[0].id))
    status, out, _ = run("forecast a.sky --json")
    told = json.loads(out)
    assert (status, told["rolls"], told["costs"]) == (0, found.rolls, found.costs)
    assert not told.keys() & {"fights", "party_wins", "rounds"}
    assert sum(each["rolls"] for each in told["clocks"]) == pytest.approx(told["rolls"])
    out = run("forecast a.sky")[1]
    assert all(each in out for each in (*(toll.name for toll in found.tolls), *told["assumptions"]))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "FILE --starter is required"),
        ("none.sky", "none.sky"),
        ("a.sky --encounter Duel", "no encounter called “Duel”. It has “Ambush” and “Parley”"),
        ("a.sky --encounter Parley", "No foe takes part"),
        ("a.sky --fights 0", "from 1 to"),
        ("--starter fractal", "Fractal has no rounds of combat"),
        ("--starter --encounter Ambush", "does not go with --starter"),
    ],
)
def test_bad_input_is_named(run, here, line, cause):
    table = prepared("nightsky", 1, party=1, foes=1)
    send(table, prepare_encounter.request("Parley"))
    (here / "a.sky").write_bytes(encode(table))
    status, out, errors = run(f"forecast {line}")
    assert (status, out) == (2, "") and cause in errors


def test_the_table_of_starter_strengths_runs_from_easy_to_hard(run):
    rows = json.loads(run("forecast --starter --fights 30 --json")[1])
    for game_id in FIGHTING_GAMES:
        own = [row for row in rows if row["game"] == game_id]
        assert [row["strength"] for row in own] == list(play_rules(game_id).npcs.strengths.values())
        assert own[0]["party_wins"] > own[-1]["party_wins"] and {row["fights"] for row in own} == {30}
    lines = run("forecast --starter NightSky --fights 10")[1].splitlines()
    assert len(lines) == 6 and all(line.startswith("| NightSky | ") for line in lines[2:])
