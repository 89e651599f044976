"""LP that are awarded while the player spends theirs at home."""

import pytest

from skybuilder.app.actions.arrivals import receive_changes
from skybuilder.app.sending import send
from skybuilder.exchange.comparison import Comparison
from skybuilder.games.skys_limit.actions.ledger import advance, spend_lp
from skybuilder.model.versions import Changed
from tests.exchange.test_characters import first, party, post


def award(table, lp):
    send(table, advance.request({first(table).id: []}, lp, "Peace"))


def spend(table):
    send(table, spend_lp.request(first(table).id, first(table).stats[0]))


def lines(table):
    return [line.lp for line in first(table).ledger]


def only_part(table, arrival):
    (part,) = Comparison(table, arrival).parts
    return part


def join(table, arrival):
    part = only_part(table, arrival)
    assert part.taken and part.joined
    send(table, receive_changes.request(arrival.parcel("Them"), [], joined=[part.section.key]))


@pytest.fixture
def pair():
    gm = party("skys-limit")
    award(gm, 10)
    home = post(gm).alone()
    award(gm, 5)
    spend(home)
    return gm, home


def test_both_are_kept_however_often_the_file_comes_and_go_home_together(pair):
    gm, home = pair
    join(gm, sent := post(home))
    assert lines(gm) == [10, -2, 5]
    assert only_part(gm, sent).taken is False
    spend(home)
    join(gm, post(home))
    assert lines(gm) == [10, -2, -2, 5]
    assert only_part(home, post(gm)).changed is Changed.THERE


def test_the_player_can_join_them_too(pair):
    gm, home = pair
    join(home, post(gm))
    assert lines(home) == [10, -2, 5]


def test_purchases_or_awards_on_both_sides_still_need_a_choice(pair):
    gm, home = pair
    spend(gm)
    assert only_part(gm, post(home)).taken is None
    gm.undo()
    award(home, 5)
    assert only_part(gm, post(home)).taken is None
