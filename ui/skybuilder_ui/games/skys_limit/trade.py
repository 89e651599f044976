"""The dialogs for buying and selling gear."""

from skybuilder.engine.action import Request
from skybuilder.games.skys_limit.actions.trade import MOST_BOUGHT, RESALE, buy_gear, sell_gear
from skybuilder.games.skys_limit.content import AnyItem
from skybuilder.games.skys_limit.model import Possession
from skybuilder.games.skys_limit.money import asking_price, credits_text, price_text
from skybuilder.games.skys_limit.wares import SHELVES
from skybuilder_ui.games.skys_limit.catalogue import gear_options, items_on_offer, write_gear
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.games.skys_limit.entry_form import being
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.widgets.fields import Stepper, captioned
from skybuilder_ui.widgets.layout import boxed, row
from skybuilder_ui.widgets.shelves import Shelves


def buy(desk: VoyageDesk, record_id: str) -> None:
    who = being(desk, record_id)
    number, percent = Stepper("How many of each", 1, MOST_BOUGHT, 1), Stepper("Price, %", 0, 999, 100, 10)

    def request() -> Request[None]:
        offered: dict[str, AnyItem] = items_on_offer(desk.content)
        return buy_gear.request(
            record_id, [offered[key] for key in shelves.value], number.value, percent.value
        )

    def own(typed: str) -> None:
        write_gear(desk, who, shelves.picker.own, typed, dialog.submit if shelves.chosen else dialog.reject)

    shelves = Shelves("Gear", SHELVES.values(), lambda: gear_options(who, desk.content), own)
    blurb = f"{who.title} has {credits_text(who.credits)}. Change the percentage for haggling or a dear port."
    dialog = ActionDialog(desk, "Buy gear", request, blurb, confirm="Buy", width=1100, aside=True)
    dialog.add(
        boxed(row(captioned("How many of each", number), captioned("Price, %", percent), None, gap=22)),
        shelves,
    )
    dialog.watch(shelves, number, percent)
    dialog.open()


def sell(desk: VoyageDesk, record_id: str, held: Possession) -> None:
    number = Stepper("How many", 1, held.count, 1)
    each = Stepper("Credits for each", 0, 999_999, asking_price([held.item], percent=RESALE), 5)

    def request() -> Request[None]:
        return sell_gear.request(record_id, held.id, number.value, number.value * each.value)

    listed = price_text(held.item)
    blurb = f"It is listed at {listed}, and usually fetches half." if listed else "It has no listed price."
    dialog = ActionDialog(desk, f"Sell {held.item.name}", request, blurb, confirm="Sell", width=480)
    dialog.add(boxed(row(captioned("How many", number), captioned("Credits for each", each), None, gap=22)))
    dialog.watch(number, each)
    dialog.open()
