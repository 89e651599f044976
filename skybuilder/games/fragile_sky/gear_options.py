"""What a survivor can do with a piece of gear or a stack of ammo, each as its words and its request."""

from collections.abc import Iterator

from skybuilder.engine.action import Request
from skybuilder.games.fragile_sky import vitals
from skybuilder.games.fragile_sky.actions import gear as actions
from skybuilder.games.fragile_sky.content import Ammo
from skybuilder.games.fragile_sky.model import Belonging, Rounds, Survivor

Options = Iterator[tuple[str, Request[None]]]


def can_heal_with(survivor: Survivor, held: Belonging) -> bool:
    return bool(vitals.healing(held.gear)) and not (survivor.helpless or held.broken)


def uses(survivor: Survivor, held: Belonging) -> Options:
    own, key = survivor.id, held.id
    if can_heal_with(survivor, held):
        yield f"Use: clear {vitals.healing(held.gear)} harm", actions.use_up.request(own, key)
    for gun in () if survivor.helpless else survivor.belongings:
        if (part := vitals.spare_part(survivor, gun)) and key in (gun.id, part.id):
            yield f"Repair {gun.gear.name} with {part.gear.name}", actions.refit.request(own, gun.id)
    if held.thrown:
        yield "Pick up", actions.mark_picked_up.request(own, key)


def upkeep(survivor: Survivor, held: Belonging) -> Options:
    own, key = survivor.id, held.id
    yield "Add another", actions.add_another.request(own, key)
    marking = "Mark as repaired" if held.broken else "Mark as broken"
    yield marking, actions.mark_broken.request(own, key, not held.broken)
    yield "Drop", actions.drop_gear.request(own, key)


def ammo_counts(survivor: Survivor, rounds: Rounds) -> Options:
    own, ammo, here = survivor.id, rounds.ammo, rounds.place
    if ammo is Ammo.SPENT:
        yield "Recharge 1", actions.recharge.request(own, here)
    else:
        yield "Use 1", actions.burn_ammo.request(own, ammo, here)
    yield "Add 1", actions.add_ammo.request(own, ammo, here, 1)
    yield "Drop all", actions.drop_ammo.request(own, ammo, here)
