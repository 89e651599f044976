"""Awarding and spending LP."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import dotted, signed
from skybuilder.engine.action import Request
from skybuilder.games.skys_limit import buying, scores, wording
from skybuilder.games.skys_limit.actions import ledger
from skybuilder.games.skys_limit.content import Ability, Buyable, Skill
from skybuilder.games.skys_limit.model import Traveller
from skybuilder.games.skys_limit.wares import fewest_points, for_lp, lp_offer
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.games.skys_limit.entry_form import write_entry
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.entries import noun_of
from skybuilder_ui.views.party_picker import PartyPicker
from skybuilder_ui.widgets.buttons import Button, MenuItem, remove_button, show_menu
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.fields import LineField, Stepper, captioned
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.option_card import Option
from skybuilder_ui.widgets.origins import OriginMark, entry_name
from skybuilder_ui.widgets.picker import CardPicker
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import Label, set_role


def _balance(lp: int) -> str:
    return f"{lp} LP to spend" if lp >= 0 else f"{-lp} LP too few"


def shop(
    parent: QWidget,
    desk: VoyageDesk,
    who: Traveller,
    title: str,
    blurb: str,
    then: Callable[[Buyable], object],
) -> None:
    """Lists all that LP can buy for `who`. `then` gets the one that is picked."""
    content, names = desk.content, wording.skill_names(who, desk.content)
    wares = for_lp(who, content)

    def write(blank: Buyable) -> MenuItem:
        def run() -> None:
            dialog.reject()
            write_entry(desk, parent, blank, then, True, who)

        return MenuItem(noun_of(desk, type(blank)).title(), run)

    dialog = Dialog(parent, title, blurb, width=860)
    picker: CardPicker = CardPicker(
        "Purchases", lambda name: show_menu(picker.own, [write(Skill(name=name)), write(Ability(name=name))])
    )
    picker.show_options(Option.of(entry, *lp_offer(who, entry, names)) for entry in wares)

    def choose(key: str) -> None:
        ware = next(each for each in wares if each.id == key)
        # It may have been corrected from its card since the dialog opened.
        stays = desk.content is content or buying.has(who, ware)
        then(ware if stays else desk.content.find(type(ware), key) or ware)

    picker.picked.connect(lambda key: dialog.submit(lambda: choose(key)))
    dialog.add(picker)
    dialog.open()


class _Basket(QWidget):
    """What one character is about to buy, over the last lines of their ledger."""

    edited = Signal(object)

    def __init__(self, desk: VoyageDesk, who: Traveller) -> None:
        super().__init__()
        self._who, self._saved, self._left = who, scores.lp(who, desk.campaign.rules), 0
        self.items: dict[str, tuple[Buyable, int]] = {}
        self._rows: Rows[str] = Rows(self._row, gap=3)
        self._balance = Label(role="accent")
        spend = Button(
            "Spend on…",
            lambda: shop(self, desk, who, "Spend LP", f"{who.title} has {_balance(self._left)}.", self._add),
            "small",
            name=f"Spend: {who.title}",
        )
        recent = dotted(*(f"{signed(n.lp)} {wording.ledger_text(who, n)}" for n in who.ledger[::-1][:4]))
        lines = Label(f"Ledger: {recent or 'nothing yet'}", "small")
        self.setLayout(column(row(self._balance, None, spend), self._rows, lines, gap=4))

    def count_up(self, award: int) -> None:
        spent = sum(points * scores.price(self._who, entry) for entry, points in self.items.values())
        self._left = self._saved + award - spent
        self._balance.setText(_balance(self._left))
        set_role(self._balance, "accent" if self._left >= 0 else "danger")

    def _add(self, entry: Buyable) -> None:
        self.items.setdefault(entry.id, (entry, fewest_points(self._who, entry)))
        self._changed()

    def _changed(self) -> None:
        self._rows.show_all(self.items)
        self.edited.emit(None)

    def _row(self, key: str) -> QWidget:
        entry, first = self.items[key]
        price = scores.price(self._who, entry)
        cost = Label(f"{first * price} LP", "muted")

        def put(points: int) -> None:
            self.items[key] = (entry, points)
            cost.setText(f"{points * price} LP")
            self._changed()

        def remove() -> None:
            del self.items[key]
            self._changed()

        line = row(entry_name(entry.name, entry.origin), OriginMark(entry.origin), None)
        if not isinstance(entry, Ability):
            stepper = Stepper(f"Points in {entry.name}", 1, scores.HIGHEST, first)
            stepper.edited.connect(put)
            line.addWidget(stepper)
        cost.setMinimumWidth(48)
        line.addWidget(cost)
        line.addWidget(remove_button(entry.name, remove))
        return boxed(line)


def advance(desk: VoyageDesk, only: str | None = None) -> None:
    party: PartyPicker[Traveller, _Basket] = PartyPicker(
        desk, only, lambda who: _Basket(desk, who), below=True
    )
    baskets = party.options
    award, reason = Stepper("LP to award", 0, 9999), LineField("Reason", "An objective reached, fine play…")

    def ticked() -> list[str]:
        with suppress(NotPossible):
            return list(party.ids)
        return []

    def request() -> Request[None]:
        for key, basket in baskets.items():
            basket.count_up(award.value if key in ticked() else 0)
        purchases = party.each(lambda basket: list(basket.items.values()))
        return ledger.advance.request(purchases, award.value, reason.value)

    blurb = "The award comes first, so it can be spent at once. Any line can be withdrawn from the sheet."
    dialog = ActionDialog(desk, "Advancement", request, blurb, width=860, aside=True)
    dialog.add(row(captioned("LP to award to each", award), (captioned("Reason", reason), 1), gap=16), party)
    dialog.watch(award, reason, party, *baskets.values())
    dialog.open()
