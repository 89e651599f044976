from PySide6.QtWidgets import QLabel

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.games.fractal.actions import advancement
from skybuilder.games.fractal.game import GAME
from skybuilder.games.fractal.growth import growth, themes
from skybuilder.games.fractal.model import ExtraTag, Foe
from skybuilder.games.fractal.play.risks import anyones_roll, foe_roll
from skybuilder.model.board import Encounter
from skybuilder.play import encounters
from tests.games.fractal.evening import EXPECTED, numbers
from tests.games.fractal.party import party
from tests.games.fractal.test_secrets import scene
from tests.support.arranging import arranging
from tests.support.inviting import invite, thumb_of
from tests.ui.feel.test_palette import ask, go


def test_an_evening(app):
    app.open(party())
    app.click("Start session 1")
    with app.dialog("Start session 1"):
        app.click("Start")
    app.go("Ada")
    app.mark("Thief xp", 2)
    app.click("Roll Locks")
    app.click("Knots")
    app.click("Spend a Grit")
    app.throw(Plain="1 3 2 3")
    app.click("Thief 2/3")
    app.click("Apply, then Evolve Thief")
    app.type("New tag", "Patient")
    app.click("Apply")

    app.go("+ New NPC")
    app.type("Name", "Bailiff")
    app.click("Track length down")
    app.type("New tag", "Burly; Loud\n")
    app.click("Favor Burly")
    app.type("New loot", "Warrant\n")
    app.click("Add a threat…")
    app.pick("Wound")
    with app.dialog("Add a wound to inflict"):
        app.click("Deep cut")
        app.click("Add")
    app.click("Add to encounter")
    with app.dialog("Add to an"):
        app.type("Name", "The quay")
        app.click("Add")
    app.go("Encounters")
    app.click("Open The quay")
    app.click("Start")
    app.whole_card("Ada")
    app.click("Tags of Sailor", nth=0)
    app.pick("Roll ★ Brawls")
    app.click_in_tray("Bailiff")
    app.throw(Plain="5", Favored="4")  # Partial: one box of three.
    app.click_in_tray("Deep cut")
    app.click("Apply")
    app.whole_card("Bailiff")
    app.click("Inflict Deep cut")
    app.click_in_tray("Bo")
    app.click("Apply")
    app.keys("Ctrl+Z")  # Bo was nowhere near.
    app.whole_card("Ada")
    app.click("Tags of Sailor", nth=0)
    app.pick("Roll ★ Brawls")
    app.throw(Favored="5")  # The cut takes the plain die. A success: two more boxes.
    app.click("Apply")
    assert len(app.campaign.board.running.out) == 1
    app.click("Close the card")
    app.click("More for Bailiff")
    app.pick("Loot")
    with app.dialog("Loot"):
        app.click("Everything")
        app.click("Confirm")
    app.click("Roll for Bo")
    app.pick("Fail by a flaw")
    app.click("Greedy")
    app.click("Apply")
    app.click("End encounter")

    app.keys("Ctrl+R")
    with app.dialog("Recover"):
        app.click("Ada: Deep cut")
        app.click("Confirm")
    app.click("End session 1")
    with app.dialog("End session 1"):
        app.mark("Bo: Thief xp", 2)
        app.click("End session")
    assert numbers(app.campaign) == EXPECTED
    recap = app.recap()
    assert "Bailiff is now overcome" in recap and "Bo suffers" not in recap


def test_many_tags_fold_by_theme_and_ticked_ones_stay_in_view(app):
    table = party()
    with arranging(table) as campaign:
        for theme in themes(hero := campaign.characters[0]):
            for number in range(3):
                advancement.add_tag(hero, theme.id, f"{theme.name} trick {number}", copied=True)
    app.open(table)
    app.go("Ada")
    app.click("Roll Locks")
    assert app.all("Sneaks") and not app.all("Money")
    app.click("Fold or unfold Heir")
    app.click("Money")
    assert app.all("Locks") and not app.all("Sneaks") and "3 dice" in app.text()


def test_the_table_is_edited_in_place(app):
    app.open(party())
    app.go("Table")
    assert "Flaw: Seasick" in [label.text() for label in app.top.findChildren(QLabel) if label.isVisible()]
    app.click("Gain Grit", nth=0)
    app.click("Clues up", nth=0)
    app.mark("Heir cracks", 1, nth=0)
    app.mark("Sailor xp", 3, nth=0)
    app.click("Evolve Sailor")
    app.type("New tag", "Swims")
    app.click("Apply")
    app.assert_fits()
    ada = app.campaign.characters[0]
    assert (ada.grit, ada.tokens, themes(ada)[2].cracks, len(ada.advances)) == (3, {"Clues": 1}, 1, 1)


def test_a_theme_is_replaced_and_a_fourth_gained_in_the_tray(app):
    table = party()
    with arranging(table) as campaign:
        hero = campaign.characters[0]
        hero.starting_themes[0].cracks, hero.extras = 3, [ExtraTag(name="Mule", xp=3)]
    app.open(table)
    app.go("Table")
    app.click("Replace Sailor")
    for field in ("Theme name", "Tag 1", "Tag 2", "Tag 3", "Flaw"):
        app.type(field, f"New {field}")
    app.click_in_tray("New Tag 2")
    app.click("Apply")
    app.click("Promote Mule")
    app.click_in_tray("Make it a theme")
    for field in ("Theme name", "Tag 2", "Tag 3", "Flaw"):
        app.type(field, f"Mule {field}")
    app.click("Apply")
    first, *_, fourth = growth(app.campaign.characters[0]).themes
    assert (first.tag_names[1], fourth.tag_names[0]) == ("★ New Tag 2", "Mule")
    cells = [app.find(f"Tags of {grown.theme.name}") for grown in (first, fourth)]
    assert len({cell.mapToGlobal(cell.rect().topLeft()).y() for cell in cells}) == 1
    app.assert_fits()


def test_a_track_filled_by_hand_takes_the_foe_out_until_a_box_is_cleared(app):
    table, fight = party(), Encounter()
    with table.change("Start") as draft:
        draft.board.encounters.append(fight)
        encounters.enter(draft, fight.id, Foe(id="dog", name="Dog", track=2))
        encounters.start(draft, fight.id)
    app.open(table)
    app.go("Encounters")
    app.mark("Track", 2)
    assert app.campaign.board.running.out == ["dog"]
    app.mark("Track", 1)
    assert app.campaign.board.running.out == []


def test_a_roll_for_anyone_can_be_hindered(app):
    app.open(party())
    app.window.campaign_screen.desk.roll(anyones_roll())
    app.type("Tags", 3)
    app.type("Dice lost", 2)
    assert "2 dice" in app.text() and "Hindered −2" in app.text()


def test_a_scene_is_run_with_gm_material_hidden(app):
    app.open(example_campaign(GAME))
    app.go("Encounters")
    app.click("Open The belfry")
    app.click("Start")
    app.click("Hide GM material")
    app.click("Roll for Mere hound 1")
    app.pick("Take a risk")
    app.click("Tags up")
    app.click_in_tray("Gideon Okoro")
    app.throw(Plain="6 2")
    app.click_in_tray("A wound")
    hound = app.campaign.npcs[-1]
    assert not any(each.name in app.text() for each in (*hound.knacks, *hound.threats))
    app.click("Apply")
    assert [each.name for each in app.campaign.characters[1].hindrances] == ["Hurt"]


def test_a_chosen_threat_outlasts_hiding_gm_material(app):
    app.open(scene())
    app.go("Ada")
    app.click("Roll Locks")
    app.click_in_tray("Dog")
    app.throw(Plain="4 1")
    app.click_in_tray("Mauled")
    app.click("Hide GM material")
    assert not app.all("Apply") and "Mauled" not in app.text()
    app.click("Hide GM material")
    app.click("Take up Ada · Take a risk")
    app.click("Apply")
    assert [each.name for each in app.campaign.characters[0].hindrances] == ["Mauled"]


def test_the_palette_rolls_a_tag_evolves_its_theme_and_withdraws_that(app):
    table = party()
    with arranging(table) as campaign:
        hero = campaign.characters[0]
        hero.starting_themes[0].xp, hero.extras = 3, [ExtraTag(name="Mule")]
    app.open(table)
    app.go("Ada")
    assert ("Action", "Promote Mule…") in ask(app, "mule")
    app.keys("Escape")
    assert go(app, "roll locks").dice.tray.rolling.steps[0].value == "Locks"
    go(app, "evolve sailor…")
    with app.dialog("Evolve"):
        app.type("New tag", "Swims")
        app.keys("Return")
    assert len(app.campaign.characters[0].advances) == 1
    go(app, "withdraw swims")
    with app.dialog("Withdraw"):
        app.click("Withdraw")
    assert not app.campaign.characters[0].advances


def test_a_foes_dice_still_count_when_gm_material_is_shown_again(app):
    for counter, faces in (
        ("Tags up", {"Plain": "6 5"}),
        ("Favored tags up", {"Plain": "6", "Favored": "5"}),
    ):
        app.open(scene())
        app.keys("Ctrl+G")
        app.go("Encounters")
        app.window.campaign_screen.desk.roll(foe_roll("dog"))
        app.click("Tags up")
        app.click("Dice lost up")
        app.click(counter)
        app.throw(**faces)
        for _ in range(3):
            app.keys("Ctrl+G")
            rolling = app.window.campaign_screen.dice.rolling
            assert rolling.thrown and not rolling.unused
        app.click("Close the roll")
        told = " ".join(app.table.journal[-1].lines)
        assert "Success" in told and "Not used" not in told


def test_the_end_of_a_session_follows_the_picks_made_on_phones(app):
    app.open(party())
    app.click("Start session 1")
    with app.dialog("Start session 1"):
        app.click("Start")
    invitation = invite(app)
    ada, bo = thumb_of(invitation, "Ada"), thumb_of(invitation, "Bo")
    ada.go("Story", "Pick…", "Mark xp on “Heir”")
    app.click("End session 1")
    with app.dialog("End session 1"):
        app.mark("Ada: Thief xp", 1)
        ada.press("Sheet")
        ada.press("XP", 1)
        bo.go("Story", "Pick…", "Add a crack to “Sailor”", "Pick…", "Add a crack to “Sailor”")
        app.mark("Bo: Sailor cracks", 2)
        app.click("End session")
    assert [each.xp for each in themes(ada.who)] == [1, 1, 1]
    assert themes(bo.who)[0].cracks == 1 and not ada.who.picks and not bo.who.picks
    app.keys("Ctrl+Z")
    assert len(bo.who.picks) == 2 and themes(bo.who)[0].cracks == 0


def test_in_a_scene_the_gm_reads_a_phones_result_and_invokes_a_flaw(app):
    table = party()
    with table.change("Start") as draft:
        draft.board.encounters.append(Encounter(id="e"))
        encounters.start(draft, "e")
    app.open(table)
    app.go("Encounters")
    ada = thumb_of(invite(app), "Ada")
    ada.go("Knots", "I rolled…")
    ada.press("Plain dice", "4 1")
    ada.go("Use these dice", "Done", "Scene")
    assert "Ada: Take a risk · 4, 1 · Partial success" in app.text()
    lit = [each.text for each in ada.in_reach() if getattr(each, "role", "") == "mixed"]
    assert lit == ["Partial success"]
    app.click(app.on_card("Bo", "Invoke a flaw"))
    app.pick("Greedy")
    with app.dialog("Invoke a flaw"):
        app.click("Confirm")
    bo = app.campaign.character("Bo")
    assert (bo.grit, themes(bo)[1].xp) == (3, 1)
