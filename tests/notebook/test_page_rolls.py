"""Dice and random tables in pages."""

from random import Random

import pytest

from skybuilder.app.actions import pages
from skybuilder.app.new_campaigns import random_campaign
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.table import view
from skybuilder.games import load_game
from skybuilder.model.notebook import Audience, Page, PageKind, Passage
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.notebook.chance import dice_in, random_table
from skybuilder.notebook.links import TargetKind
from skybuilder.play.page_rolls import roll_in_page, roll_on_table
from skybuilder.play.rolling import Rolling


@pytest.mark.parametrize(
    ("text", "dice", "total", "result"),
    [
        ("- 3 wolves\n- Rain\n  - heavy\n- Fog", "1d3", 1, "3 wolves"),
        ("- 1–2 Rain\n- 3: Fog\n- Sun", "1d4", 2, "Rain"),
        ("|2d6|What|\n|-|-|\n|2-7|Rain|\n|8–12|Fog|", "2d6", 8, "Fog"),
        ("|d%|What|\n|-|-|\n|01-50|Rain|\n|51-00|Fog|", "1d100", 100, "Fog"),
        ("|Who|Where|\n|-|-|\n|Pell|Quay|\n|Vane|Tower|\n|||", "1d2", 2, "Vane · Tower"),
        ("|n|What|\n|-|-|\n|5|Rain|\n|6|Fog|", "1d2+4", 6, "Fog"),
    ],
)
def test_a_table_finds_its_dice_and_results(text, dice, total, result):
    table = random_table(Page(passages=[Passage(text=text)]))
    assert (str(table.dice), table.result(total).spans[0].text) == (dice, result)


def test_an_empty_table_says_so():
    with pytest.raises(NotPossible, match="no results yet"):
        random_table(Page())


def test_dice_are_found_among_words():
    assert [each[0] for each in dice_in("2d6+1, d20 - a bad6, 999d6, 3d6x")] == ["2d6+1", "d20"]


@pytest.fixture
def table():
    table = random_campaign(load_game("fractal"), "World", 1, Random(1))
    table.port = send(table, pages.new_page.request(PageKind.PLACE, "Carillon"))
    table.talk = send(table, pages.new_page.request(PageKind.TABLE, "Rumours"))
    kinds = (TargetKind.PAGE, TargetKind.NPC, TargetKind.CLOCK, TargetKind.ENCOUNTER)
    links = " ".join(f"[[@{send(table, pages.make_link_target.request(kind, 'Hush'))}]]" for kind in kinds)
    send(table, pages.type_page.request(table.talk, [Passage(text=f"- 1–6 Seen: 1d4 of {links}")]))
    passages = [Passage(id="open", text="2d6"), Passage(id="shut", text="2d6", audience=Audience.GM)]
    send(table, pages.type_page.request(table.port, passages))
    return table


def told(table, roll, finish):
    """What the GM and the players get of it."""
    place, rolling = len(table.journal), Rolling(table, roll)
    rolling.throw(rolling.waiting_throw, {}, Random(1))
    finish(rolling)
    return view(table, GM).entry(place), view(table, PLAYERS).entry(place), rolling


@pytest.mark.parametrize("finish", [Rolling.apply, Rolling.set_aside])
@pytest.mark.parametrize(("known", "passage"), [("talk", "open"), ("port", "open"), ("port talk", "shut")])
def test_a_secret_page_passage_or_table_tells_players_nothing(table, known, passage, finish):
    for name in known.split():
        send(table, pages.set_page_known.request(getattr(table, name), True))
    roll = roll_on_table(table.talk, table.port, passage)
    whole, public, rolling = told(table, roll, finish)
    assert "Hush Hush Hush Hush" in str(whole)
    assert (public, view(table, PLAYERS).undo_name) == (None, "")
    assert told(table, rolling.follow_ups[0], finish)[1] is None
    watched = Rolling(table, roll, rolling.answers, viewer=PLAYERS)
    assert (watched.steps, watched.unused) == ([], "")
    assert (told(table, roll_in_page("2d6", table.port, passage), finish)[1] is None) == (known != "port")


@pytest.mark.parametrize("finish", [Rolling.apply, Rolling.set_aside])
def test_an_open_table_is_told_without_the_secrets_it_links_to(table, finish):
    for page in (table.port, table.talk):
        send(table, pages.set_page_known.request(page, True))
    _, public, _ = told(table, roll_on_table(table.talk, table.port, "open"), finish)
    assert public.verdicts[0].startswith("Rolled ")
    assert not any(words in str(public) for words in ("Hush", "Seen", "something"))


@pytest.mark.parametrize(
    ("row", "twin", "read"),
    [
        (
            "- Rain falls. 1d4 spies serve {lair}. {port} sleeps.",
            "- Rain falls. {port} sleeps.",
            "Carillon sleeps",
        ),
        ("|a|b|c|\n|-|-|-|\n|Pell|In {lair}|Asleep|", "|a|c|\n|-|-|\n|Pell|Asleep|", "1: Pell · Asleep"),
        ("- A map of [[@{id}|an old mine]]", "- A map of an old mine", "1: A map of an old mine"),
    ],
)
def test_a_row_reads_for_players_as_if_its_secret_had_never_been_written(table, row, twin, read):
    lair = send(table, pages.new_page.request(PageKind.PLACE, "Hush"))
    for page in (table.port, table.talk):
        send(table, pages.set_page_known.request(page, True))
    seen = []
    for text in (row, twin):
        text = text.format(lair=f"[[@{lair}]]", port=f"[[@{table.port}]]", id=lair)
        text += "\n" + text.splitlines()[-1]  # A die needs two rows.
        send(table, pages.type_page.request(table.talk, [Passage(text=text)]))
        _, public, rolling = told(table, roll_on_table(table.talk, table.talk), Rolling.apply)
        watched = Rolling(table, rolling.roll, rolling.answers, viewer=PLAYERS)
        seen.append((public.model_dump(exclude={"at"}), watched.steps, watched.follow_ups))
        assert all(told(table, each, Rolling.apply)[1] is None for each in rolling.follow_ups)
    assert seen[0] == seen[1] and read in str(public)
