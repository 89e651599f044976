"""Gear and ammo as tiles in slots."""

from collections.abc import Iterator
from dataclasses import replace

from skybuilder.basics.words import dotted, in_lines
from skybuilder.games.fragile_sky.content import Ammo, Armor, Item, Weapon, explained
from skybuilder.games.fragile_sky.model import (
    AMMO_PER_SLOT,
    LOADOUT_AMMO,
    Belonging,
    Place,
    Rounds,
    Survivor,
)
from skybuilder.games.fragile_sky.vitals import healing
from skybuilder.games.fragile_sky.weapons import arms
from skybuilder.games.fragile_sky.wording import AMMO_ICON, gear_icon
from skybuilder_ui.widgets.tiles import Tile

_SLOTTED = (Place.PACK, Place.POCKETS)
_MORE = "Drag to move it, or right-click for more."


def stack_key(rounds: Rounds) -> str:
    return f"{rounds.ammo}@{rounds.place}"


def _gear_tile(held: Belonging, rolls: bool) -> Tile:
    gear = held.gear
    detail, last, rules = gear.detail, "", ""
    if isinstance(gear, Weapon):
        detail, last = dotted(gear.bonus, gear.reach), ", ".join(gear.properties)
        rules = " ".join((f"{gear.bonus_in_words}." * bool(gear.bonus_in_words), explained(gear.properties)))
    elif isinstance(gear, Item):
        detail = f"clears {heals} harm" if (heals := healing(gear)) else ""
    elif isinstance(gear, Armor):
        detail = f"armor {gear.points}"
    figures = dotted(gear.detail, gear.size)
    help = in_lines(gear.text, figures, rules.strip(), f"Click to roll. {_MORE}" * rolls)
    flag = held.state
    if held.place in (Place.WORN, Place.TINY):  # A chip has room for one word, and draws no flag.
        last = flag
    span = gear.slots if held.place in _SLOTTED else 1
    return Tile(
        held.id, gear.name, detail, span, last, flag=flag, help=help, origin=gear.origin, icon=gear_icon(gear)
    )


def burnable(stacks: list[Rounds]) -> Ammo | None:
    """What a click on their tile burns: the loadout's one live type, if there is just one."""
    live = [rounds.ammo for rounds in stacks if rounds.place is Place.AMMO and rounds.ammo is not Ammo.SPENT]
    return live[0] if len(live) == 1 else None


def _title(rounds: Rounds) -> str:
    return f"{rounds.ammo.label} ×{rounds.units}"


def _loadout_ammo(stacks: list[Rounds], burns: bool) -> Tile:
    """One tile, however many types share the place."""
    first, *rest = map(_title, stacks)
    live = burns and burnable(stacks) is not None
    detail = f"+ {', '.join(rest)}" if rest else "click to burn 1" * live
    key, pips = "+".join(map(stack_key, stacks)), (sum(rounds.units for rounds in stacks), LOADOUT_AMMO)
    return Tile(key, first, detail, pips=pips, icon=AMMO_ICON, help=_MORE * live)


def _slotted_ammo(stacks: list[Rounds]) -> list[Tile]:
    """A stack spans the slots that it opens. One that opens none joins the tile whose slot it shares."""
    tiles: list[Tile] = []
    before = 0
    for rounds in stacks:
        span = -before // AMMO_PER_SLOT - -(before + rounds.units) // AMMO_PER_SLOT
        before += rounds.units
        if span:
            tiles.append(Tile(stack_key(rounds), _title(rounds), span=span, icon=AMMO_ICON))
        else:
            key = f"{tiles[-1].key}+{stack_key(rounds)}"
            tiles[-1] = replace(tiles[-1], key=key, detail=f"+ {_title(rounds)}")
    return tiles


def tiles_at(survivor: Survivor, place: Place, *, rolls: bool) -> list[Tile]:
    ready = {held.id for held in arms(survivor)} if rolls else ()
    gear = (_gear_tile(held, held.id in ready) for held in survivor.at(place))
    stacks = [rounds for rounds in survivor.rounds if rounds.place is place]
    return [
        *gear,
        *([_loadout_ammo(stacks, rolls)] if stacks and place is Place.AMMO else _slotted_ammo(stacks)),
    ]


def wrapped(tile: Tile, columns: int) -> Iterator[Tile]:
    """What is wider than the grid goes on in the next line, so that every slot is drawn."""
    yield replace(tile, span=min(tile.span, columns))
    for start in range(columns, tile.span, columns):
        yield Tile(tile.key, f"{tile.title}, continued", span=min(tile.span - start, columns))
