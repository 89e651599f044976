"""The course, travel and rolls by several, from the players' phones."""

import pytest

from skybuilder.app.sending import send
from skybuilder.games.fly_by_night.actions import chart, jobs, voyage
from skybuilder.games.fly_by_night.content import Discovery, Job
from skybuilder.games.fly_by_night.model import Boost, Meeting
from skybuilder.games.fly_by_night.play.group import group_roll
from skybuilder.games.fly_by_night.play.travel import travel_roll
from skybuilder.games.fly_by_night.ports import whereabouts
from skybuilder.games.fly_by_night.stats import Duty
from skybuilder.model.campaign import ToPlayers
from skybuilder.play.rolling import Rolling
from tests.games.fly_by_night.crew import arrange, crew, hand, member, scene
from tests.games.fly_by_night.test_phone import options, throw
from tests.support.phones import Thumb, name_of
from tests.support.rolls import last_throw, plan, play_out


@pytest.fixture
def ada():
    """Each has one die in Study and in Helm. The ship is at Ash, 4 from Birch and 2 from a secret Lair."""
    table = crew("sap", "sap", ship=True)
    for place in range(3):
        hand(table, place, study=1, helm=1, reason=1)
    ash, birch, lair = (send(table, chart.add_port.request(n, n != "Lair")) for n in ("Ash", "Birch", "Lair"))
    for route in ((ash, birch, 4), (ash, lair, 2)):
        send(table, chart.draw_route.request(*route))
    send(table, voyage.moor.request(ash))
    for place, post in enumerate((Duty.NAVIGATOR, Duty.TILLER, Duty.SIGNALLER)):
        send(table, voyage.assign_post.request(post, member(table, place).id))
    return Thumb(table)


@pytest.fixture
def bram(ada):
    return Thumb(ada.table, member(ada.table, 1).id, ada.room)


def at_the_desk(room, roll):
    rolling = Rolling(room.table, roll)
    room.gms_rolling, room.change_gms_roll = lambda: rolling, lambda change: change(rolling)
    return rolling


def test_a_course_is_asked_for_by_the_players_chart(ada):
    ada.go("Ship", "Set a course…")
    assert options(ada, "Port") == ["Birch · 4 segments", "Somewhere else"] and "stranded" in ada.html
    ada.press("Ask the GM: Set the course")
    assert whereabouts(ada.table.campaign) == "At Ash"
    ada.room.allow(*ada.room.asks)
    assert whereabouts(ada.table.campaign) == "Bound for Birch"
    ada.press("Change course…")
    ada.press("Port", "Somewhere else")
    ada.press("Destination", "The Well")
    ada.press("Distance", 9)
    ada.press("Ask the GM")
    ada.room.allow(*ada.room.asks)
    assert (whereabouts(ada.table.campaign), ada.table.campaign.world.journey.distance) == (
        "Bound for The Well",
        9,
    )


def test_each_throws_their_own_travel_dice_and_the_discovery_waits_for_the_gm(ada, bram):
    send(ada.table, voyage.set_course.request("The Well", 8, Discovery(name="Kraken")))
    ada.go("Ship", "Travel roll")
    ada.room.allow(*ada.room.asks)
    rolling = at_the_desk(ada.room, *ada.room.follow_ups)
    assert "has begun" in ada.attempt("Travel roll")
    for thumb, dice in ((ada, {"Navigator": "4"}), (bram, {"Tiller": "2"})):
        thumb.press("Travel: throw your dice")
        throw(thumb, **dice)
        assert "throw your dice" not in thumb.html
    rolling.throw(rolling.waiting_throw, {2: (5,)}, None)
    assert last_throw(rolling).faces == ((4,), (2,), (5,)) and "Kraken" not in ada.html
    rolling.apply()
    ada.press("Investigate")
    ada.room.allow(*ada.room.asks)
    assert ada.table.campaign.world.journey.sighting.meeting is Meeting.INVESTIGATING


def test_asking_to_fly_past_does_not_name_the_secret_port_ahead(ada):
    send(ada.table, voyage.set_course_for_port.request(ada.table.campaign.pages[-1].id))
    play_out(ada.table, travel_roll(), faces=[[4], [4], [4]])
    ada.go("Ship", "Fly past", "Change course…")
    assert "Lair" not in ada.html
    ada.room.allow(*ada.room.asks)
    assert whereabouts(ada.table.campaign) == "At Lair"


def test_a_crewmate_spends_and_throws_their_own_in_a_group_that_a_phone_leads(ada, bram):
    arrange(ada.table, 1, boosts=[Boost(source="Setup")])
    ada.press("Group action")
    ada.press("Action", "Study")
    assert "Bram can throw on their own phone" in ada.html
    bram.press("Group action: throw")
    assert bram.find("Bram: Setup").question.value
    assert not [each for each in ada.in_reach() if name_of(each).startswith("Bram:")]
    throw(bram, Bram="6 1")
    throw(ada, Ada="4", Cecily="4")
    assert "Success" in ada.html
    ada.press("Apply")
    assert not bram.who.boosts


def test_dice_stay_with_their_thrower_and_are_journalled_if_the_roll_is_dropped(ada, bram):
    cecily = Thumb(ada.table, member(ada.table, 2).id, ada.room)
    ada.press("Group action")
    ada.press("Action", "Study")
    cecily.press("Group action: throw")
    throw(cecily, Cecily="1")
    bram.press("Group action: throw")
    ada.press("Bram joins", False)
    assert ada.phone.rolling.waiting_throw.faces == (None, (1,)) and bram.phone.page().layer is None
    ada.press("Close the roll")
    assert [pool.faces for pool in ada.table.journal[-1].throws[0].pools] == [(1,)]


def test_a_part_offers_no_hidden_foe(ada):
    hand(ada.table, 0, "devilish-strikes", skulk=1)
    foe = scene(ada.table)
    with ada.table.change("Hide") as draft:
        draft.record(foe).to_players, draft.record(foe).name = ToPlayers.HIDDEN, "Lurker"
    rolling = at_the_desk(ada.room, group_roll(ada.id))
    rolling.answers = plan(ada.table, rolling.roll, {"Action": "skulk"}).answers
    rolling.run()
    ada.press("Group action: throw")
    ada.press("Ada: Devilish Strikes", "Kill")
    assert "Lurker" in repr(rolling.steps) and "Lurker" not in ada.html


def test_a_jobs_end_is_asked_for(ada):
    send(ada.table, jobs.take_job.request(Job(name="Post", pay=3, twist="A bomb")))
    ada.go("Ship", "Post")
    assert "bomb" not in ada.html
    ada.press("Ask the GM: Finish it")
    ada.room.allow(*ada.room.asks)
    assert ada.table.campaign.world.ship.coin == 5


def test_a_part_stays_open_for_a_choice_that_holds_the_roll_up(ada, bram):
    hand(ada.table, 1, "devilish-strikes", skulk=1)
    scene(ada.table)
    foe = ada.table.campaign.npcs[-1]
    ada.press("Group action")
    ada.press("Action", "Skulk")
    ada.press("Target", "Nobody")
    bram.press("Group action: throw")
    bram.press("Bram: Devilish Strikes", "Kill")
    assert ada.find("Bram: Victim")  # In case Bram's phone is asleep.
    bram.press("Bram: Victim", foe.title)
    throw(bram, Bram="6")
    ada.go("Roll", "Apply")
    assert ada.table.campaign.find(foe.id).fate == "dead"
