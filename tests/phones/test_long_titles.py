"""An encounter's title does not crowd a phone."""

from skybuilder.app.actions.encounters import prepare_encounter, start_encounter
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.sending import send
from skybuilder.games import load_game
from tests.support.phones import Thumb


def test_a_very_long_title_ends_in_an_ellipsis():
    table = example_campaign(load_game("fractal"))
    send(table, start_encounter.request(send(table, prepare_encounter.request("Ambush " * 30))))
    thumb = Thumb(table)
    assert thumb.phone.page().turn.endswith("…")
    thumb.go("Scene")
    assert "Ambush " * 9 not in thumb.html
