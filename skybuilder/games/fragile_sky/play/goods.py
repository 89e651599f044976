"""Gear and ammo changing hands."""

from collections import Counter
from collections.abc import Iterator

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import dotted
from skybuilder.games.fragile_sky import inventory
from skybuilder.games.fragile_sky.content import Ammo, Gear
from skybuilder.games.fragile_sky.model import AMMO_PLACES, Belonging, SkyCampaign, SkyDraft, Stash, Survivor
from skybuilder.games.fragile_sky.npc import Foe
from skybuilder.games.fragile_sky.play.ammo import adjust
from skybuilder.play.goods import holder_of, holders
from skybuilder.play.rules import Good

Holder = Survivor | Foe | Stash
_AMMO = {f"ammo:{ammo}": ammo for ammo in Ammo}


def units_held(holder: Holder) -> Counter[Ammo]:
    if isinstance(holder, Survivor):
        return Counter({ammo: sum(holder.units(place, ammo) for place in AMMO_PLACES) for ammo in Ammo})
    return Counter(holder.ammo)


def gear_detail(gear: Gear) -> str:
    return dotted(gear.figures, gear.size, gear.origin.badge)


def held(campaign: SkyCampaign, holder_id: str) -> Iterator[Good]:
    holder: Holder = holder_of(campaign, holder_id)
    for each in holder.belongings:
        detail = dotted("broken" if each.broken else "", gear_detail(each.gear))
        yield Good(each.id, each.gear.name, detail, entry=each.gear, is_sound=not each.broken)
    units = units_held(holder)
    yield from (
        Good(key, ammo.label, amount=units[ammo], counted=True) for key, ammo in _AMMO.items() if units[ammo]
    )


def _move_ammo(giver: Holder, taker: Holder, ammo: Ammo, units: int) -> None:
    """The pack is emptied before the loadout."""
    if units > units_held(giver)[ammo]:
        raise NotPossible(f"{ammo.label}: there is not that much to give.")
    if isinstance(giver, Survivor):
        owed = units
        for place in reversed(AMMO_PLACES):
            taken = min(owed, giver.units(place, ammo))
            inventory.add_ammo(giver, ammo, place, -taken)
            owed -= taken
    else:
        adjust(giver, ammo, -units)
    if isinstance(taker, Survivor):
        inventory.stow_ammo(taker, ammo, units)
    else:
        adjust(taker, ammo, units)


def move(draft: SkyDraft, giver_id: str, taker_id: str, key: str, amount: int) -> None:
    giver, taker = holders(draft, giver_id, taker_id)
    if key in _AMMO:
        _move_ammo(giver, taker, _AMMO[key], amount)
        return
    given = inventory.belonging(giver, key)
    if isinstance(giver, Stash):
        giver.belongings.remove(given)
    else:
        inventory.drop_gear(giver, key)
    taker.belongings.append(
        Belonging(gear=given.gear, place=inventory.stowed(given.gear), broken=given.broken)
    )
