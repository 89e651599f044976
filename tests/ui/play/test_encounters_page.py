import pytest

from skybuilder.games.nightsky.content import Item
from tests.support.arranging import arranging
from tests.support.evening import small_table


def add_foes(app, name, number=1):
    with app.dialog("Add foes"):
        app.type("Name", name)
        app.type("How many", number)
        app.click("Add")


def turns(app, button, times=1):
    for _ in range(times):
        app.click(button)


@pytest.fixture
def fight(app):
    table = small_table(npcs=["Bandit"])
    with arranging(table) as campaign:
        campaign.npcs[0].items = [Item(name="Key")]
    app.open(table)
    app.go("Encounters")
    app.click("Prepare one")
    with app.dialog("Prepare an encounter"):
        app.write("Ford")
        app.keys("Return")
    app.click("Add foes")
    with app.dialog("Add foes"):
        app.click("Bandit")
        app.click("Add")
    app.click("Start")
    app.click("Done")
    return app


def test_turns_latecomers_and_going_back_survive_a_restart(fight):
    assert "Round 1 · Ada" in fight.text()
    turns(fight, "Next turn", 2)
    fight.click("Add foes")
    add_foes(fight, " Dog ")
    turns(fight, "Next turn")
    assert "Round 1 · Dog" in fight.text()
    turns(fight, "Next turn")
    assert "Round 2 · Ada" in fight.text()
    turns(fight, "Previous turn", 2)
    fight.restart()
    fight.click("Night Road")
    assert "Round 1 · Bandit" in fight.text()
    turns(fight, "Next turn", 2)
    assert "Round 2 · Ada" in fight.text()
    fight.click("End encounter")
    assert "## Ford\n\n*2 rounds · Against Bandit and Dog*" in fight.recap()


def test_a_tie_is_settled_and_someone_sits_out(fight):
    fight.click("More for Bo")
    fight.pick("Act earlier")
    assert "Round 1 · Bo" in fight.text()
    fight.click("More for Ada")
    fight.pick("Take out")
    turns(fight, "Next turn")
    assert "Round 1 · Bandit" in fight.text()


def test_a_named_foe_loses_what_is_looted(fight):
    fight.click("More for Bandit")
    fight.pick("Loot")
    with fight.dialog("Loot"):
        fight.click("Key")
        fight.click("Confirm")
    (foe,) = fight.campaign.roster()
    assert (foe.items, fight.campaign.characters[0].items[-1].name) == ([], "Key")


def test_an_encounter_starts_on_the_spot_with_a_name_alone(app):
    app.open(small_table())
    app.go("Encounters")
    app.click("Start one now")
    add_foes(app, "Rat", 2)
    app.click("Set turn order")
    app.click("Done")
    running = app.campaign.board.running
    assert [app.campaign.find(each).name for each in running.order] == ["Ada", "Bo", "Rat 1", "Rat 2"]
    app.assert_fits()


def test_a_turn_order_left_in_the_tray_lapses_when_the_encounter_ends(fight):
    fight.click("More")
    fight.pick("Find the turn order again")
    fight.click("End encounter")
    assert fight.window.campaign_screen.desk.rolling is None and not fight.all("Roll")
