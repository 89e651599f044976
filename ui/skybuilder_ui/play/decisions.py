"""What must be settled before a fight, a rest or a session is over, such as the fate of the dying."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QWidget

from skybuilder.engine.action import Request
from skybuilder.play import offers
from skybuilder.play.rules import Decision, Outcomes
from skybuilder.play.script import Roll
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets.buttons import Button, Segments
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.text import Label


class Decisions(QWidget):
    """A line of a dialog for each decision. No outcome is chosen until the user chooses it."""

    edited = Signal(object)

    def __init__(self, desk: AnyDesk, also: str = "") -> None:
        """`also` is the id of someone to ask about besides those present."""
        super().__init__()
        self._desk = desk
        self._choices: list[tuple[Decision, Segments[str]]] = []
        self.setLayout(column(*map(self._line, offers.decisions(desk.table, desk.viewer, also)), gap=5))

    def _line(self, decision: Decision) -> QWidget:
        name = decision.about.title
        choice = Segments(decision.outcomes, "", f"Outcome for {name}")
        choice.picked.connect(self.edited)
        self._choices.append((decision, choice))
        line = row((Label(decision.plight, "danger", wrap=True), 1), choice, margin=(10, 6))
        if roll := decision.roll:
            help = f"Closes this, and puts “{roll.title}” in the dice tray."
            line.addWidget(
                Button("Roll for it…", lambda: self._roll(roll), "quiet", name=f"Roll for {name}", help=help)
            )
        return frame("alert", line)

    def _roll(self, roll: Roll) -> None:
        dialog = self.window()
        assert isinstance(dialog, QDialog)
        dialog.reject()
        self._desk.roll(roll)

    @property
    def all_made(self) -> bool:
        return all(choice.value for _, choice in self._choices)

    @property
    def is_needed(self) -> bool:
        """Whether there is anything to decide."""
        return bool(self._choices)

    @property
    def outcomes(self) -> Outcomes:
        """Those chosen so far, for an action to give to `encounters.settle`."""
        return {decision.about.id: choice.value for decision, choice in self._choices if choice.value}


def decide_then(
    desk: AnyDesk,
    request: Callable[[Outcomes], Request[None]],
    near: QWidget,
    then: Callable[[None], object] | None = None,
) -> None:
    """As `Desk.send`, after asking for the outcomes of any open decisions."""
    decisions = Decisions(desk)
    if not decisions.is_needed:
        desk.send(request({}), near, then)
        return

    def commit() -> None:
        desk.send(request(decisions.outcomes), near, then)

    step = request({}).title(desk.campaign)
    blurb = "No more turns will pass, so first say how it ends for them."
    dialog = Dialog(desk.screen, step, blurb, confirm=step, on_confirm=commit, width=620)
    dialog.confirm.setEnabled(False)
    decisions.edited.connect(lambda _: dialog.confirm.setEnabled(decisions.all_made))
    dialog.add(decisions)
    dialog.open()
