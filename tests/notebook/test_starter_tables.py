"""The Starter random tables, and making a page of a result."""

from random import Random

import pytest

from skybuilder.app.actions import pages
from skybuilder.app.actions.settings import offer_starter_content
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.table import view
from skybuilder.games import INFOS, load_game
from skybuilder.model.notebook import STARTER_NOTE, Audience, PageKind, Passage
from skybuilder.model.viewer import PLAYERS
from skybuilder.notebook.chance import random_table
from skybuilder.notebook.starter_tables import starter_tables
from skybuilder.play.page_rolls import roll_on_table
from skybuilder.play.rolling import Rolling
from tests.notebook.test_page_rolls import told
from tests.support.rolls import plan, play_out


@pytest.fixture
def table():
    return random_campaign(load_game("nightsky"), "World", 1, Random(1))


@pytest.mark.parametrize("game_id", INFOS)
def test_each_face_of_a_d20_gives_its_own_row(game_id):
    tables = starter_tables(game_id)
    assert [each.topic for each in tables] == ["places", "rumours", "jobs", "complications"]
    for each in tables:
        read = random_table(each.page())
        assert str(read.dice) == "1d20" and len({row.name for row in each.rows}) == 20
        for face, (name, text, _) in enumerate(each.rows, 1):
            assert text and "".join(span.text for span in read.result(face).spans) == f"{name}. {text}"


def test_a_table_is_added_once_and_is_the_gms(table):
    page_id = send(table, pages.add_starter_table.request("places"))
    assert send(table, pages.add_starter_table.request("places")) == page_id
    play_out(table, roll_on_table(page_id, page_id), faces=[[1]])
    seen = view(table, PLAYERS)
    assert not seen.notebook.pages and seen.entry(len(table.journal) - 1) is None


def test_the_starter_switch_withdraws_them(table):
    send(table, offer_starter_content.request(False))
    with pytest.raises(NotPossible, match="not on offer"):
        send(table, pages.add_starter_table.request("places"))


def test_a_result_becomes_a_secret_page_even_from_a_known_table(table):
    page_id = send(table, pages.add_starter_table.request("places"))
    send(table, pages.set_page_known.request(page_id, True))
    roll = roll_on_table(page_id, page_id)
    assert "Make it a page" not in str(plan(table, roll, faces=[[1]], gm=False).steps)
    play_out(table, roll, {"Make it a page": True, "Title": "Xyzzy"}, [[1]])
    made = table.campaign.pages[-1]
    assert (made.title, made.kind, made.is_known) == ("Xyzzy", PageKind.PLACE, False)
    assert "Its wheel turns" in made.text and STARTER_NOTE in made.text
    assert "Xyzzy" not in str(view(table, PLAYERS).entry(len(table.journal) - 1))


def test_a_row_of_your_own_is_not_called_starter(table):
    page_id = send(table, pages.add_starter_table.request("jobs"))
    send(table, pages.type_page.request(page_id, [Passage(text="- Rats. In the loft.\n- Bats")]))
    play_out(table, roll_on_table(page_id, page_id), {"Make it a page": True}, [[1]])
    made = table.campaign.pages[-1]
    assert (made.title, made.kind, made.text) == ("Rats", PageKind.PLAIN, "Rats. In the loft.")


@pytest.mark.parametrize("game_id", INFOS)
def test_every_rumour_has_its_truth_in_a_passage_of_the_gms(game_id):
    rumours = starter_tables(game_id)[1]
    heard, kept = rumours.page().passages
    assert kept.audience is Audience.GM
    assert all(row.truth and row.truth in kept.text and row.truth not in heard.text for row in rumours.rows)


@pytest.mark.parametrize("finish", [Rolling.apply, Rolling.set_aside])
def test_a_rumour_is_told_without_its_truth(table, finish):
    page_id = send(table, pages.add_starter_table.request("rumours"))
    send(table, pages.set_page_known.request(page_id, True))
    roll = roll_on_table(page_id, page_id)
    play_out(table, roll, {"Make it a page": True}, [[1]])
    made = table.campaign.pages[-1]
    send(table, pages.set_page_known.request(made.id, True))
    assert "A smith has it" in made.text and "A smith has it" in str(table.journal[-2].said)
    seen = view(table, PLAYERS)
    assert all("on the moor" in page.text and "A smith has" not in page.text for page in seen.notebook.pages)
    watched = str(plan(table, roll, faces=[[1]], gm=False).steps)
    assert "on the moor" in watched and "A smith has" not in watched
    whole, public, _ = told(table, roll, finish)
    (row,) = (each for each in starter_tables("nightsky")[1].rows if each.name in str(public))
    assert row.truth in str(whole) and row.truth not in str(public)


def test_a_result_of_the_gms_still_makes_the_roll_private(table):
    page_id = send(table, pages.add_starter_table.request("rumours"))
    rows = [Passage(text="- 1: Rain"), Passage(text="- 1: Of frogs\n- 2: Fog", audience=Audience.GM)]
    send(table, pages.type_page.request(page_id, rows))
    send(table, pages.set_page_known.request(page_id, True))
    assert told(table, roll_on_table(page_id, page_id), Rolling.apply)[1] is None
