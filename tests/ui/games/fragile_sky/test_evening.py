from skybuilder.app.new_campaigns import example_campaign
from skybuilder.games.fragile_sky import inventory
from skybuilder.games.fragile_sky.content import Ammo
from skybuilder.games.fragile_sky.game import GAME
from skybuilder.games.fragile_sky.model import Place
from skybuilder.games.fragile_sky.play.armory import armory
from skybuilder.model.campaign import Status
from skybuilder_ui.widgets.slots import SlotZone
from tests.games.fragile_sky.evening import assert_after
from tests.support.arranging import without_maps


def foe(app, name):
    return next(npc for npc in app.campaign.npcs if npc.name == name)


def test_an_evening_at_the_pump_station(app):
    app.open(without_maps(example_campaign(GAME)))
    app.click("End session 2")
    with app.dialog("End session 2"):
        assert "1 session without a level." in app.text()
        app.click("End session")
    app.click("Start session 3")
    app.go("Encounters")
    app.click("Open The pump station")
    app.click("Start")
    app.click(next(button for button in app.all("Mara Okonkwo") if button.isCheckable()))
    app.type("Scav lookout 1", 2)
    app.click("Apply" if app.all("Apply") else "Done")
    assert "Round 1 · Mara Okonkwo" in app.text()

    def choose(name):
        app.click(next(button for button in app.all(name) if button.isCheckable()))

    # Finesse 3, Quick Draw +1D, range −1D. One hit and 2 bonus harm, and the drama die burns.
    app.click("Pick Scav lookout 1")
    choose("20")
    choose("Partial 5")
    app.throw(Attack="5 4 1", Drama="2")
    app.click("Apply")
    assert_after("Mara's shot", app.campaign)

    # Perception 3, carbine +1D, the same range. Three hits, 1 bonus harm and an ace, less 1 armor.
    app.click("Next turn")
    app.click("Pick Mara Okonkwo")
    app.throw(Attack="6 5 4", Drama="6")
    app.click("Apply, then Mara Okonkwo · Stay conscious")
    app.throw(Check="5 5")
    app.click("Apply")
    assert_after("the lookout's shot", app.campaign)

    app.mark(app.on_card("Scav lookout 1", "Harm"), 4)
    app.keys("Ctrl+Z")
    assert_after("an undo", app.campaign)

    # Łucja has know-how 3 and Triage.
    app.roll_for("Mara Okonkwo", "Be stabilized")
    app.throw(Check="4 3 2 1")
    app.click("Invoke a trait")
    app.throw(Reroll="5 1 1 1")
    app.throw(Minutes="3")
    app.click("Apply")
    assert_after("first aid", app.campaign)

    app.roll_for("Teo Sandoval", "Throw")
    for name in ("Scav lookout 1", "Scav lookout 2", "Mother Tallow"):
        choose(name)
    app.throw(Check="6")
    app.click("Apply")
    assert_after("the grenade", app.campaign)

    app.click("More for Scav lookout 2")
    app.pick("Loot")
    with app.dialog("Loot"):
        app.click("Ammo S")
        app.click("Confirm")
    app.click("End encounter")
    with app.dialog("Share out loot"):
        app.click("Later")
    app.menu("Party", "Party rest")
    with app.dialog("Rest"):
        app.click("Confirm")
    assert_after("the rest", app.campaign)
    app.click("End session 3")
    with app.dialog("End session 3"):
        assert "2 sessions without a level. A level would be timely." in app.text()
        app.click("End session")
    recap = app.recap()
    assert "The pump station" in recap
    assert "Tallow talks first" not in recap


def test_area_denial_folds_each_target_away_and_keeps_its_question_in_view(app):
    table = without_maps(example_campaign(GAME))
    with table.change("Arm") as draft:
        mara = draft.party()[0]
        inventory.move_gear(mara, inventory.add_gear(mara, armory()["machine-gun"]).id, Place.WEAPON)
    app.open(table)
    app.go("Encounters")
    app.click("Open The pump station")
    app.click("Start")

    def choose(*names):
        for name in names:
            button = next(button for button in app.all(name) if button.isCheckable())
            assert button.visibleRegion().boundingRect() == button.rect()
            app.click(button)

    choose("Mara Okonkwo")
    app.keys("Return")
    assert "Round 1 · Mara Okonkwo" in app.text()
    app.deed("Area denial")
    choose("Pick Scav lookout 1", "Pick Scav lookout 2", "Pick Mother Tallow")
    choose("Keeps down", "Risks it", "Keeps down")
    app.throw(Attack="6", Drama="3")
    assert not app.all("Keeps down")
    app.click("Show earlier steps")
    assert len(app.all("Keeps down")) == 3
    app.click("Apply")
    assert (foe(app, "Scav lookout 1").harm, app.campaign.characters[0].loaded(Ammo.M)) == (2, 0)


def test_a_milestone_leads_to_the_level_up(app):
    app.click("Example: This Fragile Sky")
    app.click("End session 2")
    with app.dialog("End session 2"):
        app.click("The squad has reached a milestone: level up next")
        app.click("End session")
    with app.dialog("Level up"):
        app.click("Cancel")
    assert not app.campaign.in_session


def test_an_npc_is_written_armed_and_rolled(app):
    app.click("Example: This Fragile Sky")
    app.go("Scav lookout")
    app.mark("Finesse", 4)
    app.type("Harm slots", 30)
    app.click("Add gear…")
    with app.dialog("Add gear"):
        app.click("Revolver")
        app.click("Add")
    app.click("Add an action…")
    with app.dialog("Your own action"):
        app.type("Name", "Whistle")
        app.click("Add")
    app.click("Roll Revolver")
    app.throw(Attack="6 4 2 1", Drama="1")
    assert "Hits someone else for 3 harm" in app.text()
    app.click("Apply")
    lookout = foe(app, "Scav lookout")
    assert (lookout.loaded(Ammo.M), lookout.harm_slots, lookout.actions[-1].name) == (2, 30, "Whistle")
    app.assert_fits()


def test_the_pack_draws_as_many_slots_as_it_counts(app):
    app.click("Example: This Fragile Sky")
    app.go("Łucja Dvořák")
    assert "PACK 5 OF 10" in app.text()
    assert sum(piece.tile.span or 1 for piece in app.find("Pack", SlotZone).pieces) == 5
    app.right_click("Power cell ×1")
    app.pick("Spent cell: Recharge")
    assert app.campaign.characters[1].units(Place.PACK, Ammo.CELL) == 2


def test_someone_retired_on_their_turn_is_marked_so(app):
    app.open(without_maps(example_campaign(GAME)))
    app.go("Encounters")
    app.click("Open The pump station")
    app.click("Start")
    app.click(next(button for button in app.all("Mara Okonkwo") if button.isCheckable()))
    app.keys("Return")
    assert "Their turn" in app.text()
    with app.table.change("Retire") as draft:
        draft.party()[0].status = Status.RETIRED
    assert "Retired" in app.text() and "Their turn" not in app.text()
