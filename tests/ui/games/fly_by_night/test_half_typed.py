"""What the GM is typing while a phone changes the same thing."""

import pytest
from PySide6.QtWidgets import QApplication

from skybuilder.app.kept import load_kept
from skybuilder.app.sending import send
from skybuilder.games.fly_by_night.actions import items, voyage
from skybuilder.games.fly_by_night.content import Item
from skybuilder.games.fly_by_night.play.shopping import shopping_roll
from skybuilder.games.fly_by_night.stats import Duty
from skybuilder_ui.games.fly_by_night.voyage.port_call_dialog import port_call_dialog
from tests.games.fly_by_night.crew import crew, hand, member
from tests.games.fly_by_night.test_phone import throw
from tests.support.inviting import invite, thumb_of, until
from tests.support.phones import Thumb


@pytest.fixture
def table(app):
    table = crew("sap", ship=True)
    send(table, voyage.set_course.request("Carillon", 8))
    for place, post in enumerate((Duty.NAVIGATOR, Duty.TILLER)):
        send(table, voyage.assign_post.request(post, hand(table, place, study=2, helm=2)))
    send(table, items.gain_item.request(table.campaign.world.ship.id, Item(name="Moth")))
    app.open(table)
    return app.table


def test_a_phone_throws_its_part_of_travel_in_the_middle_of_the_gms_typing(app, table):
    ada = thumb_of(invite(app), member(table).id)
    ada.go("Ship", "Travel roll")
    app.click("Allow Ada")
    app.type("Tiller dice", "6 ")
    ada.press("Travel: throw your dice")
    throw(ada, Navigator="5 4")
    app.settle()
    assert QApplication.focusWidget().accessibleName() == "Tiller dice"
    app.write("1\n")
    app.click("Apply")
    assert [pool.faces for pool in table.journal[-1].throws[0].pools] == [(5, 4), (6, 1)]


def test_an_edit_joins_a_phones_and_follows_an_item_that_it_has_moved(app, table):
    ada = Thumb(table)
    app.go("The Kettle")
    app.click_at(app.find("Moth"))
    app.pick("Edit…")
    with app.dialog("Edit item"):
        app.type("Name", "Brass moth")
        ada.go("Ship", "Moth", "Edit…")
        ada.press("Description", "It ticks.")
        ada.go("Save", "Moth", "Fetch it")
        app.click("Save")
    assert (ada.who.items[-1].name, ada.who.items[-1].text) == ("Brass moth", "It ticks.")


def test_text_in_the_tray_is_on_disk_before_any_dice(app, table, home):
    def on_disk():
        return [
            kept.text for path in home.glob("kept-rolls/*") for kept in load_kept(path, table.campaign.game)
        ]

    app.window.campaign_screen.desk.roll(shopping_roll(member(table).id))
    app.type("What it is", "A spygl")
    until(lambda: on_disk() == ["A spygl"], 5)
    app.click("Close the roll")
    until(lambda: not on_disk(), 5)


def test_a_phones_dice_are_on_disk_until_they_are_applied_or_journalled(app, table, home):
    def on_disk():
        return [kept.work for path in home.glob("kept-rolls/*") for kept in load_kept(path, "fly-by-night")]

    invitation = invite(app)
    ada = thumb_of(invitation, member(table).id)

    def press(work):
        invitation.jobs.post(work)
        app.settle()

    for end in (lambda: press(lambda: ada.press("Done")), app.restart):
        press(lambda: (ada.press("Study"), throw(ada, Study="6 1")))
        assert on_disk() == ["6, 1"]
        end()
        assert on_disk() == []


def test_going_ashore_follows_the_coin_that_a_phone_spends(app, table):
    send(table, voyage.set_progress.request(8))
    port_call_dialog(app.window.campaign_screen.desk)
    with app.dialog("Go ashore"):
        ada = Thumb(table)
        ada.press("Ship")
        ada.press("Coin", -1)
        assert "The ship has 1 coin" in app.text()
        ada.press("Supplies", -1)
        assert f"{table.campaign.world.ship.supplies} aboard" in app.text()
        app.click("Not now")
