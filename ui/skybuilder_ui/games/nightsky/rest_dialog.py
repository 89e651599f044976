"""Rest and growth: new values and healed wounds at the referee's word, and why."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skybuilder.games.nightsky.actions.rests import Share, followed, given_back, losses, rest, restored, usual
from skybuilder.games.nightsky.content import Attribute
from skybuilder.games.nightsky.model import Adventurer
from skybuilder.games.nightsky.wording import FOR_GOOD, REASON_PROMPT, against_rolled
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

    def __init__(self, desk: NightDesk, hero: Adventurer) -> None:
        super().__init__()
        self._desk, self._hero = desk, hero
        self.scores = {a: Stepper(f"{hero.title}: {a}") for a in Attribute if a in hero.rolls}
        self.wounds: dict[str, Tick] = {}
        self._healed: set[str] = set()
        self._ticks = flow()
        self._lasting = Tick(FOR_GOOD, name=f"{hero.title}: lost for good")
        self._lasting.edited.connect(self.edited.emit)
        self.edited.connect(self._offer_lasting)
        cells = []
        for attribute, stepper in self.scores.items():
            stepper.set_value(hero.current(attribute))
            stepper.edited.connect(self.edited.emit)
            rolled = Label(against_rolled(hero, attribute), "small")
            cells.append(boxed(column(Label(attribute, "caps"), stepper, rolled, gap=1)))
        self.setLayout(column(grid(cells, 5, gap=4), self._ticks, self._lasting, gap=4))
        self._lasting.hide()
        self._list_wounds()
        desk.changed.connect(self._follow_hero)

    def _list_wounds(self) -> None:
        hero = self._hero
        for gone in self.wounds.keys() - {wound.id for wound in hero.wounds}:
            self.wounds.pop(gone).deleteLater()
            self._healed.discard(gone)
        for wound in (each for each in hero.wounds if each.id not in self.wounds):
            tick = self.wounds[wound.id] = Tick(f"Heal {wound.name}", name=f"{hero.title}: heal {wound.name}")
            tick.edited.connect(self._follow_wounds)
            tick.edited.connect(self.edited.emit)
            self._ticks.addWidget(tick)

    def _usual(self, attribute: Attribute) -> int:
        return usual(self._hero, attribute, self._healed)

    def _follow_hero(self) -> None:
        """No value may take back what a phone changes meanwhile."""
        if isinstance(hero := self._desk.find(self._hero.id), Adventurer):
            was = {attribute: self._usual(attribute) for attribute in self.scores}
            self._hero = hero
            self._list_wounds()
            for each, stepper in self.scores.items():
                stepper.set_value(followed(hero, each, stepper.value, was[each], self._usual(each)))

    def share(self) -> Share:
        values = {attribute: stepper.value for attribute, stepper in self.scores.items()}
        healed = [wound for wound, tick in self.wounds.items() if tick.value]
        return Share(values=values, healed=healed, lasting=self._lasting.value)

    def _offer_lasting(self) -> None:
        share = self.share()
        self._lasting.setVisible(share.lasting or bool(losses(self._hero, share.values, share.healed)))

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
    who = PartyPicker(desk, only, partial(_ShareForm, desk), below=True)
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
    best = "Back up to their best, less what unhealed wounds have taken"
    restore = for_all("Restore attributes", _ShareForm.restore, best)
    heal = for_all("Heal all wounds", _ShareForm.heal, "For everyone who is ticked")
    dialog.add(captioned("Reason", reason), row(restore, heal, None), who)
    dialog.watch(reason, who, *shares.values())
    dialog.open()
