"""An adventurer's own sheet, from a phone."""

import pytest

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.games.nightsky.content import Attribute, Strike
from skybuilder.games.nightsky.game import GAME
from skybuilder.games.nightsky.model import Foe, Guard
from skybuilder.games.nightsky.resolver import defence_now, worn
from skybuilder.model.board import Clock, Encounter
from skybuilder.play import encounters
from tests.games.nightsky.party import edit, party
from tests.support.mapped_fights import lay_map
from tests.support.phones import Thumb, name_of, visit_every_panel

VITALITY = Attribute.VITALITY


@pytest.fixture
def thumb():
    return Thumb(party(), "Juno")


def throw(thumb, pool, face):
    thumb.press("I rolled…")
    thumb.press(f"{pool} dice", face)
    thumb.press("Use these dice")


def asked(thumb):
    return {name_of(each) for each in thumb.in_reach()}


def test_every_panel_opens():
    assert len(visit_every_panel(Thumb(example_campaign(GAME)), "Sheet", "Gear", "Story")) > 20


def test_a_wound_takes_vitality_until_it_heals(thumb):
    thumb.go("Wound", "Gash")
    assert thumb.who.current(VITALITY) == 9
    thumb.press("Heal")
    assert (thumb.who.current(VITALITY), thumb.who.wounds) == (14, [])


def test_the_dead_roll_nothing_and_a_slip_is_undone(thumb):
    thumb.press("Vitality", -20)
    assert "Juno is dead" in thumb.html and thumb.find("Strength").does is None
    thumb.press("Undo")
    assert thumb.who.in_play and thumb.find("Strength").does


def test_a_rest_is_the_referees_call_and_makes_no_growth_unasked(thumb):
    thumb.go("Wound", "Gash", "Adjust")
    thumb.press("Presence", -2)
    thumb.go("Back", "Rest")
    thumb.press("Reason", "A week ashore")
    thumb.press("Heal Gash", True)
    thumb.press("Restore attributes", True)
    thumb.press("Ask the GM: Rest")
    assert thumb.who.wounds
    thumb.room.allow(*thumb.room.asks)
    assert all(thumb.who.current(each) == thumb.who.rolled(each) for each in Attribute)
    thumb.go("Story", "A week ashore", "Ask the GM: Withdraw")
    thumb.room.allow(*thumb.room.asks)
    assert thumb.who.current(VITALITY) == 9


def test_a_weapon_is_written_edited_and_handed_over(thumb):
    thumb.go("Gear", "Add a weapon…", "Write your own…")
    thumb.press("Name", "Harpoon")
    assert thumb.find("Melee").question.value == "1 m, bruise/batter"
    thumb.press("Ranged", "far")
    assert "expected metres" in thumb.html and thumb.find("Add").does is None
    thumb.press("Ranged", "6 m, pierce")
    before = defence_now(thumb.who)
    thumb.press("Defence", -1)
    thumb.press("Add")
    assert thumb.who.weapons[-1].ranged == Strike(metres=6, wound="pierce")
    thumb.go("Harpoon", "Edit…")
    thumb.press("Name", "Barb")
    thumb.press("Save")
    assert defence_now(thumb.who) == before - 1
    thumb.go("Barb", "Hand over…", "Hand over")
    assert thumb.table.campaign.find("Wren").weapons[-1].name == "Barb"


def test_a_written_wound_lowers_what_it_says(thumb):
    thumb.go("Wound", "Write your own…")
    thumb.press("Name", "Frostbite")
    thumb.press("Lowers: Dexterity", 2)
    thumb.press("Add")
    assert thumb.who.current(Attribute.DEXTERITY) == 8


def test_armour_is_worn_and_taken_off(thumb):
    suit = next(each for each in thumb.table.content.all(type(thumb.who.items[0])) if each.armour)
    thumb.go("Gear", "Add gear…")
    thumb.press("Search", suit.name)
    thumb.press(suit.name)
    assert f"Armour {suit.armour}" in thumb.html
    thumb.go(suit.name, "Take off")
    assert worn(thumb.who) is None


def test_a_player_decides_nothing_for_a_target_or_a_clock(thumb):
    table = thumb.table
    with table.change("Ambush") as draft:
        draft.board.clocks.append(Clock(name="Tide", size=6))
        draft.board.encounters.append(Encounter(id="stair", name="Stair"))
        encounters.add_foes(draft, "stair", Foe(name="Wrecker", scores={VITALITY: 30}))
        encounters.start(draft, "stair")
    foe = table.campaign.npcs[-1].id
    edit(table, foe, lambda who: setattr(who, "stance", Guard.UNAWARE))
    thumb.press("Hatchet")
    thumb.press("Target", "Wrecker")
    thumb.press("Hold back, conditions", True)
    throw(thumb, "Attack", "19")
    thumb.press("More options")
    referees = {"The target is", "They stay unaware", "Lower one of their attributes", "Out of the fight"}
    assert "Hold back" in asked(thumb) and not referees & asked(thumb)
    thumb.press("Apply")
    assert table.campaign.find(foe).wounds and table.campaign.find(foe).stance is Guard.READY
    thumb.press("Presence")
    throw(thumb, "Test", "12")
    assert "Suffer a wound" in asked(thumb) and "Clock" not in asked(thumb)


@pytest.mark.usefixtures("fight")
def test_an_archer_cannot_leave_out_whoever_the_map_puts_in_danger(table):
    lay_map(table, {"Wren": (0, 0), "Thug": (8, 0), "Juno": (9, 0)})
    thumb = Thumb(table, "Wren")
    thumb.press("Bow")
    thumb.press("Target", "Thug")
    assert "A miss may hit Juno" in thumb.html and not {"Others are near them", "Who is near"} & asked(thumb)
    throw(thumb, "Attack", "1")
    thumb.press("Stray shot dice", "17")
    thumb.go("Use these dice", "Apply")
    assert table.campaign.find("Juno").wounds


def test_a_bow_gives_its_penalty_for_range_and_no_limit():
    html = Thumb(party(), "Wren").html
    assert "−2 per 10 m" in html and "to 9 m" not in html
