"""Twin fights, in one of which something befalls a known villain where the players cannot see."""

from random import Random

import pytest

from skybuilder.app.actions.secrets import reveal, reveal_figures
from skybuilder.app.actions.tokens import place_token, remove_token
from skybuilder.app.sending import send
from skybuilder.engine.table import view
from skybuilder.games.fragile_sky.actions import fighters
from skybuilder.games.fragile_sky.play.contests import grapple
from skybuilder.games.fragile_sky.play.wounds import stay_conscious
from skybuilder.games.nightsky.content import Attribute
from skybuilder.model.maps import MARKED
from skybuilder.model.viewer import GM, PLAYERS, Viewer
from skybuilder.play import encounters, offers
from skybuilder.play.deeds import deeds, usual_attack, watch_for
from skybuilder.play.rolling import Rolling
from skybuilder.play.steps import Question
from tests.support.mapped_fights import layer
from tests.support.random_play import answer_and_throw
from tests.support.secrets import outlets, shown
from tests.support.unseen_foes import GAMES, alike, change, fell, new_round, next_turn, reopened, twins, woken


@pytest.mark.parametrize("how", ["lurking", "fog"])
@pytest.mark.parametrize("game_id", GAMES)
def test_an_unseen_fall_shows_nowhere_in_the_fight_or_after_it(game_id, how):
    tables, vex = twins(game_id, how, figures=(game_id, how) == ("skys-limit", "lurking"))
    fell(tables[1], vex)
    alike(tables)
    turns = len(tables[0].campaign.board.running.order) + (-1 if game_id == "nightsky" else 1)
    for _ in range(turns if how == "fog" else 0):
        alike(tables, next_turn)
    alike(tables, lambda table: change(table, encounters.end))
    alike(tables := list(map(reopened, tables)))
    if game_id == "fragile-sky":
        assert outlets(tables[0]) == outlets(tables[1])


@pytest.mark.parametrize(("game_id", "dying"), [*((each, False) for each in GAMES), ("fragile-sky", True)])
def test_a_players_roll_tells_nothing_of_a_foe_under_the_fog(game_id, dying):
    tables, vex = twins(game_id, "fog")
    fell(tables[1], vex, dying=dying)
    own = tables[0].campaign.party()[0].id
    for roll in offers.rolls(tables[0], PLAYERS, own):
        trays = [Rolling(table, roll, viewer=Viewer(character=own)) for table in tables]
        for tray in trays:
            tray.aim_at(vex)
        assert shown(trays[0]) == shown(trays[1])


@pytest.mark.parametrize("by", ["phone", "hidden", "gm"])
@pytest.mark.parametrize("game_id", GAMES)
def test_nor_does_a_blind_attack_that_hits_it(game_id, by):
    tables, vex = twins(game_id, "fog")
    fell(tables[1], vex)
    own, told = tables[0].campaign.party()[0].id, []
    for table in tables:
        if game_id != "fragile-sky":
            send(table, place_token.request(own, table.campaign.board.running.id, (11, 2)))
        viewer = {"phone": Viewer(character=own), "hidden": PLAYERS, "gm": GM}[by]
        tray = Rolling(table, usual_attack(deeds(table, PLAYERS, own)), viewer=viewer)
        tray.aim_at(vex)
        for each in tray.steps:
            if isinstance(each, Question) and each.needed:
                tray.answer(each.key, 1)
        while throw := tray.waiting_throw:  # It hits, and is not dodged.
            hundred = 99 if tray.thrown else 1
            faces = [tuple(hundred if sides == 100 else sides for sides in pool.dice) for pool in throw.pools]
            tray.throw(throw, dict(enumerate(faces)), None)
        assert tray.complete and vex in tray.targets
        told.append((tray.steps, tray.changes))
        tray.apply()
    assert (by == "gm" or told[0] == told[1]) and tables[0].campaign.last_seen
    alike(tables)


@pytest.mark.parametrize("by", ["phone", "gm"])
@pytest.mark.parametrize("fate", ["falls", "wakes"])
def test_nor_does_a_grapple_that_gets_hold_of_it(fate, by):
    tables, vex = woken("fragile-sky") if fate == "wakes" else twins("fragile-sky", "fog")
    if fate == "falls":
        fell(tables[1], vex)
    own, told = tables[0].campaign.party()[0].id, []
    for table in tables:
        send(table, place_token.request(own, table.campaign.board.running.id, (11, 2)))
        tray = Rolling(table, grapple(own), viewer=GM if by == "gm" else Viewer(character=own))
        tray.aim_at(vex)
        for each in tray.steps:
            if isinstance(each, Question) and "adjacent" in each.label.lower():
                tray.answer(each.key, True)
        while throw := tray.waiting_throw:
            faces = [(1 if pool.whose else 6,) * len(pool.dice) for pool in throw.pools]
            tray.throw(throw, dict(enumerate(faces)), None)
        assert tray.complete
        told.append(shown(tray))
        tray.apply()
        assert table.campaign.find(vex).grappled_by == own
    assert by == "gm" or told[0] == told[1]
    alike(tables)


@pytest.mark.parametrize("game_id", GAMES)
def test_one_that_was_seen_to_fall_and_gets_up_under_the_fog_shows_by_no_turn(game_id):
    tables, vex = woken(game_id)
    alike(tables)
    for _ in range(2):
        alike(tables, next_turn)
    (line,) = (each for each in watch_for(tables[1], GM) if "Vex is up" in each.text)
    assert line.is_held and deeds(tables[1], GM, vex)
    alike(tables, new_round)
    change(tables[1], lambda draft: setattr(draft.map(draft.board.running.id), "fog", ""))
    new_round(tables[1])
    assert vex in tables[1].campaign.board.running.order


@pytest.mark.parametrize("game_id", GAMES)
def test_a_new_order_tells_nothing_of_a_foe_under_the_fog(game_id):
    tables, vex = twins(game_id, "fog")
    fell(tables[1], vex)
    if game_id == "nightsky":  # With no dexterity, it would throw no die.
        change(tables[1], lambda draft: setattr(draft.record(vex), "scores", dict.fromkeys(Attribute, 0)))
    alike(tables, new_round)


def test_a_foe_that_dies_of_its_wounds_under_the_fog_is_not_told_of():
    tables, vex = twins("fragile-sky", "fog")
    fell(tables[1], vex, dying=True)
    alike(tables)
    alike(tables, next_turn)
    assert tables[1].campaign.find(vex).dead
    assert "Vex is down" in watch_for(tables[1], GM)[0].text


def test_one_that_was_seen_to_fall_gets_no_turn_under_the_fog():
    (table, _), _ = twins("fragile-sky", "fog")
    raider, plan = table.campaign.board.running.order[2], table.campaign.map_in_play()
    fell(table, raider)
    change(table, lambda draft: setattr(draft.map(plan.encounter), "fog", layer({(5, 2): MARKED})))
    for _ in range(2):
        next_turn(table)
    assert table.campaign.board.running.turn == 3


def test_a_roll_that_it_makes_there_by_itself_is_the_gms():
    tables, vex = twins("fragile-sky", "fog")
    change(tables[1], lambda draft: setattr(draft.record(vex), "harm", draft.record(vex).harm_slots))
    answer_and_throw(rolling := Rolling(tables[1], stay_conscious(vex)), Random(1))
    rolling.apply()
    alike(tables)


@pytest.mark.parametrize("tidy", [remove_token, encounters.set_out])
def test_tidying_a_fallen_foe_away_tells_nothing(tidy):
    tables, vex = twins("fragile-sky", "fog")
    fell(tables[1], vex)
    fight_id = tables[0].campaign.board.running.id
    request = tidy.request(vex, fight_id) if tidy is remove_token else tidy.request(fight_id, vex, True)
    alike(tables, lambda table: send(table, request))
    alike(tables, next_turn)


def test_the_players_learn_of_it_on_sight_and_undo_takes_that_back():
    (_, table), vex = twins("fragile-sky", "lurking")
    fell(table, vex)
    send(table, reveal.request([vex]))
    assert view(table, PLAYERS).state(vex) == "dead" and not table.campaign.last_seen
    table.undo()
    assert view(table, PLAYERS).state(vex) == "unhurt"


@pytest.mark.parametrize("action", [reveal_figures, fighters.die])
def test_or_after_the_fight_when_the_gm_deals_with_them_in_the_open(action):
    (_, table), vex = twins("fragile-sky", "lurking")
    change(table, lambda draft: setattr(draft.record(vex), "harm", 1))
    change(table, encounters.end)
    assert view(table, PLAYERS).state(vex) == "unhurt"
    send(table, action.request([vex] if action is reveal_figures else vex))
    assert view(table, PLAYERS).state(vex) == ("hurt" if action is reveal_figures else "dead")
