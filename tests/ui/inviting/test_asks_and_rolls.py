"""What passes between a phone and the GM: asks, follow-ups, and dice that are thrown and not applied."""

import pytest
from PySide6.QtWidgets import QPlainTextEdit

from skybuilder.app.actions import tokens
from skybuilder.basics.errors import NotPossible
from skybuilder.games.fragile_sky.actions.fighters import mark_harm, mark_spark
from skybuilder.games.fragile_sky.play.menu import wield
from skybuilder.games.fragile_sky.play.wounds import hurt, stay_conscious
from skybuilder.play.script import Roll
from skybuilder.play.steps import Pool
from tests.games.fragile_sky.fight import Fight
from tests.support.inviting import invite, thumb_of

STAY = "Ada · Stay conscious"


def test_an_ask_takes_no_focus_and_is_answered_by_keys(app, ada, bo):
    app.go("Bo")
    field = app.find("Notes", QPlainTextEdit)
    app.type(field, "Owes")
    was = ada.who.spark, bo.who.spark
    ada.phone.send(mark_spark.request(ada.id, 8))
    bo.phone.send(mark_spark.request(bo.id, 9))
    assert field.hasFocus() and "Ada asks: Gain spark" in app.text() and f"{was[0]} → 8" in app.text()
    app.keys("Ctrl+Shift+A", "Shift+Tab")
    app.write("A fine speech")
    app.keys("Return")
    assert ada.who.spark == 8 and "The GM allows it" in ada.html and field.hasFocus()
    assert "A fine speech" in " ".join(app.table.journal[-1].lines)
    app.keys("Ctrl+Shift+A", "Escape")
    assert field.hasFocus() and not app.all("Decline Bo") and "1 ask waiting" in app.text()
    app.keys("Ctrl+J")
    app.click("Show what players ask")
    app.click("Decline Bo")
    assert bo.who.spark == was[1] and "The GM says no" in bo.html and "From the players" not in app.text()


def wound(victim, by=""):
    return Roll("Rockfall", lambda play: hurt(play, play.draft.record(victim), 9), by)


def gm_wounds(app, victim):
    app.window.campaign_screen.desk.roll(wound(victim))
    app.click("Apply")


def test_a_follow_up_of_the_gms_goes_to_whoever_takes_it_first(app, ada, bo):
    gm_wounds(app, ada.id)
    assert app.all(STAY) and "Stay conscious" not in bo.html
    stale = ada.find("Stay conscious").key
    ada.press("Stay conscious")
    assert not app.all(STAY)
    ada.press("Close the roll")
    app.click(STAY)
    ada.phone.press("late", stale)
    assert ada.phone.rolling is None
    app.click("Roll and apply")
    assert not app.all(STAY) and not ada.room.follow_ups


def test_the_gms_own_menu_takes_a_follow_up_from_the_phone_that_holds_it(app, ada):
    desk = app.window.campaign_screen.desk
    gm_wounds(app, ada.id)
    ada.press("Stay conscious")
    desk.roll(stay_conscious(ada.id))
    assert ada.phone.rolling is None and "The GM is rolling that for you" in ada.html
    app.click("Close the roll")
    ada.go("Stay conscious", "Roll")
    desk.roll(stay_conscious(ada.id))
    assert desk.rolling is None and ada.phone.rolling.thrown
    app.click("Set aside and roll here")
    assert desk.rolling and ada.phone.rolling is None and app.table.journal[-1].throws


def test_a_follow_up_outlasts_other_moves_and_goes_with_its_cause(app, ada, bo):
    gm_wounds(app, ada.id)
    bo.phone.send(mark_harm.request(bo.id, 1))
    bo.press("Undo")
    app.type("Free roll", "2d6")
    app.keys("Return")
    app.click("Close the roll")
    assert app.all(STAY) and ada.room.follow_ups
    app.keys("Ctrl+Z")
    assert ada.who.harm == 0 and not app.all(STAY) and not ada.room.follow_ups


def test_a_follow_up_of_a_phones_is_the_gms_too_even_when_skipped(app, ada):
    ada.phone.start(wound(ada.id, ada.id))
    ada.go("Apply", "Skip")
    assert "Skip" not in ada.html and app.all(STAY)
    app.click(f"Pass over {STAY}")
    assert not app.all(STAY)


def test_a_players_undo_leaves_the_gms_own_follow_ups(app, party, bo):
    def script(play):
        play.say("Trips")
        play.follow_up(Roll("Get up", lambda play: play.throw(Pool("Luck", (6,)))))

    app.window.campaign_screen.desk.roll(Roll("Stumble", script))
    app.click("Done")
    bo.phone.send(mark_harm.request(bo.id, 1))
    bo.press("Undo")
    assert app.all("Get up")


@pytest.fixture
def fight(app):
    fight = Fight().on_map(ada=(2, 2), bo=(3, 5), x=(5, 2)).begin("ada")
    app.open(fight.table)
    return fight


def test_next_turn_first_applies_the_dice_that_the_acting_player_has_thrown(app, fight):
    ada = thumb_of(invite(app), "ada")
    ada.phone.start(wield("ada", fight.held))
    rolling = ada.phone.rolling
    rolling.aim_at("x")
    rolling.throw(rolling.waiting_throw, {0: (6,) * len(rolling.waiting_throw.pools[0].dice)}, ada.room.rng)
    app.click("Next turn")
    assert app.campaign.find("x").harm and app.campaign.board.running.acting != "ada"
    assert ada.phone.rolling is None


def test_next_turn_waits_for_a_roll_that_is_half_thrown(app, fight):
    def script(play):
        play.throw(Pool("First", (6,)))
        play.throw(Pool("Second", (6,)))

    ada = thumb_of(invite(app), "ada")
    ada.phone.start(Roll("Two throws", script, "ada"))
    ada.press("Roll")
    app.click("Next turn")
    assert app.campaign.board.running.acting == "ada" and "Ada has thrown dice for Two throws" in app.text()
    app.keys("Return")
    assert app.campaign.board.running.acting != "ada"
    assert [entry.applied for entry in app.table.journal if entry.text == "Two throws"] == [False]


def test_a_player_cannot_walk_out_from_under_the_gms_dice(app, fight):
    ada, desk = thumb_of(invite(app), "ada"), app.window.campaign_screen.desk
    desk.roll(Roll("Trap", lambda play: play.throw(Pool("Luck", (6,))), "ada"))
    app.click_in_tray("Roll")
    with pytest.raises(NotPossible, match="the GM has thrown"):
        ada.phone.send(tokens.move_token.request("ada", (2, 3)))
