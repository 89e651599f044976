"""What the players get of a map."""

from random import Random

import pytest

from skybuilder.app.actions import encounters, maps, secrets, tokens
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.table import view
from skybuilder.games import load_game
from skybuilder.maps.walls import segments_of
from skybuilder.model.maps import Layer, Map, Picture
from skybuilder.model.viewer import PLAYERS
from skybuilder.play.encounters import set_out


@pytest.fixture
def table():
    """A prepared fight in two rooms, with the party and one foe in the west one and fog over the east."""
    table = random_campaign(load_game("fractal"), "Fog", 1, Random(1))
    table.fight = fight = send(table, encounters.prepare_encounter.request("Cellar"))
    send(table, encounters.add_foes.request(fight, [], 2, "Rat"))
    picture = Picture(key="a" * 64, width=10_000, height=4000)
    plan = Map(name="Secret lair", columns=10, rows=4, walls="5000 0 5000 4000", picture=picture)
    send(table, maps.set_map.request(fight, plan))
    everyone = [*table.campaign.characters, *table.campaign.foes(fight)]
    for who, at in zip(everyone, [(0, 0), (3, 0), (8, 0)], strict=True):
        send(table, tokens.place_token.request(who.id, fight, at))
    send(table, maps.set_fog.request(fight, (9, 3), True))
    return table


def seen(table):
    return view(table, PLAYERS).campaign


def test_a_prepared_map_is_the_gms(table):
    assert seen(table).maps == []


def test_nothing_done_under_the_fog_reaches_the_players(table):
    fight = table.fight
    send(table, encounters.start_encounter.request(fight))
    before, read = seen(table), list(view(table, PLAYERS).latest_entries())
    assert (before.maps[0].name, before.maps[0].picture.key) == ("", "")
    for layer, letter in {
        Layer.GROUND: "W",
        Layer.OBSTACLES: "c",
        Layer.HEIGHTS: "2",
        Layer.SMOKE: "#",
    }.items():
        send(table, maps.paint_map.request(fight, layer, letter, [(5, 1), (7, 2)]))
    send(table, maps.draw_walls.request(fight, [(7000, 0, 7000, 4000)]))
    send(table, maps.add_door.request(fight, (7000, 1000, 7000, 2000)))
    send(table, tokens.place_token.request(table.campaign.foes(fight)[1].id, fight, (5, 2), 2))
    assert (seen(table), list(view(table, PLAYERS).latest_entries())) == (before, read)


def test_a_wall_shows_as_far_as_the_fog(table):
    send(table, maps.draw_walls.request(table.fight, [(2000, 2000, 9000, 2000)]))
    send(table, encounters.start_encounter.request(table.fight))
    assert segments_of(seen(table).maps[0].walls) == ((2000, 2000, 5000, 2000), (5000, 0, 5000, 4000))


def test_a_foe_is_met_when_uncovered_and_undo_takes_that_back(table):
    send(table, encounters.start_encounter.request(table.fight))
    assert ([foe.name for foe in seen(table).npcs], len(seen(table).maps[0].tokens)) == (["Rat"], 2)
    send(table, maps.set_fog.request(table.fight, (9, 3), False))
    assert (len(seen(table).npcs), len(seen(table).maps[0].tokens)) == (2, 3)
    table.undo()
    assert (len(seen(table).npcs), len(seen(table).maps[0].tokens)) == (1, 2)


def test_a_hidden_foe_has_no_token_for_the_players(table):
    send(table, encounters.start_encounter.request(table.fight))
    send(table, secrets.hide.request([table.campaign.foes(table.fight)[0].id]))
    assert list(seen(table).maps[0].tokens) == [table.campaign.characters[0].id]


def test_tokens_do_not_share_a_space_or_straddle_a_wall(table):
    who = table.campaign.characters[0].id
    with pytest.raises(NotPossible, match="taken"):
        send(table, tokens.place_token.request(who, table.fight, (2, 0), 2))
    with pytest.raises(NotPossible, match="fit"):
        send(table, tokens.place_token.request(who, table.fight, (4, 2), 2))


def test_a_foe_without_a_token_is_not_met_while_there_is_fog(table):
    fight, (west, east) = table.fight, table.campaign.foes(table.fight)
    send(table, encounters.start_encounter.request(fight))
    send(table, tokens.remove_token.request(east.id, fight))
    send(table, encounters.add_foes.request(fight, [], 1, "Ogre"))
    send(table, tokens.place_token.request(west.id, fight, (3, 1)))
    assert [foe.name for foe in seen(table).npcs] == ["Rat"]
    send(table, tokens.place_token.request(east.id, fight, (3, 3)))
    assert [foe.name for foe in seen(table).npcs] == ["Rat 1", "Rat 2"]
    send(table, maps.set_fog.request(fight, None, False))
    assert len(seen(table).npcs) == 3


def test_whoever_comes_back_to_a_taken_space_has_to_be_placed_again(table):
    fight, (west, east), who = table.fight, table.campaign.foes(table.fight), table.campaign.characters[0].id
    send(table, encounters.start_encounter.request(fight))  # Before that, whoever is out is a reserve.
    for foe in (west, east):
        send(table, set_out.request(fight, foe.id, True))
    send(table, tokens.place_token.request(who, fight, (2, 0), 2))
    for foe in (west, east):
        send(table, set_out.request(fight, foe.id, False))
    assert set(table.campaign.map_of(fight).tokens) == {who, east.id}
