"""Starter tables, from the notebook and from Ctrl+K."""

from skybuilder.app.actions.settings import offer_starter_content
from skybuilder.app.sending import send
from tests.games.fly_by_night.crew import crew
from tests.ui.feel.test_palette import ask, go


def titles(app):
    return [page.title for page in app.campaign.pages]


def test_a_table_is_rolled_from_anywhere_and_its_result_kept(app):
    app.open(crew(ship=True))
    go(app, "roll places in port")
    app.type("Places in port dice", "3")
    app.keys("Return")
    assert "The Hour Pawnshop" in app.text()
    app.click("Make it a page")
    app.click_in_tray("Apply")
    assert titles(app)[-2:] == ["Places in port", "The Hour Pawnshop"]
    app.keys("Ctrl+Z")
    assert titles(app)[-1] == "Places in port"
    app.keys("Ctrl+G")
    assert not [title for _, title in ask(app, "roll on") if " port" in title]


def test_a_table_is_read_and_added_in_the_notebook(app):
    app.open(crew(ship=True))
    app.go("Notebook")
    app.click("New page")
    app.pick("Add a Starter table…")
    with app.dialog("Starter tables"):
        app.click("Rumours")
        assert "Cheap coal" in app.text()
        app.click("Add and open")
    assert app.find("Page title").value == "Rumours on the platform"
    send(app.table, offer_starter_content.request(False))
    found = [title for _, title in ask(app, "random table")]
    assert [title for title in found if title.startswith("Roll on")] == ["Roll on Rumours on the platform"]
