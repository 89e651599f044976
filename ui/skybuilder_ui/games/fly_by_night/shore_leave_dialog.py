"""Shore leave."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skybuilder.basics.calls import Call, best_of
from skybuilder.basics.needs import Best
from skybuilder.engine.action import Request
from skybuilder.games.fly_by_night.actions.crew import take_shore_leave
from skybuilder.games.fly_by_night.inventory import funds
from skybuilder.games.fly_by_night.model import TERROR, Skyfarer
from skybuilder.games.fly_by_night.recovery import BestOf
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.party_picker import PartyPicker
from skybuilder_ui.widgets.dice import DiceEntry
from skybuilder_ui.widgets.fields import Stepper
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.marks import Dots
from skybuilder_ui.widgets.text import Label, hint


class LeaveForm(QWidget):
    """The coin that one of the crew spends, and its dice."""

    edited = Signal(object)

    def __init__(self, desk: CrewDesk, who: Skyfarer) -> None:
        super().__init__()
        coin = Stepper(f"{who.title}: coin", 1, 24, 1)
        entry = self._entry = DiceEntry(who.title, desk.rng, [6], Best())
        coin.edited.connect(lambda number: entry.set_dice([6] * number))
        self._desk, self._who_id, self._to_hand = desk, who.id, Label(role="muted")
        self._terror = Dots(f"{who.title}: terror", TERROR, size=12, tone="danger", editable=False)
        spend = row(Label("Terror", "small"), self._terror, None, Label("Spend"), coin, self._to_hand)
        self.setLayout(column(spend, entry, gap=6))
        for control in (coin, entry):
            control.edited.connect(self.edited.emit)
        self._show()
        desk.changed.connect(self._show)

    def _show(self) -> None:
        if isinstance(who := self._desk.find(self._who_id), Skyfarer):
            self._terror.set_value(who.terror)
            self._to_hand.setText(f"of {funds(self._desk.campaign, who)} coin")

    @property
    def value(self) -> list[int] | BestOf:
        shown = self._entry.faces
        return BestOf(len(self._entry.dice), best_of(shown)) if isinstance(shown, Call) else list(shown or ())


def shore_leave_dialog(desk: CrewDesk, only: str | None = None) -> None:
    forms: dict[str, LeaveForm] = {}

    def form(who: Skyfarer) -> QWidget:
        if who.down:
            return hint(who.down)
        if not who.terror:
            return hint("No terror to clear, so nothing is spent.")
        forms[who.id] = LeaveForm(desk, who)
        return forms[who.id]

    def request() -> Request[None]:
        return take_shore_leave.request({key: forms[key].value for key in party.ids if key in forms})

    party = PartyPicker(desk, only, form, below=True)
    ship = desk.campaign.world.launched
    source = "A purse is spent before the ship's coin." if ship else "Each pays from their purse."
    blurb = f"Roll a die for each coin. The highest clears that much terror, at 1 XP a tick. {source}"
    dialog = ActionDialog(desk, "Shore leave", request, blurb, width=900, aside=True)
    dialog.add(party)
    dialog.watch(party, *forms.values())
    dialog.open()
