"""Writing or editing a weapon, a possession or a wound."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.games.nightsky.content import (
    Attribute,
    Carried,
    DefenceEffect,
    Effect,
    Points,
    RollEffect,
    Strike,
    Weapon,
    Wound,
)
from skybuilder_ui.games.nightsky.desk import NightDesk
from skybuilder_ui.views.entries import kind_of
from skybuilder_ui.views.entry_form import EntryForm
from skybuilder_ui.widgets.dialog import Dialog, required
from skybuilder_ui.widgets.fields import LineField, Stepper, Tick, captioned
from skybuilder_ui.widgets.layout import boxed, column, grid, row
from skybuilder_ui.widgets.model_form import Control
from skybuilder_ui.widgets.text import Label, hint


class _StrikeForm(Control[Strike | None]):
    def __init__(self, title: str, measure: str, strike: Strike | None) -> None:
        super().__init__()
        self._title, self._used = title, Tick(title, strike is not None)
        self._metres = Stepper(measure, 1, 999)
        self._metres.set_value(strike.metres if strike else 1)
        self._wound = LineField(f"{title} wound", "wound", strike.wound if strike else "")
        self._worse = LineField(f"{title} worse wound", "worse wound, if any", strike.worse if strike else "")
        caption = Label(f"{measure}, m", "muted")
        self._used.setFixedWidth(80)
        caption.setFixedWidth(90)
        figures = boxed(row(caption, self._metres, self._wound, self._worse))
        figures.setEnabled(self._used.value)
        self._used.edited.connect(figures.setEnabled)
        self.setLayout(row(self._used, (figures, 1)))

    @property
    def value(self) -> Strike | None:
        if not self._used.value:
            return None
        wound = required(self._wound.value, f"a {self._title.lower()} wound")
        return Strike(metres=self._metres.value, wound=wound, worse=self._worse.value.strip())


class _EffectsForm(Control[list[Effect]]):
    def __init__(self, effects: list[Effect]) -> None:
        super().__init__()
        self._tests = {attribute: Stepper(f"{attribute.title()} tests", -20, 20) for attribute in Attribute}
        self._defence = Stepper("Defence", -20, 20)
        for effect in effects:
            stepper = self._tests[effect.attribute] if isinstance(effect, RollEffect) else self._defence
            stepper.set_value(stepper.value + effect.amount)
        fields = [captioned(s.spin.accessibleName(), s) for s in (*self._tests.values(), self._defence)]
        advice = hint("Optional modifiers. Defence always counts; the others count where they fit the test.")
        self.setLayout(column(Label("Effects", "caps"), advice, grid(fields, 3, gap=8), gap=4))

    @property
    def value(self) -> list[Effect]:
        tests: list[Effect] = [RollEffect(attribute=a, amount=s.value) for a, s in self._tests.items()]
        return [effect for effect in (*tests, DefenceEffect(amount=self._defence.value)) if effect.amount]


class _LossesForm(Control[Points]):
    def __init__(self, lowers: Points) -> None:
        super().__init__()
        self._points = {each: Stepper(f"Lowers {each}", 0, 99, lowers.get(each, 0)) for each in Attribute}
        fields = [captioned(attribute.title(), stepper) for attribute, stepper in self._points.items()]
        advice = hint("Taken as the wound is suffered, and given back as it heals, if the house rule is on.")
        self.setLayout(column(Label("Lowers", "caps"), advice, grid(fields, 3, gap=8), gap=4))

    @property
    def value(self) -> Points:
        return {attribute: stepper.value for attribute, stepper in self._points.items() if stepper.value}


def write_entry(
    desk: NightDesk,
    near: QWidget,
    thing: Carried,
    save: Callable[[Carried], object],
    new: bool,
) -> Dialog:
    own: dict[str, QWidget] = {"effects": _EffectsForm(thing.effects)}
    if isinstance(thing, Weapon):
        own["melee"] = _StrikeForm("Melee", "Reach", thing.melee)
        own["ranged"] = _StrikeForm("Ranged", "Increment", thing.ranged)
    if isinstance(thing, Wound):
        own["lowers"] = _LossesForm(thing.lowers)
    kind = kind_of(desk.campaign.game, type(thing))
    return EntryForm(kind, thing, desk.content, own=own, columns=2).open(near, save, new)
