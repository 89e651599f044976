"""What a running encounter puts around the dice tray."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QSizePolicy

from skybuilder.basics.words import first_name, name_within
from skybuilder.model.board import Encounter
from skybuilder.model.campaign import Character, Record
from skybuilder.play import encounters, offers
from skybuilder.play.lineup import Entrant, up_next
from skybuilder.play.rules import play_rules
from skybuilder_ui.play.acting_panel import ActingPanel
from skybuilder_ui.play.watch_card import WatchCard
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.view import AroundDice
from skybuilder_ui.widgets.buttons import Button, MenuItems
from skybuilder_ui.widgets.layout import boxed, column, row

NEXT_KEY, PREVIOUS_KEY = "N", "Shift+N"
_LONGEST_NAME = 12  # What the button has room for.


def _short_name(record: Record) -> str:
    """As in the strip: "Anouk", or "Raider 2"."""
    name = first_name(record.title) if isinstance(record, Character) and record.name else record.title
    return name_within(name, _LONGEST_NAME)


class EncounterRail:
    def __init__(self, desk: AnyDesk, extra: Callable[[str], MenuItems]) -> None:
        """`extra` gives the encounter's own items for the menu of the record with that id."""
        self._desk = desk
        self._has_turns = play_rules(desk.campaign.game).turns is not None
        self.acting, self._watch = ActingPanel(desk, extra), WatchCard(desk)
        self._next = Button("", self.next_turn)
        self._next.setProperty("tone", "accent")
        self._next.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._previous = Button("", self.previous_turn, icon="chevron-left")
        self._previous.rename("Previous turn", f"Previous turn ({PREVIOUS_KEY}). It only moves the marker.")
        below = boxed(column(self._watch, row(self._previous, (self._next, 1), gap=6), gap=6))
        self.parts = AroundDice(self.acting, below if self._has_turns else None)

    def show_lineup(self, encounter: Encounter, entrants: Sequence[Entrant]) -> None:
        self.acting.show_record(encounter.in_focus)
        if not self._has_turns:
            return
        self._watch.refresh()
        self._previous.setEnabled(bool(encounter.order))
        step, following = "Next turn" if encounter.order else "Set turn order", up_next(entrants, encounter)
        words = (
            f"{step}: {_short_name(following)}" if following else "Next round" if encounter.order else step
        )
        self._next.setText(f"{words} ({NEXT_KEY})")
        self._next.rename(step, f"{words} ({NEXT_KEY})")

    def next_turn(self) -> None:
        if roll := offers.order_due(self._desk.table):
            if not (self._desk.in_tray and self._desk.in_tray.request == roll.request):
                self._desk.roll(roll)
        else:
            self._desk.send(encounters.next_turn.request(), self._next)

    def previous_turn(self) -> None:
        self._desk.send(encounters.previous_turn.request(), self._next)
