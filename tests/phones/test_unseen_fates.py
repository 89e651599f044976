"""Twin fights, in one of which something befalls a known villain where the players cannot see."""

import json
from random import Random

import pytest

from skybuilder.app.actions.secrets import reveal, reveal_figures
from skybuilder.app.actions.tokens import remove_token
from skybuilder.app.sending import send
from skybuilder.engine.table import view
from skybuilder.games import load_game
from skybuilder.games.fragile_sky.actions import fighters
from skybuilder.games.fragile_sky.play.wounds import stay_conscious
from skybuilder.model.campaign import ToPlayers
from skybuilder.model.content import NpcTemplate
from skybuilder.model.maps import MARKED, Token
from skybuilder.model.viewer import GM, PLAYERS, Viewer
from skybuilder.phones.room import Room
from skybuilder.phones.screen import screen_page
from skybuilder.play import encounters, foes, offers, spoils
from skybuilder.play.deeds import deeds, usual_attack, watch_for
from skybuilder.play.rolling import Rolling
from skybuilder.play.steps import Question
from skybuilder.storage.sky_format import decode, encode
from skybuilder_ui.web.rendering import body_html
from tests.support.mapped_fights import layer
from tests.support.phone_fights import fight
from tests.support.phones import Thumb
from tests.support.random_play import answer_and_throw
from tests.support.secrets import outlets, shown

GAMES, LAIR = ["fragile-sky", "skys-limit"], (12, 2)


def change(table, rule):
    with table.change("A step", enforce=False) as draft:
        rule(draft)


def reopened(table):
    return decode(json.loads(encode(table)), "Twin")


def twins(game_id, how, *, figures=False):
    """Vex is second in the order. They lurk there, or were seen and then covered with fog."""
    first = fight(load_game(game_id))
    with first.change("Vex", enforce=False) as draft:
        vex, running = draft.add_npc(draft.content.all(NpcTemplate)[0].make()), draft.board.running
        vex.name, vex.to_players, vex.figures_revealed = "Vex", ToPlayers.KNOWN, figures
        foes.cast(draft, running.id, vex, hidden=how == "lurking")
        running.order.insert(1, running.order.pop())
        running.begun = {1: running.order[:1]}
        plan = draft.map(running.id)
        plan.tokens = {**plan.tokens, vex.id: Token(at=LAIR)}
        plan.fog = layer({LAIR: MARKED}) if how == "fog" else ""
    return [reopened(first), reopened(first)], vex.id


def fell(table, vex, *, dying=False):
    def rule(draft):
        who = draft.record(vex)
        if table.campaign.game == "skys-limit":
            who.damage = who.max_hp or 999
        else:
            who.harm, who.unconscious, who.killed = who.harm_slots, True, not dying
            who.clings = dying

    change(table, rule)


def seen(table):
    players, room = view(table, PLAYERS), Room(table, Random(1))
    thumb = Thumb(table, room=room)
    thumb.go("Scene")
    scene = thumb.html
    thumb.go("Notebook", "People", "Vex")
    found = {
        "view": players.campaign.model_dump(),
        "journal": [entry.model_dump(exclude={"at"}) for entry in players.latest_entries()],
        "screen": body_html(screen_page(room)),
        "scene": scene,
        "card": [repr(each) for each in thumb.phone.page().layer.blocks],
        "deeds": [each.label for each in deeds(table, PLAYERS, players.campaign.npcs[-1].id)],
        "loot": [spoils.sources(table, PLAYERS, each.id) for each in players.campaign.board.encounters],
        "decisions": [each.plight for each in offers.decisions(table, PLAYERS)],
    }
    room.close()
    return found


def alike(tables, step=None):
    for table in tables if step else ():
        step(table)
    first, second = map(seen, tables)
    for name in first:
        assert first[name] == second[name], name


def next_turn(table):
    send(table, encounters.next_turn.request())


@pytest.mark.parametrize("how", ["lurking", "fog"])
@pytest.mark.parametrize("game_id", GAMES)
def test_an_unseen_fall_shows_nowhere_in_the_fight_or_after_it(game_id, how):
    tables, vex = twins(game_id, how, figures=(game_id, how) == ("skys-limit", "lurking"))
    fell(tables[1], vex)
    alike(tables)
    for _ in range(len(tables[0].campaign.board.running.order) + 1 if how == "fog" else 0):
        alike(tables, next_turn)
    alike(tables, lambda table: change(table, encounters.end))
    alike(tables := list(map(reopened, tables)))
    if game_id == "fragile-sky":
        assert outlets(tables[0]) == outlets(tables[1])


@pytest.mark.parametrize(
    ("game_id", "dying"), [("fragile-sky", False), ("fragile-sky", True), ("skys-limit", False)]
)
def test_a_players_roll_tells_nothing_of_a_foe_under_the_fog(game_id, dying):
    tables, vex = twins(game_id, "fog")
    fell(tables[1], vex, dying=dying)
    own = tables[0].campaign.party()[0].id
    for roll in offers.rolls(tables[0], PLAYERS, own):
        trays = [Rolling(table, roll, viewer=Viewer(character=own)) for table in tables]
        for tray in trays:
            tray.aim_at(vex)
        if roll.title != "Grapple":  # Which finds out by touch.
            assert shown(trays[0]) == shown(trays[1])


@pytest.mark.parametrize("game_id", GAMES)
def test_nor_does_a_blind_attack_that_hits_it(game_id):
    tables, vex = twins(game_id, "fog")
    fell(tables[1], vex)
    own, told = tables[0].campaign.party()[0].id, []
    for table in tables:
        tray = Rolling(table, usual_attack(deeds(table, PLAYERS, own)), viewer=Viewer(character=own))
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
    assert told[0] == told[1] and tables[0].campaign.last_seen
    alike(tables)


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
