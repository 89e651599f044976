"""What can be done with one piece of gear, in a menu's words."""

from collections.abc import Iterator

from skybuilder.engine.action import Request
from skybuilder.games.skys_limit import inventory
from skybuilder.games.skys_limit.actions import gear
from skybuilder.games.skys_limit.content import Food, Weapon
from skybuilder.games.skys_limit.model import Being, Place, Possession
from skybuilder.games.skys_limit.play.attacks import weapon_attack
from skybuilder.games.skys_limit.play.hazards import item_roll
from skybuilder.games.skys_limit.play.rides import ride_rolls
from skybuilder.play.script import Roll


def uses(who: Being, held: Possession) -> Iterator[tuple[str, Roll | Request[None]]]:
    item, key = held.item, held.id
    if isinstance(item, Weapon):
        yield "Attack…", weapon_attack(who.id, key, item.name)
    elif roll := item_roll(who.id, held):
        yield "Eat it anyway…" if isinstance(item, Food) else "Use…", roll
    elif isinstance(item, Food):
        yield "Eat", gear.eat_food.request(who.id, key)
    if ride := dict(ride_rolls(who)).get(key):
        yield "Tame…" if inventory.is_wild(held) else "Set off…", ride
    if held.under_way:
        yield "Get off", gear.stop_ride.request(who.id, key)
    if held.dose:
        yield "Remove the poison", gear.remove_poison.request(who.id, key)


def recounts(who: Being, held: Possession) -> Iterator[tuple[str, Request[None]]]:
    if held.place is Place.CARRIED:
        yield "One more", gear.one_more.request(who.id, held.id)
    if held.count > 1:
        yield "One fewer", gear.one_fewer.request(who.id, held.id)
