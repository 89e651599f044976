"""Rest and growth: new values and healed wounds at the referee's word, and why."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skybuilder.games.nightsky.actions.rests import Share, given_back, rest, restored
from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.model import Adventurer
from skybuilder.games.nightsky.wording import REASON_PROMPT, against_rolled
from skybuilder_ui.games.nightsky.desk import NightDesk
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.party_picker import PartyPicker
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.fields import LineField, Stepper, Tick, captioned
from skybuilder_ui.widgets.layout import boxed, column, flow, grid, row
from skybuilder_ui.widgets.text import Label


class _ShareForm(QWidget):
    """What one character's attributes become, and which wounds go."""

    edited = Signal(object)

    def __init__(self, hero: Adventurer) -> None:
        super().__init__()
        self._hero = hero
        self.scores = {a: Stepper(f"{hero.title}: {a}") for a in Attribute if a in hero.rolls}
        self.wounds = {w.id: Tick(f"Heal {w.name}", name=f"{hero.title}: heal {w.name}") for w in hero.wounds}
        self._healed: set[str] = set()
        for tick in self.wounds.values():
            tick.edited.connect(self._follow_wounds)
        cells = []
        for attribute, stepper in self.scores.items():
            stepper.set_value(hero.current(attribute))
            rolled = Label(against_rolled(hero, attribute), "small")
            cells.append(boxed(column(Label(attribute, "caps"), stepper, rolled, gap=1)))
        controls: list[Stepper | Tick] = [*self.scores.values(), *self.wounds.values()]
        for control in controls:
            control.edited.connect(self.edited.emit)
        self.setLayout(column(grid(cells, 5, gap=4), flow(*self.wounds.values()), gap=4))

    def share(self) -> Share:
        values = {attribute: stepper.value for attribute, stepper in self.scores.items()}
        return Share(values=values, healed=[wound for wound, tick in self.wounds.items() if tick.value])

    def _follow_wounds(self) -> None:
        """A wound that is ticked gives back what it took, but never so as to make growth."""
        hero, before, self._healed = self._hero, self._healed, set(self.share().healed)
        for attribute, stepper in self.scores.items():
            returned = given_back(hero, attribute, self._healed)
            most = max(stepper.value, hero.best(attribute), hero.current(attribute) + returned)
            stepper.set_value(min(most, stepper.value + returned - given_back(hero, attribute, before)))

    def restore(self) -> None:
        for attribute, stepper in self.scores.items():
            stepper.set_value(max(stepper.value, restored(self._hero, attribute, self._healed)))

    def heal(self) -> None:
        for tick in self.wounds.values():
            tick.set_value(True)
        self._follow_wounds()


def rest_and_growth(desk: NightDesk, only: str | None = None) -> None:
    who = PartyPicker(desk, only, _ShareForm, below=True)
    shares = who.options
    reason = LineField("Reason", REASON_PROMPT)

    def for_all(text: str, apply: Callable[[_ShareForm], None], help: str) -> Button:
        def run() -> None:
            for share in filter(_ShareForm.isEnabled, shares.values()):
                apply(share)
            dialog.update_preview()

        return Button(text, run, help=help)

    blurb = (
        "NightSky leaves both to the referee. Whatever lifts an attribute past its best is lasting growth."
    )
    dialog = ActionDialog(
        desk,
        "Rest and growth",
        lambda: rest.request(reason.value, who.each(_ShareForm.share)),
        blurb,
        width=980,
        aside=True,
    )
    best = "Back up to the roll, plus any growth, less what unhealed wounds have taken"
    restore = for_all("Restore attributes", _ShareForm.restore, best)
    heal = for_all("Heal all wounds", _ShareForm.heal, "For everyone who is ticked")
    dialog.add(captioned("Reason", reason), row(restore, heal, None), who)
    dialog.watch(reason, who, *shares.values())
    dialog.open()
