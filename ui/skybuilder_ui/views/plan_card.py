"""A character's plan: its steps in order, how each stands, and the one that can be taken."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from skybuilder.app.actions import plans
from skybuilder.basics.words import shortened
from skybuilder.engine.plans import StepOutlook
from skybuilder.model.campaign import Character
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems, more_button, remove_button
from skybuilder_ui.widgets.cards import Card, frame
from skybuilder_ui.widgets.dialog import ClickShield
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.text import Label, badge

_STANDING = 140  # One width for the button and the words in its place, so that the prices line up.
_Line = tuple[int, StepOutlook, bool]  # Its number, and whether it is the last.


class PlanCard(RecordView[Character]):
    """`adding` is the game's button that plans another step."""

    def __init__(self, desk: AnyDesk, adding: QWidget) -> None:
        super().__init__(desk)
        self._lines: list[_Line] = []
        steps = self.rows(self._outlook, self._line, gap=4)
        more = more_button("the plan", lambda: [MenuItem("Clear the plan", self._clear)])
        note = Label("Changes nothing until it is taken", "small")
        self.setLayout(column(Card("Plan", steps, corner=(note, adding, more), icon="route")))

    def commands(self) -> MenuItems:
        for number, step, is_last in self._lines:
            what = shortened(step.label, 60)
            yield MenuItem(f"Plan {what} sooner", self._mover(step, -1), number > 1)
            yield MenuItem(f"Plan {what} later", self._mover(step, 1), not is_last)
            yield MenuItem(f"Remove {what} from the plan", partial(self._remove, step))

    def _outlook(self, who: Character) -> list[_Line]:
        planner = self.desk.table.game.planner
        steps = planner.outlook(who, self.desk.campaign) if planner else []
        self._lines = [(number, step, number == len(steps)) for number, step in enumerate(steps, 1)]
        return self._lines

    def _clear(self) -> None:
        self.desk.send(plans.clear_plan.request(self.record_id), self)

    def _remove(self, step: StepOutlook) -> None:
        self.desk.send(plans.remove_step.request(self.record_id, step.id), self)

    def _mover(self, step: StepOutlook, offset: int, near: QWidget | None = None) -> Callable[[], None]:
        return lambda: self.desk.send(plans.move_step.request(self.record_id, step.id, offset), near or self)

    def _take(self, step: StepOutlook, near: QWidget) -> None:
        ClickShield(self.window())  # The button of the step after it may come up under the pointer.
        request, taken = plans.take_next_step.request(self.record_id), shortened(step.label, 60)
        self.desk.send(request, near, lambda _: self.desk.say(f"Taken as planned: {taken}."))

    def _line(self, line: _Line) -> QWidget:
        number, step, is_last = line
        lead = Label(f"{number}.", "muted")
        lead.setFixedWidth(24)
        lead.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        words = column(Label(step.label, "strong", wrap=True), gap=0)
        parts = row(lead, (words, 1), badge(step.badge), Label(step.price, "small"), margin=(6, 3))
        if step.obstacle:
            words.addWidget(Label(step.standing, "danger", wrap=True))
        elif step.is_next:
            take = Button("Take the next", role="primary", help=f"Takes {step.label} for {step.price}")
            take.clicked.connect(lambda: self._take(step, take))
            take.setFixedWidth(_STANDING)
            parts.addWidget(take)
        else:
            standing = Label(step.standing, "muted" if step.needs else "good")
            standing.setFixedWidth(_STANDING)
            standing.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            parts.addWidget(standing)
        for arrow, word, offset, is_open in (("↑", "sooner", -1, number > 1), ("↓", "later", 1, not is_last)):
            button = Button(arrow, role="quiet", name=f"Plan {step.label} {word}")
            button.clicked.connect(self._mover(step, offset, button))
            button.setEnabled(is_open)
            parts.addWidget(button)
        parts.addWidget(remove_button(f"{step.label} from the plan", partial(self._remove, step)))
        return frame("alert" if step.obstacle else "chosen" if step.is_next else "inset", parts)
