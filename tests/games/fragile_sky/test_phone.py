"""A survivor's own sheet, from a phone."""

import pytest

from skybuilder.app.actions.texts import type_notes
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.sending import send
from skybuilder.games.fragile_sky.actions import advances, fighters
from skybuilder.games.fragile_sky.content import Trait
from skybuilder.games.fragile_sky.game import GAME
from skybuilder.games.fragile_sky.model import Place
from skybuilder.games.fragile_sky.play.contests import contest
from skybuilder.play import encounters
from tests.games.fragile_sky.fight import CONTENT, Fight
from tests.support.phones import Thumb, name_of, visit_every_panel
from tests.support.rolls import plan


@pytest.fixture
def thumb():
    table = example_campaign(GAME)
    if table.campaign.board.running:
        table.perform(lambda _: "End", lambda draft: encounters.end(draft, {}), enforce=False)
    return Thumb(table)


def throw(thumb, **dice):
    thumb.press("I rolled…")
    for pool, faces in dice.items():
        thumb.press(f"{pool} dice", faces)
    thumb.press("Use these dice")


def test_every_panel_opens(thumb):
    send(thumb.table, advances.grant_level.request(thumb.id))
    assert len(visit_every_panel(thumb, "Sheet", "Gear", "Story")) > 25


def test_a_rest_spends_a_kit_and_a_long_one_is_the_gms_call(thumb):
    kits = sum(each.gear.name == "Medical kit" for each in thumb.who.belongings)
    thumb.press("Harm", 7)
    thumb.press("Spark", 0)
    thumb.go("Rest", "Take the rest")
    assert (thumb.who.harm, thumb.who.spark, thumb.room.asks) == (4, 2, [])
    assert sum(each.gear.name == "Medical kit" for each in thumb.who.belongings) == kits - 1
    thumb.press("Undo")
    thumb.press("Rest")
    thumb.press("Length", "Long rest")
    thumb.press("Ask the GM: Take a long rest")
    assert thumb.who.harm == 7
    thumb.room.allow(*thumb.room.asks)
    assert thumb.who.harm == 0


def test_an_only_kit_is_not_spent_on_one_harm_unasked(thumb):
    thumb.press("Harm", 5)
    thumb.go("Rest", "Take the rest")
    assert thumb.who.harm == 5


def test_nobody_rests_in_a_fight():
    thumb = Thumb(Fight().table, "ada")
    thumb.press("Rest")
    assert "no resting" in thumb.html and thumb.find("Take the rest").does is None


def test_a_condition_is_marked_with_its_effect_and_cleared(thumb):
    thumb.go("Conditions", "Suppressed")
    assert thumb.who.has("suppressed") and "Starter: " in thumb.html
    thumb.press("Clear")
    assert not thumb.who.conditions


def test_the_last_harm_brings_the_roll_to_stay_conscious(thumb):
    thumb.press("Spark", 0)
    thumb.press("Harm", 9)
    thumb.press("Stay conscious")
    throw(thumb, Check="1 1")
    thumb.press("Apply")
    assert thumb.who.unconscious and thumb.find("Grit").does is None
    thumb.press("Ask the GM: Die")
    assert not thumb.who.dead and [ask.title for ask in thumb.room.asks] == ["Die"]


def test_a_level_is_taken_once_granted_and_asked_for_until_then(thumb):
    level = thumb.who.level
    thumb.go("Story", "Ask for a level…")
    thumb.press("Gain", "A trait")
    thumb.press("Approach", "Know-how")
    thumb.press("Expertise")
    thumb.press("Domain", "radios")
    thumb.go("Ask the GM: Take it", "Never mind", "Plan ahead…")
    thumb.press("Gain", "A trait")
    thumb.press("Write your own…")
    thumb.press("Name", "Kind")
    thumb.press("Add")
    assert thumb.who.level == level and "Take the next" not in thumb.html
    send(thumb.table, advances.grant_level.request(thumb.id))
    thumb.press("Take the next")
    assert (thumb.who.level, thumb.who.traits[-1].name, thumb.who.plan) == (level + 1, "Kind", [])
    send(thumb.table, advances.grant_level.request(thumb.id))
    thumb.go("Sheet", "The GM has granted")
    first = next(each for each in thumb.in_reach() if getattr(each, "origin", None))
    thumb.go(first.title, "Take it")
    assert (thumb.who.skills[-1].name, thumb.who.levels_owed, thumb.room.asks) == (first.title, 0, [])


def test_ammo_is_counted_in_a_panel_that_stays_and_a_sixth_round_asks_the_gm():
    thumb = Thumb(Fight().table, "ada")
    thumb.go("Gear", "Ammo", "Add 1")
    send(thumb.table, type_notes.request("bo", "Meanwhile"))
    thumb.go("Add 1", "Add 1")
    assert thumb.who.units(Place.AMMO) == 5 and thumb.room.asks[0].limit
    thumb.go("Never mind", "Move 1 to Pack")
    assert (thumb.who.units(Place.AMMO), thumb.who.units(Place.PACK)) == (4, 1)


def test_a_phone_spends_no_spark_of_another_survivor():
    fight = Fight()
    fight.do(lambda draft: draft.record("bo").starting_traits.append(CONTENT.take(Trait, "light-step")))
    assert (
        plan(fight.table, contest("ada"), {"Against": "bo"}, [[6, 6, 6], [1, 1]]).steps[-2].label
        == "Bo invokes"
    )
    thumb = Thumb(fight.table, "ada")
    thumb.press("Contest")
    thumb.press("Against", "Bo")
    throw(thumb, Own="6 6 6", Opposing="1 1")
    assert "Ada wins" in thumb.html and "Bo invokes" not in map(name_of, thumb.in_reach())


def test_a_phone_gives_first_aid_only_with_its_own_hands():
    fight = Fight()
    fight.send(fighters.mark_harm.request("ada", 9))
    thumb = Thumb(fight.table, "ada")
    thumb.press("Stabilize yourself")
    assert [text for _, text in thumb.find("Who gives first aid").question.options] == ["Ada"]
    fight.send(fighters.fall_unconscious.request("ada"))
    assert "from their own sheet" in thumb.html


def test_the_journal_tells_what_a_player_set_in_a_roll(thumb):
    thumb.press("Grit")
    thumb.press("Difficulty", "Easy")
    thumb.press("Other dice", 1)
    throw(thumb, Check="4 1 1")
    thumb.press("Done")
    assert (
        "The player set: Difficulty (Easy 4, was Normal 5); Other dice (1, was 0)"
        in thumb.table.journal[-1].told
    )
