"""The line at the foot of the window while it listens: who is there, what they did, and who is rolling."""

from collections import deque
from collections.abc import Callable, Iterator

from PySide6.QtWidgets import QFrame, QSizePolicy

from skybuilder.app.screenful import roll_of
from skybuilder.basics.words import count, dotted, in_lines, listed, shortened
from skybuilder.journal.entry import JournalEntry
from skybuilder.model.viewer import PLAYERS
from skybuilder.phones.room import Move
from skybuilder_ui.inviting.invitation import Invitation
from skybuilder_ui.widgets.announcing import announce
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.layout import row
from skybuilder_ui.widgets.showing import set_shown
from skybuilder_ui.widgets.text import IconLabel, Label, set_role, tip

_REMEMBERED, _LONGEST = 8, 110


def _outcome(entry: JournalEntry, mover: str) -> Iterator[str]:
    yield from (each.faces for each in entry.throws)
    yield from [roll.outcome] if (roll := roll_of(entry)) else entry.verdicts[:1]
    for changes in entry.changes:
        whose = "" if changes.id == mover else changes.title
        yield from (f"{whose} {each.label} {each.outcome}".strip() for each in changes.differences)


class PhonesStrip(QFrame):
    """Its height never changes, so that no move shifts the page. It tells only what players may read."""

    def __init__(
        self,
        invitation: Invitation,
        invite: Callable[[], object],
        undo: Callable[[], object],
        show_asks: Callable[[], object],
    ) -> None:
        super().__init__()
        set_role(self, "foot")
        self._invitation = invitation
        self._moves: deque[tuple[Move, str]] = deque(maxlen=_REMEMBERED)  # The latest first, with its words.
        self._state = Button("", invite, "small", name="Phones", icon="wifi")
        self._undo = Button("Undo", undo, "small", name="Undo the player’s move", icon="undo-2")
        self._latest, self._earlier = Label(role="strong"), Label(role="small")
        self._earlier.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._rolling = IconLabel("", "dices", "pointed")
        self._asks = Button("", show_asks, "small", name="Show what players ask", icon="hand")
        told = (self._latest, (self._earlier, 1), self._rolling, self._asks)
        self.setLayout(row(self._state, self._undo, *told, gap=10, margin=(8, 2)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def tell(self, move: Move) -> None:
        table = self._invitation.room.table
        entry = table.undo_entry if move.is_step and not table.redo_name else None
        told = entry.told_to(PLAYERS) if entry else None
        outcome = list(_outcome(told, move.character)) if told else []
        name = self._invitation.name_of(move.character)
        words = f"{name}: {move.text.removesuffix(f' {name}')}"
        words += f", with {move.changed}" if move.changed else ""
        if self._moves and self._moves[0][0] == move:  # As for each key of their typing.
            self._moves.popleft()
        else:
            announce(self, words)
        self._moves.appendleft((move, words))
        self._latest.setText(shortened(dotted(words, *outcome), _LONGEST))
        self._earlier.setText("  |  ".join(words for _, words in list(self._moves)[1:]))
        tip(self._latest, in_lines(words, *outcome))
        tip(self._earlier, in_lines(*(words for _, words in self._moves)))

    def refresh(self) -> None:
        invitation, room = self._invitation, self._invitation.room
        set_shown(self, invitation.server is not None)
        if invitation.server is None:
            return
        guests, connected = invitation.guests(), invitation.connected()
        self._state.setText(f"Listening · {len(connected)} connected")
        tip(self._state, in_lines(invitation.server.origin, listed(guests[each] for each in connected)))
        self._undo.setEnabled(not room.table.undo_sender.is_gm)
        rolls = invitation.in_mid_roll()
        each = [f"{name} {'has thrown' if thrown else 'plans'}: {title}" for name, title, thrown, _ in rolls]
        changes = [f"{name} set {changed}" for name, _, _, changed in rolls if changed]
        together = f"In mid-roll: {listed(name for name, *_ in rolls)}"
        self._rolling.say(shortened(dotted(*changes, together if rolls[1:] else "".join(each)), 80))
        tip(self._rolling, in_lines(*changes, *each))
        self._asks.setText(f"{count(len(room.asks), 'ask')} waiting")
        set_shown(self._asks, bool(room.asks))
