"""HP, MP, armour, hunger and conditions."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.games.skys_limit import scores
from skybuilder.games.skys_limit.actions.health import Vital, change_gauge, have_meal, reading
from skybuilder.games.skys_limit.model import Being, Rules
from skybuilder.games.skys_limit.vital_notes import hp_note, meal_note, mp_note
from skybuilder_ui.games.skys_limit import launch
from skybuilder_ui.games.skys_limit.conditions import trouble_chip, troubles
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.games.skys_limit.figures import show_figure, show_meter
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.dialog import enter_typing
from skybuilder_ui.widgets.fields import Stepper
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.marks import Meter, Tone
from skybuilder_ui.widgets.text import Label


class Vitals(RecordView[Being, VoyageDesk]):
    def __init__(self, desk: VoyageDesk) -> None:
        super().__init__(desk)
        health = self._gauge("HP", "danger", hp_note)
        magic = self._gauge("MP", "accent", mp_note)
        self.setLayout(row((health, 1), (magic, 1), (self._body(), 1), gap=10))

    @property
    def _rules(self) -> Rules:
        return self.desk.campaign.rules

    def _gauge(self, name: Vital, tone: Tone, note: Callable[[Being, Rules], str]) -> QWidget:
        meter, amount = Meter(name, tone), Stepper(f"{name} amount", 1, 999, 1)

        def change(sign: int) -> None:
            enter_typing()
            self.desk.send(change_gauge.request(self.record_id, name, sign * amount.value), amount)

        def show(who: Being) -> None:
            now, most = reading(who, self._rules, name)
            show_meter(meter, name, now, most)
            show_figure(number, name, now)
            total.setText(f"of {most}")

        number, total = Label(role="number"), Label(role="muted")
        self.bind(meter, show)
        lose = Button("Lose", lambda: change(-1), "small", name=f"Lose {name}")
        regain = Button("Regain", lambda: change(1), "small", name=f"Regain {name}")
        return Card(
            name,
            meter,
            row(lose, None, amount, None, regain, gap=2),
            self.label(lambda who: note(who, self._rules), "small", wrap=True),
            corner=(number, total),
            icon="heart" if name == "HP" else "zap",
        )

    def _body(self) -> QWidget:
        def eat() -> None:
            self.desk.send(have_meal.request(self.record_id), feed)

        feed: Button = Button(
            "Have a meal", eat, "small", help="A meal that is not from the pack", icon="utensils"
        )
        fed = Label(role="small")
        self.bind(
            fed, lambda who: fed.say(meal_note(who, self._rules), "danger" if scores.hungry(who) else "small")
        )
        chips = self.rows(
            troubles,
            lambda each: trouble_chip(self, each),
            empty="No drink, poison or injury.",
            wrap=True,
            gap=4,
        )
        return Card(
            "Conditions",
            chips,
            row((fed, 1), self.only_if(feed, scores.needs_food), gap=4),
            corner=(
                Button(
                    "Add…",
                    lambda: launch.add_condition(self.desk, self.record_id),
                    "small",
                    name="Add a condition…",
                    icon="plus",
                ),
            ),
            icon="thermometer",
        )
