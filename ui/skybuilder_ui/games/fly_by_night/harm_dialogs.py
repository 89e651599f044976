"""Taking harm and clearing it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import shortened
from skybuilder.engine.action import Request
from skybuilder.games.fly_by_night.actions.crew import Treatment, suffer_harm, treat_crew
from skybuilder.games.fly_by_night.model import Harm, Level, Skyfarer, awake
from skybuilder.games.fly_by_night.play.upkeep import treat_roll
from skybuilder.games.fly_by_night.recovery import (
    harm_warning,
    healing_action,
    pain_warning,
    soothers,
)
from skybuilder.games.fly_by_night.stats import Action, Stat
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.party_picker import PartyPicker
from skybuilder_ui.widgets.buttons import Segments, TextLink
from skybuilder_ui.widgets.fields import Choice, LineField, Stepper, Tick, captioned
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.text import Label, hint


def harm_dialog(desk: CrewDesk, who_id: str, stat: Stat = Stat.HEARTS, level: Level = Level.MINOR) -> None:
    stats = Segments({each: each.title() for each in Stat}, stat, "Stat")
    levels = Segments({each: each.title() for each in Level}, level, "Level")
    text, warning = (
        LineField("What it is", "Cracked ribs, shaken, a ringing in the ears…"),
        Label(role="danger", wrap=True),
    )

    def warn() -> None:
        warning.say(harm_warning(desk.campaign.character(who_id), stats.value, levels.value))

    dialog = ActionDialog(
        desk,
        "Take harm",
        lambda: suffer_harm.request(who_id, stats.value, levels.value, text.value),
        "Minor harm takes a die from what it hinders. With major harm, you need help to try.",
    )
    dialog.add(
        row(captioned("Stat", stats), captioned("Level", levels)), captioned("What it is", text), warning
    )
    for segments in (stats, levels):
        segments.picked.connect(warn)
    dialog.watch(stats, levels, text)
    warn()
    dialog.open()


class TreatmentForm(QWidget):
    """One patient's part of the dialog."""

    edited = Signal(object)

    def __init__(self, desk: CrewDesk, patient: Skyfarer, first: Harm | None, *, rolls: bool = True) -> None:
        """With `rolls` it offers a crewmate's roll instead, which closes the dialog."""
        super().__init__()
        self._patient = patient
        self._harm = Choice(f"{patient.title}: harm", {i: harm.label for i, harm in enumerate(patient.harm)})
        self._harm.set_value(patient.harm.index(first) if first in patient.harm else 0)
        self._fee = Stepper(f"{patient.title}: fee", 0, 24)
        self._soother = next(iter(soothers(desk.campaign, patient)), None)
        self._soothed = Tick(
            f"{shortened(self._soother.title, 28) if self._soother else ''} talks them through it", True
        )
        self._soothed.setAccessibleName(f"{patient.title} is soothed")
        fee = row(self._soothed, None, Label("Fee in coin", "small"), self._fee)
        healers = (
            self._healer(desk, mate, a)
            for mate in awake(desk.campaign)
            if rolls and (a := healing_action(mate))
        )
        self._warning = Label(role="danger", wrap=True)
        form = boxed(column(self._harm, fee, self._warning, *healers, gap=5))
        self.setLayout(column(form))
        if not patient.harm:
            form.hide()
            self.layout().addWidget(hint("Unhurt."))
        self._soothed.setVisible(self._soother is not None)
        for control in (self._harm, self._fee, self._soothed):
            control.edited.connect(self.edited.emit)
        self._soothed.edited.connect(self._warn)
        self._warn()

    @property
    def _voice(self) -> Skyfarer | None:
        return self._soother if self._soothed.value else None

    def _warn(self) -> None:
        self._warning.say(pain_warning(self._patient, self._voice))

    def _healer(self, desk: CrewDesk, healer: Skyfarer, action: Action) -> QWidget:
        def roll() -> None:
            self.window().close()
            desk.roll(treat_roll(healer.id, self._patient.id))

        return TextLink(
            f"Or {healer.title} rolls {action.title()} to treat {self._patient.title}", roll, "accent"
        )

    @property
    def value(self) -> Treatment | None:
        """None for someone who is unhurt."""
        if not self._patient.harm:
            return None
        return Treatment(
            harm=self._patient.harm[self._harm.value], fee=self._fee.value, soothed=self._soothed.value
        )


def clear_harm_dialog(desk: CrewDesk, only: str | None = None, first: Harm | None = None) -> None:
    def request() -> Request[None]:
        return treat_crew.request(
            {key: care for key, care in party.each(lambda form: form.value).items() if care}
        )

    party: PartyPicker[Skyfarer, TreatmentForm] = PartyPicker(
        desk, only, lambda who: TreatmentForm(desk, who, first), below=True
    )
    blurb = "Care for body or soul clears one harm, and adds 3 terror."
    dialog = ActionDialog(desk, "Clear harm", request, blurb, width=920, aside=True)
    dialog.add(party)
    dialog.watch(party, *party.options.values())
    dialog.open()
