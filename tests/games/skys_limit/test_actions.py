"""Each action survives the trip as JSON, does its work under its name, and is one undo step."""

import pytest

from skybuilder.app.catalogue import from_wire, to_wire
from skybuilder.app.sending import send
from skybuilder.basics.errors import NotPossible
from skybuilder.games.skys_limit import inventory
from skybuilder.games.skys_limit.actions import (
    abilities,
    building,
    calendar,
    gear,
    health,
    ledger,
    npcs,
    story,
)
from skybuilder.games.skys_limit.content import Ability, Condition, Item, Poison, Prices, Skill, Spell, Weapon
from skybuilder.games.skys_limit.model import Dose, LedgerLine, Ongoing, Place, Possession
from tests.games.skys_limit.scene import take

SWORD, SWIM, SOOTHE = take(Item, "sword"), take(Skill, "swim"), take(Spell, "soothe")
DOSE = Dose(poison=take(Poison, "widows-salt"), severity=5)
REQUESTS = {
    "Lose 3 HP": health.change_gauge.request("ana", "HP", -3),
    "Set MP": health.set_gauge.request("ana", "MP", 4),
    "Set Hours since a meal": health.set_tally.request("ana", "since_meal", 9),
    "Have a meal": health.have_meal.request("ana"),
    "Add Tipsy": health.add_condition.request("ana", Condition(name="Tipsy")),
    "End Sap": health.end_trouble.request("ana", "ongoing", 0),
    "End the knockout": health.end_knockout.request("thug"),
    "Use Adrenaline": abilities.set_uses_left.request("ana", "adrenaline", 0),
    "Add 2 items": gear.add_gear.request("ana", [SWORD, take(Item, "red-tonic")]),
    "Choose Sword": gear.pack_kit.request("ana", SWORD),
    "Take back Dumplings": gear.unpack_kit.request("ana", "dumplings"),
    "Take Sword in hand": gear.move_gear.request("ana", "blade", Place.HANDS),
    "Eat Dumplings": gear.eat_food.request("ana", "food"),
    "Take the poison off Sword": gear.remove_poison.request("ana", "blade"),
    "One more: Dumplings": gear.one_more.request("ana", "food"),
    "One fewer: Dumplings": gear.one_fewer.request("ana", "food"),
    "Drop Dumplings": gear.drop_gear.request("ana", "food"),
    "Edit Sabre": gear.edit_gear.request("ana", "blade", Weapon(name="Sabre")),
    "Update Sabre": gear.update_gear.request("ana", "blade", Weapon(name="Sabre")),
    "Store food": gear.store_food.request("ana", "food", True, 30),
    "Set Swim to 20": building.set_start.request("ana", SWIM, 20),
    "Choose the method": building.choose_method.request("ana", True),
    "Set Maximum HP to 50": building.set_paper_pool.request("ana", "paper_hp", 50),
    "Use Ours": building.use_prices.request("ana", Prices(name="Ours")),
    "Choose Soothe": building.take_entry.request("ana", SOOTHE),
    "Take back Adrenaline": building.give_up_entry.request("ana", "ability", "adrenaline"),
    "Edit story": story.type_story.request("ana", "Ran."),
    "Advancement": ledger.advance.request({"ana": [(SWIM, 12)]}, 12, "Swam"),
    "Spend LP on Swim": ledger.spend_lp.request("ana", SWIM, 2),
    "Withdraw Luck": ledger.withdraw.request("ana", "line"),
    "Pass time": calendar.pass_time.request(2, 0, {}),
    "Set the clock": calendar.set_time.request(40),
    "A creature": npcs.set_creature.request("thug", True),
    "Needs air": npcs.set_needs_air.request("thug", False),
    "Turn wild again": npcs.turn_wild.request("thug"),
    "Add Ignore": npcs.add_npc_skill.request("thug", take(Skill, "ignore")),
    "Add Ember Dart": npcs.add_npc_spell.request("thug", take(Spell, "ember-dart")),
    "Add Bite": npcs.add_natural_weapon.request("thug", Weapon(name="Bite", natural=True)),
    "Set Swim": npcs.set_npc_skill.request("thug", "swim", 60),
    "Remove Swim": npcs.remove_npc_skill.request("thug", "swim"),
    "Remove Soothe": npcs.remove_npc_spell.request("thug", "soothe"),
}


@pytest.fixture
def stocked(scene):
    scene.put(
        since_meal=5,
        abilities=[take(Ability, "adrenaline")],
        ongoing=[Ongoing(name="Sap", hp=-1, rounds=2)],
        ledger=[LedgerLine(id="line", lp=5, reason="Luck")],
        gear=[
            Possession(id="blade", item=SWORD, dose=DOSE),
            Possession(id="food", item=take(Item, "dumplings"), count=2),
        ],
    )
    scene.put("thug", knocked_out=True, trust=1, skills=[SWIM], spells=[SOOTHE])
    return scene


@pytest.mark.parametrize("title", REQUESTS)
def test_it_is_sent_as_data_and_undone_in_one_step(stocked, title):
    table, before = stocked.table, stocked.table.campaign
    send(table, from_wire("skys-limit", to_wire(REQUESTS[title])))
    assert table.undo_name == title and table.campaign != before
    table.undo()
    assert table.campaign == before


def test_bad_food_is_not_eaten_without_its_roll(stocked):
    send(stocked.table, gear.store_food.request("ana", "food", False, inventory.SHELF_LIFE))
    with pytest.raises(NotPossible, match="takes a roll"):
        send(stocked.table, gear.eat_food.request("ana", "food"))
