import pytest

from skybuilder.creation import example_campaign
from skybuilder.facts import BECOMES, GAINS, STASHED, Changes, Fact, compare, counted
from skybuilder.games import INFOS, load_game
from skybuilder.journal.entry import JournalEntry
from skybuilder.journal.narration import sentence, worth_telling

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


@pytest.mark.parametrize(
    ("about", "changed", "who"), [("m", ["m"], "Mara"), ("mn", ["m"], ""), ("m", ["m", ""], "")]
)
def test_only_an_entry_about_one_alone_is_headed_with_a_name(about, changed, who):
    shifts = tuple((key, "Mara" if key else "Campaign", (("Hours", 1, 2),)) for key in changed)
    assert JournalEntry(text="Pass time", about=tuple(about), shifts=shifts).headline == (who, "Pass time")
