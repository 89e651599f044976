"""Hands, armour, what is carried and what is ridden, and what a press on each offers."""

from collections.abc import Iterator
from functools import partial

from skybuilder.basics.words import dotted
from skybuilder.games.skys_limit import arms, inventory, wording
from skybuilder.games.skys_limit.actions import gear as actions
from skybuilder.games.skys_limit.content import AnyItem, Armour, Ride, Weapon
from skybuilder.games.skys_limit.gear_uses import recounts, uses
from skybuilder.games.skys_limit.model import Place, Possession, Traveller
from skybuilder.games.skys_limit.money import price_text
from skybuilder.games.skys_limit.phone.player import VoyagePlayer
from skybuilder.games.skys_limit.phone.trade import purse, selling
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Panel, Row, Text, Tiles
from skybuilder.phones.form import Form
from skybuilder.phones.goods import exchange, hand_over
from skybuilder.phones.loadouts import loadout_card
from skybuilder.phones.writing import entry_form

_ICONS = {
    "weapon": "sword",
    "armour": "shield",
    "food": "utensils",
    "remedy": "heart-pulse",
    "poison": "skull",
    "antidote": "pill",
    "gear": "package",
    "ride": "route",
}


def gear_icon(item: AnyItem) -> str:
    return "crosshair" if isinstance(item, Weapon) and item.ranged else _ICONS[item.kind]


def _moves(who: Traveller, held: Possession) -> Iterator[Button]:
    move = partial(actions.move_gear.request, who.id, held.id)
    if held.place is not Place.CARRIED:
        yield Button("Pack", move(Place.CARRIED), "backpack")
    if isinstance(held.item, Armour) and held.place is not Place.WORN:
        yield Button("Put on", move(Place.WORN), "shield")
    elif held.place is Place.CARRIED and not (isinstance(held.item, Ride) or inventory.natural(held)):
        if inventory.fits_in_hand(who, held.item):
            yield Button("Take in hand", move(Place.HANDS), "hand")
        else:
            yield Button("No hand free for it", None, "hand")


def _storing(player: VoyagePlayer, held: Possession, form: Form) -> Iterator[Block]:
    form.is_edit = True
    stored = form.tick(wording.STORED, held.stored)
    age = form.number("Hours out of storage", held.age, 0, max(999, held.age))
    yield Text(wording.ABOUT_SPOILING, "muted")
    yield from player.confirm("Save", actions.store_food.request(player.who.id, held.id, stored, age))


def _opened(player: VoyagePlayer, held: Possession, form: Form) -> Iterator[Block]:
    who, item = player.who, held.item
    row = _row(player, held)
    row.does, row.detail = None, dotted(row.detail, price_text(item))
    yield row
    if item.text:
        yield Text(item.text)
    for place, (text, does) in enumerate(uses(who, held)):
        yield Button(text, does, style="normal" if place else "primary")
    if handling := [*_moves(who, held), *(Button(*each) for each in recounts(who, held))]:
        yield Buttons(handling)
    if inventory.perishable(held):
        yield Button("Storage and age…", Panel("Store food", partial(_storing, player, held)))
    if not inventory.natural(held):
        yield Buttons(
            [Button("Hand over…", hand_over(player, held.id)), Button("Sell…", selling(player, held))]
        )
    edit = entry_form(player, item, partial(actions.edit_gear.request, who.id, held.id))
    drop = Button("Drop", actions.drop_gear.request(who.id, held.id), style="danger")
    yield Buttons([Button("Edit…", edit), drop])


def _row(player: VoyagePlayer, held: Possession) -> Row:
    item = held.item
    return Row(
        wording.item_name(held),
        dotted(wording.state_of(held), arms.figures_for(player.who, player.view.content, item)),
        Panel(item.name, partial(_opened, player, held), stays=True),
        f"×{held.count}" if held.count > 1 else "",
        gear_icon(item),
        origin=item.origin,
        is_lit=held.under_way or inventory.spoiled(held),
        id=held.id,
    )


def _place(player: VoyagePlayer, title: str, gear: list[Possession], empty: str, note: str = "") -> Card:
    tiles = Tiles([_row(player, each) for each in gear], 1)
    return Card(title, [tiles if gear else Text(empty, "muted")], note=note)


def gear_tab(player: VoyagePlayer) -> Iterator[Block]:
    who = player.who
    hands, worn, carried = (inventory.at(who, place) for place in Place)
    yield purse(player)
    yield _place(player, "Hands", hands, "Both free.", f"{inventory.hands_used(who)} of {inventory.HANDS}")
    yield _place(player, "Worn", worn, "No armour.")
    yield _place(player, "Carried", [each for each in carried if not isinstance(each.item, Ride)], "Nothing.")
    if rides := [each for each in carried if isinstance(each.item, Ride)]:
        yield _place(player, "Mounts and vehicles", rides, "")
    yield exchange(player)
    yield loadout_card(player)
