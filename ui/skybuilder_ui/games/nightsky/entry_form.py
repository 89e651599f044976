"""Writing or editing a weapon, a possession or a wound."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.games.nightsky.content import (
    Attribute,
    DefenceEffect,
    Effect,
    RollEffect,
    Strike,
    Thing,
    Weapon,
)
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.entries import OwnEntryForm, claimed, noun_of, open_form
from skybuilder_ui.widgets.dialog import required
from skybuilder_ui.widgets.fields import LineField, Stepper, Tick, captioned
from skybuilder_ui.widgets.layout import boxed, column, grid, row
from skybuilder_ui.widgets.text import Label, hint


class _StrikeForm(QWidget):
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

    def strike(self) -> Strike | None:
        if not self._used.value:
            return None
        wound = required(self._wound.value, f"a {self._title.lower()} wound")
        return Strike(metres=self._metres.value, wound=wound, worse=self._worse.value.strip())


class _WeaponForm(QWidget):
    def __init__(self, weapon: Weapon) -> None:
        super().__init__()
        self._melee = _StrikeForm("Melee", "Reach", weapon.melee)
        self._ranged = _StrikeForm("Ranged", "Increment", weapon.ranged)
        self._ammunition = LineField("Ammunition", "arrows, bolts… or none", weapon.ammunition)
        self._break = Stepper("Break test", 0, 40)
        self._break.set_value(weapon.break_target)
        self._natural = Tick("Part of the body, so it cannot be looted", weapon.natural)
        frailty = captioned("Break test", self._break, "To beat after a melee hit; 0 for none.")
        self.setLayout(
            column(
                self._melee,
                self._ranged,
                hint("Each full increment costs −2. Beating defence by 5 deals the worse wound."),
                grid((captioned("Ammunition", self._ammunition), frailty), 2),
                self._natural,
            )
        )

    def write(self, weapon: Weapon) -> None:
        weapon.melee, weapon.ranged = self._melee.strike(), self._ranged.strike()
        weapon.ammunition, weapon.break_target = self._ammunition.value.strip(), self._break.value
        weapon.natural = self._natural.value


class _EffectsForm(QWidget):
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

    def effects(self) -> list[Effect]:
        tests: list[Effect] = [RollEffect(attribute=a, amount=s.value) for a, s in self._tests.items()]
        return [effect for effect in (*tests, DefenceEffect(amount=self._defence.value)) if effect.amount]


def write_entry(
    desk: AnyDesk, near: QWidget, thing: Thing, save: Callable[[Thing], object], new: bool
) -> None:
    form, effects = OwnEntryForm(thing.name, thing.text), _EffectsForm(thing.effects)
    arms = _WeaponForm(thing) if isinstance(thing, Weapon) else None

    def confirm() -> None:
        written = thing.clone()
        written.name, written.text, written.effects = form.name, form.text, effects.effects()
        if arms and isinstance(written, Weapon):
            arms.write(written)
        save(claimed(written, thing))

    open_form(near, noun_of(desk, type(thing)), new, confirm, *filter(None, (form, arms, effects)))
