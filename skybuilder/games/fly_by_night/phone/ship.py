"""The ship, which all the players share."""

from collections.abc import Iterator
from functools import partial

from skybuilder.app.actions.texts import type_name
from skybuilder.basics.words import dotted
from skybuilder.games.fly_by_night.actions import items
from skybuilder.games.fly_by_night.actions import ship as actions
from skybuilder.games.fly_by_night.content import Item, Part, figures
from skybuilder.games.fly_by_night.model import HULL_CLOCK, PART_CLOCK, PART_SLOTS, Fitting, Ship
from skybuilder.games.fly_by_night.phone.gear import upkeep
from skybuilder.games.fly_by_night.phone.player import CrewPlayer, told_row
from skybuilder.games.fly_by_night.phone.posts import posts_card
from skybuilder.games.fly_by_night.phone.story import known_standings, standing_row
from skybuilder.games.fly_by_night.phone.voyage import jobs_card, voyage_card
from skybuilder.games.fly_by_night.play.consequences import consequence_roll, fuel_roll
from skybuilder.games.fly_by_night.play.selling import sale_roll
from skybuilder.games.fly_by_night.play.upkeep import damaged, repair_roll
from skybuilder.games.fly_by_night.ship import HIT, HULL, damage_on
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Panel, Row, Stepper, Text, Track
from skybuilder.phones.form import Form
from skybuilder.phones.parts import text_field
from skybuilder.phones.writing import entry_form, picker


def _clock(ship: Ship, key: str, label: str, size: int) -> Track:
    mark = partial(actions.set_damage.request, ship.id, key)
    return Track(label, damage_on(ship, key), size, mark, "clock", "bad")


def _store(ship: Ship, store: actions.Store, most: int, note: str) -> Stepper:
    now: int = getattr(ship, store)
    return Stepper(
        store.title(), now, lambda by: actions.set_store.request(ship.id, store, max(0, now + by)), most, note
    )


def _state(player: CrewPlayer, ship: Ship) -> Card:
    who = player.who
    rolls = [
        Button("Damage", consequence_roll(who.id, "ship"), "flame"),
        Button("Repair", repair_roll(who.id) if damaged(ship) and not who.down else None, "wrench"),
    ]
    if not (ship.supplies or who.down):
        rolls.append(Button("Resist running out of fuel", fuel_roll(), "dices"))
    blocks = [
        Text(ship.title, "title"),
        _clock(ship, HULL, "Hull damage", HULL_CLOCK),
        _store(ship, "supplies", 0, "1 cargo each"),
        _store(ship, "coin", ship.coin_space, ""),
        Buttons(rolls),
    ]
    return Card("", blocks, id="ship")


def _part(player: CrewPlayer, ship: Ship, each: Fitting, form: Form) -> Iterator[Block]:
    ids = ship.id, each.id
    yield told_row(each.part, lead=each.condition.capitalize(), icon="cog")
    yield _clock(ship, each.id, "Damage", PART_CLOCK)
    stow, fit = actions.stow_part.request(*ids), actions.fit_part.request(*ids)
    move = Button("Stow in the hold", stow) if each.fitted else Button("Fit", fit)
    yield Buttons([Button(f"Hit +{HIT}", actions.hit_ship.request(*ids)), move])
    edit = entry_form(player, each.part, partial(actions.rewrite_part.request, *ids))
    discard = Button("Discard", actions.discard_part.request(*ids), style="danger")
    yield Buttons([Button("Edit…", edit), discard])


def _part_row(player: CrewPlayer, ship: Ship, each: Fitting) -> Row:
    part = each.part
    harm = f"Damage {each.damage} of {PART_CLOCK}" if each.damage else ""
    return Row(
        part.short_name,
        dotted(harm, each.condition, (part.text or figures(part)) if each.fitted else "Spare part, 1 cargo"),
        Panel(part.short_name, partial(_part, player, ship, each), stays=True),
        icon="triangle-alert" if each.broken else "cog",
        origin=part.origin,
        is_lit=each.broken,
        id=each.id,
    )


def _cargo(player: CrewPlayer, ship: Ship, item: Item, form: Form) -> Iterator[Block]:
    yield told_row(item, lead=f"{item.units} cargo", icon="package")
    yield Button("Fetch it", items.fetch.request(ship.id, item.id, player.who.id), "luggage")
    yield Button("Sell it", None if player.who.down else sale_roll(player.who.id, item.id), "coins")
    yield upkeep(player, item, ship.id)


def _hold(player: CrewPlayer, ship: Ship) -> Card:
    rows = [
        told_row(
            each, Panel(each.name, partial(_cargo, player, ship, each)), f"{each.units} cargo", "package"
        )
        for each in ship.cargo
    ]
    rows += [_part_row(player, ship, each) for each in ship.spares]
    if ship.supplies:
        rows.insert(0, Row("Supplies", f"{ship.supplies} cargo · food, water, fuel", icon="boxes"))
    load = picker(player, "Load cargo", partial(items.gain_item.request, ship.id), Item)
    corner = Button("Load cargo…", load, "plus", "quiet")
    return Card("Hold", rows or [Text("Empty.", "muted")], corner, f"{ship.load} of {ship.cargo_space}")


def _aboard(player: CrewPlayer, ship: Ship) -> Iterator[Block | None]:
    for each in player.view.game.problems(ship, player.campaign):
        yield Row(each.message, icon="triangle-alert", is_lit=True, id=each.rule)
    yield _state(player, ship)
    yield from (voyage_card(player), posts_card(player), jobs_card(player))
    add = picker(player, "Add a part", partial(actions.add_part.request, ship.id), Part)
    yield Card(
        "Parts",
        [_part_row(player, ship, each) for each in ship.fitted] or [Text("None fitted.", "muted")],
        Button("Add a part…", add, "plus", "quiet"),
        f"{len(ship.fitted)} of {PART_SLOTS}",
    )
    yield _hold(player, ship)
    name = text_field("Name", ship.name, partial(type_name.request, ship.id))
    look = text_field("Look", ship.look, partial(actions.type_ship_look.request, ship.id), 3)
    yield Card("The ship", [name, look])


def ship_tab(player: CrewPlayer) -> Iterator[Block | None]:
    if ship := player.campaign.world.launched:
        yield from _aboard(player, ship)
    else:
        yield Text("The crew has no ship yet. The GM launches one at the desk.", "muted")
    if known := known_standings(player):
        yield Card("Reputation", [standing_row(each) for each in known])
