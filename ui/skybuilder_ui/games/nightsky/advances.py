"""The list of rests and growth, each of which can be withdrawn."""

from functools import partial

from PySide6.QtWidgets import QWidget

from skybuilder.basics.words import dotted
from skybuilder.games.nightsky.actions.rests import withdraw
from skybuilder.games.nightsky.model import Adventurer, Change
from skybuilder.games.nightsky.wording import NO_CHANGES, what_changed
from skybuilder_ui.games.nightsky.desk import NightDesk
from skybuilder_ui.views.advances import advance_line, withdraw_button, withdraw_command
from skybuilder_ui.views.view import RecordView
from skybuilder_ui.widgets.buttons import MenuItems
from skybuilder_ui.widgets.cards import Card

_BLURB = "Its changes are taken back, wounds included. Later ones stand."


def withdrawals(view: RecordView[Adventurer, NightDesk]) -> MenuItems:
    """For Ctrl+K, newest first."""
    for change in view.subject.changes[::-1]:
        what = dotted(change.reason, what_changed(change))
        yield withdraw_command(view.desk, what, partial(withdraw.request, view.record_id, change.id), _BLURB)


def advances_card(view: RecordView[Adventurer, NightDesk], *corner: QWidget) -> QWidget:
    def line(change: Change) -> QWidget:
        button = withdraw_button(
            view.desk, change.reason, lambda: withdraw.request(view.record_id, change.id), _BLURB
        )
        detail = dotted(f"Session {change.session}" if change.session else "", what_changed(change))
        return advance_line(change.reason, button, detail=detail)

    return Card(
        "Rest and growth",
        view.rows(lambda hero: hero.changes[::-1], line, empty=NO_CHANGES),
        corner=corner,
        icon="moon",
    )
