"""Preparing caches, stocking the stash and sharing out after a fight, by real clicks."""

import pytest

from skybuilder.games import INFOS
from skybuilder.games.fragile_sky.rests import medical_kits
from skybuilder.model.viewer import GM
from skybuilder.play import caches, spoils
from skybuilder.play.rules import STASH, play_rules
from tests.support.arranging import arranging
from tests.support.loot import after_a_fight, random_cache


def held(app, holder_id):
    goods = play_rules(app.campaign.game).goods.held(app.campaign, holder_id)
    return {good.name: good.amount for good in goods}


def unshared(app):
    return [each.name for each in spoils.sources(app.table, GM, app.campaign.board.encounters[-1].id)]


@pytest.mark.parametrize("game_id", INFOS)
def test_the_loot_of_a_fight_waits_through_a_restart_and_is_shared_in_one_step(app, game_id):
    table = after_a_fight(game_id)
    random_cache(table, table.campaign.board.running.id)
    app.open(table)
    app.go("Encounters")
    there = unshared(app)
    app.click("End encounter")
    with app.dialog("Share out loot"):
        app.assert_fits()
        app.keys("Escape")
    app.restart()
    app.click("Spoils")
    app.go("Encounters")
    assert unshared(app) == there
    app.click("Open The ford")
    app.click("Share out loot")
    with app.dialog("Share out loot"):
        app.click("Search Strongbox")
        app.click("Share out")
    assert unshared(app) == [there[2]]
    app.click("Undo")
    assert unshared(app) == there and not app.campaign.caches[0].is_found


def test_a_cache_is_prepared_by_hand_kept_secret_and_split(app):
    app.open(after_a_fight("fragile-sky"))
    app.go("Table")
    first, second, _ = app.campaign.party()
    app.click("Prepare a cache…")
    with app.dialog("Prepare a cache"):
        app.click("Ammo L")
        app.type("How many: Ammo L", 6)
        app.click("Save")
        assert "Give it a name" in app.text()
        app.type("Name", "Locker <b>")
        app.click("Save")
    assert "Ammo L ×6" in app.text()
    app.click("Hide GM material")
    assert "Locker" not in app.text() and "cache" not in app.text().lower()
    app.click("Hide GM material")
    had = [held(app, who.id).get("Ammo L", 0) for who in (first, second)]
    app.click("Share out Locker <b>")
    with app.dialog("Share out loot"):
        app.click("All to the stash")
        app.choose("Who takes Ammo L", first.title)
        app.click("Split Ammo L")
        app.type("How many: Ammo L, share 2", 4)
        assert "7 are shared out, of 6" in app.text() and not app.find("Share out").isEnabled()
        app.type("How many: Ammo L, share 2", 2)
        assert "1 left behind" in app.text()
        app.click("Share out")
    assert [held(app, who.id)["Ammo L"] for who in (first, second)] == [had[0] + 3, had[1] + 2]
    app.click("Hide GM material")
    assert "Locker <b>" in app.text() and "Ammo L ×1" in app.text()


def test_a_second_draw_replaces_the_first_and_keeps_what_was_chosen(app):
    app.open(after_a_fight("fly-by-night"))
    app.go("Encounters")
    app.click("More")
    app.pick("Prepare a cache…")
    with app.dialog("Prepare a cache"):
        app.type("Name", "Sea chest")
        app.click("Coin")
        app.type("How many: Coin", 9)
        app.click("Draw at random")
        app.click("Draw at random")
        app.click("Save")
    (cache,) = app.campaign.caches
    assert cache.encounter == app.campaign.board.running.id and len(cache.finds) == caches.SIZES["Fair"]
    assert (cache.finds[0].supply, cache.finds[0].amount) == ("Coin", 9)
    app.click("Caches")
    app.pick("Edit Sea chest…")
    with app.dialog("Edit cache"):
        app.click("Remove Coin")
        app.click("Save")
    assert app.campaign.caches[0].finds == cache.finds[1:]


@pytest.mark.parametrize(
    ("game_id", "kind"),
    [
        ("fragile-sky", "Item"),
        ("skys-limit", "Food"),
        ("nightsky", "Possession"),
        ("fractal", ""),
        ("fly-by-night", ""),
    ],
)
def test_gear_of_your_own_goes_straight_to_the_stash(app, game_id, kind):
    app.open(after_a_fight(game_id))
    app.go("Table")
    app.click("Add to the stash")
    with app.dialog("Add to the stash"):
        app.type("Search gear", "Moon cake")
        app.click("Write your own…")
        if kind:
            app.pick(kind)
        with app.dialog("Your own"):
            app.click("Add")
        app.click("Add")
    assert held(app, STASH)["Moon cake"] == 1


def test_a_rest_keeps_the_only_kit_at_5_harm_until_it_is_ticked(app):
    table = after_a_fight("fragile-sky", party=1)
    with arranging(table) as campaign:
        campaign.board.encounters, campaign.npcs = [], []
        campaign.characters[0].harm = 5
    app.open(table)
    app.go("Table")
    for is_ticked, after in ((False, (5, 1)), (True, (4, 0))):
        app.click("Party rest…")
        with app.dialog("Rest"):
            assert "Uses the only kit, for 1 harm" in app.text()
            app.assert_fits()
            if is_ticked:
                app.click(f"{app.campaign.characters[0].title} uses a kit")
            app.click("Confirm")
        who = app.campaign.characters[0]
        assert (who.harm, len(medical_kits(who))) == after
