from fractions import Fraction

import pytest
from PySide6.QtWidgets import QLabel, QScrollArea

from skybuilder.app.kept import load_kept
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.basics.errors import NotPossible
from skybuilder.games import load_game
from skybuilder.games.nightsky.actions.figures import set_current
from skybuilder.games.nightsky.content import Attribute
from skybuilder.play.rules import play_rules
from skybuilder.play.script import Roll
from skybuilder.play.steps import Chance, Forecast, Pool
from tests.support.evening import small_table, vitality


def fall(by):
    """Each die of 4 or more costs a point of vitality."""

    def script(play):
        hero, dice = play.draft.character(by), (6,) * (2 + play.tick("From high up", "+1D"))
        safe = Fraction(1, 2) ** len(dice)
        odds = (Chance("unhurt", safe, "good"), Chance("hurt", 1 - safe, "bad"))
        (faces,) = play.throw(Pool("Fall", dice), forecast=Forecast(odds=odds))
        loss = sum(face >= 4 for face in faces)
        play.say(f"Loses {loss}")
        set_current(hero, Attribute.VITALITY, vitality(hero) - loss)
        play.follow_up(Roll("Get up", lambda play: play.say("Back on their feet"), by))

    return Roll("Fall", script, by)


@pytest.fixture
def falling(app):
    app.open(small_table())
    ada = app.campaign.characters[0]
    app.lost = lambda: vitality(ada) - vitality(app.campaign.characters[0])
    app.window.campaign_screen.desk.roll(fall(ada.id))
    return app


def test_odds_follow_the_ticks_and_apply_is_one_step(falling):
    assert "25%" in falling.text()
    falling.click("From high up")
    assert "12%" in falling.text()
    falling.throw(Fall="6,1; 4")
    assert "Loses 2" in falling.text() and falling.lost() == 0
    falling.double_click("Apply")
    assert falling.lost() == 2 and falling.table.journal[-1].told == ("Fall: 6, 1, 4", "Loses 2")
    falling.click("Undo")
    assert falling.lost() == 0 and "Get up" not in falling.text()
    falling.click("Redo")
    assert falling.lost() == 2


def test_enter_rolls_once_the_awaited_choice_is_clicked(app):
    def script(play):
        side = play.choice("Side", {"left": "Left", "right": "Right"}, wait=True)
        play.throw(Pool("Luck", (6,)))
        play.say(f"Goes {side}")

    app.open(small_table())
    app.window.campaign_screen.desk.roll(Roll("Dodge", script))
    app.click("Right")
    app.keys("Return")
    assert "Goes right" in app.text()


def test_a_follow_up_is_one_click_away(falling):
    falling.throw(Fall="4 1")
    falling.click("Apply, then Get up")
    falling.click("Done")
    assert falling.lost() == 1 and falling.table.journal[-1].told == ("Back on their feet",)


@pytest.mark.parametrize("typed", ["7 1", "1", "a b"])
def test_dice_that_cannot_be_are_not_taken(falling, typed):
    before = falling.text()
    falling.throw(Fall=typed)
    assert "Loses" not in falling.text() and len(falling.text()) > len(before) + len(typed) + 10
    falling.throw(Fall="1 1")
    assert "Loses 0" in falling.text()


def test_dice_left_in_the_tray_are_recorded_but_not_applied(falling):
    falling.throw(Fall="6 6")
    falling.restart()
    falling.click("Night Road")
    assert falling.lost() == 0 and falling.table.journal[-1].told == ("Fall: 6, 6", "Loses 2", "Not applied")


def test_dice_wait_while_another_roll_is_made(falling):
    falling.throw(Fall="6 6")
    falling.window.campaign_screen.desk.roll(Roll("Shout", lambda play: play.say("Heard")))
    falling.click("Done")
    assert "Ada · Fall: 6, 6" in falling.text() and falling.lost() == 0
    falling.click("Take up Ada · Fall")
    falling.keys("Ctrl+D")
    falling.click("Take up Ada · Fall")
    falling.click("Apply")
    assert falling.lost() == 2 and "Thrown, not yet applied" not in falling.text()
    desk = falling.window.campaign_screen.desk
    assert [entry.told[-1] for entry in desk.view.latest_entries()] == ["Loses 2", "Heard"]
    falling.click("Undo")
    assert [entry.told[-1] for entry in desk.view.latest_entries()] == ["Heard", "Not applied"]


def test_dice_that_the_user_closes_can_still_be_had_back(falling):
    falling.throw(Fall="6 1")
    falling.click("Close the roll")
    assert "Thrown, not yet applied" not in falling.text()
    falling.click("Take it up again")
    falling.click("Apply")
    assert falling.lost() == 1


def test_a_foes_dice_wait_out_of_the_players_sight_and_over_a_restart(app):
    app.open(example_campaign(load_game("nightsky")))
    screen, (hero, *_), foe = app.window.campaign_screen, app.campaign.party(), app.campaign.roster()[0]
    attack = next(r for r in play_rules("nightsky").rolls(foe, app.campaign) if r.title.startswith("Attack"))
    screen.desk.roll(attack)
    app.click_in_tray(hero.title)
    app.keys("2", "0", "Return")
    shown = screen.dice.rolling.changes
    app.keys("Ctrl+G")
    assert shown and foe.title not in app.text()
    app.restart()
    app.click(app.window.library.listings()[0].title)
    assert foe.title not in app.text()
    app.keys("Ctrl+G")
    app.click(f"Take up {foe.title} · {attack.title}")
    assert app.window.campaign_screen.dice.rolling.changes == shown
    app.keys("Ctrl+D")
    app.click(f"Discard {foe.title} · {attack.title}")
    app.restart()
    app.click(app.window.library.listings()[0].title)
    assert "Thrown, not yet applied" not in app.text()


def test_typed_dice_outlast_a_change_of_the_odds(falling):
    falling.type("Fall dice", "6 6")
    falling.click("From high up")
    falling.click("Roll")
    assert falling.find("Fall dice").value == "6 6" and "Loses" not in falling.text()
    falling.click("From high up")
    falling.click("Roll and apply")
    assert falling.table.journal[-1].told == ("Fall: 6, 6", "Loses 2")


def test_dice_that_a_change_of_the_roll_leaves_over_are_shown_and_journalled(falling):
    falling.throw(Fall="6 6")
    falling.click("From high up")
    assert "not used: 6, 6" in falling.text()
    falling.throw(Fall="1 1 4")
    falling.click("Apply")
    assert falling.table.journal[-1].told == ("Fall: 1, 1, 4", "Loses 1", "Not used: 6, 6")


def test_closing_a_plan_leaves_no_trace(falling):
    falling.click("Close the roll")
    assert falling.table.journal == [] and not falling.table.undo_name


def test_a_free_roll_is_rolled_here_and_limited(app):
    app.open(small_table())
    app.type("Free roll", "101d6")
    app.keys("Return")
    assert "100 dice" in app.text()
    app.type("Free roll", " 3D6 + 2")
    app.keys("Return")
    app.click("Roll and apply")
    faces, total = app.table.journal[-1].told
    assert total == f"Total {sum(map(int, faces.removeprefix('Dice: ').split(','))) + 2}"


def test_a_result_stays_in_sight_however_much_follows_it(app, qtbot):
    def script(play):
        play.throw(Pool("Luck", (6,)))
        play.say("It works", "good")
        for number in range(40):
            play.tick(f"Extra {number}")

    def in_sight():
        labels = app.window.findChildren(QLabel)
        return sum(label.text() == "It works" and not label.visibleRegion().isEmpty() for label in labels)

    app.open(small_table())
    app.window.campaign_screen.desk.roll(Roll("Try", script))
    app.click("Roll")
    qtbot.waitUntil(lambda: not app.find("Extra 39").visibleRegion().isEmpty() and in_sight() == 1)
    assert not app.find("Done").visibleRegion().isEmpty()


def test_a_text_that_becomes_needed_takes_the_typing(app):
    def script(play):
        if play.offer("Name it"):
            play.say(f"Called {play.text('Its name', needed=True)} {play.text('Its rank', needed=True)}")

    app.open(small_table())
    app.window.campaign_screen.desk.roll(Roll("Find", script))
    app.click("Name it")
    app.write("Rex")
    assert app.find("Its name").text() == "Rex" and "Still to write: Its rank" in app.text()


def test_real_dice_typed_at_once_reach_each_throw(falling):
    def script(play):
        play.choice("With", {"gun": "Ramkin & Foolhardy's Hull Mounted Autorifle", "fist": "A fist"})
        play.throw(Pool("First", (6, 6)))
        play.throw(Pool("Second", (100,)))

    falling.window.campaign_screen.desk.roll(Roll("Twice", script))
    chip = falling.find("Ramkin & Foolhardy's Hull Mounted Autorifle")
    assert "\n" in chip.text() and chip.sizeHint().width() <= chip.width()
    falling.keys("3", "Space", "2", "Return", "9", "0", "Return", "Return")
    assert falling.table.journal[-1].told == ("First: 3, 2", "Second: 90")


def test_after_a_refused_line_the_next_keys_correct_it(app):
    app.open(small_table())
    app.type("Free roll", "2d")
    app.keys("Return")
    assert app.all("Dismiss")
    app.keys("Escape")
    assert not app.all("Dismiss")
    app.keys("Return")
    app.write("3d6")
    assert app.find("Free roll").value == "3d6"
    app.keys("Tab")
    assert app.find("Dismiss").hasFocus()


def test_applying_a_tall_roll_by_keyboard_leaves_the_sheet_where_it_was(app):
    def script(play):
        for number in range(40):
            play.say(f"Step {number}")

    app.open(example_campaign(load_game("fractal")))
    screen = app.window.campaign_screen
    screen.desk.roll(Roll("Long", script))
    app.settle()
    app.settle()
    bar = screen.view.findChild(QScrollArea).verticalScrollBar()
    bar.setValue(200)
    assert not app.all("Latest in the journal")
    app.keys("Return")
    assert app.table.undo_name == "Long" and bar.value() == 200


def test_the_rolls_menu_is_never_empty_and_names_no_roll_twice(app):
    app.open(example_campaign(load_game("fly-by-night")))
    app.click("Rolls…")
    items = [text for text in app.menu_items() if text]
    assert len(set(items)) == len(items) and {"Group action", "Fortune"} <= set(items)
    app.keys("Escape")
    app.open(example_campaign(load_game("fragile-sky")))
    app.go("Table")
    app.click("Rolls…")
    assert "Open a sheet for a character's rolls" in app.menu_items()
    app.keys("Escape")


def test_a_follow_up_goes_once_it_has_been_settled_elsewhere(app):
    def investigate(play):
        if play.draft.campaign.in_session:
            raise NotPossible("It has been investigated.")

    def script(play):
        play.say("Something glints")
        play.follow_up(Roll("Investigate", investigate))
        play.follow_up(Roll("Fly on", lambda play: play.say("Onward")))

    app.open(small_table())
    app.window.campaign_screen.desk.roll(Roll("Travel", script))
    app.click("Done")
    assert app.all("Investigate")
    app.click("Start session 1")
    assert app.all("Fly on") and not app.all("Investigate")


def test_a_long_option_takes_two_lines_and_loses_no_word(app):
    option = "Captain Marrow: Cuts out the mail & cargo"
    app.open(small_table())
    app.window.campaign_screen.desk.roll(Roll("Pick", lambda play: play.choice("Clock", {1: option})))
    chip = app.find(option)
    assert chip.text().replace("&&", "&").split() == option.split() and "\n" in chip.text()
    assert chip.sizeHint().width() <= chip.width()


def test_a_foes_threats_leave_its_menu_while_players_watch(app):
    app.click("Example: Fractal")
    app.go("Encounters")
    app.click("Open The belfry")
    app.click("Start")
    for rolls in (["Take a risk", "Inflict “Bitten”"], ["Take a risk"]):
        app.click("Roll for Mere hound 1")
        assert app.menu_items() == rolls
        app.keys("Escape", "Ctrl+G")


def test_dice_in_the_tray_are_on_disk_until_they_are_applied(falling, home):
    def on_disk():
        game_id = falling.campaign.game
        return [kept.work for path in home.glob("kept-rolls/*.json") for kept in load_kept(path, game_id)]

    falling.keys("Ctrl+D")
    falling.write("2d6\n")
    falling.write("6 1\n")
    assert on_disk() == ["6, 1"]
    falling.click("Done")
    assert on_disk() == []
