"""LP earned and spent."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import dotted, signed
from skybuilder.games.skys_limit import scores, wording
from skybuilder.games.skys_limit.actions.ledger import withdraw
from skybuilder.games.skys_limit.model import LedgerLine, Traveller
from skybuilder_ui.games.skys_limit import launch
from skybuilder_ui.games.skys_limit.desk import VoyageDesk
from skybuilder_ui.views.advances import (
    advance_line,
    plan_button,
    plan_card,
    withdraw_button,
    withdraw_command,
)
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import Button, MenuItem, MenuItems
from skybuilder_ui.widgets.cards import Card
from skybuilder_ui.widgets.layout import column
from skybuilder_ui.widgets.text import Label

_RECENT = 8
_BLURB = "The line leaves the ledger. What depended on it stays, flagged."


class Ledger(RecordView[Traveller, VoyageDesk]):
    def __init__(self, desk: VoyageDesk) -> None:
        super().__init__(desk)
        self._all = self.switch("Show all")
        lines = self.rows(
            lambda who: who.ledger[::-1][: None if self._all.isChecked() else _RECENT],
            self._line,
            empty=wording.NO_LEDGER,
            gap=3,
        )
        corner = (
            self.label(lambda who: f"{scores.lp(who, desk.campaign.rules)} LP to spend", "accent"),
            self.only_if(self._all, lambda who: len(who.ledger) > _RECENT),
            plan_button(self, launch.plan),
            Button("Award or spend…", lambda: launch.advance(desk, self.record_id), "small"),
        )
        card = Card(
            "LP ledger",
            lines,
            self.label(lambda who: wording.left_over(who, desk.campaign.rules), "small"),
            corner=corner,
            icon="trending-up",
        )
        self.setLayout(column(card, plan_card(self, launch.plan), gap=10))

    def commands(self) -> MenuItems:
        yield from super().commands()
        yield MenuItem("Plan a purchase…", partial(launch.plan, self.desk, self.record_id))
        who = self.subject
        for line in who.ledger[::-1]:
            what = dotted(wording.ledger_text(who, line), f"session {line.session}" if line.session else "")
            yield withdraw_command(self.desk, what, partial(withdraw.request, who.id, line.id), _BLURB)

    def _line(self, line: LedgerLine) -> QWidget:
        text = wording.ledger_text(self.subject, line)
        lp = Label(signed(line.lp), "good" if line.lp > 0 else "strong")
        lp.setFixedWidth(44)
        lp.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        what = self.label(lambda who: wording.ledger_text(who, line), "strong", wrap=True)
        when = Label(f"Session {line.session}" if line.session else "", "small")
        button = withdraw_button(self.desk, text, lambda: withdraw.request(self.record_id, line.id), _BLURB)
        return advance_line(what, when, button, lead=lp)
