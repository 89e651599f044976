"""A number that is being typed at the desk while a phone changes it."""

from PySide6.QtWidgets import QSpinBox

from skybuilder.app.sending import send
from skybuilder.games.skys_limit import scores
from skybuilder.games.skys_limit.game import GAME
from skybuilder.play.encounters import next_turn
from tests.support.phone_fights import fight
from tests.support.phones import Thumb


def test_the_typed_number_wins_and_the_field_then_follows_the_phone_again(app):
    app.open(fight(GAME))
    app.go("Encounter")
    thumb, field = Thumb(app.table), app.find("HP", QSpinBox)
    app.click_at(field)
    app.keys("Ctrl+A")
    app.write("2")
    thumb.press("HP", -1)
    app.settle()
    app.write("5")
    app.keys("Return")
    assert scores.hp(thumb.who, app.campaign.rules) == 25
    thumb.press("HP", -1)
    app.settle()
    assert field.text() == "24"


def test_a_half_typed_number_does_not_pass_to_whoever_acts_next(app):
    app.open(fight(GAME))
    app.go("Encounter")
    send(app.table, next_turn.request())
    app.click_at(app.find("HP", QSpinBox))
    app.keys("Ctrl+A")
    app.write("2")
    send(app.table, next_turn.request())
    app.keys("Return")
    second = app.campaign.find(app.campaign.board.running.acting)
    assert scores.hp(second, app.campaign.rules) == scores.max_hp(second, app.campaign.rules)
