import pytest

from skybuilder.engine.table import Table
from skybuilder.games.skys_limit import inventory, scores
from skybuilder.games.skys_limit.game import GAME
from skybuilder.games.skys_limit.model import Place
from skybuilder.storage.packs import campaign_content
from skybuilder_ui.widgets.option_card import OptionCard
from tests.support.pdf import assert_prints


def hero(app):
    return app.campaign.characters[0]


def held(app, place):
    return [possession.item.name for possession in inventory.at(hero(app), place)]


def lp(app):
    return [scores.lp(who, app.campaign.rules) for who in app.campaign.characters]


def add_gear(app, *names):
    app.click("Add gear…")
    with app.dialog("Add gear"):
        for name in names:
            app.click(name)
        app.click("Add")


@pytest.fixture
def new(app):
    app.click("New character: The Sky's Limit")
    return app


@pytest.fixture
def example(app):
    app.click("Example: The Sky's Limit")
    return app


def test_from_an_empty_library_to_paper(new, tmp_path):
    app = new
    assert "A CHAPTER IS MISSING" in app.text()
    app.click("Next: Stats")
    app.type("Perception", 25)
    assert "440 of 450 LP left" in app.text()
    app.click("Next: Abilities")
    app.click("Bilingual")
    app.click("Adrenaline")
    app.click("Next: Skills")
    app.type("Long Blade", 60)
    app.type("Mending", 30)
    app.click("Next: Languages")
    app.click("Fluent in Faer")
    app.click("Next: Spells")
    app.click("Knit Flesh")
    app.click("Next: Equipment")
    add_gear(app, "Sword", "Spear", "Mesh Vest", "Dumplings", "Red Tonic")
    app.click("Next: Name")
    app.type("Name", "Łucja <b> & Co")
    app.restart()
    app.click("Łucja <b> & Co")
    app.go("Review")
    app.click("Finish")

    app.drag("Sword", "Carried")
    app.tab_to("Spear")
    app.keys("Space", "Space")
    assert held(app, Place.HANDS) == ["Spear"]
    app.type("HP amount", 30)
    app.click("Lose HP")
    app.click("Cast Knit Flesh")
    app.throw(Roll="80")
    app.click("Apply")
    app.click("Use Adrenaline")
    app.right_click("Red Tonic")
    app.pick("Use")
    app.click("Apply")
    assert (hero(app).damage, hero(app).mp_spent, hero(app).used) == (18, 6, {"adrenaline": 1})
    app.click("Rest or pass time")
    with app.dialog("Rest or pass time"):
        app.type("Hours awake", 10)
        app.type("Hours of rest", 2)
        app.choose("Meals for Łucja <b> & Co", "Has a meal anyway")
        assert "27 → 39" in app.text()
        app.double_click("Confirm")
    assert "Day 1, period 3" in app.text()
    assert (hero(app).damage, hero(app).mp_spent, held(app, Place.CARRIED)) == (6, 0, ["Sword"])
    app.click("Advance")
    with app.dialog("Advancement"):
        app.type("LP to award", 10)
        app.type("Reason", "Found the envoy")
        app.click("Spend: Łucja <b> & Co")
        with app.dialog("Spend LP"):
            app.click("Long Blade")
        app.type("Points in Long Blade", 7)
        assert "318 LP to spend" in app.text()
        app.double_click("Confirm")
    assert lp(app) == [450 - 10 - 35 - 90 + 10 - 7]
    pdf = app.print_to(tmp_path / "sheet.pdf")
    assert_prints(
        pdf, "Łucja <b> & Co", "Long Blade +7", "Found the envoy", "Faer 99", "13+1d10", "Untrained 13"
    )
    before = hero(app)
    app.restart()
    app.click("Łucja <b> & Co")
    assert hero(app) == before


def test_a_character_from_paper_keeps_its_numbers(new):
    app = new
    app.click("Take my numbers as they are")
    app.type("Maximum HP", 62)
    app.go("Stats")
    app.type("Strength", 88)
    app.go("Skills")
    app.type("Dodge", 91)
    app.go("Already in play")
    app.click("Lose HP")
    app.type("Hours since a meal", 12)
    app.type("HP due", 4)
    assert (hero(app).since_meal, hero(app).hp_accrued) == (12, 4)
    app.click("Award or spend…")
    with app.dialog("Advancement"):
        app.type("LP to award", 14)
        app.click("Confirm")
    app.click("Finish at random")
    who = hero(app)
    assert (who.start["str"], who.start["per"], who.start["dodge"]) == (88, 20, 91)
    assert (scores.hp(who, app.campaign.rules), lp(app), who.waivers, who.is_draft) == (61, [14], [], False)


def test_a_limit_is_refused_until_the_gm_allows_it(new):
    new.go("Skills")
    new.type("Dodge", 80)
    assert "at most 70, not 80" in new.text()
    assert "dodge" not in hero(new).start
    new.allow("Born on a firing range")
    assert (hero(new).start["dodge"], hero(new).waivers[0].why) == (80, "Born on a firing range")


def test_own_entries_have_figures_and_can_be_edited_and_taken_back(new):
    app = new
    app.go("Abilities")
    app.click("Write your own…")
    with app.dialog("Your own ability"):
        app.type("Name", "Stone Skin")
        app.click("Add an effect")
        app.choose("Effect", "Armour")
        app.click("Add")
    app.click("Edit Stone Skin…")
    with app.dialog("Edit ability"):
        app.type("Amount", 3)
        app.click("Save")
    assert scores.armour(hero(app)) == 3
    app.click_at(app.find("Stone Skin", OptionCard))
    assert hero(app).abilities == []
    app.go("Equipment")
    add_gear(app, "Sword")
    app.right_click("Sword", nth=0)
    app.pick("Edit")
    with app.dialog("Edit weapon"):
        app.type("Damage", "3x6")
        assert "neither a number nor dice" in app.text()
        app.type("Damage", " 12 + 2D6")
        assert "Was: 14+1d10" in app.text() and "Now: 12+2d6" in app.text()
        app.click("Save")
    assert (hero(app).gear[0].item.damage, hero(app).gear[0].item.origin) == ("12+2d6", "yours")


def test_without_starter_content_and_with_long_text(app):

    campaign, long = GAME.new_campaign("Ours"), "Wide" * 40
    campaign.rules.starter_content = False
    app.open(Table(GAME, campaign, campaign_content))
    app.go("+ New character")
    for step, noun in (("Stats", "stat"), ("Abilities", "ability"), ("Spells", "spell"), ("Skills", "skill")):
        app.go(step)
        app.click("Write your own…")
        with app.dialog(f"Your own {noun}"):
            app.type("Name", long + noun)
            app.type("Description", long)
            app.click("Add")
        app.assert_fits()
    app.type(f"{long}skill", 40)
    app.go("Name")
    app.type("Name", long)
    app.click("Finish at random")
    assert not hero(app).is_draft
    assert '"starter"' not in hero(app).model_dump_json()
    app.assert_fits()
    for button in ("Advance", "Rest or pass time"):
        app.click(button)
        with app.dialog(button):
            app.assert_fits()
            app.click("Cancel")


def test_the_end_of_a_session_awards_lp_as_one_step(example):
    app, before = example, lp(example)
    app.click("End session 2")
    with app.dialog("End session"):
        app.type("Bonus for Quill", 7)
        app.double_click("End session")
    assert [now - was for now, was in zip(lp(app), before, strict=True)] == [10, 10, 17]
    app.click("Undo")
    assert (lp(app), app.campaign.in_session) == (before, True)


def test_overspending_is_refused_and_a_withdrawn_award_is_flagged(example):
    app = example
    app.click("Advance")
    with app.dialog("Advancement"):
        app.click("Spend: Tamsin Voss")
        with app.dialog("Spend LP"):
            app.click("Juggernaut")
        app.click("Confirm")
        assert "33 LP more" in app.text()
        app.click("Cancel")
    app.click("Withdraw End of session")
    with app.dialog("Withdraw"):
        app.click("Withdraw")
    assert "3 LP more than Tamsin Voss has earned" in app.text()
    app.click("Withdraw Parry +8")
    with app.dialog("Withdraw"):
        app.click("Withdraw")
    assert lp(app)[0] == 5


def test_days_bring_hunger_and_rotten_food(example):
    app = example
    app.menu("Party", "Rest or pass time")
    with app.dialog("Rest or pass time"):
        app.type("Hours awake", 120)
        app.choose("Meals for Tamsin Voss", "No meal")
        assert "fed → hungry" in app.text()
        app.click("Confirm")
    assert "A day without a meal" in app.text()
    app.right_click("Dumplings ×2")
    app.pick("Eat it anyway")
    app.throw(Stomach="2")
    app.throw(Damage="3", Hours="6")
    app.click("Apply")
    assert (sum(hero(app).sickness), scores.hungry(hero(app))) == (3, False)
    app.right_click("Dumplings")
    app.pick("Storage and age")
    with app.dialog("Store food"):
        app.type("Hours out of storage", 0)
        app.click("Confirm")
    assert "Gone off: Dumplings." not in app.text()


def test_skill_search_conditions_and_the_clock(example):
    app = example
    assert "Lockpicking" not in app.text()
    app.type("Search skills", " LOCKP")
    assert "Lockpicking" in app.text()
    app.click("Add a condition…")
    with app.dialog("Add a condition"):
        app.click("Write your own…")
    with app.dialog("Your own condition"):
        app.type("Name", "Tipsy")
        app.type("Penalty", 5)
        app.click("Add")
    app.click("× Tipsy −5")
    assert hero(app).conditions == []
    app.menu("Party", "Set the clock")
    with app.dialog("Set the clock"):
        app.type("Day", 40)
        app.click("Confirm")
    assert "Day 40, period 2" in app.text()
