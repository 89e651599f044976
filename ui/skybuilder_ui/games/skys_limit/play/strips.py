"""What the GM watches of a character or an NPC, on the table and in an encounter."""

from PySide6.QtWidgets import QLayout, QWidget

from skybuilder.basics.words import dotted
from skybuilder.games.skys_limit import arms, scores
from skybuilder.games.skys_limit.actions.abilities import usable, use_ability
from skybuilder.games.skys_limit.actions.health import Vital, reading, set_gauge
from skybuilder.games.skys_limit.content import Ability
from skybuilder.games.skys_limit.model import Being
from skybuilder.games.skys_limit.play import attacks, spells
from skybuilder.play.script import Roll
from skybuilder_ui.games.skys_limit import launch
from skybuilder_ui.games.skys_limit.conditions import Trouble, trouble_chip, troubles
from skybuilder_ui.games.skys_limit.desk import B, VoyageDesk
from skybuilder_ui.games.skys_limit.figures import show_meter
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.fields import Stepper
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.marks import Meter, Tone
from skybuilder_ui.widgets.text import Label

_Chip = tuple[str] | Ability | Trouble | None  # A tuple names a roll, and None adds a condition.


def _rolls(who: Being) -> dict[str, Roll]:
    return attacks.attacks(who) | {spell.name: spells.cast(who.id, spell) for spell in who.spells}


class Strip(RecordView[B, VoyageDesk]):
    def __init__(self, desk: VoyageDesk) -> None:
        super().__init__(desk)
        self.setLayout(self._lay_out())

    def _lay_out(self) -> QLayout:
        desk = self.desk
        health = self._gauge("HP", "danger")
        magic = self._gauge("MP", "accent")
        self.only_if(magic, lambda who: scores.max_mp(who, desk.campaign.rules))
        hungry = self.label(lambda who: "Hungry" if scores.hungry(who) else "", "danger")
        numbers = row(health, magic, (self.label(self._guard, "muted"), 1), hungry, gap=14)
        chips = self.rows(self._chips, self._chip, wrap=True, gap=4)
        return column(numbers, chips, gap=5)

    def _gauge(self, name: Vital, tone: Tone) -> QWidget:
        meter, number = Meter(name, tone), Stepper(name, 0, 999)
        meter.setFixedWidth(56)

        def change(value: int) -> None:
            self.desk.send(set_gauge.request(self.record_id, name, value), number)
            self.refresh()  # A number past the maximum changes nothing, and must not stay in view.

        def show(who: Being) -> None:
            now, most = reading(who, self.desk.campaign.rules, name)
            number.set_value(now)
            show_meter(meter, name, now, most)
            total.setText(f"of {most}")

        total = Label(role="small")
        total.setMinimumWidth(34)
        number.edited.connect(change)
        return self.bind(boxed(row(Label(name, "caps"), number, total, meter, gap=5)), show)

    def _guard(self, who: Being) -> str:
        return dotted(f"Armour {scores.armour(who)}", arms.defence_text(who, self.desk.content))

    def _chips(self, who: Being) -> list[_Chip]:
        ready = usable(who) if self.desk.campaign.board.running else []
        return [*((name,) for name in _rolls(who)), *ready, *troubles(who), None]

    def _chip(self, each: _Chip) -> QWidget:
        if each is None:
            return Button(
                "+ Condition",
                lambda: launch.add_condition(self.desk, self.record_id),
                "chip",
                name="Add a condition…",
            )
        if isinstance(each, Ability):
            action = Button(
                f"Use {each.name}",
                lambda: self.desk.send(use_ability.request(self.record_id, each.id), self),
                "small",
                help=each.text,
            )
        elif isinstance(each, tuple):
            action = self.roller(each[0], lambda who: _rolls(who)[each[0]], "small")
        else:
            return trouble_chip(self, each)
        return self.bind(
            action, lambda who: action.setEnabled(not scores.is_down(who, self.desk.campaign.rules))
        )
