"""End my turn, pressed at awkward moments."""

import pytest

from skybuilder.app.sending import send
from skybuilder.games import load_game
from skybuilder.games.skys_limit.model import Breath
from skybuilder.play.encounters import set_out
from tests.phones.test_hidden_turns import Evening, twin_evenings
from tests.support.phone_fights import fight, give_order


def put(thumb, **values):
    with thumb.table.change("Edit", enforce=False) as draft:
        for name, value in values.items():
            setattr(draft.character(thumb.id), name, value)


@pytest.mark.parametrize(
    ("game_id", "plight"), [("fragile-sky", {"harm": 9}), ("skys-limit", {"airless": Breath(rounds=20)})]
)
def test_a_roll_that_is_owed_comes_first(game_id, plight):
    (_, evening), _ = twin_evenings(game_id, 1)
    first, second = evening.thumbs
    put(second, **plight)
    first.press("End my turn")
    refusal = second.attempt("End my turn")
    assert "is due" in refusal and evening.running.round == 1
    second.go(refusal.split("”")[0][1:], "Roll")
    second.phone.apply()
    second.press("End my turn")
    assert evening.running.round == 2


def test_whoever_dies_as_their_turn_starts_can_still_end_it():
    (evening, _), _ = twin_evenings("fragile-sky", 1, has_gm=False)
    first, second = evening.thumbs
    put(second, harm=9, unconscious=True)
    first.press("End my turn")
    assert second.who.dead
    second.press("End my turn")
    assert evening.running.acting == first.id


def test_a_double_tap_ends_one_turn_even_if_the_next_is_ones_own():
    (_, evening), _ = twin_evenings("fragile-sky", 1)
    first, second = evening.thumbs
    send(evening.table, set_out.request(evening.running.id, second.id, True))
    key = first.find("End my turn").key
    assert [first.phone.press(each, key) for each in "ab"] == [True, False]
    assert evening.running.round == 2


def test_it_is_not_undone_from_under_the_next_players_dice():
    table = fight(load_game("fragile-sky"))
    give_order(table, [each.id for each in table.campaign.party()])
    first, second = (evening := Evening(table, True)).thumbs
    first.press("End my turn")
    second.go("Revolver: Raider 1", "Roll")
    assert "must wait" in first.attempt("Undo End turn")
    assert evening.running.acting == second.id
