"""Pages, their links, and what the players get of them."""

import json
from random import Random

import pytest

from skybuilder.app.actions import pages
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.table import view
from skybuilder.games import load_game
from skybuilder.model.notebook import Audience, PageKind, Passage
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.notebook.links import Link
from skybuilder.storage.sky_format import decode, encode


@pytest.fixture
def table():
    table = random_campaign(load_game("fractal"), "World", 1, Random(1))
    table.port = send(table, pages.new_page.request(PageKind.PLACE, "Carillon"))
    table.cult = cult = send(table, pages.new_page.request(PageKind.FACTION, "The Choir"))
    text = f"Bells. [[@{cult}|Singers]] fear [[@{cult}#Plans]].\n\n- [[@{cult}]]\n- Tea"
    passages = [Passage(text=text), Passage(id="crack", text="One is cracked.", audience=Audience.GM)]
    send(table, pages.type_page.request(table.port, passages))
    return table


def read(table):
    return {page.name: page.text for page in view(table, PLAYERS).notebook.pages}


def told(table):
    return [(entry.text, *entry.said) for entry in view(table, PLAYERS).latest_entries()]


def test_a_page_starts_as_the_gms_and_a_link_names_no_hidden_page(table):
    before = told(table)
    assert (read(table), view(table, PLAYERS).undo_name) == ({}, "")
    send(table, pages.set_page_known.request(table.port, True))
    assert read(table) == {"Carillon": "Bells.\n\n- Tea"}
    assert told(table) == [("Now known", "Carillon"), *before]
    assert view(table, PLAYERS).mentions(table.cult) == []


@pytest.mark.parametrize(
    ("written", "public"),
    [
        ("One. Ask at HIDDEN first! Two.", "One. Two."),
        ("One.\n\n## About HIDDEN\n\nTwo.", "One.\n\nTwo."),
        ("1. Go to HIDDEN. Then rest.\n2. See HIDDEN\n3. Tea", "1. Then rest.\n3. Tea"),
        ("Roads: OPEN, HIDDEN, OPEN.", "Roads: OPEN, OPEN."),
        ("| a | b |\n|---|---|\n| Tea | at HIDDEN |", "| a | b |\n|---|---|\n| Tea ||"),
        ("Fear LABELLED.", "Fear singers."),
    ],
)
def test_nothing_shows_where_a_link_to_a_hidden_page_stood(table, written, public):
    def linked(text):
        text = text.replace("HIDDEN", f"[[@{table.cult}]]").replace("OPEN", f"[[@{table.port}]]")
        return text.replace("LABELLED", f"[[@{table.cult}|singers]]")

    send(table, pages.type_page.request(table.port, [Passage(text=linked(written))]))
    send(table, pages.set_page_known.request(table.port, True))
    assert read(table) == {"Carillon": linked(public)}


def test_a_passage_is_revealed_alone_and_undo_takes_that_back(table):
    send(table, pages.set_page_known.request(table.port, True))
    send(table, pages.set_passage_known.request(table.port, "crack", True))
    assert read(table)["Carillon"].endswith("One is cracked.")
    table.undo()
    assert "cracked" not in read(table)["Carillon"]


def test_a_link_survives_renaming_the_trash_and_a_restart(table):
    send(table, pages.type_page_title.request(table.cult, "The Drowned Choir"))
    send(table, pages.delete_page.request(table.cult))
    again = decode(json.loads(encode(table)), "file")
    assert view(again, GM).notebook.targets[table.cult].in_trash
    send(again, pages.restore_page.request(table.cult))
    notebook = view(again, GM).notebook
    assert notebook.words(Link(table.cult)) == "The Drowned Choir"
    assert [page.name for page in view(again, GM).mentions(table.cult)] == ["Carillon"]


def test_a_page_past_the_limit_is_refused(table):
    with pytest.raises(NotPossible, match="at most 2 MB"):
        send(table, pages.type_page.request(table.port, [Passage(text="é" * 1_000_001)]))
