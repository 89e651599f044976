"""What the players' screen shows, and what it loses even while it is frozen."""

from random import Random

import pytest

from skybuilder.app import aiming
from skybuilder.app.actions import encounters, maps, pages, secrets, tokens
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.players_screen import PlayersScreen, ScreenChoice
from skybuilder.app.sending import send
from skybuilder.games import INFOS, load_game
from skybuilder.model.notebook import Audience, Page, Passage
from skybuilder.model.viewer import GM
from skybuilder.play import deeds
from skybuilder.play.encounters import order_roll
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import play_rules
from tests.support.random_play import answer_and_throw


def play(table, roll):
    rolling = Rolling(table, roll)
    answer_and_throw(rolling, Random(4))
    rolling.apply(allow="")


def in_a_fight(game_id="fragile-sky"):
    table = example_campaign(load_game(game_id))
    send(table, encounters.start_encounter.request(table.campaign.board.encounters[0].id))
    if play_rules(game_id).turns:
        play(table, order_roll(next_round=False))
    return table, PlayersScreen(table)


def first_foe(table):
    return next(foe for foe in table.campaign.foes(table.campaign.board.running.id) if foe.is_known)


@pytest.mark.parametrize("game_id", INFOS)
def test_it_follows_play_into_a_fight_and_gives_tracks_for_the_party_alone(game_id):
    table = example_campaign(load_game(game_id))
    screen = PlayersScreen(table)
    before = screen.content()
    assert [each.name for each in before.party] == [each.title for each in table.campaign.at_the_table()]
    assert all(each.gauges for each in before.party) and before.clocks and not before.fight
    assert before.last_roll.outcome.startswith(("Success", "Failure", "Worse failure"))
    assert screen.content() is before
    send(table, encounters.start_encounter.request(table.campaign.board.encounters[0].id))
    foes = [each for each in screen.content().fight.order if each.face.is_foe]
    assert {(each.glance, each.gauges) for each in foes} == {("unhurt", ())}
    assert screen.content().last_roll is None
    send(table, secrets.reveal_figures.request([foes[0].id]))
    assert next(each for each in screen.content().fight.order if each.id == foes[0].id).gauges


def test_a_voyage_has_the_known_chart_and_the_ship_on_its_leg():
    voyage = PlayersScreen(example_campaign(load_game("fly-by-night"))).content().voyage
    assert (voyage.title, voyage.progress, voyage.distance) == ("Bound for Candlewick Halt", 3, 8)
    (leg,) = (each for each in voyage.routes if each.is_on_course)
    assert min(leg.start.x, leg.end.x) < voyage.ship_at[0] < max(leg.start.x, leg.end.x)


def test_frozen_it_stands_still_and_blank_it_holds_nothing():
    table, screen = in_a_fight()
    foe, fight = first_foe(table), table.campaign.board.running.id
    send(table, maps.set_fog.request(fight, None, True))
    screen.set_frozen(True)
    held = screen.content()
    send(table, maps.set_fog.request(fight, None, False))
    send(table, tokens.place_token.request(foe.id, fight, (12, 9)))
    assert screen.content().fight.scene == held.fight.scene
    screen.set_blank(True)
    assert screen.content().is_blank and not (screen.content().party or screen.content().fight)
    screen.show(ScreenChoice())
    assert screen.content().fight.scene.piece(foe.id).token.at == (12, 9)


def test_frozen_it_loses_a_hidden_foe_figures_fog_an_undone_roll_and_an_undone_fight():
    table, screen = in_a_fight()
    foe, fight = first_foe(table), table.campaign.board.running
    send(table, secrets.reveal_figures.request([foe.id]))
    play(table, next(iter(play_rules("fragile-sky").rolls(table.campaign.party()[1], table.campaign))))
    screen.set_frozen(True)
    assert screen.content().last_roll
    table.undo()
    assert screen.content().last_roll is None
    table.undo()
    assert not next(each for each in screen.content().fight.order if each.id == foe.id).gauges
    send(table, secrets.hide.request([foe.id]))
    assert foe.id not in repr(screen.content()) and screen.content().fight.scene.pieces
    send(table, maps.set_fog.request(fight.id, None, True))
    assert not any(each.face.is_foe for each in screen.content().fight.scene.pieces)
    while table.campaign.board.running:
        table.undo()
    assert screen.is_frozen and fight.title not in repr(screen.content())


def test_a_page_shows_only_while_it_is_known_and_loses_a_passage_that_is_hidden_again():
    table, screen = in_a_fight()
    page = Page(title="Map", passages=[Passage(text="Dig here"), Passage(text="ZZ", audience=Audience.GM)])
    with table.change("Page") as draft:
        draft.add_pages([page])
    screen.show(ScreenChoice("page", page.id))
    assert screen.content().handout is None
    send(table, pages.set_page_known.request(page.id, True))
    assert screen.content().handout is None
    send(table, pages.set_passage_known.request(page.id, page.passages[1].id, True))
    screen.show(ScreenChoice("page", page.id))
    screen.set_frozen(True)
    assert [each.text for each in screen.content().handout.blocks] == ["Dig here", "ZZ"]
    table.undo()
    assert [each.text for each in screen.content().handout.blocks] == ["Dig here"]
    table.undo()
    assert screen.content().handout is None


def test_an_aim_and_a_move_show_only_in_the_open():
    table, screen = in_a_fight()
    foe, fight = first_foe(table), screen.content().fight
    rolling = Rolling(table, deeds.ready_attack(table, GM))
    rolling.aim_at(foe.id)
    aim = aiming.of_roll(table, rolling)
    assert (aim.by, aim.targets) == (fight.acting.id, (foe.id,)) and "steps" in aim.where
    near = max(fight.reach)
    move = aiming.of_move(table, fight.acting.id, near)
    assert move.path[-1] == near and move.is_clear
    assert not aiming.of_move(table, fight.acting.id, (12, 9)).is_clear
    assert aiming.of_move(table, foe.id, near) is None
    send(table, secrets.hide.request([foe.id]))
    rolling.run()
    assert aiming.of_roll(table, rolling) is None
