"""Twin fights, one with a hidden foe somewhere in the order, look the same from every phone."""

import json
from random import Random

import pytest

from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.table import view
from skybuilder.games import INFOS, load_game
from skybuilder.model.campaign import ToPlayers
from skybuilder.model.content import NpcTemplate
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.phones.room import Room
from skybuilder.phones.screen import screen_page
from skybuilder.play import offers
from skybuilder.play.deeds import watch_for
from skybuilder.play.encounters import next_turn, order_roll, set_out
from skybuilder.play.rolling import Rolling
from skybuilder.play.rules import play_rules
from skybuilder.play.seen_turn import end_turn
from skybuilder.storage.sky_format import decode, encode
from skybuilder_ui.web.rendering import body_html
from tests.phones.test_scene import place_of, tap
from tests.support.phone_fights import fight
from tests.support.phones import Thumb, name_of
from tests.support.secrets import outlets

WITH_TURNS = [each for each in INFOS if play_rules(each).turns]


class Evening:
    """Two players take turns, and everyone else is out."""

    def __init__(self, table, has_gm):
        self.table, self.room = table, Room(table, Random(1), has_gm=has_gm)
        self.thumbs = [Thumb(table, who.id, self.room) for who in table.campaign.party()[:2]]
        for thumb in self.thumbs:
            thumb.go("Scene")

    @property
    def running(self):
        return self.table.campaign.board.running

    def seen(self):
        seen = view(self.table, PLAYERS)
        journal = [entry.model_dump(exclude={"at"}) for entry in seen.latest_entries()]
        pages = [body_html(screen_page(self.room)), *(thumb.html for thumb in self.thumbs)]
        return seen.campaign.model_dump(), journal, pages


def twin_evenings(game_id, place, has_gm=True):
    """The orders of two rounds are known. Only the second twin has a hidden foe, at that place in both."""
    first = fight(load_game(game_id))
    with first.change("Two are left", enforce=False) as draft:
        running, two = draft.board.running, [who.id for who in draft.campaign.party()[:2]]
        running.out = [each for each in running.order if each not in two]
        running.orders, running.begun = [list(two), list(two)], {1: two[:1]}
    tables = [decode(json.loads(encode(first)), "Twin") for _ in range(2)]
    with tables[1].change("A lurker", enforce=False) as draft:
        lurker, running = draft.add_npc(draft.content.all(NpcTemplate)[0].make()), draft.board.running
        lurker.name, lurker.encounter, lurker.to_players = "Lurker", running.id, ToPlayers.LURKING
        for order in running.orders:
            order.insert(place, lurker.id)
        running.turn = running.order.index(two[0])
    for table in tables:
        send(table, set_out.request(running.id, running.out[0], True))  # The same last step for both.
    return [Evening(table, has_gm) for table in tables], lurker.id


def alike(twins):
    assert twins[0].seen() == twins[1].seen()


@pytest.mark.parametrize("game_id", WITH_TURNS)
def test_a_hidden_foe_that_is_first_in_a_round_holds_nobody_up(game_id):
    twins, lurker = twin_evenings(game_id, 0)
    for each in twins:
        each.thumbs[0].go("More", "Use one")
        for _ in range(2):
            send(each.table, next_turn.request())
    assert twins[1].running.acting == lurker
    alike(twins)
    for thumb in (each.thumbs[0] for each in twins):
        tap(thumb, (3, 3))
        tap(thumb, (3, 3))
        thumb.go("More", "Use one")
        assert place_of(thumb) == (3, 3)
    assert twins[1].running.acting == lurker
    alike(twins)
    send(twins[1].table, next_turn.request())
    assert twins[1].running.acting == twins[1].thumbs[0].id
    assert twins[0].running.spent == twins[1].running.spent  # It is one turn, and starts once.


@pytest.mark.parametrize("place", [0, 1, 2])
@pytest.mark.parametrize("game_id", WITH_TURNS)
def test_ending_a_turn_tells_nothing_of_a_hidden_foe(game_id, place):
    twins, _ = twin_evenings(game_id, place, has_gm=place == 1)
    for turn in range(3):
        for each in twins:
            assert "End my turn" not in map(name_of, each.thumbs[1 - turn % 2].in_reach())
            each.thumbs[turn % 2].press("End my turn")
        alike(twins)
    assert twins[0].running.round == 2 and twins[0].running.acting == twins[0].thumbs[1].id
    for each in twins:  # NightSky's next order is still to be rolled.
        each.thumbs[1].attempt("End my turn")
    alike(twins)
    if (game_id, place) == ("fragile-sky", 1):
        assert outlets(twins[0].table) == outlets(twins[1].table)


def test_the_gm_gets_a_hidden_foes_turn_or_is_told_that_it_went_by():
    (_, evening), lurker = twin_evenings("fragile-sky", 1)
    table, (first, second) = evening.table, evening.thumbs
    first.press("End my turn")
    assert evening.running.acting == lurker and not watch_for(table, GM)
    second.press("End my turn")
    assert "Lurker" in watch_for(table, GM)[0].text and not watch_for(table, PLAYERS)
    first.press("End my turn")
    assert evening.running.acting == lurker and not watch_for(table, GM)
    second.press("End my turn")
    send(table, next_turn.request())
    assert not watch_for(table, GM)


def test_only_ones_own_turn_can_be_ended_and_that_can_be_undone():
    (evening, _), _ = twin_evenings("fragile-sky", 1)
    first, second = evening.thumbs
    for request in (end_turn.request(first.id), end_turn.request(second.id)):
        with pytest.raises(NotPossible):
            send(evening.table, request, sender=second.phone.viewer)
    first.go("End my turn", "Undo End turn")
    assert evening.running.acting == first.id


def test_the_last_turn_before_a_new_order_is_left_to_the_gm():
    (evening, _), _ = twin_evenings("nightsky", 2)
    heard = []
    evening.room.move_listeners.append(heard.append)
    for turn in range(4):
        evening.thumbs[turn % 2].press("End my turn")
    assert heard[-1].text == "My turn is done" and evening.thumbs[1].find("GM told")
    assert offers.order_due(evening.table).request == order_roll(next_round=True).request


def test_the_gms_dice_for_a_hidden_foe_hold_no_player_up():
    (_, evening), lurker = twin_evenings("fragile-sky", 1)
    table, thumb = evening.table, evening.thumbs[0]
    send(table, next_turn.request())
    rolling = next(
        r for r in (Rolling(table, each) for each in offers.rolls(table, GM, lurker)) if r.waiting_throw
    )
    rolling.throw(rolling.waiting_throw, {}, Random(1))
    evening.room.gms_rolling = lambda: rolling
    tap(thumb, (3, 3))
    tap(thumb, (3, 3))
    assert place_of(thumb) == (3, 3)
    thumb.press("End my turn")
