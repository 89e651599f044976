"""Gear and ammo as tiles in their places, and what a press on one offers."""

from collections.abc import Iterator
from functools import partial

from skybuilder.basics.words import dotted, in_lines
from skybuilder.engine.action import Request
from skybuilder.games.fragile_sky import gear_options
from skybuilder.games.fragile_sky.actions import gear as actions
from skybuilder.games.fragile_sky.content import Ammo, Armor, Gear, Grenade, Item, Weapon, explained
from skybuilder.games.fragile_sky.inventory import misfit
from skybuilder.games.fragile_sky.model import (
    AMMO_PLACES,
    LOADOUT_AMMO,
    MOST_UNITS,
    Belonging,
    Place,
    Rounds,
    Survivor,
)
from skybuilder.games.fragile_sky.phone.player import SkyPlayer
from skybuilder.games.fragile_sky.play.menu import wield
from skybuilder.games.fragile_sky.play.wounds import treat
from skybuilder.games.fragile_sky.totals import overload, pack_size, pockets, slots_used
from skybuilder.games.fragile_sky.weapons import arms, calibres
from skybuilder.games.fragile_sky.wording import AMMO_ICON, gear_icon
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Panel, Row, Text, Tiles
from skybuilder.phones.form import Form
from skybuilder.phones.goods import exchange, hand_over
from skybuilder.phones.loadouts import loadout_card
from skybuilder.phones.writing import entry_form, picker

_AT_HAND = (Place.WEAPON, Place.SIDEARM, Place.ITEM, Place.AMMO, Place.WORN)
_SHELVES: dict[str, type[Gear]] = {"Items": Item, "Weapons": Weapon, "Grenades": Grenade, "Armor": Armor}


def _buttons(options: gear_options.Options) -> list[Button]:
    return [
        Button(text, does, style="danger" if text.startswith("Drop") else "normal") for text, does in options
    ]


def _other_places(who: Survivor, here: Place, among: tuple[Place, ...] = tuple(Place)) -> list[Place]:
    return [each for each in among if each is not here and (each is not Place.POCKETS or pockets(who))]


def _opened(player: SkyPlayer, held: Belonging, form: Form) -> Iterator[Block]:
    who, own, gear = player.who, player.who.id, held.gear
    rules = explained(gear.properties) if isinstance(gear, Weapon | Grenade) else ""
    about = in_lines(dotted(gear.detail, gear.size, held.state), gear.text, rules)
    yield Row(gear.name, held.place.label, icon=gear_icon(gear), origin=gear.origin)
    yield Text(about)
    if held in arms(who) and not who.helpless:
        yield Button("Attack" if isinstance(gear, Weapon) else "Throw", wield(own, held), "dices", "primary")
    yield from _buttons(gear_options.uses(who, held))
    if gear_options.can_heal_with(who, held):
        yield Button("Use on someone else…", treat(own, held.id, gear.name))
    places = [each for each in _other_places(who, held.place) if not misfit(gear, each)]
    if moves := [Button(each.label, actions.move_gear.request(own, held.id, each)) for each in places]:
        yield Card("Move to", [Buttons(moves)])
    edit = entry_form(player, gear, partial(actions.edit_gear.request, own, held.id))
    more = [Button("Hand over…", hand_over(player, held.id)), Button("Edit…", edit)]
    yield Buttons([*more, *_buttons(gear_options.upkeep(who, held))])


def _stack(player: SkyPlayer, rounds: Rounds, form: Form) -> Iterator[Block]:
    who, own, ammo, here = player.who, player.who.id, rounds.ammo, rounds.place
    yield Row(here.label, value=f"×{rounds.units}", icon=AMMO_ICON)
    yield Buttons(_buttons(gear_options.ammo_counts(who, rounds)))
    for place in _other_places(who, here, AMMO_PLACES):
        one = Button(f"Move 1 to {place.label}", actions.move_unit.request(own, ammo, here, place))
        yield Buttons([one, Button("All that fits", actions.move_stacks.request(own, [(ammo, here)], place))])
    yield Button("Hand over…", hand_over(player, f"ammo:{ammo}"))


def _tiles(player: SkyPlayer, place: Place) -> Iterator[Row]:
    where = place.label if place in _AT_HAND else ""
    for held in player.who.at(place):
        gear, panel = held.gear, Panel(held.gear.name, partial(_opened, player, held))
        detail = dotted(where or ("" if place is Place.TINY else gear.size), held.state)
        yield Row(gear.name, detail, panel, icon=gear_icon(gear), origin=gear.origin, id=held.id)
    for rounds in (each for each in player.who.rounds if each.place is place):
        panel = Panel(rounds.ammo.label, partial(_stack, player, rounds), stays=True)
        yield Row(rounds.ammo.label, f"Up to {LOADOUT_AMMO}" if where else "", panel, f"×{rounds.units}")


def _adding(player: SkyPlayer, form: Form) -> Iterator[Block | None]:
    who = player.who

    def take(gear: Gear) -> Request[None]:
        return actions.take_gear.request(who.id, [gear], {})

    shelf = form.choice("Shelf", {each: each for each in (*_SHELVES, "Ammo")})
    if shelf in _SHELVES:
        yield from picker(player, shelf, take, _SHELVES[shelf]).build(form)
        return
    ammo = form.choice("Type", {each: each.label for each in Ammo}, next(iter(calibres(who)), None))
    units = form.number("Units", 1, 1, MOST_UNITS)
    yield from player.confirm("Add to the pack", actions.take_gear.request(who.id, [], {ammo: units}))


def _place(player: SkyPlayer, place: Place, note: str, corner: Button | None = None) -> Card:
    tiles = list(_tiles(player, place))
    return Card(place.label, [Tiles(tiles) if tiles else Text("Empty.", "muted")], corner, note)


def gear_tab(player: SkyPlayer) -> Iterator[Block]:
    who = player.who
    at_hand = [tile for place in _AT_HAND for tile in [*_tiles(player, place)] or [Row("Empty", place.label)]]
    yield Card("At hand", [Tiles(at_hand)])
    if (used := slots_used(who, Place.POCKETS)) or pockets(who):
        yield _place(player, Place.POCKETS, f"{used} of {pockets(who)}")
    burden = f"−{extra} movement" if (extra := overload(who)) else ""
    add = Button("Add gear…", Panel("Add gear", partial(_adding, player)), "plus", "quiet")
    yield _place(
        player, Place.PACK, dotted(f"{slots_used(who, Place.PACK)} of {pack_size(who).value}", burden), add
    )
    yield _place(player, Place.TINY, "")
    yield exchange(player)
    yield loadout_card(player)
