import json
from pathlib import Path
from random import Random

import pytest
from markdown_it import MarkdownIt

from skybuilder.app.actions import pages, records, texts
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.app.search import Source, TextSearch
from skybuilder.app.sending import send
from skybuilder.basics.excerpts import Excerpt, excerpt
from skybuilder.engine.table import view
from skybuilder.games import load_game
from skybuilder.journal.search import JournalSearch
from skybuilder.model.notebook import Audience, Page, Passage
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.notebook.links import links_in
from skybuilder.notebook.plain import as_typed, without_markup
from skybuilder.storage.campaign_file import CampaignFile

BITS = [*"ab \t\n\n*_`#>-+=|~<&\\![]():.", "1. ", "    ", "[[@x]]", "&amp;", "<b>", "---", "é", "[ ]", "```"]


def rendered(markdown):
    """It fails on any markup but paragraphs and line breaks."""
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(markdown)
    assert {token.type for token in tokens} <= {"paragraph_open", "inline", "paragraph_close"}
    return "\n\n".join(
        "".join({"text": each.content, "hardbreak": "\n"}[each.type] for each in token.children)
        for token in tokens
        if token.type == "inline"
    )


def test_typed_text_shows_as_it_was_typed():
    rng = Random(1)
    for _ in range(1500):
        text = "".join(rng.choices(BITS, k=rng.randint(1, 14)))
        assert rendered(markdown := as_typed(text)) == without_markup(markdown) == text
        assert not links_in(markdown)


def test_old_prep_notes_become_the_same_secret_page_at_every_opening(tmp_path):
    data = json.loads((Path(__file__).parents[1] / "formats/1/fractal.sky").read_bytes())
    data["board"]["prep"] = prep = "# not a heading\n  * 2*3*4\n\n\n1. <b>"
    (path := tmp_path / "old.sky").write_text(json.dumps(data))
    one, other = (CampaignFile(path).table for _ in range(2))
    assert one.campaign.pages == other.campaign.pages and rendered(one.campaign.pages[0].text) == prep
    assert not view(one, PLAYERS).notebook.pages


def test_an_excerpt_spells_the_words_as_the_text_does():
    assert excerpt("One\nDie Straße am Café 🎲 ist leer", "CAFE") == Excerpt(
        "Die Straße am ", "Café", " 🎲 ist leer"
    )
    assert excerpt("far " * 30 + "bell", "bell").before == "…" + "far " * 7
    assert excerpt("Nothing\nhere", "bell") == Excerpt(after="Nothing here")


@pytest.fixture
def table():
    table = random_campaign(load_game("fractal"), "Test", 1, Random(1))
    hero = table.campaign.characters[0].id
    with table.change("Write") as draft:
        lair = Page(id="lair", title="Xanth lair", passages=[Passage(text=f"Quince for [[@{hero}]]")])
        told = Passage(text="The **crêpe**rie is by [[@lair|a cave]].")
        secret = Passage(text=f"Quince [[@{hero}]]", audience=Audience.GM)
        draft.add_pages(
            [lair, Page(id="port", title="Port", tags=["Quince"], passages=[told, secret], is_known=True)]
        )
        draft.note("Quince jam", private=True)
    send(table, texts.type_gm_notes.request(hero, "Hates quince"))
    return table


def find(table, words, viewer=GM):
    return TextSearch(view(table, viewer), JournalSearch(table.journal)).find(words)


def test_pages_sheets_and_the_journal_are_searched_for_the_viewer(table):
    assert [each.source for each in find(table, "quince")] == [
        Source.PAGE,
        Source.PAGE,
        Source.SHEET,
        Source.JOURNAL,
    ]
    assert [each.id for each in find(table, "xanth")] == ["lair", "port"]
    assert find(table, "quince", PLAYERS) == find(table, "xanth", PLAYERS) == []
    assert [str(each.excerpt) for each in find(table, "CREPERIE", PLAYERS)] == ["The crêperie is by a cave."]


def test_a_link_is_found_by_its_targets_present_name(table):
    find(table, "zebedee")
    send(table, records.rename.request(table.campaign.characters[0].id, "Zebedee"))
    assert str(find(table, "zebedee")[0].excerpt) == "Quince for Zebedee"


def test_players_see_a_mention_once_its_page_and_its_passage_are_revealed(table):
    hero, secret = table.campaign.characters[0].id, table.campaign.pages[1].passages[1].id
    assert [(each.id, each.is_secret) for each in view(table, GM).mentions(hero)] == [
        ("lair", True),
        ("port", True),
    ]
    assert view(table, PLAYERS).mentions(hero) == []
    send(table, pages.set_passage_known.request("port", secret, True))
    assert [each.id for each in view(table, PLAYERS).mentions(hero)] == ["port"]


def test_one_page_is_pinned_at_a_time(table):
    send(table, pages.pin_page.request("lair", True))
    send(table, pages.delete_page.request("lair"))
    send(table, pages.pin_page.request("port", True))
    send(table, pages.restore_page.request("lair"))
    assert [page.id for page in table.campaign.pages if page.is_pinned] == ["port"]
    send(table, pages.pin_page.request("lair", True))
    assert [page.id for page in table.campaign.pages if page.is_pinned] == ["lair"]


def test_a_page_found_by_its_name_points_at_no_words(table):
    with table.change("Write") as draft:
        draft.add_pages([Page(title="The finding", passages=[Passage(text="She calls them up.")])])
    assert find(table, "the finding")[0].excerpt == Excerpt(after="She calls them up.")
