"""What the end of a session offers for each faction: to move its standing, and to roll for its plans."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from skybuilder.app.actions.factions import MOST_PLAN_DICE, FactionMove, PlanThrow, end_session_with_factions
from skybuilder.app.catalogue import to_wire
from skybuilder.basics.errors import NotPossible
from skybuilder.basics.words import dotted, reading_order, signed
from skybuilder.engine.action import Request
from skybuilder.model.board import Clock
from skybuilder.model.notebook import STANDINGS, Page
from skybuilder.play.rules import play_rules
from skybuilder_ui.views.changes import ActionDialog
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.widgets import marks
from skybuilder_ui.widgets.buttons import Button, Segments
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.dice import DiceEntry
from skybuilder_ui.widgets.fields import Stepper
from skybuilder_ui.widgets.layout import column, fill, row
from skybuilder_ui.widgets.secret_mark import lock_mark
from skybuilder_ui.widgets.text import Label, hint


class _Plan(QWidget):
    """It is left as it is until its dice are rolled or typed."""

    def __init__(self, desk: AnyDesk, page_id: str, clock: Clock) -> None:
        super().__init__()
        self._page_id, self._clock = page_id, clock
        self._roll = roll = play_rules(desk.campaign.game).plan_roll
        self.pool = Stepper(f"Dice for {clock.name}", 0, MOST_PLAN_DICE, 1)
        self.entry = DiceEntry(clock.name, desk.rng, roll.dice(1), roll.need(1))
        self._pie = marks.Clock(clock.name, clock.size, size=32, editable=False)
        self._pie.tone = "secret" if clock.secret else "accent"
        self._outcome = Label(role="small")
        self.pool.edited.connect(lambda pool: self.entry.start_over(roll.dice(pool), roll.need(pool)))
        for control in (self.pool, self.entry):
            control.edited.connect(lambda _: self._show())
        state = row(self._outcome, *([lock_mark()] if clock.secret else []), None, gap=4)
        about = row(self._pie, (column(Label(clock.name, wrap=True), state, gap=0), 1))
        dice = [column(row(Label("Dice", "small"), self.pool, gap=4), None)] if roll.has_pool else []
        self.setLayout(row((column(about, None), 2), *dice, (column(self.entry, None), 3)))
        self._show()

    def _show(self) -> None:
        after, shown = self._clock.model_copy(), self.entry.faces
        after.tick(0 if shown is None else self._roll.segments(self.pool.value, shown))
        self._pie.set_value(after.filled, after.size)
        was = "" if shown is None else f"{self._clock.filled} → "
        self._outcome.setText(
            dotted(f"{was}{after.filled} of {after.size}", "Full" * (after.filled == after.size))
        )

    def throws(self) -> list[PlanThrow]:
        if self.entry.fault:
            raise NotPossible(f"{self._clock.name}: {self.entry.fault}")
        if (shown := self.entry.faces) is None:
            return []
        return [PlanThrow(page=self._page_id, clock=self._clock.id, pool=self.pool.value, shown=shown)]


class FactionOffers(QWidget):
    """For a dialog that ends a session: `join` it, and send what `around` makes of its request."""

    edited = Signal(object)

    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
        self._desk = desk
        self._scales: dict[str, tuple[int, Segments[int]]] = {}
        self._plans: dict[str, _Plan] = {}
        factions = sorted(desk.view.notebook.factions, key=lambda pair: reading_order(pair[0].name))
        cards = [self._card(page, faction.standing, faction.plans) for page, faction in factions]
        roll = play_rules(desk.campaign.game).plan_roll
        every = [Button("Roll for every plan", self._roll_all, "small", icon="dices")] if self._plans else []
        about = hint(f"{roll.standings} {roll.about if self._plans else ''}".strip())
        self.setLayout(column(row(Label("Factions", "caps"), None, *every), about, *cards, gap=6))

    def join(self, dialog: Dialog) -> None:
        """Adds nothing for a campaign without factions."""
        self.setParent(dialog)
        self.setVisible(bool(self._scales))
        dialog.add(self)
        if self._scales and dialog.blurb.text():
            dialog.blurb.say(f"{dialog.blurb.text()} Factions are further down.")
        if self._plans:
            dialog.widen(1000 if isinstance(dialog, ActionDialog) and dialog.has_aside else 720)
        if isinstance(dialog, ActionDialog):
            dialog.watch(self)

    def around(self, ending: Request[Any]) -> Request[Any]:
        """Raises `NotPossible` while typed dice cannot be read."""
        scales = self._scales.items()
        moves = [
            FactionMove(page=key, standing=scale.value) for key, (was, scale) in scales if scale.value != was
        ]
        throws = [throw for plan in self._plans.values() for throw in plan.throws()]
        return (
            end_session_with_factions.request(to_wire(ending), moves, throws) if moves or throws else ending
        )

    def _roll_all(self) -> None:
        for plan in self._plans.values():
            if plan.entry.faces is None:
                plan.entry.roll()

    def _card(self, page: Page, was: int, plans: list[str]) -> QWidget:
        desk, factions = self._desk, self._desk.table.game.factions
        scale = Segments(STANDINGS, was, f"{factions.standing_label} with {page.name}")
        outcome = Label(role="small")

        def show(now: int) -> None:
            outcome.say(dotted(f"{signed(was)} → {signed(now)}" * (now != was), factions.regard(now)))

        show(was)
        scale.picked.connect(show)
        scale.picked.connect(self.edited)
        self._scales[page.id] = was, scale
        name = row(
            *([] if page.is_known else [lock_mark()]), (Label(page.name, "strong", wrap=True), 1), gap=4
        )
        lines = column(row((name, 1), outcome, scale), gap=6, margin=(10, 6))
        for clock in desk.campaign.board.clocks:
            if clock.id in plans and clock.id not in self._plans and clock.filled < clock.size:
                plan = self._plans[clock.id] = _Plan(desk, page.id, clock)
                for control in (plan.pool, plan.entry):
                    control.edited.connect(self.edited)
                fill(lines, plan)
        return frame("card", lines)


def end_dialog(desk: AnyDesk, ending: Request[Any]) -> None:
    """For a game whose sessions end with no steps of its own."""
    offers = FactionOffers(desk)
    title = ending.title(desk.campaign)
    dialog = ActionDialog(desk, title, lambda: offers.around(ending), confirm="End session")
    offers.join(dialog)
    dialog.open()
