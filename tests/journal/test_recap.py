from random import Random

import pytest

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.outlets import recap
from skybuilder.exports.recap import Moment
from skybuilder.exports.recap_formats import as_markdown, as_sheet
from skybuilder.games import INFOS, load_game
from skybuilder.games.nightsky.actions.figures import set_current
from skybuilder.games.nightsky.content import Attribute, Wound
from skybuilder.model.board import Clock
from skybuilder.model.facts import Changes, Difference, net
from skybuilder.model.notebook import Page, PageKind, Passage
from skybuilder.play import encounters
from skybuilder.play.free_roll import free_roll
from skybuilder.play.party import start_session
from skybuilder.play.rolling import Rolling
from skybuilder.play.script import Roll
from skybuilder.play.steps import Pool
from skybuilder.printing.document import render
from skybuilder.printing.paper import Paper
from tests.support.arranging import arranging
from tests.support.evening import add_note, prepare, small_table, vitality
from tests.support.pdf import assert_prints, assert_sound, text_of
from tests.support.rolls import plan


@pytest.fixture
def table():
    table = small_table(npcs=["SECRET spy"])
    add_note(table, "Long before")
    with table.change("Start session 1") as draft:
        start_session(draft)
    return table


def roll(table, by, faces):
    rolling = Rolling(table, free_roll("2d6", by))
    rolling.throw(rolling.waiting_throw, {0: faces}, Random(1))
    with table.change("Roll 2d6") as draft:
        rolling.play(draft)


def hurt(table, index, loss):
    with table.change("Set vitality") as draft:
        hero = draft.character(table.campaign.characters[index].id)
        set_current(hero, Attribute.VITALITY, vitality(hero) - loss)


def pdf_of(told, paper=Paper.A4):
    return render([as_sheet(told, "#1f5a94")], paper).pdf


def test_the_story_has_notes_encounters_and_rolls_but_no_clicks(table):
    ada, ambush = table.campaign.characters[0].id, prepare(table)
    add_note(table, "We set out.")
    with table.change("Start encounter") as draft:
        encounters.start(draft, ambush)
    roll(table, ada, (3, 4))
    hurt(table, 0, 1)
    unapplied = Rolling(
        table, Roll("Fall", lambda play: [play.throw(Pool("Dice", (6,))) for _ in range(2)], ada)
    )
    unapplied.throw(unapplied.waiting_throw, {}, Random(1))
    unapplied.set_aside()
    with table.change("End encounter") as draft:
        encounters.end(draft)
    add_note(table, "We limp home.")
    assert [(scene.title, scene.moments, scene.ending) for scene in recap(table, 1).scenes] == [
        ("Ambush", [Moment("Ada", "Roll 2d6", "Total 7", "3, 4")], "Against Wolf 1 and Wolf 2"),
    ]
    assert recap(table, 1).text == (
        "We set out.\n\nWe limp home.\n\n## What mattered\n\n- Ambush: Against Wolf 1 and Wolf 2"
    )
    assert "## Ambush\n\n- **Ada**: Roll 2d6 — Total 7 *(3, 4)*" in as_markdown(recap(table, 1))


def test_changes_are_net_and_match_the_sheet(table):
    was = vitality(table.campaign.characters[0])
    hurt(table, 0, 2)
    hurt(table, 0, 1)
    hurt(table, 1, 2)
    hurt(table, 1, -2)
    hurt(table, 0, 1)
    table.undo()
    (ada,) = recap(table, 1).changes
    assert str(ada) == f"Ada: Vitality {was} → {was - 3}"
    assert f"- **Ada** loses 3 Vitality ({was} → {was - 3})" in as_markdown(recap(table, 1))


def test_an_event_that_befalls_several_tells_what_it_did(table):
    with table.change("The roof falls") as draft:
        for hero in draft.party()[:2]:
            set_current(hero, Attribute.VITALITY, vitality(hero) - 1)
    assert "- The roof falls — Ada loses 1 Vitality. Bo loses 1 Vitality\n" in as_markdown(recap(table, 1))


def test_a_run_of_like_rolls_is_one_line(table):
    for faces in ((3, 4), (1, 1)):
        roll(table, table.campaign.characters[0].id, faces)
    assert recap(table, 1).scenes[0].moments == [
        Moment("Ada", "Roll 2d6", "Total 7; then Total 2", "3, 4; 1, 1")
    ]


def test_what_is_gained_and_lost_again_cancels_out():
    steps = [((), ("Rope", "Lamp")), (("Rope",), ()), (("Knife",), ())]
    (total,) = net(Changes("a", "Ada", (Difference("Gear", *step),)) for step in steps)
    assert total.outcome == "+ Lamp, − Knife"


def test_nothing_private_or_undone_is_in_either_format(table):
    ada = table.campaign.characters[0].id
    add_note(table, "SECRET note", private=True)
    prepare(table, "SECRET ambush", "SECRET wolf")
    roll(table, table.campaign.npcs[0].id, (2, 2))
    with table.change("Add clocks") as draft:
        draft.board.clocks += [Clock(name="SECRET later", filled=1), Clock(name="Storm", filled=2)]
        draft.board.clocks.append(Clock(name="SECRET clock", filled=1, secret=True))
        draft.add_pages(
            [Page(kind=PageKind.PLAN, title="SECRET plan", passages=[Passage(text="SECRET plan")])]
        )
        draft.character(ada).gm_notes = "SECRET prep"
    with table.change("Hide a clock") as draft:
        draft.board.clocks[0].secret = True
    add_note(table, "SECRET slip")
    table.undo()
    add_note(table, "In the open")
    for text in (as_markdown(recap(table, 1)), text_of(pdf_of(recap(table, 1)))):
        assert "In the open" in text and "Storm" in text
        assert "SECRET" not in text and "Long before" not in text


@pytest.mark.parametrize("paper", Paper)
def test_a_long_evening_prints_whole(table, paper):
    with arranging(table) as campaign:
        campaign.characters[0].name = "Tom <the Red> & Łucja"
    add_note(table, "word " * 3000 + "finis")
    for _ in range(80):
        roll(table, table.campaign.characters[0].id, (5, 6))
    hurt(table, 0, 1)
    pdf = pdf_of(recap(table, 1), paper)
    assert_sound(pdf)
    assert_prints(pdf, "finis", "Tom <the Red> & Łucja", "Total 11", "Vitality")


def test_an_empty_session_says_so(table):
    assert "Nothing was written down" in as_markdown(recap(table, 1))


@pytest.mark.parametrize("game_id", INFOS)
def test_each_example_campaign_has_a_sound_recap(game_id):
    table = example_campaign(load_game(game_id))
    told = recap(table, table.campaign.session)
    assert told.text
    assert_sound(pdf_of(told))


def wound(table, *names):
    with table.change("Wounds") as draft:
        draft.party()[0].wounds = [Wound(name=name) for name in names]


def test_a_wound_that_healed_within_the_session_is_told(table):
    for names in (["Cut"], ["Gash"], ["Gash", "Sprain"], ["Sprain"]):
        wound(table, *names)
    assert "**Ada** suffers and recovers from a gash, suffers a sprain" in as_markdown(recap(table, 1))


def test_a_long_list_of_changes_is_itemised(table):
    with table.change("A bad night") as draft:
        hero = draft.character(table.campaign.characters[0].id)
        for attribute in Attribute:
            set_current(hero, attribute, 1)
        hero.wounds.append(Wound(name="Cracked rib *and* worse, from the fall down the stair"))
        hero.wounds.append(Wound(name="A cut above the eye that will not close, from the same fall"))
    told = recap(table, 1)
    lines = as_markdown(told).split("## What changed\n\n")[1].splitlines()
    assert lines[0] == f"- **{hero.title}**" and all(line.startswith("  - ") for line in lines[1:])
    assert any("Cracked rib \\*and\\* worse" in line for line in lines[2:])
    assert "Cracked rib *and* worse" in text_of(pdf_of(told))


def test_a_roll_tells_what_it_did_to_others_and_not_the_dice_left_over(table):
    ada, bo = (hero.id for hero in table.campaign.characters)

    def shove(play):
        play.throw(Pool("Shove", (6,) * (1 + play.tick("Hard"))))
        play.say("It lands")
        for hero in play.draft.party():
            set_current(hero, Attribute.VITALITY, vitality(hero) - (2 if hero.id == bo else 1))

    rolling = plan(table, Roll("Shove", shove, ada), faces=[[1]])
    rolling.answer("Hard#1", True)
    rolling.throw(rolling.waiting_throw, {0: (5, 6)}, None)
    rolling.apply()
    (deed,) = recap(table, 1).scenes[-1].moments
    assert deed == Moment("Ada", "Shove", "It lands. Bo loses 2 Vitality", "5, 6")
