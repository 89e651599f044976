"""A character's own sheet, from a phone."""

import pytest

from skybuilder.app.new_campaigns import example_campaign
from skybuilder.app.sending import send
from skybuilder.games.skys_limit import scores
from skybuilder.games.skys_limit.actions import health, ledger
from skybuilder.games.skys_limit.content import Ability, Condition, Effect, EffectType, Item, Skill, Spell
from skybuilder.games.skys_limit.game import GAME
from skybuilder.games.skys_limit.model import Ongoing, Place
from skybuilder.games.skys_limit.play.attacks import unarmed_attack
from skybuilder.model.board import Clock
from tests.games.skys_limit.scene import take
from tests.support.phones import Thumb, name_of, visit_every_panel
from tests.support.rolls import plan


@pytest.fixture
def thumb(scene):
    scene.put(credits=1000, kit_cost=0, as_is=True)
    return Thumb(scene.table)


@pytest.fixture
def crew():
    return Thumb(example_campaign(GAME))


def throw(thumb, pool, faces):
    if "I rolled…" in names(thumb):
        thumb.press("I rolled…")
    thumb.press(f"{pool} dice", faces)
    thumb.press("Use these dice")


def names(thumb):
    return [name_of(each) for each in thumb.in_reach()]


def pick(thumb, name):
    thumb.press("Search", name)
    thumb.press(name)


def test_every_panel_opens(crew):
    assert len(visit_every_panel(crew, "Sheet", "Gear", "Story")) > 25


def test_a_big_hit_is_one_step_on_top_of_what_the_gm_marked_meanwhile(thumb):
    thumb.press("Change HP")
    thumb.press("Amount", 12)
    send(thumb.table, health.change_gauge.request("ana", "HP", -3))
    thumb.press("Lose")
    assert thumb.who.damage == 15 and thumb.phone.page().layer is None
    thumb.press("Undo")
    assert thumb.who.damage == 3
    thumb.press("Change HP")
    assert "whole number" in thumb.attempt("Amount", -4)
    thumb.press("Amount", 50)
    thumb.press("Regain")
    assert thumb.who.damage == 0


def test_a_trained_skill_is_one_tap_away_and_any_other_two(thumb):
    thumb.press("Pistol")
    assert "Under 30" in thumb.html
    thumb.go("Close the roll", "All skills", "Swim")
    assert "Under 10" in thumb.html


def test_a_tile_counts_the_drawback_of_what_is_in_hand(scene, thumb):
    heavy = take(Item, "sword").model_copy(
        update={"effects": [Effect(type=EffectType.SKILL_BONUS, amount=-5, skill="pistol")]}
    )
    scene.give("sword")
    scene.put(gear=[scene.ana.gear[0].model_copy(update={"item": heavy})])
    assert thumb.find("Pistol").value == "25"
    thumb.go("Gear", "Sword", "Pack", "Sheet")
    assert thumb.find("Pistol").value == "30"


def test_the_down_have_no_rolls_but_the_hazards(thumb):
    thumb.press("HP", -999)
    assert "Down at 0 HP" in thumb.html and thumb.find("Pistol").does is None
    thumb.press("More rolls")
    assert "Fall" in names(thumb) and "Attack · Unarmed" not in names(thumb)


def test_ending_a_trouble_ends_that_one_after_the_list_has_changed(scene, thumb):
    scene.put(conditions=[Condition(name="Tipsy"), Condition(name="Lame"), Condition(name="Cold")])
    key = thumb.find("Lame").buttons[0].key
    send(thumb.table, health.end_trouble.request("ana", "conditions", 0))
    thumb.phone.press("late", key)
    assert [each.name for each in thumb.who.conditions] == ["Cold"]


def test_a_rest_waits_for_the_gm_and_then_renews_the_day(crew):
    hurt, hours = crew.who.damage, crew.table.campaign.world.hours
    crew.press("Rest")
    crew.press("How long", "Sleep")
    crew.press("Ask the GM: Rest")
    assert (crew.who.damage, crew.table.campaign.world.hours) == (hurt, hours)
    crew.room.allow(*crew.room.asks)
    assert (crew.who.damage, crew.who.used, crew.table.campaign.world.hours) == (0, {}, 60)


def test_buying_selling_and_paying(thumb):
    price = take(Item, "sword").price
    thumb.go("Gear", "Buy…")
    pick(thumb, "Sword")
    thumb.press("How many", 99)
    assert thumb.find("Buy").does is None and "That costs" in thumb.html
    thumb.press("How many", 1)
    thumb.press("Buy")
    assert (thumb.who.credits, thumb.who.gear[0].place) == (1000 - price, Place.HANDS)
    thumb.go("Sword", "Sell…")
    thumb.press("Credits for each", 7)
    thumb.press("Sell")
    assert (thumb.who.credits, thumb.who.gear) == (1007 - price, [])
    thumb.press("Change Credits")
    thumb.press("Amount", 2000)
    assert "has only" in thumb.attempt("Pay")
    thumb.press("Amount", 7)
    thumb.press("Pay")
    assert thumb.who.credits == 1000 - price


def test_a_mount_is_tamed_ridden_and_left(scene, thumb):
    scene.give("unbroken-strider")
    scene.learn(take(Skill, "animal-lore"), 40)
    thumb.go("Gear", "Unbroken Strider", "Tame…")
    thumb.press("Successes needed", 1)
    throw(thumb, "Roll", "30")
    thumb.press("Apply")
    assert "Successes needed" in repr(thumb.table.journal[-1])
    thumb.go("Unbroken Strider", "Set off…")
    throw(thumb, "Roll", "1")
    thumb.press("Apply")
    assert f"Move {thumb.who.gear[0].item.speed} m" in thumb.html
    thumb.go("Unbroken Strider", "Get off")
    assert scores.movement(thumb.who) == 30


def test_earned_lp_are_spent_at_once_and_any_more_ask_the_gm(thumb):
    send(thumb.table, ledger.advance.request({"ana": []}, 10))
    thumb.press("Story")
    for button in ("Buy", "Ask the GM: Buy"):
        thumb.go("Spend LP", "Pistol")
        thumb.press("Points", 8)
        thumb.press(button)
        assert scores.bought(thumb.who, "pistol") == 38
    assert "6 LP more" in thumb.room.asks[0].limit
    thumb.go("Pistol +8", "Ask the GM: Withdraw")
    thumb.room.allow(thumb.room.asks[-1])
    assert scores.lp(thumb.who, thumb.table.campaign.rules) == 10


def test_an_ability_that_a_player_writes_is_the_gms_to_allow(thumb):
    thumb.go("Story", "Spend LP", "Your own ability")
    thumb.press("Name", "Wings")
    thumb.press("Ask the GM: Add")
    assert thumb.who.abilities == []
    thumb.room.allow(*thumb.room.asks)
    assert [each.name for each in thumb.who.abilities] == ["Wings"]


def test_a_planned_step_is_taken_once_it_is_earned(thumb):
    thumb.go("Story", "Plan ahead", "Pistol", "Add to the plan")
    send(thumb.table, ledger.advance.request({"ana": []}, 10))
    thumb.press("Take the next")
    assert (scores.bought(thumb.who, "pistol"), thumb.who.plan) == (35, [])


def test_a_second_language_that_is_owed_is_chosen_from_the_notice(scene, thumb):
    scene.learn(take(Ability, "bilingual"))
    thumb.go("Choose a second language", "Faer")
    assert thumb.find("Faer").value == "99" and "Choose a second language" not in names(thumb)


def test_a_spell_is_learnt_and_cast(scene, thumb):
    thumb.press("Learn…")
    pick(thumb, "Soothe")
    thumb.go("Learn it", "Soothe")
    throw(thumb, "Roll", "99")
    thumb.press("Apply")
    assert thumb.who.mp_spent == take(Spell, "soothe").mp


def test_a_player_neither_chooses_nor_spends_for_a_companion(crew):
    quill = crew.table.campaign.party()[2]
    crew.press("Unarmed")
    crew.press("Target", "Quill")
    assert "Defence" not in names(crew)
    throw(crew, "Attack", "1")
    throw(crew, "Defence", "99")
    assert "Lucky Break" not in " ".join(names(crew))
    throw(crew, "Damage", "6")
    assert "Trade damage for an effect" not in names(crew)
    crew.press("Apply")
    after = crew.table.campaign.find(quill.id)
    assert after.used == quill.used and after.damage > quill.damage
    at_the_desk = plan(crew.table, unarmed_attack(crew.id), {"Target": "Quill"}, [[1], [99]])
    assert at_the_desk.has_offer


def test_a_revealed_foe_keeps_its_uses_and_what_the_player_set_is_journalled(fight):
    bonus = Ability(name="Sidestep", uses=1, effects=[Effect(type=EffectType.SKILL_BONUS, amount=9)])
    fight.put("thug", figures_revealed=True, abilities=[bonus])
    thumb = Thumb(fight.table)
    thumb.press("Unarmed")
    thumb.press("Target", "Thug")
    assert "Sidestep" not in names(thumb)
    thumb.press("Defence", "None")
    throw(thumb, "Attack", "99")
    thumb.press("Done")
    assert "The player set: Defence" in repr(fight.table.journal[-1])


def test_clocks_stay_the_gms(scene, thumb):
    with scene.change() as draft:
        draft.board.clocks.append(Clock(name="Dawn", size=4))
    thumb.press("Pistol")
    throw(thumb, "Roll", "5")
    assert "Advance a clock" not in names(thumb)


def test_a_remedy_lets_no_companions_poison_run_its_course(crew):
    with crew.table.change("Set up") as draft:
        draft.party()[2].ongoing.append(Ongoing(name="Sap", hp=-9, rounds=9))
    hurt = crew.table.campaign.party()[2].damage
    crew.go("Gear", "Nanite Gel", "Use…")
    crew.press("On whom", "Quill")
    assert "Let it run its course now" not in names(crew)
    crew.press("Apply")
    assert crew.table.campaign.party()[2].damage == hurt
