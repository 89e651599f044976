"""Ammo in a fight."""

from skybuilder.basics.errors import NotPossible
from skybuilder.games.fragile_sky import inventory, vitals
from skybuilder.games.fragile_sky.content import Ammo
from skybuilder.games.fragile_sky.model import LOADOUT_AMMO, MOST_UNITS, Fighter, Place, Stash, Survivor
from skybuilder.games.fragile_sky.npc import Foe
from skybuilder.games.fragile_sky.play.checks import act
from skybuilder.games.fragile_sky.weapons import spare
from skybuilder.play.script import Play, Roll, a_roll


def adjust(holder: Foe | Stash, ammo: Ammo, units: int) -> None:
    holder.ammo[ammo] = holder.ammo.get(ammo, 0) + units
    if holder.ammo[ammo] > MOST_UNITS:
        raise NotPossible(f"One place holds at most {MOST_UNITS} units of a type.")


def require(play: Play, fighter: Fighter, ammo: Ammo) -> None:
    """Raises `NotPossible` unless they have a unit of that type at hand."""
    if not fighter.loaded(ammo):
        if play.veils(fighter):
            raise NotPossible(f"{fighter.title} cannot fire that now.")
        spare = fighter.units(Place.PACK, ammo) if isinstance(fighter, Survivor) else 0
        advice = f" The pack has {spare}: Reload takes an action." if spare else ""
        raise NotPossible(f"{ammo.label}: {fighter.title} has none at hand.{advice}")


def burn(fighter: Fighter, ammo: Ammo) -> None:
    """Burn, and Power cells."""
    if isinstance(fighter, Survivor):
        inventory.burn_ammo(fighter, ammo, Place.AMMO if fighter.units(Place.AMMO, ammo) else Place.POCKETS)
    elif isinstance(fighter, Foe):
        adjust(fighter, ammo, -1)
        if ammo is Ammo.CELL:
            adjust(fighter, Ammo.SPENT, 1)


def regain(survivor: Survivor, ammo: Ammo, units: int) -> None:
    """No skill makes a power cell, but it can find charge left in a spent one."""
    if ammo is not Ammo.CELL:
        inventory.stow_ammo(survivor, ammo, max(0, units))
        return
    spent = [r.place for r in survivor.rounds if r.ammo is Ammo.SPENT for _ in range(r.units)]
    for place in spent[: max(0, units)]:
        inventory.recharge(survivor, place)


def refill(survivor: Survivor, ammo: Ammo) -> None:
    """Your loadout. Spent cells make room by going to the pack."""
    spent = survivor.units(Place.AMMO, Ammo.SPENT)
    inventory.move_ammo(survivor, Ammo.SPENT, Place.AMMO, Place.PACK, spent)
    if survivor.units(Place.AMMO) >= LOADOUT_AMMO:
        raise NotPossible(f"The loadout already holds {LOADOUT_AMMO} ammo.")
    inventory.move_ammo(survivor, ammo, Place.PACK, Place.AMMO)


@a_roll
def reload(by: str) -> Roll:
    def script(play: Play) -> None:
        survivor = play.get(Survivor, by)
        vitals.require_able(survivor)
        act(play, survivor)
        kinds = {each: each.label for each in spare(survivor)}
        ammo = next(iter(kinds)) if len(kinds) == 1 else play.choice("Ammo from the pack", kinds)
        refill(survivor, ammo)
        at_hand = f"{survivor.loaded(ammo)} ammo at hand"
        play.say(at_hand, detail="In a fight, going into the pack takes the action.")

    return Roll("Reload", script, by, "ammo")
