"""A character's own sheet, from a phone."""

import pytest

from skybuilder.app.actions.encounters import end_encounter
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.screenful import last_roll
from skybuilder.app.sending import send
from skybuilder.games.fractal.actions.advancement import add_tag
from skybuilder.games.fractal.actions.sessions import begin_session, standing_picks
from skybuilder.games.fractal.content import Effect, Hindrance
from skybuilder.games.fractal.game import GAME
from skybuilder.games.fractal.growth import growth, themes
from skybuilder.games.fractal.marks import marks
from skybuilder.games.fractal.model import Foe, Gain
from skybuilder.games.fractal.play.glance import GLANCE
from skybuilder.games.fractal.play.owed import PLANNED_WAYS
from skybuilder.games.fractal.play.party_check import party_check
from skybuilder.model.board import Clock, Encounter
from skybuilder.play import encounters
from skybuilder.play.rolling import Rolling
from tests.games.fractal.party import party
from tests.support.phones import Thumb, name_of, visit_every_panel
from tests.support.rolls import play_out


@pytest.fixture
def thumb():
    return Thumb(party())


def throw(thumb, faces):
    thumb.press("I rolled…")
    thumb.press("Plain dice", faces)
    thumb.press("Use these dice")


def test_every_panel_opens():
    assert len(visit_every_panel(Thumb(example_campaign(GAME)), "Sheet", "Story")) > 15


def test_a_failure_with_a_tag_fills_the_track_and_the_theme_evolves(thumb):
    thumb.press("XP", 2)
    thumb.press("Knots")
    throw(thumb, "1 2")
    thumb.go("Apply", "Skip", "Sailor is ready to evolve")
    thumb.press("New tag", "Swims")
    thumb.press("Apply")
    sailor = growth(thumb.who).themes[0]
    assert (sailor.tags[-1].name, sailor.theme.xp) == ("Swims", 0)
    thumb.press("Undo")
    assert themes(thumb.who)[0].xp == 3


def test_grit_and_tokens_stop_at_nothing(thumb):
    for name, change in (("Grit", -2), ("Clues", -1), ("Clues", 1), ("Clues", 1)):
        thumb.press(name, change)
    assert thumb.attempt("Grit", -1) and (thumb.who.grit, thumb.who.tokens) == (0, {"Clues": 2})


def test_a_wound_is_the_players_to_take_and_the_gms_to_end(thumb):
    thumb.go("Wound…", "Write your own…")
    thumb.press("Name", "Gash")
    thumb.press("Effect", "Severe")
    thumb.press("Add")
    assert "Wounds cost 2 dice" in thumb.html
    thumb.go("Gash", "Ask the GM: It has passed")
    assert thumb.who.hindrances
    thumb.room.allow(*thumb.room.asks)
    assert not thumb.who.hindrances


def test_a_refused_flaw_waits_for_the_gm(thumb):
    thumb.press("Seasick")
    thumb.press("Your answer", "Refuse")
    thumb.press("Ask the GM: Refuse")
    thumb.room.allow(*thumb.room.asks)
    assert (thumb.who.grit, themes(thumb.who)[0].cracks) == (1, 1)


def test_rewording_keeps_the_favored_tag_and_the_marks(thumb):
    thumb.press("Cracks", 2)
    thumb.press("Reword…")
    thumb.press("Tag 3", "Boxes")
    thumb.press("Save")
    sailor = growth(thumb.who).themes[0]
    assert (sailor.tag_names, sailor.theme.cracks) == (("Knots", "Climbs", "★ Boxes"), 2)


def test_an_extra_tag_is_written_planned_for_and_promoted(thumb):
    thumb.go("Add…", "Write your own…")
    thumb.press("Name", "Parrot")
    thumb.go("Add", "Story", "Plan ahead…")
    thumb.press("Theme or extra tag", "Parrot")
    assert thumb.find("Advance").question.value == Gain.FAVOR_EXTRA  # First, as in the window.
    thumb.press("Advance", PLANNED_WAYS[Gain.PROMOTE])
    for name in ("Theme name", "Tag 2", "Tag 3", "Flaw"):
        thumb.press(name, f"My {name}")
    thumb.go("Add to the plan", "Sheet", "More…")
    thumb.press("XP", 3)
    thumb.go("Back", "Story", "Take the next")
    assert growth(thumb.who).themes[-1].tag_names == ("Parrot", "My Tag 2", "My Tag 3")


def test_a_player_neither_sizes_the_marks_on_a_foe_nor_ticks_a_clock(thumb):
    with thumb.table.change("Start") as draft:
        draft.board.clocks.append(Clock(name="Tide", size=4))
        draft.board.encounters.append(Encounter(id="e"))
        encounters.enter(draft, "e", Foe(id="Dog", name="Dog", track=5))
        encounters.start(draft, "e")
    assert thumb.room.view.campaign.board.clocks
    thumb.press("Take a risk")
    thumb.press("Target", "Dog")
    throw(thumb, "6")
    assert not {"Clock", "Mark on their track"} & set(map(name_of, thumb.in_reach()))
    thumb.press("Apply")
    assert thumb.table.campaign.find("Dog").marked == 2


def test_picks_wait_for_the_end_of_the_session_and_lapse_when_play_rules_them_out(thumb):
    thumb.press("Cracks", 1)
    thumb.press("Story")
    assert "End of session" not in thumb.html
    send(thumb.table, begin_session.request(["Ada", "Bo"]))
    thumb.go("Pick…", "Remove a crack from “Sailor”", "Pick…")
    assert not any(name_of(each).endswith(("from “Sailor”", "to “Sailor”")) for each in thumb.in_reach())
    thumb.press("Mark xp on “Thief”")
    assert "2 of 2 picks" in thumb.html and "Pick…" not in thumb.html
    assert (themes(thumb.who)[0].cracks, themes(thumb.who)[1].xp) == (1, 0)
    thumb.press("Sheet")
    thumb.press("Cracks", 0)
    thumb.press("Story")
    assert [each.target for each in standing_picks(thumb.who)] == ["Thief"]
    thumb.press("Take back")
    assert not thumb.who.picks


def test_the_scene_leads_with_the_partys_tally_and_gives_grit_no_limit(thumb):
    play_out(thumb.table, party_check(), faces=[[6], [4]])
    roll = last_roll(thumb.room.view)
    assert (roll.outcome, *roll.details) == ("All succeed", "Ada: success", "Bo: partial success")
    assert GLANCE.gauges(thumb.who, thumb.table.campaign)[0].reading == "2"


def test_a_sessions_start_is_nobodys_deed_and_spends_no_grit(thumb):
    thumb.press("Grit", 1)
    send(thumb.table, begin_session.request(["Ada", "Bo"]))
    thumb.press("Notebook")
    assert thumb.find("Session 1 begins").detail == "Ada starts afresh with 2 Grit (had 3)"


def test_the_gm_follows_up_a_phones_risk_with_a_threat_and_a_clock(thumb):
    table, bite = thumb.table, Hindrance(id="bite", name="Bitten", effect=Effect.MEDIUM)
    with table.change("Start") as draft:
        draft.board.encounters.append(Encounter(id="e"))
        draft.board.clocks.append(Clock(id="c", name="Alarm", encounter="e", is_threat=True))
        encounters.enter(draft, "e", Foe(id="Dog", name="Dog", track=6, threats=[bite]))
        encounters.start(draft, "e")
    for face in "645":
        thumb.press("Take a risk: Dog")
        throw(thumb, face)
        thumb.press("Apply")
        assert len(thumb.room.follow_ups) == (face != "6") and "After the" not in thumb.html
    play_out(table, *thumb.room.follow_ups, answers={"Consequence": "bite", "Clock": "c"})
    assert thumb.who.hindrances[0].name == "Bitten" and table.campaign.board.clock("c").filled == 1
    send(table, end_encounter.request({}))
    assert not thumb.room.follow_ups


def test_the_recap_words_wounds_and_advances_once_each(thumb):
    hero = thumb.who.clone()
    hero.hindrances = [Hindrance(name=name, effect=Effect.LIGHT) for name in ("Cut", "Burn")]
    add_tag(hero, "Sailor", "Swims", copied=True)
    told = list(marks(hero, None))
    assert [each.owed for each in told if each.owed] == ["still has “Cut” and “Burn”"]
    assert told[-1].begins == "gained the tag “Swims”"


def test_a_player_picks_their_own_tags_and_xp_in_a_party_check(thumb):
    rolling = Rolling(thumb.table, party_check())
    thumb.room.gms_rolling, thumb.room.change_gms_roll = lambda: rolling, lambda change: change(rolling)
    thumb.press("Check for the whole party: throw")
    assert "Bo:" not in " ".join(map(name_of, thumb.in_reach()))
    thumb.press("Ada: Tags", "Knots\nLocks")
    thumb.press("I rolled…")
    thumb.press("Ada dice", "1 2 3")
    thumb.press("Use these dice")
    rolling.throw(rolling.waiting_throw, {1: (6,)}, None)
    thumb.press("Check for the whole party: your choice")
    assert "Ada: Tags" not in thumb.html
    thumb.press("Ada: Where the xp goes", "Thief")
    rolling.apply()
    assert [each.xp for each in themes(thumb.who)] == [0, 1, 0] and thumb.phone.page().layer is None
