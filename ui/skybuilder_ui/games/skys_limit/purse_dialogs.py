"""The dialogs for pay and expenses, and for selling what is in the stash."""

from skybuilder.basics.words import dotted
from skybuilder.engine.action import Request
from skybuilder.games.skys_limit import wording
from skybuilder.games.skys_limit.actions.purses import pay, sell_from_stash
from skybuilder.games.skys_limit.actions.trade import RESALE
from skybuilder.games.skys_limit.model import Traveller
from skybuilder.games.skys_limit.money import price_text
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.party_picker import PartyPicker
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.fields import Choice, LineField, Stepper, Tick, captioned
from skybuilder_ui.widgets.layout import boxed, row
from skybuilder_ui.widgets.text import Label


def pay_dialog(desk: VoyageDesk, only: str | None = None) -> None:
    party: PartyPicker[Traveller, Label] = PartyPicker(desk, only)
    way = Choice("Which way", {1: "They receive", -1: "They spend"})
    amount = Stepper("Amount in credits", 0, 999_999, 0, 10)
    how = Choice("Each or between them", {False: "cr each", True: "cr between them"})
    why = LineField("What for", "A fee, a room, a bribe…")

    def request() -> Request[None]:
        return pay.request(party.ids, way.value * amount.value, how.value, why.value)

    dialog = ActionDialog(desk, "Pay and expenses", request, width=760, aside=True)
    dialog.add(boxed(row((way, 1), amount, (how, 1), gap=8)), captioned("What for", why), party)
    how.setVisible(not desk.campaign.solo)
    party.setVisible(not desk.campaign.solo)
    dialog.watch(way, amount, how, why, party)
    dialog.open()


def stash_sale_dialog(desk: VoyageDesk) -> None:
    picks: dict[str, tuple[Tick, Stepper]] = {}
    percent = Stepper("Price, %", 0, 999, RESALE, 10)
    is_shared = Tick("Share the credits among the party", True)

    def request() -> Request[None]:
        numbers = {key: number.value for key, (tick, number) in picks.items() if tick.value}
        return sell_from_stash.request(numbers, percent.value, is_shared.value)

    def tick_all() -> None:
        for tick, _ in picks.values():
            tick.set_value(True)
        dialog.update_preview()

    blurb = "Gear usually fetches half its listed price."
    dialog = ActionDialog(desk, "Sell from the stash", request, blurb, confirm="Sell", width=820, aside=True)
    dialog.add(
        boxed(row(Label("Price, %", "strong"), percent, is_shared, None, gap=10)),
        row(Label("What", "caps"), None, Button("Everything", tick_all, "small")),
    )
    for held in desk.campaign.world.stash:
        name = wording.item_name(held)
        tick, number = picks[held.id] = Tick(name), Stepper(f"How many: {name}", 1, held.count, held.count)
        number.edited.connect(lambda _, tick=tick: tick.set_value(True))
        detail = Label(dotted(price_text(held.item) or "No listed price", wording.state_of(held)), "small")
        dialog.add(frame("card", row(tick, (detail, 1), number, margin=(10, 4))))
        number.setVisible(held.count > 1)
        dialog.watch(tick, number)
    dialog.watch(percent, is_shared)
    dialog.open()
