import pytest

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.outlets import recap
from skybuilder.exports.recap import Moment
from skybuilder.games import INFOS, load_game
from skybuilder.journal.narration import sentence, worth_telling
from skybuilder.model.board import Clock
from skybuilder.model.facts import BECOMES, GAINS, STASHED, Changes, Fact, compare, counted
from skybuilder.play.script import Roll
from skybuilder.play.steps import Pool, at_least
from tests.support.evening import small_table
from tests.support.rolls import play_out

HARM = {"voice": counted("harm", "takes", "heals")}
HELD, PACKED = {"voice": ("holds {}", "drops {}")}, {"voice": ("packs {}", "drops {}")}


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ([Fact("Harm", 3, **HARM)], [Fact("Harm", 5, **HARM)], "Mara takes 2 harm (3 → 5)"),
        ([Fact("Harm", 3, **HARM)], [], "Mara heals 3 harm (3 → 0)"),
        ([], [Fact("Gear", ("Kit", "Kit", "{}"), voice=GAINS)], "Mara gains Kit ×2 and {}"),
        (
            [],
            [Fact("XP", 1, voice=counted("XP")), Fact("Gear", ("Rope",), voice=GAINS), Fact("Grit", 2)],
            "Mara gains 1 XP (0 → 1) and Rope · Grit 0 → 2",
        ),
        ([Fact("Hand", ("Knife",), **HELD)], [Fact("Pack", ("Knife",), **PACKED)], "Mara packs Knife"),
        ([Fact("Mood", "calm", voice=BECOMES)], [], "Mara is no longer calm"),
        ([], [Fact("Concept", "Scav")], "Mara · Concept: Scav"),
        ([Fact("Tags", ("Old",))], [Fact("Tags", ("New",))], "Mara · Tags: New added, Old removed"),
    ],
)
def test_a_change_is_a_sentence(before, after, words):
    assert sentence(Changes("m", "Mara", compare(before, after))) == words


def test_the_campaign_goes_unnamed():
    stash = compare([], [Fact("Stash", ("Rope",), voice=STASHED)])
    assert sentence(Changes("", "Campaign", stash)) == "Into the stash: Rope"


def test_a_clock_that_goes_or_comes_back_is_not_told_as_ticked():
    clock = [Fact("Storm", 2, 6, ("Storm moves on by {}", "Storm goes back by {}"))]
    gone, back = (Changes("", "Campaign", compare(*sides)) for sides in ((clock, []), ([], clock)))
    assert [sentence(each) for each in worth_telling([gone, back])] == ["Storm stands at 2 of 6"]


def test_bookkeeping_is_not_told():
    assert worth_telling([Changes("m", "Mara", compare([], [Fact("Slots used", 4, minor=True)]))]) == []


@pytest.mark.parametrize("game_id", INFOS)
def test_no_example_journal_reads_like_a_diff(game_id):
    lines = [line for entry in example_campaign(load_game(game_id)).journal for line in entry.lines]
    assert [line for line in lines if any(sign in line for sign in ("none →", ": + ", ": − ", "{}"))] == []


@pytest.mark.parametrize(("renamed", "campaign", "who"), [(1, "", "Ada"), (2, "", ""), (1, "Other", "")])
def test_only_an_entry_about_one_alone_is_headed_with_a_name(renamed, campaign, who):
    table = small_table()
    with table.change("Pass time") as draft:
        for hero in draft.party()[:renamed]:
            hero.pronouns = "it"
        draft.campaign.name = campaign or draft.campaign.name
    assert (table.journal[-1].who, table.journal[-1].text) == (who, "Pass time")


def test_a_name_with_a_colon_stays_whole_and_dice_say_which_counted():
    def script(play):
        play.throw(Pool("Aim: 3", (6, 6, 6), at_least(5)))
        play.say("Rounds left: 4, 2")

    table = small_table()
    with table.change("Rename") as draft:
        (hero := draft.party()[0]).name = "Unit 7: Echo"
    play_out(table, Roll("Shoot", script, hero.id), faces=[[6, 2, 5]])
    assert recap(table, 0).scenes[0].moments == [
        Moment("Unit 7: Echo", "Shoot", "Rounds left: 4, 2", "6, 2, 5")
    ]
    assert table.journal[-1].throws[0].pools[0].hits == (0, 2)


def test_a_new_clock_says_where_it_stands():
    table = small_table()
    with table.change("Add a clock") as draft:
        draft.board.clocks.append(Clock(name="Storm", filled=2))
    assert table.journal[-1].effects == ("Clock “Storm” stands at 2 of 6",)
