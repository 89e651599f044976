from PySide6.QtWidgets import QLineEdit

from tests.support.evening import prepare, small_table


def names(app):
    return [field.text() for field in app.all("Name", QLineEdit)]


def test_lock_reroll_and_add_as_one_step(app):
    app.open(small_table())
    app.go("+ New or generate")
    app.pick("Generate")
    with app.dialog("Generate NPCs"):
        app.choose("Role", "Archer")
        first = names(app)
        app.click("Lock name", nth=0)
        app.type("Name", "Old Maud ", nth=1)
        app.click("Reroll all")
        second = names(app)
        assert second[:2] == [first[0], "Old Maud "] and second[2] != first[2]
        app.click("Reroll", nth=2)
        assert names(app)[2] != second[2]
        app.type("How many", 4)
        shown, text = names(app), app.text()
        app.assert_fits()
        app.double_click("Add")
    roster = app.campaign.roster()
    assert [npc.name for npc in roster] == [name.strip() for name in shown]
    assert all(npc.motive in text and "archer" in " ".join(npc.tags).lower() for npc in roster)
    app.click("Undo")
    assert app.campaign.npcs == []


def test_cancel_changes_nothing(app):
    app.open(small_table())
    app.go("Roster")
    app.click("Generate…")
    with app.dialog("Generate NPCs"):
        app.click("Cancel")
    assert not app.table.undo_name


def test_add_foes_generates_straight_into_its_encounter(app):
    table = small_table()
    ambush = prepare(table, number=1)
    app.open(table)
    app.go("Encounters")
    app.click("Open Ambush")
    app.click("Add foes")
    with app.dialog("Add foes"):
        app.type("Name", "Bear")
        app.click("Generate…")
    with app.dialog("Generate NPCs"):
        shown = names(app)
        app.click("Add")
    assert [foe.name for foe in app.campaign.foes(ambush)] == ["Wolf", "Bear", *shown]
    assert app.campaign.roster() == [] and app.table.journal[-1].private
