from random import Random

import pytest

from skybuilder.app.actions.records import discard
from skybuilder.app.actions.texts import type_notes
from skybuilder.app.catalogue import actions_of
from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import Request
from skybuilder.games import INFOS, load_game
from skybuilder.games.fragile_sky.actions.fighters import mark_harm, mark_spark
from skybuilder.games.fragile_sky.effects import Approach
from skybuilder.games.fragile_sky.play.attacks import UNARMED
from skybuilder.games.fragile_sky.play.checks import check
from skybuilder.games.fragile_sky.play.menu import wield
from skybuilder.games.fragile_sky.play.wounds import fall
from skybuilder.model.viewer import Viewer
from skybuilder.phones.phone import OUTDATED
from skybuilder.phones.room import Room
from skybuilder.play.script import RollAction
from skybuilder.play.steps import Question
from skybuilder.storage.sky_format import encode
from tests.support.phones import Thumb


@pytest.fixture
def table():
    return example_campaign(load_game("fragile-sky"))


@pytest.fixture
def mara(table):
    return Thumb(table)


@pytest.fixture
def other(table, mara):
    return Thumb(table, table.campaign.party()[1].id, mara.room)


def names(thumb):
    return [getattr(each, "label", "") for each in thumb.in_reach()]


def test_a_player_undoes_their_own_step_only_while_it_is_the_latest(table, mara, other):
    was = mara.who.harm
    mara.press("Harm", 7)
    undo = mara.find("Undo")
    other.phone.press("theirs", undo.key)
    assert mara.who.harm == 7
    other.press("Harm", 6)
    mara.phone.press("late", undo.key)
    assert (mara.who.harm, other.who.harm) == (7, 6) and OUTDATED in mara.html
    other.press("Undo")
    mara.press("Undo")
    assert mara.who.harm == was and not any(name.startswith("Undo") for name in names(mara))


def test_a_players_typing_is_not_merged_into_the_gms(table, mara):
    send(table, type_notes.request(mara.id, "Owes Tallow"))
    mara.phone.send(type_notes.request(mara.id, "Owes Tallow nothing"))
    mara.press("Undo")
    assert mara.who.notes == "Owes Tallow"


def test_two_can_be_in_mid_roll(table, mara, other):
    for thumb in (mara, other):
        thumb.press("Grit")
        thumb.go("I rolled")
    for thumb, call in ((other, "hit"), (mara, "hit")):
        thumb.press(next(e.question.label for e in thumb.phone.page().layer.foot if hasattr(e, "give")), call)
        thumb.press("Use these dice")
    mara.press("Done")
    other.press("Done")
    assert [entry.who for entry in list(table.journal)[-2:]] == [mara.who.title, other.who.title]


def test_a_roll_whose_facts_have_changed_is_shown_again_before_it_applies(table, mara):
    send(table, mark_harm.request(mara.id, 0))
    mara.phone.start(fall(mara.id))
    rolling = mara.phone.tray.rolling
    height = next(step for step in rolling.steps if isinstance(step, Question) and step.kind == "number")
    mara.press(height.label, 3)
    while not rolling.complete:
        mara.press("Roll")
    apply = mara.find("Apply")
    send(table, mark_harm.request(mara.id, 2))
    mara.phone.press("stale", apply.key)
    assert mara.who.harm == 2 and OUTDATED in mara.html
    mara.press("Apply")
    assert mara.who.harm > 2


def test_dice_that_are_put_away_are_journalled(table, mara):
    mara.go("Grit", "Roll", "Close the roll")
    assert table.journal[-1].throws and mara.phone.tray is None


def test_a_passed_limit_waits_for_the_gm(table, mara):
    mara.phone.send(mark_spark.request(mara.id, 5))
    assert mara.who.spark < 5 and "Waiting for the GM" in mara.html
    mara.room.decline(*mara.room.asks)
    assert mara.who.spark < 5 and "The GM says no" in mara.html and not mara.room.asks
    mara.phone.send(mark_spark.request(mara.id, 5))
    mara.room.allow(*mara.room.asks, "A good speech")
    assert (mara.who.spark, mara.who.waivers[-1].why) == (5, "A good speech")
    assert table.undo_sender.is_gm


def test_with_no_gm_a_passed_limit_is_refused(table):
    thumb = Thumb(table, room=Room(table, Random(1), has_gm=False))
    with pytest.raises(NotPossible, match="Only the GM can allow"):
        thumb.phone.send(mark_spark.request(thumb.id, 5))


def test_a_deleted_character_can_do_nothing_until_they_are_back(table, mara):
    harm = mara.find("Harm")
    send(table, discard.request(mara.id))
    before = table.campaign
    mara.phone.press("gone", harm.key, 8)
    assert table.campaign is before and "no longer in the campaign" in mara.html
    table.undo()
    mara.press("Harm", 8)


def test_nobody_elses_roll_can_be_started(table, mara, other):
    for roll in (check(other.id, Approach.GRIT), wield(table.campaign.npcs[0].id, UNARMED)):
        with pytest.raises(NotPossible, match="Only the GM"):
            mara.phone.start(roll)


@pytest.mark.parametrize("game", INFOS)
def test_every_action_is_refused_for_anothers_character(game):
    table = example_campaign(load_game(game))
    own, *others = table.campaign.party()
    before, tried = encode(table), 0
    for action in actions_of(game).values():
        if not isinstance(action, RollAction) and (action.has_record or not action.players):
            for record in (others[0], *table.campaign.npcs[:1]):
                with pytest.raises(NotPossible, match="Only the GM"):
                    send(table, Request(action, record.id, (), {}), sender=Viewer(character=own.id))
                tried += 1
    assert tried > 100 and encode(table) == before
