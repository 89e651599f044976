"""A fight on a map, and the rest after it, by mouse."""

from skybuilder.app.sending import send
from skybuilder.games.nightsky.actions.rests import withdraw
from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.model import Foe
from skybuilder.model.board import Encounter
from skybuilder.model.viewer import GM
from skybuilder.play import encounters
from skybuilder.play.deeds import aim
from skybuilder_ui.journal.entry_html import short_row
from tests.games.nightsky.party import give, party
from tests.support.inviting import invite, thumb_of
from tests.support.map_hand import MapHand
from tests.support.mapped_fights import lay_map, layer
from tests.support.rolls import play_out


def open_fight(app):
    """Wren is to act, 12 m from a thug with Juno at its side."""
    table = party()
    with table.change("Fight") as draft:
        draft.board.encounters.append(Encounter(id="e", name="The quay"))
        draft.add_npc(Foe(id="Thug", name="Thug", encounter="e"))
        encounters.start(draft, "e")
    lay_map(table, {"Wren": (4, 4), "Thug": (16, 4), "Juno": (17, 3)}, obstacles=layer({(15, 4): "c"}))
    play_out(table, encounters.order_roll(), {}, [[20], [15], [1]])
    app.open(table)
    app.go("Encounters")
    hand = MapHand(app.window)
    hand.settle()
    return hand


def vitality(app, who):
    return app.campaign.find(who).current(Attribute.VITALITY)


def test_a_shot_takes_two_clicks(app):
    open_fight(app).click("Thug")
    assert "d20+1 to beat 12" in app.text()
    app.click("Roll and apply")
    assert (app.table.undo_name, app.campaign.find("Wren").weapons[0].shots) == ("Attack · Bow", 11)


def test_a_stray_shot_and_a_thrown_hatchet(app):
    hand = open_fight(app)
    hand.click("Thug")
    app.throw(Attack="2")
    rolling = app.window.campaign_screen.desk.rolling
    assert aim(app.table, GM, rolling.roll, "Thug", rolling.answers).words == "12 m · partial cover"
    app.throw(Stray_shot="19")
    app.click("Apply")
    assert vitality(app, "Juno") == 10
    app.click("Next turn")
    hand.click("Thug")
    app.click("Throw")
    app.throw(Attack="1")
    app.click("Apply")
    assert app.campaign.find("Juno").weapons[0].thrown
    app.deed("Pick up Hatchet")
    assert not app.campaign.find("Juno").weapons[0].thrown


def test_the_rest_dialog_gives_a_wounds_points_back_once(app):
    table = party()
    give(table, "Juno", "pierce")
    give(table, "Juno", "bruise")
    app.open(table)
    app.keys("Ctrl+R")
    with app.dialog("Rest and growth"):
        app.type("Reason", "A night by the stove")
        for name in ("Juno: heal Bruise", "Juno: heal Pierce", "Restore attributes", "Juno: heal Bruise"):
            app.click(name)
        app.click("Confirm")
    assert (vitality(app, "Juno"), [w.name for w in app.campaign.find("Juno").wounds]) == (12, ["Bruise"])


def test_the_rest_dialog_keeps_what_a_phone_changes_while_it_is_open(app):
    table = party()
    give(table, "Juno", "pierce")
    app.open(table)
    juno = thumb_of(invite(app), "Juno")
    app.keys("Ctrl+R")
    with app.dialog("Rest and growth"):
        app.type("Reason", "A night by the stove")
        app.click("Juno: presence up")
        juno.go("Heal", "Wound", "Bruise")
        assert app.all("Juno: heal Bruise") and not app.all("Juno: heal Pierce")
        app.click("Confirm")
    assert vitality(app, "Juno") == 12 and list(juno.who.changes[-1].shifts) == [Attribute.PRESENCE]


def test_no_rest_restores_what_was_lost_for_good_until_that_is_withdrawn(app):
    app.open(party())
    app.keys("Ctrl+R")
    with app.dialog("Rest and growth"):
        app.type("Reason", "A fare paid")
        assert not app.all("Juno: lost for good")
        app.click("Juno: vitality down")
        app.click("Juno: lost for good")
        app.click("Confirm")
    app.keys("Ctrl+R")
    with app.dialog("Rest and growth"):
        app.type("Reason", "A night by the stove")
        app.click("Restore attributes")
        assert "Change an attribute" in app.text()
        app.click("Cancel")
    app.go("Juno")
    assert "Vitality −1 (for good)" in app.text()
    send(app.table, withdraw.request("Juno", app.campaign.find("Juno").changes[0].id))
    assert vitality(app, "Juno") == app.campaign.find("Juno").best(Attribute.VITALITY) == 14


def test_a_wound_of_your_own_lowers_what_it_lists_and_an_edit_keeps_that(app):
    app.open(party())
    app.go("Juno")
    app.click("Add a wound…")
    with app.dialog("Add a wound"):
        app.click("Write your own wound")
        with app.dialog("Your own"):
            app.type("Name", "Frostbite")
            app.type("Lowers vitality", 3)
            app.click("Add")
    assert vitality(app, "Juno") == 11
    app.click("More for Frostbite")
    app.pick("Edit…")
    with app.dialog("Edit"):
        app.type("Lowers vitality", 6)
        app.click("Save")
    app.click("More for Frostbite")
    app.pick("Heal")
    assert vitality(app, "Juno") == 14


def test_the_referee_reads_a_foes_vitality_in_the_strip_and_the_players_do_not(app):
    open_fight(app)
    assert "Vitality 10" in app.find("Pick Thug").accessibleDescription()
    app.keys("Ctrl+G")
    assert "Vitality" not in app.find("Pick Thug").accessibleDescription()


def test_each_term_of_a_sum_has_its_line_in_the_tray(app):
    open_fight(app).click("Thug")
    assert all(map(app.all, ("Dexterity 13", "range −2", "Defence 10", "cover +2")))


def test_a_round_is_one_short_line_beside_the_dice(app):
    open_fight(app)
    row = short_row(app.table.journal[-1])
    assert "<b>Round 1</b>" in row and "Juno" not in row


def test_the_end_of_a_fight_puts_away_a_shot_that_was_only_planned(app):
    open_fight(app).click("Thug")
    assert app.all("Close the roll")
    app.click("End encounter")
    assert not app.all("Close the roll")
