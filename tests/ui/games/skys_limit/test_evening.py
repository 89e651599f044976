from PySide6.QtWidgets import QSpinBox

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.games import load_game
from skybuilder.games.skys_limit import scores
from tests.games.skys_limit.evening import HP, LP, hp, ready_table
from tests.support.arranging import without_maps


def test_an_evening(app):
    app.open(ready_table())
    app.click("Start session 1")
    app.go("Table")
    app.click("Fall")
    app.type("Metres fallen", 12)
    app.throw(Damage="6 5")
    app.click("Apply")
    assert hp(app.campaign) == HP["fall"]

    app.go("+ New NPC")
    app.type("Name", "Thug")
    app.type("Own armour", 2)
    app.click("Add to encounter")
    with app.dialog("Add to an"):
        app.type("Name", "Ambush")
        app.click("Add")
    app.go("Encounters")
    app.click("Open Ambush")
    app.click("Start")
    app.click("Done")
    assert "Round 1 · Ana" in app.text() and "30 of 30 m · 2 hand actions" in app.text()

    app.click("Pick Thug")
    app.throw(Attack="45")
    app.throw(Defence="20")
    app.throw(Damage="7")
    app.click("Apply")
    assert hp(app.campaign) == HP["first blow"]
    app.click("Next turn")
    app.click("Pick Ana")
    app.throw(Attack="20")
    app.throw(Defence="00")
    app.throw(Damage="6")
    app.click("Apply")
    assert hp(app.campaign) == HP["punch"]
    app.type(app.on_card("Ana", "HP", QSpinBox), 2)
    assert hp(app.campaign) == HP["by hand"]
    app.click("Undo")
    app.click("Roll for Ana")
    app.pick("Use Healing Patch")
    app.click("Apply")
    app.click("Next turn")
    assert hp(app.campaign) == HP["patch"]

    app.click("Pick Thug")
    app.throw(Attack="10")
    assert "Under 5, half 3" in app.text()  # 25, less the 20 by which 10 is under half of 60.
    app.throw(Defence="5")
    app.throw(Damage="10")
    app.click("Apply")
    assert hp(app.campaign) == HP["second blow"]
    app.click("End encounter")

    app.menu("Party", "Rest or pass time")
    with app.dialog("Rest or pass time"):
        app.click("Confirm")
    assert hp(app.campaign) == HP["rest"]
    app.click("End session 1")
    with app.dialog("End session"):
        app.click("End session")
    assert scores.lp(app.campaign.characters[0], app.campaign.rules) == LP
    recap = app.recap()
    assert "Ambush" in recap and "Ana" in recap


def test_a_creature_is_written_by_hand(app):
    app.open(ready_table())
    app.go("+ New NPC")
    app.click("A creature")
    app.type("Wild value", 44)
    app.click("Add a natural weapon…")
    with app.dialog("Your own weapon"):
        app.type("Name", "Bite")
        app.type("Damage", "4 + 1D8")
        app.click("Add")
    for noun, name in (("skill", "Martial Arts"), ("spell", "Ember Dart")):
        app.click(f"Add a {noun}…")
        with app.dialog(f"Add a {noun}"):
            app.click(name)
    app.type("Martial Arts", 55)
    app.click("Roll Bite")
    app.click("Ana", nth=0)
    app.click("More odds")
    assert "Under 55, half 28" in app.text() and "4+1d8" in app.text() and "armour −3" in app.text()
    app.assert_fits()
    (npc,) = app.campaign.npcs
    assert (npc.wild, npc.max_mp) == (44, 3)


def test_skills_and_stats_roll_from_the_sheet(app):
    app.open(ready_table())
    app.go("Ana")
    app.click("Roll PER")
    assert "Under 20" in app.text()
    app.click("Roll Parry")
    app.click("−10")
    app.throw(Roll="19")
    assert "An opposing roll loses 1." in app.text()


def test_an_attack_takes_two_clicks_and_one_for_each_thing_that_no_map_tells(app):
    app.open(without_maps(example_campaign(load_game("skys-limit"))))
    app.go("Encounters")
    app.click("Open The toll bridge")
    app.click("Start")
    app.click("Done")
    for name in ("Pick Port Guard 1", "10 m", "Half", "Roll and apply"):
        app.click(name, nth=0)
    assert app.table.undo_name == "Attack · Slug Pistol"
    remembered = app.campaign.board.running.remembered
    assert [remembered[key] for key in sorted(remembered) if not key.startswith("lived")] == ["10", 10]


def test_the_sheet_gives_the_figures_for_a_fight(app):
    app.open(ready_table())
    app.go("Ana")
    for figures in ("Long Blade 60 · 10+1d10 · Melee 3 m", "Martial Arts 10 · 5+1d6", "Parry 50 · Dodge 30"):
        assert figures in app.text()


def test_an_ability_that_a_roll_offers_cannot_be_wasted_beforehand(app):
    app.click("Example: The Sky's Limit")
    assert app.all("Use Adrenaline")
    app.go("Quill")
    assert app.all("Lucky Break uses left") and not app.all("Use Lucky Break")


def test_a_new_skill_is_offered_at_the_points_that_improve_the_roll(app):
    app.open(ready_table())
    app.click("Advance")
    with app.dialog("Advancement"):
        app.type("LP to award", 10)
        app.click("Spend: Ana")
        with app.dialog("Spend LP"):
            assert "Ana has 10 LP to spend." in app.text()
            app.click("Swim")
        assert app.find("Points in Swim").value() == 11 and "1 LP too few" in app.text()
        app.click("Cancel")
