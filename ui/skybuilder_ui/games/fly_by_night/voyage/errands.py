"""The forms of Go ashore, one for each errand."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skybuilder.basics.calls import Call
from skybuilder.games.fly_by_night.actions.port_call import (
    Dice,
    Mending,
    Purchase,
    Sale,
    haggle_hand,
    price_hand,
    repair_hand,
)
from skybuilder.games.fly_by_night.content import Item, Job
from skybuilder.games.fly_by_night.model import Ship, Skyfarer, awake
from skybuilder.games.fly_by_night.play.pools import Hand
from skybuilder.games.fly_by_night.play.selling import DEMAND, usual_demand
from skybuilder.games.fly_by_night.play.shopping import haggling_action
from skybuilder.games.fly_by_night.stats import Action
from skybuilder.play.script import Play
from skybuilder.play.steps import Pool
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.widgets.dice import DiceEntry
from skybuilder_ui.widgets.fields import Choice, Stepper, Tick
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.rows import Rows
from skybuilder_ui.widgets.text import Label, hint

Form = TypeVar("Form", bound=QWidget)


class Errand(QWidget, Generic[Form]):
    """A tick that unfolds its form."""

    def __init__(self, text: str, note: str, form: Form) -> None:
        super().__init__()
        self.tick, self.form = Tick(text), form
        self.note = Label(note, "muted")
        self.setLayout(column(row(self.tick, None, self.note), form, gap=5))
        form.hide()
        self.tick.edited.connect(lambda _: form.setVisible(self.tick.value))


class _PoolEntry(QWidget):
    """Dice for a hand that may change. Another pool clears them."""

    edited = Signal(object)

    def __init__(self, desk: CrewDesk, name: str) -> None:
        super().__init__()
        self._desk, self._name, self._parts = desk, name, hint()
        self._rows: Rows[Pool] = Rows(self._build)
        self.setLayout(column(self._parts, self._rows, gap=3))

    def _build(self, pool: Pool) -> QWidget:
        self._entry = DiceEntry(self._name, self._desk.rng, pool.dice, pool.need)
        self._entry.edited.connect(self.edited.emit)
        return self._entry

    def dice(self, hand: Hand, *, exact: bool = False) -> Dice:
        """Shows that hand, and gives what has been thrown for it."""
        self._parts.say(", ".join(hand.parts) + (": the lower of two" if hand.size <= 0 else ""))
        self._rows.show_all([hand.pool(exact=exact)])
        faces = self._entry.faces
        return faces if isinstance(faces, Call) else list(faces or ())


def _hands(desk: CrewDesk, name: str, rating: Callable[[Skyfarer], int]) -> Choice[str]:
    """The ablest first."""
    return Choice(name, {who.id: who.title for who in sorted(awake(desk.campaign), key=rating, reverse=True)})


class RepairForm(QWidget):
    edited = Signal(object)

    def __init__(self, desk: CrewDesk, clock: str, name: str) -> None:
        super().__init__()
        self._clock, self._dice = clock, _PoolEntry(desk, name)
        self._by = _hands(desk, f"{name}: who repairs", lambda who: who.rating(Action.TINKER))
        self.setLayout(column(row(Label("Who repairs"), self._by, None), self._dice, gap=5))
        for control in (self._by, self._dice):
            control.edited.connect(self.edited.emit)

    def value(self, play: Play) -> Mending:
        by = self._by.value
        return Mending(clock=self._clock, by=by, dice=self._dice.dice(repair_hand(play, by)))


class SuppliesForm(QWidget):
    edited = Signal(object)

    def __init__(self, desk: CrewDesk, ship: Ship) -> None:
        super().__init__()
        lot = desk.campaign.rules.supply_lot
        self._units = Stepper("How many", 1, lot, min(lot, ship.cargo_space - ship.load))
        self._by = _hands(desk, "Who shops", lambda who: who.rating(haggling_action(who)))
        self._price = _PoolEntry(desk, "Price")
        self._haggle = Errand("Haggle", "Half price on a 4 or more", _PoolEntry(desk, "Haggle"))
        order = row(Label("How many"), self._units, None, Label("Who shops"), self._by)
        self.setLayout(column(order, self._price, self._haggle, gap=5))
        for control in (self._units, self._by, self._price, self._haggle.tick, self._haggle.form):
            control.edited.connect(self.edited.emit)

    def value(self, play: Play) -> Purchase:
        by, price = self._by.value, self._price.dice(price_hand(), exact=True)
        haggle = self._haggle.form.dice(haggle_hand(play, by)) if self._haggle.tick.value else None
        return Purchase(units=self._units.value, by=by, price=price, haggle=haggle)


class SaleForm(QWidget):
    edited = Signal(object)

    def __init__(self, desk: CrewDesk, item: Item) -> None:
        super().__init__()
        self._item, self._demand = item, Choice(f"Demand for {item.name}", DEMAND)
        self._demand.set_value(usual_demand(item))
        self._by = _hands(desk, f"Who sells {item.name}", lambda who: who.rating(haggling_action(who)))
        self._price = _PoolEntry(desk, "Worth")
        self._haggle = Errand("Haggle", "All its worth on a 4 or more, not half", _PoolEntry(desk, "Haggle"))
        terms = row(Label("Demand"), self._demand, None, Label("Who sells"), self._by)
        self.setLayout(column(terms, self._price, self._haggle, gap=5))
        for control in (self._demand, self._by, self._price, self._haggle.tick, self._haggle.form):
            control.edited.connect(self.edited.emit)

    def value(self, play: Play) -> Sale:
        by, demand = self._by.value, self._demand.value
        price = self._price.dice(price_hand(demand), exact=True)
        haggle = self._haggle.form.dice(haggle_hand(play, by)) if self._haggle.tick.value else None
        return Sale(item=self._item.id, demand=demand, by=by, price=price, haggle=haggle)


class JobForm(QWidget):
    edited = Signal(object)

    def __init__(self, jobs: list[Job]) -> None:
        super().__init__()
        self._jobs, self._about = jobs, hint()
        self._choice = Choice(
            "Job", {place: f"{job.name} · {job.pay} coin" for place, job in enumerate(jobs)}
        )
        self.setLayout(column(self._choice, self._about, gap=5))
        self._choice.edited.connect(self.edited.emit)

    def value(self) -> Job:
        job = self._jobs[self._choice.value]
        self._about.say(job.text)
        return job
