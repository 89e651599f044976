"""What a screen reader sets or presses goes the way of a click, and what appears unasked is spoken."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
)

from skybuilder.games import INFOS
from skybuilder_ui.widgets.assistive import PressList
from skybuilder_ui.widgets.marks import Marks
from skybuilder_ui.widgets.nav_list import NavList
from skybuilder_ui.widgets.refusal import FloatingRefusal
from skybuilder_ui.widgets.tiles import TileFace
from tests.support import reader
from tests.support.reader import Role, Text, seen


@pytest.fixture
def heard(monkeypatch):
    """All that is announced. The offscreen platform has no screen reader of its own to switch on."""
    messages = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: messages.append(event.message()))
    return messages


@pytest.fixture
def mara(app):
    app.click("Example: This Fragile Sky")
    return lambda: app.campaign.characters[0]


def test_harm_that_is_set_is_saved_and_can_be_undone(app, mara):
    harm = mara().harm
    reader.set_value(app.find("Harm", Marks), 3)
    assert mara().harm == 3 != harm
    app.keys("Ctrl+Z")
    assert mara().harm == app.find("Harm", Marks).value() == harm
    reader.set_value(app.find("Harm", Marks), 3)
    app.restart()
    app.click("Dust Road")
    assert mara().harm == 3


def outcome(app, act):
    """The step, refusal and dialog that `act` leads to, and what the window then says. All is taken back."""
    screen, before = app.window.campaign_screen, app.campaign
    act()
    app.settle()
    refusals = [each.reason.text() for each in app.window.findChildren(FloatingRefusal) if each.isVisible()]
    shown = [
        (each.accessibleName(), each.value() if isinstance(each, Marks) else each.isChecked())
        for kind in (Marks, QAbstractButton)
        for each in screen.view.findChildren(kind)
        if each.isVisible()
    ]
    found = app.table.undo_name, refusals, app.top.windowTitle(), sorted(shown)
    while top := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        top.close()
    screen.desk.dismiss()
    screen.dice.tray.put_away()
    changed = app.table.undo_name
    while app.table.undo_name:
        app.table.undo()
    assert app.campaign.characters == before.characters
    return changed, found


def ways(app, control):
    """To change it by a click, and by a screen reader. A change may rebuild it, so each finds it anew."""
    name, is_marks = control.accessibleName(), isinstance(control, Marks)

    def find():
        return app.find(name, type(control), 0)

    if is_marks:
        value, most = control.value(), control.maximum()
        asked = value + 1 if value < most else most - 1
        return (
            lambda: app.click_at(find(), find().centre_of(min(value + 1, most))),
            lambda: reader.set_value(find(), asked),
        )
    return lambda: app.click_at(find()), lambda: reader.toggle(find())


@pytest.mark.parametrize("game_id", INFOS)
def test_marks_and_toggles_do_what_a_click_does(app, game_id):
    app.click(f"Example: {INFOS[game_id].title}")
    screen, steps = app.window.campaign_screen, []
    for record in {type(each): each for each in [*app.campaign.records(), *app.campaign.npcs]}.values():
        screen.go(record.id)
        app.settle()
        toggles = [each for each in screen.view.findChildren(QAbstractButton) if each.isCheckable()]
        usable = [w for w in (*screen.view.findChildren(Marks), *toggles) if w.isVisible() and w.isEnabled()]
        firsts = [each for each in usable if each is app.find(each.accessibleName(), type(each), 0)]
        # Of a row of like controls, the first stands for all.
        kinds = {(type(each), type(each.parentWidget())): each for each in reversed(firsts)}
        for click, by_reader in [ways(app, each) for each in kinds.values()]:
            step, clicked = outcome(app, click)
            if not step:  # It changed only what is shown, or nothing.
                outcome(app, click)
            assert outcome(app, by_reader) == (step, clicked)
            if not step:
                outcome(app, click)
            steps.append(step)
    assert any(steps)


@pytest.mark.parametrize(("kind", "name"), [(QLineEdit, "name"), (QPlainTextEdit, "notes")])
def test_text_that_is_set_is_an_edit(app, mara, kind, name):
    def npc():
        return app.campaign.npcs[0]

    before = getattr(npc(), name)
    app.window.campaign_screen.go(npc().id)
    field = app.find(name.title(), kind)
    reader.set_text(field, "By a reader")
    assert getattr(npc(), name) == "By a reader"
    app.keys("Ctrl+Z")
    assert getattr(npc(), name) == field.value == before and not app.table.undo_name


def test_a_line_that_cannot_be_typed_in_keeps_its_text(app, mara):
    app.window.campaign_screen.go(app.campaign.npcs[0].id)
    field, before = app.find("Name", QLineEdit), app.campaign
    field.setReadOnly(True)
    reader.set_text(field, "By a reader")
    assert app.campaign is before and field.value == before.npcs[0].name


def house_rule(app, kind):
    """The first control of that kind on the page of house rules."""
    app.click("Example: The Sky's Limit")
    app.go("House rules")
    return next(each for each in app.window.campaign_screen.view.findChildren(kind) if each.isVisible())


@pytest.mark.parametrize("put", [reader.set_value, lambda spin, number: reader.set_text(spin, str(number))])
def test_a_number_that_is_set_is_an_edit(app, put):
    spin = house_rule(app, QSpinBox)
    rules, was = app.campaign.rules, spin.value()
    put(spin, was + 1)
    assert app.campaign.rules != rules and spin.value() == was + 1
    app.keys("Ctrl+Z")
    assert (app.campaign.rules, spin.value()) == (rules, was)


def test_a_disabled_number_stays_as_it_is(app):
    spin = house_rule(app, QSpinBox)
    before, was = app.campaign, spin.value()
    spin.parentWidget().setEnabled(False)
    reader.set_value(spin, was + 1)
    assert app.campaign is before and spin.value() == was


@pytest.mark.parametrize("act", [reader.toggle, reader.press])
def test_a_tick_box_is_an_edit(app, act):
    tick = house_rule(app, QCheckBox)
    rules, was = app.campaign.rules, tick.isChecked()
    act(tick)
    assert app.campaign.rules != rules and tick.isChecked() != was
    app.keys("Ctrl+Z")
    assert (app.campaign.rules, tick.isChecked()) == (rules, was)


def test_an_item_of_a_drop_down_can_be_chosen(app):
    combo = house_rule(app, QComboBox)
    rules = app.campaign.rules
    first, other = combo.currentText(), combo.itemText(0 if combo.currentIndex() else 1)
    seen(combo).actionInterface().doAction(reader.PRESS)
    app.settle()
    reader.toggle_item(combo.view(), other)
    app.settle()
    assert app.campaign.rules != rules and combo.currentText() == other and not combo.view().isVisible()
    app.keys("Ctrl+Z")
    assert (app.campaign.rules, combo.currentText()) == (rules, first)


def test_a_drop_down_says_what_it_is_for(app):
    combo = house_rule(app, QComboBox)
    assert combo.accessibleName() in reader.spoken(combo) and combo.currentText() in reader.spoken(combo)


def test_what_only_shows_is_disabled_and_stays_as_it_is(app, mara):
    before, dots = app.campaign, app.find("Charm", Marks)
    score = dots.value()
    reader.set_value(dots, score + 2)
    assert seen(dots).state().disabled
    assert (seen(dots).valueInterface().currentValue(), app.campaign) == (score, before)


def test_nothing_changes_behind_a_dialog(app, mara):
    screen, before = app.window.campaign_screen, app.campaign
    harm, sprint, rail = app.find("Harm", Marks), app.find("Sprint"), app.find("Campaign", NavList)
    app.click("Rest")
    with app.dialog("Rest"):
        reader.set_value(harm, 1)
        reader.toggle(sprint)
        reader.press(sprint)
        reader.toggle_item(rail, "Journal")
        app.keys("Escape")
    assert app.campaign is before and screen.key == mara().id
    assert harm.value() == mara().harm and not sprint.isChecked() and not sprint.isDown()


def test_the_items_of_the_rail_and_the_cast_open_their_pages(app, mara):
    screen = app.window.campaign_screen
    for name, text, key in (
        ("Campaign", "Journal", "journal"),
        ("Campaign", "Party", "table"),
        ("Cast", "Mara", mara().id),
        ("Campaign", "NPCs", "roster"),
    ):
        nav = app.find(name, NavList)
        reader.toggle_item(nav, text)
        app.settle()
        assert screen.key == key
        assert [nav.entries[index.row()].key for index in nav.selectedIndexes()] == [key]
    for _ in range(2):  # An action is not left selected, which would keep it from running again.
        reader.toggle_item(app.find("Cast", NavList), "New or generate")
        app.settle()
        assert "New NPC" in app.menu_items()
        app.keys("Escape")


def test_an_item_that_the_arrows_have_come_to_can_be_activated(app, mara):
    cast = app.find("Cast", NavList)
    cast.setFocus()
    app.keys("Down")
    assert app.window.campaign_screen.key == mara().id
    reader.toggle_item(cast, app.campaign.characters[1].name)
    app.settle()
    assert app.window.campaign_screen.key == app.campaign.characters[1].id


def test_a_menu_closes_when_its_item_is_pressed(app, mara):
    def press(text):
        reader.item(QApplication.activePopupWidget(), text).actionInterface().doAction(reader.PRESS)
        app.settle()
        assert not QApplication.activePopupWidget()

    app.click("More")
    press("Duplicate")
    assert app.table.undo_name.startswith("Duplicate")
    reader.item(app.window.menuBar(), "Edit").actionInterface().doAction(reader.SHOW_MENU)
    press("Undo Duplicate")
    assert not app.table.undo_name


def test_the_palette_says_its_hit_and_runs_it(app, mara, heard):
    app.keys("Ctrl+K")
    app.write("House rules")
    assert heard[-1].startswith("House rules")
    reader.toggle_item(app.find("Found", PressList), heard[-1])
    app.settle()
    assert app.window.campaign_screen.record is None and not app.all("Found")


def test_gear_is_a_button_that_says_its_figures(app, mara):
    def rounds():
        return sum(each.units for each in mara().rounds if each.ammo.label == "Ammo M")

    ammo, before = app.find("Ammo M ×3", TileFace), rounds()
    assert seen(ammo).role() is Role.Button and seen(ammo).text(Text.Description).startswith("3 of ")
    reader.press(ammo)
    assert rounds() == before - 1
    reader.press(app.find("Rope", TileFace))
    assert app.menu_items()
    app.keys("Escape")


def test_gear_in_hand_says_where_it_would_go(app, mara, heard):
    app.find("Knife", TileFace).setFocus()
    app.keys("Space", "Escape")
    assert len(heard) == 1 and heard[0].startswith("Move to ")


def test_movement_and_armor_say_their_numbers(app, mara):
    assert [seen(app.find(name)).text(Text.Name) for name in ("Movement 5", "Armor 1")]
    app.go("Table")
    assert "Charm 1" in reader.spoken(app.find("Roll Charm", nth=0))


def test_toasts_and_refusals_are_announced(app, mara, heard):
    app.click("More")
    app.pick("Copy for Discord")
    assert len(heard) == 1 and "Discord" in heard[0] and heard[0] in app.text()
    app.drag("Assault rifle", "Sidearm")
    assert heard[1:] == [app.window.findChild(FloatingRefusal).accessibleName()]


def test_the_result_of_a_roll_is_announced(app, mara, heard):
    reader.press(app.find("Roll Charm"))
    app.settle()
    assert not heard
    app.throw(Check="6")
    assert len(heard) == 1 and "success" in heard[0].lower()
