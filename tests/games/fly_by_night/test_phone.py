"""A crew member's own sheet, and the shared ship, from a phone."""

import pytest

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.sending import refusal, send
from skybuilder.games.fly_by_night.actions import voyage
from skybuilder.games.fly_by_night.game import GAME
from skybuilder.games.fly_by_night.model import Boost, Harm, Level, Pastime
from skybuilder.games.fly_by_night.stats import Action, Duty, Stat
from tests.games.fly_by_night.crew import arrange, crew, fit, hand, member
from tests.support.phones import Thumb, name_of, visit_every_panel

RIBS = Harm(stat=Stat.IRON, level=Level.MINOR, text="Ribs")


@pytest.fixture
def thumb():
    return Thumb(crew("soothing-tones", ship=True))


def throw(thumb, **dice):
    thumb.press("I rolled…")
    for pool, faces in dice.items():
        thumb.press(f"{pool} dice", faces)
    thumb.press("Use these dice")


def options(thumb, label):
    return [text for _, text in thumb.find(label).question.options]


def test_every_panel_opens():
    assert len(visit_every_panel(Thumb(example_campaign(GAME)), "Sheet", "Gear", "Ship")) > 25


def test_without_a_ship_the_tabs_still_serve():
    thumb = Thumb(crew())
    assert "Add an item" in visit_every_panel(thumb, "Gear", "Ship") and "no ship yet" in thumb.html


def test_harm_escalates_and_is_cleared_for_terror_and_a_fee(thumb):
    for _ in range(2):
        thumb.go("Take harm")
        thumb.press("Stat", "Iron")
        warned = "becomes major" in thumb.html
        thumb.press("Take it")
    assert warned and [each.level for each in thumb.who.harm] == [Level.MINOR, Level.MAJOR]
    thumb.press("Major harm")
    thumb.press("Bram talks", False)
    thumb.press("Fee in coin", 2)
    thumb.press("Clear harm")
    assert (len(thumb.who.harm), thumb.who.terror, thumb.table.campaign.world.ship.coin) == (1, 3, 0)
    thumb.press("Undo")
    assert (len(thumb.who.harm), thumb.who.terror, thumb.room.asks) == (2, 0, [])


def test_full_terror_stops_the_rolls_until_a_trauma_is_chosen(thumb):
    thumb.press("Terror", 8)
    assert thumb.find("Helm").does is None
    thumb.go("Passed out", "Haunted")
    assert not thumb.who.down and thumb.find("Helm").does


def test_shore_leave_fills_the_clock_that_buys_one_advance_and_the_next_is_asked_for(thumb):
    arrange(thumb.table, terror=6, xp=3)
    thumb.press("Shore leave")
    throw(thumb, **{"Shore leave": "5"})
    thumb.go("Apply", "The XP clock has filled", "Tinker", "Take it")
    assert (thumb.who.xp, thumb.who.advances[-1].gain) == (0, Action.TINKER)
    thumb.go("Advance…", "Skulk", "Ask the GM: Take it")
    assert len(thumb.who.advances) == 1 and len(thumb.room.asks) == 1


def test_a_planned_ability_is_taken_and_brings_its_force(thumb):
    hand(thumb.table, 0)
    thumb.press("Plan ahead…")
    thumb.press("Gain", "A special ability")
    thumb.press("Search", "Family Ties")
    thumb.press("Family Ties")
    arrange(thumb.table, xp=8)
    thumb.go("Take the next", "Choose the force…", "The Empire")
    assert thumb.table.campaign.world.standings[0].reputation == thumb.who.abilities[0].reputation > 0


def test_a_complication_follows_and_no_crewmate_can_be_made_to_defend(thumb):
    thumb.press("Study")
    throw(thumb, Study="4 1")
    thumb.go("Done", "Face a consequence")
    assert options(thumb, "Response") == ["Take it", "Resist"]
    thumb.press("Apply")
    assert len(thumb.who.harm) == 1


def test_a_leader_spends_nothing_of_the_others(thumb):
    hand(thumb.table, 1, "forbidden-study", study=1)
    arrange(thumb.table, 1, boosts=[Boost(source="Setup")])
    before = member(thumb.table, 1)
    thumb.press("Group action")
    thumb.press("Action", "Study")
    assert not [each for each in thumb.in_reach() if name_of(each).startswith("Bram:")]
    throw(thumb, Ada="6 1", Bram="2")
    thumb.press("Apply")
    assert member(thumb.table, 1) == before and thumb.who.terror == 1


def test_a_healer_asks_before_knocking_a_crewmate_out_and_hires_no_care_for_them(thumb):
    hand(thumb.table, 0, "organic-mechanic", tinker=1)
    arrange(thumb.table, 1, harm=[RIBS], terror=5)
    thumb.press("Treat harm")
    throw(thumb, Tinker="6")
    thumb.press("Ask the GM: Apply")
    assert member(thumb.table, 1).harm
    thumb.room.allow(*thumb.room.asks)
    assert member(thumb.table, 1).down and [roll.title for roll in thumb.room.follow_ups] == [
        "Choose a trauma"
    ]
    thumb.table.undo()
    arrange(thumb.table, 1, terror=4)
    thumb.press("Treat harm")
    throw(thumb, Tinker="6")
    thumb.press("Apply")
    assert (member(thumb.table, 1).harm, member(thumb.table, 1).terror) == ([], 7)
    thumb.press("Undo")
    arrange(thumb.table, 0, harm=[RIBS])
    thumb.go("Gear", "Go shopping")
    thumb.press("Looking for", "Medical care")
    assert options(thumb, "Patient") == ["Ada"]


def test_two_players_share_the_hold(thumb):
    bram = Thumb(thumb.table, member(thumb.table, 1).id, thumb.room)
    thumb.go("Gear", "Add an item…")
    thumb.press("How it comes", "Spend 1 supply")
    thumb.press("Write your own…")
    thumb.press("Name", "Brass moth")
    thumb.go("Add", "Brass moth", "Stow in the hold", "Ship", "Brass moth")
    bram.go("Ship", "Brass moth", "Fetch it")
    assert bram.who.items[-1].name == "Brass moth" and thumb.phone.page().layer is None
    assert thumb.table.campaign.world.ship.supplies == 3


def test_the_ship_is_hit_and_mended_and_too_much_coin_asks_the_gm(thumb):
    thumb.go("Ship", "Cabins", "Hit +2", "Hit +2")
    assert "Out of action" in thumb.html
    thumb.go("Back", "Repair", "Roll", "Close the roll")
    assert "Ada" in thumb.table.journal[-1].who
    thumb.press("Coin", 11)
    assert thumb.table.campaign.world.ship.coin == 2 and len(thumb.room.asks) == 1


def test_a_player_resists_an_empty_bunker_only_for_themselves(thumb):
    fit(thumb.table, supplies=0)
    thumb.go("Ship", "Resist running out")
    assert options(thumb, "Who resists") == ["Ada, terror 0"]


def test_a_free_position_is_taken_and_a_crewmates_is_asked_for(thumb):
    table, bram = thumb.table, member(thumb.table, 1).id
    send(table, voyage.set_course.request("Carillon", 8))
    send(table, voyage.assign_post.request(Duty.GUNNER, bram))
    send(table, voyage.assign_post.request(Duty.SIGNALLER, ""))
    thumb.go("Ship", "Signaller", "Take the position")
    assert table.campaign.world.posts == {Duty.GUNNER: bram, Duty.SIGNALLER: thumb.id}
    assert refusal(table, voyage.take_free_post.request(thumb.id, Duty.GUNNER), thumb.phone.viewer)
    thumb.go("Gunner", "Ask the GM: Change places")
    thumb.room.allow(*thumb.room.asks)
    assert table.campaign.world.posts == {Duty.GUNNER: thumb.id, Duty.SIGNALLER: bram}


def test_nobody_is_turned_out_of_the_sanctum(thumb):
    fit(thumb.table, "sanctum")
    send(thumb.table, voyage.set_course.request("Carillon", 8))
    bram = Thumb(thumb.table, member(thumb.table, 1).id, thumb.room)
    bram.go("Ship", "In the Sanctum")
    thumb.press("Ship")
    assert "room for one" in thumb.attempt("In the Sanctum")
    bram.press("Only flies")
    thumb.press("In the Sanctum")
    assert thumb.table.campaign.world.pastimes == {thumb.id: Pastime.COMFORT}


def test_new_writing_waits_in_a_panel_or_a_roll_that_was_closed(thumb):
    thumb.go("Notebook", "Add a note")
    thumb.press("Everyone can read it", "The well is ")
    thumb.go("Back", "Gear", "Go shopping")
    thumb.press("What it is", "A spygl")
    thumb.go("Close the roll", "Go shopping")
    assert thumb.find("What it is").question.value == "A spygl"
    thumb.go("Close the roll", "Notebook", "Add a note")
    assert thumb.find("Everyone can read it").question.value == "The well is "
    thumb.go("Add to the journal", "Add a note")
    assert thumb.find("Everyone can read it").question.value == ""


def test_an_edit_of_something_that_goes_meanwhile_is_shown_for_copying(thumb):
    thumb.go("Gear", thumb.who.items[0].name, "Edit…")
    thumb.press("Description", "My mother's")
    assert thumb.phone.page().layer
    arrange(thumb.table, items=[])
    thumb.press("Sheet")
    assert "Description: My mother" in thumb.html
    thumb.press("Discard the text")
    assert "My mother" not in thumb.html
