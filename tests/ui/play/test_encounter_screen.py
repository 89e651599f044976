"""The strip, the acting panel and the cards of a running encounter."""

from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication, QPlainTextEdit

from skybuilder.app.actions import maps, tokens
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.games import INFOS, load_game
from skybuilder.games.fragile_sky import inventory, vitals
from skybuilder.games.fragile_sky.model import Place
from skybuilder.games.fragile_sky.play.armory import armory
from skybuilder.model.board import Clock, Encounter
from skybuilder.model.content import NpcTemplate
from skybuilder.model.maps import Map
from skybuilder.model.notebook import Page, PageKind
from skybuilder.play import budget, encounters
from skybuilder.play.caches import add_cache
from skybuilder.play.foes import hold_back
from skybuilder.play.rules import play_rules
from skybuilder_ui.maps.tool_bar import ToolBar
from skybuilder_ui.notebook.page_head import PageHead
from skybuilder_ui.play.acting_panel import ActingPanel
from skybuilder_ui.play.seat import BriefSeat
from skybuilder_ui.play.step_views import QuestionView
from skybuilder_ui.play.turn_strip import TurnStrip
from skybuilder_ui.widgets.buttons import PaintedToggle
from skybuilder_ui.widgets.tight_bar import TightBar
from skybuilder_ui.widgets.wrapping_bar import WrappingBar
from tests.support.map_hand import MapHand
from tests.ui.feel.test_palette import go

NAMES = ("Ada", "Bo", "Cy", "Di")
NOTES = "They run at half strength."


def begin(app, game="fragile-sky", foes=6, on_map=False, arrange=lambda draft: None):
    """The party acts first, in the order of `NAMES`. The foes are "Foe 1" and so on."""
    table = random_campaign(load_game(game), "Road", len(NAMES), Random(3))
    with table.change("Arrange", enforce=False) as draft:
        for who, name in zip(draft.party(), NAMES, strict=True):
            who.name = name
        draft.board.encounters.append(fight := Encounter(id="e", name="Ford", gm_notes=NOTES))
        draft.board.clocks.append(Clock(name="Flood", encounter="e"))
        foe = draft.content.all(NpcTemplate)[1].make()
        foe.name = "Foe"
        encounters.add_foes(draft, "e", foe, foes)
        if on_map:
            maps.set_map(draft, "e", Map(columns=14, rows=10))
            tokens.place_everyone(draft, "e")
        encounters.start(draft, "e")
        if play_rules(game).turns:
            fight.orders, fight.round = (
                [[each.id for each in encounters.combatants(draft.campaign, fight)]],
                1,
            )
        arrange(draft)
    app.open(table)
    return app.window.campaign_screen.desk


def named(app, name):
    return next(each for each in (*app.campaign.characters, *app.campaign.npcs) if each.name == name)


def faces(app):
    chips = app.window.findChild(TurnStrip).findChildren(PaintedToggle)
    return [chip.accessibleName().removeprefix("Pick ") for chip in chips if chip.isVisible()]


def is_whole(widget):
    return widget.isVisible() and widget.visibleRegion().boundingRect() == widget.rect()


@pytest.mark.parametrize("game", INFOS)
def test_twelve_faces_ten_cards_the_clock_and_the_notes_are_in_view(app, game):
    desk = begin(app, game, foes=8)
    assert len(faces(app)) == 12
    assert sum(map(is_whole, app.window.findChildren(BriefSeat))) >= 10
    notes = app.find("Encounter notes", QPlainTextEdit)
    assert is_whole(notes) and is_whole(app.find("Flood"))
    assert notes.toPlainText() == app.campaign.board.running.gm_notes == NOTES
    if not play_rules(game).turns:
        app.click("Pick Ada")
    app.click("Pick Foe 2")
    assert (desk.rolling.roll.by, desk.rolling.targets) == (named(app, "Ada").id, [named(app, "Foe 2").id])
    app.assert_fits()


def test_an_attack_is_two_clicks_and_another_weapon_keeps_the_target(app):
    def arm(draft):
        ada = draft.party()[0]
        ada.spark, ada.bonus_spark = 0, False
        inventory.move_gear(ada, inventory.add_gear(ada, armory()["revolver"]).id, Place.SIDEARM)
        inventory.set_ammo(ada, armory()["revolver"].ammo, Place.AMMO, 2)

    desk = begin(app, arrange=arm)
    app.click("Pick Foe 1")
    app.click("Roll and apply")
    assert (desk.rolling, app.table.undo_name) == (None, "Attack · SMG")
    app.keys("Ctrl+Z")
    app.click("Foe 1")
    app.click("Pick Foe 3")
    app.deed("Revolver")
    assert desk.rolling.targets == [named(app, "Foe 3").id] and app.find("Pick Foe 3").isChecked()
    app.click("Roll and apply")
    assert app.table.undo_name == "Attack · Revolver"


def test_no_control_moves_from_one_turn_to_the_next(app):
    begin(app)
    places = set()
    for turn in range(6):
        app.click("Pick Foe 6" if turn < len(NAMES) else "Pick Ada")
        names = ("Roll and apply", "More deeds", "Next turn", "Movement and actions", "Pick Di")
        places.add(tuple(app.find(name).mapTo(app.window, QPoint()).toTuple() for name in names))
        app.keys("N")
    assert len(places) == 1 and "Round 1 · Foe 3" in app.text()


def test_a_small_window_keeps_the_acting_panel_beside_the_map(app):
    begin(app, on_map=True)
    app.window.resize(1100, 700)
    app.click("Pick Foe 1")
    assert all(is_whole(app.find(name)) for name in ("Next turn", "More deeds", "End encounter", "Flood"))
    app.assert_fits()


def test_the_next_turn_puts_a_plan_away_and_applies_thrown_dice(app):
    desk = begin(app)
    app.click("Pick Foe 1")
    app.keys("N")
    assert desk.rolling is None
    app.click("Pick Foe 1")
    app.click("Roll")
    app.keys("N")
    entry = app.table.journal[-1]
    assert desk.rolling is None and (entry.who, entry.applied) == ("Bo", True)
    assert app.campaign.board.running.acting == named(app, "Cy").id


def test_a_long_name_fits_the_next_turns_button(app):
    begin(app, arrange=lambda draft: setattr(draft.party()[1], "name", "Anouk Oyelaran"))
    button = app.find("Next turn")
    assert button.text() == "Next turn: Anouk (N)" and button.sizeHint().width() <= button.width()


def test_n_is_a_letter_in_the_notes_and_nothing_on_another_page(app):
    begin(app)
    app.click_at(app.find("Encounter notes"))
    app.keys("Ctrl+End", "N")
    app.go("Party")
    app.keys("N")
    running = app.campaign.board.running
    assert (running.turn, running.gm_notes.lower()) == (0, f"{NOTES}n".lower()) and not app.all("Next turn")


def test_movement_and_actions_are_counted_by_hand_and_the_gm_allows_more(app):
    begin(app)
    whole = budget.left(app.campaign, named(app, "Ada")).movement
    for item in ("Move 2 steps", "Use an action", "Allow 1 step more"):
        app.click("Movement and actions")
        app.pick(item)
    assert app.find("Movement and actions").text() == f"{whole - 1:g} of {whole + 1:g} steps · no action"
    go(app, "allow another action")
    assert app.find("Movement and actions").text().endswith("1 action")


def test_a_held_action_is_taken_from_watch_for_on_anothers_turn(app):
    desk = begin(app)
    app.deed("Hold")
    with app.dialog("Hold"):
        app.write("first over the ford")
        app.keys("Return")
    app.keys("N")
    app.click("Ada holds: “first over the ford”")
    app.pick("SMG")
    app.click("Pick Foe 1")
    assert desk.rolling.roll.by == named(app, "Ada").id
    app.throw(Attack="2 hits neither")
    app.click("Apply")
    assert named(app, "Foe 1").harm
    assert not app.campaign.board.running.held and "Round 1 · Bo" in app.text()


def test_the_down_are_folded_away_and_a_death_is_foretold(app):
    def fell(draft):
        vitals.take_harm(draft.party()[2], 9)
        vitals.fall_unconscious(draft.party()[2])
        vitals.die(draft.record(draft.campaign.npcs[0].id))
        encounters.mark_out(draft, "e", draft.campaign.npcs[1].id, True)

    begin(app, foes=3, arrange=fell)
    assert faces(app) == [*NAMES, "Foe 3"] and "Cy dies" in app.text()
    app.click("Down or out")
    assert app.menu_items() == ["Foe 1 · down", "Foe 2 · out"]
    app.pick("Foe 2")
    app.click("More for Foe 2", nth=1)
    app.pick("Bring back in")
    assert faces(app)[-2:] == ["Foe 2", "Foe 3"]


def test_on_a_map_anyones_track_and_sheet_are_within_reach(app):
    begin(app, on_map=True)
    hand, foe = MapHand(app.window), named(app, "Foe 2")
    app.right_click("Pick Foe 2")
    app.mark("Harm", 2, nth=-1)
    app.keys("Escape")
    assert named(app, "Foe 2").harm == 2 and not app.all("Close the card")
    app.click("Cards")
    assert app.on_card("Foe 2", "Harm").value() == 2
    app.click("Map")
    hand.click(foe.id)
    assert app.find("Pick Foe 2").isChecked()
    app.right_click("Pick Foe 2")
    app.click("Foe 2")
    assert app.window.campaign_screen.key == foe.id


def test_the_spotlight_is_given_by_a_click_and_survives_a_restart(app):
    desk = begin(app, "fly-by-night", foes=2)
    assert "Who is in the spotlight?" in app.text() and not app.all("Next turn")
    app.click("Pick Ada")
    app.click("Pick Foe 1")
    app.click("Pick Bo")
    assert (desk.rolling, app.campaign.board.running.spotlight) == (None, named(app, "Bo").id)
    app.click("More for Foe 1")
    app.pick("Give the spotlight")
    app.restart()
    app.click("Road")
    app.deed("Complication")
    app.click("Pick Cy")
    assert app.window.campaign_screen.desk.rolling.targets == [named(app, "Cy").id]


@pytest.mark.parametrize("on_map", [False, True])
def test_hiding_gm_material_hides_a_lurker_the_notes_and_an_open_card(app, on_map):
    def lurk(draft):
        lurker = draft.game.npc.type(name="XYZZY")
        encounters.enter(draft, "e", lurker, hidden=True)
        draft.board.running.held[lurker.id] = "PLUGH"
        draft.board.running.turn = 5

    begin(app, foes=2, on_map=on_map, arrange=lurk)
    app.right_click("Pick XYZZY")
    secrets = ("XYZZY", "PLUGH", NOTES, "0 of 5", "SMG ·")
    assert [each for each in secrets if each not in app.text()] == []
    app.keys("Ctrl+G")
    assert [each for each in secrets if each in app.text()] == []


def test_a_crowd_builds_only_what_is_in_view(app):
    begin(app, foes=60, arrange=lambda draft: setattr(draft.board.running, "turn", 40))
    assert len(faces(app)) == 12 and "Foe 37" in faces(app) and len(app.window.findChildren(BriefSeat)) == 15
    app.click("Later faces")
    assert "Foe 37" not in faces(app)
    app.click("More")
    app.pick("Find the turn order again")
    app.click("Pick Foe 50")
    built = len(app.window.findChildren(QuestionView))
    app.click("Show more questions")
    assert built <= 31 < len(app.window.findChildren(QuestionView))
    app.click("Done")
    assert "Round 1 · Foe 50" in app.text() and "Foe 50" in faces(app)


def test_the_strip_says_that_a_crew_members_number_is_terror(app):
    begin(app, "fly-by-night", arrange=lambda draft: setattr(draft.party()[0], "terror", 3))
    assert "Terror 3" in app.find("Pick Ada").toolTip()


def test_all_conditions_of_whoever_acts_are_in_sight_and_the_panel_shrinks_again(app):
    def afflict(draft):
        for key in ("prone", "suppressed", "stunned", "grappled"):
            vitals.inflict(draft.party()[0], key, draft.content)

    begin(app, on_map=True, arrange=afflict)
    app.settle()
    assert all(
        is_whole(app.find(name)) for name in ("Prone", "Suppressed", "Stunned", "Grappled", "Conditions")
    )
    taller = (panel := app.window.findChild(ActingPanel)).height()
    app.keys("N")
    app.settle()
    assert panel.height() < taller


def test_a_reserves_badge_leaves_its_name_and_number_readable(app):
    def hold(draft):
        draft.record(key := draft.campaign.foes("e")[1].id).name = "Scav lookout 2"
        hold_back(draft, draft.board.encounter("e"), key, 2)

    begin(app, arrange=hold)
    assert app.on_card("Scav lookout 2", "Scav lookout 2").fitted == "Lookout 2" and "1 due" in app.text()


def test_ending_an_encounter_puts_away_the_question_of_its_order(app):
    desk = begin(app, foes=0, arrange=lambda draft: setattr(draft.board.running, "orders", []))
    app.keys("N")
    assert desk.rolling.roll.title == "Turn order"
    app.click("End encounter")
    assert desk.rolling is None


def test_a_line_that_just_fills_the_notes_brings_no_sideways_bar(app):
    begin(app, on_map=True)
    notes = app.find("Encounter notes", QPlainTextEdit)
    notes.set_value(f"{NOTES} " * 5)
    height = notes.viewport().height()
    for width in range(300, 480):
        notes.setFixedWidth(width)
        QApplication.processEvents()
        assert notes.viewport().height() == height


@pytest.mark.parametrize("on_map", [False, True])
def test_the_top_line_fits_a_window_1024_wide(app, on_map):
    def arrange(draft):
        add_cache(draft, "Locker", {"Rope": 1}, "e")
        draft.add_pages([Page(title="Tonight", kind=PageKind.PLAN)])

    begin(app, "nightsky", on_map=on_map, arrange=arrange)
    app.go("Encounters")
    app.window.resize(1024, 700)
    bar = app.window.findChild(TightBar)
    app.settle()
    assert app.window.width() == 1024 and bar.layout().minimumSize().width() <= bar.width()
    assert not app.find("Add foes").text()
    for tools in app.window.findChildren(ToolBar):
        assert_whole(tools)
    app.window.resize(1366, 768)
    assert app.find("Add foes").text() == "Add foes"


def assert_whole(holder):
    for button in filter(QAbstractButton.isVisible, holder.findChildren(QAbstractButton)):
        assert button.width() >= button.sizeHint().width(), button.accessibleName()
        assert button.visibleRegion().boundingRect() == button.rect(), button.accessibleName()


def test_a_plan_and_the_map_tools_share_a_window_1024_wide(app):
    app.click("Example: This Fragile Sky")
    app.window.resize(1024, 700)
    app.go("Notebook")
    assert_whole(app.window.findChild(PageHead))
    app.click("Pin")
    app.go("Encounters")
    app.click("Open The pump station")
    for tool in ("Fog", "Paint"):
        app.click(tool)
        assert app.window.width() == 1024 and bool(app.all("Unpin")) == (tool == "Fog")
        for bar in app.window.findChildren(WrappingBar):
            assert_whole(bar)
    app.click("Done with the tool")
    assert app.all("Unpin")
    app.click("Paint")
    app.click("Plan")
    assert app.all("Unpin") and not app.all("Done with the tool") and app.window.width() == 1024


def test_a_campaign_that_began_empty_fits_a_window_1024_wide(app):
    app.click("New campaign: NightSky")
    with app.dialog("New campaign"):
        app.type("Name", "Road")
        app.click("Create")
    app.window.resize(1024, 700)
    app.click("Set house rules")
    assert app.window.width() == 1024
