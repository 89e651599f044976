"""A roll, a refusal or the palette is still in view when what it was about moves on."""

import pytest

from skybuilder.play import encounters
from skybuilder.play.script import Roll
from skybuilder.play.steps import Pool
from skybuilder.storage.campaign_file import CampaignFile
from tests.support.disk import edit, notes
from tests.support.evening import prepare, small_table


def plan_wish(app):
    """It gives Ada more rerolls than she may have."""

    def script(play):
        play.draft.character(ada).rerolls = 1
        play.draft.character(ada).pronouns = "ze"
        if play.tick("With dice"):
            play.throw(Pool("Luck", (6,)))

    app.open(small_table())
    ada = app.campaign.characters[0].id
    app.window.campaign_screen.desk.roll(Roll("Wish", script, ada, enforce=True))


@pytest.mark.parametrize("then", ["Close the roll", "With dice"])
def test_the_gm_cannot_allow_a_roll_that_is_no_longer_the_one_refused(app, then):
    plan_wish(app)
    app.click("Apply")
    assert app.all("GM allows it…")
    app.click(then)
    assert not app.all("GM allows it…")


def test_hiding_gm_material_takes_a_refusal_away(app):
    app.open(small_table())
    app.window.campaign_screen.desk.refuse(app.find("Undo"), "The spy has no such thing.")
    app.keys("Ctrl+G")
    assert "spy" not in app.text()


def test_thrown_dice_carry_over_to_a_version_from_elsewhere(brisk, app, qtbot):
    plan_wish(app)
    app.click("With dice")
    app.throw(Luck="5")
    path = app.window.campaign_screen.file.path
    edit(CampaignFile(path), "From the laptop")
    qtbot.waitUntil(lambda: "changed elsewhere" in app.text())
    assert "From the laptop" in app.text()
    app.click("Apply")
    app.allow("Once")
    app.keys("Ctrl+L")
    assert list(path.parent.iterdir()) == [path]
    assert CampaignFile(path).table.journal[-1].told[0] == "Luck: 5"


def test_a_roll_that_is_still_to_follow_carries_over_too(brisk, app, qtbot):
    def script(play):
        play.say("Trips")
        play.follow_up(Roll("Get up", lambda play: play.say("Stands")))

    app.open(small_table())
    app.window.campaign_screen.desk.roll(Roll("Run", script))
    app.click("Done")
    app.keys("Ctrl+S")
    edit(CampaignFile(app.window.campaign_screen.file.path), "From the laptop")
    qtbot.waitUntil(lambda: "changed elsewhere" in app.text())
    assert "Get up" in app.text()


def test_the_palette_does_not_outlive_the_version_that_it_lists(brisk, app, qtbot):
    app.open(small_table())
    app.keys("Ctrl+K")
    assert "Esc to close" in app.text()
    edit(CampaignFile(app.window.campaign_screen.file.path), "From the laptop")
    qtbot.waitUntil(lambda: "changed elsewhere" in app.text())
    assert "Esc to close" not in app.text()


def test_a_dialog_that_opens_as_a_newer_version_is_found_keeps_its_edit(app):
    app.open(small_table())
    screen = app.window.campaign_screen
    folder = screen.file.path.parent
    edit(CampaignFile(screen.file.path), "Theirs")
    app.window.save_now()  # As before a sent character is reviewed.
    screen.rename()
    with app.dialog("Rename campaign"):
        app.type("Name", "Ours")
        app.click("Rename")
    app.keys("Ctrl+L")
    kept = {(CampaignFile(path).table.campaign.name, notes(path)) for path in folder.iterdir()}
    assert kept == {("Ours", ""), ("Night Road", "Theirs")}


def test_an_encounter_started_by_mistake_is_secret_again_once_undone(app):
    app.open(small_table())
    ambush = prepare(app.table)
    with app.table.change("Start encounter") as draft:
        encounters.start(draft, ambush)
    app.click("Undo")
    app.go("Journal")
    assert "Ambush begins" in app.text()
    app.click("Hide GM material")
    assert "Ambush" not in app.text()
