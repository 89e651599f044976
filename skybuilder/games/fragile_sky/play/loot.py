"""What can be found, and whom it suits."""

from collections.abc import Collection, Iterator

from skybuilder.basics.errors import NotPossible
from skybuilder.games.fragile_sky import inventory, totals, weapons
from skybuilder.games.fragile_sky.content import Ammo, Armor, Gear, Grenade, Item, Weapon, all_gear
from skybuilder.games.fragile_sky.model import AMMO_PER_SLOT, MOST_UNITS, Belonging, Place, SkyDraft, Survivor
from skybuilder.games.fragile_sky.play.ammo import adjust
from skybuilder.games.fragile_sky.play.goods import gear_detail, units_held
from skybuilder.model.content import Content
from skybuilder.play.goods import holders
from skybuilder.play.rules import STASH, Fit, Good, LootRules, Ware

_AMMO = {ammo.label: ammo for ammo in Ammo}
_SPARES = 2  # Of a grenade or an item with an effect. Any more are better in the stash.


def _wares(_: object, content: Content) -> Iterator[Ware]:
    for ammo in Ammo:
        weight = {Ammo.SPENT: 0, Ammo.CELL: 1}.get(ammo, 4)
        yield Ware(ammo.label, "Ammo", usual=(1, 2) if ammo is Ammo.CELL else (2, 4), weight=weight)
    for gear in all_gear(content):
        if isinstance(gear, Weapon):
            ammo_name = gear.ammo.label if gear.ammo else ""
            yield Ware(gear, "Weapons", weight=4 if gear.common else 1, comes_with=ammo_name)
        elif isinstance(gear, Item):
            yield Ware(gear, "Items", weight=4 if gear.effects else 1)
        else:
            yield Ware(gear, "Armor" if isinstance(gear, Armor) else "Grenades")


def _give(draft: SkyDraft, taker_id: str, good: Good) -> None:
    (taker,), gear = holders(draft, taker_id), good.entry
    if isinstance(gear, Gear):
        place, broken = inventory.stowed(gear), not good.is_sound
        taker.belongings += [
            Belonging(gear=gear.clone(), place=place, broken=broken) for _ in range(good.amount)
        ]
    elif good.name not in _AMMO:
        raise NotPossible(f"{good.name} is no type of ammo.")
    elif isinstance(taker, Survivor):
        inventory.stow_ammo(taker, _AMMO[good.name], good.amount)
    else:
        adjust(taker, _AMMO[good.name], good.amount)


def _owned(who: Survivor) -> list[Gear]:
    return [held.gear for held in who.belongings if not held.broken]


def _free_slots(who: Survivor) -> int:
    return totals.pack_size(who).value - totals.slots_used(who, Place.PACK)


def _ammo_fit(who: Survivor, ammo: Ammo, units: int) -> Fit:
    room = max(0, _free_slots(who) * AMMO_PER_SLOT + who.units(Place.PACK) % AMMO_PER_SLOT)
    if ammo in weapons.calibres(who):
        room += max(0, inventory.room_for_ammo(who, Place.AMMO))
    fired = Ammo.CELL if ammo is Ammo.SPENT else ammo
    guns = [gear.name for gear in _owned(who) if isinstance(gear, Weapon) and gear.ammo is fired]
    held = units_held(who)[ammo]
    why = f"{guns[0]}, has {held}" if guns else "no gun for it"
    return Fit(why, bool(guns), units <= room, 1 / (1 + held))


def _worth(who: Survivor, weapon: Weapon) -> int:
    return max(map(who.score, weapon.approaches)) + weapon.dice + weapon.harm


def _weapon_fit(who: Survivor, weapon: Weapon, has_room: bool, beside: Collection[str]) -> Fit:
    """It is needed as far as it beats their best gun, or their best weapon without ammo."""
    approach = max(weapon.approaches, key=who.score)
    why, can_fire = f"{approach} {who.score(approach)}", True
    if ammo := weapon.ammo:
        held = units_held(who)[ammo]
        can_fire = bool(held) or ammo.label in beside
        why += f", has {held} {ammo.fired}" if held else "" if can_fire else f", no {ammo.fired}"
    rivals = [g for g in _owned(who) if isinstance(g, Weapon) and bool(g.ammo) == bool(weapon.ammo)]
    gain = _worth(who, weapon) - max((_worth(who, each) for each in rivals), default=0)
    return Fit(why, can_fire, has_room, max(0, gain))


def _fit(draft: SkyDraft, taker: str, good: Good, beside: Collection[str]) -> Fit:
    gear, ammo = good.entry, None if good.entry else _AMMO.get(good.name)
    if taker == STASH:
        return Fit(has_room=not ammo or draft.campaign.world.ammo.get(ammo, 0) + good.amount <= MOST_UNITS)
    who = draft.campaign.character(taker)
    if not isinstance(gear, Gear):
        return _ammo_fit(who, ammo, good.amount) if ammo else Fit()
    has_room = not gear.slots or gear.slots * good.amount <= _free_slots(who)
    if isinstance(gear, Weapon):
        return _weapon_fit(who, gear, has_room, beside)
    if isinstance(gear, Armor):
        best = max((each.points for each in _owned(who) if isinstance(each, Armor)), default=0)
        return Fit(
            f"has armor {best}" if best else "no armor yet", True, has_room, max(0, gear.points - best)
        )
    held = sum(each.name == gear.name for each in _owned(who))
    is_wanted = held < _SPARES and (isinstance(gear, Grenade) or bool(gear.effects))
    return Fit(f"has {held}" if held else "", True, has_room, 1 / (1 + held) if is_wanted else 0)


LOOT = LootRules(_wares, lambda _, gear: gear_detail(gear), _give, _fit)
