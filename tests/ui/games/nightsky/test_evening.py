from skybuilder.app.new_campaigns import example_campaign
from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.game import GAME
from skybuilder.games.nightsky.model import Guard
from skybuilder.games.nightsky.resolver import defence_now
from tests.games.nightsky.evening import EXPECTED, numbers
from tests.games.nightsky.party import party
from tests.support.arranging import without_maps


def who(app, name):
    everyone = (*app.campaign.characters, *reversed(app.campaign.npcs))  # A copy before its original.
    return next(r for r in everyone if r.name.startswith(name))


def wounds(app, name):
    return [wound.name for wound in who(app, name).wounds]


def test_an_evening(app):
    app.open(party())
    app.click("Start session 1")
    app.go("Juno")
    app.click("Roll Strength 15")
    app.click("Hard 15")
    app.click("Favourable up")
    app.click("Crowbar")
    app.throw(Test="7")
    assert "Success: 14 against 13" in app.text()
    app.click("Done")
    app.go("Wren")
    app.click("Roll Dexterity 13")
    app.throw(Test="2")
    assert "Worse failure: 5 against 10" in app.text()
    app.click("Change an attribute")
    app.click("VIT")
    app.click("By down")
    app.click("Suffer a wound")
    app.choose("Wound", "Sprain")
    app.click("Apply")
    assert (who(app, "Wren").current(Attribute.VITALITY), wounds(app, "Wren")) == (7, ["Sprain"])

    app.go("+ New NPC")
    app.type("Name", "Wrecker")
    app.click("Add to encounter")
    with app.dialog("Add to an"):
        app.type("Name", "The stair")
        app.click("Add")
    app.go("Encounters")
    app.click("Open The stair")
    app.click("Start")
    app.throw(Wren="12", Juno="13", Wrecker="5")  # 13 with the sprain, and 13: dexterity breaks the tie.
    app.click("Done")
    assert "Round 1 · Wren" in app.text()
    app.deed("Bow")
    app.click_in_tray("Wrecker")
    app.click("20 m (−4)")
    app.click("Some +2")
    app.throw(Attack="16")  # 16 + 13 − 4 − 2 − 10 = 13, against 10 + 2.
    app.click("Apply")
    app.click("Next turn")
    app.deed("Hatchet")
    app.click_in_tray("Wrecker")
    app.click("Reckless")
    app.throw(Presence="11")
    app.throw(Attack="8")  # 8 + 15 + 2 − 10 = 15, a margin of 5.
    app.click("Apply")
    assert wounds(app, "Wrecker") == ["Pierce", "Gash"]
    assert [defence_now(who(app, name)) for name in ("Wren", "Juno")] == [11, 4]
    app.click("Next turn")
    for face, wound in (("15", "Batter"), ("6", "Bruise")):
        app.deed("Bare hands")
        app.click_in_tray("Juno")
        app.throw(Attack=face)
        app.click("Apply")
        assert wounds(app, "Juno") == [wound]
        if face == "15":  # A slip of the finger.
            app.keys("Ctrl+Z")
    app.click("Next turn")
    app.throw(Wren="20", Juno="3", Wrecker="2")
    app.click("Apply")
    assert [defence_now(who(app, name)) for name in ("Wren", "Juno", "Wrecker")] == [13, 4, 7]
    app.deed("Bow")
    app.click("1 m")
    app.click("None")
    app.throw(Attack="7")  # 7 + 12 − 10 = 9, against 7.
    app.throw(Breaking="8")  # 10 does not beat 10.
    assert "Wrecker dies" in app.text()  # Its wounds come to 4 + 5 + 2 vitality.
    app.click("Apply")
    app.click("End encounter")

    app.keys("Ctrl+R")
    with app.dialog("Rest and growth"):
        app.type("Reason", "A night by the stove")
        app.click("Restore attributes")
        app.click("Juno: heal Bruise")
        app.click("Confirm")
    app.click("End session 1")
    assert numbers(app.campaign) == EXPECTED
    recap = app.recap()
    assert "breaks Bow" in recap and "a bruise" in recap and "a battering" not in recap


def test_the_table_is_edited_in_place(app):
    app.open(party())
    app.go("Table")
    app.click("Guard", nth=0)
    app.pick("Unaware")
    assert "Defence 3" in app.text()
    app.click("Dexterity down", nth=0)
    assert "Defence 2" in app.text()
    app.click("Add a wound…", nth=1)
    with app.dialog("Add a wound"):
        app.click("Burn")
    assert wounds(app, "Juno") == ["Burn"]
    app.click("Burn")
    app.pick("Heal Burn")
    app.assert_fits()
    app.go("Wren")
    app.click("Unaware")
    assert (who(app, "Wren").stance, wounds(app, "Juno")) == (Guard.READY, [])


def test_undoing_a_deletion_takes_its_notice_away(app):
    app.open(party())
    app.go("Juno")
    app.click("More")
    app.pick("Move to trash")
    assert "is in this campaign's trash" in app.text()
    app.keys("Ctrl+Z")
    assert "is in this campaign's trash" not in app.text() and who(app, "Juno")


def test_an_npc_is_armed_and_looted(app):
    app.open(party())
    app.go("+ New NPC")
    app.type("Name", "Lookout")
    app.type("Dexterity", 25)
    app.click("Add a weapon…")
    with app.dialog("Add a weapon"):
        app.click("Bow")
        app.click("Close")
    app.click("Roll Bow")
    app.click_in_tray("Juno")
    assert "d20+15 to beat 11: cannot fail" in app.text()
    app.click("Roll and apply")
    app.click("More")
    app.pick("Hand over")
    with app.dialog("Loot"):
        app.click("Everything")
        app.click("Confirm")
    assert (wounds(app, "Juno"), who(app, "Lookout").things()) == (["Pierce"], [])
    assert [bow.shots for bow in who(app, "Wren").weapons] == [23, 0]
    assert app.table.journal[-1].lines == ("Bow and Arrows ×11, from Lookout to Wren",)


def test_a_fight_is_run_with_gm_material_hidden(app):
    app.open(without_maps(example_campaign(GAME)))
    app.go("Encounters")
    app.click("Open The sea stair")
    app.click("Start")
    app.click("Roll and apply")
    app.click("Hide GM material")
    app.roll_for("Wren Halloran", "Attack · Bow")
    app.click_in_tray("Lookout")
    assert "to beat a secret number" in app.text()
    app.throw(Attack="20")
    app.click("Apply")
    app.click("Roll for Lookout")
    assert "Attack · Bow" not in str(app.menu_items())
    app.pick("Attack")
    app.click_in_tray("Juno Okoro")
    app.click("10 m")
    app.throw(Attack="20")
    app.click("Apply")
    assert (wounds(app, "Lookout"), wounds(app, "Juno")[-1]) == (["Pierce"], "Pierce")
    assert "Hurt" in app.text()
