"""Grenades and grapples from a phone, with a named villain under the fog."""

import re

import pytest

from skybuilder.app.actions.encounters import add_foes
from skybuilder.engine.table import view
from skybuilder.games.fragile_sky import grapples
from skybuilder.games.fragile_sky.npc import Foe
from skybuilder.model.maps import MARKED, Layer
from skybuilder.model.viewer import PLAYERS
from skybuilder.play.lineup import lineup
from tests.games.fragile_sky.fight import Fight
from tests.support.phone_fights import give_order, point
from tests.support.phones import Thumb


def fogged(at, *, was_met):
    """Ada is to act. The fog starts at column 8, and one grenade would fell the villain."""
    fight = Fight("frag-grenade").on_map(ada=(5, 5), bo=(5, 7), x=(7, 2), y=(1, 1), z=(1, 10))
    fight.paint(Layer.FOG, MARKED, *((x, y) for x in range(8, 24) for y in range(12)))
    fight.do(lambda draft: draft.add_npc(Foe(id="v", name="Corvane", public_name="Masked man", harm_slots=2)))
    fight.send(add_foes.request("fight", ["v"]))
    if was_met:
        fight.place("v", (7, 7))
    give_order(fight.place("v", at).table, ["ada", "v", "x", "bo", "y", "z"])
    return fight


def told_of_a_grenade(fight):
    thumb = Thumb(fight.table, "ada")
    thumb.press("Frag grenade")
    thumb.press("Map", point(thumb, (9, 5)))
    thumb.press("I rolled…")
    thumb.press("Check dice", "6 6 6")
    thumb.press("Use these dice")
    told = [re.sub("<[^>]*>", "", thumb.html)]
    thumb.press("Apply")
    seen = view(fight.table, PLAYERS)
    told += [entry.lines for entry in seen.latest_entries()]
    return [*told, seen.state("v"), [each.sidelined for each in lineup(fight.table, PLAYERS, "fight")]]


@pytest.mark.parametrize("was_met", [False, True])
def test_players_cannot_tell_whether_a_grenade_caught_him(was_met):
    caught, clear = (fogged(at, was_met=was_met) for at in ((9, 5), (20, 5)))
    assert told_of_a_grenade(caught) == told_of_a_grenade(clear)
    assert caught["v"].helpless and not clear["v"].harm
    caught.place("v", (7, 7))
    assert view(caught.table, PLAYERS).state("v") == "down"


def test_a_player_does_not_grapple_across_the_map_into_the_fog_unasked():
    fight = fogged((20, 5), was_met=True)
    thumb = Thumb(fight.table, "ada")
    thumb.press("Grapple")
    thumb.press("Target", "Masked man")
    assert "Masked man is not in sight." in thumb.html and "I rolled…" not in thumb.html
    thumb.press("Masked man is adjacent", True)
    assert "I rolled…" in thumb.html


def test_an_unseen_holder_takes_his_prey_along_and_is_escaped_without_being_named():
    fight = fogged((8, 5), was_met=False).place("ada", (7, 5))
    fight.do(lambda draft: grapples.seize(draft, "v", "ada"))
    fight.place("v", (15, 5))
    assert fight.table.campaign.map_in_play().tokens["ada"].at[0] == 14
    thumb = Thumb(fight.table, "ada")
    thumb.press("Escape")
    thumb.press("I rolled…")
    for pool, faces in (("Own", "6 6 6"), ("Opposing", "1 1")):
        thumb.press(f"{pool} dice", faces)
        thumb.press("Use these dice")
    told = thumb.html
    thumb.press("Apply")
    told += str([entry.lines for entry in view(fight.table, PLAYERS).latest_entries()])
    assert not fight["ada"].is_held and "Corvane" not in told and "Masked" not in told
