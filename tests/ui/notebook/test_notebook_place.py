from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from skybuilder.app.actions.encounters import start_new_encounter
from skybuilder.app.actions.pages import type_page
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.app.sending import send
from skybuilder.games import load_game
from skybuilder.model.notebook import Audience, Page, PageKind, Passage
from skybuilder.notebook.plain import as_typed
from skybuilder_ui.palette.overlay import Palette


@pytest.fixture
def screen(app):
    table = random_campaign(load_game("nightsky"), "Test", 2, Random(1))
    hero, fight = table.campaign.characters[0].id, send(table, start_new_encounter.request())
    plot = Passage(text=f"- [ ] Xyzzy ambushes [[@{hero}]] at [[@port]] in [[@{fight}]]")
    port = [Passage(text="A café on the quay."), Passage(text="Xyzzy", audience=Audience.GM)]
    with table.change("Write") as draft:
        draft.character(hero).notes = "Owes the café a lantern"
        draft.note("We reached Carillon")
        draft.add_pages(
            [
                Page(id="plan", kind=PageKind.PLAN, title="Xyzzy plan", passages=[plot]),
                Page(
                    id="port",
                    kind=PageKind.PLACE,
                    title="Carillon",
                    tags=["xyzzy"],
                    passages=port,
                    is_known=True,
                ),
                Page(id="inn", kind=PageKind.PLACE, title="An inn", is_known=True),
            ]
        )
    app.open(table)
    app.go("Notebook")
    return app.window.campaign_screen


def listed(app):
    return [row.text for row in app.find("Pages").rows if row.id]


def click_page(app, title):
    pages = app.find("Pages")
    index = pages.model().index([row.text for row in pages.rows].index(title))
    app.click_at(pages.viewport(), pages.visualRect(index).center())


def shown_lines(app):
    return [line.rstrip() for line in app.find("Page text").toPlainText().split("\n")]


def found(app, keys, words):
    app.keys(keys)
    app.write(words)
    return [(hit.kind, hit.title) for hit in app.find("Palette", Palette).found]


def test_a_first_page_is_made_tagged_revealed_deleted_and_restored(app):
    app.open(random_campaign(load_game("fractal"), "Test", 1, Random(1)))
    app.keys("Ctrl+4")
    assert "Your world starts here" in app.text()
    app.click("New place")
    app.write("Low Wend")
    app.type("Tags", "")
    app.write("port, far north")
    app.click("Kind of page")
    app.pick("Handout")
    app.click("Who sees this page")
    app.pick("Known to players")
    (page,) = app.campaign.pages
    assert (page.title, page.tags, page.kind, page.is_known) == (
        "Low Wend",
        ["port", "far north"],
        "handout",
        True,
    )
    app.click("More for this page")
    app.pick("Move this page to trash")
    assert listed(app) == []
    app.go("Trash")
    app.click("Restore Low Wend")
    assert listed(app) == ["Low Wend"] and app.campaign.pages == [page]


def test_enter_opens_the_page_of_that_name_before_one_that_mentions_it(app, screen):
    app.type("Search the notebook", "carillon")
    assert listed(app)[0] != "Carillon"
    app.keys("Return")
    assert app.find("Page title").text() == "Carillon"


def test_the_list_is_filtered_and_pages_are_turned(app, screen):
    assert listed(app) == ["Xyzzy plan", "An inn", "Carillon"]
    app.type("Search the notebook", "CAFE")
    assert listed(app) == ["Carillon"]
    app.type("Search the notebook", "")
    app.choose("Tag", "xyzzy")
    assert listed(app) == ["Carillon"]
    click_page(app, "Carillon")
    app.click("Xyzzy plan")
    assert screen.view.page_id == "plan" and len(listed(app)) == 3
    app.keys("Alt+Left")
    assert screen.view.page_id == "port"
    app.click("Forward a page")
    click_page(app, "An inn")
    app.keys("Down")
    app.click("Journal, 1 entry")
    assert screen.key == "journal" and "We reached Carillon" in app.text()


def test_with_gm_material_hidden_it_is_the_players_notebook(app, screen):
    click_page(app, "Carillon")
    click_page(app, "An inn")
    app.type("Search the notebook", "xyzzy")
    app.keys("Ctrl+G")
    assert listed(app) == ["An inn", "Carillon"] and not app.find("Back a page").isEnabled()
    click_page(app, "Carillon")
    assert "xyzzy" not in app.text().lower() and app.find("Page title").isReadOnly()
    assert not any(app.all(name) for name in ("New page", "Tag", "Tags", "Who sees this page", "Pin"))
    for keys in ("Ctrl+K", "Ctrl+F"):
        assert found(app, keys, "xyzzy") == []
        app.keys("Escape")
    app.go(app.campaign.characters[0].name)
    assert "MENTIONED IN" not in app.text().upper()
    app.keys("Ctrl+G")
    app.click("Xyzzy plan")
    assert screen.view.page_id == "plan"


def test_undo_opens_the_page_that_it_changes_unless_players_watch(app, screen):
    app.type("Page title", "Xyzzy")
    click_page(app, "An inn")
    app.keys("Ctrl+Z")
    assert screen.view.page_id == "plan"
    app.keys("Ctrl+G", "Ctrl+Y")
    assert screen.view.page_id == "inn" and "xyzzy" not in app.text().lower()
    assert screen.desk.view.undo_name == ""


def test_old_prep_notes_read_as_they_were_typed_also_after_an_edit(app, screen):
    prep = "# 3 *guards*\n  - [ ] a_b_c <b> [[x]]\n\n\n1. 2 | 3 &amp; \\"
    send(app.table, type_page.request("plan", [Passage(text=as_typed(prep))]))
    assert shown_lines(app) == ["# 3 *guards*", "  - [ ] a_b_c <b> [[x]]", "", "1. 2 | 3 &amp; \\"]
    app.find("Page text").setFocus()
    app.keys("Ctrl+End")
    app.write("z")
    click_page(app, "An inn")
    click_page(app, "Xyzzy plan")
    assert shown_lines(app) == [line for line in f"{prep}z".split("\n") if line]


def test_a_page_is_seen_as_players_would_see_it(app, screen):
    click_page(app, "Carillon")
    app.click("More for this page")
    app.pick("See it as players would")
    with app.dialog("As players would see it"):
        text = app.find("Page text").toPlainText()
        assert "on the quay" in text and "Xyzzy" not in text
        app.click("Close")


def test_the_side_panel_gives_way_to_a_roll(app, screen):
    click_page(app, "Carillon")
    app.type("Free roll", "2d6")
    app.keys("Return")
    assert not app.all("Xyzzy plan")
    app.click("Roll and apply")
    assert app.all("Xyzzy plan")


def test_a_search_opens_the_place_at_its_words(app, screen):
    hero = app.campaign.characters[0]
    assert found(app, "Ctrl+F", "cafe") == [("Place", "Carillon"), ("Sheet", hero.name)]
    app.keys("Down", "Return")
    assert screen.key == hero.id and QApplication.focusWidget().textCursor().selectedText() == "café"
    assert found(app, "Ctrl+K", "the quay")[0] == ("Place", "Carillon")
    app.keys("Return")
    assert app.find("Page text", nth=0).textCursor().selectedText() == "the quay"
    found(app, "Ctrl+F", "we reached")
    app.keys("Return")
    assert app.find("Search the journal").value == "we reached"


def test_a_pinned_plan_stays_beside_a_fight_and_is_the_gms(app, screen):
    app.go("Encounter")
    app.click("Plan")
    path = screen.file.path
    app.restart()
    app.window.open_file(path)
    assert "Xyzzy ambushes" in app.find("Page text").toPlainText()
    app.assert_fits()
    text = app.find("Page text")
    first = text.cursorRect(text.cursorForPosition(QPoint()))
    app.click_at(text.viewport(), first.center() - QPoint(14, 0))
    assert app.campaign.pages[0].text.startswith("- [x]")
    app.click("Plan")
    assert not app.all("Page text")
    app.click("Plan")
    app.keys("Ctrl+G")
    assert not any(app.all(name) for name in ("Page text", "Plan", "Mentioned in"))
    app.keys("Ctrl+G")
    app.click("Mentioned in")
    app.pick("Xyzzy plan")
    assert app.window.campaign_screen.view.page_id == "plan"
