"""The Notebook tab, and what the GM shows."""

from random import Random

import pytest

from skybuilder.app.actions.pages import set_page_known
from skybuilder.app.actions.tokens import place_token
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.players_screen import PlayersScreen, ScreenChoice
from skybuilder.app.sending import send
from skybuilder.games import INFOS, load_game
from skybuilder.model.notebook import Page, PageKind, Passage
from skybuilder.phones.blocks import Panel
from skybuilder.phones.room import Room
from skybuilder.phones.screen import screen_page
from skybuilder_ui.web.rendering import body_html
from tests.support.phone_fights import fight
from tests.support.phones import Thumb
from tests.support.pictures import noise, saved


@pytest.fixture
def thumb():
    thumb = Thumb(example_campaign(load_game("fragile-sky")))
    thumb.go("Notebook")
    return thumb


def reveal(table, title, text, kind=PageKind.HANDOUT):
    with table.change("A page") as draft:
        draft.add_pages([page := Page(title=title, kind=kind, passages=[Passage(text=text)], is_known=True)])
    return page


@pytest.mark.parametrize("game_id", INFOS)
def test_all_that_an_example_reveals_can_be_read(game_id):
    thumb, titles = Thumb(example_campaign(load_game(game_id))), set()

    def visit(depth):
        for block in thumb.in_reach():
            if depth and isinstance(getattr(block, "does", None), Panel):
                thumb.phone.press(f"{depth}{block.key}", block.key)
                titles.add(thumb.phone.page().layer.title)
                visit(depth - 1)
                thumb.press("Back")

    thumb.go("Scene", "Notebook")
    visit(2)
    assert {page.name for page in thumb.table.campaign.pages if page.is_known} <= titles
    assert not {page.name for page in thumb.table.campaign.pages if not page.is_known} & titles


def test_a_note_goes_to_the_journal_under_their_name(thumb):
    thumb.press("Add a note")
    assert thumb.attempt("Add to the journal") == "Write the note first."
    thumb.press("Everyone can read it", "We owe the ferryman.")
    thumb.press("Add to the journal")
    assert thumb.table.journal[-1].text == f"{thumb.who.title}: We owe the ferryman."
    assert thumb.find(thumb.table.journal[-1].text)
    thumb.press("Notes", "Ask about the key.")
    assert thumb.who.notes == "Ask about the key."


def test_a_link_leads_to_its_page_until_that_is_hidden(thumb):
    cellar = reveal(thumb.table, "The cellar", "It smells of tar.", PageKind.PLACE)
    reveal(thumb.table, "A letter", f"Come alone. Meet me in [[@{cellar.id}]].")
    thumb.go("Handouts", "A letter", "The cellar")
    assert "It smells of tar." in thumb.html
    assert thumb.find("A letter")
    send(thumb.table, set_page_known.request(cellar.id, False))
    assert "cellar" not in thumb.html
    assert "Come alone." in thumb.html and "Meet me" not in thumb.html


def test_markdown_brings_no_markup_link_or_picture_of_its_own(thumb):
    picture = saved(noise())
    text = (
        "<script>one()</script>\n\n**Bold** <img src=x onerror=two()> [there](http://outside.invalid/)\n\n"
        '![far](http://outside.invalid/a.png) [run](javascript:three()) ![a" onload="four()]'
        f"(picture:{thumb.table.pictures.add(picture)}) ![gone](picture:{'0' * 64})"
    )
    reveal(thumb.table, "A letter", text)
    thumb.go("Handouts", "A letter")
    prose = thumb.html.partition('class="prose"')[2]
    assert "&lt;script&gt;one()" in prose
    assert not any(each in prose for each in ("<script", "<a ", "href=", 'onload="', 'src="http'))
    assert prose.count("<img") == 1
    assert "A picture is missing." in prose
    assert picture in thumb.phone.page().pictures()


def test_a_thousand_pages_and_a_long_one_come_in_parts(thumb):
    with thumb.table.change("Pages") as draft:
        draft.add_pages([Page(title=f"Tale {n}", is_known=True) for n in range(1000)])
    reveal(thumb.table, "Tale 1000", "Some words of it.\n\n" * 1000 + "The very end.", PageKind.PLAIN)
    thumb.phone.page()
    assert "notebook" not in vars(thumb.room.view)
    thumb.go("Pages")
    assert len(thumb.html) < 100_000
    thumb.go("9", "Tale 60", "Back", "Back", "Back", "Search")
    thumb.press("Look for", "very end")
    thumb.press("Tale 1000")
    assert "The very end." not in thumb.html
    thumb.press("Read on")
    assert "The very end." in thumb.html


@pytest.mark.parametrize("game_id", INFOS)
def test_the_screen_and_the_scene_follow_the_gms_choice(game_id):
    table, heard = fight(load_game(game_id)), []
    screen = PlayersScreen(table)
    thumb = Thumb(table, room=Room(table, Random(1), screen=screen))
    letter = reveal(table, "A letter", "Come at dusk.")
    thumb.room.listeners.append(lambda: heard.append(body_html(screen_page(thumb.room))))
    thumb.go("Scene")
    screen.set_frozen(True)
    assert "Raider 2" in heard[-1]
    send(table, place_token.request(thumb.id, table.campaign.board.running.id, (7, 7)))
    assert heard[-1] == heard[0]
    screen.show(ScreenChoice("page", letter.id))
    assert "Come at dusk." in heard[-1]
    thumb.press("A letter")
    assert "Come at dusk." in thumb.html
    screen.set_blank(True)
    assert not screen_page(thumb.room).blocks
    assert "dusk" not in heard[-1] + thumb.html
