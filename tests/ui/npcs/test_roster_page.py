import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from skybuilder.model.content import NpcTemplate
from skybuilder.model.face import npc_colour
from skybuilder.storage.packs import own_packs
from tests.support.arranging import arranging
from tests.support.driver import LEFT
from tests.support.evening import small_table


@pytest.fixture
def roster(app):
    table = small_table(npcs=["Maud", "Dvořák", "Pike"])
    with arranging(table) as campaign:
        maud = campaign.npcs[0]
        maud.gm_notes, maud.look, maud.portrait = "SECRET", "One glass eye", table.keep_portrait(b"picture")
    app.open(small_table("Second Road"))
    app.open(table)
    app.go("Roster")
    return app


def listed(app):
    return [npc.name for npc in app.campaign.roster() if app.all(f"Choose {npc.name}")]


def to_second_road(app):
    app.click("Back to the library")
    app.click("Second Road")
    app.go("Roster")


def test_tags_are_added_found_and_removed(roster):
    roster.click("Choose Maud")
    roster.click("Choose Pike")
    roster.click("Tag…")
    with roster.dialog("Tag 2 NPCs"):
        roster.type("New tags", " Harbour; act 2,harbour")
        roster.click("Save")
    assert [npc.tags for npc in roster.campaign.npcs] == [["Harbour", "act 2"], [], ["Harbour", "act 2"]]
    roster.click("Tagged Harbour")
    assert listed(roster) == ["Maud", "Pike"]
    roster.click("Tag…")
    with roster.dialog("Tag"):
        roster.click("Keep Harbour")
        roster.click("Save")
    assert roster.campaign.npcs[0].tags == ["act 2"] and len(listed(roster)) == 3


def test_an_action_touches_only_those_that_the_search_shows(roster):
    assert not roster.all("Choose all") and not roster.all("Move to trash")
    tick = roster.find("Choose Maud")
    place = tick.mapToGlobal(tick.rect().center())
    roster.click("Choose Maud")
    assert tick.mapToGlobal(tick.rect().center()) == place
    roster.click("Choose all")
    roster.type("Search the roster", "DVORAK")
    roster.click("Move to trash")
    assert [npc.name for npc in roster.campaign.npc_trash] == ["Dvořák"]


def test_shift_chooses_a_range_to_duplicate_in_one_step(roster):
    roster.click("Choose Maud")
    tick = roster.find("Choose Pike")
    place = tick.mapTo(roster.window, tick.rect().center())
    QTest.mouseClick(roster.window.windowHandle(), LEFT, Qt.KeyboardModifier.ShiftModifier, place)
    roster.click("Duplicate")
    assert listed(roster)[3:] == ["Maud (copy)", "Dvořák (copy)", "Pike (copy)"]
    roster.click("Undo")
    assert len(listed(roster)) == 3


def test_the_chosen_go_to_an_encounter(roster):
    roster.click("Choose Pike")
    roster.click("Add to encounter")
    with roster.dialog("Add to an encounter"):
        roster.type("Name", "Docks")
        roster.click("Add")
    assert [foe.name for foe in roster.campaign.foes(roster.campaign.board.encounters[0].id)] == ["Pike"]


def test_a_copy_for_another_campaign_is_whole_and_its_own(roster):
    maud = roster.campaign.npcs[0]
    roster.click("Choose Maud")
    roster.click("Reuse…")
    roster.pick("Copy to another campaign")
    with roster.dialog("Copy to another campaign"):
        assert "Night Road" not in roster.text()
        roster.click("Copy")
    to_second_road(roster)
    (copy,) = roster.campaign.roster()
    assert copy.id != maud.id and copy.model_copy(update={"id": maud.id, "colour": ""}) == maud
    assert copy.colour == npc_colour(maud)
    assert roster.table.portraits[copy.portrait] == b"picture"


def test_a_template_is_offered_in_another_campaign_until_it_is_deleted(roster):
    def templates():
        return [entry.name for entry in roster.table.content.all(NpcTemplate) if entry.pack == "my-content"]

    roster.click("Choose Maud")
    for _ in range(2):
        roster.click("Reuse…")
        roster.pick("Save as template")
    to_second_road(roster)
    assert templates() == ["Maud"]
    for button in ("Add", "Delete from your templates"):
        roster.click("Ready-made…")
        with roster.dialog("Ready-made NPCs"):
            roster.click("Maud")
            roster.click(button)
    assert [(npc.look, npc.gm_notes) for npc in roster.campaign.roster()] == [("One glass eye", "")]
    assert templates() == []
    (removed,) = own_packs(roster.table.game).trash.iterdir()
    assert "One glass eye" in removed.read_text(encoding="utf-8")
    roster.click("Put back")
    assert templates() == ["Maud"]


def test_anyone_in_a_long_roster_can_be_found(app):
    app.open(small_table(npcs=[f"Guest {number}" for number in range(70)]))
    app.go("NPCs")
    app.type("Search the roster", "guest 12")
    app.click("Guest 12")
    app.go("Table")
    app.go("Guest 12")
    app.go("+ New NPC")
    app.type("Name", "Newest")
    assert app.campaign.roster()[-1].name == "Newest"


def test_a_card_and_a_sheet_have_room_for_the_public_name(app):
    table = small_table(npcs=["Maud"])
    with arranging(table) as campaign:
        campaign.npcs[0].public_name = "The masked one"
    app.open(table)
    app.go("Roster")
    (label,) = (each for each in app.window.findChildren(QLabel) if "The masked one" in each.text())
    assert label.isVisible() and label.wordWrap()
    app.go("Maud")
    assert "NPC · alias “The masked one”" in app.text()
