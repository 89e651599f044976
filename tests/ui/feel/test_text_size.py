from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QMenu

from skybuilder_ui.text_size import text_size
from skybuilder_ui.theme import font
from skybuilder_ui.widgets.marks import Track
from skybuilder_ui.widgets.refusal import FloatingRefusal
from skybuilder_ui.widgets.tiles import TileFace


def measures(app):
    app.settle()
    nav = app.find("Campaign")
    sizes = (
        app.find("Print").height(),
        app.find("Harm", Track).width(),
        app.find("Knife", TileFace).height(),
    )
    return (*sizes, nav.width(), nav.visualItemRect(nav.item(0)).height(), app.find("Notes").height())


def test_it_changes_at_once_and_is_remembered(app):
    app.click("Example: This Fragile Sky")
    normal = measures(app)
    app.keys("Ctrl+=", "Ctrl++", "Ctrl+=")
    large = measures(app)
    assert text_size() == 130 and all(a > b for a, b in zip(large, normal, strict=True))
    app.restart()
    app.click("Dust Road")
    assert measures(app) == large
    app.keys("Ctrl+-")
    assert text_size() == 115
    app.keys("Ctrl+0")
    assert measures(app) == normal


def test_menus_have_the_apps_font_at_every_size(app):
    """It can fail only on a desktop with a font of its own for menus, such as Windows or KDE."""
    app.click("Example: This Fragile Sky")
    for keys in ("Ctrl+=", "Ctrl+0"):
        bar = app.window.menuBar()
        for each in (bar, *bar.findChildren(QMenu)):
            each.ensurePolished()
            assert (each.font().family(), each.font().pixelSize()) == (font().family(), font().pixelSize())
        app.keys(keys)


def test_a_narrow_window_folds_the_rail_and_a_roll_opens_it(app):
    app.click("Example: This Fragile Sky")
    app.window.resize(1100, 700)
    app.assert_fits()
    assert not app.all("Free roll")
    app.click("Roll Charm")
    app.click("Close the roll")
    assert not app.all("Free roll")
    app.keys("Ctrl+D")
    assert QApplication.focusWidget() is app.find("Free roll")
    app.click("Dice and journal")
    assert not app.all("Free roll")
    app.window.resize(1366, 768)
    assert app.all("Free roll") and not app.all("Dice and journal")
    app.keys("Ctrl+B")
    assert not app.all("Free roll")


def test_a_refusal_stays_under_its_control(app):
    app.click("New character: NightSky")
    app.go("Review")
    app.click("Finish")
    for change in (lambda: None, lambda: app.window.resize(1150, 620), lambda: app.keys("Ctrl+B")):
        change()
        app.settle()
        refusal, button = app.window.findChild(FloatingRefusal), app.find("Finish")
        near = refusal.geometry().adjusted(0, -24, 0, 24)
        assert near.contains(button.mapTo(app.window, QPoint(5, 5))) and app.window.rect().contains(near)
