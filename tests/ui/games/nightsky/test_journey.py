from skybuilder.games.nightsky.content import Attribute
from skybuilder.model.base import Origin
from skybuilder.model.campaign import Status
from tests.games.nightsky.party import party
from tests.games.test_contract import pdf_of
from tests.support.pdf import assert_prints, assert_sound, page_count

STR, DEX, VIT, INT, PRE = Attribute


def hero(app, index=0):
    return app.campaign.characters[index]


def scores(app):
    return [hero(app).current(attribute) for attribute in Attribute]


def type_all(app):
    app.click("New character: NightSky")
    app.type("Strength: typed dice", "6 4 2\n")
    for dice in ("652", "10", "3,3,3", "8"):
        app.write(f"{dice}\n")


def test_from_an_empty_library_to_paper_and_back(app, tmp_path):
    type_all(app)
    assert scores(app) == [12, 13, 10, 9, 8]
    app.click("Next: Possessions")
    app.click("Bow")
    app.click("Rope")
    app.click("Next: Name")
    app.type("Name", "Łucja <the Red>")
    app.click("Next: Already in play")
    app.click("Next: Review")
    app.click("Finish")
    app.click("Bow arrows down")
    app.click("Vitality down")
    assert app.table.undo_name == "Change vitality"
    app.click("Add a wound…")
    with app.dialog("Add a wound"):
        app.double_click("Pierce")
    assert len(hero(app).wounds) == 1
    app.click("Rest and growth")
    with app.dialog("Rest and growth"):
        app.click("Restore attributes")
        app.click("Łucja <the Red>: heal Pierce")
        app.click("Łucja <the Red>: dexterity up")
        assert "Give a reason first." in app.text()
        app.type("Reason", "A month on the cliffs")
        assert "12 → 14" in app.text()
        app.double_click("Confirm")
    assert (scores(app), hero(app).wounds, len(hero(app).changes)) == ([12, 14, 10, 9, 8], [], 1)
    pdf = app.print_to(tmp_path / "sheet.pdf")
    assert_prints(
        pdf, "Łucja <the Red>", "rolled 13 · best 14", "arrows: 11", "Rope", "A month on the cliffs"
    )
    before = hero(app)
    app.restart()
    app.click("Łucja <the Red>")
    assert hero(app) == before
    app.click("Withdraw A month on the cliffs")
    with app.dialog("Withdraw"):
        app.click("Withdraw")
    assert (scores(app), hero(app).wounds[0].name) == ([12, 12, 5, 9, 8], "Pierce")


def test_rerolling_and_swapping_need_the_referee(app):
    app.click("New character: NightSky")
    app.click("Roll strength")
    assert not app.find("Roll vitality").isEnabled()
    app.click("Choose for me")
    rolled = scores(app)
    assert not app.find("Choose for me").isEnabled()
    app.click("Reroll all five")
    assert scores(app) == rolled and "makes 5 rerolls" in app.text()
    app.allow("Hopeless")
    assert scores(app) != rolled
    rolled = scores(app)
    app.click("Swap strength")
    app.pick("Swap with presence")
    app.allow("Born to lead")
    assert scores(app) == [rolled[4], *rolled[1:4], rolled[0]]
    app.click("Finish at random")
    assert "Hopeless" in app.text() and "Born to lead" in app.text()


def test_a_slip_is_mended_freely_and_a_draft_survives_a_restart(app):
    app.click("New character: NightSky")
    app.type("Strength: typed dice", "7 1 1\n")
    assert "A d6 cannot show 7." in app.text()
    app.click("Dismiss")
    app.type("Strength: typed dice", "1 1 1\n")
    app.type("Strength: typed dice", "4 1 1\n")
    assert (scores(app)[0], hero(app).waivers) == (6, [])
    app.keys("Ctrl+Z")
    assert scores(app)[0] == 3
    app.type("Dexterity: typed dice", "17")
    app.click("Back to the library")
    app.restart()
    app.click("Unnamed character")
    assert scores(app) == [3, 17, 0, 0, 0]
    app.type("Vitality: typed dice", "18")
    app.click("Choose for me")
    assert scores(app)[:3] == [3, 17, 18] and not hero(app).unrolled()


def test_copying_in_a_character_from_paper(app):
    type_all(app)
    app.go("Already in play")
    app.click("Add growth…")
    with app.dialog("Rest and growth"):
        app.type("Reason", "Two years at sea")
        app.type("Unnamed character: strength", 14)
        app.click("Confirm")
    app.click("Strength down")
    app.click("Add a wound…")
    with app.dialog("Add a wound"):
        app.click("Write your own wound")
        with app.dialog("Your own wound"):
            app.type("Name", "Lame leg")
            app.type("Defence", -2)
            app.click("Add")
    app.click("Add a weapon…")
    with app.dialog("Add a weapon"):
        app.click("Write your own weapon")
        with app.dialog("Your own weapon"):
            app.type("Name", "Harpoon")
            app.click("Ranged")
            app.click("Add")
            assert "Give it a ranged wound first." in app.text()
            app.type("Increment", 7)
            app.type("Ranged wound", "skewer")
            app.click("Add")
        app.click("Close")
    app.click("Finish at random")
    assert (hero(app).current(STR), hero(app).best(STR), hero(app).is_draft) == (13, 14, False)
    assert "dexterity 13, Lame leg −2" in app.text() and "−2 per 7 m · skewer" in app.text()


def test_gear_is_edited_broken_and_dropped(app):
    app.click("Example: NightSky")
    app.click("More for Bow")
    app.pick("Break")
    app.click("More for Bow")
    app.pick("Edit")
    with app.dialog("Edit weapon"):
        app.type("Increment", 20)
        app.click("Save")
    bow = hero(app).weapons[0]
    assert (bow.broken, bow.shots, bow.ranged.metres, bow.origin) == (True, 9, 20, Origin.YOURS)
    app.type("Rations count", 7)
    app.click("More for Rope")
    app.pick("Drop")
    assert [item.label for item in hero(app).items] == ["Wool cloak", "Rations ×7"]


def test_the_party_rests_as_one_step_without_its_dead(app):
    app.click("Example: NightSky")
    for _ in range(8):
        app.click("Vitality down")
    assert hero(app).status is Status.DEAD and "At 0: dead" in app.text()
    before = app.campaign
    app.keys("Ctrl+R")
    with app.dialog("Rest and growth"):
        app.type("Reason", "After the burial")
        app.click("Restore attributes")
        app.click("Heal all wounds")
        app.click("Confirm")
    assert [len(character.wounds) for character in app.campaign.characters] == [1, 0, 0]
    assert (hero(app, 1).current(PRE), app.table.undo_name) == (12, "Party rest and growth")
    assert app.table.journal[-1].told == ("After the burial",)
    app.keys("Ctrl+Z")
    assert app.campaign == before


def test_house_rules_reach_the_sheet(app):
    app.click("Example: NightSky")
    assert "Unaware" in app.text() and "reach 2 m" in app.text()
    app.go("House rules")
    app.click("Combat rules")
    app.type("Moderate", 12)
    app.go("Wren Halloran")
    assert "Unaware" not in app.text() and "reach 2 m" not in app.text()
    assert "40% to beat 12" in app.text() and not app.all("Roll Bare hands")
    app.click(f"Roll Strength {scores(app)[0]}")
    assert "Moderate 12" in app.text()


def test_the_party_prints_on_one_page_of_pocket_sheets(app, tmp_path):
    app.click("Example: NightSky")
    app.click("Print")
    with app.dialog("Print"):
        for name in ("Idris Vane", "Juno Okoro", "Cards"):
            app.click(name)
        app.wait_for_work()
        app.click("Save PDF…")
        app.give_path("Save PDF", tmp_path / "party.pdf")
    assert page_count(tmp_path / "party.pdf") == 1
    assert_prints(tmp_path / "party.pdf", "Wren Halloran", "Idris Vane", "Juno Okoro")


def test_long_text_fits(app):
    long = "W" * 200
    app.click("Example: NightSky")
    with app.table.change("Swell") as draft:
        wren = draft.party()[0]
        wren.name = wren.concept = wren.changes[0].reason = long
        wren.weapons[0].ammunition = wren.weapons[0].melee.wound = long
        for thing in wren.things():
            thing.name, thing.text, thing.origin = long, long, Origin.YOURS
    app.assert_fits()
    assert_sound(pdf_of(app.table, cards=True))
    app.click("Rest and growth")
    with app.dialog("Rest and growth"):
        app.assert_fits()
        app.click("Cancel")
    app.click("Edit")
    for step in ("Attributes", "Possessions", "Name", "Already in play", "Review"):
        app.go(step)
        app.assert_fits()


def journal(app):
    return app.table.journal[-1].lines


def test_stars_set_an_attribute_and_a_run_of_clicks_is_one_step(app):
    app.open(party())
    app.go("Wren")
    app.mark("Vitality stars", 7)
    app.click("Vitality down")
    assert list(journal(app)) == ["Wren loses 4 Vitality (10 → 6)"]
    assert "d20−4 · 30% to beat 10" in app.text() and "Vitality 6 · rolled 10" in app.text()
    app.keys("Ctrl+Z")
    assert scores(app) == [12, 13, 10, 9, 8]


def test_the_sheet_s_dice_count_wounds_as_the_tray_does(app):
    app.open(party())
    app.go("Wren")
    app.click("Add a wound…")
    with app.dialog("Add a wound"):
        app.click("Sprain")
    assert "d20+1 · 55% to beat 10" in app.text() and "Shoot | d20+1" in app.text()
    app.click("Roll Dexterity 13")
    assert "d20+1 to beat 10" in app.text()


def test_only_what_comes_in_numbers_has_a_counter(app):
    app.open(party())
    app.go("Wren")
    assert not app.all("Rope count")
    app.click("More for Rope")
    app.pick("One more")
    app.click("Rope count up")
    assert list(journal(app)) == ["Wren gains Rope ×2"]
    for _ in range(3):
        app.click("Rope count down")
    assert (hero(app).items[0].quantity, list(journal(app))) == (0, ["Wren parts with Rope"])
    app.go("Juno")
    assert not app.all("Shield count")


def test_the_space_bar_rolls_each_attribute_in_turn(app):
    app.click("New character: NightSky")
    app.type("Strength: typed dice", "19\n")
    app.click("Dismiss")
    app.tab_to("Roll strength")
    app.keys(*["Space"] * 5)
    assert (hero(app).unrolled(), hero(app).rerolls) == ([], 0)
    assert app.find("Strength: typed dice").value == ""


def test_adding_what_is_already_carried_gives_more_of_it(app):
    app.click("Example: NightSky")
    app.click("Add a possession…")
    with app.dialog("Add a possession"):
        for name in ("Rations", "Chalk", "Lantern", "Chalk"):
            app.click(name)
        assert "You have 6." in app.text()
        app.click("Close")
    assert [item.label for item in hero(app).items] == ["Rope", "Wool cloak", "Rations ×6", "Lantern"]
    app.click("Add a weapon…")
    with app.dialog("Add a weapon"):
        app.click("Bow")
        app.click("Close")
    assert [(w.name, w.shots) for w in hero(app).weapons] == [("Bow", 9), ("Knife", 0), ("Bow", 12)]


def test_a_count_being_typed_stays_with_its_owner(app):
    app.click("Example: NightSky")
    app.click_at(app.find("Rations count"))
    app.keys("Ctrl+A")
    app.write("8")
    app.keys("Ctrl+PgDown")
    assert hero(app).items[-1].label == "Rations ×8" and "Spyglass" in app.text()


def test_dice_that_were_refused_do_not_follow_to_the_next_character(app):
    app.open(party())
    app.go("Wren")
    app.click("Edit")
    app.type("Strength: typed dice", "6 3\n")
    app.click("Dismiss")
    app.window.campaign_screen.open_wizard("Juno")
    assert app.find("Strength: typed dice").text() == ""
    assert [hero.rolled(Attribute.STRENGTH) for hero in app.campaign.characters] == [12, 15]
