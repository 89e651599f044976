"""A character's possessions and purse."""

from collections.abc import Iterator
from functools import partial

from skybuilder.games.fly_by_night.actions import items
from skybuilder.games.fly_by_night.actions.crew import set_crew_number
from skybuilder.games.fly_by_night.content import Item, figures
from skybuilder.games.fly_by_night.phone.player import CrewPlayer, rewriting, told_row
from skybuilder.games.fly_by_night.play.shopping import shopping_roll
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Panel, Row, Stepper, Text
from skybuilder.phones.form import Form
from skybuilder.phones.goods import exchange, hand_over
from skybuilder.phones.writing import picker


def upkeep(player: CrewPlayer, item: Item, holder_id: str) -> Buttons:
    discard = Button("Discard", items.discard_item.request(holder_id, item.id), style="danger")
    return Buttons([Button("Edit…", rewriting(player, item, holder_id)), discard])


def _opened(player: CrewPlayer, item: Item, form: Form) -> Iterator[Block]:
    own = player.who.id
    yield told_row(item, lead=f"{item.units} cargo", icon="package")
    if player.campaign.world.launched:
        yield Button("Stow in the hold", items.stow.request(own, item.id), "boxes")
    yield Button("Hand over…", hand_over(player, item.id), "handshake")
    yield upkeep(player, item, own)


def _adding(player: CrewPlayer, form: Form) -> Iterator[Block | None]:
    ways = {label: way for way, label in items.ways_to_gain(player.campaign, player.who).items()}
    way = ways[form.choice("How it comes", {label: label for label in ways})]
    yield from picker(player, "", partial(way, player.who.id), Item).build(form)


def _coin(player: CrewPlayer) -> Card:
    who, ship = player.who, player.campaign.world.launched
    purse = Stepper(
        "Purse",
        who.purse,
        lambda by: set_crew_number.request(who.id, "purse", max(0, who.purse + by)),
        note=f"Spent before the ship's {ship.coin} coin" if ship else "For shopping and shore leave",
    )
    buttons = [Button("Go shopping", None if who.down else shopping_roll(who.id), "shopping-bag")]
    if ship and who.purse:
        buttons.append(Button("Pay in", items.pay_in_purse.request(who.id), "coins"))
    return Card("Coin", [purse, Buttons(buttons)])


def gear_tab(player: CrewPlayer) -> Iterator[Block]:
    rows: list[Row] = [
        told_row(
            each,
            Panel(each.name, partial(_opened, player, each)),
            figures(each) if each.text else "",
            "package",
        )
        for each in player.who.items
    ]
    add = Button("Add an item…", Panel("Add an item", partial(_adding, player)), "plus", "quiet")
    yield Card("Possessions", rows or [Text("Empty pockets.", "muted")], add)
    yield _coin(player)
    yield exchange(player)
