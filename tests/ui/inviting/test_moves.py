"""A player's move reaches the GM at once, and leaves their work in hand alone."""

from PySide6.QtWidgets import QApplication, QPlainTextEdit, QSpinBox

from skybuilder.app.actions import tokens
from skybuilder.app.actions.texts import type_notes
from skybuilder.games.fragile_sky.actions.fighters import mark_harm, mark_spark
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.play.checks import check
from skybuilder.phones import phone
from skybuilder.phones.parts import text_field
from skybuilder.phones.player import PhonePages, Tab
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.widgets.fields import Stepper
from skybuilder_ui.widgets.undisturbed import undisturbed
from tests.games.fragile_sky.fight import Fight
from tests.support.inviting import WindowVisitor, invite, thumb_of, until
from tests.support.map_editing import stroke
from tests.support.map_hand import MapHand
from tests.ui.inviting.conftest import throw_grit


def harm(thumb, amount):
    thumb.phone.send(mark_harm.request(thumb.id, amount))


def desk_of(app):
    return app.window.campaign_screen.desk


def notes_of(app, name):
    app.go(name)
    return app.find("Notes", QPlainTextEdit)


def test_the_gm_sees_a_move_by_name_and_undoes_it_only_on_purpose(app, ada, bo):
    app.type(notes_of(app, "Bo"), "Owes Ada")
    harm(ada, 2)
    assert "Ada: Take 2 harm · Harm 0 → 2" in app.text()
    app.keys("Ctrl+Z", "Ctrl+Z")
    app.click("Undo")
    assert (ada.who.harm, bo.who.notes) == (2, "Owes Ada") and "The last step is Ada’s" in app.text()
    harm(bo, 1)
    app.click("Undo their move")
    assert bo.who.harm == 1 and "The last step is Bo’s" in app.text()
    app.click("Undo their move")
    app.click("Undo the player’s move")
    assert (ada.who.harm, bo.who.harm) == (0, 0) and "undone by the GM" in app.text()
    assert not app.find("Undo the player’s move").isEnabled()
    app.keys("Ctrl+Z")
    assert bo.who.notes == "Owes "


def test_undo_in_the_notebook_spares_a_players_move(app, ada):
    app.keys("Ctrl+4")
    app.click("New page")
    app.pick("New place")
    app.write("Lastwater\nThe well is dry")
    focus, pages = QApplication.focusWidget(), app.campaign.pages
    harm(ada, 2)
    app.keys("Ctrl+Z")
    assert (ada.who.harm, app.campaign.pages, QApplication.focusWidget()) == (2, pages, focus)
    app.menu("Edit", "Undo the player’s move")
    assert (ada.who.harm, app.campaign.pages) == (0, pages)


def test_a_roll_that_a_player_takes_back_stays_in_view(app, ada, bo):
    throw_grit(ada)
    ada.press("Done")
    dice = app.table.journal[-1].throws[0].faces
    ada.press("Undo")
    for amount in range(1, 4):
        harm(bo, amount)
    assert "Ada took back a roll" in app.text() and dice in app.text()
    app.click("Got it")
    assert "took back" not in app.text()


def test_both_typing_in_the_same_notes_lose_nothing(app, invitation, ada, monkeypatch):
    def notes(player):
        yield text_field("Notes", player.who.notes, lambda text: type_notes.request(ada.id, text), 4)

    monkeypatch.setattr(
        phone, "phone_pages", lambda _: PhonePages(lambda _: "", (Tab("Story", "user", notes),))
    )
    visitor, field = WindowVisitor(invitation.link(ada.id)), notes_of(app, "Ada")
    app.type(field, "Hunted by Tallow")
    app.keys("Ctrl+Shift+Left")
    visitor.press({"key": ada.find("Notes").key, "value": "Has a map. ", "was": ""})
    visitor.press({"key": ada.find("Notes").key, "value": "Has a map! ", "was": "Has a map. "})
    assert field.hasFocus() and field.textCursor().selectedText() == "Tallow"
    app.write("Rook")
    assert ada.who.notes == "Has a map! Hunted by Rook"


def test_a_half_typed_number_stays_as_it_is(app, party):
    stepper, sent = Stepper("Coins", 0, 999, 5), []
    stepper.edited.connect(sent.append)
    app.window.campaign_screen.layout().addWidget(stepper)
    app.click_at(app.find("Coins", QSpinBox))
    app.keys("Ctrl+A")
    app.write("12")
    with undisturbed():
        stepper.set_value(7)
    app.write("0")
    app.keys("Return")
    assert sent == [120]


def test_the_gms_tray_refusal_and_menu_stay(app, ada, bo):
    desk_of(app).roll(check(bo.id, Approach.GRIT))
    app.click("What for?")
    app.write("To lift")
    field = QApplication.focusWidget()
    desk_of(app).refuse(app.find("Print"), "Not now.")
    harm(ada, 1)
    throw_grit(ada)
    assert field.hasFocus() and field.text() == "To lift" and "Not now." in app.text()
    assert desk_of(app).rolling.roll.by == bo.id
    until(lambda: "Ada has thrown: Grit" in app.text())
    app.open_menu("View")
    harm(ada, 2)
    app.pick("Journal")


def test_an_open_before_and_after_follows_and_keeps_the_gms_reason(app, ada):
    dialog = ActionDialog(desk_of(app), "Sparks", lambda: mark_spark.request(ada.id, 9))
    dialog.open()
    with app.dialog("Sparks"):
        app.click("GM allows it…")
        app.write("A fine ")
        now = 0 if ada.who.spark else 1
        ada.phone.send(mark_spark.request(ada.id, now))
        assert f"{now} → 9" in app.text()
        app.write("speech")
        app.click("Allow")
    assert ada.who.spark == 9 and "A fine speech" in " ".join(app.table.journal[-1].lines)


def test_a_drag_and_a_stroke_on_the_map_go_on(app):
    app.open(Fight().on_map(ada=(2, 2), bo=(3, 5), x=(9, 4)).begin("ada").table)
    ada, hand = thumb_of(invite(app), "ada"), MapHand(app.window)
    hand.press("x")
    hand.point((11, 4))
    ada.phone.send(tokens.move_token.request("ada", (3, 2)))
    hand.release((12, 4))
    assert (hand.where("ada"), hand.where("x")) == ((3, 2), (12, 4))
    app.click("Edit the map")
    app.click("Paint")
    app.click("Water")
    stroke(app, (6.5, 2.5), (8.5, 2.5), release=False)
    painted = hand.canvas.shown
    harm(ada, 1)
    assert hand.canvas.shown == painted != hand.canvas.plan
    hand.release((8, 2))
    assert app.campaign.map_of("fight") == painted


def test_the_gm_sees_at_once_what_a_player_changes_in_a_roll(app, ada):
    ada.phone.start(check(ada.id, Approach.GRIT))
    ada.press("Difficulty", "Easy")
    until(lambda: "Ada set Difficulty (Easy 4, was Normal 5)" in app.text())
    ada.press("Difficulty", "Normal")
    until(lambda: "Ada set" not in app.text())
    ada.press("Other dice", 2)
    ada.go("Roll")
    ada.phone.apply()
    assert "with Other dice (2, was 0)" in app.text()
