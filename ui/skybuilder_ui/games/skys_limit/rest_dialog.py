"""Rest or pass time."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from skybuilder.engine.action import Request
from skybuilder.games.skys_limit.actions.calendar import pass_time, set_time
from skybuilder.games.skys_limit.hours import ABOUT_RESTS, LONGEST_SPAN, MEAL_NAMES, Meals, usual_spans
from skybuilder.games.skys_limit.model import DAY, PERIOD, Calendar, Traveller
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.party_picker import PartyPicker
from skybuilder_ui.widgets.buttons import chip
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.fields import Choice, Stepper, captioned
from skybuilder_ui.widgets.layout import column, flow, row
from skybuilder_ui.widgets.marks import Clock
from skybuilder_ui.widgets.text import Label, hint


def rest_or_pass_time(desk: VoyageDesk, only: str | None = None) -> None:
    now = desk.campaign.world

    def meal(who: Traveller) -> Choice[Meals]:
        choice = Choice(f"Meals for {who.title}", MEAL_NAMES)
        choice.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        choice.setMinimumWidth(0)  # Its own width then holds, and a long name gives way.
        return choice

    party = PartyPicker(desk, only, meal)
    meals = party.options
    awake, resting = (
        Stepper("Hours awake", 0, LONGEST_SPAN),
        Stepper("Hours of rest", 0, LONGEST_SPAN, PERIOD),
    )
    dial, until = Clock("Period", DAY // PERIOD, size=64, editable=False), Label(role="accent")
    dial.setFixedSize(dial.sizeHint())

    def request() -> Request[None]:
        later = Calendar(hours=now.hours + awake.value + resting.value)
        dial.set_value(later.period)
        dial.setAccessibleName(f"Period {later.period} of {DAY // PERIOD}")
        until.setText(f"{now}  →  {later}")
        return pass_time.request(awake.value, resting.value, party.each(lambda meal: meal.value))

    def preset(text: str, up: int, down: int) -> QWidget:
        def use() -> None:
            awake.set_value(up)
            resting.set_value(down)
            dialog.update_preview()

        return chip(text, use)

    presets = flow(*(preset(text, *span) for text, span in usual_spans(now).items()))
    dialog = ActionDialog(
        desk,
        "Rest or pass time",
        request,
        ABOUT_RESTS,
        width=860,
        aside=True,
    )
    hours = row(captioned("Hours awake", awake), captioned("Then hours of rest", resting), None, gap=24)
    others = hint(
        "Those who are not ticked stay awake, and eat their own food when hungry. NPCs recover too."
    )
    dialog.add(Card("The 30-hour day", row((column(hours, until), 1), dial), presets), party, others)
    dialog.watch(awake, resting, party, *meals.values())
    dialog.open()


def set_clock(desk: VoyageDesk) -> None:
    now = desk.campaign.world
    day, hour = Stepper("Day", 1, max(9999, now.day), now.day), Stepper("Hour", 0, DAY - 1, now.hours % DAY)

    def request() -> Request[None]:
        return set_time.request((day.value - 1) * DAY + hour.value)

    blurb = "For a story that is already under way. Nobody heals or grows hungry."
    dialog = ActionDialog(desk, "Set the clock", request, blurb, width=520)
    dialog.add(row(captioned("Day", day), captioned("Hour", hour), None, gap=24))
    dialog.watch(day, hour)
    dialog.open()
