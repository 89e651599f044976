"""The recap as a page: what it tells, and what becomes of the GM's edits."""

import json
from pathlib import Path
from random import Random

import pytest

from skybuilder.app.actions.notes import add_note, mark_note
from skybuilder.app.actions.pages import (
    new_page,
    set_page_known,
    set_passage_known,
    type_page,
    type_page_title,
)
from skybuilder.app.actions.secrets import reveal, set_public_name
from skybuilder.app.actions.sessions import end_session, start_session
from skybuilder.app.kept import KeptRoll, load_kept, save_kept
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.outlets import recap
from skybuilder.app.recaps import fresh_draft
from skybuilder.app.sending import send
from skybuilder.engine.table import view
from skybuilder.exports.discord import recap_parts
from skybuilder.exports.recap_formats import as_markdown, as_sheet
from skybuilder.games import INFOS, load_game
from skybuilder.games.fly_by_night.model import Journey
from skybuilder.games.fragile_sky import vitals
from skybuilder.games.fragile_sky.actions import fighters
from skybuilder.journal.search import JournalSearch, Query
from skybuilder.model.board import Clock
from skybuilder.model.campaign import Status
from skybuilder.model.maps import MARKED
from skybuilder.model.notebook import Audience, PageKind, Passage, recap_page
from skybuilder.model.viewer import GM, PLAYERS
from skybuilder.play import encounters
from skybuilder.play.free_roll import free_roll
from skybuilder.play.rolling import Rolling
from skybuilder.printing.document import render
from skybuilder.printing.paper import Paper
from skybuilder.storage.sky_format import decode, encode
from tests.support.evening import small_table
from tests.support.mapped_fights import layer
from tests.support.pdf import text_of
from tests.support.phone_fights import fight


@pytest.fixture
def table():
    table = small_table(npcs=["Maud Vane"])
    send(table, start_session.request())
    send(table, add_note.request("We *set* out."))
    return table


def change(table, rule):
    with table.change("Something happens", enforce=False) as draft:
        rule(draft)


def text(table, session=None):
    return recap(table, session or table.campaign.session).text


def page_of(table):
    return recap_page(table.campaign.pages, 1)


def outlets(table, **how):
    told = recap(table, 1, **how)
    pdf = render([as_sheet(told, "#1f5a94")], Paper.A4).pdf
    return as_markdown(told), "".join(recap_parts(told)), text_of(pdf)


def test_ending_a_session_drafts_the_gms_page_in_the_same_step(table):
    send(table, end_session.request())
    page = page_of(table)
    assert (page.kind, page.title, page.text) == (PageKind.RECAP, "Session 1", r"We \*set\* out.")
    assert not view(table, PLAYERS).notebook.pages
    table.undo()
    assert table.campaign.in_session and not table.campaign.pages
    table.redo()
    assert page_of(table) == page


def test_a_struck_note_leaves_an_unedited_page(table):
    send(table, end_session.request())
    place = next(n for n, entry in enumerate(table.journal) if "out." in entry.text)
    send(table, mark_note.request(place, False, True))
    assert page_of(table).text == ""
    table.undo()
    assert "out." in page_of(table).text


def test_an_edit_is_exported_without_its_secrets_and_never_overwritten(table):
    send(table, end_session.request())
    page, lair = page_of(table).id, send(table, new_page.request(PageKind.PLACE, "SECRET lair"))
    mine = [
        Passage(text=f"Our **words** to @everyone. We were near [[@{lair}]]."),
        Passage(text="SECRET", audience=Audience.GM),
    ]
    send(table, type_page.request(page, mine))
    send(table, type_page_title.request(page, "The long road"))
    assert fresh_draft(table, 1) is None
    send(table, add_note.request("An afterthought"))
    send(table, fresh_draft(table, 1))
    *kept, added = page_of(table).passages
    assert kept == mine and added.audience is Audience.GM and "An afterthought" in added.text
    for told in outlets(table, asker=GM):
        assert "The long road" in told and "words" in told
        assert "SECRET" not in told and "afterthought" not in told and lair not in told
    assert "@everyone" not in outlets(table, asker=GM)[1]
    assert not any("words" in told for told in outlets(table))
    send(table, set_page_known.request(page, True))
    assert all("words" in told for told in outlets(table))


def test_only_what_is_still_known_is_told_as_revealed(table):
    port, lair = (send(table, new_page.request(PageKind.PLACE, name)) for name in ("Carillon", "Lair"))
    for page, known in ((port, True), (lair, True), (lair, False)):
        send(table, set_page_known.request(page, known))
    maud = [table.campaign.npcs[0].id]
    send(table, set_public_name.request(maud, "The stranger"))
    send(table, reveal.request(maud))
    assert text(table).endswith("- The party came to know The stranger\n- Revealed: Carillon")


def test_an_unmasking_is_told(table):
    maud = [table.campaign.npcs[0].id]
    send(table, set_public_name.request(maud, "The {} *stranger*"))
    send(table, reveal.request(maud))
    send(table, set_public_name.request(maud, ""))
    assert text(table).endswith("- The {} \\*stranger\\* turned out to be Maud Vane")


def test_threads_are_those_of_the_sessions_end_after_a_restart_too(table):
    clocks = [Clock(name="Storm", filled=2), Clock(name="SECRET", secret=True)]
    change(table, lambda draft: draft.board.clocks.extend(clocks))
    send(table, end_session.request())
    send(table, start_session.request())
    change(table, lambda draft: draft.board.clocks[0].tick(4))
    table = decode(json.loads(encode(table)), "again.sky")
    assert text(table, 1).endswith("## Open threads\n\n- “Storm” stands at 2 of 6")
    assert text(table, 2) == "## What mattered\n\n- The clock “Storm” filled"


def test_threads_are_kept_when_a_secret_moves_as_the_session_ends(table):
    change(table, lambda draft: draft.board.clocks.append(Clock(name="Storm", filled=2)))
    with table.change("End session 1") as draft:
        draft.named.add(table.campaign.npcs[0].id)
        end_session(draft)
    send(table, start_session.request())
    assert "“Storm” stands at 2 of 6" in text(table, 1)


def test_whoever_fell_and_was_stabilized_is_told_so():
    table = example_campaign(load_game("fragile-sky"))
    who = table.campaign.characters[0]
    change(table, lambda draft: vitals.take_harm(draft.character(who.id), 20))
    assert f"{who.title} is dying" in text(table)
    change(table, lambda draft: vitals.die(draft.character(who.id)))
    assert "critical condition and died" in text(table) and "dying" not in text(table)
    table.undo()
    change(table, lambda draft: vitals.stabilize(draft.character(who.id)))
    assert f"{who.title} fell into critical condition and was stabilized\n" in text(table)
    assert "dying" not in text(table) and "died" not in text(table)


def test_a_withdrawn_advance_is_not_told():
    table = example_campaign(load_game("fly-by-night"))
    who = next(each for each in table.campaign.characters if each.advances)
    assert f"{who.title} gained" in text(table)
    change(table, lambda draft: draft.character(who.id).advances.clear())
    assert f"{who.title} gained" not in text(table)


@pytest.mark.parametrize("has_ended", [False, True])
def test_a_voyage_that_ended_says_where(has_ended):
    table = example_campaign(load_game("fly-by-night"))
    change(table, lambda draft: setattr(draft.world, "journey", Journey(destination="Carillon", progress=3)))
    if has_ended:
        send(table, end_session.request())
    assert "The ship is bound for Carillon, at 3 of 8" in text(table)
    change(table, lambda draft: setattr(draft.world.journey, "progress", 8))
    assert "The ship arrived at Carillon" in text(table)
    assert "bound for" not in as_markdown(recap(table, 2)).split("## What changed")[-1].lower() + text(table)


def test_a_traveller_goes_down_and_gets_up():
    table = example_campaign(load_game("skys-limit"))
    who = table.campaign.characters[0]
    for damage in (999, 0):
        change(table, lambda draft, damage=damage: setattr(draft.character(who.id), "damage", damage))
    assert f"{who.title} went down and got up again" in text(table)


@pytest.mark.parametrize("game_id", INFOS)
def test_a_death_is_told_and_leaves_no_thread(game_id):
    table = example_campaign(load_game(game_id))
    who = table.campaign.characters[0]
    change(table, lambda draft: setattr(draft.character(who.id), "status", Status.DEAD))
    (line,) = (line for line in text(table).splitlines() if line.startswith(f"- {who.title}"))
    assert line.endswith("died")


@pytest.mark.parametrize(
    ("game_id", "words"),
    [
        ("fragile-sky", "reached level 2"),
        ("fly-by-night", "became Haunted"),
        ("fractal", "gained “Traces a bloodline”"),
        ("nightsky", "suffered a sprain"),
        ("skys-limit", "raised Parry to 63"),
    ],
)
def test_a_format_1_journal_tells_what_mattered(game_id, words):
    path = Path(__file__).parents[1] / "formats" / "1" / f"{game_id}.sky"
    assert words in text(decode(json.loads(path.read_bytes()), path.name), 1)


def roll(table, by, purpose):
    rolling = Rolling(table, free_roll("2d6", by))
    rolling.answers.purpose = purpose
    rolling.throw(rolling.waiting_throw, {}, Random(1))
    rolling.apply()


def test_a_purpose_is_as_secret_as_its_roll(table):
    maud = table.campaign.npcs[0].id
    roll(table, maud, "SECRET errand")
    send(table, set_public_name.request([maud], "the stranger"))
    send(table, reveal.request([maud]))
    roll(table, table.campaign.characters[0].id, "To follow Maud Vane")
    table = decode(json.loads(encode(table)), "again.sky")
    search = JournalSearch(table.journal)
    for words, found in (("errand", [1, 0]), ("follow maud", [1, 0]), ("follow", [1, 1])):
        assert [len(list(search.find(Query(words, viewer=each)))) for each in (GM, PLAYERS)] == found
    assert all("To follow the stranger" in told and "SECRET" not in told for told in outlets(table))
    assert not any("follow" in told for told in outlets(table, rolls=False))


def test_a_roll_that_waits_keeps_its_purpose_over_a_restart(table, tmp_path):
    rolling = Rolling(table, free_roll("2d6", table.campaign.characters[0].id))
    rolling.answers.purpose = "To lift the gate"
    assert rolling.is_unfinished
    save_kept(tmp_path / "kept.json", [KeptRoll.of(rolling)])
    (kept,) = load_kept(tmp_path / "kept.json", table.campaign.game)
    assert (kept.answers.purpose, kept.work) == ("To lift the gate", "“To lift the gate”")


def test_a_format_1_voyage_that_ended_says_where():
    course = ["", "Campaign", [["Bound for", "", "Carillon", "Bound for {}", "The voyage to {} is over"]]]
    journal = [
        {"text": "Set a course", "lines": ["Bound for Carillon"], "shifts": [course]},
        {"kind": "roll", "text": "Fly on", "lines": ["The ship reaches Carillon"]},
    ]
    world = {"journey": {"destination": "Carillon", "progress": 8}}
    data = {"format_version": 1, "game": "fly-by-night", "rules": {}, "world": world, "journal": journal}
    told = as_markdown(recap(decode(data, "old.sky"), 0))
    assert "- The ship arrived at Carillon" in told and "bound for" not in told.lower()


def fogged_twins(how):
    """The players have met a raider, and lost sight of it. In the second twin it has since gone down."""
    first = fight(load_game("fragile-sky"))
    fight_id, villain = first.campaign.board.running.id, first.campaign.npcs[-1].id
    with first.change("It slips away", enforce=False) as draft:
        if how == "fog":
            draft.map(fight_id).fog = layer({draft.map(fight_id).tokens[villain].at: MARKED})
        else:
            draft.board.running.unseen = draft.board.running.lurking = [villain]
    tables = [decode(json.loads(encode(first)), "Twin") for _ in range(2)]
    send(tables[1], fighters.die.request(villain))
    return tables, fight_id


@pytest.mark.parametrize("how", ["fog", "hiding"])
def test_a_foe_that_falls_unseen_is_in_the_gms_part_alone(how):
    tables, _ = fogged_twins(how)
    told = []
    for table in tables:
        session = table.campaign.session
        change(table, encounters.end)
        page = send(table, fresh_draft(table, session))
        send(table, set_page_known.request(page, True))
        seen = view(table, PLAYERS)
        entries = [each.model_dump(exclude={"at", "about"}) for each in seen.latest_entries()]
        told.append((seen.notebook.page(page).text, as_markdown(recap(table, session, asker=GM)), entries))
    assert told[0] == told[1]
    drafted = recap_page(table.campaign.pages, session)
    assert drafted.passages[-1].audience is Audience.GM and "died" in drafted.passages[-1].text
    assert drafted.is_as_drafted and fresh_draft(table, session) is None
    send(table, set_passage_known.request(page, drafted.passages[-1].id, True))
    assert "Raider 2 died" in as_markdown(recap(table, session))


def test_a_foe_that_is_left_under_the_fog_stays_out_of_sight():
    (_, table), fight_id = fogged_twins("fog")
    villain = table.campaign.npcs[-1].id
    change(table, encounters.end)
    assert view(table, PLAYERS).state(villain) == "out of sight"
    change(table, lambda draft: setattr(draft.map(fight_id), "fog", ""))
    assert view(table, PLAYERS).state(villain) == "dead"


def test_a_fallen_foe_that_comes_into_sight_is_told():
    (_, table), fight_id = fogged_twins("fog")
    assert "Raider 2 died" not in text(table)
    change(table, lambda draft: setattr(draft.map(fight_id), "fog", ""))
    assert "Raider 2 died" in text(table)
    send(table, fresh_draft(table, table.campaign.session))
    assert len(recap_page(table.campaign.pages, table.campaign.session).passages) == 1
