"""Credits, and gear that is bought, found or sold."""

from collections.abc import Iterator
from functools import partial

from skybuilder.basics.errors import NotPossible
from skybuilder.engine.action import Request
from skybuilder.games.skys_limit import prospects, wording
from skybuilder.games.skys_limit.actions.gear import add_gear
from skybuilder.games.skys_limit.actions.trade import MOST_BOUGHT, RESALE, buy_gear, sell_gear, set_credits
from skybuilder.games.skys_limit.content import AnyItem, Gear
from skybuilder.games.skys_limit.model import Possession, Traveller
from skybuilder.games.skys_limit.money import asking_price, credits_text, price_text
from skybuilder.games.skys_limit.phone.player import VoyagePlayer
from skybuilder.games.skys_limit.wares import SHELVES, for_credits
from skybuilder.phones.blocks import Block, Button, Buttons, Card, Does, Panel, Stepper, Text
from skybuilder.phones.form import Form
from skybuilder.phones.parts import searched
from skybuilder.phones.writing import entry_row, write_your_own


def _recount(who: Traveller, more: int) -> Request[None]:
    if who.credits + more < 0:
        raise NotPossible(f"{who.title} has only {credits_text(who.credits)}.")
    return set_credits.request(who.id, who.credits + more)


def _buying(player: VoyagePlayer, item: AnyItem, figures: str, form: Form) -> Iterator[Block]:
    who = player.who
    number = form.number("How many", 1, 1, MOST_BOUGHT)
    percent = form.number("Price, %", 100, 0, 999, presets=(50, 75, 90, 100, 125, 150))
    yield entry_row(item, figures)
    if outlook := prospects.for_entry(who, player.campaign.rules, player.view.content, item):
        yield Text(outlook, "muted")
    yield from player.confirm("Buy", buy_gear.request(who.id, [item], number, percent))


def _catalogue(player: VoyagePlayer, is_paid: bool, form: Form) -> Iterator[Block]:
    who = player.who

    def add(item: AnyItem) -> Request[None]:
        return add_gear.request(who.id, [item])

    def does(item: AnyItem, figures: str) -> Does:
        return Panel(f"Buy {item.name}", partial(_buying, player, item, figures)) if is_paid else add(item)

    shelf = form.choice("Shelf", {name: name for name in ("All", *SHELVES.values())})
    kinds = [kind for kind, name in SHELVES.items() if shelf in ("All", name)]
    if is_paid:
        yield Text(f"You have {credits_text(who.credits)}.", "muted")
    else:
        yield Text(wording.ABOUT_FOUND_GEAR, "muted")
        kind = kinds[0] if len(kinds) == 1 else Gear
        yield write_your_own(player, [kind(name="")], add)
    wares = (each for each in for_credits(who, player.view.content) if type(each[0]) in kinds)
    yield from searched(form, [entry_row(*each, does(*each)) for each in wares])


def selling(player: VoyagePlayer, held: Possession) -> Panel:
    def build(form: Form) -> Iterator[Block]:
        number = form.number("How many", 1, 1, held.count) if held.count > 1 else 1
        each = form.number("Credits for each", asking_price([held.item], percent=RESALE), 0, 999_999)
        if listed := price_text(held.item):
            yield Text(f"It is listed at {listed}, and usually fetches half.", "muted")
        yield from player.confirm("Sell", sell_gear.request(player.who.id, held.id, number, number * each))

    return Panel(f"Sell {held.item.name}", build)


def purse(player: VoyagePlayer) -> Card:
    who = player.who
    gauge = Stepper("Credits", who.credits, partial(_recount, who), note="Starter", verbs=("Pay", "Receive"))
    buy = Button("Buy…", Panel("Buy gear", partial(_catalogue, player, True)), "coins")
    add = Button("Add gear…", Panel("Add gear", partial(_catalogue, player, False)), "plus")
    return Card("", [gauge, Buttons([buy, add])], id="purse")
