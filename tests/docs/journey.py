"""Lantern in the real window. These run only in the copy that `test_adding_a_game.py` makes."""

from pathlib import Path

import skybuilder
import skybuilder_resources
import skybuilder_ui
from tests.support.pdf import assert_prints, assert_sound, text_of
from tests.support.phones import Thumb


def test_all_that_runs_is_the_copy():
    for package in (skybuilder, skybuilder_ui, skybuilder_resources):
        assert Path(package.__file__).resolve().is_relative_to(Path.cwd().resolve())


def test_a_character_is_built_played_printed_and_kept(app, tmp_path):
    def keeper():
        return app.campaign.characters[0]

    app.click("New character: Lantern")
    app.type("Nerve", 3)
    app.click("Next: Name")
    app.type("Name", "Odile")
    app.click("Next: Review")
    app.click("Finish")
    assert (keeper().name, keeper().nerve, keeper().is_draft) == ("Odile", 3, False)
    app.click("Take heart")
    assert "Odile has no Fear to shed." in app.text()
    app.keys("Escape")
    app.mark("Fear", 3)
    app.click("Take heart")
    assert (keeper().fear, app.table.undo_name) == (2, "Take heart")
    app.keys("Ctrl+Z")
    assert keeper().fear == 3
    app.click("Roll Nerve")
    assert "3 or less" in app.text()
    app.throw(Nerve="5")
    app.click("Apply")
    assert keeper().fear == 4 and "Falters" in app.table.journal[-1].told
    app.keys("Ctrl+K")
    app.write("Take heart")
    app.keys("Return")
    assert keeper().fear == 3
    pdf = app.print_to(tmp_path / "sheet.pdf")
    assert_prints(pdf, "Odile", "Nerve", "Fear", "Oil")
    assert_sound(pdf)
    before = keeper()
    app.restart()
    app.click("Odile")
    assert keeper() == before


def test_a_phone_has_the_shared_tabs(app):
    app.click("Example: Lantern")
    thumb = Thumb(app.table)
    thumb.go("Notebook")
    thumb.press("Notes", "Trim the wick")
    assert thumb.who.notes == "Trim the wick"


def test_the_example_opens_and_keeps_its_secrets(app, tmp_path):
    app.click("Example: Lantern")
    assert [who.fear for who in app.campaign.party()][:2] == [0, 1]
    app.go("Wraith")
    app.click("Nerve up")
    assert app.campaign.roster()[1].nerve == 6
    first = app.campaign.party()[0]
    app.go(first.title)
    app.type("GM notes", "Drank the oil")
    assert "Wraith" in app.text() and "Drank the oil" in app.text()
    app.click("Hide GM material")
    assert first.title in app.text()
    assert "Wraith" not in app.text() and "Drank the oil" not in app.text()
    pdf = app.print_to(tmp_path / "sheet.pdf")
    assert_prints(pdf, first.name)
    assert "Drank the oil" not in text_of(pdf)
