"""A character's advances."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from skybuilder.engine.action import Request
from skybuilder.games.fly_by_night.actions.crew import withdraw_advance
from skybuilder.games.fly_by_night.model import Advance, Skyfarer
from skybuilder_ui.games.fly_by_night.desk import CrewDesk
from skybuilder_ui.games.fly_by_night.launch import plan_dialog
from skybuilder_ui.views.advances import (
    advance_line,
    plan_button,
    plan_card,
    withdraw_button,
    withdraw_command,
)
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import MenuItem, MenuItems
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.layout import column

_REFUND = "The XP that was paid for it comes back."


class Advances(RecordView[Skyfarer, CrewDesk]):
    def __init__(self, desk: CrewDesk, *corner: QWidget) -> None:
        super().__init__(desk)
        taken = self.rows(lambda who: who.advances, self._line, empty="None yet. A full XP clock brings one.")
        card = Card("Advances", taken, corner=(plan_button(self, plan_dialog), *corner), icon="trending-up")
        self.setLayout(column(card, plan_card(self, plan_dialog), gap=10))

    def commands(self) -> MenuItems:
        yield from super().commands()
        yield MenuItem("Plan an advance…", lambda: plan_dialog(self.desk, self.record_id))
        for taken in self.subject.advances:
            yield withdraw_command(self.desk, taken.label, self._withdrawal(taken), _REFUND)

    def _withdrawal(self, taken: Advance) -> Callable[[], Request[None]]:
        return lambda: withdraw_advance.request(self.record_id, taken.id)

    def _line(self, taken: Advance) -> QWidget:
        button = withdraw_button(self.desk, taken.label, self._withdrawal(taken), _REFUND)
        return advance_line(taken.label, button, detail=taken.about)
