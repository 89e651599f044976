"""What a hurried hand does with the mouse."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from skybuilder.creation import example_campaign
from skybuilder.games import load_game


def test_a_double_click_on_a_box_fills_it_once(app):
    app.open(example_campaign(load_game("fragile-sky")))
    track = app.find("Harm")
    place = track.mapTo(app.window, track.centre_of(7))
    QTest.mouseDClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert track.value() == 7


def test_undo_stays_under_the_pointer_from_step_to_step(app):
    app.open(example_campaign(load_game("fragile-sky")))
    before = app.find("Undo").geometry()
    app.mark("Harm", 7)
    app.type("Notes", "A line")
    for _ in range(2):
        app.click("Undo")
        assert app.find("Undo").geometry() == before
