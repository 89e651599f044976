import pytest

from skybuilder_ui.widgets.option_card import OptionCard
from tests.support.rolls import restarted


@pytest.fixture
def new(app):
    app.click("New character: The Sky's Limit")
    return app


def hero(app):
    return app.campaign.characters[0]


def test_a_skills_first_click_beats_half_its_stat_and_idle_points_are_named(new):
    new.go("Stats")
    new.type("Dexterity", 45)
    new.go("Skills")
    new.click("Dodge up")
    assert hero(new).start["dodge"] == 25
    new.click("Dodge up")
    assert hero(new).start["dodge"] == 30
    new.type("Dodge", 20)
    assert "no gain until 24" in new.text()


def test_enter_in_the_search_goes_to_the_first_skill(new):
    new.go("Skills")
    new.tab_to("Search skills")
    new.keys("S", "W", "I", "M", "Return", "4", "0", "Tab")
    assert hero(new).start["swim"] == 40


def test_spells_out_of_reach_are_shown_on_request_and_hold_their_skill_up(new):
    new.go("Skills")
    new.type("Kindling", 20)
    new.go("Spells")
    new.click("Ember Dart")
    assert "Sunburst" not in new.text()
    new.click("Show them")
    assert "Needs 55 points in Kindling" in new.text()
    new.go("Skills")
    new.type("Kindling", 0)
    assert "Ember Dart needs 20 points in Kindling." in new.text()


def test_the_kit_offers_trained_weapons_and_packs_with_a_click(new):
    new.go("Skills")
    new.type("Pistol", 45)
    new.go("Equipment")
    assert "120 cr · 12+1d8 · Pistol 55" in new.text() and "Greatsword" not in new.text()
    for name in ("Slug Pistol", "Mesh Vest", "Ration Bar", "Mesh Vest"):
        new.click_at(new.find(name, OptionCard))
    packed = [(held.item.name, held.place, held.count) for held in hero(new).gear]
    assert packed == [("Slug Pistol", "hands", 1), ("Ration Bar", "carried", 3)]


def test_the_kit_keeps_to_the_budget_after_a_restart(new):
    new.go("Equipment")
    new.click_at(new.find("Ceramic Plates", OptionCard))
    assert "280 cr left" in new.text()
    new.click_at(new.find("Patrol Shell", OptionCard))
    assert "The first kit is 420 cr over the starting budget of 600 cr." in new.text()
    assert [held.item.name for held in hero(new).gear] == ["Ceramic Plates"]
    assert restarted(new.table).campaign.characters[0].kit_cost is None
