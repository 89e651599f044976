"""An NPC's place in the story, the roster's groups, passers-by, and the window's part in reserves."""

from random import Random

import pytest

from skybuilder.app.new_campaigns import random_campaign
from skybuilder.engine.table import view
from skybuilder.games import INFOS, load_game
from skybuilder.journal.appearances import sessions_with
from skybuilder.model.notebook import Page, PageKind
from skybuilder.model.viewer import PLAYERS
from skybuilder.play.examples import add_note, next_session
from tests.support.evening import prepare, small_table


@pytest.fixture
def story(app):
    table = small_table(npcs=["Vesna", "Orm"])
    with table.change("Pages") as draft:
        draft.add_pages([Page(kind=PageKind.FACTION, title="Wreckers", is_known=True)])
        draft.add_pages([Page(kind=PageKind.PLACE, title="Saltmarsh", is_known=True)])
    next_session(table)
    app.open(table)
    return app


def choose(app, button, item):
    app.click(button)
    app.pick(item)


def test_a_faction_home_and_tie_are_the_gms_until_each_is_revealed(story):
    story.go("Vesna")
    choose(story, "Join a faction", "Wreckers")
    choose(story, "Choose a home", "Saltmarsh")
    choose(story, "Add a tie", "Ada")
    story.type("Tie to Ada", "Her lost sister")
    choose(story, "Who sees Vesna", "Reveal to players")
    story.assert_fits()
    (known,) = view(story.table, PLAYERS).campaign.npcs
    assert not (known.home or known.ties)
    choose(story, "Who sees Saltmarsh", "Reveal that they live there")
    choose(story, "Who sees the tie to Ada", "Reveal this tie")
    story.restart()
    story.click("Night Road")
    story.keys("Ctrl+G", "Ctrl+1")
    assert "Saltmarsh" in story.text() and "Ada: Her lost sister" in story.text()
    assert "Wreckers" not in story.text()


def test_the_roster_groups_by_faction_and_by_place(story):
    story.go("Vesna")
    choose(story, "Join a faction", "Wreckers")
    story.keys("Ctrl+3")
    story.click("Faction")
    assert "Wreckers" in story.text() and "No faction" in story.text()
    story.click("Place")
    assert "No home" in story.text() and "Wreckers" not in story.text()
    story.click("Choose Orm")
    assert "1 of 2 NPCs chosen" in story.text()


def test_sessions_are_read_from_old_pages_of_the_journal_and_follow_undo(story):
    table, vesna = story.table, story.campaign.npcs[0].id
    story.go("Vesna")
    story.type("Look", "Prepared, but not yet met")
    assert sessions_with(table.journal, vesna) == []
    story.click("In this one too")
    story.keys("Ctrl+Z")
    assert sessions_with(table.journal, vesna) == []
    story.click("In this one too")
    for _ in range(400):
        table.journal.append(table.journal[0])
    add_note(table, "Later")
    assert table.journal.pages and sessions_with(table.journal, vesna) == [1]


@pytest.mark.parametrize("game_id", INFOS)
def test_one_key_makes_a_passer_by_and_another_calls_a_check(app, game_id):
    table = random_campaign(load_game(game_id), "Test", 2, Random(1))
    next_session(table)
    app.open(table)
    app.keys("Ctrl+1", "F4")
    (npc,) = app.campaign.roster()
    assert npc.name and npc.look and npc.motive and not npc.is_known
    assert npc.motive in app.text() and app.find("Everyone rolls…")
    assert sessions_with(app.table.journal, npc.id) == [1]
    app.keys("Ctrl+G", "F4")
    assert app.campaign.npcs[1].is_known and app.campaign.npcs[1].motive not in app.text()
    app.keys("Ctrl+Shift+K")
    assert "Check for the whole party" in app.text()


def test_a_foe_is_held_back_kept_and_its_encounter_duplicated(story):
    prepare(story.table)
    story.go("Encounters")
    story.click("Open Ambush")
    choose(story, "More for Wolf 2", "Arrive in a later round…")
    with story.dialog("Arrive in a later round"):
        story.type("Round", 3)
        story.click("Hold back")
    assert "Round 3" in story.text()
    choose(story, "More for Wolf 1", "Keep in the roster…")
    with story.dialog("Keep in the roster"):
        story.type("Name", "Greymuzzle")
        story.click("Keep")
    choose(story, "More", "Duplicate")
    assert "Ambush (copy)" in story.text() and "Round 3" in story.text()
    choose(story, "More for Greymuzzle", "Remove from the encounter")
    first, second = story.campaign.board.encounters
    assert [len(story.campaign.foes(each.id)) for each in (first, second)] == [2, 1]
    assert story.campaign.roster()[-1].name == "Greymuzzle"
